#include "harness/puzzle/against.h"

#include "harness/formats/write.h"
#include "harness/puzzle/lookalikes.h"
#include "maze/graph.h"
#include "maze/rules/promises.h"

typedef struct judged {
    mb_arena *arena;
    judge second;
    inferred_promises like;
} judged;

static const judged *judged_of(const mb_ruleset *rules)
{
    return puzzle_of(rules)->own;
}

static puzzle *new_judged(judged own, const mb_alphabet *tiles);

static bool read_grid(mb_arena *scratch, mb_span file, const reading_request *request,
                      grid_file *read, mb_error *error)
{
    (void)scratch;
    judged own = *judged_of(request->rules);
    if (!read_any_grid(own.arena, file, request->name, read, error))
        return false;
    if (mb_board_area(&read->board) > MOST_TILES_AGAINST)
        return mb_fail(error, MB_BAD_INPUT, "with --against the limit is %s",
                       counted(MOST_TILES_AGAINST, "tile").text);
    own.like = infer_promises(own.arena, &read->board, &read->symbols);
    number_by_frequency(own.arena, &own.like, &read->symbols);
    puzzle *made = new_judged(own, &read->symbols);
    made->style = read->style;
    read->rules = made->rules;
    return true;
}

/* Its tiles are spelt in no other style than their own file's. */
static mb_span write_grid(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                          const mb_board *board)
{
    (void)style;
    return write_in_alphabet(arena, &puzzle_of(rules)->style, rules->alphabet, NULL, board);
}

static bool draw(mb_recipe *recipe, const mb_ruleset *rules, const input_promises *promised,
                 mb_arena *arena, mb_board *board, mb_error *error)
{
    (void)promised;
    const inferred_promises *like = &judged_of(rules)->like;
    recipe->family = NULL;
    *board = new_board(arena, recipe->width, recipe->height);
    return draw_like(arena, like, board, &(mb_random){recipe->seed}) ||
           mb_fail(error, MB_BAD_INPUT,
                   "a grid of %dx%d cannot have the border and the marks where your file has them; "
                   "try another --size",
                   board->width, board->height);
}

static mb_maze_shape fair_shape(const mb_ruleset *rules, uint64_t index, mb_random *random)
{
    return shape_like(&judged_of(rules)->like, index, random);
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

static bool mend(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena)
{
    (void)promised;
    return mend_like(arena, &judged_of(rules)->like, before, edited);
}

static const puzzle table = {
    .read = read_grid,
    .write = write_grid,
    .draw = draw,
    .fair_shape = fair_shape,
    .build = mb_maze_of_board,
    .ask_judge = ask_second,
    .simplify = simplify,
    .mend = mend,
    .flag = "--against",
    .cost = 1000, /* a process */
};

/* Shrinking never starts afresh, since a random grid is less sure to be legal than an edited one.
 */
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
