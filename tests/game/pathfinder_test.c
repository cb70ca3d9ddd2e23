/* The pathfinder, used as a game would use it. */
#include "game/pathfinder.h"

#include <limits.h>
#include <math.h>

#include "maze/base/bits.h"
#include "maze/board.h"
#include "solvers/registry.h"
#include "tests/support/support.h"

enum { MOST_TILES = 1500 };

/* What the test knows of a pathfinder, from which it can make another. */
typedef struct level {
    const mb_solver *solver;
    mb_ruleset rules;
    int width, height, tiles[MOST_TILES];
    uint32_t walls; /* in 100 */
} level;

static int any_tile(const level *known, mb_random *random)
{
    if (mb_random_percent(random, known->walls))
        return MB_WALL;
    if (known->rules.has_weights) /* heavy ones are rare, so that a change may take the last away */
        return mb_random_between(random, 1, mb_random_below(random, 500) ? 9 : MB_MAX_WEIGHT);
    const uint32_t kind = mb_random_below(random, (uint32_t)known->rules.tile_count);
    return mb_random_percent(random, 80) ? MB_FLOOR : (int)known->rules.tiles[kind].tile;
}

static mb_point any_point(const level *known, mb_random *random)
{
    const int x = mb_random_between(random, 0, known->width - 1);
    return (mb_point){x, mb_random_between(random, 0, known->height - 1)};
}

static void load(mb_pathfinder *finder, const level *known)
{
    const mb_ruleset *rules = &known->rules;
    assert_int_equal(mb_pathfinder_use(finder, known->solver->name), 0);
    assert_int_equal(
        mb_pathfinder_load(finder, rules->core.name, known->width, known->height, known->tiles), 0);
    for (const mb_setting *each = rules->settings; each < rules->settings + MB_MOST_SETTINGS;
         each++)
        if (each->key)
            assert_int_equal(mb_pathfinder_set(finder, each->key, mb_spell_setting(each).text), 0);
}

static void change_tile(mb_pathfinder *finder, level *known, mb_point at, int tile)
{
    int *own = &known->tiles[at.y * known->width + at.x];
    assert_int_equal(mb_pathfinder_tile(finder, at.x, at.y), *own);
    assert_int_equal(mb_pathfinder_set_tile(finder, at.x, at.y, tile), 0);
    *own = tile;
}

/* It keeps to the settings under which the solver works. */
static void change_a_setting(mb_pathfinder *finder, level *known, mb_random *random)
{
    mb_ruleset changed = known->rules;
    const size_t place = mb_random_below(random, MB_MOST_SETTINGS);
    const mb_setting *setting = &changed.settings[place];
    if (!setting->key)
        return;
    mb_choose_setting(&changed, place,
                      mb_random_below(random, (uint32_t)MB_MIN(setting->most, 11) + 1));
    if (!mb_can_solve(known->solver, &changed))
        return;
    assert_int_equal(mb_pathfinder_set(finder, setting->key, mb_spell_setting(setting).text), 0);
    known->rules = changed;
}

/* Built without the pathfinder's code. A board has no water, so that is added. */
static mb_maze maze_of_level(const level *known, mb_point from, mb_point to)
{
    mb_value values[MOST_TILES];
    const mb_board board = {known->width, known->height, values, from, to};
    const bool has_water = mb_kind_of_tile(&known->rules, MB_WATER) != NULL;
    for (size_t i = 0; i < mb_board_area(&board); i++)
        values[i] = has_water && known->tiles[i] == MB_WATER ? MB_WALL : (mb_value)known->tiles[i];
    mb_maze maze;
    assert_true(mb_maze_of_board(&maze, &board, &known->rules, &test_arena, &(mb_error){0}));
    maze.grid.water = has_water ? mb_grid_plane(&maze.grid, &test_arena) : NULL;
    for (int i = 0; has_water && i < known->width * known->height; i++)
        if (known->tiles[i] == MB_WATER)
            mb_set_bit(maze.grid.water,
                       mb_cell_at(&maze.grid, (mb_point){i % known->width, i / known->width}));
    return maze;
}

/* The points must be one legal move apart, from the start to the goal. */
static mb_cost price_points(const mb_maze *maze, const int *xy, int count)
{
    mb_pose pose = mb_start_pose(maze);
    mb_cost cost = 0;
    for (int i = 0; i < count; i++, xy += 2) {
        const mb_point next = {xy[0], xy[1]};
        if (i > 0) {
            assert_false(mb_same_point(pose.at, next));
            cost += mb_make_move(maze, &pose, mb_direction_between(pose.at, next));
        }
        assert_true(mb_same_point(pose.at, next));
    }
    assert_true(count == 0 || mb_cell_at(&maze->grid, pose.at) == maze->goal);
    return count > 0 ? cost : MB_INFINITE;
}

