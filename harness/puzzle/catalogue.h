/* Rule sets from scripts: the catalogue's by their names, and a user's by a path that ends in .lua.
 */
#ifndef PUZZLES_H
#define PUZZLES_H

#include "harness/puzzle/rulesets.h"

strings catalogue_names(mb_arena *arena);

bool is_puzzle_name(const char *name);

/* Loads it once. With `checks_examples` it must first get its own examples right. NULL on failure.
 */
const puzzle *find_puzzle(const char *name, bool checks_examples, mb_error *error);

#endif
