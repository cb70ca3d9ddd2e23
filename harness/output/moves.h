/* Paths as people and programs spell them: udlr, NESW, ^>v<, arrows, or the words in full. */
#ifndef OUTPUT_MOVES_H
#define OUTPUT_MOVES_H

#include "harness/support/text.h"
#include "maze/ruleset.h"

typedef enum spelling {
    PUNCTUATION,
    OTHER_WORD,
    LETTERS,
    COMPASS,
    ARROWS,
    WORDS,
    SPELLING_COUNT
} spelling;

typedef struct move_run {
    mb_path path;
    spelling spelling;
} move_run;

typedef LIST(move_run) run_list;

/* Every run of moves in one spelling that has only punctuation, digits and space between its parts.
 * A run over several lines is listed whole, and line by line too. */
run_list find_move_runs(mb_arena *arena, const mb_ruleset *rules, mb_span output);

/* A text that is nothing but a path: moves, also by the rules' own names for them, or the points
 * X,Y visited. */
bool parse_path(mb_arena *arena, const char *spelled, const mb_maze *maze, mb_path *path,
                mb_error *error);

#endif
