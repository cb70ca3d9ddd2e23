/* Programs print their mazes, and tables of distances. What stands in those is no answer. */
#ifndef OUTPUT_DRAWINGS_H
#define OUTPUT_DRAWINGS_H

#include "harness/support/text.h"
#include "maze/ruleset.h"

typedef LIST(mb_span) drawing_list;

/* A drawing is three lines or more, or all that the maze has, which are at least as wide as the
 * maze and have no label. */
drawing_list find_drawings(mb_arena *arena, mb_span whole, const mb_maze *maze);

bool is_in_drawing(drawing_list all, const char *place);

#endif
