/* What the built-in solvers read from the labels, beyond search.h. */
#ifndef MB_LABELS_H
#define MB_LABELS_H

#include "solvers/search.h"
#include "solvers/stack.h"

/* Every goal state that has the lowest label. */
mb_stack mb_best_goals(mb_search *search);

#endif
