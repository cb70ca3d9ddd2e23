/*   file  ->  bitmap (image.c)  ->  tiling (tiling.c)  ->  roles (image_tiles.c)  ->  sheet
 *
 * This file chooses between tiles and pixels, tells what was guessed, and refuses a reading whose
 * answer would rest on a doubt. */
#include "harness/formats/image_reader.h"

#include "harness/formats/board.h"
#include "harness/formats/image.h"
#include "harness/formats/image_tiles.h"

enum { OPEN = 1 << FLOOR_TILE | 1 << START_TILE | 1 << GOAL_TILE };

typedef struct image_reading {
    sheet *grid;
    decoded_image image;
    spots marks;
    image_tiles tiles;
    bool is_faint; /* so that these, its wall and its floor, became black and white */
    rgb faint[2];
    bool is_guessed; /* the side of its tiles */

    /* If it is read in pixels although it has larger tiles or cells: those, and the remedy. */
    tiling larger;
    const char *remedy;
} image_reading;

static bool is_in_pixels(const image_reading *self)
{
    return side_of(&self->tiles.laid) == 1;
}

static bool has_marks(const image_reading *self)
{
    return self->tiles.counts[START_TILE] > 0;
}

/* Tiles or pixels. */

/* An image that has ends without a guess at its tiles stays in pixels. Release 1.1 read it so. */
static bool has_ends_in_pixels(const image_reading *self)
{
    const reading_request *request = self->grid->request;
    if (request->ignores_ends)
        return false;
    const bool has_corners =
        request->rules && request->rules->has_weights && !self->marks.are_there;
    return request->from.is_given || has_corners ||
           open_on_rim(&self->tiles, self->tiles.maze) == 2;
}

static void look_for_larger_tiles(image_reading *self)
{
    SCRATCH_ARENA(scratch);
    const bitmap *whole = &self->image.whole;
    find_tiling(whole, &self->marks, 0, &self->larger);
    const int32_t side = side_of(&self->larger);
    if (side == 1)
        return;
    if (classify_tiles(&scratch, whole, &self->marks, &self->larger, NULL, &(image_tiles){0},
                       &(mb_error){0}))
        self->remedy = format(self->grid->arena,
                              "it seems to have tiles of %d pixels, and --tile %d counts in those",
                              side, side);
    else
        self->remedy = format(
            self->grid->arena,
            "it seems to have cells of %d pixels, but not as tiles that --tile can count", side);
}

static bool classify_at_side(image_reading *self, int32_t side, mb_error *error)
{
    const bitmap *whole = &self->image.whole;
    const reading_request *request = self->grid->request;
    const mb_point ends[] = {request->from.at, request->to.at};
    tiling laid;
    if (find_tiling(whole, &self->marks, side, &laid))
        return classify_tiles(self->grid->arena, whole, &self->marks, &laid,
                              request->from.is_given ? ends : NULL, &self->tiles, error);
    look_for_larger_tiles(self);
    return mb_fail(error, MB_BAD_INPUT,
                   "it does not divide into tiles of %d pixels that each have one colour%s%s", side,
                   self->remedy ? "; " : "", self->remedy ? self->remedy : "");
}

/* A guess at the tiles must lead to the ends. If it does not, they are not the maze's own tiles. */
static bool guess_tiles(image_reading *self, mb_error *error)
{
    self->is_guessed = true;
    const bool is_classified = classify_at_side(self, 0, error);
    if (is_classified && (self->grid->request->ignores_ends || has_marks(self) ||
                          open_on_rim(&self->tiles, self->tiles.maze) == 2))
        return true;
    if (is_classified)
        return mb_fail(
            error, MB_BAD_INPUT,
            "no ends are marked in green and red, and the border does not have exactly two gaps of "
            "one tile: give --from X,Y and --to X,Y%s",
            is_in_pixels(self)
                ? " in pixels, since it shows no larger tiles"
                : format(self->grid->arena, ", and --tile %d if that is the side of its tiles",
                         side_of(&self->tiles.laid)));
    return is_in_pixels(self) &&
           mb_fail(error, MB_BAD_INPUT,
                   "it shows no tiles larger than a pixel, and may be an anti-aliased or uneven "
                   "drawing, which is not read. At a pixel a tile, %s",
                   error->message);
}

static bool classify_image(image_reading *self, mb_error *error)
{
    const reading_request *request = self->grid->request;
    bitmap *whole = &self->image.whole;
    if (is_photograph(whole))
        return mb_fail(error, MB_BAD_INPUT,
                       "it has the many shades of a photograph or a blurred picture, and only "
                       "tiles of flat colour are read");
    self->is_faint = raise_contrast(whole, self->faint);
    self->marks = find_spots(whole);
    if (request->tile > 1)
        return classify_at_side(self, request->tile, error);
    const bool has_pixels =
        classify_pixels(self->grid->arena, whole, &self->marks, &self->tiles, error);
    if (request->tile == 1)
        return has_pixels;
    if (!request->from.is_given && !(has_pixels && has_ends_in_pixels(self)))
        return guess_tiles(self, error);
    look_for_larger_tiles(self);
    return has_pixels || (self->remedy &&
                          mb_fail(error, MB_BAD_INPUT,
                                  "it has too many shades to be read in pixels; %s", self->remedy));
}

