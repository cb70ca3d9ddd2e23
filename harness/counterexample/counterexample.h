/* What follows a failure: it is shrunk, confirmed and diagnosed (find.c), written to files
 * (files.c), and put into words and a picture (wording.c). */
#ifndef COUNTEREXAMPLE_H
#define COUNTEREXAMPLE_H

#include "harness/picture/scene.h"
#include "harness/shrink/diagnose.h"

typedef struct counterexample {
    /* Given. */
    experiment test;
    failure original;
    canvas_list more_failures;
    double shrinking_seconds; /* 0 for no shrinking */

    /* Found, as far as there was time before any interruption. */
    mb_canvas maze; /* its bytes are NULL if no text maze shows the failure */
    bool is_interrupted;
    uint64_t shrinking_runs;
    uint32_t reruns, failed_reruns, different_results; /* on that maze */
    model_list models;
    diagnosis cause;
    const query *asked; /* that maze, with its proof in the experiment; or NULL */
    const outcome *said;

    /* Written. Each may be NULL. */
    const char *maze_file, *picture_file;
    const char *repeat; /* a command that shows the failure again */
} counterexample;

/* From the first failure of a tally. */
counterexample begin_counterexample(mb_arena *arena, const tally *score, uint64_t seed,
                                    double shrinking_seconds);
void end_counterexample(counterexample *found);

/* Sets the maze. An interruption is no failure here or in examine(): the best so far stands. */
bool find_small_maze(counterexample *found, mb_error *error);

/* Runs the solver on that maze again, and looks for the cause. */
bool examine(counterexample *found, mb_error *error);

static inline bool is_deterministic(const counterexample *found)
{
    return found->failed_reruns == found->reruns && found->different_results <= 1;
}

static inline bool is_shrunk(const counterexample *found)
{
    return !equal(found->maze.bytes, found->original.canvas.bytes);
}

/* Writes the maze, if there is one, and a script that checks it again; never over an earlier one.
 * `flags` name the solver and its budgets, each after a space. */
bool write_maze_files(counterexample *found, const char *folder, const char *flags,
                      mb_error *error);
bool write_pictures(counterexample *found, mb_error *error);

/* The right path beside the solver's own, or else the matching model's. It must have been examined.
 */
panel panel_of_counterexample(const counterexample *found);

void say_counterexample(const counterexample *found);

#endif
