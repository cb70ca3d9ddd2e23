/* The memory of a certificate. It outlives a proof, so each is charged only for what it needs. */
#include <stdlib.h>

#include "maze/referee/certificate.h"

bool mb_begin_entries(mb_proof *proof)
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
    proof->room = 0;
    return mb_add_room(proof);
}

bool mb_add_room(mb_proof *proof)
{
    const size_t more = proof->room / 2 + 1024;
    if (!mb_charge(&proof->scratch, more * sizeof *proof->entries))
        return false;
    proof->room += more;
    if (proof->room <= proof->capacity)
        return true;
    mb_entry *larger = realloc(proof->entries, proof->room * sizeof *larger);
    if (!larger)
        return false;
    proof->entries = larger;
    proof->capacity = proof->room;
    return true;
}
