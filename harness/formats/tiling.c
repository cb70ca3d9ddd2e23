/* An edge is a column, or a row, at which the colour changes anywhere. Tiles have a given pitch if
 * the edges, taken modulo that pitch, fall within a narrow seam. */
#include "harness/formats/tiling.h"

#include <math.h>

enum { RECURRENCE = 3 }; /* edges at one place in a tile, to show that it is no chance */

/* A spot is about as wide as high, and fills much of its bounds, as two apart do not. */
static bool find_spot(const bitmap *image, bool (*has_hue)(rgb), region *spot)
{
    int64_t count = 0;
    *spot = NOWHERE;
    EACH_WITHIN (at, all_of(image))
        if (has_hue(*pixel_at(image, at))) {
            take_in(spot, at);
            count++;
        }
    const extent size = extent_of(*spot);
    return count > 0 && 3 * count > (int64_t)size.width * size.height &&
           MB_MAX(size.width, size.height) < 2 * MB_MIN(size.width, size.height);
}

spots find_spots(const bitmap *image)
{
    spots found = {0};
    found.are_there = find_spot(image, is_green, &found.green) &&
                      find_spot(image, is_red, &found.red) &&
                      !is_within(found.green, middle_of(found.red)) &&
                      !is_within(found.red, middle_of(found.green));
    return found;
}

typedef struct axis {
    int32_t length;
    LIST(int32_t) edges; /* in order; each is the pixel after a change */
    bool *is_edge;       /* room for `length` flags */
} axis;

/* A large spot may have a blurred fringe. */
static bool is_near(region spot, mb_point at)
{
    return is_within(grown(spot, extent_of(spot).width > 2 ? 2 : 0), at);
}

static bool is_overlooked(const spots *marks, mb_point at)
{
    return marks->are_there && (is_near(marks->green, at) || is_near(marks->red, at));
}

static bool changes(const bitmap *image, const spots *marks, mb_point from, mb_point to)
{
    return !are_alike(*pixel_at(image, from), *pixel_at(image, to)) &&
           !is_overlooked(marks, from) && !is_overlooked(marks, to);
}

static void find_edges(mb_arena *arena, const bitmap *image, const spots *marks, axis both[2])
{
    both[0] = (axis){image->width, .is_edge = NEW(arena, bool, (size_t)image->width)};
    both[1] = (axis){image->height, .is_edge = NEW(arena, bool, (size_t)image->height)};
    EACH_WITHIN (at, all_of(image)) {
        if (at.x > 0 && !both[0].is_edge[at.x])
            both[0].is_edge[at.x] = changes(image, marks, (mb_point){at.x - 1, at.y}, at);
        if (at.y > 0 && !both[1].is_edge[at.y])
            both[1].is_edge[at.y] = changes(image, marks, (mb_point){at.x, at.y - 1}, at);
    }
    for (axis *along = both; along < both + 2; along++)
        for (int32_t at = 0; at < along->length; at++)
            if (along->is_edge[at])
                PUSH(arena, along->edges, at);
}

/* `slack` is how far an edge may be from its true place. */
static spacing spaced(const axis *along, double first, double pitch, int32_t seam, double slack)
{
    const int32_t count = (int32_t)((along->length - first + seam + slack) / pitch);
    return (spacing){first, pitch, seam, count,
                     first > seam + slack || first + count * pitch + slack < along->length};
}

/* The face is the longest stretch without an edge. Adds to `places` the number of different places
 * at which the edges fall in a tile. */
static spacing fit_whole_pitch(const axis *along, int32_t pitch, int32_t *places)
{
    memset(along->is_edge, false, (size_t)pitch);
    EACH (edge, along->edges)
        along->is_edge[*edge % pitch] = true;
    int32_t first = 0, face = along->edges.count > 0 ? 0 : pitch;
    for (int32_t at = 0, last = -1; at < 2 * pitch; at++) {
        if (!along->is_edge[at % pitch])
            continue;
        *places += at < pitch;
        if (last >= 0 && at - last > face) {
            first = last % pitch;
            face = at - last;
        }
        last = at;
    }
    return spaced(along, first, pitch, pitch - face, 0);
}

/* A seam is narrower than a face. Returns the number of places in a tile at which edges fall, or -1
 * if they do not fit. */
static int32_t fit_side(const axis both[2], int32_t side, tiling *laid)
{
    int32_t places = 0;
    laid->across = fit_whole_pitch(&both[0], side, &places);
    laid->down = fit_whole_pitch(&both[1], side, &places);
    const bool fits = 2 * MB_MAX(laid->across.seam, laid->down.seam) < side &&
                      laid->across.count > 0 && laid->down.count > 0;
    return fits ? places : -1;
}

/* In an image that was resized to fit, tiles differ by a pixel. That can be told only if most of
 * them have an edge. */
