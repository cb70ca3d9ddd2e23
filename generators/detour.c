/* Mazes that keep every promise of day 16, in which a thousand steps are traded for one turn.
 *
 * Two routes lead from S to E. One winds to and fro across the maze, and arrives heading north. The
 * other zigzags up the left side and runs along the top, with exactly one turn more, and arrives
 * heading east. The windings are cut to make the first 1000 steps longer, so that the two tie, or
 * longer still. */
#include "generators/sketch.h"
#include "maze/base/bits.h"

enum { LEAST_SIDE = 53, FIRST_FREE_COLUMN = 5 };

/* A winding that goes back by n tiles adds 2n steps. The other route pays two steps for each of the
 * two jogs that match its four turns. */
static void draw_routes(mb_sketch *sketch, int32_t steps_saved)
{
    for (mb_point node = {1, 1}; node.y <= sketch->bottom; node.y += 2)
        for (node.x = 1; node.x <= sketch->right; node.x += 2)
            *mb_sketch_at(sketch, node) = '.';
    mb_point winding = sketch->start, zigzag = sketch->start;
    mb_carve_to(sketch, &winding, sketch->right, winding.y);
    while (steps_saved > 0) {
        const int32_t back = MB_MIN(steps_saved / 2 + 2, sketch->right - FIRST_FREE_COLUMN);
        steps_saved -= 2 * back - 4;
        for (int32_t half = 0; half < 2; half++) {
            mb_carve_to(sketch, &winding, winding.x, winding.y - 2);
            mb_carve_to(sketch, &winding, sketch->right - (half == 0 ? back : 0), winding.y);
            mb_carve_to(sketch, &zigzag, zigzag.x, zigzag.y - 2);
            mb_carve_to(sketch, &zigzag, half == 0 ? 3 : 1, zigzag.y);
        }
    }
    mb_carve_to(sketch, &winding, sketch->right, 1);
    mb_carve_to(sketch, &zigzag, 1, 1);
    mb_carve_to(sketch, &zigzag, sketch->right, 1);
    sketch->may_be_cut = true; /* if the ends are moved to nodes off the routes */
}

static bool draw_detour(mb_sketch *sketch)
{
    draw_routes(sketch, MB_DEFAULT_TURN_COST + 4 * mb_random_between(&sketch->random, 1, 14));
    return true;
}

static bool draw_tie(mb_sketch *sketch)
{
    draw_routes(sketch, MB_DEFAULT_TURN_COST);
    return true;
}

const mb_family mb_family_puzzle_detour = {
    .name = "puzzle-detour",
    .summary = "laid out as day 16 is, and a route with more turns is cheaper",
    .rules = MB_REINDEER,
    .min_width = LEAST_SIDE,
    .min_height = LEAST_SIDE,
    .draw = draw_detour,
};

const mb_family mb_family_puzzle_tie = {
    .name = "puzzle-tie",
    .summary = "laid out as day 16 is, and two best paths reach E with different headings",
    .rules = MB_REINDEER,
    .min_width = LEAST_SIDE,
    .min_height = LEAST_SIDE,
    .draw = draw_tie,
};
