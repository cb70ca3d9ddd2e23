/* What the text around a listing says about it. Each function takes the whole output. */
#ifndef OUTPUT_CONTEXT_H
#define OUTPUT_CONTEXT_H

#include "harness/output/listings.h"

/* The text before it on its line; or, if that is only brackets, a heading above it. */
mb_span text_before(mb_span output, const listing *found);

/* Of the word that introduces it: the last before it on its line, or before a colon that ends the
 * line above. All listings without one have the same hash. */
uint64_t hash_of_label(mb_span output, const listing *found);

/* Whether it is called a path or the like; or has a line to itself, in a spelling that prose and
 * drawings do not share. */
bool is_set_out_as_path(mb_span output, const listing *found);

/* The same, if the listing is also the whole of that path, and no word. */
bool is_presented_as_path(mb_span output, const listing *found);

/* Whether this text, which ends before a list, calls that the path. */
bool names_path(mb_span before);

/* Whether it is a word such as "dull" or "news". */
bool is_english(const listing *found);

/* Whether an ellipsis follows, as when Node or NumPy prints a long array. */
bool is_cut_short(const listing *found);

#endif
