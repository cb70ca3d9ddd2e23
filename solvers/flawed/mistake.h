/* A mistake that real programs make, as a solver that makes it. */
#ifndef MB_MISTAKE_H
#define MB_MISTAKE_H

#include "maze/ruleset.h"
#include "solvers/registry.h"

/* One mistake takes several variants, and a program keeps to one of them. Within a variant, its
 * answer may also depend on how it breaks ties, which no model can know. A request's `ties` chooses
 * both: the variant is `ties % variants`, and the order of ties is `ties / variants`. */
typedef struct mb_mistake {
    mb_solver solver;  /* whose `tie_orders` counts every order of every variant */
    uint32_t variants; /* 0 stands for 1 */

    /* It finds a path whenever there is one, and states the true cost of some path. */
    bool only_detours;

    /* Its cost is right, and only its count of tiles can be wrong. */
    bool only_miscounts;

    /* Where no maze tells it from another mistake, the other's words are true of it too. */
    bool yields;

    /* Optional. Whether it can be made under these rules, of those that its solver knows. */
    bool (*applies)(const mb_ruleset *rules);

    /* Optional. Whether, under these rules, the variant does just what an earlier one does. */
    bool (*is_repeat)(const mb_ruleset *rules, uint32_t variant);

    /* Optional. Writes what is wrong in this variant, if it can be more exact than the summary. */
    void (*describe)(const mb_ruleset *rules, uint32_t variant, char *text, size_t size);
} mb_mistake;

static inline bool mb_can_be_made(const mb_mistake *mistake, const mb_ruleset *rules)
{
    return mb_can_solve(&mistake->solver, rules) && !rules->sees_cost &&
           (!mistake->applies || mistake->applies(rules));
}

/* Solves as a search whose visited set ignores one variable of the state; or all of them, if that
 * is past the last. Its `ties` are as for a mistake of this many variants. */
enum { MB_VARIANTS_OF_FORGETTING = 8 };
void mb_forget_variable(mb_search *search, size_t variable);

/* NULL past the end. */
const mb_mistake *mb_mistake_at(size_t index);

#endif
