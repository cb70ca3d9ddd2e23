/* Records how each solver explores one small maze, for the report to draw. */
#include "harness/timing/measure.h"

/* A digit for each tile, row by row: in which tenth of the search it was first expanded, or '.'. */
static const char *explored_text(mb_arena *arena, const mb_maze *maze, trail explored)
{
    char *digits = memset(NEW(arena, char, area_of(maze) + 1), '.', area_of(maze));
    for (size_t i = 0; i < explored.count; i++) {
        const mb_point at = mb_point_of(&maze->grid, explored.items[i].cell);
        if (mb_inside(&maze->grid, at))
            digits[at.y * maze->grid.width + at.x] = (char)('0' + 10 * i / explored.count);
    }
    return explored.count > 0 ? digits : "";
}

/* For each of those digits, the expansions up to that one. */
static series explored_times(mb_arena *arena, const mb_maze *maze, trail explored)
{
    double *times = NEW(arena, double, area_of(maze));
    EACH (each, explored) {
        const mb_point at = mb_point_of(&maze->grid, each->cell);
        if (mb_inside(&maze->grid, at))
            times[at.y * maze->grid.width + at.x] = (double)each->expanded;
    }
    series listed = {0};
    for (size_t i = 0; i < area_of(maze); i++)
        if (times[i] > 0)
            PUSH(arena, listed, times[i]);
    return listed;
}

static const char *path_text(mb_arena *arena, mb_path path)
{
    char *digits = NEW(arena, char, path.length + 1);
    for (size_t i = 0; i < path.length; i++)
        digits[i] = (char)('0' + path.moves[i] % 10);
    return digits;
}

bool record_picture(measurement *self, mb_error *error)
{
    enum { LARGEST_AREA = 512 * 512, LARGEST_REPLAY = 150 * 150 };
    const mb_maze *maze = &self->work->queries.items->maze;
    if (area_of(maze) > LARGEST_AREA)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: too large for a picture in a report: the limit is %d cells",
                       self->planned->id, LARGEST_AREA);
    self->result->maze = copy_span(self->arena, self->work->sources.items->text);
    EACH (solver, self->planned->solvers) {
        const answer_options asked_for = {request_of(self->planned, *solver), .wants_trail = true};
        runner *tested = open_worker(*solver, asked_for);
        row entry;
        outcome result;
        const bool ok = judge_runner(self, tested, (*solver)->name, AS_SOLVER, &entry, error) &&
                        get_answer(tested, 0, &result, error);
        if (ok) {
            entry.explored = explored_text(self->arena, maze, result.explored);
            if (area_of(maze) <= LARGEST_REPLAY)
                entry.explored_after = explored_times(self->arena, maze, result.explored);
            entry.path = path_text(self->arena, result.claim.path);
            PUSH(self->arena, self->result->rows, entry);
        }
        close_runner(tested);
        if (!ok)
            return false;
    }
    return true;
}
