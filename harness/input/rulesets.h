/* Rule sets as a user names them, and changes their settings. */
#ifndef RULESETS_H
#define RULESETS_H

#include "generators/families.h"
#include "harness/script/script.h"
#include "harness/support/text.h"

typedef LIST(const mb_ruleset *) ruleset_list;

ruleset_list all_rulesets(mb_arena *arena); /* the scripts that are loaded come last */

/* The same rules with their usual settings, and the family that tests them unless another is named.
 */
const mb_ruleset *with_usual_settings(const mb_ruleset *rules);
const mb_family *usual_family(const mb_ruleset *rules);

const char *rules_names(mb_arena *arena, ruleset_list list); /* between commas */
const char *names_of_map_rules(mb_arena *arena);             /* "grid4 and octile" */

/* Whatever their settings. */
static inline bool same_rules(const mb_ruleset *one, const mb_ruleset *other)
{
    return equal(one->core.name, other->core.name);
}

/* Changes a setting in every rule set that has it, and fails if none has. `changed` holds the
 * copies that this has made so far. It is replaced, so an earlier value of it stays as it was. */
bool change_setting(mb_arena *arena, ruleset_list *changed, const char *key, const char *value,
                    mb_error *error);

/* The same, from "KEY=VALUE". */
bool assign_setting(mb_arena *arena, ruleset_list *changed, const char *assignment,
                    mb_error *error);

/* The copy of these rules that is in `changed`, or else the rules as they are. */
const mb_ruleset *with_settings(ruleset_list changed, const mb_ruleset *rules);

const char *setting_value(mb_arena *arena, const mb_setting *setting);

/* "KEY=VALUE" for each setting that is not as usual. */
strings unusual_settings(mb_arena *arena, const mb_ruleset *rules);

/* The flags that make another command use these rules and settings: as words, or for the shell with
 * each after a space. */
strings rules_words(mb_arena *arena, const mb_ruleset *rules);
const char *rules_flags(mb_arena *arena, const mb_ruleset *rules);

#endif
