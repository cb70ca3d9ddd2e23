/* A small maze's state graph, for teaching. */
#ifndef GRAPH_H
#define GRAPH_H

#include "harness/support/text.h"

/* "3,13", and then the variables: "3,13 east", "3,13 keys=2". */
const char *state_text(mb_arena *arena, const mb_maze *maze, mb_state state);

/* Graphviz DOT of the states that can be reached, with this path in bold. Refuses a large graph. */
bool put_state_graph(text *out, const mb_maze *maze, mb_path path, mb_error *error);

#endif
