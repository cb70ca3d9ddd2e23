/* How `solve` and `verify` put answers into JSON. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include "harness/support/json.h"
#include "harness/worker/outcome.h"

/* `file`, `rules`, and for a map where the query goes. */
json_t *json_of_query(const batch *work, const query *asked);

/* The rule set's own fields, which are null for "no path". */
void set_answer(json_t *object, const mb_rules *rules, mb_answer answer, bool with_tiles);

/* A string of u, d, l and r, or under the octile rules an array of [x, y]. */
json_t *json_of_path(mb_arena *arena, const mb_maze *maze, mb_path path);

#endif