/* Returns the number of points. */
static int assert_answer(mb_pathfinder *finder, const level *known, mb_point from, mb_point to)
{
    const int count = mb_pathfinder_find(finder, from.x, from.y, to.x, to.y);
    if (count < 0)
        fail_msg("%s: %s", known->solver->name, mb_pathfinder_error(finder));
    const int *xy = mb_pathfinder_points(finder);
    assert_int_equal(xy != NULL, count > 0);

    const mb_maze maze = maze_of_level(known, from, to);
    const mb_answer truth = proven(&maze);
    const mb_cost cost = price_points(&maze, xy, count);
    const mb_claim claim = {{cost}, .bound = known->solver->bound};
    assert_int_equal(mb_judge(&maze, truth, &claim), MB_RIGHT);
    assert_true(mb_pathfinder_cost(finder) ==
                (count > 0 ? maze.rules->figures(cost).figure[0].real : INFINITY));
    assert_int_equal(mb_pathfinder_prove(finder), cost == truth.cost);

    mb_pathfinder *fresh = mb_pathfinder_create();
    load(fresh, known);
    assert_int_equal(mb_pathfinder_find(fresh, from.x, from.y, to.x, to.y), count);
    if (count > 0)
        assert_memory_equal(mb_pathfinder_points(fresh), xy, 2 * (size_t)count * sizeof *xy);
    mb_pathfinder_free(fresh);
    return count;
}

/* Half of the changes fall on the last path, which is then asked for again. */
static size_t count_paths_in_play(mb_pathfinder *finder, level *known, mb_random *random)
{
    size_t paths = 0;
    mb_point from = any_point(known, random), to = any_point(known, random);
    for (int turn = 0; turn < 12; turn++) {
        const int count = assert_answer(finder, known, from, to);
        paths += count > 0;
        if (count > 2 && mb_random_percent(random, 50)) {
            const size_t i = (size_t)mb_random_between(random, 1, count - 2);
            const int *xy = mb_pathfinder_points(finder) + 2 * i;
            change_tile(finder, known, (mb_point){xy[0], xy[1]}, MB_WALL);
            continue;
        }
        for (uint32_t changes = mb_random_below(random, 4); changes > 0; changes--) {
            const mb_point at = any_point(known, random);
            change_tile(finder, known, at, any_tile(known, random));
        }
        change_a_setting(finder, known, random);
        from = any_point(known, random);
        to = any_point(known, random);
    }
    return paths;
}

/* Some are wider than a word, and some taller. */
static void draw_level(level *known, mb_random *random)
{
    const bool is_slow = known->solver->is_slow;
    const int across = mb_random_between(random, 1, is_slow ? 4 : 100);
    const int along = mb_random_between(random, 1, is_slow ? 3 : MOST_TILES / 100);
    const bool is_wide = mb_random_percent(random, 50);
    known->width = is_wide ? across : along;
    known->height = is_wide ? along : across;
    known->walls = mb_random_below(random, 25);
    for (int i = 0; i < across * along; i++)
        known->tiles[i] = any_tile(known, random);
}

TEST(every_solver_follows_changes_to_tiles_and_settings_under_all_rules)
{
    mb_random random = {1};
    mb_pathfinder *finder = mb_pathfinder_create();
    for (size_t s = 0; !mb_solver_at(s)->fix; s++)
        for (size_t r = 0; mb_ruleset_at(r); r++) {
            if (!mb_can_solve(mb_solver_at(s), mb_ruleset_at(r)))
                continue;
            size_t paths = 0;
            for (int round = 0; round < 8; round++) {
                level known = {mb_solver_at(s), *mb_ruleset_at(r)};
                draw_level(&known, &random);
                load(finder, &known);
                paths += count_paths_in_play(finder, &known, &random);
                mb_arena_reset(&test_arena);
            }
            assert_true(paths >= 10);
        }
    assert_contains("a better path exists", mb_pathfinder_error(finder));
    mb_pathfinder_free(finder);
}

/* Every tile is the same. */
static mb_pathfinder *hall(const char *rules, int side, int tile)
{
    const size_t area = (size_t)side * (size_t)side;
    int *tiles = mb_allocate(&test_arena, area, sizeof *tiles);
    for (size_t i = 0; i < area; i++)
        tiles[i] = tile;
    mb_pathfinder *finder = mb_pathfinder_create();
    assert_int_equal(mb_pathfinder_load(finder, rules, side, side, tiles), 0);
    return finder;
}

