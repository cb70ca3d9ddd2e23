/* What the flawed solvers share. Most are a right search on a wrong graph. */
#ifndef MB_FLAWED_H
#define MB_FLAWED_H

#include "maze/base/bits.h"
#include "solvers/algorithms.h"

/* Runs Dijkstra's algorithm on a maze that stands in for the real one. */
static inline void mb_solve_instead(mb_search *search, const mb_maze *mistaken)
{
    const mb_maze *real = search->maze;
    search->maze = mistaken;
    mb_dijkstra(search);
    search->maze = real;
}

/* The same, under rules whose moves are wrong. */
static inline void mb_solve_under(mb_search *search, const mb_rules *mistaken)
{
    mb_maze maze = *search->maze;
    maze.rules = mistaken;
    mb_solve_instead(search, &maze);
}

/* A rank below 256 that orders states of equal cost. Real programs break ties by heading, by the
 * order of their loops, or by the whims of a heap, and a flaw's result can depend on it. The first
 * 24 values of `ties` are the orders of the headings; the rest are arbitrary. */
static inline uint32_t mb_tie_rank(const mb_search *search, mb_state state)
{
    const uint32_t ties = search->request.ties;
    if (ties >= 24)
        return ((state + ties * 0x85ebca6bU) * 0x9e3779b1U ^ ties) * 0xc2b2ae35U >> 24;
    static const uint8_t orders_of_three[6][3] = {{1, 2, 3}, {1, 3, 2}, {2, 1, 3},
                                                  {2, 3, 1}, {3, 1, 2}, {3, 2, 1}};
    const uint32_t place = (state + ties) % 4;
    return place == 0 ? 0 : orders_of_three[ties / 4][place - 1];
}

/* A heap priority: by cost, then by that rank. */
static inline uint64_t mb_tie_priority(const mb_search *search, mb_cost cost, mb_state state)
{
    return MB_MIN(cost, UINT64_MAX >> 8) << 8 | mb_tie_rank(search, state);
}

/* Sorts the edges out of a state by direction, in the order that `ties` chooses. */
static inline void mb_order_ties(const mb_search *search, mb_state state, mb_successors *next)
{
    int64_t ranks[MB_MAX_SUCCESSORS];
    const mb_point from = mb_state_point(search->maze, state);
    for (size_t i = 0; i < next->count; i++) {
        const mb_point to = mb_state_point(search->maze, next->edges[i].state);
        ranks[i] = mb_tie_rank(search, mb_direction_between(from, to));
    }
    mb_sort_successors(next, ranks);
}

#endif
