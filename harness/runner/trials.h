/* Trial mazes are small ones whose answers are known. What a solver says of them shows how it
 * states its answers. */
#ifndef TRIALS_H
#define TRIALS_H

#include "harness/output/format.h"
#include "harness/runner/runner.h"

/* The first two go ahead alone, so that a solver that always hangs costs two timeouts. */
enum { TRIALS = 14, FIRST_TRIALS = 2, FEWEST_OUTPUTS = 3 };

typedef struct trial_mazes {
    batch work;
    size_t steps[TRIALS];
    cost_list parts[TRIALS];
} trial_mazes;

/* One of the trial mazes of the runner's rules, at this size unless that is zero. */
bool add_trial_maze(batch *work, const runner *tested, int32_t index, extent size, mb_error *error);

/* Adds and proves them until there are this many. Large ones are dear, and may never be needed. */
bool add_trial_mazes(trial_mazes *all, const runner *tested, size_t count, mb_error *error);
void clear_trial_mazes(trial_mazes *all);

static inline trial_output output_of_trial(const trial_mazes *all, size_t index, mb_span output)
{
    return (trial_output){&all->work.queries.items[index], all->steps[index], output,
                          all->parts[index]};
}

learning_result learn_from_trials(runner *tested, trial_output_list outputs, output_format *learnt);

/* Fails, with the ending UNREADABLE, if the tiles are wanted and the format has none. */
bool check_tiles_are_given(const runner *tested, const output_format *learnt, trial_findings *found,
                           mb_error *error);

#endif
