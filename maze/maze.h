/* A maze is one question: a grid, a rule set, a start and a goal. The rule set turns it into a
 * directed graph of states, which is all that a general solver knows. One edge is one move.
 *
 * The structs here are compiled into other people's programs, so they never change. */
#ifndef MB_MAZE_H
#define MB_MAZE_H

#include "maze/grid.h"

typedef uint64_t mb_cost;
/* A cell, shifted left to make room for what the rules carry beside it, such as a heading. */
typedef uint32_t mb_state;

#define MB_INFINITE UINT64_MAX
#define MB_DEFAULT_TURN_COST 1000
#define MB_ICE_MOVE (UINT64_C(1) << 32) /* an ice cost is moves * MB_ICE_MOVE + distance */
/* Their ratio is so near the square root of 2 that it misorders no paths within the limits. */
#define MB_OCTILE_STRAIGHT UINT64_C(1311738121)
#define MB_OCTILE_DIAGONAL UINT64_C(1855077841)

enum { MB_MAX_SUCCESSORS = 8 };

typedef struct mb_edge {
    mb_state state; /* the other end */
    mb_cost cost;
} mb_edge;

/* Indices into the rule set's moves. Under the four rule sets with an id of their own, that is an
 * mb_direction for each step, or for each slide on ice. Turns are implied. */
typedef struct mb_path {
    const uint8_t *moves;
    size_t length;
} mb_path;

typedef struct mb_maze {
    mb_grid grid;
    const struct mb_rules *rules;
    mb_cell start, goal; /* on the grid; they may coincide */
    mb_cost turn_cost;   /* for rules with headings; at most MB_MAX_TURN_COST */
    mb_direction facing; /* the heading at the start; not a diagonal */
} mb_maze;

/* A cost as people state it: one or two named numbers. */
typedef struct mb_figure {
    const char *name;
    bool is_whole;
    uint64_t whole;
    double real; /* always set */
} mb_figure;

typedef struct mb_figures {
    size_t count;
    mb_figure figure[2];
} mb_figures;

typedef enum mb_rules_id { MB_REINDEER, MB_ICE, MB_GRID4, MB_OCTILE, MB_RULES_COUNT } mb_rules_id;

/* The id of all other rule sets. Their edges may cost 0, and their goals may be on any tile. */
#define MB_OTHER_RULES MB_RULES_COUNT

typedef struct mb_rules {
    mb_rules_id id;
    const char *name, *summary;
    char floor;            /* the character of a floor tile in a text maze */
    uint32_t heading_bits; /* low bits of a state that hold the heading, or other variables */
    uint32_t directions;   /* the number of moves */
    bool slides;           /* a move may cover many tiles, and rough tiles exist */
    bool has_tiles;        /* the number of tiles on best paths is part of the answer */
    bool reads_maps;       /* works on Moving AI maps, water included */

    /* Fills at most MB_MAX_SUCCESSORS edges out of `state`, and returns their number. */
    size_t (*successors)(const mb_maze *maze, mb_state state, mb_edge *edges);
    /* The same for edges into `state`, of which there may be mb_max_predecessors(). */
    size_t (*predecessors)(const mb_maze *maze, mb_state state, mb_edge *edges);
    /* A consistent lower bound on the cost from `state` to the goal. */
    mb_cost (*heuristic)(const mb_maze *maze, mb_state state);
    mb_figures (*figures)(mb_cost cost);
} mb_rules;

/* The four rule sets with an id of their own. NULL past the last, or for any other name.
 * "weighted" needs a grid that holds weights, which only mb_pathfinder_load() offers. */
MB_API const mb_rules *mb_rules_at(size_t id);
MB_API const mb_rules *mb_rules_find(const char *name);

/* For the functions below. Other rules may number their states in a way of their own. */
MB_API size_t mb_other_state_count(const mb_maze *maze);
MB_API mb_cell mb_other_state_cell(const mb_maze *maze, mb_state state);
MB_API mb_state mb_other_start_state(const mb_maze *maze);
MB_API size_t mb_other_max_predecessors(const mb_maze *maze);

/* Every state is below this. */
static inline size_t mb_state_count(const mb_maze *maze)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_state_count(maze);
    return mb_cell_count(&maze->grid) << maze->rules->heading_bits;
}

/* The states of a cell are `mb_first_state(maze, cell)` up to that of `cell + 1`. That need not be
 * so under MB_OTHER_RULES. */
static inline mb_state mb_first_state(const mb_maze *maze, mb_cell cell)
{
    return cell << maze->rules->heading_bits;
}

static inline mb_cell mb_state_cell(const mb_maze *maze, mb_state state)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_state_cell(maze, state);
    return state >> maze->rules->heading_bits;
}

static inline mb_point mb_state_point(const mb_maze *maze, mb_state state)
{
    return mb_point_of(&maze->grid, mb_state_cell(maze, state));
}

static inline mb_state mb_start_state(const mb_maze *maze)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_start_state(maze);
    return mb_first_state(maze, maze->start) +
           (maze->rules->heading_bits ? (uint32_t)maze->facing : 0);
}

MB_API bool mb_passes_goal_test(const mb_maze *maze, mb_state state); /* for mb_is_goal() */

static inline bool mb_is_goal(const mb_maze *maze, mb_state state)
{
    return maze->rules->id == MB_OTHER_RULES ? mb_passes_goal_test(maze, state)
                                             : mb_state_cell(maze, state) == maze->goal;
}

/* Such a maze has no path. Solvers are never shown one. */
static inline bool mb_has_end_in_wall(const mb_maze *maze)
{
    return mb_tile_at(&maze->grid, mb_point_of(&maze->grid, maze->start)) == MB_WALL ||
           mb_tile_at(&maze->grid, mb_point_of(&maze->grid, maze->goal)) == MB_WALL;
}

static inline size_t mb_max_predecessors(const mb_maze *maze)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_max_predecessors(maze);
    return 16 + (maze->rules->slides ? (size_t)(maze->grid.width + maze->grid.height) : 0);
}

#endif
