/* What a numeral means as an answer that a script computes. That depends on the right answer, for
 * 12,345 may be a number or a point, and -1 may be a number or "none". */
#ifndef OUTPUT_MEANING_H
#define OUTPUT_MEANING_H

#include "harness/output/numbers.h"

/* Whether it is one of the ways to write this answer. Of "none", only words are. */
bool states_answer(const numeral *found, mb_cost code);

/* Its value, or that of the answer if it states it: see real_of_code(). */
double value_beside(const numeral *found, mb_cost code);

bool is_word_for_yes_or_no(const numeral *found);

/* Whether it is a list where that is one, yes or no where that is, or else a word where that is. */
bool has_form_of(const numeral *found, mb_cost code);

/* A sum of floats may miss a whole number by a hair. */
bool is_nearly_whole(double value);

/* Whether it is within 1 of one that is at least so large, as 9999 is. */
bool is_near_power_of_ten(double value, double least);

/* Whether it is -1, the largest integer, 999999999 or the like. */
bool is_stock_for_none(double value);

/* Whether a way to write it may also be one for another answer, as 0 is for 0, no and "none". */
bool shares_spellings(mb_cost code);

/* The answer that it gives where this one is right. The forms are those of the one part. */
mb_cost code_of_numeral(const answer_forms *forms, const numeral *found, mb_cost truth);

/* The same for a text that is nothing but an answer, as in a server's reply. */
mb_cost code_of_sole_answer(const char *answer, mb_cost truth);

#endif
