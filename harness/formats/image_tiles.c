#include "harness/formats/image_tiles.h"

#include <stdlib.h>

static mb_point centre_of(const image_tiles *tiles, mb_point at)
{
    return middle_of(face_of(&tiles->laid, at));
}

static rgb colour_at(const bitmap *image, const image_tiles *tiles, mb_point at)
{
    return *pixel_at(image, centre_of(tiles, at));
}

static bool is_like_mark(rgb colour)
{
    return is_green(colour) || is_red(colour);
}

/* The spots are the ends if each lies in one tile, and otherwise floor. Tells whether they are the
 * ends. The other tiles are left as wall. */
static bool begin_tiles(mb_arena *arena, const bitmap *image, const spots *marks, tiling laid,
                        image_tiles *tiles)
{
    *tiles = (image_tiles){laid,
                           {0, 0, laid.across.count - 1, laid.down.count - 1},
                           NEW(arena, uint8_t, count_whole_tiles(&laid))};
    if (!marks->are_there)
        return false;
    EACH_WITHIN (at, tiles->maze)
        if (is_like_mark(colour_at(image, tiles, at)))
            *role_at(tiles, at) = FLOOR_TILE;
    mb_point start, goal;
    if (!tile_of_spot(&laid, marks->green, &start) || !tile_of_spot(&laid, marks->red, &goal) ||
        mb_same_point(start, goal))
        return false;
    *role_at(tiles, start) = START_TILE;
    *role_at(tiles, goal) = GOAL_TILE;
    return true;
}

static bool is_end(const image_tiles *tiles, mb_point at)
{
    return *role_at(tiles, at) == START_TILE || *role_at(tiles, at) == GOAL_TILE;
}

static void count_roles(image_tiles *tiles)
{
    EACH_WITHIN (at, tiles->maze)
        tiles->counts[*role_at(tiles, at)]++;
}

/* Two shades. */

static shade_list shades_in(const bitmap *image, const image_tiles *tiles, region part)
{
    shade_list shades = {0};
    EACH_WITHIN (at, part)
        if (*role_at(tiles, at) == WALL_TILE)
            count_shade(&shades, colour_at(image, tiles, at), centre_of(tiles, at));
    return shades;
}

static bool refuse_shades(const shade_list *shades, mb_error *error)
{
    const shade *rarest = shades->items;
    EACH (each, *shades)
        rarest = each->count < rarest->count ? each : rarest;
    EACH (each, *shades)
        if (is_like_mark(rarest->colour) && is_like_mark(each->colour) &&
            each->count > 2 * rarest->count)
            return mb_fail(error, MB_BAD_INPUT,
                           "the colour #%06x, at the pixel %d,%d, is too like a mark for the ends "
                           "to be found: only those may be green or red",
                           each->colour, each->first.x, each->first.y);
    return mb_fail(error, MB_BAD_INPUT,
                   "the colour #%06x, at the pixel %d,%d, is not accounted for: an image may have "
                   "one shade for wall, one for floor, and one green and one red end. Remove any "
                   "solution, label or texture",
                   rarest->colour, rarest->first.x, rarest->first.y);
}

/* Classifies the tiles that are still wall. One shade alone is floor if it is light. */
static bool classify_by_shade(const bitmap *image, image_tiles *tiles, mb_error *error)
{
    enum { LEAST_CONTRAST = 16 };
    const shade_list shades = shades_in(image, tiles, tiles->maze);
    if (shades.count > 2)
        return refuse_shades(&shades, error);
    const rgb one = shades.items[0].colour,
              other = shades.count == 2 ? shades.items[1].colour
                                        : grey_of(lightness(one) > WHITE / 2 ? BLACK : WHITE);
    if (abs(lightness(one) - lightness(other)) < LEAST_CONTRAST)
        return mb_fail(error, MB_BAD_INPUT,
                       "cannot tell whether #%06x or #%06x is the wall, since they are about as "
                       "light: make the wall darker",
                       one, other);
    const bool is_first_floor = lightness(one) > lightness(other);
    tiles->floor = is_first_floor ? one : other;
    tiles->wall = is_first_floor ? other : one;
    EACH_WITHIN (at, tiles->maze)
        if (*role_at(tiles, at) == WALL_TILE &&
            are_alike(colour_at(image, tiles, at), one) == is_first_floor)
            *role_at(tiles, at) = FLOOR_TILE;
    return true;
}

/* At a pixel a tile. */

static tile_role role_of_pixel(rgb colour, rgb wall)
{
    enum { UNSEEN = 205 }; /* as ROS writes it */
    const int32_t level = lightness(colour);
    if (level >= NEAR_WHITE)
        return FLOOR_TILE;
    if (colour == grey_of(UNSEEN) && colour != wall)
        return UNSEEN_TILE;
    if (are_alike(colour, wall) || (level <= NEAR_BLACK && is_greyish(colour)))
        return WALL_TILE;
    return is_greyish(colour) ? GREY_TILE : COLOURED_TILE;
}

