/* The order in which nodes become hubs. */
#ifndef MB_ORDER_H
#define MB_ORDER_H

#include "solvers/fast/prepared/trees.h"

/* Pushes the nodes that best become hubs next, judging by these trees: until they cover half of the
 * trees' paths, or all if `is_whole`. Returns how many paths that leaves. */
size_t mb_choose_hubs(const mb_tree *trees, size_t count, uint32_t nodes, bool is_whole,
                      mb_arena *scratch, mb_stack *chosen);

#endif
