#include "harness/puzzle/against.h"

#include "harness/formats/write.h"
#include "harness/likeness/lookalikes.h"
#include "harness/likeness/text_pattern.h"
#include "harness/puzzle/texts.h"
#include "maze/base/limits.h"
#include "maze/graph.h"
#include "maze/rules/promises.h"

typedef struct judged {
    mb_arena *arena;
    judge second;
    inferred_promises like;
    const text_pattern *text; /* or NULL, if the file is only a grid */
} judged;

static const judged *judged_of(const mb_ruleset *rules)
{
    return puzzle_of(rules)->own;
}

static puzzle *new_judged(judged own, const mb_alphabet *tiles);

/* A text without a grid has a column of blank tiles, one for each line. So it has a size. */
static mb_board board_of_lines(mb_arena *arena, const char *input)
{
    mb_board made = new_board(arena, 1, (int32_t)MB_MIN(lines_in(input), MB_MAX_SIDE));
    EACH_POINT (at, &made)
        *mb_board_at(&made, at) = 1;
    made.text = input;
    return made;
}

static void take_text(judged *own, const char *input, grid_file *read)
{
    static const char *const blank[] = {"."};
    input = format(own->arena, "%s", input);
    const text_pattern *like = own->text =
        learn_text(own->arena, find_layout(own->arena, input, (extent){0}));
    *read = has_grid(like) ? (grid_file){.board = like->grid.board, .symbols = like->grid.symbols}
                           : (grid_file){.board = board_of_lines(own->arena, input),
                                         .symbols = {.names = blank, .count = 1}};
    read->board.text = input;
    read->size = size_of_board(&read->board);
    own->like = like->like;
}

/* Rules that have read a text read no other file as a grid. */
static bool read_input(mb_arena *scratch, mb_span file, const reading_request *request,
                       grid_file *read, mb_error *error)
{
    judged own = *judged_of(request->rules);
    text plain = {.arena = scratch};
    const bool is_grid = !own.text && read_any_grid(own.arena, file, request->name, read, error);
    const bool is_text = plain_text(scratch, file, &plain, own.text ? error : &(mb_error){0}) &&
                         (own.text || is_more_than_grid(scratch, plain.bytes, is_grid));
    if (!is_grid && !is_text)
        return false;
    if (is_text) {
        take_text(&own, plain.bytes, read);
        read->style.lacks_last_newline = file.bytes[file.length - 1] != '\n';
    }
    if (mb_board_area(&read->board) > MOST_TILES_AGAINST)
        return mb_fail(error, MB_BAD_INPUT, "with --against the limit is %s",
                       counted(MOST_TILES_AGAINST, "tile").text);
    if (!is_text) {
        own.like = infer_promises(own.arena, &read->board, &read->symbols);
        number_by_frequency(own.arena, &own.like, &read->symbols);
    }
    puzzle *made = new_judged(own, &read->symbols);
    made->style = read->style;
    read->rules = made->rules;
    return true;
}

/* Its tiles are spelt in no other style than their own file's. */
static mb_span write_own(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                         const mb_board *board)
{
    style = &puzzle_of(rules)->style;
    return board->text ? write_text(arena, style, rules, board)
                       : write_in_alphabet(arena, style, rules->alphabet, NULL, board);
}

/* The board has no text if the marks or the numbers found no room. */
static mb_board draw_text_of_size(const text_pattern *like, extent size, mb_arena *arena,
                                  mb_random *random)
{
    if (!has_grid(like)) {
        const char *input = draw_text(arena, like, NULL, (size_t)size.height, random);
        return input ? board_of_lines(arena, input) : (mb_board){0};
    }
    mb_board made = new_board(arena, size.width, size.height);
    if (draw_like(arena, &like->like, &made, random))
        made.text =
            draw_text(arena, like, rows_like(arena, like, &like->grid.symbols, &made), 0, random);
    return made;
}

/* What finds no room in a small grid has had it in the file's. */
static bool draw_any_text(const text_pattern *like, extent size, mb_arena *arena, mb_board *board,
                          mb_random *random, mb_error *error)
{
    enum { TRIES_OF_A_SIZE = 50 };
    for (uint32_t i = 0; i < 2 * TRIES_OF_A_SIZE; i++) {
        size = i == TRIES_OF_A_SIZE && has_grid(like) ? size_of_board(&like->grid.board) : size;
        *board = draw_text_of_size(like, size, arena, random);
        if (board->text)
            return true;
    }
    return mb_fail(error, MB_BAD_INPUT,
                   "no random input keeps all that is true of your file; try another file, or give "
                   "several with --random 0");
}