bool classify_pixels(mb_arena *arena, const bitmap *image, const spots *marks, image_tiles *tiles,
                     mb_error *error)
{
    begin_tiles(arena, image, marks, tiling_of_pixels(image), tiles);
    int32_t least = WHITE, most = BLACK;
    rgb darkest = grey_of(WHITE);
    EACH_WITHIN (at, tiles->maze) {
        if (*role_at(tiles, at) != WALL_TILE)
            continue;
        const rgb colour = *pixel_at(image, at);
        const int32_t level = lightness(colour);
        darkest = level < least ? colour : darkest;
        least = MB_MIN(least, level);
        most = MB_MAX(most, level);
    }
    if (least >= NEAR_WHITE || most < NEAR_WHITE) {
        if (!classify_by_shade(image, tiles, error))
            return false;
    } else {
        tiles->wall = darkest;
        tiles->floor = grey_of(WHITE);
        EACH_WITHIN (at, tiles->maze) {
            const rgb colour = *pixel_at(image, at);
            if (*role_at(tiles, at) != WALL_TILE)
                continue;
            *role_at(tiles, at) = (uint8_t)role_of_pixel(colour, darkest);
            tiles->tinted += *role_at(tiles, at) == FLOOR_TILE && !is_greyish(colour);
        }
    }
    count_roles(tiles);
    return true;
}

/* Margins. */

size_t open_on_rim(const image_tiles *tiles, region part)
{
    size_t open = 0;
    EACH_WITHIN (at, part)
        if (is_within(grown(part, -1), at))
            at.x = part.right - 1;
        else
            open += is_open_role(*role_at(tiles, at));
    return open;
}

/* A margin in a third shade, which is nowhere inside it. */
static void trim_frame(const bitmap *image, image_tiles *tiles)
{
    const rgb frame = colour_at(image, tiles, (mb_point){0, 0});
    region inside = NOWHERE;
    EACH_WITHIN (at, tiles->maze)
        if (is_end(tiles, at) || !are_alike(colour_at(image, tiles, at), frame))
            take_in(&inside, at);
    const shade_list shades = shades_in(image, tiles, inside);
    EACH (each, shades)
        if (are_alike(each->colour, frame))
            return;
    if (shades.count > 1)
        tiles->maze = inside;
}

region bounds_of(const image_tiles *tiles, bool is_open)
{
    region bounds = NOWHERE;
    EACH_WITHIN (at, tiles->maze)
        if (is_open_role(*role_at(tiles, at)) == is_open)
            take_in(&bounds, at);
    return bounds;
}

/* How many gaps of this outer wall are ends. Given ones count from its corner. */
static size_t ends_in_gaps(const image_tiles *tiles, region walls, const mb_point *given)
{
    size_t count = 0;
    EACH_WITHIN (at, walls) {
        const mb_point own = {at.x - walls.left, at.y - walls.top};
        if (!is_within(grown(walls, -1), at) && is_open_role(*role_at(tiles, at)))
            count += given ? mb_same_point(own, given[0]) || mb_same_point(own, given[1])
                           : is_end(tiles, at);
    }
    return count;
}

/* Floor round an outer wall is margin if the gaps are the ends, or a path could go round the maze.
 * With other ends it may be the route, and given points may count it. */
static bool trim_floor(image_tiles *tiles, bool has_marks, const mb_point *given, mb_error *error)
{
    enum { LEAST_SIDE = 5, WALLS_TO_A_GAP = 8 };
    const region walls = bounds_of(tiles, false);
    const extent size = extent_of(walls);
    if (MB_MIN(size.width, size.height) < LEAST_SIDE || same_size(size, extent_of(tiles->maze)))
        return true;
    const size_t gaps = open_on_rim(tiles, walls);
    if (gaps * WALLS_TO_A_GAP > 2 * (size_t)(size.width + size.height))
        return true;
    EACH_WITHIN (at, tiles->maze)
        if (!given && is_end(tiles, at) && !is_within(walls, at))
            return gaps < 2 ||
                   mb_fail(error, MB_BAD_INPUT,
                           "an end is marked outside the outer wall, so a path could go round the "
                           "maze: move the marks into the gaps, or remove them");
    tiles->may_have_margin =
        (given || has_marks) && (ends_in_gaps(tiles, walls, given) < gaps || (given && gaps < 2));
    tiles->maze = tiles->may_have_margin ? tiles->maze : walls;
    return true;
}

