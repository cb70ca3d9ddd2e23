/* The mistakes that a script lists, and one for each variable that a visited set might ignore. */
#ifndef SCRIPT_MODELS_H
#define SCRIPT_MODELS_H

#include "harness/diagnosis/models.h"

/* Their workspaces are for the caller to make. Each must be run with its solver as the request's
 * context. */
model_list models_of_script(mb_arena *arena, const mb_ruleset *rules);

#endif
