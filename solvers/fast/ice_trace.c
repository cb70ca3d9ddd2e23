/* Finds the least distance among the paths of fewest moves, from the goal backwards.
 *
 * Before the stops that take k moves are looked at, the history is undone down to k - 1 moves. Any
 * tile still reached that slides to such a stop then takes exactly k - 1, since with fewer the stop
 * would not take k. */
#include "solvers/fast/ice.h"

/* A tile on a path of fewest moves. */
typedef struct stop {
    uint32_t place;
    uint32_t distance; /* the least from here to the goal */
    uint32_t next;     /* the stop after it on that way */
    uint32_t direction;
} stop;

typedef struct trace {
    mb_rink *rink;
    stop *stops;
    size_t count, capacity;
    uint32_t *index; /* of each traced place in `stops` */
} trace;

static void undo_history(mb_rink *rink, uint32_t moves)
{
    for (mb_history_page *page = rink->history;; page = rink->history = page->previous) {
        size_t count = page->count;
        for (; count > 0 && page->patches[count - 1].moves >= moves; count--)
            rink->blocks[page->patches[count - 1].block].reached &= ~page->patches[count - 1].tiles;
        page->count = count;
        if (count > 0)
            return;
    }
}

static void offer(trace *back, stop candidate)
{
    uint64_t *traced = &back->rink->blocks[candidate.place / 64].traced;
    if (*traced & mb_place_bit(candidate.place)) {
        stop *known = &back->stops[back->index[candidate.place]];
        if (candidate.distance < known->distance)
            *known = candidate;
        return;
    }
    if (back->count == back->capacity) {
        stop *larger =
            mb_grow(back->rink->search->arena, back->stops, &back->capacity, sizeof *larger);
        if (!larger)
            return;
        back->stops = larger;
    }
    *traced |= mb_place_bit(candidate.place);
    back->index[candidate.place] = (uint32_t)back->count;
    back->stops[back->count++] = candidate;
}

/* Offers each reached tile from which a slide in this direction ends on the stop. */
MB_ALWAYS_INLINE void look_behind(trace *back, uint32_t index, uint32_t direction)
{
    const mb_rink *rink = back->rink;
    stop from = back->stops[index];
    const mb_ice_block *block = &rink->blocks[from.place / 64];
    const uint64_t ends_here = ~(block->slippery & block->can_move[direction]);
    uint64_t goes_on = ends_here & block->can_move[direction ^ 2];
    while (goes_on & mb_place_bit(from.place)) {
        from = (stop){mb_next_place(rink->layout, from.place, direction ^ 2), from.distance + 1,
                      index, direction};
        block = &rink->blocks[from.place / 64];
        if (block->reached & mb_place_bit(from.place))
            offer(back, from);
        goes_on = block->slippery & block->can_move[direction ^ 2];
    }
}

static void report_path(const trace *back, uint32_t first, uint32_t length)
{
    uint8_t *moves = mb_allocate(back->rink->search->arena, length, 1);
    if (!moves)
        return;
    for (uint32_t i = 0, at = first; i < length; i++, at = back->stops[at].next)
        moves[i] = (uint8_t)back->stops[at].direction;
    back->rink->search->result.path = (mb_path){moves, length};
}

void mb_trace_slides(mb_rink *rink, uint32_t moves)
{
    mb_search *search = rink->search;
    trace back = {.rink = rink,
                  .index = mb_allocate(search->arena, rink->layout.count, 64 * sizeof *back.index)};
    if (!back.index)
        return;
    offer(&back, (stop){.place = rink->goal});
    uint32_t next = 0;
    for (uint32_t left = moves; left > 0; left--) {
        undo_history(rink, left);
        for (const size_t end = back.count; next < end; next++) {
            look_behind(&back, next, MB_EAST);
            look_behind(&back, next, MB_SOUTH);
            look_behind(&back, next, MB_WEST);
            look_behind(&back, next, MB_NORTH);
        }
    }
    if (!mb_count_work(search, back.count) || search->arena->exhausted)
        return;
    mb_report_cost(search, moves * MB_ICE_MOVE + back.stops[next].distance);
    if (search->request.want_path)
        report_path(&back, next, moves);
}
