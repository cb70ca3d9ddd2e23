/* The three kinds of case. Each adds its rows to a record that load_case() has begun. */
#ifndef MEASURE_H
#define MEASURE_H

#include "harness/results/race.h"
#include "harness/timing/plan.h"

/* The case in hand. */
typedef struct measurement {
    mb_arena *arena;
    const bench_case *planned;
    batch *work;
    record *result;
    double clock_ns; /* the clock's resolution */
    mb_random random;
    const char *own_path; /* of this program */
    strings plugins;
    bool has_several_programs; /* so one that cannot be started loses only its own row */
    race contest;
    size_t samples, descheduled_samples; /* of this case */
} measurement;

bool time_solvers(measurement *self, mb_error *error);
bool time_processes(measurement *self, mb_error *error);
bool record_picture(measurement *self, mb_error *error);

/* Fails if a study asks for counts of instructions and valgrind cannot be had, and warns of cases
 * that will get none. Which cases are counted goes into the plan's hash. */
bool plan_counting(plan *planned, mb_error *error);

/* Gives a count to each solver that has been timed in the case, if its study asks for that. */
bool count_instructions(measurement *self, mb_error *error);

/* For a batch of proved queries on maps. A tiny map may get none. */
bool draw_warm_ups(batch *work, mb_error *error);

/* A blank row at the end of the record. */
row *add_row(measurement *self);

/* Has the runner answer the case's queries, and makes a row whose status, answers and counters come
 * from that. The first right and exact one gives the record its mean count of moves. */
bool judge_runner(measurement *self, runner *tested, const char *name, row_role role, row *entry,
                  mb_error *error);

/* A runner with the case's rules and budgets. NULL on failure. */
runner *open_for_case(const measurement *self, outside_options given, mb_error *error);

/* Opens a runner for a suite's outside solver, and does the same. The runner is the caller's to
 * close, even on failure. An entrant that is excluded gets a failed row, and no runner. */
bool judge_outside(measurement *self, const entrant *who, row_role role, runner **tested,
                   row *entry, mb_error *error);

/* Times one stage. If the solver fails in it, so does its row, which takes away its times. */
bool time_row(measurement *self, runner *tested, timing_request request, row *entry, timing *result,
              mb_error *error);

/* Counts a sample towards the record's share of descheduled ones. */
void count_sample(measurement *self, const timing *result);

/* The rounds that a row gets however long they take: `usual`, or more in a race. */
size_t least_rounds(const measurement *self, size_t usual);

/* How many rounds to run, now that all those planned have been. It is twice as many if a race is
 * undecided. */
size_t rounds_for_race(const measurement *self, size_t done);

/* Adds the flags with which this program finds the case's rules and the solver. */
void add_flags_for(const measurement *self, const mb_solver *solver, strings *words);

/* The numbers below `count`, in a random order. */
size_t *shuffled(measurement *self, size_t count);

/* The seconds to spend on each row. */
double allowance_of(const measurement *self);

#endif