static bool draw(mb_recipe *recipe, const mb_ruleset *rules, const input_promises *promised,
                 mb_arena *arena, mb_board *board, mb_error *error)
{
    (void)promised;
    const judged *own = judged_of(rules);
    mb_random random = {recipe->seed};
    recipe->family = NULL;
    if (own->text)
        return draw_any_text(own->text, (extent){recipe->width, recipe->height}, arena, board,
                             &random, error);
    *board = new_board(arena, recipe->width, recipe->height);
    return draw_like(arena, &own->like, board, &random) ||
           mb_fail(error, MB_BAD_INPUT,
                   "a grid of %dx%d cannot have the border and the marks where your file has them; "
                   "try another --size",
                   board->width, board->height);
}

static mb_maze_shape fair_shape(const mb_ruleset *rules, uint64_t index, mb_random *random)
{
    const judged *own = judged_of(rules);
    if (own->like.example.tiles)
        return shape_like(&own->like, index, random);
    const size_t lines = index % FULL_SIZE_EVERY == FULL_SIZE_EVERY - 1
                             ? count_lines(&own->text->layout)
                             : draw_line_count(own->text, random);
    return (mb_maze_shape){1, (int32_t)MB_MIN(lines, MB_MAX_SIDE)};
}

static const char *describe_guess(mb_arena *arena, const mb_ruleset *rules)
{
    const judged *own = judged_of(rules);
    if (!own->text)
        return NULL;
    strings traits = traits_of_grid(arena, rules->alphabet, &own->like);
    const strings of_text = traits_of_text(arena, own->text);
    APPEND(arena, traits, of_text);
    return format(arena, "are drawn like your file, and keep: %s", join(arena, traits, ", "));
}

static bool ask_second(const puzzle *self, struct batch *work, mb_error *error)
{
    const judge *second = &((const judged *)self->own)->second;
    return second->ask(second->context, work, error);
}

/* A lower value is a commoner tile. */
static mb_value simplify(const mb_ruleset *rules, mb_value tile, simplification how)
{
    const inferred_promises *like = &judged_of(rules)->like;
    EACH (mark, like->marks)
        if (mark->tile == tile && !mark->is_gap && !mark->is_dispensable)
            return tile;
    return lowered(tile, 1, tile <= like->ground.count ? how : TO_ONE);
}

/* Gives the board this text, with the board's own tiles as its grid. */
static bool fit_text(const text_pattern *like, const char *input, int32_t rows, mb_arena *arena,
                     mb_board *board)
{
    text_layout layout;
    if (!follow_layout(arena, &like->layout, input, has_grid(like) ? (size_t)rows : 0, &layout))
        return false;
    if (has_grid(like))
        grid_in(&layout)->lines =
            lines_of(arena, rows_like(arena, like, &like->grid.symbols, board));
    board->text = write_layout(arena, &layout);
    *board = has_grid(like) ? *board : board_of_lines(arena, board->text);
    return keeps_traits(arena, like, &layout);
}

static bool retext(const mb_ruleset *rules, const mb_board *before, const char *edited,
                   mb_arena *arena, mb_board *board)
{
    *board = *before;
    return fit_text(judged_of(rules)->text, edited, before->height, arena, board);
}

static bool writes_tiles(const mb_ruleset *rules, const mb_board *board)
{
    (void)board;
    return has_grid(judged_of(rules)->text);
}

static bool mend(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena)
{
    (void)promised;
    const judged *own = judged_of(rules);
    return mend_like(arena, &own->like, before, edited) &&
           (!own->text || fit_text(own->text, before->text, before->height, arena, edited));
}

static const puzzle table = {
    .read = read_input,
    .write = write_own,
    .draw = draw,
    .describe_guess = describe_guess,
    .fair_shape = fair_shape,
    .build = mb_maze_of_board,
    .ask_judge = ask_second,
    .simplify = simplify,
    .retext = retext,
    .writes_tiles = writes_tiles,
    .mend = mend,
    .flag = "--against",
    .cost = 1000, /* a process */
};

/* Shrinking never starts afresh: a random grid is less sure to be legal than an edited one. */
static puzzle *new_judged(judged own, const mb_alphabet *tiles)
{
    static const mb_promise *const square[] = {&mb_promise_square, NULL};
    static const mb_testing when_square = {square}, otherwise = {mb_no_promises};
    mb_ruleset rules = mb_rules_listed;
    rules.core.name = own.second.command;
    rules.alphabet = tiles;
    rules.testing = own.like.is_square ? &when_square : &otherwise;
    rules.shrinking = (mb_shrinking){.least_side = 1, .most_side = 0};
    puzzle *made = new_puzzle(own.arena, &table, &rules);
    made->own = duplicate(own.arena, &own, sizeof own);
    return made;
}

const mb_ruleset *open_against(mb_arena *arena, judge second)
{
    return new_judged((judged){arena, second}, &(mb_alphabet){0})->rules;
}
