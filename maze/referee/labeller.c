/* The untrusted half of a proof: Dijkstra's search over the referee's moves. A bug here can make a
 * certificate that is rejected, but not a wrong verdict. */
#include <stdlib.h>

#include "maze/base/heap.h"
#include "maze/referee/certificate.h"

static bool start_over(mb_proof *proof)
{
    const mb_maze *maze = &proof->maze;
    const size_t tiles = (size_t)maze->grid.width * (size_t)maze->grid.height;
    const size_t poses =
        proof->rules->alphabet ? mb_state_count(maze) : tiles << maze->rules->heading_bits;
    if (!mb_charge(&proof->scratch, poses * sizeof *proof->places))
        return false;
    if (poses > proof->place_count) {
        uint32_t *larger = calloc(poses, sizeof *larger);
        if (!larger)
            return false;
        free(proof->places);
        proof->places = larger;
        proof->place_count = poses;
    }
    return mb_start_notes(proof);
}

/* The array outlives a proof, so each is charged only for the room that it asks for. */
static bool make_room(mb_proof *proof, size_t *room)
{
    if (proof->count + MB_MAX_SUCCESSORS <= *room)
        return true;
    const size_t more = *room / 2 + 1024;
    if (!mb_charge(&proof->scratch, more * sizeof *proof->entries))
        return false;
    *room += more;
    if (*room <= proof->capacity)
        return true;
    mb_entry *larger = realloc(proof->entries, *room * sizeof *larger);
    if (!larger)
        return false;
    proof->entries = larger;
    proof->capacity = *room;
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

bool mb_certificate_make(mb_proof *proof, mb_error *error)
{
    size_t room = 0;
    if (!start_over(proof) || !make_room(proof, &room))
        return mb_fail_memory(error);
    mb_heap frontier = {.arena = &proof->scratch};
    offer(proof, &frontier, mb_start_pose(&proof->maze), 0);
    /* Poses that tie with the first goal are expanded too, since their moves may cost 0. */
    for (size_t turn = 0; frontier.size > 0 && frontier.entries->priority <= proof->cost; turn++) {
        if (!mb_may_go_on(proof, turn, error))
            return false;
        const mb_heap_entry next = mb_heap_pop(&frontier);
        const mb_entry from = proof->entries[next.item];
        if (next.priority > from.label)
            continue;
        if (mb_is_goal_entry(proof, &from)) {
            proof->cost = from.label;
            continue;
        }
        if (!make_room(proof, &room))
            return mb_fail_memory(error);
        mb_outcome moves[MB_MAX_SUCCESSORS];
        const size_t count = mb_legal_moves(proof, from.pose, moves);
        for (size_t i = 0; i < count; i++)
            offer(proof, &frontier, moves[i].pose, from.label + moves[i].cost);
    }
    return !proof->scratch.exhausted || mb_fail_memory(error);
}
