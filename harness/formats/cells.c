/* A cell and its walls make nine places: the cell, four sides and four posts. So the places of a
 * maze form a grid of their own, where cell x,y is at 2x+1,2y+1. A place in an odd column is as
 * wide as a cell, and any other is one character. */
#include "harness/formats/cells.h"

#include "harness/formats/legend.h"

static const char posts[] = "+o.:*#";

static bool is_odd(int32_t coordinate)
{
    return coordinate % 2 == 1;
}

static int32_t first_column(int32_t x, int32_t cell_width)
{
    return x / 2 * (cell_width + 1) + is_odd(x);
}

static int32_t place_width(int32_t x, int32_t cell_width)
{
    return is_odd(x) ? cell_width : 1;
}

static bool is_on_border(const mb_board *cells, mb_point place)
{
    return place.x == 0 || place.x == 2 * cells->width || place.y == 0 ||
           place.y == 2 * cells->height;
}

/* Finding the frame. */

typedef struct frame {
    mb_point corner, last; /* the first and the last character */
    int32_t cell_width;    /* 0 if there is no frame */
    char post;
} frame;

/* A space for a tab or beyond the end of a row, and the first byte of any longer name. */
static char character_at(const sheet *grid, int32_t x, int32_t y)
{
    const symbol *found = symbol_at(grid, (mb_point){x, y});
    return (char)(found && *found->name != '\t' ? *found->name : ' ');
}

/* The column of its last character that is no space; or -1. */
static int32_t last_in_row(const sheet *grid, int32_t y)
{
    int32_t x = (int32_t)grid->rows.items[y].length - 1;
    while (x >= 0 && character_at(grid, x, y) == ' ')
        x--;
    return x;
}

/* The fewest characters between two posts of a row; or INT32_MAX. */
static int32_t least_gap(const sheet *grid, char post, int32_t y)
{
    int32_t least = INT32_MAX, before = -1;
    for (int32_t x = 0; (size_t)x < grid->rows.items[y].length; x++)
        if (character_at(grid, x, y) == post) {
            least = before < 0 ? least : MB_MIN(least, x - before - 1);
            before = x;
        }
    return least;
}

/* Whether its first row has only posts, walls and gaps, but for two marks. */
static bool is_top_of_frame(const sheet *grid, const frame *found)
{
    size_t others = 0;
    for (int32_t x = found->corner.x; x <= found->last.x; x++)
        others +=
            !strchr((char[]){found->post, '-', ' ', '\0'}, character_at(grid, x, found->corner.y));
    return others <= 2;
}

/* A frame round tiles has posts only at its corners. */
static frame find_frame(const sheet *grid)
{
    const int kinds_of_wall = count_kinds_of_line(grid);
    if (kinds_of_wall == 0)
        return (frame){0};
    frame found = {.last.y = (int32_t)grid->rows.count - 1};
    mb_point *const corner = &found.corner;
    while (last_in_row(grid, corner->y) < 0)
        corner->y++;
    while (last_in_row(grid, found.last.y) < 0)
        found.last.y--;
    while (character_at(grid, corner->x, corner->y) == ' ')
        corner->x++;
    found.post = character_at(grid, corner->x, corner->y);
    found.last.x = last_in_row(grid, corner->y);
    found.cell_width = least_gap(grid, found.post, corner->y);
    const bool has_inner_post = found.cell_width < found.last.x - corner->x - 1 ||
                                character_at(grid, corner->x, corner->y + 2) == found.post;
    if (!strchr(kinds_of_wall == 2 ? posts : "+o", found.post) || !is_top_of_frame(grid, &found) ||
        found.cell_width == INT32_MAX || !has_inner_post)
        return (frame){0};
    for (int32_t y = corner->y; y <= found.last.y; y += 2) {
        const int32_t gap = least_gap(grid, found.post, y);
        found.cell_width = gap > 0 ? MB_MIN(found.cell_width, gap) : found.cell_width;
    }
    return found;
}

int32_t cell_width_of(const sheet *grid)
{
    return find_frame(grid).cell_width;
}

/* Reading. */

typedef LIST(mb_point) cell_list;

typedef struct drawing {
    sheet *grid;
    frame around;
    mb_board *board;
    cell_list gaps, marks[2]; /* in cells, in reading order */
    size_t side_gaps;
} drawing;

static bool refuse_at(const drawing *self, mb_point at, const char *cause, mb_error *error)
{
    const sheet_row *row = &self->grid->rows.items[at.y];
    mb_span rest = span_from(row->place);
    for (size_t x = 0; x < MB_MIN((size_t)at.x, row->length) && !self->grid->has_words; x++)
        mb_take_character(&rest);
    return fail_in(self->grid, rest.bytes, error, "in a maze with walls between its cells, %s",
                   cause);
}

