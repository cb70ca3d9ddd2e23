/* All that is known of a solver about one kind of fault. */
#ifndef CASEBOOK_H
#define CASEBOOK_H

#include "harness/check/experiment.h"

typedef struct evidence_item {
    query asked; /* whose settings may differ from the experiment's */
    outcome said;
    bool is_shrunk; /* from another failure, so it is no independent witness */
    double chance;  /* see chance.h */
} evidence_item;

typedef LIST(evidence_item) evidence_list;
typedef LIST(mb_board) board_list;

/* Each maze is in it once. */
typedef struct casebook {
    fault kind;
    batch mazes;
    evidence_list failures, successes;
    board_list boards;
} casebook;

bool has_maze(board_list boards, mb_board maze);

/* Leaves out an outcome that says nothing about the book's kind of fault, or whose maze is too
 * large. */
bool add_evidence(casebook *book, mb_proof *proof, observation seen, mb_error *error);

/* How far one figure is from the truth; NAN if either is "no path" or a text, or the solver gave
 * none. */
double offset_of(const evidence_item *item, size_t figure);

#endif
