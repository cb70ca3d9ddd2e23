/* Searches for the legal maze of one size on which a solver works longest. */
#ifndef SLOWNESS_SEARCH_H
#define SLOWNESS_SEARCH_H

#include "harness/slowness/designs.h"

typedef struct hard_maze {
    mb_board maze; /* without tiles until there is one */
    run_cost taken;
    const design *plan; /* from which it came, unedited; or NULL */
} hard_maze;

typedef struct worst_found {
    hard_maze worst;
    run_cost typical, hardest_random; /* the median and the most, of the random mazes */
    uint64_t random_count, edit_count;
    design pattern; /* of a hard maze, for other sizes; its name is NULL if there is none */
    bool is_out_of_time;
} worst_found;

/* For a solver that counts its work, and given the time, the result depends on the seed alone. It
 * fails the meter if no random maze of this size can be made. */
worst_found search_worst(meter *with, extent size, double seconds);

/* The longest allowance that any maze is given. */
double last_allowance(const meter *with);

#endif
