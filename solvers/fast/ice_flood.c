/* Breadth-first search by moves, a square at a time.
 *
 * All the tiles that the last move first reached set off together, in all four directions. Sliders
 * that cross a square's edge are then followed into the next square. Those that would cross all of
 * it go on, unless one has crossed just there before: that one has already shown where the slide
 * ends.
 *
 * The flood earns what Dijkstra would spend on the tiles that it reaches and the squares that it
 * crosses. So it must borrow where few slides run at once. */
#include "solvers/fast/ice.h"
#include "solvers/fast/rays.h"
#include "solvers/workspace.h"

enum { PAGE_PATCHES = 1024 };
enum { FIRST_CREDIT = 192, CREDIT_A_CROSSING = 3 };
enum { PATCH_PRICE = 8, MOVE_PRICE = 10, SQUARE_PRICE = 8 };
enum { TRACE_PRICE = 2 }; /* of a tile, since the trace may visit every one */

typedef uint32_t wide_square __attribute__((vector_size(4 * MB_SIDE)));

/* It is seldom called, so it is kept out of the loops. */
typedef void square_maker(const mb_rink *rink, uint32_t index);

typedef struct flood {
    const mb_rink *rink;
    mb_ice_square *squares;
    ptrdiff_t pitch;
    mb_ice_square **touched; /* the squares with fresh tiles */
    size_t touched_count;
    int64_t credit;
} flood;

/* The cell must be a multiple of 8. Saying so saves a shift. */
MB_ALWAYS_INLINE uint32_t tiles_from(const uint64_t *plane, size_t cell)
{
    return (uint32_t)mb_window(plane, cell / 8 * 8, 1);
}

/* Gives the open and the rough tiles, and for each direction those whose next tile is open. */
MB_ALWAYS_INLINE void read_square(const mb_grid *grid, mb_point corner, mb_square *open,
                                  mb_square *rough, mb_square beyond[4], mb_square_tools tools)
{
    const size_t first = mb_cell_at(grid, corner), stride = grid->stride;
    const size_t rows = (size_t)MB_MIN(MB_SIDE, grid->height - corner.y);
    uint32_t wide[MB_SIDE] = {0}; /* with 8 more tiles on each side */
    uint16_t lines[MB_SIDE] = {0};
    for (size_t y = 0; y < rows; y++) {
        wide[y] = tiles_from(grid->open, first + y * stride - 8);
        if (grid->rough)
            lines[y] = (uint16_t)tiles_from(grid->rough, first + y * stride);
    }
    wide_square all_wide;
    memcpy(&all_wide, wide, sizeof wide);
    *open = __builtin_convertvector(all_wide >> 8, mb_square);
    *rough = *(const mb_square *)lines;
    beyond[MB_EAST] = __builtin_convertvector(all_wide >> 9, mb_square);
    beyond[MB_WEST] = __builtin_convertvector(all_wide >> 7, mb_square);
    beyond[MB_NORTH] = beyond[MB_SOUTH] = *open;
    tools.shift_lanes(&beyond[MB_NORTH], 1);
    tools.shift_lanes(&beyond[MB_SOUTH], -1);
    beyond[MB_NORTH][0] = (uint16_t)tiles_from(grid->open, first - stride);
    beyond[MB_SOUTH][MB_SIDE - 1] = (uint16_t)tiles_from(grid->open, first + rows * stride);
}

MB_ALWAYS_INLINE void make_square(const mb_rink *rink, uint32_t index, mb_square_tools tools)
{
    const mb_maze *maze = rink->search->maze;
    const uint32_t column = index % rink->layout.pitch - 1, row = index / rink->layout.pitch - 1;
    mb_ice_square *own = &rink->squares[index];
    rink->is_laid_out[index] = true;
    own->unreached = ~(mb_square){0};
    own->fresh = own->slippery = (mb_square){0};
    own->is_touched = own->has_neighbours = false;
    if (column >= rink->layout.across || row >= rink->layout.down) {
        for (mb_direction way = 0; way < 4; way++)
            own->slopes[way].landings = own->slopes[way].passes[0] = (mb_square){0};
        return;
    }
    mb_square open, halts, beyond[4];
    read_square(&maze->grid, (mb_point){(int32_t)column * MB_SIDE, (int32_t)row * MB_SIDE}, &open,
                &halts, beyond, tools);
    if (index == mb_square_of(rink->layout, rink->goal))
        mb_set_square_bit(&halts, rink->goal.y, rink->goal.x);
    const mb_square slippery = own->slippery = open & ~halts;
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        own->slopes[way].can_move = open & beyond[way];
        mb_shape_slope(&own->slopes[way], &slippery, way, tools);
    }
}

