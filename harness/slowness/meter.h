/* A meter runs one solver on one maze at a time, judges the answer, and tells how much work it
 * took. No run is allowed to be long. */
#ifndef METER_H
#define METER_H

#include "harness/check/checker.h"
#include "harness/check/experiment.h"

typedef enum work_unit { EXPANDED, CPU_NS, WORK_UNITS } work_unit;

/* What one maze took. If the solver was stopped, these are only lower bounds. */
typedef struct run_cost {
    ending ending;            /* CRASHED stands for any fault */
    double spent[WORK_UNITS]; /* the time includes the start-up */
    double seconds;           /* by the wall clock */
} run_cost;

typedef struct meter {
    experiment test;
    checker *check; /* which is told of each wrong answer */
    tally *score;
    work_unit unit;                       /* EXPANDED if the solver counts them */
    double start_up_ns, start_up_seconds; /* the least that any run has taken */
    uint64_t right;                       /* answers so far */
    int32_t judged_side;      /* a failure on a larger maze is not held against the solver */
    const char *beyond_sides; /* but the first is told; or NULL */
    answer_options usual;     /* the solver's own, until it is released */
    mb_error *error;
    bool has_failed; /* as when the user interrupts; the error says why */
} meter;

/* Its mazes keep all the promises of the rules. It runs the solver on a tiny one, to learn its
 * start-up and whether it counts. */
void open_meter(meter *self, checker *check, tally *score, const mb_ruleset *rules, uint64_t seed,
                mb_error *error);

/* Gives the solver its own budgets back. The maze in hand lasts until the meter is freed. */
void release_solver(meter *self);
void free_meter(meter *self);

/* After a wrong answer the work means nothing, so no more is run. A crash loses only that maze. */
bool is_halted(const meter *self);

/* Makes this the maze in hand, and proves it. False if it has no tiles, is no legal input, or
 * breaks a promise; in that last case it can still be run, and its answer is not judged. */
bool take_maze(meter *self, mb_board maze);

static inline bool has_maze_in_hand(const meter *self)
{
    return self->test.work.queries.count > 0;
}

static inline const query *maze_in_hand(const meter *self)
{
    return self->test.work.queries.items;
}

/* The work that an ordinary run is allowed. */
double work_limit(const meter *self, work_unit which);

/* Cuts the solver's budgets to this many times that limit, for whoever runs it next. */
void allow_work(meter *self, double allowance);

/* Runs the solver on the maze in hand, with such an allowance. */
run_cost measure(meter *self, double allowance);

/* Runs it again, and keeps the lesser time: noise can only add. */
void confirm(meter *self, double allowance, run_cost *taken);

static inline bool is_finished(run_cost taken)
{
    return taken.ending == ANSWERED;
}

/* Net of the start-up. */
double work_of(const meter *self, run_cost taken, work_unit which);

/* A run that had to be stopped is the hardest of all, and one that failed is below 0. */
double rank_of(const meter *self, run_cost taken);

/* Less work than this cannot be told from the noise of the start-up. */
double least_clear_work(const meter *self, work_unit which);

/* Work below this is no more than noise. */
static inline double noise_in(const meter *self, work_unit which)
{
    return least_clear_work(self, which) / 4;
}

static inline bool is_clear(const meter *self, run_cost taken, work_unit which)
{
    return work_of(self, taken, which) >= least_clear_work(self, which);
}

/* One that sleeps, or waits for input, is stopped without having worked much. */
static inline bool is_stopped_at_work(const meter *self, run_cost taken)
{
    const double least_share = 0.05;
    return is_stopped(taken.ending) && is_clear(self, taken, CPU_NS) &&
           taken.spent[CPU_NS] > least_share * 1e9 * taken.seconds;
}

#endif
