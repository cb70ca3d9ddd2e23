/* A design is a way to make a maze at any size. Most are built to bring out one kind of slowness
 * and no other, so they tell the causes apart. Those need rules with walls. */
#ifndef DESIGNS_H
#define DESIGNS_H

#include "harness/slowness/meter.h"

struct pen;

typedef struct design {
    const char *name; /* completes "on ..." */
    /* A design has one of these three, or else it is the usual family. */
    void (*build)(struct pen *pen);
    mb_board sample; /* to repeat */
    const mb_family *family;
    bool lacks_loops;
    bool is_gradual; /* it can fill any part of a square */
} design;

extern const design tied_loops, untied_loops, few_loops, no_way_out;
extern const design long_corridor, long_dead_end, comb_and_corridor, bushy_tree, thorny_stems;
extern const design short_route, bare_route;
extern const design open_room, random_mazes;

/* Each gives a board without tiles if the design cannot be made so. The first fills this many tiles
 * of the least square with an odd side, in a frame if the solver takes one size only. */
mb_board draw_design(const design *plan, const meter *with, mb_arena *arena, double area);
mb_board fill_with_design(const design *plan, const meter *with, mb_arena *arena, extent size);

/* The tiles that the first really fills. */
double area_drawn(const design *plan, double area);

/* Of the largest square that `check` would try; and of the largest for a ladder. */
int32_t side_checked(const mb_ruleset *rules);
int32_t longest_side(const meter *with);

#endif
