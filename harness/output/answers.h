/* All that looks like an answer in a program's output: its numerals, less those of its labels, and
 * its words. */
#ifndef OUTPUT_ANSWERS_H
#define OUTPUT_ANSWERS_H

#include "harness/puzzle/stated.h"

/* A word counts after a part's label; or, if there are no numerals, at the end of any line. */
answer_list find_answers(mb_arena *arena, mb_span plain);

#endif
