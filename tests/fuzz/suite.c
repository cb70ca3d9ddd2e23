#include "harness/timing/plan.h"
#include "tests/fuzz/fuzz.h"

/* Only studies of families are planned, so that no file of the fuzzer's naming is read. */
static void try_input(mb_arena *arena, mb_span input)
{
    suite parsed;
    roster known;
    plan made;
    mb_error error;
    if (!parse_suite(arena, input, "fuzz.ini", &parsed, &error))
        return;
    EACH (study, parsed.studies)
        if (!study->values.family)
            return;
    require(load_roster(arena, (strings){0}, &known, &error));
    require(!make_plan(arena, &parsed, &known, (strings){0}, &made, &error) ||
            made.cases.count > 0);
}
