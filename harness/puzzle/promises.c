#include "harness/puzzle/promises.h"

#include "harness/formats/alphabet.h"
#include "harness/formats/boards.h"

ends_shown ends_in(const file_style *style, const mb_ruleset *rules)
{
    if (rules->alphabet && !rules->alphabet->has_ends)
        return BY_MARKS;
    return style->kind == PLAIN_TEXT && mb_has_values(rules) ? NOT_SHOWN : style->ends;
}

bool fixes_ends(const input_promises *promised, const mb_ruleset *rules)
{
    if (!promised || promised->is_told_ends)
        return false;
    const ends_shown ends = ends_in(&promised->style, rules);
    return ends == BY_GAPS || (ends == NOT_SHOWN && !rules->alphabet);
}

bool allows_walls(const input_promises *promised, const mb_ruleset *rules)
{
    const bool has_weights_alone = promised && rules->has_weights &&
                                   promised->style.kind != PLAIN_TEXT &&
                                   !promised->style.tiles.wall;
    return !rules->alphabet && !has_weights_alone;
}

static bool has_promised_shape(const input_promises *promised, const mb_board *board)
{
    return !needs_square(&promised->style) || board->width == board->height;
}

void keep_square(const input_promises *promised, mb_recipe *recipe)
{
    if (promised && needs_square(&promised->style))
        recipe->width = recipe->height =
            MB_MAX(MB_MIN(recipe->width, recipe->height),
                   MB_MAX(recipe->family->min_width, recipe->family->min_height));
}

/* A program is taken to read digits, and any weight up to the heaviest in its own file. */
static mb_value heaviest_in(const file_style *style)
{
    return style->kind <= OTHER_TEXT ? MB_MAX(style->heaviest, 9) : 1;
}

static void wall_border(const mb_board *board)
{
    EACH_POINT (at, board)
        if (depth_of(board, at) == 0 && !mb_is_end(board, at))
            *mb_board_at(board, at) = MB_WALL;
}

typedef struct gaps {
    mb_point start, goal;
} gaps;

/* The places in the border for its ends. The start must be the first in reading order. */
static gaps gaps_for(const mb_board *board, bool at_sides)
{
    const mb_point last = mb_last_tile(board), start = board->start, goal = board->goal;
    return at_sides ? (gaps){{0, MB_MIN(start.y, goal.y)}, {last.x, goal.y}}
                    : (gaps){{start.x, 0}, {goal.x, last.y}};
}

static mb_point nearest_inside(const mb_board *board, mb_point at)
{
    return (mb_point){MB_MIN(MB_MAX(at.x, 1), board->width - 2),
                      MB_MIN(MB_MAX(at.y, 1), board->height - 2)};
}

static void wall_in(mb_board *board)
{
    lead_end(board, &board->start, nearest_inside(board, board->start));
    lead_end(board, &board->goal, nearest_inside(board, board->goal));
    if (mb_same_point(board->start, board->goal)) { /* then the goal goes to a far corner */
        const bool is_first = mb_same_point(board->start, (mb_point){1, 1});
        lead_end(board, &board->goal,
                 nearest_inside(board, is_first ? mb_last_tile(board) : (mb_point){0, 0}));
    }
    wall_border(board);
}

static void fit_weights(const input_promises *promised, const mb_ruleset *rules,
                        const mb_board *board)
{
    const mb_value heaviest = heaviest_in(&promised->style);
    const mb_value for_wall = allows_walls(promised, rules) ? MB_WALL : heaviest;
    for (mb_value *tile = board->tiles; tile < board->tiles + mb_board_area(board); tile++)
        *tile = *tile == MB_WALL ? for_wall : (mb_value)((*tile - 1) % heaviest + 1);
    if (ends_in(&promised->style, rules) == BY_MARKS)
        *mb_board_at(board, board->start) = *mb_board_at(board, board->goal) = 1;
}

/* A file without trailing spaces can show neither a row nor a last column of plain floor. */
static void show_size(const mb_board *board, bool has_marks)
{
    const mb_point last = mb_last_tile(board);
    bool shows_width = false;
    for (mb_point at = {0, 0}; at.y <= last.y; at.y++) {
        at.x = last.x;
        while (at.x >= 0 && *mb_board_at(board, at) == MB_FLOOR &&
               !(has_marks && mb_is_end(board, at)))
            at.x--;
        const mb_point side = {last.x, at.y};
        const bool is_blank = at.x < 0, is_last_chance = at.y == last.y && !shows_width;
        if ((is_blank || is_last_chance) && at.x < last.x && !mb_is_end(board, side))
            *mb_board_at(board, side) = MB_WALL;
        shows_width |= *mb_board_at(board, side) != MB_FLOOR || at.x == last.x;
    }
}

