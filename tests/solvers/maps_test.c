/* Many queries on one map, as scenarios ask them. */
#include "solvers/fast/prepared/atlas.h"
#include "solvers/fast/prepared/index_file.h"
#include "tests/support/support.h"

static const char *const octile_solvers[] = {
    "fast",  "fast-prepared",  "fast-indexed",          "jps",
    "astar", "astar-weighted", "dijkstra-bidirectional"};

static mb_maze map_of(const char *rules, mb_random *random, int32_t width, int32_t height,
                      const char *palette, int32_t blot)
{
    mb_canvas canvas;
    assert_true(mb_canvas_create(&canvas, width, height, '.', &test_arena, &(mb_error){0}));
    for (int32_t i = 0; i < width * height / blot / blot; i++) {
        const int32_t left = mb_random_between(random, 0, width - 1),
                      top = mb_random_between(random, 0, height - 1);
        const int32_t across = mb_random_between(random, 1, blot),
                      down = mb_random_between(random, 1, blot);
        const char tile = palette[mb_random_below(random, (uint32_t)strlen(palette))];
        for (int32_t y = top; y < MB_MIN(top + down, height); y++)
            memset(mb_canvas_at(&canvas, left, y), tile, (size_t)MB_MIN(across, width - left));
    }
    const char *file = format(&test_arena, "type octile\nheight %d\nwidth %d\nmap\n%s", height,
                              width, canvas.bytes);
    mb_maze maze = {.rules = mb_rules_find(rules)};
    assert_true(
        mb_read_map(&(mb_reader){&test_arena}, span_from(file), &maze.grid, &(mb_error){0}));
    return maze;
}

static mb_cell any_cell(const mb_grid *grid, mb_random *random)
{
    const int32_t x = mb_random_between(random, 0, grid->width - 1);
    return mb_cell_at(grid, (mb_point){x, mb_random_between(random, 0, grid->height - 1)});
}

static mb_workspace *prepared(const char *name, const mb_maze *maze, size_t bytes)
{
    mb_workspace *workspace = mb_workspace_create(mb_solver_find(name));
    const mb_result result = mb_prepare(workspace, maze, &(mb_request){.bytes = bytes});
    assert_int_equal(result.status, MB_SOLVED);
    assert_true(bytes == 0 || result.counters.peak_bytes <= bytes);
    return workspace;
}

static const mb_atlas *atlas_in(const mb_workspace *workspace)
{
    return workspace->prepared;
}

/* Frees the workspace. */
static void assert_right_with(mb_workspace *workspace, mb_maze maze, uint32_t count)
{
    const mb_solver *solver = workspace->solver;
    mb_random random = {count};
    const mb_request request = {.want_path = true};
    for (uint32_t i = 0; i < count; i++) {
        maze.start = any_cell(&maze.grid, &random);
        maze.goal = any_cell(&maze.grid, &random);
        const mb_result result = mb_solve(workspace, &maze, &request);
        const mb_claim claim = {
            {result.cost}, .has_path = true, .path = result.path, .bound = solver->bound};
        if (mb_judge(&maze, proven(&maze), &claim) != MB_RIGHT)
            fail_msg("%s, query %u on a map of %dx%d", solver->name, i, maze.grid.width,
                     maze.grid.height);
    }
    mb_workspace_free(workspace);
}

static void assert_right_on_queries(const char *name, mb_maze maze, uint32_t count)
{
    assert_right_with(prepared(name, &maze, 0), maze, count);
}

TEST(queries_are_answered_among_walls_trees_swamps_and_water)
{
    static const char *const palettes[] = {"@........", "@T....GS", "@.", "@WW....."};
    mb_random random = {1};
    for (int32_t trial = 0; trial < 60; trial++) {
        mb_arena_reset(&test_arena);
        const int32_t length = mb_random_between(&random, 1, 150),
                      breadth = mb_random_between(&random, 1, 30);
        mb_maze maze = map_of("octile", &random, trial % 2 ? length : breadth,
                              trial % 2 ? breadth : length, palettes[trial / 2 % 4], 1 + trial % 7);
        for (size_t i = 0; i < MB_COUNT(octile_solvers); i++)
            assert_right_on_queries(octile_solvers[i], maze, i < 3 ? 60 : 10);
        maze.rules = mb_rules_at(MB_GRID4);
        assert_right_on_queries("fast", maze, 10);
    }
}