static meaning meaning_of(const sheet *grid, const symbol *which)
{
    static const char *const usual[] = {[FLOOR] = "", "SsA", "EeGgB"};
    if (!which || equal(which->name, " "))
        return FLOOR;
    for (meaning each = FLOOR; each <= GOAL; each++)
        if (named_as(grid, each) && strstr(named_as(grid, each), which->name))
            return each;
    for (meaning each = START; each <= GOAL; each++)
        if (!named_as(grid, each) && !which->name[1] && strchr(usual[each], *which->name))
            return each;
    return UNKNOWN;
}

/* A place that is no wall may have a mark, which is for the nearest cell. */
static bool read_opening(drawing *self, mb_point at, int32_t width, const mb_point *cell,
                         mb_error *error)
{
    sheet *grid = self->grid;
    for (; width-- > 0; at.x++) {
        const symbol *which = symbol_at(grid, at);
        const meaning found = meaning_of(grid, which);
        if (found == FLOOR)
            continue;
        if (!cell || (found == UNKNOWN && strchr("+-|", *which->name)))
            return refuse_at(self, at, "a wall is whole or absent, and in line with the posts",
                             error);
        if (found == UNKNOWN)
            return refuse_at(self, at,
                             format(grid->arena,
                                    "'%s' is no known mark. Say what it is, with --start, --goal "
                                    "or --floor",
                                    which->name),
                             error);
        PUSH(grid->arena, self->marks[found == GOAL], *cell);
        *(found == GOAL ? &grid->style.tiles.goal : &grid->style.tiles.start) = which->name;
    }
    return true;
}

static bool is_wall(const sheet *grid, mb_point at, int32_t width, char wall)
{
    while (width > 0 && character_at(grid, at.x + width - 1, at.y) == wall)
        width--;
    return width == 0;
}

static bool read_place(drawing *self, mb_point place, mb_error *error)
{
    const frame *around = &self->around;
    const mb_point at = {around->corner.x + first_column(place.x, around->cell_width),
                         around->corner.y + place.y};
    const int32_t width = place_width(place.x, around->cell_width);
    const mb_point cell = {MB_MAX(place.x - 1, 0) / 2, MB_MAX(place.y - 1, 0) / 2};
    const char first = character_at(self->grid, at.x, at.y);
    if (!is_odd(place.x) && !is_odd(place.y))
        return strchr(posts, first) || strchr("-| ", first) ||
               refuse_at(self, at, "a post should stand here", error);
    if (is_odd(place.x) && is_odd(place.y))
        return read_opening(self, at, width, &cell, error);
    const bool is_upright = is_odd(place.y);
    const bool is_border = is_on_border(self->board, place);
    if (is_wall(self->grid, at, width, is_upright ? '|' : '-')) {
        *mb_board_at(self->board, cell) |= is_border ? 0 : is_upright ? EAST_WALL : SOUTH_WALL;
        return true;
    }
    if (is_border) {
        PUSH(self->grid->arena, self->gaps, cell);
        self->side_gaps += is_upright;
    }
    return read_opening(self, at, width, is_border ? &cell : NULL, error);
}

static bool check_frame(const drawing *self, mb_error *error)
{
    const mb_point corner = self->around.corner, last = self->around.last;
    if ((last.x - corner.x) % (self->around.cell_width + 1) != 0)
        return refuse_at(self, (mb_point){last.x, corner.y}, "all cells must be as wide", error);
    if (last.y == corner.y || is_odd(last.y - corner.y))
        return refuse_at(self, (mb_point){0, last.y},
                         "a line of walls must follow each line of cells", error);
    for (mb_point at = {0, corner.y}; at.y <= last.y; at.y++)
        for (at.x = 0; (size_t)at.x < self->grid->rows.items[at.y].length; at.x++)
            if ((at.x < corner.x || at.x > last.x) && character_at(self->grid, at.x, at.y) != ' ')
                return refuse_at(self, at, "nothing may stand outside the border", error);
    return true;
}

static bool choose_ends(const drawing *self, mb_error *error)
{
    sheet *grid = self->grid;
    mb_board *board = self->board;
    const cell_list starts = self->marks[0], goals = self->marks[1];
    const bool is_marked = starts.count + goals.count > 0;
    grid->style.has_side_gaps = self->side_gaps == 2;
    const ends_shown shown = starts.count == 1 && goals.count > 0  ? BY_MARKS
                             : !is_marked && self->gaps.count == 2 ? BY_GAPS
                                                                   : NOT_SHOWN;
    grid->style.ends = grid->style.ends == BY_POINTS ? BY_POINTS : shown;
    if (grid->request->is_example || grid->request->from.is_given)
        return true;
    if (shown == NOT_SHOWN)
        return refuse_at(self, self->around.corner,
                         "the ends are one start and a goal that are marked, or else exactly two "
                         "gaps in the border: give --from X,Y and --to X,Y, counted in cells",
                         error);
    board->start = shown == BY_MARKS ? starts.items[0] : self->gaps.items[0];
    board->goal = shown == BY_MARKS ? goals.items[0] : self->gaps.items[1];
    for (size_t i = 1; i < goals.count; i++)
        *mb_board_at(board, goals.items[i]) |= OTHER_GOAL;
    if (goals.count > 1)
        add_note(grid, 0, "a path may end at any of the %zu goals", goals.count);
    if (!is_marked)
        add_note(grid, 0, "took the cells at the gaps in the border for the ends, which is %s",
                 ends_flags(grid->arena, board->start, board->goal));
    return true;
}

