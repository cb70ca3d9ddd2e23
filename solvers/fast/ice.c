/* The tuned ice solver.
 *
 * Moves count before distance, so the two can be found apart. A flood that slides 64 tiles at a
 * time finds the fewest moves to each tile. Distance then matters only on the few paths that reach
 * the goal in the fewest moves, and a trace back from the goal visits just those. Nothing is
 * assumed of the maze, so there is no general search to hand over to. */
#include "solvers/fast/fast.h"
#include "solvers/fast/ice_slides.h"

static void unpack_plane(const mb_grid *grid, const uint64_t *plane, mb_point corner,
                         uint64_t blocks[8])
{
    for (int32_t i = 0; i < 8; i++)
        blocks[i] = plane ? mb_plane_row(grid, plane, corner.y + i)[corner.x / 64] : 0;
    mb_rows_to_blocks(blocks);
}

static void unpack_grid(const mb_rink *rink)
{
    const mb_grid *grid = &rink->search->maze->grid;
    for (int32_t top = 0; top < grid->height; top += 8)
        for (int32_t left = 0; left < grid->width; left += 64) {
            const mb_point corner = {left, top};
            uint64_t open[8], rough[8];
            unpack_plane(grid, grid->open, corner, open);
            unpack_plane(grid, grid->rough, corner, rough);
            mb_ice_block *block = &rink->blocks[mb_block_place(rink->layout, corner) / 64];
            for (int32_t i = 0; i < 8 && left + 8 * i < grid->width; i++) {
                block[i].open = open[i];
                block[i].slippery = ~rough[i];
            }
        }
}

static void link_blocks(const mb_rink *rink)
{
    const uint32_t pitch = rink->layout.pitch;
    const uint64_t first = MB_FIRST_COLUMN, last = first << 7;
    for (uint32_t i = pitch; i + pitch < rink->layout.count; i++) {
        mb_ice_block *block = &rink->blocks[i];
        const uint64_t open = block->open;
        block->can_move[MB_EAST] = open & ((open >> 1 & ~last) | (block[1].open << 7 & last));
        block->can_move[MB_WEST] = open & ((open << 1 & ~first) | (block[-1].open >> 7 & first));
        block->can_move[MB_SOUTH] = open & (open >> 8 | (block + pitch)->open << 56);
        block->can_move[MB_NORTH] = open & (open << 8 | (block - pitch)->open >> 56);
        mb_find_inward(block);
    }
}

void mb_fast_ice(mb_search *search)
{
    const mb_maze *maze = search->maze;
    mb_rink rink = {.search = search,
                    .layout = mb_block_layout_for(maze->grid.width, maze->grid.height)};
    rink.start = mb_block_place(rink.layout, mb_point_of(&maze->grid, maze->start));
    rink.goal = mb_block_place(rink.layout, mb_point_of(&maze->grid, maze->goal));
    rink.blocks = mb_allocate_zeroed(search->arena, rink.layout.count, sizeof *rink.blocks);
    if (!rink.blocks)
        return;
    unpack_grid(&rink);
    rink.blocks[rink.goal / 64].slippery &= ~mb_place_bit(rink.goal);
    link_blocks(&rink);

    const uint32_t moves = mb_flood_slides(&rink);
    if (moves > 0)
        mb_trace_slides(&rink, moves);
}
