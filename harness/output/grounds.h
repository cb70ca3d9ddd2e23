/* The grounds for taking a slot as one figure of the answer. The program may be wrong on any maze,
 * so none of them needs it to be right on all. */
#ifndef OUTPUT_GROUNDS_H
#define OUTPUT_GROUNDS_H

#include "harness/output/evidence.h"

/* The strongest first. */
typedef enum ground {
    BY_VALUE,      /* it is right, or off by the same small amount, on several mazes */
    BY_NAME,       /* its label, or its place in a bare pair, says which figure it is */
    BY_ELIMINATION /* nothing else was found, and it is not a time */
} ground;

/* One figure, sought on one ground. */
typedef struct figure_search {
    const parsed_outputs *all;
    size_t figure;
    ground ground;
    bool has_path; /* a path is an answer by itself, so beside one a number needs better grounds */
    bool insists;  /* as for learn_format() */
} figure_search;

bool meets_ground(const figure_search *sought, const evidence *seen);

#endif
