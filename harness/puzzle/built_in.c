/* The form of the library's rule sets. Their tiles are wall and floor, or weights, so a file may
 * spell them in any way, and a family of any of them may draw for another. */
#include "harness/puzzle/puzzle.h"

#include "generators/terrain.h"
#include "harness/formats/cells.h"
#include "harness/formats/write.h"
#include "harness/puzzle/catalogue.h"
#include "harness/puzzle/rulesets.h"
#include "harness/puzzle/setting_models.h"
#include "maze/formats/plain.h"

/* To walk where walls lie between the cells is a puzzle of the catalogue. */
static bool read_as_cells(mb_arena *arena, mb_span file, reading_request request, grid_file *read,
                          mb_error *error)
{
    const puzzle *cells = find_puzzle(CELL_RULES, true, error);
    if (!cells)
        return false;
    request.rules = with_value(cells->rules, 0, 1); /* its only part */
    request.by_flags = NULL;
    return cells->read(arena, file, &request, read, error);
}

static bool read_grid(mb_arena *arena, mb_span file, const reading_request *request,
                      grid_file *read, mb_error *error)
{
    read->has_cells = false;
    const bool ok = read_grid_file(arena, file, request, read, error);
    if (read->has_cells && request->ignores_ends)
        return mb_fail(error, MB_BAD_INPUT,
                       "this maze has walls between its cells, and random queries need walls that "
                       "are tiles");
    if (read->has_cells &&
        (!request->rules || same_rules(request->rules, request->usual.for_other_legends)))
        return read_as_cells(arena, file, *request, read, error);
    read->rules = request->rules ? request->rules : read->rules; /* with their settings */
    return ok;
}

static mb_point turned_end(mb_point end, mb_point last, int32_t margin)
{
    return (mb_point){MB_MIN(MB_MAX(end.x - margin, 0), last.x),
                      last.y - MB_MIN(MB_MAX(end.y - margin, 0), last.y)};
}

/* The families go from bottom left to top right. This turns one over, less a margin all round. */
static void turn_over(mb_board *board, const mb_board *drawn, int32_t margin)
{
    const mb_point last = mb_last_tile(board);
    EACH_POINT (at, board)
        *mb_board_at(board, at) =
            *mb_board_at(drawn, (mb_point){at.x + margin, last.y - at.y + margin});
    board->start = turned_end(drawn->start, last, margin);
    board->goal = turned_end(drawn->goal, last, margin);
}

static bool draw_board(const mb_recipe *recipe, mb_arena *arena, mb_board *board, mb_error *error)
{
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

static bool draw(mb_recipe *recipe, const mb_ruleset *wanted, const input_promises *promised,
                 mb_arena *arena, mb_board *board, mb_error *error)
{
    (void)wanted; /* a family draws the same under all rules */
    if (!promised)
        return draw_board(recipe, arena, board, error);
    const mb_ruleset *rules = mb_family_rules(recipe->family);
    const input_promises own = {promised->style, promised->is_told_ends && recipe->anywhere};
    const bool is_fixed = fixes_ends(&own, rules);
    recipe->anywhere &= !is_fixed;
    keep_square(&own, recipe);
    if (!(is_fixed && !rules->has_weights
              ? draw_turned_over(*recipe, own.style.ends == BY_GAPS, arena, board, error)
              : draw_board(recipe, arena, board, error)))
        return false;
    /* Without an example, there is no --like with which `gen` would make the same changes. */
    if (!own.style.example && (rules->has_weights ? is_too_heavy(&own.style, board) : is_fixed))
        recipe->family = NULL;
    fit_to_style(&own, rules, board);
    return true;
}

static void pack(text *out, const mb_maze *maze, mb_span plain)
{
    (void)maze;
    put_bytes(out, plain.bytes, plain.length);
}

static mb_grid unpack(mb_span packed, bool is_map, const mb_maze *maze, mb_arena *arena)
{
    const mb_reader reader = {arena, maze->rules};
    mb_grid grid;
    mb_error error;
    const bool is_moving_ai = is_map && maze->rules->reads_maps; /* which cannot show weights */
    const bool ok =
        (is_moving_ai ? mb_read_map : mb_read_plain_grid)(&reader, packed, &grid, &error);
    must_succeed(ok); /* it has been read before, so only memory can be lacking */
    return grid;
}

static model_list models(mb_arena *arena, const mb_ruleset *rules)
{
    model_list all = {0};
    for (size_t i = 0; mb_mistake_at(i); i++) {
        const mb_mistake *mistake = mb_mistake_at(i);
        const uint32_t variants = MB_MAX(mistake->variants, 1),
                       orders = MB_MAX(mistake->solver.tie_orders / variants, 1);
        if (mb_can_be_made(mistake, rules))
            PUSH(arena, all,
                 (model){&mistake->solver, variants, orders, .mistake = mistake,
                         .yields = mistake->yields});
    }
    add_setting_models(arena, rules, &all);
    return all;
}

static mb_value simplify(const mb_ruleset *rules, mb_value tile, simplification how)
{
    if (how != TO_SIMPLER_KIND)
        return lowered(tile, 1, how);
    const mb_tile_kind *kind =
        mb_kind_of_tile(rules, rules->has_weights ? MB_MIN(tile, MB_FLOOR) : tile);
    return kind->simpler ? (mb_value)mb_kind_of_character(rules, (uint8_t)kind->simpler)->tile
                         : tile;
}

/* The ends are marks, so what was under one is lost; only a weight stays. */
static bool mend(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena)
{
    (void)before, (void)arena;
    const mb_point corners[] = {{0, 0}, mb_last_tile(edited)};
    for (size_t i = 0; rules->shrinking.corner_tile && i < MB_COUNT(corners); i++)
        if (*mb_board_at(edited, corners[i]) == MB_FLOOR)
            *mb_board_at(edited, corners[i]) = (mb_value)rules->shrinking.corner_tile;
    if (!rules->has_weights)
        *mb_board_at(edited, edited->start) = *mb_board_at(edited, edited->goal) = MB_FLOOR;
    return fit_to_style(promised, rules, edited);
}

const puzzle built_in_puzzle = {
    .read = read_grid,
    .write = write_board,
    .draw = draw,
    .build = mb_maze_of_board,
    .pack = pack,
    .unpack = unpack,
    .prove = mb_prove,
    .models = models,
    .simplify = simplify,
    .mend = mend,
    .flag = "--rules",
    .cost = 1,
};
