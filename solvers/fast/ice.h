/* The stages of the tuned ice solver, and the rink that they share. ice.c tells the story. */
#ifndef MB_FAST_ICE_H
#define MB_FAST_ICE_H

#include "solvers/fast/ice_slides.h"
#include "solvers/fast/scout.h"
#include "solvers/search.h"

enum { MB_NO_SLIDE = 4 }; /* the direction of the first stop */

/* A tile at rest, in a search from either end. */
typedef struct mb_stop {
    mb_cell cell;
    uint32_t distance;  /* the least from that end */
    uint32_t link;      /* the stop next to it on that way */
    uint32_t direction; /* of the slide between the two */
    uint32_t place;     /* only in a trace: 256 * its square + 16 * its row + its column there */
} mb_stop;

/* In order of moves. */
typedef struct mb_stops {
    mb_arena *arena;
    mb_stop *items;
    size_t count, capacity;
    uint64_t *is_listed; /* a plane */
    uint32_t *index;     /* of each of those cells */
} mb_stops;

/* Begins the list with one stop, given its arena, plane and index. False without memory. */
static inline bool mb_open_stops(mb_stops *stops, mb_stop first)
{
    enum { FIRST_CAPACITY = 128 };
    stops->items = mb_allocate(stops->arena, FIRST_CAPACITY, sizeof *stops->items);
    if (!stops->items || !stops->is_listed || !stops->index)
        return false;
    stops->capacity = FIRST_CAPACITY;
    stops->count = 1;
    stops->items[0] = first;
    stops->index[first.cell] = 0;
    mb_set_bit(stops->is_listed, first.cell);
    return true;
}

/* Lists a new stop, or improves one that takes as many moves: those begin at `first_of_move`.
 * Without memory the stop is dropped and the arena is left exhausted. */
MB_ALWAYS_INLINE void mb_list_stop(mb_stops *stops, mb_stop stop, size_t first_of_move)
{
    if (mb_bit(stops->is_listed, stop.cell)) {
        const uint32_t known = stops->index[stop.cell];
        if (known >= first_of_move && stop.distance < stops->items[known].distance)
            stops->items[known] = stop;
        return;
    }
    if (__builtin_expect(stops->count == stops->capacity, 0)) {
        size_t capacity = stops->capacity;
        mb_stop *larger = mb_grow(stops->arena, stops->items, &capacity, sizeof *larger);
        if (!larger)
            return;
        stops->capacity = capacity;
        stops->items = larger;
    }
    mb_set_bit(stops->is_listed, stop.cell);
    stops->index[stop.cell] = (uint32_t)stops->count;
    stops->items[stops->count++] = stop;
}

/* Writes the slides from the start to a stop of the scout, which takes that many. */
static inline void mb_write_slides(const mb_stop *stops, uint32_t last, uint8_t *moves,
                                   uint32_t count)
{
    for (; count > 0; last = stops[last].link)
        moves[--count] = (uint8_t)stops[last].direction;
}

typedef struct mb_ice_scout {
    mb_stops stops;
    mb_search *search;
    uint32_t expanded, moves; /* the stops that are yet to be expanded take that many */
} mb_ice_scout;

/* False without memory. Otherwise it must be closed. */
bool mb_open_ice_scout(mb_ice_scout *scout, mb_search *search);
void mb_close_ice_scout(const mb_ice_scout *scout);

/* Goes on, and fills in the result. False if it pays off the debt first. */
bool mb_scout_ice(mb_ice_scout *scout, mb_debt debt);

/* A lane is a row. */
typedef struct mb_ice_square {
    _Alignas(sizeof(mb_square)) mb_square unreached; /* no slide has ended here */
    mb_square slippery;                              /* open, and neither rough nor the goal */
    mb_square fresh;                                 /* first reached by the move under way */
    uint32_t is_touched;                             /* there are fresh tiles */
    bool has_neighbours;                             /* that are laid out */
    _Alignas(sizeof(mb_square)) mb_slope slopes[4];
} mb_ice_square;

/* Some tiles of one square. */
typedef struct mb_patch {
    mb_square tiles;
    uint32_t square;
    uint32_t moves; /* how many it takes to reach them */
} mb_patch;

/* The history lists what each move first reached, in order, on pages that are never copied. */
typedef struct mb_history_page {
    struct mb_history_page *previous;
    size_t count, capacity;
    mb_patch patches[];
} mb_history_page;

typedef struct mb_rink {
    mb_search *search;
    mb_ice_scout *scout;
    mb_ice_scout handover; /* a copy of it from when the flood began */
    mb_square_layout layout;
    mb_point goal;
    /* A square is laid out when the flood comes near. Until then nothing in it is set. */
    mb_ice_square *squares;
    bool *is_laid_out;
    mb_history_page *history;
    uint32_t moves; /* to the goal */
} mb_rink;

/* Goes on from where the scout has paused, and fills in the rink. False if there is no
 * path, a budget is spent, or the scout has ended first. */
bool mb_flood_slides(mb_rink *rink);

/* Finds the least distance among the paths of fewest moves, and fills in the result. It overwrites
 * the scout's index, so the scout cannot go on. */
void mb_trace_slides(mb_rink *rink);

#endif
