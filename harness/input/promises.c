#include "harness/input/promises.h"

#include "generators/terrain.h"
#include "harness/script/script.h"

bool fixes_ends(const input_promises *promised, const mb_ruleset *rules)
{
    return promised && !promised->is_told_ends && !rules->script &&
           ends_in(&promised->style, rules) != BY_MARKS;
}

bool forbids_walls(const input_promises *promised, const mb_ruleset *rules)
{
    return promised && rules->has_weights && promised->style.kind != PLAIN_TEXT &&
           !promised->style.tiles.wall;
}

/* A program is taken to read digits, and any weight up to the heaviest in its own file. */
static mb_weight heaviest_in(const file_style *style)
{
    return style->kind <= OTHER_TEXT ? MB_MAX(style->heaviest, 9) : 1;
}

/* Moves an end, and opens a corridor behind it: along its row, and then its column. */
static void lead_end(const mb_board *board, mb_point *end, mb_point to)
{
    for (;; *end = mb_step(
                *end, mb_direction_between(*end, end->x != to.x ? (mb_point){to.x, end->y} : to))) {
        *mb_board_at(board, *end) = MB_MAX(*mb_board_at(board, *end), MB_FLOOR);
        if (mb_same_point(*end, to))
            return;
    }
}

static bool is_on_border(const mb_board *board, mb_point at)
{
    return at.x == 0 || at.y == 0 || at.x == board->width - 1 || at.y == board->height - 1;
}

