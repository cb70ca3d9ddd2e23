/* Why a solver is slow: the evidence is gathered (find.c), written to files (files.c, chart.c), and
 * put into words (wording.c). It begins from a search for the worst maze, or from a hang. */
#ifndef EXPLANATION_H
#define EXPLANATION_H

#include "harness/counterexample/counterexample.h"
#include "harness/report/chart.h"
#include "harness/runner/profile.h"
#include "harness/slowness/search.h"
#include "harness/slowness/stall.h"

typedef struct explanation {
    meter with;
    slow_evidence evidence;
    worst_found search; /* zero for a hang, but for its `typical` */
    stall stalled;

    /* The maze that is shown, which is left in the meter's hand. It may have no tiles. */
    hard_maze shown;
    uint64_t states;
    hot_lines lines;

    /* The growth. */
    work_unit unit;
    const ladder *steepest; /* or NULL */
    growth rise;
    ladder yardstick; /* our Dijkstra on the same mazes, and last on one of the real size */
    extent real_size;

    /* Written. Each may be NULL. */
    maze_files files;
    const char *chart_file;
} explanation;

/* Each needs the meter to be open. They end early if that is halted. The first Ctrl-C only ends
 * the stage in hand, if a maze has been found. */
void explain_worst(explanation *self, extent size, double seconds);
void explain_hang(explanation *self, const failure *hang, double shrinking_seconds);

/* A small maze that it should not finish either, from the explanation of a hang. It has no tiles if
 * none is known. */
mb_board small_hang(const explanation *self);

static inline bool has_path(const explanation *self)
{
    return maze_in_hand(&self->with)->truth.cost != MB_INFINITE;
}

static inline bool has_estimate(const explanation *self)
{
    return self->steepest && self->rise.kind != BY_A_LEAP;
}

/* What the steepest design would take at the real size. */
double estimate_ns(const explanation *self);

/* `name` begins those of the files, which never replace others. */
bool write_explanation(explanation *self, const char *folder, const char *name, mb_error *error);

/* It has no curves if no growth was measured. */
chart chart_of_growth(const explanation *self, const char *name);

panel panel_of_explanation(const explanation *self);
const char *work_text(const explanation *self, run_cost taken, work_unit which);
void say_explanation(const explanation *self);

void set_explanation(json_t *object, const explanation *self);
void set_slow_diagnosis(json_t *object, const explanation *self); /* only that and the suspects */

/* An explanation compares the solver with a search of the maze's graph, on grids of many sizes.
 * Where that cannot be done for such inputs, this says why; and is otherwise NULL. */
const char *why_work_is_unknown(const mb_ruleset *rules, const mb_board *sample);

#endif
