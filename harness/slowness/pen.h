/* A pen draws corridors on a board of wall. It goes from node to node, and a node is a tile whose x
 * and y are both odd, so what it draws is also a legal input of day 16. Nodes are counted from the
 * bottom left, where S is. E is at the top right. */
#ifndef PEN_H
#define PEN_H

#include "harness/formats/boards.h"

typedef struct pen {
    mb_board board;
    mb_point at, last; /* nodes; the last is that of E */
    double room;       /* the nodes that a gradual design may use */
    bool needs_path;
} pen;

static inline mb_point tile_of_node(const pen *self, mb_point node)
{
    return (mb_point){2 * node.x + 1, 2 * (self->last.y - node.y) + 1};
}

/* Along the row, and then up or down the column. */
static inline void draw_to(pen *self, int32_t x, int32_t y)
{
    mb_point tile = tile_of_node(self, self->at);
    self->at = (mb_point){x, y};
    lead_end(&self->board, &tile, tile_of_node(self, self->at));
}

static inline void draw_by(pen *self, int32_t across, int32_t up)
{
    draw_to(self, self->at.x + across, self->at.y + up);
}

#endif