MB_ALWAYS_INLINE void lay_out(flood *all, const mb_ice_square *square, square_maker *make)
{
    const uint32_t index = (uint32_t)(square - all->squares);
    if (__builtin_expect(!all->rink->is_laid_out[index], 0)) {
        make(all->rink, index);
        all->credit -= SQUARE_PRICE;
    }
}

MB_ALWAYS_INLINE mb_ice_square *next_to(const flood *all, mb_ice_square *square, mb_direction way)
{
    const ptrdiff_t step = way % 2 ? all->pitch : 1;
    return way < 2 ? square + step : square - step;
}

MB_ALWAYS_INLINE void note_stops(flood *all, mb_ice_square *square, const mb_square *stops,
                                 mb_square_tools tools)
{
    const mb_square fresh = *stops & square->unreached;
    const uint32_t is_any = tools.overlap(&fresh, &fresh);
    square->fresh |= fresh;
    all->touched[all->touched_count] = square;
    all->touched_count += is_any & ~square->is_touched;
    square->is_touched |= is_any;
}

/* Takes sliders into a square, and tells whether any go right across. Only those are left. */
MB_ALWAYS_INLINE bool enter(flood *all, mb_ice_square *square, mb_square *moving, mb_direction way,
                            mb_square_tools tools)
{
    const mb_slope *slope = &square->slopes[way];
    const mb_square passes = slope->passes[0];
    mb_fill_leaving_lines(moving, way, tools);
    const mb_square landed = *moving & slope->landings, stops = landed & ~passes;
    note_stops(all, square, &stops, tools);
    *moving = landed & passes;
    return tools.overlap(&landed, &passes);
}

MB_ALWAYS_INLINE void follow_out(flood *all, mb_ice_square *square, mb_square *moving,
                                 mb_direction way, mb_square_tools tools, square_maker *make)
{
    square = next_to(all, square, way);
    while (__builtin_expect(enter(all, square, moving, way, tools), 0)) {
        const mb_square crossing = *moving;
        square->slopes[way].landings ^= crossing;
        all->credit += CREDIT_A_CROSSING;
        square = next_to(all, square, way);
        lay_out(all, square, make);
        *moving = crossing;
    }
}

MB_ALWAYS_INLINE void set_off(flood *all, const mb_patch *from, mb_square_tools tools,
                              square_maker *make)
{
    mb_ice_square *own = &all->squares[from->square];
    if (__builtin_expect(!own->has_neighbours, 0)) {
        own->has_neighbours = true;
        for (mb_direction way = 0; way < 4; way++)
            lay_out(all, next_to(all, own, way), make);
    }
    mb_square moving[4], stops = {0};
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++) {
        const mb_slope *slope = &own->slopes[way];
        moving[way] = from->tiles & slope->can_move;
        mb_glide(slope, &moving[way], way, tools);
        mb_square arrived = moving[way];
        mb_advance(&arrived, way, 1, tools);
        stops |= arrived & ~slope->passes[0];
    }
    note_stops(all, own, &stops, tools);
#pragma GCC unroll 4
    for (mb_direction way = 0; way < 4; way++)
        follow_out(all, own, &moving[way], way, tools, make);
}

/* Room for that many more patches, or NULL without memory. */
MB_ALWAYS_INLINE mb_patch *extend_history(mb_rink *rink, size_t count)
{
    mb_history_page *page = rink->history;
    if (!page || page->count + count > page->capacity) {
        const size_t capacity = MB_MIN(PAGE_PATCHES, 8 * (size_t)rink->layout.count) + 4 * count;
        page = mb_allocate(rink->search->arena, 1, sizeof *page + capacity * sizeof(mb_patch));
        if (!page)
            return NULL;
        *page = (mb_history_page){.previous = rink->history, .capacity = capacity};
        rink->history = page;
    }
    page->count += count;
    return page->patches + page->count - count;
}

