/* How `solve` and `verify` put answers into JSON. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include "harness/answer/outcome.h"
#include "harness/support/json.h"

/* `file`, `rules`, and for a map where the query goes. */
json_t *json_of_query(const query *asked);

/* The rule set's own fields, which are null for "no path". */
void set_answer(json_t *object, const mb_ruleset *rules, mb_answer answer, bool with_tiles);

/* A string of the moves' letters, or if some move has none, an array of [x, y]. */
json_t *json_of_path(mb_arena *arena, const mb_maze *maze, mb_path path);

/* Only if the rules, which may be NULL, are one part of a script. */
void set_part(json_t *object, const mb_ruleset *rules);

#endif
