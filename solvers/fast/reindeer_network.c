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
static inline mb_word_pair squeeze(mb_word_pair word)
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
MB_ALWAYS_INLINE mb_word_pair links_of_word(const uint64_t *at, size_t words_a_row, uint32_t reach)
{
    uint64_t across = at[0], down = at[0];
    for (uint32_t i = 1; i <= reach; i++) {
        across &= at[0] >> i | at[1] << (64 - i);
        down &= at[i * words_a_row];
    }
    return (mb_word_pair){across, down};
}

/* The links of the 64 nodes from this word on. A row's last word may have none after it. */
MB_ALWAYS_INLINE mb_word_pair links_on_lattice(const uint64_t *at, size_t words_a_row,
                                               int32_t first_bit, bool is_last)
{
    const mb_word_pair low = squeeze(links_of_word(at, words_a_row, 2) >> first_bit);
    return is_last ? low : low | squeeze(links_of_word(at + 1, words_a_row, 2) >> first_bit) << 32;
}

MB_ALWAYS_INLINE void fill_links(const mb_network *net, mb_point corner, mb_reindeer_block *blocks,
                                 uint32_t count, int32_t spacing)
{
    const mb_grid *grid = &net->search->maze->grid;
    const size_t words_a_row = grid->stride / 64;
    const int32_t left = corner.x * spacing, top = net->origin.y + corner.y * spacing;
    const uint64_t *at = mb_plane_row(grid, grid->open, top) + left / 64;
    mb_word_pair links[8];
    for (int32_t i = 0; i < 8; i++)
        if (top + i * spacing >= grid->height) {
            links[i] = (mb_word_pair){0};
        } else {
            links[i] = spacing == 1 ? links_of_word(at, words_a_row, 1)
                                    : links_on_lattice(at, words_a_row, net->origin.x,
                                                       left + 64 >= grid->width);
            at += (size_t)spacing * words_a_row;
        }
    mb_rows_to_blocks(links);
    for (uint32_t i = 0; i < count; i++)
        blocks[i] = (mb_reindeer_block){{links[i][MB_ACROSS], links[i][MB_DOWN]}};
}

/* Packs the strip that holds a block. The ring has no links, and at the sides no strips. */
static void pack_strip(const mb_network *net, uint32_t block)
{
    const uint32_t pitch = net->layout.pitch, column = block % pitch - 1, row = block / pitch - 1;
    if (block % pitch == 0) {
        net->blocks[block] = (mb_reindeer_block){0};
        net->stages[block] = MB_PACKED;
        return;
    }
    const uint32_t left = column - column % 8, first = block - column % 8,
                   count = MB_MIN(8, pitch - 1 - left);
    const mb_point corner = {8 * (int32_t)left, 8 * (int32_t)row};
    if (block < pitch || block + pitch >= net->layout.count)
        memset(net->blocks + first, 0, count * sizeof *net->blocks);
    else if (net->step_cost == 2)
        fill_links(net, corner, net->blocks + first, count, 2);
    else
        fill_links(net, corner, net->blocks + first, count, 1);
    memset(net->stages + first, MB_PACKED, count);
}

static inline void need(const mb_network *net, uint32_t block)
{
    if (net->stages[block] == MB_BLANK)
        pack_strip(net, block);
}

void mb_pack_around(const mb_network *net, uint32_t block)
{
    const uint32_t pitch = net->layout.pitch, column = block % pitch - 1;
    const uint32_t first = block - column % 8, last = MB_MIN(first + 7, block - column + pitch - 2);
    need(net, block);
    need(net, first - 1);
    need(net, last + 1);
    need(net, block - pitch);
    need(net, block + pitch);
    memset(net->stages + first, MB_NEIGHBOURS_TOO, last - first + 1);
}

bool mb_open_network(mb_network *net, mb_reindeer_scout *scout)
{
    mb_search *search = scout->search;
    const mb_grid *grid = &search->maze->grid;
    const mb_point start = mb_point_of(grid, search->maze->start);
    const mb_point goal = mb_point_of(grid, search->maze->goal);
    const int32_t spacing = is_on_lattice(grid, start, goal) ? 2 : 1;
    const mb_point origin = {start.x % spacing, start.y % spacing};
    const mb_point size = {(grid->width - origin.x - 1) / spacing + 1,
                           (grid->height - origin.y - 1) / spacing + 1};
    *net = (mb_network){.search = search,
                        .scout = scout,
                        .layout = mb_block_layout_for(size.x, size.y),
                        .start = {start.x / spacing, start.y / spacing},
                        .goal = {goal.x / spacing, goal.y / spacing},
                        .step_cost = (uint32_t)spacing,
                        .turn_cost = (uint32_t)search->maze->turn_cost};
    net->origin = origin;
    net->blocks = mb_allocate(search->arena, net->layout.count, sizeof *net->blocks);
    net->labels = mb_allocate(search->arena, net->layout.count, 128 * sizeof *net->labels);
    net->stages = mb_allocate_zeroed(search->arena, net->layout.count, 1);
    return !search->arena->exhausted;
}

void mb_clear_marks(const mb_network *net)
{
    for (uint32_t i = 0; i < net->layout.count; i++)
        if (net->stages[i] != MB_BLANK)
            net->blocks[i].marks[MB_ACROSS] = net->blocks[i].marks[MB_DOWN] = 0;
}