/* Moves the fresh tiles into the patches, and returns how many there are. */
MB_ALWAYS_INLINE size_t collect(flood *all, mb_patch *patches, uint32_t moves)
{
    size_t tiles = 0;
    for (size_t i = 0; i < all->touched_count; i++) {
        mb_ice_square *square = all->touched[i];
        const mb_square fresh = square->fresh;
        tiles += mb_count_tiles_of(&square->fresh);
        patches[i].tiles = fresh;
        patches[i].square = (uint32_t)(square - all->squares);
        patches[i].moves = moves;
        square->unreached ^= fresh;
        square->fresh = (mb_square){0};
        square->is_touched = false;
    }
    all->touched_count = 0;
    return tiles;
}

/* The stops that the scout has yet to expand are fresh, and its others are reached. */
MB_ALWAYS_INLINE void take_over(flood *all, const mb_ice_scout *scout, square_maker *make)
{
    for (size_t i = 0; i < scout->stops.count; i++) {
        const mb_point at = mb_point_of(&scout->search->maze->grid, scout->stops.items[i].cell);
        mb_ice_square *square = &all->squares[mb_square_of(all->rink->layout, at)];
        lay_out(all, square, make);
        if (i < scout->expanded) {
            square->unreached[at.y % MB_SIDE] ^= (uint16_t)(1U << at.x % MB_SIDE);
            continue;
        }
        mb_set_square_bit(&square->fresh, at.y, at.x);
        if (!square->is_touched)
            all->touched[all->touched_count++] = square;
        square->is_touched = true;
    }
}

MB_ALWAYS_INLINE bool run(mb_rink *rink, flood all, mb_square_tools tools, square_maker *make)
{
    mb_search *search = rink->search;
    const mb_point goal = rink->goal;
    const mb_ice_square *const last = &all.squares[mb_square_of(rink->layout, goal)];
    lay_out(&all, last, make);
    take_over(&all, rink->scout, make);
    all.credit = FIRST_CREDIT;

    for (rink->moves = rink->scout->moves; all.touched_count > 0; rink->moves++) {
        if (mb_square_bit(&last->fresh, goal.y, goal.x))
            return true;
        if (all.credit < 0 && mb_scout_ice(rink->scout, mb_borrow(&all.credit)))
            break;
        const size_t count = all.touched_count;
        mb_patch *patches = extend_history(rink, count);
        mb_note_frontier(search, count);
        if (!patches || !mb_count_work(search, count))
            break;
        const size_t tiles = collect(&all, patches, rink->moves);
        all.credit += (int64_t)tiles * (mb_saving(tiles) - TRACE_PRICE) -
                      PATCH_PRICE * (int64_t)count - MOVE_PRICE;
        for (size_t i = 0; i < count; i++)
            set_off(&all, &patches[i], tools, make);
        search->result.counters.relaxed += 4 * count;
    }
    return false;
}

__attribute__((noinline)) static void make_square_portably(const mb_rink *rink, uint32_t index)
{
    make_square(rink, index, MB_PORTABLE_TOOLS);
}

#if MB_HAS_AVX2_PATH
MB_TARGET_AVX2 __attribute__((noinline)) static void make_square_with_avx2(const mb_rink *rink,
                                                                           uint32_t index)
{
    make_square(rink, index, MB_AVX2_TOOLS);
}

MB_TARGET_AVX2 static bool run_with_avx2(mb_rink *rink, flood all)
{
    return run(rink, all, MB_AVX2_TOOLS, make_square_with_avx2);
}
#endif

bool mb_flood_slides(mb_rink *rink)
{
    mb_arena *arena = rink->search->arena;
    const size_t count = rink->layout.count;
    rink->is_laid_out = mb_allocate_zeroed(arena, count, sizeof *rink->is_laid_out);
    rink->squares = mb_allocate(arena, count, sizeof *rink->squares);
    const flood all = {rink, rink->squares, (ptrdiff_t)rink->layout.pitch,
                       mb_allocate(arena, count, sizeof(mb_ice_square *))};
    if (arena->exhausted)
        return false;
#if MB_HAS_AVX2_PATH
    if (rink->search->workspace->cpu == MB_CPU_AVX2)
        return run_with_avx2(rink, all);
#endif
    return run(rink, all, MB_PORTABLE_TOOLS, make_square_portably);
}
