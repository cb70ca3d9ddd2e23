/* A depth-first search remembers each state's cost to the goal. But it found that cost while the
 * states on its current path were forbidden, so it holds only for that path. */
#include "solvers/flawed/flawed.h"

/* A call of the recursion, which has tried `tried` of its successors. */
typedef struct call {
    mb_state state;
    uint32_t tried;
    mb_successors next;
    mb_edge best; /* the successor on the cheapest way on, and that way's cost */
} call;

typedef struct recursion {
    mb_search *search;
    call *calls;
    size_t depth, capacity;
    uint64_t *on_path;
    bool forbids_tiles;   /* and not only the states on the path */
    bool orders_by_turns; /* ahead, left and right, and not by the compass */
} recursion;

/* A state's label is its cached cost to the goal, and its parent is the next state. */
static const mb_cost cut_off = MB_INFINITE - 1;

static size_t path_bit(const recursion *stack, mb_state state)
{
    return stack->forbids_tiles ? mb_state_cell(stack->search->maze, state) : state;
}

static bool enter(recursion *stack, mb_state state)
{
    mb_search *search = stack->search;
    if (stack->depth == stack->capacity)
        stack->calls = mb_grow(search->arena, stack->calls, &stack->capacity, sizeof(call));
    if (!stack->calls)
        return false;
    call *top = &stack->calls[stack->depth++];
    *top = (call){state, .best = {state, cut_off}};
    mb_set_bit(stack->on_path, path_bit(stack, state));
    if (mb_is_goal(search->maze, state)) {
        top->best.cost = 0;
        return true;
    }
    if (!mb_expand(search, state, 0, &top->next))
        return false;
    mb_order_calls(search, state, stack->orders_by_turns, &top->next);
    return true;
}

/* Tries the top call's next successor, or returns from the call. False if it must give up. */
static bool step(recursion *stack)
{
    call *top = &stack->calls[stack->depth - 1];
    if (top->tried == top->next.count) {
        mb_relax(stack->search, top->state, top->best.cost, top->best.state); /* the flaw */
        mb_clear_bit(stack->on_path, path_bit(stack, top->state));
        stack->depth--;
        return true;
    }
    const mb_edge edge = top->next.edges[top->tried];
    const bool is_forbidden = mb_bit(stack->on_path, path_bit(stack, edge.state));
    const mb_cost rest = is_forbidden ? cut_off : mb_label_of(stack->search, edge.state);
    if (rest == MB_INFINITE)
        return enter(stack, edge.state);
    if (rest != cut_off && rest + edge.cost < top->best.cost)
        top->best = (mb_edge){edge.state, rest + edge.cost};
    top->tried++;
    return true;
}

static void solve(mb_search *search)
{
    const mb_state start = mb_start_state(search->maze);
    recursion stack = {search, .on_path = mb_state_bits(search)};
    stack.forbids_tiles = mb_take_variant(search, 2) == 0;
    stack.orders_by_turns = mb_take_variant(search, 2) == 1;
    bool goes_on = stack.on_path && mb_open_labels(search, mb_state_count(search->maze)) &&
                   enter(&stack, start);
    while (goes_on && stack.depth > 0)
        goes_on = step(&stack);
    if (!goes_on || mb_label_of(search, start) == cut_off)
        return;
    mb_stack path = {.arena = search->arena};
    mb_push(&path, start);
    mb_push_parents(search, 0, start, &path);
    mb_report_cost(search, mb_label_of(search, start));
    mb_report_states(search, path.items, path.size);
}

/* The variants are alike where a state is only a tile. */
static bool is_repeat(const mb_ruleset *rules, uint32_t variant)
{
    const bool lists_states = rules->alphabet != NULL;
    return variant > 0 && rules->core.heading_bits == 0 && !lists_states;
}

const mb_mistake mb_mistake_cached_dfs = {
    .solver.interface = MB_SOLVER_INTERFACE,
    .solver.name = "flawed-cached-dfs",
    .solver.summary = "a depth-first search caches results that depend on its path",
    .solver.rules = MB_UNDER_ANY_RULES,
    .solver.fix = "Do not cache a cost that was found while some tiles were forbidden.\n"
                  "Keep the best cost from the start to each state instead, or use Dijkstra.",
    .solver.tie_orders = 2 * 2 * MB_ORDERS_OF_HEADINGS,
    .solver.solve = solve,
    .variants = 2 * 2,
    .is_repeat = is_repeat,
};