/* Leaves one tile of wall round the floor; but a side with just one gap is that wall. */
static void trim_wall(const bitmap *image, image_tiles *tiles, bool seeks_gaps)
{
    const region open = bounds_of(tiles, true), all = tiles->maze;
    if (extent_of(open).width == 0)
        return;
    const region sides[] = {{open.left, open.top, open.left, open.bottom},
                            {open.left, open.top, open.right, open.top},
                            {open.right, open.top, open.right, open.bottom},
                            {open.left, open.bottom, open.right, open.bottom}};
    int32_t wall[MB_COUNT(sides)];
    for (size_t i = 0; i < MB_COUNT(sides); i++)
        wall[i] = open_on_rim(tiles, sides[i]) > 1;
    const region walled = {
        MB_MAX(open.left - wall[0], all.left), MB_MAX(open.top - wall[1], all.top),
        MB_MIN(open.right + wall[2], all.right), MB_MIN(open.bottom + wall[3], all.bottom)};
    const bool hides_gaps =
        seeks_gaps && open_on_rim(tiles, all) == 0 && open_on_rim(tiles, walled) == 2;
    if (hides_gaps || (has_surplus(&tiles->laid) && are_alike(image->pixels[0], tiles->wall)))
        tiles->maze = walled;
}

/* Seams. */

static rgb darkest_between(const bitmap *image, mb_point from, mb_point to)
{
    rgb darkest = *pixel_at(image, from);
    EACH_WITHIN (at, ((region){from.x, from.y, to.x, to.y}))
        if (lightness(*pixel_at(image, at)) < lightness(darkest))
            darkest = *pixel_at(image, at);
    return darkest;
}

/* A grid line looks the same between any two tiles of floor, and a thin wall does not. */
static bool has_even_seams(const bitmap *image, const image_tiles *tiles, mb_point step)
{
    shade_list seen = {0};
    EACH_WITHIN (at, tiles->maze) {
        const mb_point next = {at.x + step.x, at.y + step.y};
        if (is_within(tiles->maze, next) && *role_at(tiles, at) == FLOOR_TILE &&
            *role_at(tiles, next) == FLOOR_TILE)
            count_shade(&seen, darkest_between(image, centre_of(tiles, at), centre_of(tiles, next)),
                        at);
    }
    return seen.count <= 1;
}

static bool check_seams(const bitmap *image, const image_tiles *tiles, mb_error *error)
{
    return !has_seams(&tiles->laid) ||
           (has_even_seams(image, tiles, (mb_point){1, 0}) &&
            has_even_seams(image, tiles, (mb_point){0, 1}) &&
            extent_of(bounds_of(tiles, false)).width > 0) ||
           mb_fail(error, MB_BAD_INPUT,
                   "its walls seem to be thin lines between cells of %d pixels, and such a drawing "
                   "is not read: a wall must be as wide as a passage",
                   side_of(&tiles->laid));
}

bool classify_tiles(mb_arena *arena, const bitmap *image, const spots *marks, const tiling *laid,
                    const mb_point *given, image_tiles *tiles, mb_error *error)
{
    const bool has_ends = begin_tiles(arena, image, marks, *laid, tiles);
    trim_frame(image, tiles);
    if (!classify_by_shade(image, tiles, error) || !check_seams(image, tiles, error))
        return false;
    if (marks->are_there && !has_ends)
        return mb_fail(error, MB_BAD_INPUT,
                       "its green and red marks do not each lie in the middle of one tile");
    if (!has_plain_surplus(image, laid))
        return mb_fail(error, MB_BAD_INPUT,
                       "its tiles of %d pixels are cut off at the edge, or its margin is not blank",
                       side_of(laid));
    if (!trim_floor(tiles, has_ends, given, error))
        return false;
    trim_wall(image, tiles, !given && !has_ends);
    count_roles(tiles);
    return true;
}

/* Ways. */

bool are_joined(const image_tiles *tiles, const mb_point ends[2], uint32_t roles)
{
    SCRATCH_ARENA(arena);
    bool *is_seen = NEW(&arena, bool, count_whole_tiles(&tiles->laid));
    LIST(mb_point) waiting = {0};
    PUSH(&arena, waiting, ends[0]);
    while (waiting.count > 0) {
        const mb_point at = waiting.items[--waiting.count];
        if (mb_same_point(at, ends[1]))
            return true;
        for (mb_direction way = MB_EAST; way <= MB_NORTH; way++) {
            const mb_point next = mb_step(at, way);
            if (!is_within(tiles->maze, next))
                continue;
            const uint8_t *role = role_at(tiles, next);
            if (!is_seen[role - tiles->roles] &&
                (roles >> *role & 1 || mb_same_point(next, ends[1])))
                PUSH(&arena, waiting, next);
            is_seen[role - tiles->roles] = true;
        }
    }
    return false;
}
