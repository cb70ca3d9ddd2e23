/* A file's style limits which mazes it can show: with no marks, say, the ends must be the corners.
 * Mazes for a program are kept within those limits, both when they are drawn and as they shrink. */
#ifndef INPUT_PROMISES_H
#define INPUT_PROMISES_H

#include "generators/families.h"
#include "harness/formats/style.h"

typedef struct input_promises {
    file_style style;
    bool is_told_ends;            /* beside the grid, so they may be anywhere */
    const char *how_to_tell_ends; /* for a message */
    extent only_size;             /* the program crashes on any other; or zero */
} input_promises;

/* Whether the ends must be the corners, or gaps in the border. `limits` may be NULL, here and
 * below, for none. */
bool fixes_ends(const input_promises *promised, const mb_ruleset *rules);

/* Whether a program can be given no wall, since its own file of weights has none. */
bool forbids_walls(const input_promises *promised, const mb_ruleset *rules);

/* Changes the board as little as will bring it within the limits. False if nothing will. */
bool confine(const input_promises *promised, const mb_ruleset *rules, mb_board *board);

/* Draws a maze within the limits. `recipe` becomes one with which `gen --like` draws the same; or
 * loses its family, if there is none. */
bool generate_within(const input_promises *promised, mb_recipe *recipe, mb_arena *arena,
                     mb_board *board, mb_error *error);

/* Each fails, with the remedy: if the solver could not tell where the ends are; or if for that or
 * any other reason a file in this style would be another maze. */
bool check_ends(const input_promises *promised, const mb_ruleset *rules, const mb_board *board,
                mb_error *error);
bool check_writable(const input_promises *promised, const mb_ruleset *rules, const mb_board *board,
                    mb_error *error);

#endif
