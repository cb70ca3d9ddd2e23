/* Puts a maze and its searches into a record of the kind "picture", and takes them out again. The
 * record holds all that a drawing needs, so no script is run for one. */
#ifndef RESULTS_PICTURE_H
#define RESULTS_PICTURE_H

#include "harness/answer/outcome.h"
#include "harness/results/record.h"

/* `plain` is its plain file. */
void store_maze(mb_arena *arena, const mb_maze *maze, mb_span plain, record *one);

/* Only a script says what its tiles are and where its moves lead, so those are stored for one.
 * Release 1.1 did not, and these two make up for that. */
void store_tiles(const mb_ruleset *rules, record *one);
void add_route_of_path(mb_arena *arena, const mb_maze *maze, row *entry);
bool lacks_tiles(const record *one);

/* The trail, the path and the route. */
void store_search(mb_arena *arena, const mb_maze *maze, const outcome *result, row *entry);

/* A copy of these rules with the record's settings. NULL if they lack one of those. */
const mb_ruleset *with_stored_settings(mb_arena *arena, const record *one, const mb_ruleset *usual);

/* A script's maze can only be drawn, not searched. False if this release does not have the record's
 * rules, or cannot read its maze. */
bool restore_maze(mb_arena *arena, const record *one, mb_maze *maze);

trail restore_trail(mb_arena *arena, const mb_maze *maze, const row *entry);
route restore_route(mb_arena *arena, const mb_maze *maze, const row *entry);

#endif
