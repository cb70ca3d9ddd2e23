/* The numbers in a program's output, and ways to find one of them again in the next output. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include "harness/output/forms.h"

/* What a number is known by. */
typedef enum anchor {
    BY_LABEL,       /* the text before it on its line: "Part 1: " */
    BY_SHAPE,       /* the same, whatever its digits: "[12 ms] Part 1: " */
    BY_WORD_BEFORE, /* "cost" */
    BY_WORD_AFTER,  /* "tiles" */
    BY_PLACE,       /* nothing but its place in the whole output */
    ANCHOR_COUNT
} anchor;

/* A numeral is anything in an output that may be an answer. A word for "no path", such as None or
 * inf, is an infinite one. A timing is none, unless it is in whole seconds, as a cost may be. Where
 * answers are lists or words, so may a numeral be, and its value is then from real_of_text(); but
 * 12,345 and None keep their own. */
typedef struct numeral {
    double value;
    double unit; /* of its last digit */
    mb_span source;
    form form;
    const char *text; /* plainly, if it is a list or a word; or NULL */
    mb_span label;    /* all before it on its line */
    mb_span lead;     /* all since the last that is no heading, from the line above at most */
    mb_span word_after;
    bool is_in_seconds;
    bool is_heading; /* as the 1 of "Part 1: 5" or of "1) 5" is */
    uint64_t anchors[ANCHOR_COUNT];
} numeral;

typedef struct numeral_list {
    numeral *items;
    size_t count, capacity;
    mb_span source; /* that they were found in */
    bool lacks_middle;
} numeral_list;

bool is_letter(char c); /* or any byte that is not ASCII */
mb_span word_at(const char *at);
bool is_time_unit(mb_span word);

/* Without colour codes, NULs and NumPy's names of types, and with plain line ends. */
mb_span plain_output(mb_arena *arena, mb_span output);

/* Of a great many, those in the middle are left out. The output must end in NUL. */
numeral_list find_numerals(mb_arena *arena, mb_span output);
numeral_list find_numerals_in(mb_arena *arena, mb_span output, const answer_forms *forms);

/* A way to find one numeral in any output: by its rank among those that share an anchor. */
typedef struct slot {
    anchor by;
    uint64_t key;
    size_t rank; /* from 0 */
    bool from_end;
} slot;

slot slot_of(numeral_list all, const numeral *wanted, anchor by, bool from_end);
const numeral *numeral_in(numeral_list all, slot where); /* or NULL */

#endif
