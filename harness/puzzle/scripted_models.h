/* The mistakes that a script lists, and one for each variable that a visited set might ignore. */
#ifndef SCRIPT_MODELS_H
#define SCRIPT_MODELS_H

#include "harness/puzzle/puzzle.h"

/* With the library's models after them. */
model_list models_of_script(mb_arena *arena, const mb_ruleset *rules);

#endif
