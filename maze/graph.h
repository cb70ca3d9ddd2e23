/* A state graph that has been listed in full, as a script's is. Its states are numbered in the
 * order found, so they need no dense table, and mb_rules_listed lets every general solver and the
 * referee search it. The graph hangs from the grid's weights, which here hold the tiles. */
#ifndef MB_GRAPH_H
#define MB_GRAPH_H

#include "maze/board.h"

/* State 0 is unused, as a margin is on a grid. */
enum { MB_FIRST_STATE = 1 };

typedef struct mb_node {
    mb_cell cell;
    uint32_t first_arc; /* its arcs end where those of the next node begin */
    uint32_t estimate;
    bool is_goal; /* then it has no arcs */
} mb_node;

typedef struct mb_arc {
    uint32_t state : 29; /* at the other end */
    uint32_t move : 3;
    uint32_t cost;
} mb_arc;

typedef struct mb_graph {
    uint32_t node_count, arc_count;
    /* A search has one start, which costs nothing. For any others, the states below this one form a
     * tree that leads to them. Those states and their arcs are no part of the puzzle. */
    mb_state first_real;
    uint32_t variable_count;
    mb_node *nodes; /* and one more, for the end of the arcs */
    mb_arc *arcs;
    int32_t *variables; /* of each node in turn */

    /* Set by mb_adopt_graph(). */
    mb_state_range goals; /* holds them all */
    uint32_t most_inward, *first_inward;
    mb_arc *inward;
} mb_graph;

/* What all rule sets with a listed graph share. Each copies it, and adds its names and its
 * alphabet.
 */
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

static inline const int32_t *mb_variables_of(const mb_graph *graph, mb_state state)
{
    return graph->variables + (size_t)state * graph->variable_count;
}

/* The cheapest move from one state to the other; or MB_NO_MOVE. */
uint8_t mb_move_between(const mb_graph *graph, mb_state from, mb_state to);

#endif
