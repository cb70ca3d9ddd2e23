/* Accounts for all in an output that was not read as the answer. Each number and each list is
 * passed over for a reason, or else it may be an answer, and the check is incomplete. */
#ifndef OUTPUT_LEFTOVERS_H
#define OUTPUT_LEFTOVERS_H

#include "harness/output/format.h"

/* One output, and what was read from it. */
typedef struct read_output {
    mb_arena *arena;
    const output_format *learnt;
    const query *asked;
    mb_span output;
    numeral_list numerals;
    const numeral *figures[MOST_FIGURES]; /* among those; or NULL */
    listing_list listings;
    printed_path path;
} read_output;

/* Whether it is a best path in another part of the puzzle. That part is solved to tell. */
bool is_path_of_other_part(const read_output *read, const listing *found);

/* Each adds its entries to `unused`. */
void account_for_numbers(const read_output *read, account *unused);

/* Tells whether any of them is a best path. */
bool account_for_listings(const read_output *read, account *unused);

#endif
