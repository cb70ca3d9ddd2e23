/* The trusted half of a proof. With C the claimed cost, it accepts the labels when:
 *
 *   1. The start has label 0.
 *   2. No move improves a label: if a move from an entry reaches a pose at a total of C or less,
 *      that pose has an entry with a label no higher.
 *   3. Every other entry with a label of C or less has a tight move into it, one that gives exactly
 *      its label.
 *   4. The least label on the goal tile is C.
 *
 * By 1 and 2, along any path of cost up to C, no label exceeds the cost so far; so by 4 no path is
 * cheaper than C. Moves cost more than 0, so by 3 tight moves lead back from any such entry to the
 * start; so a path of cost C exists. When C is infinite, 2 says that the entries are a closed set
 * and 4 that it holds no goal. The best paths are then the chains of tight moves that end on the
 * goal with label C, and their tiles can be counted. */
#include "maze/referee/certificate.h"

#include "maze/referee/moves.h"

typedef struct tight_edges {
    mb_tight_edge *edges; /* edge 0 is unused */
    size_t count, capacity;
} tight_edges;

static bool reject(mb_error *error, const char *reason)
{
    return mb_fail(error, MB_CANNOT_FINISH, "the referee rejected its certificate: %s", reason);
}

static bool check_moves(mb_proof *proof, tight_edges *tight, mb_error *error)
{
    for (size_t from = 0; from < proof->count; from++) {
        const mb_entry entry = proof->entries[from];
        if (entry.label >= proof->cost)
            continue;
        if (tight->count + MB_MAX_SUCCESSORS > tight->capacity)
            tight->edges =
                mb_grow(&proof->scratch, tight->edges, &tight->capacity, sizeof *tight->edges);
        if (!tight->edges)
            return mb_fail_memory(error);

        mb_outcome moves[MB_MAX_SUCCESSORS];
        const size_t count = mb_legal_moves(&proof->maze, entry.pose, moves);
        for (size_t i = 0; i < count; i++) {
            const mb_cost total = entry.label + moves[i].cost;
            if (total > proof->cost)
                continue;
            mb_entry *to = mb_entry_for(proof, moves[i].pose);
            if (!to || to->label > total)
                return reject(error, "a move improves a label");
            const bool is_tight = to->label == total;
            tight->edges[tight->count] = (mb_tight_edge){(uint32_t)from, to->tight};
            to->tight = is_tight ? (uint32_t)tight->count : to->tight;
            tight->count += is_tight;
        }
    }
    return true;
}

static bool check_labels(const mb_proof *proof, mb_error *error)
{
    const mb_entry *start = mb_entry_for(proof, mb_start_pose(&proof->maze));
    if (!start || start->label != 0)
        return reject(error, "the start does not have label 0");
    const mb_point goal = mb_point_of(&proof->maze.grid, proof->maze.goal);
    mb_cost least = MB_INFINITE;
    for (const mb_entry *entry = proof->entries; entry < proof->entries + proof->count; entry++) {
        if (entry != start && entry->label <= proof->cost && !entry->tight)
            return reject(error, "no move gives a label");
        if (mb_same_point(entry->pose.at, goal) && entry->label < least)
            least = entry->label;
    }
    return least == proof->cost || reject(error, "the goal's least label is not the cost");
}

/* Whether another pose on the same tile is known to be on a best path. */
static bool is_counted(const mb_proof *proof, const mb_entry *entry)
{
    for (uint32_t heading = 0; heading < 1U << proof->maze.rules->heading_bits; heading++) {
        const mb_entry *other = mb_entry_for(proof, (mb_pose){entry->pose.at, heading});
        if (other && proof->is_best[other - proof->entries])
            return true;
    }
    return false;
}

static bool mark_best_paths(mb_proof *proof, const tight_edges *tight, uint64_t *tiles)
{
    uint32_t *stack = mb_allocate(&proof->scratch, proof->count, sizeof *stack);
    proof->is_best = mb_allocate_zeroed(&proof->scratch, proof->count, sizeof *proof->is_best);
    if (!stack || !proof->is_best)
        return false;
    const mb_point goal = mb_point_of(&proof->maze.grid, proof->maze.goal);
    size_t size = 0;
    for (uint32_t heading = 0; heading < 1U << proof->maze.rules->heading_bits; heading++) {
        const mb_entry *entry = mb_entry_for(proof, (mb_pose){goal, heading});
        if (entry && entry->label == proof->cost) {
            stack[size++] = (uint32_t)(entry - proof->entries);
            proof->is_best[entry - proof->entries] = true;
        }
    }
    *tiles = size > 0;
    while (size > 0)
        for (uint32_t e = proof->entries[stack[--size]].tight; e; e = tight->edges[e].next) {
            const uint32_t from = tight->edges[e].from;
            if (proof->is_best[from])
                continue;
            *tiles += !is_counted(proof, &proof->entries[from]);
            proof->is_best[from] = true;
            stack[size++] = from;
        }
    return true;
}

bool mb_certificate_check(mb_proof *proof, mb_answer *truth, mb_error *error)
{
    for (size_t i = 0; i < proof->count; i++)
        proof->entries[i].tight = 0;
    tight_edges tight = {.count = 1};
    uint64_t tiles = 0;
    if (!check_moves(proof, &tight, error) || !check_labels(proof, error))
        return false;
    if (!mark_best_paths(proof, &tight, &tiles))
        return mb_fail_memory(error);
    *truth = (mb_answer){proof->cost, proof->maze.rules->has_tiles ? tiles : 0};
    return true;
}
