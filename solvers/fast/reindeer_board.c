/* Packs a grid into blocks of nodes and links.
 *
 * In general every tile is a node. But call the tiles an even number of steps from the start on
 * both axes its lattice, and those an odd number away on both its pillars. If every pillar is wall
 * and the goal is on the lattice, then a path can turn only on the lattice, and a tile between two
 * lattice tiles is just a link of cost 2, or a dead end. Both conditions are tested; nothing else
 * is assumed, so walls may stand on the lattice and there need be no border. */
#include "solvers/fast/reindeer.h"

#define EVEN_BITS UINT64_C(0x5555555555555555)

static bool is_on_lattice(const mb_grid *grid, mb_point start, mb_point goal)
{
    if ((start.x ^ goal.x) % 2 || (start.y ^ goal.y) % 2)
        return false;
    const uint64_t pillars = start.x % 2 ? EVEN_BITS : ~EVEN_BITS;
    for (int32_t y = 1 - start.y % 2; y < grid->height; y += 2) {
        const uint64_t *row = mb_plane_row(grid, grid->open, y);
        uint64_t open = 0;
        for (uint32_t i = 0; i < grid->stride / 64; i++)
            open |= row[i];
        if (open & pillars)
            return false;
    }
    return true;
}

/* The even bits of a word, side by side. */
static inline uint64_t squeeze(uint64_t word)
{
    word &= EVEN_BITS;
    word = (word | word >> 1) & 0x3333333333333333;
    word = (word | word >> 2) & 0x0f0f0f0f0f0f0f0f;
    word = (word | word >> 4) & 0x00ff00ff00ff00ff;
    word = (word | word >> 8) & 0x0000ffff0000ffff;
    return (word | word >> 16) & UINT32_MAX;
}

/* Which tiles of one word of a row have `reach` open tiles after them, on each axis. The word after
 * a row's last is the next row's, and the padding before it keeps the two apart. */
MB_ALWAYS_INLINE void links_of_word(const mb_grid *grid, int32_t y, uint32_t word, uint32_t reach,
                                    uint64_t links[2])
{
    const uint64_t *at = mb_plane_row(grid, grid->open, y) + word;
    links[MB_ACROSS] = links[MB_DOWN] = 0;
    if (y >= grid->height || word >= grid->stride / 64)
        return;
    links[MB_ACROSS] = links[MB_DOWN] = at[0];
    for (uint32_t i = 1; i <= reach; i++) {
        links[MB_ACROSS] &= at[0] >> i | at[1] << (64 - i);
        links[MB_DOWN] &= at[(size_t)i * (grid->stride / 64)];
    }
}

/* The links of 64 nodes of one row of nodes. `origin` is the tile of node (0, 0). */
MB_ALWAYS_INLINE void links_of_nodes(const mb_grid *grid, mb_point origin, int32_t row,
                                     uint32_t word, uint32_t spacing, uint64_t links[2])
{
    if (spacing == 1) {
        links_of_word(grid, row, word, 1, links);
        return;
    }
    uint64_t low[2], high[2];
    links_of_word(grid, origin.y + 2 * row, 2 * word, 2, low);
    links_of_word(grid, origin.y + 2 * row, 2 * word + 1, 2, high);
    for (uint32_t axis = 0; axis < 2; axis++)
        links[axis] = squeeze(low[axis] >> origin.x) | squeeze(high[axis] >> origin.x) << 32;
}

/* Whether 64 by 8 nodes are all wall. On a sparse grid, packing those would cost more than the
 * search. */
MB_ALWAYS_INLINE bool is_solid(const mb_grid *grid, mb_point origin, mb_point corner,
                               uint32_t spacing)
{
    uint64_t open = 0;
    for (int32_t i = 0; i < 8; i++) {
        const uint64_t *words =
            mb_plane_row(grid, grid->open, origin.y + (corner.y + i) * (int32_t)spacing) +
            (size_t)corner.x / 64 * spacing;
        open |= words[0] | words[spacing - 1];
    }
    return open == 0;
}

MB_ALWAYS_INLINE void fill_links(const mb_board *board, mb_point origin, mb_point size,
                                 uint32_t spacing)
{
    const mb_grid *grid = &board->search->maze->grid;
    for (int32_t top = 0; top < size.y; top += 8)
        for (int32_t left = 0; left < size.x; left += 64) {
            if (is_solid(grid, origin, (mb_point){left, top}, spacing))
                continue;
            uint64_t across[8], down[8];
            for (int32_t i = 0; i < 8; i++) {
                uint64_t links[2];
                links_of_nodes(grid, origin, top + i, (uint32_t)left / 64, spacing, links);
                across[i] = links[MB_ACROSS];
                down[i] = links[MB_DOWN];
            }
            mb_rows_to_blocks(across);
            mb_rows_to_blocks(down);
            mb_reindeer_block *block =
                &board->blocks[mb_node_place(board, (mb_point){left, top}) / 64];
            for (int32_t i = 0; i < 8 && left + 8 * i < size.x; i++) {
                block[i].links[MB_ACROSS] = across[i];
                block[i].links[MB_DOWN] = down[i];
            }
        }
}

bool mb_board_pack(mb_board *board, mb_search *search)
{
    const mb_grid *grid = &search->maze->grid;
    const mb_point start = mb_point_of(grid, search->maze->start);
    const mb_point goal = mb_point_of(grid, search->maze->goal);
    const int32_t spacing = is_on_lattice(grid, start, goal) ? 2 : 1;
    const mb_point origin = {start.x % spacing, start.y % spacing};
    const mb_point size = {(grid->width - origin.x - 1) / spacing + 1,
                           (grid->height - origin.y - 1) / spacing + 1};
    *board = (mb_board){.search = search,
                        .layout = mb_block_layout_for(size.x, size.y),
                        .start = {start.x / spacing, start.y / spacing},
                        .goal = {goal.x / spacing, goal.y / spacing},
                        .step_cost = (uint32_t)spacing,
                        .turn_cost = (uint32_t)search->maze->turn_cost};
    board->blocks = mb_allocate_zeroed(search->arena, board->layout.count, sizeof *board->blocks);
    board->labels = mb_allocate(search->arena, board->layout.count, 128 * sizeof *board->labels);
    if (!board->blocks || !board->labels)
        return false;
    if (spacing == 2)
        fill_links(board, origin, size, 2);
    else
        fill_links(board, origin, size, 1);
    return true;
}

void mb_board_clear_marks(const mb_board *board)
{
    for (uint32_t i = 0; i < board->layout.count; i++)
        board->blocks[i].marks[MB_ACROSS] = board->blocks[i].marks[MB_DOWN] = 0;
}
