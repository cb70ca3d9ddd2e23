/* The stages of the tuned reindeer solver, and the network that they share. reindeer.c tells the
 * story.
 *
 * A state here is a node and an axis, without a direction. That is enough: a best path never
 * reverses after its first step, and the stages price that step apart. */
#ifndef MB_FAST_REINDEER_H
#define MB_FAST_REINDEER_H

#include "solvers/fast/blocks.h"
#include "solvers/fast/scout.h"
#include "solvers/fast/two_queues.h"
#include "solvers/search.h"

enum { MB_ACROSS, MB_DOWN }; /* the axes; a direction lies on axis `direction % 2` */

/* It points into itself, and must not be copied. */
typedef struct mb_reindeer_scout {
    mb_search *search;
    uint64_t *settled; /* a bit for each state */
    /* Until there is a use for a table of labels, each settled state is logged below its cost. */
    uint32_t *labels;
    mb_queue log;
    bool is_log_whole, has_paused;
    mb_two_queues offers;
    uint64_t first_entries[MB_FIRST_OFFERS]; /* of the log */
} mb_reindeer_scout;

/* False without memory. Otherwise it must be closed. */
bool mb_open_reindeer_scout(mb_reindeer_scout *scout, mb_search *search);
void mb_close_reindeer_scout(const mb_reindeer_scout *scout);

/* Goes on, and fills in the result. False if it pays off the debt first. */
bool mb_scout_reindeer(mb_reindeer_scout *scout, mb_debt debt);

/* Each word is indexed by axis. */
typedef struct mb_reindeer_block {
    uint64_t links[2];   /* the node is joined to the next one east, or south */
    uint64_t flooded[2]; /* the flood has reached the state */
    uint64_t phase[2];   /* bit 1 of the round in which it did */
    uint64_t marks[2];   /* in the flood, the state is waiting; after it, the state has a label */
} mb_reindeer_block;

/* Nothing in a blank block is set. */
typedef enum mb_block_stage { MB_BLANK, MB_PACKED, MB_NEIGHBOURS_TOO } mb_block_stage;

/* The grid as nodes and the links between them. reindeer_network.c says which tiles are nodes. */
typedef struct mb_network {
    mb_search *search;
    mb_reindeer_scout *scout;
    mb_reindeer_block *blocks;
    mb_block_layout layout;
    mb_point start, goal; /* as nodes */
    uint32_t step_cost;   /* from node to node: 2 on the lattice, else 1 */
    uint32_t turn_cost;
    /* The cost from a state to the goal, modulo 2^32, at 2 * place + axis. Only marked states have
     * one. Neighbours differ by less than 2^32, so a tight edge is still recognised exactly. */
    uint32_t *labels;
    /* Blocks are packed a strip of 8 at a time, when a search comes near. */
    uint8_t *stages; /* of each block */
    mb_point origin; /* the tile of node (0, 0) */
} mb_network;

/* False without memory. */
bool mb_open_network(mb_network *net, mb_reindeer_scout *scout);
void mb_pack_around(const mb_network *net, uint32_t block);
void mb_clear_marks(const mb_network *net);

typedef struct mb_flood {
    bool has_goal; /* false if there is no path, a budget is spent, or the scout has ended first */
    uint32_t goal_round;
    uint64_t tiles; /* that it reached before that round, once for each axis */
} mb_flood;

/* Floods outwards from the start, one turn a round, and stops at the goal. */
mb_flood mb_flood_turns(const mb_network *net);

/* Labels states backwards from the goal, and gives the best cost. Afterwards every state on a best
 * path has its exact label. Gives MB_INFINITE if the scout has ended instead, or without memory. */
mb_cost mb_descend(const mb_network *net, mb_flood flood);

/* These follow the labels from the start, and fill in the result. */
void mb_trace_path(const mb_network *net, mb_cost cost);
void mb_trace_tiles(const mb_network *net, mb_cost cost);

/* To be called before a block or its four neighbours are looked at. */
static inline void mb_approach(const mb_network *net, uint32_t block)
{
    if (__builtin_expect(net->stages[block] != MB_NEIGHBOURS_TOO, 0))
        mb_pack_around(net, block);
}

static inline uint32_t mb_node_place(const mb_network *net, mb_point node)
{
    return mb_block_place(net->layout, node);
}

/* The place one step on, and whether a link leads there. */
static inline bool mb_follow_link(const mb_network *net, uint32_t *place, uint32_t direction)
{
    const uint32_t from = *place, axis = direction % 2;
    *place = mb_next_place(net->layout, from, direction);
    const uint32_t owner = direction < 2 ? from : *place;
    return net->blocks[owner / 64].links[axis] >> (owner % 64) & 1;
}

static inline bool mb_has_label(const mb_network *net, uint32_t place, uint32_t axis)
{
    return net->blocks[place / 64].marks[axis] >> (place % 64) & 1;
}

static inline void mb_set_label(const mb_network *net, uint32_t place, uint32_t axis, uint32_t cost)
{
    net->blocks[place / 64].marks[axis] |= mb_place_bit(place);
    net->labels[2 * (size_t)place + axis] = cost;
}

/* The cost of turning at the start to set off in this direction. */
static inline mb_cost mb_first_turn_cost(const mb_network *net, uint32_t direction)
{
    const uint32_t quarters = (direction - net->search->maze->facing) % 4;
    return (mb_cost)(quarters == 3 ? 1 : quarters) * net->turn_cost;
}

#endif
