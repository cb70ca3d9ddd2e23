/* Many queries on one map, as scenarios ask them. */
#include "tests/support/support.h"

static const char *const octile_solvers[] = {"fast",  "fast-prepared",  "jps",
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

static void assert_right_on_queries(const char *name, mb_maze maze, uint32_t count)
{
    const mb_solver *solver = mb_solver_find(name);
    mb_workspace *workspace = mb_workspace_create(solver);
    mb_random random = {count};
    const mb_request request = {.want_path = true};
    assert_int_equal(mb_prepare(workspace, &maze, &request).status, MB_SOLVED);
    for (uint32_t i = 0; i < count; i++) {
        maze.start = any_cell(&maze.grid, &random);
        maze.goal = any_cell(&maze.grid, &random);
        const mb_result result = mb_solve(workspace, &maze, &request);
        const mb_claim claim = {
            {result.cost}, .has_path = true, .path = result.path, .bound = solver->bound};
        if (mb_judge(&maze, proven(&maze), &claim) != MB_RIGHT)
            fail_msg("%s, query %u on a map of %dx%d", name, i, maze.grid.width, maze.grid.height);
    }
    mb_workspace_free(workspace);
}

TEST(queries_are_answered_among_walls_trees_swamps_and_water)
{
    static const char *const palettes[] = {"@........", "@T....GS", "@.", "@WW....."};
    mb_random random = {1};
    for (int32_t trial = 0; trial < 120; trial++) {
        mb_arena_reset(&test_arena);
        const int32_t length = mb_random_between(&random, 1, 150),
                      breadth = mb_random_between(&random, 1, 30);
        mb_maze maze = map_of("octile", &random, trial % 2 ? length : breadth,
                              trial % 2 ? breadth : length, palettes[trial / 2 % 4], 1 + trial % 7);
        for (size_t i = 0; i < MB_COUNT(octile_solvers); i++)
            assert_right_on_queries(octile_solvers[i], maze, i < 2 ? 60 : 10);
        maze.rules = mb_rules_at(MB_GRID4);
        assert_right_on_queries("fast", maze, 10);
    }
}

TEST(a_map_with_too_many_corners_for_hub_labels_is_answered_too)
{
    assert_right_on_queries("fast-prepared", map_of("octile", &(mb_random){2}, 9000, 24, "@..", 1),
                            40);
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
          CASE(a_map_with_too_many_corners_for_hub_labels_is_answered_too),
          CASE(short_queries_with_long_detours_are_answered_on_a_plain),
          CASE(water_can_be_left_but_not_entered))
