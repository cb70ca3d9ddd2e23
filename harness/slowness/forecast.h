/* Works out what a slow search would spend on a maze, without being slow. It is Dijkstra's
 * algorithm or A*, with a choice of when a state counts as seen. */
#ifndef FORECAST_H
#define FORECAST_H

#include "maze/maze.h"

typedef enum marking {
    MARKS_ONCE,   /* as it should */
    MARKS_ON_POP, /* and never skips a state that comes out again */
    MARKS_NOTHING,
    MARKS_PER_PATH
} marking;

/* A toll is what a slow search goes through at each step, such as its whole queue. Each but the
 * first is the total for a search that worked in that way. */
typedef enum toll {
    STEPS,
    /* At each step: */
    HEAP,       /* no fault: the levels of a heap, each dearer as it outgrows the caches */
    FRONTIER,   /* the entries in the queue */
    OPEN_TILES, /* of the maze, reached or not */
    ALL_TILES,  /* its walls too */
    SEEN,       /* the states expanded before */
    PATH,       /* the moves that lead there */
    PATH_KEPT,  /* the same, each dearer as the queue's copies outgrow the caches */
    /* For each move of the longest path: */
    SWEEPS,   /* all the tiles */
    RESTARTS, /* the states that fewer moves lead to */
    TOLLS
} toll;

typedef struct forecast {
    double tolls[TOLLS];
    bool is_cut_short;
} forecast;

/* Ways in which programs differ that change what they spend. A variant is any sum of them. */
enum { WITH_ESTIMATE = 1, WITH_TURNS_APART = 2, FORECAST_VARIANTS = 4 };

/* Those below this differ under the maze's rules. */
uint32_t count_variants(const mb_maze *maze);

forecast forecast_work(const mb_maze *maze, marking how, uint32_t variant, double most_steps);

/* Those that can be reached from the start. */
uint64_t count_states(const mb_maze *maze);

#endif