static void assert_refused(const mb_pathfinder *finder, int status, const char *why)
{
    assert_int_equal(status, -1);
    assert_contains(mb_pathfinder_error(finder), why);
}

TEST(a_door_far_down_a_column_shuts_and_opens)
{
    mb_pathfinder *finder = hall("octile", 200, MB_FLOOR);
    for (int x = 0; x < 200; x++)
        mb_pathfinder_set_tile(finder, x, 100, MB_WALL);
    for (int turn = 0; turn < 4; turn++) {
        mb_pathfinder_set_tile(finder, 2, 100, turn % 2);
        assert_int_equal(mb_pathfinder_find(finder, 2, 0, 2, 199), turn % 2 ? 200 : 0);
    }
    mb_pathfinder_free(finder);
}

TEST(a_change_keeps_the_points_but_leaves_nothing_to_prove)
{
    mb_pathfinder *finder = hall("octile", 3, MB_FLOOR);
    assert_refused(finder, mb_pathfinder_prove(finder), "no answer");
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 2, 2), 3);
    mb_pathfinder_set_tile(finder, 1, 1, MB_FLOOR);
    mb_pathfinder_use(finder, "fast");
    assert_int_equal(mb_pathfinder_prove(finder), 1);

    mb_pathfinder_set_tile(finder, 1, 1, MB_WALL);
    assert_refused(finder, mb_pathfinder_prove(finder), "no answer");
    mb_pathfinder_use(finder, "astar");
    mb_pathfinder_load(finder, "ice", 1, 1, (int[]){1});
    assert_memory_equal(mb_pathfinder_points(finder), ((int[]){0, 0, 1, 1, 2, 2}), 6 * sizeof(int));
    assert_near(mb_pathfinder_cost(finder), 2 * sqrt(2), 1e-12);
    mb_pathfinder_free(finder);
}

TEST(calls_fail_without_a_pathfinder_or_a_grid)
{
    mb_pathfinder *const finders[] = {NULL, mb_pathfinder_create()};
    for (size_t i = 0; i < MB_COUNT(finders); i++) {
        mb_pathfinder *finder = finders[i];
        const char *why = finder ? "no grid" : "NULL";
        assert_refused(finder, mb_pathfinder_set(finder, "corners", "any"), why);
        assert_refused(finder, mb_pathfinder_tile(finder, 0, 0), why);
        assert_refused(finder, mb_pathfinder_set_tile(finder, 0, 0, 1), why);
        assert_refused(finder, mb_pathfinder_find(finder, 0, 0, 0, 0), why);
        assert_int_equal(mb_pathfinder_prove(finder), -1);
        assert_null(mb_pathfinder_points(finder));
        assert_true(isinf(mb_pathfinder_cost(finder)));
        mb_pathfinder_free(finder);
    }
    assert_int_equal(mb_pathfinder_load(NULL, "ice", 1, 1, (int[]){1}), -1);
    assert_int_equal(mb_pathfinder_use(NULL, "fast"), -1);
    assert_int_equal(mb_pathfinder_limit(NULL, 1, 1), -1);
}

