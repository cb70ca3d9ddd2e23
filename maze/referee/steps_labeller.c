/* The untrusted half of a proof on a map: A* that goes on until every tile that ties with the goal
 * is expanded. A bug here can make a certificate that is rejected, but not a wrong verdict.
 *
 * A tile's rank is its label plus its open distance to the goal. A step raises that by at most
 * twice its cost, so the waiting tiles fit a small ring of buckets, each for a narrow range of
 * ranks. A bucket is not sorted: in the rare case that a tile leaves it too early, a better label
 * brings the tile back. */
#include "maze/referee/steps.h"

enum { BUCKETS = 64 };

typedef struct offered {
    mb_cost label;
    mb_point at;
} offered;

typedef struct bucket {
    offered *items;
    size_t count, capacity;
} bucket;

typedef struct frontier {
    mb_step_prices prices;
    uint32_t shift;    /* from a rank to the number of its bucket */
    uint64_t occupied; /* a bit for each place in the ring */
    bucket ring[BUCKETS];
} frontier;

/* Without memory the tile is dropped and the arena is left exhausted. */
static inline void offer(mb_proof *proof, frontier *waiting, mb_point at, mb_cost label,
                         bool is_new)
{
    uint32_t *place = &proof->places[mb_tile_number(proof, at)];
    if (is_new)
        *place = (uint32_t)proof->count++;
    proof->entries[*place] = (mb_entry){label, {at}};

    const mb_cost rank = label + mb_open_distance(waiting->prices, at, proof->goal);
    const size_t index = (rank >> waiting->shift) % BUCKETS;
    bucket *into = &waiting->ring[index];
    if (into->count == into->capacity) {
        offered *larger = mb_grow(&proof->scratch, into->items, &into->capacity, sizeof *larger);
        if (!larger)
            return;
        into->items = larger;
    }
    into->items[into->count++] = (offered){label, at};
    waiting->occupied |= UINT64_C(1) << index;
}

static void expand(mb_proof *proof, frontier *waiting, offered from)
{
#pragma GCC unroll 8
    for (uint32_t move = 0; move < MB_MAX_SUCCESSORS; move++) {
        const mb_point to = mb_step(from.at, move);
        const mb_cost total = from.label + mb_price_of_step(waiting->prices, move);
        const mb_cost label = mb_label_at(proof, to);
        if (move < proof->rules->core.directions && total < label &&
            proof->rules->plain->move(&proof->maze, &(mb_pose){from.at}, move) != MB_INFINITE)
            offer(proof, waiting, to, total, label == MB_INFINITE);
    }
}

/* The number of the first bucket from this one on that is occupied. There must be one. */
static uint64_t next_occupied(const frontier *waiting, uint64_t number)
{
    const uint64_t bits = waiting->occupied, index = number % BUCKETS;
    return number + mb_lowest_bit(bits >> index | bits << (BUCKETS - index) % BUCKETS);
}

bool mb_steps_make(mb_proof *proof, mb_error *error)
{
    if (!mb_begin_entries(proof))
        return mb_fail_memory(error);
    frontier waiting = {proof->rules->plain->step_prices(&proof->maze)};
    while (2 * waiting.prices.diagonal >> waiting.shift >= BUCKETS - 1)
        waiting.shift++;
    const mb_point start = mb_start_pose(&proof->maze).at;
    offer(proof, &waiting, start, 0, true);

    uint64_t number = mb_open_distance(waiting.prices, start, proof->goal) >> waiting.shift;
    for (size_t turn = 0; waiting.occupied;) {
        number = next_occupied(&waiting, number);
        if (number > proof->cost >> waiting.shift)
            break;
        for (bucket *least = &waiting.ring[number % BUCKETS]; least->count > 0; turn++) {
            if (!mb_may_go_on(proof, turn, error))
                return false;
            if (!mb_make_room(proof))
                return mb_fail_memory(error);
            const offered next = least->items[--least->count];
            if (next.label == mb_label_at(proof, next.at))
                expand(proof, &waiting, next);
        }
        waiting.occupied &= ~(UINT64_C(1) << number % BUCKETS);
        proof->cost = mb_label_at(proof, proof->goal);
    }
    return !proof->scratch.exhausted || mb_fail_memory(error);
}