TEST(a_map_that_is_too_long_for_hub_labels_gets_landmarks)
{
    const mb_maze maze = map_of("octile", &(mb_random){2}, 4200, 12, "@....", 1);
    mb_workspace *workspace = prepared("fast-prepared", &maze, 0);
    assert_int_equal(atlas_in(workspace)->kind, MB_WITH_LANDMARKS);
    assert_right_with(workspace, maze, 40);
}

TEST(paths_that_are_too_long_for_short_costs_get_landmarks)
{
    for (int32_t side = 161; side <= 281; side += 120) {
        const mb_maze maze = maze_of(
            "octile", generated((mb_recipe){mb_family_find("trap-spiral"), side, side, 1}).bytes);
        mb_workspace *workspace = prepared("fast-indexed", &maze, 0);
        assert_int_equal(atlas_in(workspace)->kind, side < 200 ? MB_WITH_HUBS : MB_WITH_LANDMARKS);
        assert_right_with(workspace, maze, 30);
    }
}

/* From all tiles labelled, through some and none, to landmarks and to nothing. */
TEST(a_smaller_budget_gives_a_smaller_index_that_is_as_exact_and_can_be_saved)
{
    mb_random random = {4};
    uint32_t kinds = 0;
    for (size_t bytes = 4 << 20; bytes > 2000; bytes = bytes * 2 / 3) {
        mb_arena_reset(&test_arena);
        const mb_maze maze =
            map_of("octile", &random, 90, 50, "@.....", mb_random_between(&random, 1, 4));
        mb_workspace *first = prepared("fast-indexed", &maze, bytes),
                     *second = mb_workspace_create(first->solver);
        kinds |= 1U << atlas_in(first)->kind;
        assert_true(
            mb_load_index(second, &maze, mb_save_index(first, &test_arena), &(mb_error){0}));
        assert_right_with(first, maze, 60);
        assert_right_with(second, maze, 20);
    }
    assert_int_equal(kinds, 7);
}

TEST(jumps_that_are_longer_than_the_table_holds_go_on)
{
    mb_random random = {5};
    for (uint32_t trial = 0; trial < 2; trial++) {
        mb_arena_reset(&test_arena);
        const mb_maze maze = map_of("octile", &random, 300, 270, "@........", 40);
        assert_right_on_queries("fast-prepared", maze, 12);
        assert_right_on_queries("fast-indexed", maze, 13);
    }
}

TEST(an_index_is_refused_if_any_byte_of_it_or_one_tile_of_its_map_has_changed)
{
    const mb_maze maze = maze_of("octile", "S...\n.#..\n...E\n");
    mb_workspace *workspace = prepared("fast-indexed", &maze, 0);
    const mb_span saved = mb_save_index(workspace, &test_arena);
    char *bytes = duplicate(&test_arena, saved.bytes, saved.length);
    mb_error error;
    for (size_t i = 0; i < saved.length; i++) {
        bytes[i] ^= 0x40;
        assert_false(mb_load_index(workspace, &maze, (mb_span){bytes, saved.length}, &error));
        bytes[i] ^= 0x40;
        assert_false(mb_load_index(workspace, &maze, (mb_span){bytes, i}, &error));
    }
    assert_contains(error.message, "damaged");
    mb_clear_bit(maze.grid.open, maze.goal - 1);
    assert_false(mb_load_index(workspace, &maze, saved, &error));
    assert_contains(error.message, "stale");
    mb_workspace_free(workspace);
}

