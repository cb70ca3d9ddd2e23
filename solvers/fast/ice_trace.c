/* Finds the least distance among the paths of fewest moves, from the goal back to the scout.
 *
 * Before the stops that take k moves are looked at, the history is undone down to k - 1 moves. Any
 * tile still reached that slides to such a stop then takes exactly k - 1, since with fewer the stop
 * would not take k. */
#include "solvers/fast/ice.h"

enum { PLACES = MB_SIDE * MB_SIDE };

typedef struct trace {
    mb_stops stops;
    mb_grid grid;
    const mb_ice_square *squares;
    const bool *is_laid_out; /* no slide has touched the others */
    uint32_t pitch;
} trace;

static void undo_history(mb_rink *rink, uint32_t moves)
{
    mb_ice_square *const squares = rink->squares;
    for (mb_history_page *page = rink->history;; page = rink->history = page->previous) {
        size_t count = page->count;
        for (; count > 0 && page->patches[count - 1].moves >= moves; count--)
            squares[page->patches[count - 1].square].unreached |= page->patches[count - 1].tiles;
        page->count = count;
        if (count > 0)
            return;
    }
}

MB_ALWAYS_INLINE bool has_place(const mb_square *set, uint32_t place)
{
    return mb_square_bit(set, (int32_t)(place / MB_SIDE), (int32_t)place);
}

/* The row or the column of a square through a place, for slides in this direction. */
MB_ALWAYS_INLINE uint32_t line_through(const mb_square *set, uint32_t place, mb_direction way)
{
    if (way % 2 == 0)
        return (*set)[place / MB_SIDE % MB_SIDE];
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (uint32_t lane = 0; lane < MB_SIDE; lane += 4) {
        uint64_t four = 0;
        for (uint32_t i = 0; i < 4; i++)
            four |= (uint64_t)(*set)[lane + i] << 16 * i;
        bits |= (four >> place % MB_SIDE & MB_LOW_BITS_OF_LANES) << lane;
    }
    return mb_gather_lanes(bits);
}

/* Lists each reached tile from which a slide in this direction comes to the stop, a square at a
 * time. No slide from such a tile passes the goal, or the goal would take fewer moves. */
MB_ALWAYS_INLINE void look_behind(trace *back, mb_stop to, uint32_t index, mb_direction way)
{
    const mb_cell step = mb_cell_offset(&back->grid, way);
    const uint32_t unit = way % 2 ? MB_SIDE : 1;
    const bool is_rising = way >= 2; /* the look goes towards the higher bits of a line */
    uint32_t square = to.place / PLACES, own = to.place / unit % MB_SIDE;
    const uint32_t line = to.place % PLACES - own * unit;
    for (uint32_t span = is_rising ? UINT16_MAX & ~1U << own : (1U << own) - 1;;
         span = UINT16_MAX) {
        const mb_ice_square *here = &back->squares[square];
        const uint32_t ends = span & ~line_through(&here->slippery, line, way);
        span &= is_rising ? ends ^ (ends - 1) : ~0U << mb_highest_bit(ends | 1);
        for (span &= ~line_through(&here->unreached, line, way); span; span &= span - 1) {
            const uint32_t bit = mb_lowest_bit(span), slid = is_rising ? bit - own : own - bit;
            mb_list_stop(&back->stops,
                         (mb_stop){to.cell - slid * step, to.distance + slid, index, way,
                                   PLACES * square + line + bit * unit},
                         0);
        }
        square = mb_next_square(back->pitch, square, way ^ 2);
        if (ends || !back->is_laid_out[square])
            return;
        /* The stop's bit, had the line been longer. */
        own = is_rising ? own - MB_SIDE : own + MB_SIDE;
    }
}

