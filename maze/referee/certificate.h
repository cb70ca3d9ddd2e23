/* The inside of a proof: a list of poses with labels, which an untrusted search makes and a small
 * checker accepts or rejects. */
#ifndef MB_CERTIFICATE_H
#define MB_CERTIFICATE_H

#include "maze/referee/referee.h"

typedef struct mb_entry {
    mb_cost label; /* the claimed least cost from the start */
    mb_pose pose;
    uint32_t tight; /* the checker's list of tight edges into this entry; 0 ends it */
} mb_entry;

typedef struct mb_tight_edge {
    uint32_t from, next;
} mb_tight_edge;

struct mb_proof {
    mb_maze maze;
    mb_cost cost; /* claimed */
    mb_entry *entries;
    size_t count, capacity;

    /* Each pose's place in `entries`. A place counts only if the entry there has that pose, so the
     * table is never cleared and need not be trusted. */
    uint32_t *places;
    size_t place_count;

    mb_arena scratch;
    bool *is_best; /* for each entry, once accepted: it lies on a best path */
};

static inline uint32_t *mb_place_of(const mb_proof *proof, mb_pose pose)
{
    const size_t tile = (size_t)pose.at.y * (size_t)proof->maze.grid.width + (size_t)pose.at.x;
    return &proof->places[(tile << proof->maze.rules->heading_bits) + pose.heading];
}

/* The entry for a pose on the grid, or NULL. */
static inline mb_entry *mb_entry_for(const mb_proof *proof, mb_pose pose)
{
    const uint32_t place = *mb_place_of(proof, pose);
    if (place >= proof->count)
        return NULL;
    mb_entry *entry = &proof->entries[place];
    const bool matches =
        mb_same_point(entry->pose.at, pose.at) & (entry->pose.heading == pose.heading);
    return matches ? entry : NULL;
}

/* Fills the entries and the claimed cost. False without memory. */
bool mb_certificate_make(mb_proof *proof, const mb_maze *maze);

/* Accepts the certificate and gives the answer that it proves, or says which claim is false. */
bool mb_certificate_check(mb_proof *proof, mb_answer *truth, mb_error *error);

#endif
