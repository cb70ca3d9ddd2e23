/* Records how each solver explores one small maze, for the report to draw. */
#include "harness/timing/measure.h"
#include "harness/worker/worker.h"

/* A digit for each tile, row by row: in which tenth of the search it was first expanded, or '.'. */
static const char *explored_text(mb_arena *arena, const mb_maze *maze, trail explored)
{
    char *digits = memset(NEW(arena, char, area_of(maze) + 1), '.', area_of(maze));
    for (size_t i = 0; i < explored.count; i++) {
        const mb_point at = mb_point_of(&maze->grid, explored.items[i]);
        if (mb_inside(&maze->grid, at))
            digits[at.y * maze->grid.width + at.x] = (char)('0' + 10 * i / explored.count);
    }
    return explored.count > 0 ? digits : "";
}

static const char *path_text(mb_arena *arena, mb_path path)
{
    char *digits = NEW(arena, char, path.length + 1);
    for (size_t i = 0; i < path.length; i++)
        digits[i] = (char)('0' + path.moves[i] % 10);
    return digits;
}

bool record_picture(bench *now, mb_error *error)
{
    enum { LARGEST_AREA = 512 * 512 };
    const mb_maze *maze = &now->work->queries.items->maze;
    if (area_of(maze) > LARGEST_AREA)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: too large for a picture in a report: the limit is %d cells",
                       now->planned->id, LARGEST_AREA);
    now->result->maze = copy_span(now->arena, now->work->sources.items->text);
    EACH (solver, now->planned->solvers) {
        worker *hand = new_worker(*solver);
        outcome result = {0};
        bool wanted = true;
        const bool ok =
            send_batch(hand, now->work, &wanted,
                       (errand){request_of(now->planned, *solver), .wants_trail = true}, error) &&
            collect_outcomes(hand, &result, &now->work->arena, error);
        free_worker(hand);
        if (!ok)
            return false;
        row entry = judge_row(now, (*solver)->name, "solver", &result);
        entry.explored = explored_text(now->arena, maze, result.explored);
        entry.path = path_text(now->arena, result.claim.path);
        PUSH(now->arena, now->result->rows, entry);
    }
    return true;
}