/* Only the style of an example is wanted, so its pixels will do, whatever their colours. */
static bool classify_example(image_reading *self, mb_error *error)
{
    if (classify_image(self, error))
        return true;
    if (self->grid->request->tile > 1)
        return false;
    const bitmap *whole = &self->image.whole;
    EACH_WITHIN (at, all_of(whole))
        *pixel_at(whole, at) =
            grey_of(lightness(*pixel_at(whole, at)) < NEAR_WHITE ? BLACK : WHITE);
    return classify_pixels(self->grid->arena, whole, &(spots){0}, &self->tiles, error);
}

/* The sheet. */

static bool fill_sheet(const image_reading *self, mb_error *error)
{
    static const char symbols[ROLE_COUNT + 1] = "#.AB###";
    sheet *grid = self->grid;
    const region maze = self->tiles.maze;
    const extent size = extent_of(maze);
    const int32_t side = side_of(&self->tiles.laid);
    grid->format = format(
        grid->arena, "a %s, at %s a tile", self->image.kind == PNG_IMAGE ? "PNG" : "PGM",
        side == 1 ? "a pixel" : format(grid->arena, "%.3g pixels", self->tiles.laid.across.pitch));
    grid->style = (file_style){self->image.kind, .tile = side, .head = "", .between_rows = ""};
    expect_tiles(grid, (size_t)size.width * (size_t)size.height);
    char *row = NEW(grid->arena, char, (size_t)size.width);
    for (mb_point at = {0, maze.top}; at.y <= maze.bottom; at.y++) {
        for (at.x = maze.left; at.x <= maze.right; at.x++)
            row[at.x - maze.left] = symbols[*role_at(&self->tiles, at)];
        add_characters(grid, (mb_span){row, (size_t)size.width});
        if (!finish_row(grid, row, error))
            return false;
    }
    return true;
}

static void note_geometry(const image_reading *self)
{
    const image_tiles *tiles = &self->tiles;
    const int32_t side = side_of(&tiles->laid);
    if (self->is_guessed && side > 1)
        add_note(self->grid, 0, "guessed the size of a tile, so points and costs are in tiles; %s",
                 self->grid->request->ignores_ends
                     ? "--tile chooses"
                     : format(self->grid->arena, "with --from and --to, add --tile %d", side));
    if (self->remedy)
        add_note(self->grid, 0, "points and costs are in pixels; %s", self->remedy);
    const extent size = extent_of(tiles->maze);
    const region first = face_of(&tiles->laid, (mb_point){tiles->maze.left, tiles->maze.top});
    if (has_surplus(&tiles->laid) ||
        !same_size(size, (extent){tiles->laid.across.count, tiles->laid.down.count}))
        add_note(self->grid, 0, "skipped a margin, so the tile 0,0 is at the pixel %d,%d",
                 first.left, first.top);
    if (tiles->may_have_margin)
        add_note(self->grid, 0,
                 "the floor round the outer wall is a part of the maze, so points count it and a "
                 "path may use it; crop the image if it is a margin");
    if (has_seams(&tiles->laid))
        add_note(self->grid, 0, "skipped the lines or blurred edges between the tiles");
}

static void note_colours(const image_reading *self, const mb_board *board)
{
    const image_tiles *tiles = &self->tiles;
    const size_t shaded =
        tiles->counts[UNSEEN_TILE] + tiles->counts[GREY_TILE] + tiles->counts[COLOURED_TILE];
    if (self->image.has_transparency)
        add_note(self->grid, 0, "took what is transparent for white");
    const rgb wall = self->is_faint ? self->faint[0] : tiles->wall,
              floor = self->is_faint ? self->faint[1] : tiles->floor;
    add_note(self->grid, 0, "took #%06x for wall, and the lighter #%06x for floor", wall, floor);
    if (shaded > 0)
        add_note(self->grid, 0, "took %s for wall, since only near-white is floor",
                 counted(shaded, "grey or coloured pixel").text);
    if (tiles->tinted > 0)
        add_note(self->grid, 0, "took %s for floor, as nearly as light as white",
                 counted(tiles->tinted, "coloured pixel").text);
    if (has_marks(self) && needs_ends_of_file(self->grid->request))
        add_note(self->grid, 0,
                 "took green, at %d,%d, for the start, and red, at %d,%d, for the goal",
                 board->start.x, board->start.y, board->goal.x, board->goal.y);
    else if (self->marks.are_there)
        add_note(self->grid, 0, "took its green and red marks for floor");
}

/* Doubts. Each takes the ends among all the tiles. */

static bool is_end_blocked(const image_tiles *tiles, const mb_point ends[2])
{
    return !is_open_role(*role_at(tiles, ends[0])) || !is_open_role(*role_at(tiles, ends[1]));
}

