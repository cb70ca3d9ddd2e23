/* The three kinds of case. Each adds its rows to a record that load_case() has begun. */
#ifndef MEASURE_H
#define MEASURE_H

#include "generators/random.h"
#include "harness/timing/plan.h"

typedef struct bench {
    mb_arena *arena;
    const bench_case *planned;
    batch *work;
    record *result;
    double clock_ns; /* the clock's resolution */
    mb_random random;
    const char *program; /* the path of this program */
    strings plugins;
} bench;

bool time_solvers(bench *now, mb_error *error);
bool time_processes(bench *now, mb_error *error);
bool record_picture(bench *now, mb_error *error);

/* A row whose status, answers and counters come from these outcomes, one for each query. */
row judge_row(const bench *now, const char *name, const char *role, const outcome *outcomes);

/* Marks the row as failed, which takes away its times. */
void fail_row(row *entry, ending how, const char *detail);

/* The numbers below `count`, in a random order. */
size_t *shuffled(bench *now, size_t count);

/* The seconds to spend on each row. */
double allowance_of(const bench *now);

#endif
