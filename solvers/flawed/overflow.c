/* The cost is kept in 16 bits. It is right on every example, and wraps round on a real input. If it
 * is signed it may come out negative, which reads as "no path". */
#include <math.h>

#include "solvers/flawed/flawed.h"

static void solve(mb_search *search)
{
    const bool is_signed = mb_take_variant(search, 2) == 1;
    mb_dijkstra(search);
    if (search->result.status != MB_SOLVED)
        return;
    mb_figures figures = search->maze->rules->figures(search->result.cost);
    mb_figure *total = &figures.figure[figures.count - 1];
    if (total->real <= (is_signed ? INT16_MAX : UINT16_MAX))
        return;
    total->whole = (uint16_t)total->whole; /* the flaw */
    total->real = fmod(total->real, 0x1p16);
    mb_report_cost(search, mb_ruleset_of(search->maze->rules)->cost_of_figures(&figures));
    if (is_signed && total->real >= 0x1p15)
        search->result.status = MB_UNSOLVABLE;
}

const mb_mistake mb_mistake_overflow = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-overflow",
    .solver.summary = "the cost overflows 16 bits",
    .solver.rules = MB_UNDER_ANY_RULES,
    .solver.counts_tiles = true,
    .solver.fix = "Keep costs in 32 bits or more, in the table and in the queue.\n"
                  "Check too that the value which stands for infinity is large enough.",
    .solver.tie_orders = 2,
    .solver.solve = solve,
    .variants = 2,
};
