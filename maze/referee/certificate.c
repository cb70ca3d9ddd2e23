/* The trusted half of a proof. A move is tight if it gives the pose that it reaches exactly its
 * label. With C the claimed cost, the labels are accepted when:
 *
 *   1. The start has label 0.
 *   2. No move improves a label: if a move from an entry that is no goal reaches a pose at a total
 *      of C or less, that pose has an entry with a label no higher.
 *   3. Tight moves lead from the start to every entry with a label of C or less.
 *   4. The least label of a goal is C.
 *
 * By 1 and 2, along any path of cost up to C, no label exceeds the cost so far; so by 4 no path is
 * cheaper than C. By 3 and 4 a path of cost C exists, even where moves that cost 0 form cycles.
 * When C is infinite, 2 says that the entries are a closed set and 4 that it holds no goal. The
 * best paths are then the chains of tight moves that end on a goal with label C, and their tiles
 * can be counted.
 *
 * Where a path costs its dearest move, a total is the larger of the label and the move's cost. The
 * argument needs only that a total never falls along a path, and that a lower label never gives a
 * higher total. So 2 then says that no move cheaper than C leaves the entries with labels below C,
 * and 4 that they hold no goal: a cut. With the path of 3, that is the certificate. It holds too
 * for moves whose price depends on the cost so far, if they were priced at these labels and to
 * arrive later never helps. */
#include "maze/referee/certificate.h"

typedef struct tight_edges {
    mb_tight_edge *edges; /* edge 0 is unused */
    size_t count, capacity;
} tight_edges;

static uint32_t index_of(const mb_proof *proof, const mb_entry *entry)
{
    return (uint32_t)(entry - proof->entries);
}

/* Checks 2 for the entries that tight moves lead to from the start, and lists those moves. */
static bool check_moves(mb_proof *proof, const mb_entry *start, uint32_t *queue, tight_edges *tight,
                        mb_error *error)
{
    queue[0] = index_of(proof, start);
    for (size_t head = 0, tail = 1; head < tail; head++) {
        if (!mb_may_go_on(proof, head, error))
            return false;
        const mb_entry from = proof->entries[queue[head]];
        if (from.label == proof->cost && mb_is_goal_entry(proof, &from))
            continue;
        const mb_plain_rules *plain = proof->rules->plain;
        if (plain->knows_moves && !plain->knows_moves(&proof->maze, from.pose, from.label))
            return mb_reject(error, "the moves from a state are not known");
        if (tight->count + MB_MAX_SUCCESSORS > tight->capacity)
            tight->edges =
                mb_grow(&proof->scratch, tight->edges, &tight->capacity, sizeof *tight->edges);
        if (!tight->edges)
            return mb_fail_memory(error);

        mb_move_result moves[MB_MAX_SUCCESSORS];
        const size_t count = mb_legal_moves(proof, from.pose, moves);
        for (size_t i = 0; i < count; i++) {
            const mb_cost total = mb_after_move(proof->rules->objective, from.label, moves[i].cost);
            if (total > proof->cost)
                continue;
            mb_entry *to = mb_entry_for(proof, moves[i].pose);
            if (!to || to->label > total)
                return mb_reject(error, "a move improves a label");
            if (to->label < total)
                continue;
            if (!to->tight && to != start)
                queue[tail++] = index_of(proof, to);
            tight->edges[tight->count] = (mb_tight_edge){queue[head], to->tight};
            to->tight = (uint32_t)tight->count++;
        }
    }
    return true;
}

/* Checks 3 and 4, and lists the goals with label C. */
static bool check_labels(const mb_proof *proof, const mb_entry *start, uint32_t *goals,
                         size_t *goal_count, mb_error *error)
{
    mb_cost least = MB_INFINITE;
    for (const mb_entry *entry = proof->entries; entry < proof->entries + proof->count; entry++) {
        if (entry->label > proof->cost)
            continue;
        if (entry != start && !entry->tight)
            return mb_reject(error, "no move gives a label");
        if (mb_is_goal_entry(proof, entry)) {
            least = MB_MIN(least, entry->label);
            goals[(*goal_count)++] = index_of(proof, entry);
        }
    }
    return least == proof->cost || mb_reject(error, "the goal's least label is not the cost");
}

/* Notes that an entry is on a best path, and tells whether that adds a tile to the count. */
static bool mark_best(mb_proof *proof, uint32_t index, uint32_t poses_left)
{
    const bool is_first =
        proof->rules->core.has_tiles && !mb_is_best_tile(proof, proof->entries[index].pose.at);
    proof->poses_left[index] = poses_left;
    return is_first;
}

/* Walks back along the tight moves from the goals in the queue, and counts the tiles passed. */
static bool mark_best_paths(mb_proof *proof, const tight_edges *tight, uint32_t *queue, size_t tail,
                            mb_answer *truth, mb_error *error)
{
    uint64_t tiles = 0;
    for (size_t i = 0; i < tail; i++)
        tiles += mark_best(proof, queue[i], 1);
    for (size_t head = 0; head < tail; head++) {
        if (!mb_may_go_on(proof, head, error))
            return false;
        for (uint32_t e = proof->entries[queue[head]].tight; e; e = tight->edges[e].next) {
            const uint32_t from = tight->edges[e].from;
            if (proof->poses_left[from] > 0)
                continue;
            tiles += mark_best(proof, from, proof->poses_left[queue[head]] + 1);
            queue[tail++] = from;
        }
    }
    *truth = (mb_answer){proof->cost, tiles};
    return true;
}

bool mb_certificate_check(mb_proof *proof, mb_answer *truth, mb_error *error)
{
    const mb_entry *start = mb_entry_for(proof, mb_start_pose(&proof->maze));
    if (!start || start->label != 0)
        return mb_reject(error, "the start does not have label 0");
    for (size_t i = 0; i < proof->count; i++)
        proof->entries[i].tight = 0;
    uint32_t *queue = mb_allocate(&proof->scratch, proof->count, sizeof *queue);
    proof->poses_left = mb_allocate_zeroed(&proof->scratch, proof->count, sizeof(uint32_t));
    if (!queue || !proof->poses_left || !mb_start_notes(proof))
        return mb_fail_memory(error);

    tight_edges tight = {.count = 1};
    size_t goal_count = 0;
    return check_moves(proof, start, queue, &tight, error) &&
           check_labels(proof, start, queue, &goal_count, error) &&
           mark_best_paths(proof, &tight, queue, goal_count, truth, error);
}
