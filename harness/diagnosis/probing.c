#include "harness/diagnosis/probing.h"

#include "harness/support/signals.h"

/* Each is divided by the puzzle's cost. */
enum { SMALL_DRAWS = 1500, DRAWS_OF_EACH_LARGE = 4 };
enum { SALT = 99 };

static uint64_t small_draws(const experiment *test)
{
    return SMALL_DRAWS / puzzle_of(test->rules)->cost;
}

/* Fair mazes and free ones take turns, unless the promises leave only the fair. Large ones are
 * last, since they are dear to run. */
static bool draw_maze(maze_pool *pool, uint64_t draw, batch *into, mb_error *error)
{
    const experiment *test = pool->test;
    if (draw >= small_draws(test))
        return add_large_maze(into,
                              &(input_options){test->rules, .promised = promised_to(test->tested)},
                              test->seed + SALT, draw - small_draws(test), error);
    mix from = mix_for(test, (extent){0}, SALT);
    from.style = draw % 2 == 0 ? FAIR : from.style;
    return add_random_maze(
        into, &from, draw / 2 + (from.style == FAIR ? draw % 2 * small_draws(test) : 0), error);
}

/* Gives NULL in `asked` past the end, which comes early if the puzzle fails on a maze. */
static bool get_maze(maze_pool *pool, size_t index, const query **asked, mb_error *error)
{
    const experiment *test = pool->test;
    batch *mazes = &pool->mazes;
    const uint64_t most = small_draws(test) + DRAWS_OF_EACH_LARGE / puzzle_of(test->rules)->cost *
                                                  test->rules->testing->large_count;
    while (index >= mazes->queries.count && pool->draws < most) {
        const size_t count = mazes->queries.count;
        const bool ok = draw_maze(pool, pool->draws++, mazes, &(mb_error){0}) &&
                        prove_query(last_query(mazes), test->proof, &(mb_error){0});
        mazes->queries.count = count + (ok && keeps_promises(last_query(mazes), test->promises));
        pool->draws = ok ? pool->draws : most;
    }
    *asked = index < mazes->queries.count ? &mazes->queries.items[index] : NULL;
    return may_go_on(error);
}

/* What a solver with this behaviour's mistake would show, where the fault is of this kind. */
static outcome foretell(mb_arena *arena, const behaviour *chosen, const query *asked, fault kind)
{
    outcome made = {ANSWERED, {asked->truth, .has_tiles = kind == WRONG_TILES}};
    if (chosen)
        made = copy_outcome(arena, run_model(*chosen, asked, kind, NULL));
    const bool misses_path =
        made.claim.answer.cost == MB_INFINITE && asked->truth.cost != MB_INFINITE;
    if (is_breakdown(kind) && misses_path)
        made.ending = CRASHED;
    made.claim.has_path &= asked->rules->answer_is_path;
    return made;
}

typedef enum worth { WORTHLESS, PARTS_ORDERS, PARTS_VARIANTS } worth;

static worth worth_of(const query *asked, behaviour leader, const behaviour *rival, fault kind)
{
    SCRATCH_ARENA(arena);
    const outcome own = foretell(&arena, &leader, asked, kind);
    const outcome other =
        rival ? run_model(*rival, asked, kind, NULL) : foretell(&arena, NULL, asked, kind);
    const bool hides_tiles = kind == WRONG_TILES && own.claim.answer.cost != asked->truth.cost;
    if (hides_tiles || accounts_for(asked, &other, &own, kind))
        return WORTHLESS;
    behaviour in_any_order = rival ? *rival : leader;
    return rival && find_order(&in_any_order, asked, &own, kind) ? PARTS_ORDERS : PARTS_VARIANTS;
}

/* A maze on which the rival merely needs another order of ties will do if there is no better. */
bool find_parting_mazes(maze_pool *pool, const casebook *book, behaviour leader,
                        const behaviour *rival, size_t count, board_list *found, mb_error *error)
{
    enum { MOST_SPARE = 24 };
    mb_arena *arena = pool->test->arena;
    const size_t wanted = found->count + count;
    board_list spare = {0};
    for (size_t i = 0; found->count < wanted && spare.count < MOST_SPARE; i++) {
        const query *asked = NULL;
        if (!get_maze(pool, i, &asked, error))
            return false;
        if (!asked)
            break;
        const worth result = worth_of(asked, leader, rival, book->kind);
        if (result == WORTHLESS)
            continue;
        const mb_board maze = board_of(&pool->mazes.arena, &asked->maze);
        if (!has_maze(book->boards, maze) && !has_maze(*found, maze))
            PUSH(arena, *(result == PARTS_VARIANTS ? found : &spare), maze);
    }
    for (size_t i = 0; i < spare.count && found->count < wanted; i++)
        PUSH(arena, *found, spare.items[i]);
    return true;
}