TEST(an_index_with_a_false_head_is_refused_though_its_checksum_is_right)
{
    enum { KIND = 28, NODES = 32, ENTRIES = 36, GROUPS = 44 }; /* places in the file */
    const size_t fields[] = {KIND, NODES, ENTRIES, GROUPS};
    const mb_maze maze = map_of("octile", &(mb_random){6}, 20, 90, "@.........", 3);
    uint32_t kinds = 0;
    for (size_t bytes = 256 << 10; bytes > 32 << 10; bytes /= 4) {
        mb_workspace *workspace = prepared("fast-indexed", &maze, bytes);
        kinds |= 1U << atlas_in(workspace)->kind;
        const mb_span saved = mb_save_index(workspace, &test_arena);
        for (size_t i = 0; i < 4 * MB_COUNT(fields); i++) {
            char *forged = duplicate(&test_arena, saved.bytes, saved.length);
            mb_error error;
            forged[fields[i / 4] + i % 4] ^= 0x40;
            mb_seal_index(forged, saved.length);
            assert_false(mb_load_index(workspace, &maze, (mb_span){forged, saved.length}, &error));
            assert_contains(error.message, "damaged");
        }
        mb_workspace_free(workspace);
    }
    assert_int_equal(kinds, 1U << MB_WITH_HUBS | 1U << MB_WITH_LANDMARKS);
}

/* Near ends on a plain make jumps stop short, and go on later. */
TEST(short_queries_with_long_detours_are_answered_on_a_plain)
{
    mb_random random = {3};
    for (uint32_t trial = 0; trial < 12; trial++) {
        mb_arena_reset(&test_arena);
        mb_maze maze = map_of("octile", &random, 520, 520, ".", 520);
        const int32_t first = mb_random_between(&random, 0, 90),
                      last = mb_random_between(&random, 430, 518);
        for (int32_t i = first; i <= last; i++)
            mb_clear_bit(maze.grid.open,
                         mb_cell_at(&maze.grid, (mb_point){trial % 3 == 0 ? 260 : i,
                                                           trial % 3 == 1 ? 260 : i}));
        maze.grid.mirror = NULL;
        maze.start = mb_cell_at(&maze.grid, (mb_point){255 - (int32_t)trial, 265});
        maze.goal = mb_cell_at(&maze.grid, (mb_point){265, 255 - (int32_t)trial});
        const mb_answer truth = proven(&maze);
        assert_right("fast", &maze, truth);
        assert_right("fast-prepared", &maze, truth);
    }
}

TEST(water_can_be_left_but_not_entered)
{
    mb_maze maze = {.rules = mb_rules_at(MB_OCTILE)};
    assert_true(mb_read_map(&(mb_reader){&test_arena},
                            span_from("type octile\nheight 1\nwidth 3\nmap\nWW.\n"), &maze.grid,
                            &(mb_error){0}));
    maze.start = mb_cell_at(&maze.grid, (mb_point){0, 0});
    maze.goal = maze.start + 2;
    assert_int_equal(proven(&maze).cost, 2 * MB_OCTILE_STRAIGHT);
    maze.start += 2;
    maze.goal -= 2;
    assert_int_equal(proven(&maze).cost, MB_INFINITE);
}

RUN_TESTS(CASE(queries_are_answered_among_walls_trees_swamps_and_water),
          CASE(a_map_that_is_too_long_for_hub_labels_gets_landmarks),
          CASE(paths_that_are_too_long_for_short_costs_get_landmarks),
          CASE(a_smaller_budget_gives_a_smaller_index_that_is_as_exact_and_can_be_saved),
          CASE(jumps_that_are_longer_than_the_table_holds_go_on),
          CASE(an_index_is_refused_if_any_byte_of_it_or_one_tile_of_its_map_has_changed),
          CASE(an_index_with_a_false_head_is_refused_though_its_checksum_is_right),
          CASE(short_queries_with_long_detours_are_answered_on_a_plain),
          CASE(water_can_be_left_but_not_entered))
