/* A promise is something that a program may rely on in its input. A puzzle makes some (mb_promise),
 * and the file that the program was written for makes these: with no marks, say, the ends are the
 * corners. Mazes for a program keep them, both when they are drawn and as they shrink. */
#ifndef PUZZLE_PROMISES_H
#define PUZZLE_PROMISES_H

#include "generators/families.h"
#include "harness/formats/style.h"

typedef struct input_promises {
    file_style style;
    bool is_told_ends;            /* beside the grid, so they may be anywhere */
    const char *how_to_tell_ends; /* for a message */
    extent only_size;             /* the program crashes on any other; or zero */
} input_promises;

/* How a file in this style shows the ends of a maze. */
ends_shown ends_in(const file_style *style, const mb_ruleset *rules);

static inline bool plain_file_shows_ends(const mb_ruleset *rules)
{
    return ends_in(&(file_style){0}, rules) != NOT_SHOWN;
}

/* Whether the ends must be the corners, or gaps in the border. `promised` may be NULL for nothing,
 * here and in the next three. */
bool fixes_ends(const input_promises *promised, const mb_ruleset *rules);

/* Whether a maze may have wall added: its rules have it, and so has the program's own file. */
bool allows_walls(const input_promises *promised, const mb_ruleset *rules);

/* A file that states one side promises a square. */
void keep_square(const input_promises *promised, mb_recipe *recipe);

/* Changes a board of wall and floor, or of weights, as little as will make it keep the promises.
 * False if nothing will. */
bool fit_to_style(const input_promises *promised, const mb_ruleset *rules, mb_board *board);

/* The same for a board in a puzzle's own tiles, which may then break that puzzle's promises. */
bool fit_to_alphabet(const input_promises *promised, const mb_ruleset *rules, mb_board *board);

/* Whether it has a weight that a program with such a file may not be able to read. */
bool is_too_heavy(const file_style *style, const mb_board *board);

/* Each fails, with the remedy: if the solver could not tell where the ends are; or if for that or
 * any other reason a file in this style would be another maze. */
bool check_ends(const input_promises *promised, const mb_ruleset *rules, const mb_board *board,
                mb_error *error);
bool check_writable(const input_promises *promised, const mb_ruleset *rules, const mb_board *board,
                    mb_error *error);

#endif
