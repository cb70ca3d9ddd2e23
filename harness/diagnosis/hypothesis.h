/* A hypothesis is that a solver makes one variant of one mistake, with ties broken in any way. This
 * weighs hypotheses against the evidence. The odds of one are how much better than chance it has
 * predicted, and a rival is one that may yet beat the leader. */
#ifndef HYPOTHESIS_H
#define HYPOTHESIS_H

#include "harness/diagnosis/casebook.h"
#include "harness/diagnosis/models.h"

/* A bit for each order of ties that was tried on one maze, and for each that gave the outcome. */
typedef struct order_record {
    uint64_t tried, matched;
} order_record;

typedef LIST(order_record) order_record_list;

/* How nearly the solver is taken to follow the model. */
typedef enum closeness { CLOSE, LOOSE, CLOSENESSES } closeness;

typedef struct hypothesis {
    behaviour best;           /* with the order of ties that by itself fits best */
    double odds[CLOSENESSES]; /* against chance, in bits */
    size_t explained;         /* failures that it gives too, under some order */
    size_t contradicted;      /* right answers where it is wrong under every order */

    /* Private. */
    double price; /* in bits, of having been chosen among the variants */
    order_record_list of_failures, of_successes;
    uint8_t *order_misses; /* for each order: outcomes that only others give, up to a few */
} hypothesis;

typedef LIST(hypothesis) hypothesis_list;

/* One for each variant of each model, but for those that repeat another. */
hypothesis_list all_hypotheses(mb_arena *arena, model_list models, const mb_ruleset *rules);

/* Takes in the evidence that is new, drops the hypotheses that are hopeless, and sorts the rest
 * from the best. Fails only if the user interrupts. */
bool weigh_hypotheses(hypothesis_list *all, casebook *book, mb_error *error);

/* Drops each whose model `yields` to others, if another has done just as well. Mazes that tell them
 * apart must have been sought. */
void drop_restated(hypothesis_list *all);

/* Whether it gives every outcome, under some order. */
static inline bool has_no_miss(const hypothesis *guess)
{
    return guess->explained == guess->of_failures.count && guess->contradicted == 0;
}

/* It would beat chance if it had been the only one tried, so it is worth a test. */
bool is_promising(const hypothesis *guess);

/* The solver seems to have just this mistake, and that beats chance. */
bool fits_closely(const hypothesis *guess);

/* The same, by so much that chance is ruled out. */
bool is_convincing(const hypothesis *guess);

/* Chance is ruled out, though the solver may have a second mistake. */
bool fits_in_part(const hypothesis *guess);

/* Whether a few more outcomes could decide if it fits closely or only in part. */
bool is_borderline(const hypothesis *guess);

/* Whether the evidence clearly favours the leader. */
bool beats(const hypothesis *leader, const hypothesis *rival);

#endif
