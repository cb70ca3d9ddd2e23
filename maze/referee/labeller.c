/* The untrusted half of a proof: Dijkstra's search over the referee's moves. A bug here can make a
 * certificate that is rejected, but not a wrong verdict. */
#include <stdlib.h>

#include "maze/base/heap.h"
#include "maze/referee/certificate.h"
#include "maze/referee/moves.h"

static bool start_over(mb_proof *proof, const mb_maze *maze)
{
    mb_arena_reset(&proof->scratch);
    proof->maze = *maze;
    proof->cost = MB_INFINITE;
    proof->count = 0;
    const size_t poses = (size_t)maze->grid.width * (size_t)maze->grid.height
                         << maze->rules->heading_bits;
    if (poses > proof->place_count) {
        uint32_t *larger = calloc(poses, sizeof *larger);
        if (!larger)
            return false;
        free(proof->places);
        proof->places = larger;
        proof->place_count = poses;
    }
    return true;
}

static bool make_room(mb_proof *proof)
{
    if (proof->count + MB_MAX_SUCCESSORS <= proof->capacity)
        return true;
    const size_t capacity = proof->capacity + proof->capacity / 2 + 1024;
    mb_entry *larger = realloc(proof->entries, capacity * sizeof *larger);
    if (!larger)
        return false;
    proof->entries = larger;
    proof->capacity = capacity;
    return true;
}

static inline void offer(mb_proof *proof, mb_heap *frontier, mb_pose pose, mb_cost label)
{
    mb_entry *entry = mb_entry_for(proof, pose);
    if (!entry) {
        *mb_place_of(proof, pose) = (uint32_t)proof->count;
        entry = &proof->entries[proof->count++];
    } else if (entry->label <= label) {
        return;
    }
    *entry = (mb_entry){.label = label, .pose = pose};
    mb_heap_push(frontier, label, (uint32_t)(entry - proof->entries));
}

bool mb_certificate_make(mb_proof *proof, const mb_maze *maze)
{
    if (!start_over(proof, maze) || !make_room(proof))
        return false;
    const mb_point goal = mb_point_of(&maze->grid, maze->goal);
    mb_heap frontier = {.arena = &proof->scratch};
    offer(proof, &frontier, mb_start_pose(maze), 0);
    while (frontier.size > 0) {
        const mb_heap_entry next = mb_heap_pop(&frontier);
        const mb_entry from = proof->entries[next.item];
        if (next.priority > from.label)
            continue;
        if (mb_same_point(from.pose.at, goal)) {
            proof->cost = from.label;
            break;
        }
        if (!make_room(proof))
            return false;
        mb_outcome moves[MB_MAX_SUCCESSORS];
        const size_t count = mb_legal_moves(maze, from.pose, moves);
        for (size_t i = 0; i < count; i++)
            offer(proof, &frontier, moves[i].pose, from.label + moves[i].cost);
    }
    return !proof->scratch.exhausted;
}
