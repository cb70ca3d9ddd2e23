/* The first runs of a solver that prints or returns its answers. They are on trial mazes, and show
 * how it states its answers, or else why it cannot be checked. */
#ifndef TRIALS_H
#define TRIALS_H

#include "harness/output/format.h"
#include "harness/runner/trial_mazes.h"

/* Puts the trials from `first` on to the solver, up to end_of_round(). Each gets an output, or the
 * outcome that it has in place of one. */
typedef bool trial_taker(void *context, size_t first, mb_error *error);

typedef struct trial_learner {
    runner *tested;
    trial_set *set;        /* these two are the runner's own */
    output_format *format; /* which stays unlearnt if no answer is found */
    trial_taker *take;
    void *context;

    /* Of the outputs, once they have been learnt from. */
    bool never_change; /* though the right answers do */
    bool do_change;
} trial_learner;

/* A round ends once the solver has had to be stopped twice in a row, since timeouts are dear. */
size_t end_of_round(const trial_set *set, size_t first);

/* Starts afresh with a round at this size, or at the usual ones. With `gives_up_early` it ends if
 * the first two get no output. */
bool run_trials(trial_learner *all, extent size, bool gives_up_early, mb_error *error);

/* Adds a second round, if the first is too little to learn from. */
bool run_spare_trials(trial_learner *all, mb_error *error);

/* Learns the format, and reads the outputs in it. */
void learn_from_trials(trial_learner *all);

typedef struct trial_counts {
    size_t outputs, crashes, hangs, too_heavy, too_verbose, faults;
} trial_counts;

/* Of those that are to be judged. */
trial_counts count_trials(const trial_set *set);

/* With fewer outputs, a format is believed only if it finds them all right. */
enum { FEWEST_OUTPUTS = 3 };

static inline bool finds_no_answer(const trial_learner *all)
{
    return !is_learnt(all->format) && count_trials(all->set).outputs >= FEWEST_OUTPUTS;
}

/* The end of the first, made printable. There must be one. */
const char *sample_output(const trial_learner *all);

/* How the first that got no output ended; or UNREADABLE. */
ending ending_of_trials(const trial_set *set);

/* Unless finds_no_answer(), this hands the trials over to be judged, or fails if there is nothing
 * to judge. `circumstances` is a sentence on how the solver was asked, to go with its crashes; or
 * NULL. */
bool conclude_trials(trial_learner *all, const char *circumstances, trial_findings *found,
                     mb_error *error);

#endif
