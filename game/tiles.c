#include "game/tiles.h"

#include "maze/base/bits.h"

static bool has_tile(const mb_ruleset *rules, int tile)
{
    if (rules->has_weights)
        return tile >= 0 && tile <= MB_MAX_WEIGHT;
    return mb_kind_of_tile(rules, (mb_tile)tile) != NULL;
}

static bool refuse_tile(const mb_ruleset *rules, mb_point at, int tile, mb_error *error)
{
    const char *others = rules->has_weights          ? "weights from 1 to 65535"
                         : has_tile(rules, MB_ROUGH) ? "1 for floor and 2 for rough"
                         : has_tile(rules, MB_WATER) ? "1 for floor and 3 for water"
                                                     : "1 for floor";
    return mb_fail(error, MB_BAD_INPUT,
                   "%d at %d,%d is not a tile under the %s rules, which have 0 for wall, %s", tile,
                   at.x, at.y, rules->core.name, others);
}

/* A plane that the grid lacks is NULL. */
static void put_bit(uint64_t *plane, mb_cell cell, bool is_set)
{
    if (plane)
        (is_set ? mb_set_bit : mb_clear_bit)(plane, cell);
}

bool mb_put_tile(const mb_grid *grid, const mb_ruleset *rules, mb_point at, int tile,
                 mb_error *error)
{
    if (!has_tile(rules, tile))
        return refuse_tile(rules, at, tile, error);
    const mb_cell cell = mb_cell_at(grid, at);
    if (rules->has_weights) {
        mb_weights_of(grid)->of[cell] = (mb_weight)tile;
        return true;
    }
    const bool is_open = tile == MB_FLOOR || tile == MB_ROUGH;
    put_bit(grid->open, cell, is_open);
    put_bit(grid->rough, cell, tile == MB_ROUGH);
    put_bit(grid->water, cell, tile == MB_WATER);
    if (grid->mirror)
        put_bit(grid->mirror->open, mb_cell_at(grid->mirror, (mb_point){at.y, at.x}), is_open);
    return true;
}

/* All wall, with a plane for each kind of tile that it may come to hold. */
static bool create_grid(mb_grid *grid, const mb_ruleset *rules, int width, int height,
                        mb_arena *arena, mb_error *error)
{
    if (rules->has_weights)
        return mb_grid_create_weighted(grid, width, height, sizeof(mb_weight), arena, error);
    if (!mb_grid_create(grid, width, height, arena, error))
        return false;
    grid->rough = has_tile(rules, MB_ROUGH) ? mb_grid_plane(grid, arena) : NULL;
    grid->water = has_tile(rules, MB_WATER) ? mb_grid_plane(grid, arena) : NULL;
    return !arena->exhausted || mb_fail_memory(error);
}

bool mb_grid_of_tiles(mb_grid *grid, const mb_ruleset *rules, int width, int height,
                      const int *tiles, mb_arena *arena, mb_error *error)
{
    if (!tiles)
        return mb_fail(error, MB_BAD_INPUT, "the tiles are NULL");
    if (!create_grid(grid, rules, width, height, arena, error))
        return false;
    for (mb_point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++)
            if (!mb_put_tile(grid, rules, at, *tiles++, error))
                return false;
    if (rules->core.reads_maps)
        grid->mirror = mb_grid_mirror(grid, arena);
    return !arena->exhausted || mb_fail_memory(error);
}
