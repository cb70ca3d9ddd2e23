/* Finds whatever looks like data in the lines round a grid: numbers, strings and assignments. */
#ifndef FORMATS_STATEMENTS_H
#define FORMATS_STATEMENTS_H

#include "harness/support/text.h"
#include "maze/formats/rows.h"

typedef struct statement {
    mb_span name; /* before its = or colon; or empty */
    size_t count; /* of whole numbers: 1, or 2 for a pair; 0 for any other value */
    mb_span numbers[2];
    const char *place;
    mb_line *first, *last;
    bool follows_grid; /* with no name, and nothing but other such values between */
    bool is_formula;   /* it has no numbers of its own, as `k = n` has not, so is no data */
    bool is_used;      /* for the caller to set */
} statement;

typedef LIST(statement) statement_list;

/* From the lines of prose and of code, in order. They must be parts of one string. What comes after
 * a label such as "Output:" is no input, so it has neither a name nor numbers. */
statement_list find_statements(mb_arena *arena, const mb_account *account);

/* The end of the pair of numbers in brackets that begins here; or NULL. */
const char *end_of_pair(const char *at);

/* In any of the languages that grids are written in. */
bool begins_comment(const char *at);

#endif
