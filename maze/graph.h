/* A state graph that has been listed, as a script's is. Its states are numbered in the order found,
 * so they need no dense table, and mb_rules_listed lets every general solver and the referee search
 * it. The graph hangs from the grid's weights, which here hold the tiles.
 *
 * A search has one start, which costs nothing, and at most MB_MAX_SUCCESSORS edges from a state.
 * Any others hang from links: states that are no part of the puzzle, and that it costs nothing to
 * enter.
 *
 * A large graph is listed only as far as its best paths need. The states at its rim are unlisted:
 * their moves are unknown, and every path to one costs more than a best path. */
#ifndef MB_GRAPH_H
#define MB_GRAPH_H

#include "maze/board.h"

/* State 0 is unused, as a margin is on a grid. */
enum { MB_FIRST_STATE = 1 };

typedef struct mb_node {
    mb_cell cell;
    uint32_t first_arc, estimate;
    uint8_t arc_count;
    bool is_goal, is_link, is_unlisted; /* a goal has no arcs */
} mb_node;

typedef struct mb_arc {
    uint32_t state : 24; /* at the other end */
    uint32_t move : 8;
    uint32_t cost;
} mb_arc;

enum { MB_STATE_MASK = (1 << 24) - 1, MB_COORDINATES = 2 };

typedef struct mb_graph {
    uint32_t node_count, arc_count, variable_count;
    mb_node *nodes;
    mb_arc *arcs;
    int32_t *values; /* of each node in turn: x, y and its variables */
    mb_point origin; /* the x and y of the grid's first tile: 0,0 but in an endless world */
    /* If the price of a move depends on the cost so far: that at which each node's were asked. */
    mb_cost *arrivals;
    /* No path that costs less leaves the listed states. MB_INFINITE if none does at all. */
    mb_cost horizon;

    /* Set by mb_adopt_graph(). */
    mb_state_range goals; /* holds them all */
    bool has_inward;      /* few searches go backward, so the rest are filled on first use */
    uint32_t most_inward, *first_inward;
    mb_arc *inward;
} mb_graph;

/* What all rule sets with a listed graph share. Each adds its names and alphabet to a copy. */
extern const mb_ruleset mb_rules_listed;

/* Finishes the graph, and makes it that of a grid with weights. False without memory. */
bool mb_adopt_graph(const mb_grid *grid, mb_graph *graph, mb_arena *arena);

/* A maze's tiles and graph as bytes, for another copy of this program. Returns their count, and
 * writes them unless `bytes` is NULL. */
size_t mb_pack_graph(const mb_maze *maze, char *bytes);

/* Gives them to a grid that has its shape. False without memory. */
bool mb_unpack_graph(mb_grid *grid, const char *bytes, mb_arena *arena);

/* NULL unless the maze's rules have a listed graph. */
static inline const mb_graph *mb_graph_of(const mb_maze *maze)
{
    return mb_ruleset_of(maze->rules)->alphabet ? mb_weights_of(&maze->grid)->graph : NULL;
}

const mb_graph *mb_with_inward_arcs(const mb_maze *maze);

static inline int32_t *mb_values_of(const mb_graph *graph, mb_state state)
{
    return graph->values + (size_t)state * (MB_COORDINATES + graph->variable_count);
}

static inline const int32_t *mb_variables_of(const mb_graph *graph, mb_state state)
{
    return mb_values_of(graph, state) + MB_COORDINATES;
}

static inline const mb_arc *mb_first_arc(const mb_graph *graph, mb_state state)
{
    return graph->arcs + graph->nodes[state].first_arc;
}

static inline const mb_arc *mb_end_of_arcs(const mb_graph *graph, mb_state state)
{
    return mb_first_arc(graph, state) + graph->nodes[state].arc_count;
}

/* The cheapest move from one state to the other; or MB_NO_MOVE. */
uint8_t mb_move_between(const mb_graph *graph, mb_state from, mb_state to);

#endif
