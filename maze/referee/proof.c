/* Making a proof, and reading best paths out of one. */
#include <stdlib.h>

#include "maze/referee/certificate.h"

mb_proof *mb_proof_create(void)
{
    return calloc(1, sizeof(mb_proof));
}

void mb_proof_free(mb_proof *proof)
{
    if (!proof)
        return;
    mb_arena_free(&proof->scratch);
    free(proof->entries);
    free(proof->places);
    free(proof);
}

bool mb_prove(mb_proof *proof, const mb_maze *maze, mb_answer *truth, mb_error *error)
{
    if (mb_has_end_in_wall(maze)) {
        proof->maze = *maze;
        proof->count = 0;
        *truth = (mb_answer){MB_INFINITE};
        return true;
    }
    if (!mb_certificate_make(proof, maze))
        return mb_fail_memory(error);
    return mb_certificate_check(proof, truth, error);
}

static const mb_entry *best_entry(const mb_proof *proof, mb_pose pose)
{
    const mb_entry *entry = proof->count > 0 ? mb_entry_for(proof, pose) : NULL;
    return entry && proof->is_best[entry - proof->entries] ? entry : NULL;
}

/* Where the move leads, if it continues a best path; else NULL. */
static const mb_entry *best_move(const mb_proof *proof, const mb_entry *from, uint32_t move)
{
    mb_pose pose = from->pose;
    const mb_cost cost = mb_make_move(&proof->maze, &pose, move);
    const mb_entry *to = cost > 0 ? best_entry(proof, pose) : NULL;
    return to && to->label == from->label + cost ? to : NULL;
}

bool mb_proof_has_tile(const mb_proof *proof, mb_point tile)
{
    if (!mb_inside(&proof->maze.grid, tile))
        return false;
    for (uint32_t heading = 0; heading < 1U << proof->maze.rules->heading_bits; heading++)
        if (best_entry(proof, (mb_pose){tile, heading}))
            return true;
    return false;
}

size_t mb_proof_follow(const mb_proof *proof, mb_path path)
{
    const mb_entry *at = best_entry(proof, mb_start_pose(&proof->maze));
    size_t count = 0;
    while (at && count < path.length) {
        at = best_move(proof, at, path.moves[count]);
        count += at != NULL;
    }
    return count;
}

bool mb_proof_path(const mb_proof *proof, mb_path like, mb_arena *arena, mb_path *best)
{
    const size_t shared = mb_proof_follow(proof, like);
    const mb_entry *at = best_entry(proof, mb_start_pose(&proof->maze));
    uint8_t *moves = NULL;
    size_t length = 0, capacity = 0;
    while (at && at->label < proof->cost) {
        if (length == capacity)
            moves = mb_grow(arena, moves, &capacity, 1);
        if (!moves)
            return false;
        uint8_t move = length < shared ? like.moves[length] : 0;
        while (!best_move(proof, at, move))
            move++;
        at = best_move(proof, at, move);
        moves[length++] = move;
    }
    *best = (mb_path){moves, length};
    return at != NULL;
}