/* The short way, for a stop with a rough tile behind it in the same square. False for any other. */
MB_ALWAYS_INLINE bool look_next_door(trace *back, mb_stop to, uint32_t index, mb_direction way)
{
    const mb_ice_square *here = &back->squares[to.place / PLACES];
    const uint32_t unit = way % 2 ? MB_SIDE : 1,
                   place = way < 2 ? to.place - unit : to.place + unit;
    if ((to.place / unit % MB_SIDE == (way < 2 ? 0 : MB_SIDE - 1)) |
        has_place(&here->slippery, place))
        return false;
    if (!has_place(&here->unreached, place))
        mb_list_stop(&back->stops,
                     (mb_stop){to.cell - mb_cell_offset(&back->grid, way), to.distance + 1, index,
                               way, place},
                     0);
    return true;
}

/* A path of fewest moves never slides straight back. */
MB_ALWAYS_INLINE void look_around(trace *back, uint32_t index)
{
    const mb_stop to = back->stops.items[index];
    const mb_slope *slopes = back->squares[to.place / PLACES].slopes;
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        const uint32_t row = to.place / MB_SIDE % MB_SIDE,
                       can_end =
                           slopes[way ^ 2].can_move[row] & ~(uint32_t)slopes[way].passes[0][row];
        if (can_end >> to.place % MB_SIDE & (to.direction != (way ^ 2)) &&
            !look_next_door(back, to, index, way))
            look_behind(back, to, index, way);
    }
}

/* Of the last stops that the scout handed over, the one on a path of fewest moves that gives the
 * least distance. */
static uint32_t best_meeting(const mb_ice_scout *scout, const mb_stops *traced, uint32_t *distance)
{
    uint32_t best = 0;
    *distance = UINT32_MAX;
    for (uint32_t i = scout->expanded; i < scout->stops.count; i++) {
        const mb_stop *stop = &scout->stops.items[i];
        if (!mb_bit(traced->is_listed, stop->cell))
            continue;
        const uint32_t total = stop->distance + traced->items[traced->index[stop->cell]].distance;
        if (total < *distance) {
            *distance = total;
            best = i;
        }
    }
    return best;
}

static void report(const mb_rink *rink, const mb_stops *traced)
{
    mb_search *search = rink->search;
    const mb_ice_scout *scout = &rink->handover;
    uint32_t distance = 0;
    const uint32_t meeting = best_meeting(scout, traced, &distance);
    mb_report_cost(search, rink->moves * MB_ICE_MOVE + distance);
    uint8_t *moves = search->request.want_path ? mb_allocate(search->arena, rink->moves, 1) : NULL;
    if (!moves)
        return;
    mb_write_slides(scout->stops.items, meeting, moves, scout->moves);
    uint32_t at = traced->index[scout->stops.items[meeting].cell];
    for (uint32_t i = scout->moves; i < rink->moves; i++, at = traced->items[at].link)
        moves[i] = (uint8_t)traced->items[at].direction;
    search->result.path = (mb_path){moves, rink->moves};
}

void mb_trace_slides(mb_rink *rink)
{
    mb_search *search = rink->search;
    const mb_maze *maze = search->maze;
    trace back = {{search->arena, .is_listed = mb_grid_plane(&maze->grid, search->arena),
                   rink->scout->stops.index},
                  maze->grid,
                  rink->squares,
                  rink->is_laid_out,
                  rink->layout.pitch};
    const uint32_t goal = PLACES * mb_square_of(rink->layout, rink->goal) +
                          (uint32_t)(rink->goal.y % MB_SIDE * MB_SIDE + rink->goal.x % MB_SIDE);
    if (!mb_open_stops(&back.stops, (mb_stop){maze->goal, .direction = MB_NO_SLIDE, goal}))
        return;
    uint32_t next = 0;
    for (uint32_t left = rink->moves; left > rink->handover.moves; left--) {
        undo_history(rink, left);
        for (const size_t end = back.stops.count; next < end; next++)
            look_around(&back, next);
    }
    if (mb_count_work(search, back.stops.count) && !search->arena->exhausted)
        report(rink, &back.stops);
}
