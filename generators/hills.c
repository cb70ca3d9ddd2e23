/* A landscape, as in a strategy game. Smooth noise gives each tile a height. The lowest ground is
 * lake, which is wall, with swamp round it; above that the weight rises with the height. Roads
 * wander across it all, so the best way is often a long detour to reach one. */
#include "generators/terrain.h"
#include "maze/base/bits.h"

enum { ROAD = 1, PLAIN = 2, PEAK = 8, SWAMP = 9 };
enum { LAKE_LEVEL = 58, SWAMP_LEVEL = 84, PEAK_LEVEL = 215 }; /* of heights below 256 */

static int64_t height_of_post(uint64_t seed, int32_t x, int32_t y)
{
    mb_random random = {seed + ((uint64_t)y << 32) + (uint64_t)x};
    return mb_random_below(&random, 256);
}

/* From `from` to `to` along an S curve, `part` of the way in `whole`. */
static int64_t ease(int64_t from, int64_t to, int64_t part, int64_t whole)
{
    return from + (to - from) * part * part * (3 * whole - 2 * part) / (whole * whole * whole);
}

/* Random heights on posts `pitch` tiles apart, and smooth slopes between them. */
static int64_t noise(uint64_t seed, mb_point at, int32_t pitch)
{
    const int32_t x = at.x / pitch, y = at.y / pitch;
    int64_t rows[2];
    for (int32_t i = 0; i < 2; i++)
        rows[i] = ease(height_of_post(seed, x, y + i), height_of_post(seed, x + 1, y + i),
                       at.x % pitch, pitch);
    return ease(rows[0], rows[1], at.y % pitch, pitch);
}

static mb_value weight_at_height(int64_t height)
{
    if (height < SWAMP_LEVEL)
        return height < LAKE_LEVEL ? 0 : SWAMP;
    const int64_t rise = (height - SWAMP_LEVEL) * (PEAK - PLAIN) / (PEAK_LEVEL - SWAMP_LEVEL);
    return (mb_value)MB_MIN(PLAIN + rise, PEAK);
}

/* From one edge to the other, bending gently. It bridges any lake. */
static void lay_road(const mb_board *board, bool runs_east, int32_t pitch, mb_random *random)
{
    const int32_t length = runs_east ? board->width : board->height,
                  breadth = runs_east ? board->height : board->width;
    int32_t aside = mb_random_between(random, 0, breadth - 1), drift = 0;
    for (int32_t along = 0; along < length; along++) {
        if (along % pitch == 0)
            drift = mb_random_between(random, -1, 1);
        const int32_t before = aside;
        if (along % 2 == 0 && aside + drift >= 0 && aside + drift < breadth)
            aside += drift;
        *mb_board_at(board, runs_east ? (mb_point){along, before} : (mb_point){before, along}) =
            ROAD;
        *mb_board_at(board, runs_east ? (mb_point){along, aside} : (mb_point){aside, along}) = ROAD;
    }
}

static void draw(const mb_board *board, mb_random *random)
{
    const int32_t side = MB_MIN(board->width, board->height);
    const int32_t pitch = MB_MAX(MB_MIN(side / 4, 32), 3);
    const uint64_t coarse = mb_random_next(random);
    const uint64_t fine = mb_random_next(random);
    for (mb_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            *mb_board_at(board, at) =
                weight_at_height((3 * noise(coarse, at, pitch) + noise(fine, at, pitch / 2)) / 4);
    for (int32_t road = 0; road <= board->height / (3 * pitch); road++)
        lay_road(board, true, pitch, random);
    for (int32_t road = 0; road <= board->width / (3 * pitch); road++)
        lay_road(board, false, pitch, random);
}

const mb_terrain mb_terrain_hills = {
    {"hills", "smooth hills with roads, swamps and lakes", MB_OTHER_RULES, 3, 3}, draw};
