/* What is said of a whole run: whether its solvers agree, and what puts its times in doubt. */
#ifndef AGREEMENT_H
#define AGREEMENT_H

#include "harness/results/analysis.h"

typedef struct agreement {
    size_t answers, faults, give_ups; /* answers proven right; rows at fault; rows that gave up */
    size_t excluded;                  /* programs, whose rows are not among those */
    bool has_unproved;                /* among the answers */
} agreement;

static inline bool has_failures(agreement totals)
{
    return totals.faults + totals.excluded > 0;
}

agreement agreement_of(const run *whole);
const char *agreement_text(mb_arena *arena, agreement totals);

/* A sentence for each solver that gains on repeats. */
strings remembering_warnings(mb_arena *arena, const run *whole);

/* A sentence on the cases in which other work took the core; NULL if there are none. */
const char *crowding_text(mb_arena *arena, const run *whole);

#endif