static bool fit_fraction(const axis *along, spacing *found)
{
    enum { LEAST_SIDE = 3 };
    const int32_t *edges = along->edges.items;
    const size_t count = along->edges.count;
    int32_t least = INT32_MAX;
    for (size_t i = 1; i < count; i++)
        least = MB_MIN(least, edges[i] - edges[i - 1]);
    if (count <= RECURRENCE || least < LEAST_SIDE)
        return false;
    double tiles = 0;
    for (size_t i = 1; i < count; i++)
        tiles += round((edges[i] - edges[i - 1]) / (least + 0.5));
    const double pitch = (edges[count - 1] - edges[0]) / tiles;
    EACH (edge, along->edges)
        if (fabs(remainder(*edge - edges[0], pitch)) >= 1)
            return false;
    *found = spaced(along, fmod(edges[0] + 1, pitch) - 1, pitch, 0, 1);
    return (double)count - 1 > 0.75 * tiles;
}

static bool fit_resized(const axis both[2], tiling *laid)
{
    return fit_fraction(&both[0], &laid->across) && fit_fraction(&both[1], &laid->down) &&
           fabs(laid->across.pitch - laid->down.pitch) < 1 &&
           (fmod(laid->across.pitch, 1) > 0 || fmod(laid->down.pitch, 1) > 0);
}

/* Whether its edges are many, and never just one tile apart, as when tiles are not square. */
static bool is_coarser(const axis *along, int32_t side)
{
    for (size_t i = 1; i < along->edges.count; i++)
        if (along->edges.items[i] - along->edges.items[i - 1] <= side)
            return false;
    return along->edges.count > RECURRENCE;
}

/* Any few edges fit some side. So they must recur, unless the tiles fill the image exactly; and
 * each spot must be a tile, or a dot in the middle of one. */
static bool bears_out(const axis both[2], const spots *marks, int32_t side, tiling *laid)
{
    const int32_t places = fit_side(both, side, laid);
    if (places <= 0)
        return false;
    const bool recurs = both[0].edges.count + both[1].edges.count >= RECURRENCE * (size_t)places;
    if (has_seams(laid))
        return recurs;
    if (is_coarser(&both[0], side) || is_coarser(&both[1], side))
        return false;
    if (!marks->are_there)
        return recurs || !has_surplus(laid);
    return (recurs || (!has_surplus(laid) && extent_of(marks->green).width > 1)) &&
           tile_of_spot(laid, marks->green, &(mb_point){0}) &&
           tile_of_spot(laid, marks->red, &(mb_point){0});
}

bool find_tiling(const bitmap *image, const spots *marks, int32_t side, tiling *found)
{
    SCRATCH_ARENA(arena);
    axis both[2];
    find_edges(&arena, image, marks, both);
    if (fit_resized(both, found) && (side == 0 || fabs(found->across.pitch - side) < 1))
        return true;
    const int32_t shorter = MB_MIN(image->width, image->height);
    if (side > 0)
        return side <= shorter && fit_side(both, side, found) >= 0;
    for (side = shorter / 3; side > 1; side--)
        if (bears_out(both, marks, side, found))
            return true;
    *found = tiling_of_pixels(image);
    return true;
}

tiling tiling_of_pixels(const bitmap *image)
{
    return (tiling){{.pitch = 1, .count = image->width}, {.pitch = 1, .count = image->height}};
}

int32_t side_of(const tiling *laid)
{
    return (int32_t)lround(laid->across.pitch);
}

static int32_t start_of(const spacing *along, int32_t tile)
{
    return (int32_t)(along->first + tile * along->pitch + 0.5);
}

region face_of(const tiling *laid, mb_point tile)
{
    return (region){start_of(&laid->across, tile.x), start_of(&laid->down, tile.y),
                    start_of(&laid->across, tile.x + 1) - laid->across.seam - 1,
                    start_of(&laid->down, tile.y + 1) - laid->down.seam - 1};
}

static bool place_spot(const spacing *along, int32_t low, int32_t high, int32_t *tile)
{
    const double from_first = (low + high + 1 + along->seam) / 2.0 - along->first,
                 place = from_first / along->pitch;
    *tile = (int32_t)floor(place);
    return *tile >= 0 && *tile < along->count && fabs(place - *tile - 0.5) < 0.25 &&
           high - low < along->pitch + (along->pitch > 2);
}

bool tile_of_spot(const tiling *laid, region spot, mb_point *tile)
{
    return place_spot(&laid->across, spot.left, spot.right, &tile->x) &&
           place_spot(&laid->down, spot.top, spot.bottom, &tile->y);
}

static bool is_plain(const bitmap *image, region part)
{
    EACH_WITHIN (at, part)
        if (!are_alike(*pixel_at(image, at), *pixel_at(image, middle_of(part))))
            return false;
    return true;
}

bool has_plain_surplus(const bitmap *image, const tiling *laid)
{
    const region all = all_of(image), first = face_of(laid, (mb_point){0, 0}),
                 last = face_of(laid, (mb_point){laid->across.count - 1, laid->down.count - 1});
    const int32_t rim = MB_MAX(laid->across.seam, laid->down.seam) + 1 +
                        (fmod(laid->across.pitch + laid->down.pitch, 1) > 0);
    return is_plain(image, (region){0, 0, first.left - rim, all.bottom}) &&
           is_plain(image, (region){0, 0, all.right, first.top - rim}) &&
           is_plain(image, (region){last.right + rim, 0, all.right, all.bottom}) &&
           is_plain(image, (region){0, last.bottom + rim, all.right, all.bottom});
}
