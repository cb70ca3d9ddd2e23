/* What the library does only because release 1.0 is compiled into other people's programs.
 *
 * To them a rule set is a bare mb_rules, which they may compare by address, or copy and alter. So
 * the four rule sets of 1.0 are known by their ids, and nothing is ever read past such a struct. */
#ifndef MB_RELEASE_1_H
#define MB_RELEASE_1_H

#include "maze/ruleset.h"

/* What a maze under these rules points to: for those of 1.0, what mb_rules_at() gives. */
const mb_rules *mb_core_for_mazes(const mb_ruleset *rules);

/* A caller's copy of an mb_rules keeps the id of the original, and so gets the original's plain
 * rules. This fails if the copy's moves differ from the original's anywhere in the proof, which
 * would then be about another puzzle. */
bool mb_check_copied_rules(const mb_proof *proof, mb_error *error);

#endif
