/* What a family draws on, and the strokes that families share. */
#ifndef MB_SKETCH_H
#define MB_SKETCH_H

#include "generators/generator.h"
#include "maze/base/random.h"

/* A family's `draw` gets a canvas of walls, with the ends set to the bottom left and top right
 * lattice nodes. It opens tiles and may move the ends; S and E are written afterwards. It returns
 * false only without memory.
 *
 * Draw one random number in each statement: C leaves the order within one open. */
typedef struct mb_sketch {
    mb_canvas canvas;
    mb_point start, goal;
    int32_t right, bottom; /* the last odd column and row inside the border */
    uint32_t loops;
    bool may_be_cut; /* the family does not vouch for a path, so one is made if there is none */
    mb_random random;
    mb_arena *arena;
} mb_sketch;

static inline char *mb_sketch_at(const mb_sketch *sketch, mb_point point)
{
    return mb_canvas_at(&sketch->canvas, point.x, point.y);
}

/* Fills the rectangle that has these opposite corners. */
void mb_paint(mb_sketch *sketch, mb_point a, mb_point b, char tile);

/* Opens a straight corridor from `*pen` to (x, y), and moves the pen there. */
void mb_carve_to(mb_sketch *sketch, mb_point *pen, int32_t x, int32_t y);

/* In a large maze, lays a small triangle of `tile` at each end, so that chance seldom shuts one in.
 * The start must be bottom left and the goal top right, inside a border this thick. */
void mb_clear_around_ends(mb_sketch *sketch, int32_t border, char tile);

/* The lattice is the tiles with odd x and odd y. This is the node two steps away. */
static inline mb_point mb_next_node(mb_point node, mb_direction direction)
{
    return mb_step(mb_step(node, direction), direction);
}

static inline bool mb_is_node(const mb_sketch *sketch, mb_point node)
{
    return node.x >= 1 && node.x <= sketch->right && node.y >= 1 && node.y <= sketch->bottom;
}

/* Joins all nodes by a depth-first spanning tree. */
bool mb_draw_backtracker(mb_sketch *sketch);

/* Where a random staircase from `at` to another point heads next: into that point's column or its
 * row, each in proportion to how far it is. */
mb_point mb_next_corner(mb_random *random, mb_point at, mb_point goal);

/* Makes a path between the ends if there is none under these rules. S and E must be written. */
bool mb_join_ends(mb_sketch *sketch, const mb_rules *rules, mb_error *error);

/* Parts the ends by a wall. They must not be side by side. */
void mb_part_ends(mb_sketch *sketch);

#endif
