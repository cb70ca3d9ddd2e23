/* The mistake of flawed-no-heading, under any other rules whose walker carries something: one
 * variable of the state, or all of them, is missing from the key of the visited set. */
#include "solvers/flawed/flawed.h"

enum { CHOICES = 4 }; /* all the variables, or one of the first three */

static uint32_t bits_of_variable(const mb_ruleset *rules, size_t variable)
{
    uint32_t below = 0;
    for (size_t i = 0; i < variable; i++)
        below += rules->variables[i].bits;
    return ((1U << rules->variables[variable].bits) - 1) << below;
}

static void solve(mb_search *search)
{
    const mb_ruleset *rules = mb_ruleset_of(search->maze->rules);
    const uint32_t choice = mb_take_form(search, CHOICES);
    const bool is_one = choice > 0 && choice <= rules->variable_count;
    mb_forgetful_search(search, is_one ? bits_of_variable(rules, choice - 1)
                                       : (1U << rules->core.heading_bits) - 1);
}

const mb_mistake mb_mistake_forgets_state = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-forgets-state",
    .solver.summary = "the visited set ignores part of the state",
    .solver.rules = MB_UNDER(MB_OTHER_RULES),
    .solver.fix = "Key the visited set by the tile and by all that the walker carries.\n"
                  "A dearer arrival at a tile can still win if it carries something else.",
    .solver.tie_orders = CHOICES * MB_FORMS_OF_FORGETTING * 8,
    .solver.solve = solve,
    .forms = CHOICES * MB_FORMS_OF_FORGETTING,
};