static bool has_way(const image_tiles *tiles, const mb_point ends[2], uint32_t roles)
{
    return (roles >> *role_at(tiles, ends[0]) & roles >> *role_at(tiles, ends[1]) & 1) &&
           are_joined(tiles, ends, roles);
}

/* A light outer wall round dark passages looks like open ground round one large obstacle. Inside a
 * dark border, ends that lie on that ring show that it is a passage. Many an ordinary map looks the
 * same, so it is refused only if there would be no path. */
static bool check_not_inverted(const image_reading *self, const mb_point ends[2], mb_error *error)
{
    enum { LEAST_SIDE = 5, FEWEST_DARK = 8 };
    image_tiles light = self->tiles;
    light.maze = bounds_of(&light, true);
    const extent size = extent_of(light.maze);
    const region inside =
        same_size(size, extent_of(self->tiles.maze)) ? light.maze : grown(light.maze, -1);
    const bool seems_inverted =
        MB_MIN(size.width, size.height) >= LEAST_SIDE &&
        light.counts[WALL_TILE] >= MB_MAX(FEWEST_DARK, light.counts[FLOOR_TILE] / 8) &&
        open_on_rim(&light, light.maze) + 2 >= 2 * (size_t)(size.width + size.height - 2) &&
        is_within(inside, ends[0]) && is_within(inside, ends[1]) &&
        has_way(&light, ends, 1 << WALL_TILE | 1 << START_TILE | 1 << GOAL_TILE);
    static const char advice[] = "the border is light and a dark way joins the ends: if the walls "
                                 "are the lighter, invert the image";
    if (seems_inverted && !has_way(&self->tiles, ends, OPEN))
        return mb_fail(error, MB_BAD_INPUT, "no light way joins the ends, %s", advice);
    if (seems_inverted)
        add_note(self->grid, 0, "%s", advice);
    return true;
}

/* A solution may have been drawn in. It would bar the best way, and perhaps leave a longer one. */
static bool check_other_colours(const image_reading *self, const mb_point ends[2], mb_error *error)
{
    const image_tiles *tiles = &self->tiles;
    const bool has_colours = tiles->counts[COLOURED_TILE] > 0;
    if (!has_colours && tiles->counts[GREY_TILE] == 0)
        return true;
    const bool is_barred = has_way(tiles, ends, OPEN)
                               ? has_colours && are_joined(tiles, ends, 1 << COLOURED_TILE) &&
                                     !are_joined(tiles, ends, 0)
                               : has_way(tiles, ends, OPEN | 1 << GREY_TILE | 1 << COLOURED_TILE);
    return !is_barred ||
           mb_fail(
               error, MB_BAD_INPUT,
               "the way between the ends is barred only by grey or coloured pixels, which may "
               "be a drawn solution, marks or grid lines: make them white, or black if they are "
               "wall");
}

/* Points that were meant as tiles fall on the outer wall, and lines bar every way. */
static bool check_scale(const image_reading *self, const mb_point ends[2], mb_error *error)
{
    const bool is_barred =
        self->remedy && (is_end_blocked(&self->tiles, ends) ||
                         (has_seams(&self->larger) && !has_way(&self->tiles, ends, OPEN)));
    return !is_barred ||
           mb_fail(error, MB_BAD_INPUT,
                   "in pixels, %s; %s. To count in pixels all the same, add --tile 1",
                   is_end_blocked(&self->tiles, ends) ? "an end is on a wall"
                                                      : "lines bar the way between the ends",
                   self->remedy);
}

static bool check_doubts(const image_reading *self, const mb_board *board, mb_error *error)
{
    const region maze = self->tiles.maze;
    const mb_point ends[] = {{maze.left + board->start.x, maze.top + board->start.y},
                             {maze.left + board->goal.x, maze.top + board->goal.y}};
    if (self->image.has_transparency && self->tiles.counts[WALL_TILE] == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "no wall shows when what is transparent lies on white: make the walls dark");
    if (extent_of(bounds_of(&self->tiles, true)).width == 0)
        return mb_fail(error, MB_BAD_INPUT, "no floor shows: it is all of one dark shade");
    return self->grid->request->ignores_ends ||
           (check_scale(self, ends, error) && check_not_inverted(self, ends, error) &&
            check_other_colours(self, ends, error));
}

bool read_image(sheet *grid, mb_span file, grid_file *read, mb_error *error)
{
    const bool is_example = grid->request->is_example;
    image_reading self = {grid};
    if (!decode_image(grid->arena, file, &self.image, error) ||
        !(is_example ? classify_example : classify_image)(&self, error) ||
        !fill_sheet(&self, error) || !make_board(grid, read, error) ||
        !(is_example || check_doubts(&self, &read->board, error)))
        return false;
    note_geometry(&self);
    note_colours(&self, &read->board);
    read->notes = grid->notes;
    if (read->style.tile > 1 || grid->request->tile > 0)
        read->style.flags =
            format(grid->arena, "%s --tile %d", read->style.flags, read->style.tile);
    return true;
}
