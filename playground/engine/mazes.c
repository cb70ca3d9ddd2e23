/* Mazes to and from the page. */
#include <inttypes.h>

#include "harness/input/defaults.h"
#include "harness/input/load.h"
#include "harness/picture/replay.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "maze/base/limits.h"
#include "playground/engine/engine.h"

enum { WIDTH, HEIGHT, START, GOAL, FIRST_TILE };

static bool check_fits_page(int64_t width, int64_t height, mb_error *error)
{
    return MB_MAX(width, height) <= LONGEST_REPLAYED_SIDE ||
           mb_fail(error, MB_BAD_INPUT,
                   "the maze is %" PRId64 "x%" PRId64
                   ", and the playground takes sides of up to %d tiles; the program takes more",
                   width, height, LONGEST_REPLAYED_SIDE);
}

static bool is_tile(const mb_ruleset *rules, mb_value value)
{
    if (rules->has_weights)
        return value <= MB_MAX_WEIGHT;
    const mb_tile_kind *kind = value <= MB_ROUGH ? mb_kind_of_tile(rules, (mb_tile)value) : NULL;
    return kind && !kind->is_map_only;
}

static mb_point point_at(const mb_board *board, uint32_t place)
{
    return (mb_point){(int32_t)place % board->width, (int32_t)place / board->width};
}

/* A link may hold anything, so nothing is taken on trust. */
bool take_board(const options *given, mb_arena *arena, mb_board *board, mb_error *error)
{
    mb_span file;
    if (!read_file(given->arena, "board", MB_MAX_FILE_BYTES, &file, error))
        return false;
    uint32_t head[FIRST_TILE] = {0};
    memcpy(head, file.bytes, MB_MIN(file.length, sizeof head));
    if (!check_fits_page(head[WIDTH], head[HEIGHT], error) ||
        !mb_board_create(board, head[WIDTH], head[HEIGHT], arena, error))
        return false;
    const size_t area = mb_board_area(board), bytes = area * sizeof *board->tiles;
    if (file.length != sizeof head + bytes || MB_MAX(head[START], head[GOAL]) >= area)
        return mb_fail(error, MB_BAD_INPUT, "the maze's tiles or ends do not fit its size");
    memcpy(board->tiles, file.bytes + sizeof head, bytes);
    board->start = point_at(board, head[START]);
    board->goal = point_at(board, head[GOAL]);
    const mb_ruleset *rules = rules_or(&given->how, default_rules());
    EACH_POINT (at, board)
        if (!is_tile(rules, *mb_board_at(board, at)))
            return mb_fail(error, MB_BAD_INPUT, "the %s rules have no tile such as that at %d,%d",
                           rules->core.name, at.x, at.y);
    return true;
}

bool add_maze(object *to, const mb_ruleset *rules, const mb_board *board, mb_error *error)
{
    if (!check_fits_page(board->width, board->height, error))
        return false;
    mb_arena *arena = to->arena;
    object maze = {arena}, settings = {arena};
    EACH_SETTING (setting, rules)
        add_text(&settings, setting->key, setting_value(arena, setting));
    strings tiles = {0};
    EACH_POINT (at, board)
        addf(arena, &tiles, "%" PRIu32, *mb_board_at(board, at));
    add_text(&maze, "rules", rules->core.name);
    add_json(&maze, "settings", object_as_json(&settings));
    add_number(&maze, "width", (uint64_t)board->width);
    add_number(&maze, "height", (uint64_t)board->height);
    add_number(&maze, "start", place_of(board->width, board->start));
    add_number(&maze, "goal", place_of(board->width, board->goal));
    add_array(&maze, "tiles", tiles);
    add_json(to, "maze", object_as_json(&maze));
    return true;
}

static bool add_last_maze(object *reply, const batch *work, mb_error *error)
{
    const query *asked = last_query(work);
    if (!check_fits_page(asked->maze.grid.width, asked->maze.grid.height, error))
        return false;
    const mb_board board = board_of(reply->arena, &asked->maze);
    return add_maze(reply, asked->rules, &board, error);
}

bool generate_maze(const options *given, object *reply, mb_error *error)
{
    SCRATCH_BATCH(work);
    const mb_ruleset *rules = rules_or(&given->how, default_rules());
    const mb_recipe recipe = {given->family ? given->family : usual_family(rules),
                              given->size.width, given->size.height, given->seed};
    return check_fits_page(recipe.width, recipe.height, error) &&
           check_family(recipe.family, rules, error) &&
           add_generated(&work, &recipe, &given->how, error) && add_last_maze(reply, &work, error);
}

bool read_maze(const options *given, object *reply, mb_error *error)
{
    static const char path[] = "maze.txt";
    SCRATCH_BATCH(work);
    if (!add_file(&work, path, &given->how, error) || !check_single_query(&work, path, error))
        return false;
    if (last_query(&work)->maze.grid.water)
        note("%s: note: the playground has no water, so that has become wall", path);
    return add_last_maze(reply, &work, error);
}

/* With the flags that make the command line read it as the same maze. */
bool write_maze_text(const options *given, object *reply, mb_error *error)
{
    mb_arena *arena = given->arena;
    const mb_ruleset *rules = rules_or(&given->how, default_rules());
    mb_board board;
    if (!take_board(given, arena, &board, error))
        return false;
    const bool has_marks = ends_in(&(file_style){0}, rules) == BY_MARKS &&
                           !mb_same_point(board.start, board.goal) &&
                           *mb_board_at(&board, board.start) == MB_FLOOR &&
                           *mb_board_at(&board, board.goal) == MB_FLOOR;
    add_text(reply, "text", write_plain(arena, rules, &board).bytes);
    add_text(reply, "flags",
             format(arena, "%s%s%s", rules_flags(arena, rules), has_marks ? "" : " ",
                    has_marks ? "" : ends_flags(arena, board.start, board.goal)));
    return true;
}
