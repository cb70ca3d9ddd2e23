/* Rule sets from scripts: the catalogue's by name, and a user's by a path that ends in .lua. */
#ifndef PUZZLE_CATALOGUE_H
#define PUZZLE_CATALOGUE_H

#include "harness/puzzle/rulesets.h"

strings catalogue_names(mb_arena *arena);

bool is_puzzle_name(const char *name);

/* Loads it once. With `checks_examples` it must get its own examples right. NULL on failure. */
const puzzle *find_puzzle(const char *name, bool checks_examples, mb_error *error);

#endif
