/* Queries on which a solver's code, its JIT and its memory are warmed, without telling it anything
 * of the ones that are timed. Each is a real query moved at random, so it is about as dear. */
#include "harness/support/clock.h"
#include "harness/timing/measure.h"

enum { MOST_WARM_UPS = 64, TRIES = 100 * MOST_WARM_UPS };

static const double most_seconds = 0.2; /* for their proofs */

static bool is_ground(const mb_grid *grid, mb_point point)
{
    return mb_inside(grid, point) && mb_bit(grid->open, mb_cell_at(grid, point));
}

/* False if it has landed badly. */
static bool move_at_random(mb_maze *maze, mb_random *random)
{
    const mb_grid *grid = &maze->grid;
    const mb_point from = mb_point_of(grid, maze->start), to = mb_point_of(grid, maze->goal);
    const int32_t x = mb_random_between(random, 0, grid->width - 1);
    const int32_t y = mb_random_between(random, 0, grid->height - 1);
    const mb_point start = {x, y}, goal = {x + to.x - from.x, y + to.y - from.y};
    return is_ground(grid, start) && is_ground(grid, goal) && !mb_same_point(start, goal) &&
           move_ends(maze, start, goal, &(mb_error){0});
}

/* The most ends that it shares with any one query of its map. */
static uint32_t ends_shared(const batch *work, const query *moved)
{
    const mb_cell start = moved->maze.start, goal = moved->maze.goal;
    uint32_t most = 0;
    EACH (asked, work->queries) {
        const mb_maze *maze = &asked->maze;
        const uint32_t shared = (uint32_t)(start == maze->start || start == maze->goal) +
                                (goal == maze->start || goal == maze->goal);
        most = asked->source == moved->source ? MB_MAX(most, shared) : most;
    }
    return most;
}

/* A solver may keep what it finds about a start or a goal, so none is shared while there is hope of
 * other tiles. */
bool draw_warm_ups(batch *work, mb_error *error)
{
    SCRATCH_PROOF(proof);
    mb_random random = {1};
    const uint64_t start = now_ns();
    for (uint32_t tries = 0; tries < TRIES && work->warm_ups.count < MOST_WARM_UPS; tries++) {
        if (work->warm_ups.count > 0 && seconds_since(start) > most_seconds)
            break;
        const query *real =
            &work->queries.items[mb_random_below(&random, (uint32_t)work->queries.count)];
        query moved = {real->maze, real->rules, real->source, .hides_ends = true};
        const uint32_t may_share = tries > TRIES / 2 && work->warm_ups.count < MOST_WARM_UPS / 8;
        if (!move_at_random(&moved.maze, &random) || ends_shared(work, &moved) > may_share)
            continue;
        if (!prove_query(&moved, proof, error))
            return false;
        if (moved.truth.cost != MB_INFINITE)
            PUSH(&work->arena, work->warm_ups, moved);
    }
    return true;
}