bool make_board_of_cells(sheet *grid, mb_board *board, mb_error *error)
{
    drawing self = {grid, find_frame(grid), board};
    const frame *around = &self.around;
    if (named_as(grid, WALL))
        return refuse_at(&self, around->corner,
                         "characters are no tiles, and the walls need no name: leave out --wall",
                         error);
    if (!check_frame(&self, error) ||
        !mb_board_create(board, (around->last.x - around->corner.x) / (around->cell_width + 1),
                         (around->last.y - around->corner.y) / 2, grid->arena, error))
        return false;
    for (mb_point place = {0, 0}; place.y <= 2 * board->height; place.y++)
        for (place.x = 0; place.x <= 2 * board->width; place.x++)
            if (!read_place(&self, place, error))
                return false;
    if (!choose_ends(&self, error))
        return false;
    for (size_t i = 0; i < mb_board_area(board); i++)
        board->tiles[i]++;
    grid->style.cell_width = around->cell_width;
    grid->style.post = around->post;
    return true;
}

/* Writing. */

enum { SPACE = 1, DASH, BAR, POST, START_MARK, GOAL_MARK };

static mb_value mark_in(const file_style *style, const mb_board *cells, mb_point cell)
{
    if (style->ends != BY_MARKS)
        return SPACE;
    if (mb_same_point(cell, cells->start))
        return START_MARK;
    return mb_same_point(cell, cells->goal) || (*mb_board_at(cells, cell) - 1) & OTHER_GOAL
               ? GOAL_MARK
               : SPACE;
}

/* The place on the border by which an end is left. A corner has two. */
static mb_point gap_for(const file_style *style, const mb_board *cells, mb_point end)
{
    const mb_point last = mb_last_tile(cells), middle = {2 * end.x + 1, 2 * end.y + 1};
    const int32_t dx = end.x == 0 ? -1 : end.x == last.x, dy = end.y == 0 ? -1 : end.y == last.y;
    return dx && (style->has_side_gaps || !dy) ? (mb_point){middle.x + dx, middle.y}
                                               : (mb_point){middle.x, middle.y + dy};
}

static mb_value character_for(const file_style *style, const mb_board *cells, mb_point place)
{
    if (is_odd(place.x) == is_odd(place.y))
        return is_odd(place.x) ? SPACE : POST;
    const mb_value wall = is_odd(place.y) ? BAR : DASH;
    if (!is_on_border(cells, place)) {
        const mb_value bits =
            *mb_board_at(cells, (mb_point){(place.x - 1) / 2, (place.y - 1) / 2}) - 1;
        return bits & (wall == BAR ? EAST_WALL : SOUTH_WALL) ? wall : SPACE;
    }
    return style->ends == BY_GAPS && (mb_same_point(place, gap_for(style, cells, cells->start)) ||
                                      mb_same_point(place, gap_for(style, cells, cells->goal)))
               ? SPACE
               : wall;
}

mb_board draw_cells(mb_arena *arena, const file_style *style, const mb_board *cells,
                    mb_alphabet *characters)
{
    const char *const names[] = {
        " ", "-", "|", format(arena, "%c", style->post), style->tiles.start, style->tiles.goal};
    *characters = (mb_alphabet){.names = duplicate(arena, names, sizeof names)};
    const int32_t width = style->cell_width;
    mb_board drawn = {first_column(2 * cells->width, width) + 1, 2 * cells->height + 1, NULL,
                      cells->start, cells->goal};
    mb_value *next = drawn.tiles = NEW(arena, mb_value, mb_board_area(&drawn));
    for (mb_point place = {0, 0}; place.y < drawn.height; place.y++)
        for (place.x = 0; place.x <= 2 * cells->width; place.x++)
            for (int32_t i = 0; i < place_width(place.x, width); i++)
                *next++ = is_odd(place.x) && is_odd(place.y) && i == (width - 1) / 2
                              ? mark_in(style, cells, (mb_point){place.x / 2, place.y / 2})
                              : character_for(style, cells, place);
    return drawn;
}
