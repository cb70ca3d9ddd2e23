#include "harness/likeness/text_pattern.h"
#include "harness/puzzle/texts.h"
#include "tests/fuzz/fuzz.h"

/* Any text has a layout, and a text that is drawn like it can be held to that. */
static void try_input(mb_arena *arena, mb_span input)
{
    text plain = {.arena = arena};
    if (!plain_text(arena, input, &plain, &(mb_error){0}))
        return;
    is_more_than_grid(arena, plain.bytes, input.length % 2 == 0);
    const text_pattern *like = learn_text(arena, find_layout(arena, plain.bytes, (extent){0}));
    require(count_lines(&like->layout) > 0);
    traits_of_text(arena, like);
    const mb_board *board = &like->grid.board;
    const char *rows = board->tiles ? rows_like(arena, like, &like->grid.symbols, board) : NULL;
    mb_random random = {input.length};
    const char *drawn = draw_text(arena, like, rows, draw_line_count(like, &random), &random);
    text_layout found;
    if (drawn && follow_layout(arena, &like->layout, drawn, (size_t)board->height, &found)) {
        keeps_traits(arena, like, &found);
        require(write_layout(arena, &found) != NULL);
    }
}
