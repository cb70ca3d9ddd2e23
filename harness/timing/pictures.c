/* Records how each solver explores one small maze, for the report to draw. */
#include "harness/timing/measure.h"

/* Gives each tile, row by row, a digit for the tenth of the search in which it was first expanded,
 * or '.'. In a small maze each digit also gets the expansions up to then. */
static void record_trail(mb_arena *arena, const mb_maze *maze, trail explored, row *entry)
{
    enum { LARGEST_REPLAY = 150 * 150 };
    const size_t area = area_of(maze);
    char *digits = memset(NEW(arena, char, area + 1), '.', area);
    double *times = NEW(arena, double, area);
    for (size_t i = 0; i < explored.count; i++) {
        const mb_point at = mb_point_of(&maze->grid, explored.items[i].cell);
        if (!mb_inside(&maze->grid, at))
            continue;
        digits[at.y * maze->grid.width + at.x] = (char)('0' + 10 * i / explored.count);
        times[at.y * maze->grid.width + at.x] = (double)explored.items[i].expanded;
    }
    entry->explored = explored.count > 0 ? digits : "";
    for (size_t i = 0; i < area && area <= LARGEST_REPLAY; i++)
        if (times[i] > 0)
            PUSH(arena, entry->explored_after, times[i]);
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
    enum { LARGEST_AREA = 512 * 512 };
    const mb_maze *maze = &self->work->queries.items->maze;
    if (area_of(maze) > LARGEST_AREA)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: too large for a picture in a report: the limit is %d cells",
                       self->planned->id, LARGEST_AREA);
    self->result->maze = copy_span(self->arena, self->work->sources.items->text);
    EACH (who, self->planned->entrants) {
        const answer_options asked_for = {request_of(self->planned, who->solver),
                                          .wants_trail = true};
        runner *tested = open_worker(who->solver, asked_for);
        row *entry = add_row(self);
        outcome result;
        const bool ok = judge_runner(self, tested, who->name, AS_SOLVER, entry, error) &&
                        get_answer(tested, 0, &result, error);
        if (ok) {
            record_trail(self->arena, maze, result.explored, entry);
            entry->path = path_text(self->arena, result.claim.path);
        }
        close_runner(tested);
        if (!ok)
            return false;
    }
    return true;
}
