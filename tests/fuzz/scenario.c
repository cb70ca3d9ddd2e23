#include "tests/fuzz/fuzz.h"

static void try_input(mb_arena *arena, mb_span input)
{
    mb_scenario scenario;
    mb_is_scenario(&(mb_reader){arena}, input);
    if (!mb_read_scenario(&(mb_reader){arena}, input, &scenario, &(mb_error){0}))
        return;
    for (const mb_query *line = scenario.queries; line < scenario.queries + scenario.count;
         line++) {
        const mb_grid frame = {line->width, line->height};
        require(mb_inside(&frame, line->start) && mb_inside(&frame, line->goal) &&
                line->length >= 0);
    }
}
