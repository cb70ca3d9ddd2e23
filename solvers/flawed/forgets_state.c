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

static bool is_remembered(const mb_graph *graph, size_t variable, size_t forgotten)
{
    return forgotten < graph->variable_count && variable != forgotten;
}

static bool look_alike(const mb_graph *graph, mb_state one, mb_state other, size_t forgotten)
{
    bool is_alike = graph->nodes[one].cell == graph->nodes[other].cell;
    for (size_t i = 0; i < graph->variable_count; i++)
        is_alike &= !is_remembered(graph, i, forgotten) ||
                    mb_variables_of(graph, one)[i] == mb_variables_of(graph, other)[i];
    return is_alike;
}

/* For each listed state, the first that differs only in the variable. NULL without memory. */
static const mb_state *find_alike(const mb_graph *graph, size_t forgotten, mb_arena *arena)
{
    const size_t size = (size_t)4 << mb_highest_bit(graph->node_count);
    mb_state *table = mb_allocate_zeroed(arena, size, sizeof *table);
    mb_state *alike = table ? mb_allocate(arena, graph->node_count, sizeof *alike) : NULL;
    for (mb_state state = 0; alike && state < graph->node_count; state++) {
        alike[state] = state;
        if (graph->nodes[state].is_link)
            continue;
        mb_random hash = {graph->nodes[state].cell};
        for (size_t i = 0; i < graph->variable_count; i++)
            if (is_remembered(graph, i, forgotten))
                hash.state = mb_random_next(&hash) + (uint32_t)mb_variables_of(graph, state)[i];
        size_t at = mb_random_next(&hash) % size;
        while (table[at] && !look_alike(graph, table[at], state, forgotten))
            at = (at + 1) % size;
        alike[state] = table[at] = table[at] ? table[at] : state;
    }
    return alike;
}

void mb_forget_variable(mb_search *search, size_t variable)
{
    const mb_ruleset *rules = mb_ruleset_of(search->maze->rules);
    const mb_graph *graph = mb_graph_of(search->maze);
    const mb_state *alike = graph ? find_alike(graph, variable, search->arena) : NULL;
    if (alike)
        mb_forgetful_search(search, 0, alike);
    else if (!graph)
        mb_forgetful_search(search,
                            variable < rules->variable_count ? bits_of_variable(rules, variable)
                                                             : (1U << rules->core.heading_bits) - 1,
                            NULL);
}

static void solve(mb_search *search)
{
    const uint32_t choice = mb_take_variant(search, CHOICES);
    mb_forget_variable(search, choice == 0 ? SIZE_MAX : choice - 1);
}

/* To forget a variable that is not there is to forget them all. */
static bool is_repeat(const mb_ruleset *rules, uint32_t variant)
{
    return variant % CHOICES > rules->variable_count;
}

const mb_mistake mb_mistake_forgets_state = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-forgets-state",
    .solver.summary = "the visited set ignores part of the state",
    .solver.rules = MB_UNDER(MB_OTHER_RULES),
    .solver.fix = "Key the visited set by the tile and by all that the walker carries.\n"
                  "A dearer arrival at a tile can still win if it carries something else.",
    .solver.tie_orders = CHOICES * MB_VARIANTS_OF_FORGETTING * MB_ORDERS_OF_HEADINGS,
    .solver.solve = solve,
    .variants = CHOICES * MB_VARIANTS_OF_FORGETTING,
    .is_repeat = is_repeat,
};
