/* An answer that is no cost may be any whole number, or a text such as 6,1 or YES. Its code stands
 * where a cost would, so it is stored and compared like one. A number that is not negative is its
 * own code, and MB_INFINITE is still "none". A text's code lasts only as long as this process. */
#ifndef ANSWER_CODES_H
#define ANSWER_CODES_H

#include "harness/support/text.h"
#include "maze/maze.h"

#define LARGEST_ANSWER (INT64_C(1) << 53) /* of either sign, so that a double holds it */

enum { LONGEST_ANSWER = 1000 };

mb_cost code_of_number(int64_t number);

/* A text that spells a number in that range has the number's code. */
mb_cost code_of_text(const char *answer);

bool is_text_code(mb_cost code);
int64_t number_of_code(mb_cost code); /* which is neither a text's nor "none" */

const char *text_of_code(mb_cost code); /* which is a text's */

/* Any code, as a program would print it. */
const char *spell_code(mb_arena *arena, mb_cost code);

/* The number; infinity for "none"; or for a text, a number far from that of any other answer. */
double real_of_code(mb_cost code);
double real_of_text(const char *answer);

/* For the `figures` of rules with such answers. The one figure's `whole` is the code. */
mb_figures figures_of_code(mb_cost code);

#endif
