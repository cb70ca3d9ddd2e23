/* The inside of a proof: a list of poses with labels, which an untrusted search makes and a small
 * checker accepts or rejects. */
#ifndef MB_CERTIFICATE_H
#define MB_CERTIFICATE_H

#include "maze/base/bits.h"
#include "maze/ruleset.h"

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
    const mb_ruleset *rules;
    mb_point goal; /* the maze's goal tile */
    mb_cost cost;  /* claimed */
    mb_entry *entries;
    size_t count, room, capacity; /* this proof has been charged for `room` */

    /* Each pose's place in `entries`. A place counts only if the entry there has that pose, so the
     * table is never cleared and need not be trusted. */
    uint32_t *places;
    size_t place_count;

    mb_arena scratch; /* its limit covers the entries and the places too */
    /* For each entry, once accepted: the fewest poses on a best path from it to a goal, both
     * counted. 0 if it is on no best path. */
    uint32_t *poses_left;
    void *notes; /* of the plain rules */

    bool (*should_stop)(void *context); /* or NULL */
    void *context;
};

/* For each long loop, with the number of its turn. False, with an error, if the caller wants to
 * stop. */
static inline bool mb_may_go_on(const mb_proof *proof, size_t turn, mb_error *error)
{
    enum { TURNS_BETWEEN_ASKING = 256 };
    return turn % TURNS_BETWEEN_ASKING != 0 || !proof->should_stop ||
           !proof->should_stop(proof->context) || mb_fail(error, MB_CANNOT_FINISH, "interrupted");
}

static inline bool mb_reject(mb_error *error, const char *reason)
{
    return mb_fail(error, MB_CANNOT_FINISH, "the referee rejected its certificate: %s", reason);
}

/* For the labellers; each is false without memory. They leave room for the entries that one pose
 * can lead to. */
bool mb_begin_entries(mb_proof *proof);
bool mb_add_room(mb_proof *proof);

static inline bool mb_make_room(mb_proof *proof)
{
    return proof->count + MB_MAX_SUCCESSORS <= proof->room || mb_add_room(proof);
}

static inline size_t mb_tile_number(const mb_proof *proof, mb_point at)
{
    return (size_t)at.y * (size_t)proof->maze.grid.width + (size_t)at.x;
}

static inline uint32_t *mb_place_of(const mb_proof *proof, mb_pose pose)
{
    if (proof->rules->alphabet) /* a listed state is its own number */
        return &proof->places[pose.heading];
    const size_t tile = mb_tile_number(proof, pose.at);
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

static inline bool mb_is_goal_entry(const mb_proof *proof, const mb_entry *entry)
{
    const mb_plain_rules *plain = proof->rules->plain;
    return plain->is_goal ? plain->is_goal(&proof->maze, entry->pose)
                          : mb_same_point(entry->pose.at, proof->goal);
}

/* The entry for a pose on the grid, if it is known to be on a best path; else NULL. */
static inline const mb_entry *mb_best_entry(const mb_proof *proof, mb_pose pose)
{
    const mb_entry *entry = proof->count > 0 ? mb_entry_for(proof, pose) : NULL;
    return entry && proof->poses_left[entry - proof->entries] > 0 ? entry : NULL;
}

static inline bool mb_is_best_tile(const mb_proof *proof, mb_point tile)
{
    for (uint32_t heading = 0; heading < 1U << proof->maze.rules->heading_bits; heading++)
        if (mb_best_entry(proof, (mb_pose){tile, heading}))
            return true;
    return false;
}

typedef mb_cost mb_mover(const mb_maze *maze, mb_pose *pose, uint32_t move);

MB_ALWAYS_INLINE size_t mb_try_each(const mb_maze *maze, mb_pose from, mb_move_result *results,
                                    mb_mover *make_move, uint32_t moves)
{
    size_t count = 0;
#pragma GCC unroll 8
    for (uint32_t move = 0; move < moves; move++) {
        mb_pose pose = from;
        const mb_cost cost = make_move(maze, &pose, move);
        results[count] = (mb_move_result){pose, cost};
        count += cost != MB_INFINITE;
    }
    return count;
}

/* Each half of a proof starts with this, so that the checker relies on nothing that the search has
 * left. False without memory. */
static inline bool mb_start_notes(mb_proof *proof)
{
    const mb_plain_rules *plain = proof->rules->plain;
    if (!plain->note_bytes)
        return true;
    proof->notes = mb_allocate_zeroed(&proof->scratch, plain->note_bytes(&proof->maze), 1);
    return proof->notes != NULL;
}

/* Fills at most MB_MAX_SUCCESSORS results, of the legal moves from a pose, and counts them. */
static inline size_t mb_legal_moves(const mb_proof *proof, mb_pose from, mb_move_result *results)
{
    const mb_plain_rules *plain = proof->rules->plain;
    return plain->all_moves ? plain->all_moves(&proof->maze, proof->notes, from, results)
                            : mb_try_each(&proof->maze, from, results, plain->move,
                                          proof->rules->core.directions);
}

/* Fills the entries and the claimed cost, for the proof's maze. */
bool mb_certificate_make(mb_proof *proof, mb_error *error);

/* Accepts the certificate and gives the answer that it proves, or says which claim is false. */
bool mb_certificate_check(mb_proof *proof, mb_answer *truth, mb_error *error);

#endif
