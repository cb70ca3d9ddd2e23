/* Finds the lines of a program in Python or JavaScript where its time goes. */
#ifndef PROFILE_H
#define PROFILE_H

#include "harness/runner/runner.h"
#include "harness/support/process.h"

typedef struct hot_line {
    const char *file; /* as the user knows it: relative to their folder, never our scratch copy */
    uint32_t number;
    const char *source; /* that line, trimmed, not yet escaped; may be "" */
    double share;       /* of the profiled time, 0 to 1 */
} hot_line;

typedef LIST(hot_line) hot_lines;

/* Runs the solver on the query for at most about `seconds`, and gives the few lines (at most 3,
 * dearest first, none under about 5%) of the user's own files where the time went. Empty, and no
 * error, if the solver is in no such language or gave no profile. The query need not be in the
 * runner's batch. */
bool profile_solver(runner *tested, const query *asked, double seconds, mb_arena *arena,
                    hot_lines *found, mb_error *error);

/* For the kinds. */

struct profiler {
    mb_arena *arena;
    double seconds, seconds_to_start; /* once a profiler has started; and before that */
    const char *clients, *scratch;
    const char *users_folder; /* or the copy of it in which the job ran */
};

/* Changes a job that is about to start, so that any python3 or node in it is profiled. It is ended
 * early if none starts. */
void attach_profiler(profiler *self, job *task);

/* Leaves out of the profile what the job has done so far. */
bool restart_profile(const profiler *self, mb_error *error);

#endif
