/* The weighted rules, and every setting of them and of octile. */
#include "tests/support/support.h"

#include "maze/board.h"

static mb_ruleset with(const char *name, uint64_t corners, uint64_t diagonal)
{
    mb_ruleset rules = *mb_ruleset_find(name);
    mb_choose_setting(&rules, 0, corners);
    mb_choose_setting(&rules, 1, diagonal);
    return rules;
}

static mb_maze random_maze(mb_random *random, const mb_ruleset *rules, int32_t longest)
{
    static const int32_t ranges[][2] = {{1, 1},   {1, 9},     {5, 7},
                                        {1, 300}, {1, 65535}, {65535, 65535}};
    const int32_t *range =
        ranges[rules->has_weights ? mb_random_below(random, MB_COUNT(ranges)) : 0];
    const int32_t width = mb_random_between(random, 1, longest);
    const uint32_t walls = mb_random_below(random, 40);
    mb_board board;
    mb_maze maze;
    assert_true(mb_board_create(&board, width, mb_random_between(random, 1, longest), &test_arena,
                                &(mb_error){0}));
    for (size_t i = 0; i < mb_board_area(&board); i++)
        if (!mb_random_percent(random, walls))
            board.tiles[i] = (mb_value)mb_random_between(random, range[0], range[1]);
    board.start.x = mb_random_between(random, 0, width - 1);
    board.goal.y = mb_random_between(random, 0, board.height - 1);
    assert_true(mb_maze_of_board(&maze, &board, rules, &test_arena, &(mb_error){0}));
    return maze;
}

static void assert_consistent(const mb_maze *maze)
{
    assert_int_equal(maze->rules->heuristic(maze, maze->goal), 0);
    for (mb_cell cell = 0; cell < mb_cell_count(&maze->grid); cell++) {
        mb_edge edges[MB_MAX_SUCCESSORS];
        const size_t count =
            mb_bit(maze->grid.open, cell) ? maze->rules->successors(maze, cell, edges) : 0;
        for (size_t i = 0; i < count; i++)
            assert_true(maze->rules->heuristic(maze, cell) <=
                        edges[i].cost + maze->rules->heuristic(maze, edges[i].state));
    }
}

TEST(every_sound_solver_is_right_and_the_heuristic_consistent_under_every_setting)
{
    mb_random random = {3};
    for (uint32_t trial = 0; trial < 2400; trial++) {
        mb_arena_reset(&test_arena);
        const mb_ruleset rules =
            with(trial % 2 ? "weighted" : "octile", trial / 2 % 3, trial / 6 % 2);
        const bool is_tiny = trial < 1200;
        const mb_maze maze = random_maze(&random, &rules, is_tiny ? 3 : 24);
        const mb_answer truth = proven(&maze);
        assert_consistent(&maze);
        for (size_t i = 0; !mb_solver_at(i)->fix; i++)
            if (mb_solver_knows(mb_solver_at(i), maze.rules) &&
                (is_tiny || !mb_solver_at(i)->is_slow))
                assert_right(mb_solver_at(i)->name, &maze, truth);
    }
}

static double length_under(mb_ruleset rules, const char *drawing)
{
    mb_maze maze;
    assert_true(mb_read_text(&(mb_reader){&test_arena, &rules.core}, span_from(drawing), &maze,
                             &(mb_error){0}));
    mb_put_under(&maze, &rules);
    const mb_cost cost = proven(&maze).cost;
    return cost == MB_INFINITE ? -1 : maze.rules->figures(cost).figure[0].real;
}

TEST(corners_say_how_many_walls_a_diagonal_may_pass)
{
    const double root = 1.4142135623730951;
    const double past_one[] = {2, root, root}, past_two[] = {-1, -1, root};
    for (uint64_t corners = 0; corners < 3; corners++) {
        assert_near(length_under(with("octile", corners, 0), "S#\n.E\n"), past_one[corners], 1e-9);
        assert_near(length_under(with("octile", corners, 0), "S#\n#E\n"), past_two[corners], 1e-9);
        assert_near(length_under(with("weighted", corners, 1), "90\n13\n"), 4, 1e-9);
        assert_near(length_under(with("weighted", corners, 1), "90\n93\n"), corners ? 3 * root : 12,
                    1e-9);
    }
    assert_near(length_under(with("octile", 0, 1), "S..\n..E\n"), 2, 1e-9);
}

TEST(the_dearest_grid_within_the_limit_is_exact_and_the_next_is_refused)
{
    const mb_ruleset rules = with("weighted", 2, 1);
    for (int32_t width = 15259; width <= 15260; width++) {
        mb_board board;
        mb_maze maze;
        mb_error error;
        assert_true(mb_board_create(&board, width, 2, &test_arena, &error));
        for (int32_t x = 0; x < width; x++)
            *mb_board_at(&board, (mb_point){x, x % 2}) = MB_MAX_WEIGHT;
        board.goal.y = (width - 1) % 2;
        assert_true(mb_maze_of_board(&maze, &board, &rules, &test_arena, &error));
        assert_int_equal(rules.check_limits(&maze, &error), width == 15259);
        if (width == 15259)
            assert_near(rules.core.figures(proven(&maze).cost).figure[0].real,
                        15258 * 65535.0 * 1.4142135623730951, 1e-5);
    }
}

TEST(a_stated_length_beyond_any_path_is_capped)
{
    const mb_figures stated = {1, {{.real = 1e18}}};
    assert_int_equal(mb_ruleset_find("octile")->cost_of_figures(&stated), UINT64_C(1) << 62);
}

RUN_TESTS(CASE(a_stated_length_beyond_any_path_is_capped),
          CASE(every_sound_solver_is_right_and_the_heuristic_consistent_under_every_setting),
          CASE(corners_say_how_many_walls_a_diagonal_may_pass),
          CASE(the_dearest_grid_within_the_limit_is_exact_and_the_next_is_refused))
