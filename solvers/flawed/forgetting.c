/* A search whose visited set, or table of best costs, ignores some bits of the state. The cheapest
 * arrival then shuts out one that is a little dearer, but would have won later. */
#include "solvers/flawed/flawed.h"

/* Programs differ in when they consult that table. */
typedef struct forgetting {
    bool on_pop;        /* a state is dropped if one like it has been expanded */
    bool keeps_ties;    /* unless it is as cheap */
    bool on_push;       /* a state is queued only if it beats all like it */
    bool only_once;     /* and only if there is none */
    bool in_fifo_order; /* there is no heap, and the search runs until nothing improves */
    bool recurses;      /* likewise, but depth first */
    bool by_turns;      /* see mb_order_calls() */
} forgetting;

static const forgetting variants[MB_VARIANTS_OF_FORGETTING] = {
    {.on_pop = true},
    {.on_pop = true, .on_push = true},
    {.on_pop = true, .keeps_ties = true},
    {.on_push = true},
    {.on_push = true, .only_once = true},
    {.on_push = true, .in_fifo_order = true},
    {.recurses = true},
    {.recurses = true, .by_turns = true},
};

/* Which states the search takes for one another, as mb_forgetful_search() is told. */
typedef struct state_keys {
    uint32_t forgotten;
    const mb_state *alike;
    mb_cost *least; /* with `alike`: the least label of each kind of state */
} state_keys;

static mb_state key_of(const state_keys *keys, mb_state state)
{
    return keys->alike ? keys->alike[state] : state & ~keys->forgotten;
}

/* Over the states that the search takes for this one. */
static mb_cost least_label(const mb_search *search, mb_state state, const state_keys *keys)
{
    const mb_state key = key_of(keys, state);
    if (keys->alike)
        return keys->least[key];
    mb_cost least = mb_label_of(search, key);
    for (uint32_t bits = keys->forgotten; bits > 0; bits = (bits - 1) & keys->forgotten)
        least = MB_MIN(least, mb_label_of(search, key | bits));
    return least;
}

static bool relax(mb_search *search, const state_keys *keys, mb_state state, mb_cost cost,
                  mb_state parent)
{
    if (keys->alike)
        keys->least[keys->alike[state]] = MB_MIN(keys->least[keys->alike[state]], cost);
    return mb_relax(search, state, cost, parent);
}

static bool is_shut_out(const forgetting *variant, mb_cost cost, mb_cost least)
{
    return variant->on_push && (variant->only_once ? least != MB_INFINITE : cost >= least);
}

/* A label's parent is the call to return to. There the moves that were tried are shut out, so the
 * first that is not is the next. A path as dear as the best so far can change nothing. */
static void recurse(mb_search *search, const forgetting *variant, const state_keys *keys)
{
    mb_cost best = MB_INFINITE;
    for (mb_state state = mb_start_state(search->maze);;) {
        const mb_cost cost = mb_label_of(search, state);
        mb_successors next = {0};
        if (mb_is_goal(search->maze, state))
            best = MB_MIN(best, cost);
        if (cost < best && !mb_expand(search, state, cost, &next))
            return;
        size_t kept = 0;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (cost + edge->cost < least_label(search, edge->state, keys))
                next.edges[kept++] = *edge;
        next.count = kept;
        if (kept > 1)
            mb_order_calls(search, state, variant->by_turns, &next);
        if (kept > 0)
            relax(search, keys, next.edges->state, cost + next.edges->cost, state);
        else if (search->labels[state].parent == state)
            break;
        state = kept > 0 ? next.edges->state : search->labels[state].parent;
    }
    mb_report_labels(search);
}

static void search_by_queue(mb_search *search, const forgetting *variant, const state_keys *keys)
{
    const mb_maze *maze = search->maze;
    uint64_t *visited = mb_state_bits(search), pushes = 0;
    if (!visited)
        return;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(maze));

    while (frontier.size > 0) {
        const mb_state state = mb_heap_pop(&frontier).item;
        const mb_cost cost = mb_label_of(search, state);
        if (mb_is_goal(maze, state) && variant->in_fifo_order)
            continue;
        if (mb_is_goal(maze, state))
            break;
        const bool is_first = mb_claim_bit(visited, key_of(keys, state)); /* the flaw */
        if (variant->on_pop && !is_first &&
            !(variant->keeps_ties && cost == least_label(search, state, keys)))
            continue;
        mb_successors next;
        if (!mb_expand(search, state, cost, &next))
            return;
        if (variant->in_fifo_order)
            mb_order_ties(search, state, &next);
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++) {
            const mb_cost total = cost + edge->cost;
            if (!is_shut_out(variant, total, least_label(search, edge->state, keys)) &&
                relax(search, keys, edge->state, total, state))
                mb_heap_push(&frontier,
                             variant->in_fifo_order ? ++pushes
                                                    : mb_tie_priority(search, total, edge->state),
                             edge->state);
        }
    }
    mb_report_labels(search);
}

void mb_forgetful_search(mb_search *search, uint32_t forgotten, const mb_state *alike)
{
    const mb_maze *maze = search->maze;
    const forgetting *variant = &variants[mb_take_variant(search, MB_VARIANTS_OF_FORGETTING)];
    const size_t kinds = alike ? mb_state_count(maze) : 0;
    const state_keys keys = {forgotten, alike, mb_allocate(search->arena, kinds, sizeof(mb_cost))};
    if (!keys.least || !mb_start_labels(search))
        return;
    memset(keys.least, 0xff, kinds * sizeof(mb_cost));
    relax(search, &keys, mb_start_state(maze), 0, mb_start_state(maze));
    if (variant->recurses)
        recurse(search, variant, &keys);
    else
        search_by_queue(search, variant, &keys);
}
