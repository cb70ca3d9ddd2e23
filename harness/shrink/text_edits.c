#include "harness/shrink/text_edits.h"

#include <stdlib.h>

#include "harness/puzzle/texts.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

static line_list lines_beside_grid(mb_arena *arena, const mb_ruleset *rules, mb_board maze)
{
    const text_layout layout = find_layout(arena, maze.text, size_of_board(&maze));
    const passage *grid = holds_grid(rules, &maze) ? grid_in(&layout) : NULL;
    line_list found = {0};
    EACH (one, layout.passages)
        if (one != grid)
            APPEND(arena, found, one->lines);
    return found;
}

/* A number goes with what stands before it. */
static void add_parts(mb_arena *arena, const text_line *line, piece_list *pieces)
{
    enum { IN_A_SEGMENT = 4 };
    const bool is_word = line->numbers.count == 0 && !mb_has_any(line->whole, " ");
    for (mb_span rest = line->whole; is_word && rest.length > 0;) {
        const size_t length = mb_decode_utf8(rest, &(uint32_t){0});
        PUSH(arena, *pieces, (mb_span){rest.bytes, length});
        rest = mb_after(rest, length);
    }
    for (size_t i = 2; line->numbers.count > IN_A_SEGMENT && i < line->numbers.count; i++) {
        const char *from = end_of_span(line->numbers.items[i - 1].spelling);
        PUSH(arena, *pieces, span_between(from, end_of_span(line->numbers.items[i].spelling)));
    }
}

piece_list pieces_of(mb_arena *arena, const mb_ruleset *rules, mb_board maze, piece_kind kind)
{
    const line_list lines =
        kind == WHOLE_LINES ? lines_of(arena, maze.text) : lines_beside_grid(arena, rules, maze);
    piece_list found = {0};
    EACH (line, lines)
        if (kind == WHOLE_LINES)
            PUSH(arena, found, (mb_span){line->whole.bytes, line->whole.length + 1});
        else
            add_parts(arena, line, &found);
    return found;
}

text_number_list numbers_of(mb_arena *arena, const mb_ruleset *rules, mb_board maze)
{
    const line_list lines = lines_beside_grid(arena, rules, maze);
    text_number_list found = {0};
    EACH (line, lines)
        APPEND(arena, found, line->numbers);
    return found;
}

/* A file of blank lines would be refused. */
static mb_board retexted(mb_arena *arena, const mb_ruleset *rules, mb_board maze,
                         const char *edited)
{
    mb_board made;
    const bool is_input = puzzle_of(rules)->retext(rules, &maze, edited, arena, &made) &&
                          made.text[strspn(made.text, " \t\n")] != '\0';
    return is_input ? made : (mb_board){0};
}

mb_board without_pieces(mb_arena *arena, const mb_ruleset *rules, mb_board maze, piece_list gone)
{
    text edited = {.arena = arena};
    const char *rest = maze.text;
    EACH (piece, gone) {
        put_bytes(&edited, rest, (size_t)(piece->bytes - rest));
        rest = end_of_span(*piece);
    }
    put(&edited, rest);
    return retexted(arena, rules, maze, string_of(&edited));
}

mb_board with_numbers(mb_arena *arena, const mb_ruleset *rules, mb_board maze,
                      text_number_list changed)
{
    return retexted(arena, rules, maze, with_values(arena, maze.text, changed));
}

int64_t lowered_number(int64_t value, uint32_t step)
{
    const int64_t size = llabs(value);
    const int64_t rest = step < 2 ? MB_MIN(size, step) : size - (size >> (step - 1));
    return value < 0 ? -rest : rest;
}
