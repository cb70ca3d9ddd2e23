/* The designs that are drawn with a pen. Each makes a search go through nearly all of its maze
 * before it reaches E, whether it counts steps or turns, and whatever its estimate. */
#include "harness/slowness/designs.h"
#include "harness/slowness/pen.h"

/* A chain winds to and fro in bands of two rows. Each link leads `way` from one row of its band,
 * which has the other row `aside`. */
typedef struct link {
    int32_t length;
    void (*draw)(pen *self, int32_t way, int32_t aside);
} link;

static void draw_ring(pen *self, int32_t way, int32_t aside)
{
    draw_by(self, way, aside);
    draw_by(self, -way, -aside);
}

/* Either way round has as many steps and as many turns. */
static void draw_tied(pen *self, int32_t way, int32_t aside)
{
    draw_ring(self, way, aside);
    draw_by(self, way, aside);
    draw_by(self, way, 0);
}

/* A search that counts turns can afford the loops only if the short way has turns too. */
static void draw_bend(pen *self, int32_t way, int32_t aside)
{
    draw_by(self, 2 * way, aside);
    draw_by(self, way, 0);
}

static void draw_untied(pen *self, int32_t way, int32_t aside)
{
    draw_ring(self, way, aside);
    draw_bend(self, way, aside);
}

static const link tied = {2, draw_tied}, untied = {3, draw_untied}, bend = {3, draw_bend};

/* The top row is kept free, for the way from the last link to E. */
static void draw_chain(pen *self, link first, link rest)
{
    enum { FIRST_LINKS = 2 };
    for (int32_t band = 0, way = 1, count = 0; band + 1 < self->last.y; count++) {
        const link next = count < FIRST_LINKS ? first : rest;
        const int32_t end = self->at.x + way * next.length;
        if (end >= 0 && end <= self->last.x) {
            self->room -= 2 * next.length;
            if (self->room < 0)
                break;
            next.draw(self, way, self->at.y == band ? 1 : -1);
        } else if ((band += 2) + 1 < self->last.y) {
            way = -way;
            draw_to(self, self->at.x, band);
            draw_to(self, MB_MIN(MB_MAX(self->at.x + way, 0), self->last.x), band);
        }
    }
    draw_to(self, self->at.x, self->last.y);
    draw_to(self, self->last.x, self->last.y);
}

static void build_tied_loops(pen *self)
{
    draw_chain(self, tied, tied);
}

static void build_untied_loops(pen *self)
{
    draw_chain(self, untied, untied);
}

/* Two loops are enough for a walk that never steps straight back to have ever more choices. */
static void build_few_loops(pen *self)
{
    draw_chain(self, tied, bend);
}

static void build_no_way_out(pen *self)
{
    draw_ring(self, 1, 1);
}

/* To and fro along each row, from the pen's column to the east side. */
static void draw_snake(pen *self, int32_t top)
{
    const int32_t west = self->at.x;
    for (int32_t row = self->at.y, count = 0; row <= top; row++, count++)
        draw_to(self, count % 2 ? west : self->last.x, MB_MIN(row + 1, top));
}

static void build_long_corridor(pen *self)
{
    draw_to(self, 0, self->last.y % 2);
    draw_snake(self, self->last.y);
}

/* Most of it is near S, and yet E is far. */
static void build_comb_and_corridor(pen *self)
{
    const int32_t top = self->last.y, base = top - 2 * (top / 9);
    for (int32_t x = 1; x <= self->last.x && base > 0; x++) {
        draw_to(self, x, base - 1);
        self->at.y = 0;
    }
    self->at.x = 0;
    draw_to(self, 0, base);
    draw_snake(self, top);
}

/* An H-tree: the pen goes to the middle of the box, and from there to the middle of each half.
 * NOLINTNEXTLINE(misc-no-recursion): each call halves the box */
