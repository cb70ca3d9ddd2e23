/* Searching, without the solver, for mazes on which its answer would be worth having. */
#ifndef PROBING_H
#define PROBING_H

#include "harness/diagnosis/hypothesis.h"

/* Random mazes that keep an experiment's promises, drawn and proved as they are needed. */
typedef struct maze_pool {
    const experiment *test;
    batch mazes;
    uint64_t draws;
} maze_pool;

/* Adds up to `count` mazes that are in neither the book nor the list, and on which the two
 * hypotheses foretell different outcomes. A NULL rival stands for a solver that is right. */
bool find_parting_mazes(maze_pool *pool, const casebook *book, behaviour leader,
                        const behaviour *rival, size_t count, board_list *found, mb_error *error);

#endif
