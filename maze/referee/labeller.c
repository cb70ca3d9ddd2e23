/* The untrusted half of a proof: Dijkstra's search over the referee's moves. A bug here can make a
 * certificate that is rejected, but not a wrong verdict. */
#include "maze/base/heap.h"
#include "maze/referee/certificate.h"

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
    if (!mb_begin_entries(proof) || !mb_start_notes(proof))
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
        if (!mb_make_room(proof))
            return mb_fail_memory(error);
        mb_move_result moves[MB_MAX_SUCCESSORS];
        const size_t count = mb_legal_moves(proof, from.pose, moves);
        for (size_t i = 0; i < count; i++)
            offer(proof, &frontier, moves[i].pose,
                  mb_after_move(proof->rules->objective, from.label, moves[i].cost));
    }
    return !proof->scratch.exhausted || mb_fail_memory(error);
}
