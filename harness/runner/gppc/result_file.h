/* The file result.csv, to which an entry adds a line for each query. */
#ifndef RESULT_FILE_H
#define RESULT_FILE_H

#include "harness/support/text.h"

typedef struct entry_result {
    double points, length, total_ns, first_steps_ns, longest_call_ns;
} entry_result;

typedef LIST(entry_result) entry_results;

/* Those up to the first line that is cut short or makes no sense. */
entry_results parse_entry_results(mb_arena *arena, mb_span content);

double reported_ns(entry_results rows); /* in all */

#endif
