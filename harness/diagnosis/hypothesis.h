/* A hypothesis is that a solver makes one variant of one mistake, with ties broken in any way. This
 * weighs hypotheses against the evidence. */
#ifndef HYPOTHESIS_H
#define HYPOTHESIS_H

#include "harness/check/experiment.h"
#include "harness/diagnosis/models.h"

typedef struct evidence_item {
    query asked;
    outcome said;
} evidence_item;

typedef LIST(evidence_item) evidence_list;

/* All that is known of a solver about one kind of fault. Each maze is in it once. */
typedef LIST(mb_board) board_list;

typedef struct casebook {
    fault kind;
    batch mazes;
    evidence_list failures, successes;
    board_list boards;
} casebook;

bool has_maze(board_list boards, mb_board maze);

/* Leaves out an outcome that says nothing about the book's kind of fault, or whose maze is too
 * large. */
bool add_evidence(casebook *book, const experiment *test, mb_board maze, const outcome *said,
                  mb_error *error);

typedef struct hypothesis {
    behaviour best;      /* with the order of ties that by itself fits best */
    size_t explained;    /* failures that it gives too, under some order */
    size_t unexplained;  /* the other failures weighed */
    size_t contradicted; /* right answers where it is wrong under every order */

    /* Private. */
    size_t successes_weighed;
    size_t paths_foretold; /* outcomes that it gives too, and that found a path, right or wrong */
    uint8_t *order_misses; /* for each order: outcomes that it does not give, up to a few */
} hypothesis;

typedef LIST(hypothesis) hypothesis_list;

/* One for each variant of each model, but for those that repeat another. */
hypothesis_list all_hypotheses(mb_arena *arena, model_list models, const mb_ruleset *rules);

/* Takes in the evidence that is new, drops the hypotheses that explain nothing, and sorts the rest
 * from the best. Fails only if the user interrupts. */
bool weigh_hypotheses(hypothesis_list *all, const casebook *book, mb_error *error);

static inline size_t misses_of(const hypothesis *guess)
{
    return guess->unexplained + guess->contradicted;
}

/* It explains at least half of the failures, and the right answers hardly speak against it. A model
 * that finds no path explains any crash, so it must foretell some paths as well. */
bool is_credible(const hypothesis *guess);

/* It explains several failures, and all the evidence but for a tenth as many outcomes. */
bool fits_closely(const hypothesis *guess);

/* Whether the evidence clearly favours the leader. */
bool beats(const hypothesis *leader, const hypothesis *rival);

#endif
