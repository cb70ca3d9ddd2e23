/* What the built-in solvers know of states and their labels, beyond search.h. */
#ifndef MB_LABELS_H
#define MB_LABELS_H

#include "solvers/search.h"
#include "solvers/stack.h"

/* A clear bit for each state, or NULL without memory. */
uint64_t *mb_state_bits(mb_search *search);

/* Every goal state that has the lowest label. */
mb_stack mb_best_goals(mb_search *search);

/* Pushes the parents of `state` in turn, by the labels from `base` on, until one is its own. */
void mb_push_parents(const mb_search *search, mb_state base, mb_state state, mb_stack *path);

/* Reports the path through a state that has a label from each end. Those from the goal's end start
 * at `base`. */
void mb_report_meeting(mb_search *search, mb_state meeting, mb_state base);

#endif