static void draw_tree(pen *self, mb_point low, mb_point high, bool is_split_across)
{
    if (low.x > high.x || low.y > high.y)
        return;
    const mb_point middle = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    draw_to(self, middle.x, middle.y);
    draw_tree(self, low,
              is_split_across ? (mb_point){middle.x - 1, high.y} : (mb_point){high.x, middle.y - 1},
              !is_split_across);
    self->at = middle;
    draw_tree(self,
              is_split_across ? (mb_point){middle.x + 1, low.y} : (mb_point){low.x, middle.y + 1},
              high, !is_split_across);
}

/* The way to E zigzags along two sides, so it is dearer than that to anywhere else. It leaves free
 * the nodes that are three or more from either. */
static void draw_rim(pen *self)
{
    for (self->at = (mb_point){0, 0}; self->at.y < self->last.y - 1;)
        draw_to(self, self->at.y > 0 ? 1 - self->at.x : 0, self->at.y + 1);
    while (self->at.x < self->last.x)
        draw_to(self, self->at.x + 1, 2 * self->last.y - 1 - self->at.y);
    draw_to(self, self->last.x, self->last.y);
}

/* All its leaves are about as far from S, so they wait in the queue together. */
static void build_bushy_tree(pen *self)
{
    draw_tree(self, (mb_point){3, 1}, (mb_point){self->last.x, self->last.y - 3}, true);
    draw_rim(self);
}

/* An estimate keeps the queue short in that tree. Here the stems lead towards E and the thorns away
 * from it, so A* climbs every stem while all the thorns wait. */
static void build_thorny_stems(pen *self)
{
    for (int32_t x = 4; x <= self->last.x; x += 2) {
        self->at = (mb_point){0, 0};
        draw_to(self, x, 0);
        while (self->at.y < self->last.y - 3) {
            draw_by(self, 0, 1);
            draw_by(self, -1, 0);
            self->at.x++;
        }
    }
    draw_rim(self);
}

/* The search goes far, and yet the answer is short, or there is none. */
static void build_long_dead_end(pen *self)
{
    draw_to(self, MB_MIN(3, self->last.x), 0);
    draw_snake(self, self->last.y - 3);
    if (self->needs_path)
        draw_rim(self);
}

/* A few times the side, so that a search of the whole grid at each step would show. */
static void build_bare_route(pen *self)
{
    enum { BENDS = 6 };
    draw_to(self, 0, MB_MAX(self->last.y - BENDS, self->last.y % 2));
    draw_snake(self, self->last.y);
}

/* The other nodes are open, but walled off. */
static void build_short_route(pen *self)
{
    for (mb_point node = {0, 0}; node.y <= self->last.y; node.y++)
        for (node.x = 0; node.x <= self->last.x; node.x++)
            *mb_board_at(&self->board, tile_of_node(self, node)) = MB_FLOOR;
    build_bare_route(self);
}

static void build_open_room(pen *self)
{
    EACH_POINT (at, &self->board)
        *mb_board_at(&self->board, at) = depth_of(&self->board, at) > 0 ? MB_FLOOR : MB_WALL;
}

const design tied_loops = {"a chain of tied loops", build_tied_loops, .is_gradual = true};
const design untied_loops = {"a chain of untied loops", build_untied_loops, .is_gradual = true};
const design few_loops = {"two loops and a corridor", build_few_loops, .is_gradual = true};
const design no_way_out = {"one loop and no way out", build_no_way_out};
const design long_corridor = {"one long corridor", build_long_corridor, .lacks_loops = true};
const design long_dead_end = {"one long dead end", build_long_dead_end, .lacks_loops = true};
const design comb_and_corridor = {"a comb and a corridor", build_comb_and_corridor,
                                  .lacks_loops = true};
const design bushy_tree = {"a bushy tree", build_bushy_tree, .lacks_loops = true};
const design thorny_stems = {"stems with thorns", build_thorny_stems, .lacks_loops = true};
const design short_route = {"a short route in a large maze", build_short_route,
                            .lacks_loops = true};
const design bare_route = {"a short route in solid wall", build_bare_route, .lacks_loops = true};
const design open_room = {"an open room", build_open_room};
