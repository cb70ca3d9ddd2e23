/* What follows a failure: it is diagnosed, shrunk and confirmed (find.c), written to files
 * (files.c), and put into words and a picture (wording.c, panel.c). */
#ifndef COUNTEREXAMPLE_H
#define COUNTEREXAMPLE_H

#include "harness/counterexample/maze_files.h"
#include "harness/diagnosis/diagnose.h"
#include "harness/runner/framed.h"
#include "harness/shrink/shrink.h"
#include "harness/support/json.h"

typedef struct counterexample {
    /* Given. */
    experiment test;
    const tally *score;
    failure original;
    double shrinking_seconds; /* 0 for no shrinking */

    /* Found, as far as there was time before any interruption. */
    observation small; /* its maze has no tiles if no board shows the failure */
    frame around;      /* in which the solver gets that maze, if it takes one size only */
    shrinking_end shrinking;
    uint64_t shrinking_runs;
    uint32_t reruns, failed_reruns; /* on that maze */
    strings results;                /* of those, each once */
    diagnosis inquiry;
    suspect_list suspects;
    const hypothesis *cause;   /* or NULL */
    model_list ruled_out;      /* give its answer to that maze, but are not plausible */
    const mb_ruleset *fitting; /* under which it is right; or NULL */
    const char *pattern;       /* in its failures; or NULL */
    const query *asked;        /* that maze, with its proof in the experiment; or NULL */
    const outcome *said;

    /* Written. Each may be NULL. */
    maze_files files;
    const char *repeat; /* a command that shows the failure again */
} counterexample;

void begin_counterexample(counterexample *found, mb_arena *arena, const tally *score,
                          const failure *original, uint64_t seed, double shrinking_seconds);
void end_counterexample(counterexample *found);

/* Weighs the known mistakes, and then shrinks the maze with their help. An interruption is no
 * failure here or in examine(): the best so far stands. */
bool find_small_maze(counterexample *found, mb_error *error);

/* Runs the solver on the maze in hand again, and draws the conclusions. */
bool examine(counterexample *found, mb_error *error);

static inline bool is_deterministic(const counterexample *found)
{
    return found->failed_reruns == found->reruns && found->results.count <= 1;
}

static inline bool is_shrunk(const counterexample *found)
{
    return !same_board(&found->small.maze, &found->original.seen.maze);
}

/* Writes the maze, if there is one, and a script that checks it again; never over another file.
 * `name` begins those of the files. `flags` name the solver and its budgets, each after a space. */
bool write_maze_files(counterexample *found, const char *folder, const char *name,
                      const char *flags, mb_error *error);

/* The pictures, and the findings as JSON. */
bool write_findings(counterexample *found, mb_error *error);

const char *shrinking_name(shrinking_end end);
json_t *json_of_suspect(const char *name, size_t explained, size_t of, bool is_plausible);
json_t *json_of_counterexample(const counterexample *found);

/* The mistakes that a check has ruled out for the solver that gave this answer to the maze in this
 * file. None unless the findings are still beside it. */
strings ruled_out_earlier(mb_arena *arena, const char *maze_file, const query *asked,
                          const outcome *said);

/* The right path beside the solver's own, or else that of the mistake that fits. It must have been
 * examined. */
panel panel_of_counterexample(const counterexample *found);

/* Indented, as a program gets it. A long text is cut short. */
void say_input(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
               const mb_board *maze);

/* The last says the other two, with the maze between them, and then names the files. */
void say_how_it_was_found(const counterexample *found);
void say_diagnosis(const counterexample *found);
void say_counterexample(const counterexample *found);

#endif
