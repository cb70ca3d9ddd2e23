/* A command, and a second one as its judge. With no truth to go by, each one's output is learnt
 * from the other's. */
#ifndef COMMAND_PAIR_H
#define COMMAND_PAIR_H

#include "harness/puzzle/against.h"
#include "harness/runner/command/lanes.h"

enum { TESTED, JUDGE }; /* the sides */

typedef struct command_pair {
    command_runner *sides[SIDES];
    batch trials;          /* the inputs that their outputs are learnt from; the caller adds them */
    LIST(job) jobs[SIDES]; /* for each trial that has been run */
    uint64_t hangs;        /* of the judge; and in the trials, of either */
    mb_arena lasting;
} command_pair;

/* After this many hangs there is no point in going on. */
enum { MOST_HANGS_OF_A_PAIR = 30 };

/* Gives the rules from open_against(), or NULL on failure. Close the pair either way. */
const mb_ruleset *open_pair(command_pair *self, outside_options tested, const char *judge_line,
                            answer_options options, mb_error *error);
void close_pair(command_pair *self);

/* Runs both on the trials that are new. The first is spared those on which the judge fails. */
bool run_new_trials(command_pair *self, mb_error *error);

/* What both said of a trial that has been run. False unless each gave some answer. */
bool sample_of_trial(command_pair *self, size_t index, answer_pair *said);

/* Learns which answers go together, if there is a sample. The findings are those of the first
 * command, and say what is compared; or have no summary. */
bool learn_from_samples(command_pair *self, sample_list samples, trial_findings *found,
                        mb_error *error);

#endif
