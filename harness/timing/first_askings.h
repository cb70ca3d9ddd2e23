/* Times first askings: queries that are put to a solver which has been asked none of its case's.
 * That is done in one way for every kind of runner. */
#ifndef FIRST_ASKINGS_H
#define FIRST_ASKINGS_H

#include "harness/timing/measure.h"

/* One solver on one map. In each round it starts afresh and answers every query. Where that would
 * take too long, it starts afresh once, and that one pass is spread over the rounds. */
typedef struct askings {
    runner *tested;
    row *entry;
    uint32_t parts;   /* of such a pass; or 0 */
    uint32_t rounds;  /* if their number is fixed; or 0 */
    double query_ns;  /* a first estimate of the mean */
    double spent;     /* seconds, in the rounds */
    double *least_ns; /* for each query; 0 until it has been asked */
} askings;

/* Asks some queries, to choose between those ways. The runner must have been judged. */
bool begin_askings(measurement *self, askings *own, mb_error *error);

/* The queries that are asked in a round. */
static inline shard part_for_round(const askings *own, size_t round)
{
    return own->parts > 0 ? (shard){(uint32_t)round + 1, own->parts} : (shard){0};
}

/* Gives the row its `first_ns` for this round. */
bool ask_first(measurement *self, askings *own, size_t round, mb_error *error);

/* Call after the last round. Leaves in `least_ns` times whose mean is the row's headline. */
void end_askings(measurement *self, askings *own);

/* For text mazes, whose headline is of repeats: gives the row its `repeat_speedup`. */
bool probe_repeats(measurement *self, runner *tested, row *entry, mb_error *error);

#endif
