/* Records how each solver explores one small maze, for the report to draw. */
#include "harness/results/picture.h"
#include "harness/timing/measure.h"

bool record_picture(measurement *self, mb_error *error)
{
    enum { LARGEST_AREA = 512 * 512 };
    const mb_maze *maze = &self->work->queries.items->maze;
    if (area_of(maze) > LARGEST_AREA)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: too large for a picture in a report: the limit is %d cells",
                       self->planned->id, LARGEST_AREA);
    store_maze(self->arena, maze, self->work->sources.items->text, self->result);
    EACH (who, self->planned->entrants) {
        const answer_options asked_for = {request_of(self->planned, who->solver),
                                          .wants_trail = true};
        runner *tested = open_worker(who->solver, asked_for);
        row *entry = add_row(self);
        outcome result;
        const bool ok = judge_runner(self, tested, who->name, AS_SOLVER, entry, error) &&
                        get_answer(tested, 0, &result, error);
        if (ok)
            store_search(self->arena, maze, &result, entry);
        close_runner(tested);
        if (!ok)
            return false;
    }
    return true;
}