static void wall_border(const mb_board *board)
{
    for (mb_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            if (is_on_border(board, at) && !mb_is_end(board, at))
                *mb_board_at(board, at) = MB_WALL;
}

/* The start must be the first in reading order. */
static void make_gaps(mb_board *board, bool at_sides)
{
    const mb_point last = mb_last_tile(board), start = board->start, goal = board->goal;
    lead_end(board, &board->start,
             at_sides ? (mb_point){0, MB_MIN(start.y, goal.y)} : (mb_point){start.x, 0});
    lead_end(board, &board->goal,
             at_sides ? (mb_point){last.x, goal.y} : (mb_point){goal.x, last.y});
    wall_border(board);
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

static void confine_weights(const input_promises *promised, const mb_ruleset *rules,
                            const mb_board *board)
{
    const mb_weight heaviest = heaviest_in(&promised->style);
    const mb_weight for_wall = forbids_walls(promised, rules) ? heaviest : MB_WALL;
    for (mb_weight *tile = board->tiles; tile < board->tiles + mb_board_area(board); tile++)
        *tile = *tile == MB_WALL ? for_wall : (mb_weight)((*tile - 1) % heaviest + 1);
    if (ends_in(&promised->style, rules) == BY_MARKS)
        *mb_board_at(board, board->start) = *mb_board_at(board, board->goal) = 1;
}

bool confine(const input_promises *promised, const mb_ruleset *rules, mb_board *board)
{
    if (!promised)
        return true;
    const file_style *style = &promised->style;
    if (rules->script)
        return !needs_square(style) || board->width == board->height;
    if (fixes_ends(promised, rules) && style->ends == BY_GAPS) {
        make_gaps(board, style->has_side_gaps);
    } else if (fixes_ends(promised, rules)) {
        lead_end(board, &board->start, (mb_point){0, 0});
        lead_end(board, &board->goal, mb_last_tile(board));
    } else if (style->is_walled) {
        if (MB_MIN(board->width, board->height) < 3)
            return false;
        wall_in(board);
    }
    if (rules->has_weights)
        confine_weights(promised, rules, board);
    /* A row of values must not pass for the size, nor a lone column for rows of digits. */
    const bool is_too_narrow = style->kind == OTHER_TEXT && !*style->head &&
                               style->ends != BY_MARKS &&
                               board->width < (style->size == NO_SIZE ? 2 : 3);
    return !is_too_narrow && !mb_same_point(board->start, board->goal) &&
           (!needs_square(style) || board->width == board->height);
}

/* The families go from bottom left to top right. This turns one over, less a margin all round. */
static void turn_over(mb_board *board, const mb_board *drawn, int32_t margin)
{
    const mb_point last = mb_last_tile(board);
    for (mb_point at = {0, 0}; at.y <= last.y; at.y++)
        for (at.x = 0; at.x <= last.x; at.x++)
            *mb_board_at(board, at) =
                *mb_board_at(drawn, (mb_point){at.x + margin, last.y - at.y + margin});
    const mb_point ends[] = {drawn->start, drawn->goal};
    for (size_t i = 0; i < 2; i++)
        *(i == 0 ? &board->start : &board->goal) =
            (mb_point){MB_MIN(MB_MAX(ends[i].x - margin, 0), last.x),
                       last.y - MB_MIN(MB_MAX(ends[i].y - margin, 0), last.y)};
}

static bool draw_board(const mb_recipe *recipe, mb_arena *arena, mb_board *board, mb_error *error)
{
    if (mb_family_rules(recipe->family)->script)
        return draw_grid(recipe, arena, board, error);
    if (mb_is_terrain(recipe->family))
        return mb_generate_terrain(recipe, arena, board, error);
    const mb_reader reader = {arena, &mb_family_rules(recipe->family)->core};
    mb_canvas canvas;
    mb_maze maze;
    return mb_generate(recipe, arena, &canvas, error) &&
           mb_read_text(&reader, mb_canvas_text(&canvas), &maze, error) &&
           mb_board_of_maze(board, &maze, arena, error);
}

/* For the corners to be its ends, a maze is drawn larger, and loses its border. */
static bool draw_turned_over(mb_recipe recipe, bool keeps_border, mb_arena *arena, mb_board *board,
                             mb_error *error)
{
    const int32_t margin = keeps_border ? 0 : 1;
    mb_board drawn;
    if (!mb_check_recipe(&recipe, error) ||
        !mb_board_create(board, recipe.width, recipe.height, arena, error))
        return false;
    recipe.width += 2 * margin;
    recipe.height += 2 * margin;
    if (!draw_board(&recipe, arena, &drawn, error))
        return false;
    turn_over(board, &drawn, margin);
    return true;
}

static mb_weight heaviest_on(const mb_board *board)
{
    mb_weight heaviest = 0;
    for (size_t i = 0; i < mb_board_area(board); i++)
        heaviest = MB_MAX(heaviest, board->tiles[i]);
    return heaviest;
}

bool generate_within(const input_promises *promised, mb_recipe *recipe, mb_arena *arena,
                     mb_board *board, mb_error *error)
{
    if (!promised)
        return draw_board(recipe, arena, board, error);
    const mb_ruleset *rules = mb_family_rules(recipe->family);
    const input_promises own = {promised->style, promised->is_told_ends && recipe->anywhere};
    const bool is_fixed = fixes_ends(&own, rules);
    recipe->anywhere &= !is_fixed;
    if (needs_square(&own.style))
        recipe->width = recipe->height =
            MB_MAX(MB_MIN(recipe->width, recipe->height),
                   MB_MAX(recipe->family->min_width, recipe->family->min_height));
    if (!(is_fixed && !rules->has_weights
              ? draw_turned_over(*recipe, own.style.ends == BY_GAPS, arena, board, error)
              : draw_board(recipe, arena, board, error)))
        return false;
    if (!own.style.example &&
        (rules->has_weights ? heaviest_on(board) > heaviest_in(&own.style) : is_fixed))
        recipe->family = NULL;
    confine(&own, rules, board);
    return true;
}

/* Why the solver would not know where the ends are; or NULL. */
static const char *why_ends_are_lost(const input_promises *promised, const mb_ruleset *rules,
                                     const mb_board *board)
{
    const ends_shown ends = ends_in(&promised->style, rules);
    if (rules->script)
        return ends == NOT_SHOWN && !promised->is_told_ends ? "its file does not show its ends"
                                                            : NULL;
    if (ends == BY_MARKS && (mb_same_point(board->start, board->goal) ||
                             *mb_board_at(board, board->start) != MB_FLOOR ||
                             *mb_board_at(board, board->goal) != MB_FLOOR))
        return "marks cannot show ends that coincide, or what is under them";
    if (fixes_ends(promised, rules) && ends == NOT_SHOWN &&
        !(mb_same_point(board->start, (mb_point){0, 0}) &&
          mb_same_point(board->goal, mb_last_tile(board))))
        return "its ends are not the corners";
    if (fixes_ends(promised, rules) && ends == BY_GAPS &&
        !(is_on_border(board, board->start) && is_on_border(board, board->goal)))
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
           (!rules->has_weights || has_room || heaviest_on(board) <= heaviest_in(style) ||
            mb_fail(error, MB_BAD_INPUT,
                    "this maze cannot be written for the solver: its weights are too large; give "
                    "another example with --like"));
}
