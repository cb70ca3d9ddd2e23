/* Solvers against a baseline in one run, each of which is its rival. Their rounds are paired, so no
 * drift touches the ratio. */
#ifndef RACE_H
#define RACE_H

#include "harness/results/analysis.h"

typedef enum ruling { NOT_SLOWER, TOO_NOISY, PROVED_SLOWER } ruling;

const char *ruling_name(ruling given);

/* Decided only if the whole interval is on one side of the threshold. */
ruling ruling_for(estimate ratio, double threshold);

typedef struct race {
    const char *baseline; /* NULL if there is no race */
    double threshold;     /* the least slowdown that counts: 0.05 for 5% */
    size_t rivals;        /* rows in the whole run, which share the risk of a false alarm */
} race;

/* One row against the baseline of its case. */
typedef struct race_result {
    ruling speed;
    estimate ratio;     /* over the baseline; zero if there is nothing to divide */
    const char *detail; /* or "" */
} race_result;

/* NULL if the case does not have it. */
const row *find_baseline(const race *contest, const record *one);

bool is_rival(const race *contest, const row *entry);

race_result judge_rival(mb_arena *arena, const race *contest, const record *one, const row *entry,
                        const row *baseline);

/* Fewer can prove nothing. */
size_t fewest_rounds_for(const race *contest);

/* Whether a solver ran out of memory where the other did not, or out of so much more time than the
 * other needed that no busy machine can account for it. */
bool gave_up_clearly(mb_arena *arena, const row *entry, double timeout, const record *other_case,
                     const row *other);

#endif