TEST(a_bad_argument_is_explained_and_changes_nothing)
{
    mb_pathfinder *finder = hall("octile", 3, MB_FLOOR);
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 2, 2), 3);
    const int tiles[] = {1, 2, 3, 65536};
    assert_refused(finder, mb_pathfinder_load(finder, NULL, 1, 1, tiles), "rule set called ''");
    assert_refused(finder, mb_pathfinder_load(finder, "%s", 1, 1, tiles), "octile, weighted");
    assert_refused(finder, mb_pathfinder_load(finder, "ice", 1, 1, NULL), "NULL");
    assert_refused(finder, mb_pathfinder_load(finder, "ice", 0, 1, tiles), "at least 1");
    assert_refused(finder, mb_pathfinder_load(finder, "ice", -2, INT_MIN, tiles), "at least 1");
    assert_refused(finder, mb_pathfinder_load(finder, "ice", INT_MAX, INT_MAX, tiles), "too large");
    assert_refused(finder, mb_pathfinder_load(finder, "weighted", 65536, 65536, tiles),
                   "too large");
    assert_refused(finder, mb_pathfinder_load(finder, "reindeer", 2, 2, tiles), "2 at 1,0 is not");
    assert_refused(finder, mb_pathfinder_load(finder, "ice", 2, 2, tiles), "3 at 0,1 is not");
    assert_refused(finder, mb_pathfinder_load(finder, "weighted", 2, 2, tiles), "1 to 65535");
    assert_refused(finder, mb_pathfinder_set(finder, NULL, NULL), "from corners, diagonal");
    assert_refused(finder, mb_pathfinder_set(finder, "moves", "8"), "no setting called 'moves'");
    assert_refused(finder, mb_pathfinder_set(finder, "corners", NULL), "corners: expected never");
    assert_refused(finder, mb_pathfinder_use(finder, NULL), "no solver called ''");
    assert_refused(finder, mb_pathfinder_use(finder, "flawed-stack"), "wrong on purpose");
    assert_refused(finder, mb_pathfinder_limit(finder, -1, 0), "negative");
    assert_refused(finder, mb_pathfinder_limit(finder, 0, -1), "negative");
    assert_refused(finder, mb_pathfinder_tile(finder, 3, 0), "3,0 is outside the grid");
    assert_refused(finder, mb_pathfinder_set_tile(finder, 0, -1, 0), "0,-1 is outside the grid");
    assert_refused(finder, mb_pathfinder_set_tile(finder, 1, 1, -1), "3 for water");
    assert_int_equal(mb_pathfinder_prove(finder), 1);

    assert_refused(finder, mb_pathfinder_find(finder, INT_MIN, 0, 0, 0), "outside the grid");
    assert_refused(finder, mb_pathfinder_find(finder, 0, 0, 0, INT_MAX), "outside the grid");
    assert_null(mb_pathfinder_points(finder));
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 2, 2), 3);
    mb_pathfinder_free(finder);
}

TEST(a_solver_is_refused_while_the_rules_do_not_suit_it)
{
    mb_pathfinder *finder = hall("octile", 3, MB_FLOOR);
    mb_pathfinder_use(finder, "fast-prepared");
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 2, 2), 3);
    mb_pathfinder_set(finder, "corners", "any");
    assert_refused(finder, mb_pathfinder_find(finder, 0, 0, 2, 2), "only under the usual octile");
    mb_pathfinder_set(finder, "corners", "never");
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 2, 2), 3);

    mb_pathfinder_load(finder, "grid4", 1, 1, (int[]){1});
    assert_refused(finder, mb_pathfinder_find(finder, 0, 0, 0, 0), "only under octile");
    assert_refused(finder, mb_pathfinder_set(finder, "corners", "any"), "have no settings");
    mb_pathfinder_free(finder);
}

TEST(weights_are_refused_while_their_costs_could_overflow)
{
    mb_pathfinder *finder = hall("weighted", 125, 64000); /* just at the limit */
    mb_pathfinder_set(finder, "moves", "8");
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 1, 1), 2);
    assert_refused(finder, mb_pathfinder_set_tile(finder, 9, 9, -1), "1 to 65535");
    mb_pathfinder_set_tile(finder, 9, 9, 64001);
    assert_refused(finder, mb_pathfinder_find(finder, 0, 0, 1, 1), "add up to 1000000001");
    mb_pathfinder_set_tile(finder, 9, 9, MB_WALL);
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 1, 1), 2);
    mb_pathfinder_free(finder);
}

TEST(a_search_keeps_to_its_limits)
{
    mb_pathfinder *finder = hall("grid4", 400, MB_FLOOR);
    mb_pathfinder_use(finder, "dfs");
    mb_pathfinder_limit(finder, 1, 0);
    assert_refused(finder, mb_pathfinder_find(finder, 200, 200, 0, 0), "out of time");
    mb_pathfinder_use(finder, "dijkstra");
    mb_pathfinder_limit(finder, 0, 1);
    assert_refused(finder, mb_pathfinder_find(finder, 0, 0, 9, 9), "out of memory");
    assert_refused(finder, mb_pathfinder_prove(finder), "no answer");
    mb_pathfinder_limit(finder, INT_MAX, INT_MAX);
    assert_int_equal(mb_pathfinder_find(finder, 0, 0, 9, 9), 19);
    mb_pathfinder_free(finder);
}

RUN_TESTS(CASE(every_solver_follows_changes_to_tiles_and_settings_under_all_rules),
          CASE(a_door_far_down_a_column_shuts_and_opens),
          CASE(a_change_keeps_the_points_but_leaves_nothing_to_prove),
          CASE(calls_fail_without_a_pathfinder_or_a_grid),
          CASE(a_bad_argument_is_explained_and_changes_nothing),
          CASE(a_solver_is_refused_while_the_rules_do_not_suit_it),
          CASE(weights_are_refused_while_their_costs_could_overflow),
          CASE(a_search_keeps_to_its_limits))
