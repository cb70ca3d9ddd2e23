/* Chooses the next hubs. Any order would give right answers, and a good one gives short labels: the
 * node that lies on the most uncovered paths goes first. A sample of trees stands for all paths.
 *
 * D. Delling, A. Goldberg, T. Pajor and R. Werneck, "Robust distance queries on massive networks",
 * 2014. */
#include "solvers/fast/prepared/order.h"

/* A branch of the forest. Place 0 stands for none. */
typedef struct twig {
    uint32_t node, parent, child, sibling;
    uint32_t paths;     /* from the root, through it, and still uncovered */
    uint32_t same_node; /* in an earlier tree */
} twig;

typedef struct forest {
    twig *twigs;
    uint32_t *last_twig, *scores; /* of each node */
    size_t paths;
    mb_stack pending;
} forest;

/* All of a tree's paths pass its root, which says nothing of that node. */
static uint32_t score_of(const twig *own)
{
    return own->parent ? own->paths : own->paths > 0;
}

static void plant(forest *all, mb_tree tree)
{
    const uint32_t root = (uint32_t)all->paths + 1;
    for (uint32_t i = 0; i < tree.size; i++) {
        const uint32_t node = tree.branches[i].node;
        all->twigs[root + i] = (twig){node, i > 0 ? root + tree.branches[i].parent : 0, .paths = 1,
                                      .same_node = all->last_twig[node]};
        all->last_twig[node] = root + i;
    }
    for (uint32_t place = root + tree.size; place-- > root;) {
        twig *own = &all->twigs[place], *parent = &all->twigs[own->parent];
        all->scores[own->node] += score_of(own);
        parent->paths += own->paths;
        own->sibling = parent->child;
        parent->child = place;
    }
    all->paths += tree.size;
}

static void lose_paths(forest *all, twig *own, uint32_t paths)
{
    all->scores[own->node] -= score_of(own);
    own->paths -= paths;
    all->scores[own->node] += score_of(own);
}

static void cover(forest *all, uint32_t place)
{
    twig *twigs = all->twigs;
    const uint32_t paths = twigs[place].paths;
    all->paths -= paths;
    for (uint32_t above = twigs[place].parent; above; above = twigs[above].parent)
        lose_paths(all, &twigs[above], paths);
    for (mb_push(&all->pending, place); all->pending.size > 0;) {
        twig *own = &twigs[mb_pop(&all->pending)];
        lose_paths(all, own, own->paths);
        for (uint32_t child = own->child; child; child = twigs[child].sibling)
            if (twigs[child].paths > 0)
                mb_push(&all->pending, child);
    }
}

size_t mb_choose_hubs(const mb_tree *trees, size_t count, uint32_t nodes, bool is_whole,
                      mb_arena *scratch, mb_stack *chosen)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += trees[i].size;
    forest all = {mb_allocate(scratch, total + 1, sizeof(twig)),
                  mb_allocate_zeroed(scratch, nodes, sizeof(uint32_t)),
                  mb_allocate_zeroed(scratch, nodes, sizeof(uint32_t)), .pending = {scratch}};
    if (!all.twigs || !all.last_twig || !all.scores)
        return total;
    all.twigs[0] = (twig){0};
    for (size_t i = 0; i < count; i++)
        plant(&all, trees[i]);

    mb_heap best_first = {scratch}; /* scores only fall, so a stale entry is just put back */
    for (uint32_t node = 0; node < nodes; node++)
        if (all.scores[node] > 0)
            mb_heap_push(&best_first, ~all.scores[node], node);
    while (best_first.size > 0 && all.paths > (is_whole ? 0 : total / 2)) {
        const mb_heap_entry next = mb_heap_pop(&best_first);
        if (next.priority != ~all.scores[next.item]) {
            mb_heap_push(&best_first, ~all.scores[next.item], next.item);
            continue;
        }
        mb_push(chosen, next.item);
        for (uint32_t place = all.last_twig[next.item]; place; place = all.twigs[place].same_node)
            if (all.twigs[place].paths > 0)
                cover(&all, place);
    }
    return all.paths;
}