/* The same for a puzzle's own tiles, where spaces above, below and to the right are cut off. */
static void crop_spaces(mb_board *board, mb_value space)
{
    int32_t top = board->height, bottom = 0, width = 0;
    EACH_POINT (at, board)
        if (*mb_board_at(board, at) != space) {
            top = MB_MIN(top, at.y);
            bottom = at.y + 1;
            width = MB_MAX(width, at.x + 1);
        }
    if (width == 0)
        return;
    for (mb_point row = {0, top}; row.y < bottom; row.y++)
        memmove(board->tiles + (size_t)(row.y - top) * (size_t)width, mb_board_at(board, row),
                (size_t)width * sizeof *board->tiles);
    *board = (mb_board){width, bottom - top, board->tiles, .goal = {width - 1, bottom - top - 1}};
}

bool fit_to_alphabet(const input_promises *promised, const mb_ruleset *rules, mb_board *board)
{
    const file_style *style = &promised->style;
    if (!rules->alphabet->has_ends) {
        if (style->is_trimmed)
            crop_spaces(board, value_of_tile(rules->alphabet, " "));
        return has_promised_shape(promised, board);
    }
    if (fixes_ends(promised, rules)) {
        const gaps ends = gaps_for(board, style->has_side_gaps);
        board->start = ends.start;
        board->goal = ends.goal;
    }
    return has_promised_shape(promised, board) &&
           (ends_in(style, rules) == NOT_SHOWN || !mb_same_point(board->start, board->goal));
}

bool fit_to_style(const input_promises *promised, const mb_ruleset *rules, mb_board *board)
{
    if (!promised)
        return true;
    const file_style *style = &promised->style;
    if (fixes_ends(promised, rules) && style->ends == BY_GAPS) {
        const gaps ends = gaps_for(board, style->has_side_gaps);
        lead_end(board, &board->start, ends.start);
        lead_end(board, &board->goal, ends.goal);
        wall_border(board);
    } else if (fixes_ends(promised, rules)) {
        lead_end(board, &board->start, (mb_point){0, 0});
        lead_end(board, &board->goal, mb_last_tile(board));
    } else if (style->is_walled) {
        if (MB_MIN(board->width, board->height) < 3)
            return false;
        wall_in(board);
    }
    if (rules->has_weights)
        fit_weights(promised, rules, board);
    if (style->is_trimmed)
        show_size(board, style->ends == BY_MARKS);
    /* A row of values must not pass for the size, nor a lone column for rows of digits. */
    const bool is_too_narrow = style->kind == OTHER_TEXT && !*style->head &&
                               style->ends != BY_MARKS &&
                               board->width < (style->size == NO_SIZE ? 2 : 3);
    return !is_too_narrow && !mb_same_point(board->start, board->goal) &&
           has_promised_shape(promised, board);
}

bool is_too_heavy(const file_style *style, const mb_board *board)
{
    for (size_t i = 0; i < mb_board_area(board); i++)
        if (board->tiles[i] > heaviest_in(style))
            return true;
    return false;
}

/* Why the solver would not know where the ends are; or NULL. */
static const char *why_ends_are_lost(const input_promises *promised, const mb_ruleset *rules,
                                     const mb_board *board)
{
    const ends_shown ends = ends_in(&promised->style, rules);
    if (rules->alphabet && !rules->alphabet->has_ends)
        return NULL;
    if (rules->alphabet && ends == NOT_SHOWN)
        return promised->is_told_ends ? NULL : "its file does not show its ends";
    const bool hides_tile = !rules->alphabet && (*mb_board_at(board, board->start) != MB_FLOOR ||
                                                 *mb_board_at(board, board->goal) != MB_FLOOR);
    if (ends == BY_MARKS && (hides_tile || mb_same_point(board->start, board->goal)))
        return "marks cannot show ends that coincide, or what is under them";
    if (fixes_ends(promised, rules) && ends == NOT_SHOWN &&
        !(mb_same_point(board->start, (mb_point){0, 0}) &&
          mb_same_point(board->goal, mb_last_tile(board))))
        return "its ends are not the corners";
    if (fixes_ends(promised, rules) && ends == BY_GAPS &&
        depth_of(board, board->start) + depth_of(board, board->goal) > 0)
        return "its ends are not gaps in the border";
    return NULL;
}

bool check_ends(const input_promises *promised, const mb_ruleset *rules, const mb_board *board,
                mb_error *error)
{
    const char *why = why_ends_are_lost(promised, rules, board);
    if (why && promised->is_told_ends)
        return mb_fail(error, MB_BAD_INPUT, "this maze cannot be written for the solver: %s", why);
    return !why ||
           mb_fail(error, MB_BAD_INPUT, "this maze cannot be written for the solver: %s, so %s",
                   why, promised->how_to_tell_ends);
}

bool check_writable(const input_promises *promised, const mb_ruleset *rules, const mb_board *board,
                    mb_error *error)
{
    const file_style *style = &promised->style;
    const bool has_room =
        style->kind == PLAIN_TEXT || (style->kind == OTHER_TEXT && *style->between_tiles);
    return check_ends(promised, rules, board, error) &&
           (!rules->has_weights || has_room || !is_too_heavy(style, board) ||
            mb_fail(error, MB_BAD_INPUT,
                    "this maze cannot be written for the solver: its weights are too large; give "
                    "another example with --like"));
}
