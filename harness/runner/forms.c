/* Which runner each form of outside solver gets. The playground replaces this file. */
#include "harness/runner/outside.h"

runner *open_outside(outside_options given, const mb_ruleset *rules, answer_options options,
                     mb_error *error)
{
    static outside_opener *const openers[FORM_COUNT] = {[COMMAND] = open_command,
                                                        [SERVER] = open_server,
                                                        [FUNCTION] = open_function,
                                                        [GPPC_ENTRY] = open_gppc_entry};
    const bool ok = check_parts_exist(&given, rules, error) &&
                    (given.line || mb_fail(error, MB_BAD_INPUT, "no program is given for part %zu",
                                           part_of(rules)));
    return ok ? openers[given.form](given, rules, options, error) : NULL;
}
