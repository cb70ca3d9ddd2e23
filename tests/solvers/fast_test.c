/* Aimed at the shortcuts of the tuned solvers: word and block edges, the lattice, the bet that
 * the fewest turns win, and the hand-over from a scout. */
#include <stdlib.h>

#include "maze/base/cpu.h"
#include "maze/board.h"
#include "tests/support/support.h"

static const mb_cost turn_costs[] = {0, 1, 2, 15, 16, 1000, 1000000, 1000000000};

static void assert_fast_is_right(const char *rules, mb_canvas canvas, mb_random *random)
{
    mb_maze maze = maze_of(rules, canvas.bytes);
    maze.turn_cost = mb_random_percent(random, 40)
                         ? 1000
                         : turn_costs[mb_random_below(random, MB_COUNT(turn_costs))];
    maze.facing = mb_random_below(random, 4);
    const mb_answer truth = proven(&maze);
    assert_right("fast", &maze, truth);
    assert_int_equal(solved("fast", &maze, (mb_request){0}).cost,
                     truth.cost); /* it may skip work without a path */
    mb_arena_reset(&test_arena);
}

TEST(the_path_asked_for_is_the_one_in_use)
{
    const char *forced = getenv("MAZEBENCH_CPU");
    assert_string_equal(mb_cpu_path_name(mb_cpu_path_in_use()),
                        forced ? forced : mb_cpu_path_name(mb_best_cpu_path()));
}

TEST(sides_around_64_128_and_256_hide_no_seam)
{
    mb_random random = {1};
    for (int32_t edge = 64; edge <= 256; edge *= 2)
        for (int32_t side = edge - 3; side <= edge + 3; side++)
            for (uint32_t trial = 0; trial < 48; trial++) {
                const char *rules = mb_rules_at(trial % MB_RULES_COUNT)->name;
                const int32_t other = mb_random_between(&random, 1, 24);
                const uint32_t walls = mb_random_below(&random, 30);
                assert_fast_is_right(rules,
                                     trial / 4 % 2 ? scattered(&random, rules, side, other, walls)
                                                   : scattered(&random, rules, other, side, walls),
                                     &random);
            }
}

TEST(one_tile_off_the_lattice_changes_nothing_but_the_answer)
{
    mb_random random = {2};
    for (uint64_t seed = 0; seed < 1500; seed++) {
        const int32_t side = seed % 100 == 0 ? 141 : mb_random_between(&random, 5, 37);
        const mb_canvas canvas =
            generated((mb_recipe){mb_family_find("puzzle"), side, side, seed, 50 + seed % 400});
        const int32_t x = mb_random_between(&random, 0, side - 1),
                      y = mb_random_between(&random, 0, side - 1);
        char *tile = mb_canvas_at(&canvas, x, y);
        *tile = (char)(*tile == '#' ? '.' : *tile == '.' ? '#' : *tile);
        assert_fast_is_right("reindeer", canvas, &random);
    }
}

TEST(every_family_is_solved_with_free_ends_no_border_or_no_path)
{
    mb_random random = {3};
    for (size_t i = 0; mb_family_at(i); i++)
        for (uint64_t seed = 0; seed < 150; seed++) {
            const int32_t width = mb_random_between(&random, 9, 80),
                          height = mb_random_between(&random, 7, 50);
            const mb_recipe recipe = {mb_family_at(i),
                                      MB_MAX(width, mb_family_at(i)->min_width),
                                      MB_MAX(height, mb_family_at(i)->min_height),
                                      seed,
                                      .anywhere = seed % 2,
                                      .unsolvable = seed % 7 == 0};
            const char *rules = recipe.family->rules == MB_ICE ? "ice"
                                : seed % 5 == 3                ? "grid4"
                                : seed % 5 == 4                ? "octile"
                                                               : "reindeer";
            assert_fast_is_right(rules, generated(recipe), &random);
        }
}

TEST(more_turns_win_when_they_save_over_a_thousand_steps)
{
    size_t fooled = 0;
    for (int32_t width = 499; width < 531; width += 2) {
        const mb_maze maze =
            maze_of(NULL, generated((mb_recipe){mb_family_find("trap-detour"), width, 7, 1}).bytes);
        assert_right("fast", &maze, proven(&maze));
        fooled += verdict_on("flawed-fewest-turns", &maze, proven(&maze)) == MB_TOO_DEAR;
    }
    assert_true(fooled >= 1 && fooled <= 15); /* so the widths straddle the point where it tips */
}

/* Slides cross whole squares, and squares fall asleep and are woken from any side. */
TEST(sparse_ice_and_winding_weights_cross_the_edges_of_squares)
{
    mb_random random = {4};
    for (uint32_t trial = 0; trial < 400; trial++) {
        const int32_t width = mb_random_between(&random, 2, 70),
                      height = mb_random_between(&random, 1, 70);
        assert_fast_is_right("ice", scattered(&random, "ice", width, height, trial % 12), &random);

        const int32_t heaviest = mb_random_between(&random, 1, 17),
                      lightest = trial % 3 ? 1 : heaviest;
        const uint32_t walls = mb_random_below(&random, 42);
        mb_board board;
        mb_maze maze;
        assert_true(mb_board_create(&board, width, height, &test_arena, &(mb_error){0}));
        for (int32_t i = 0; i < width * height; i++)
            *mb_board_at(&board, (mb_point){i % width, i / width}) =
                mb_random_percent(&random, walls)
                    ? 0
                    : (uint16_t)mb_random_between(&random, lightest, heaviest);
        board.start = (mb_point){mb_random_between(&random, 0, width - 1),
                                 mb_random_between(&random, 0, height - 1)};
        board.goal = (mb_point){mb_random_between(&random, 0, width - 1),
                                mb_random_between(&random, 0, height - 1)};
        assert_true(mb_maze_of_board(&maze, &board, mb_ruleset_find("weighted"), &test_arena,
                                     &(mb_error){0}));
        assert_right("fast", &maze, proven(&maze));
    }
}

/* The rest are mazes on which a flood is slow, so that its scout goes on, or ends first. Each kind
 * is drawn in many sizes, so that the two change places at every stage. */

enum { MOST_SIDE = 150 };

typedef enum ground { WALL, SMOOTH, ROUGH } ground;

typedef struct drawing {
    int32_t side;
    mb_point start, goal;
    mb_random *random;
    uint32_t rough; /* in 100 open tiles */
    ground tiles[MOST_SIDE][MOST_SIDE];
} drawing;

typedef void artist(drawing *maze);

static int32_t between(drawing *maze, int32_t least, int32_t most)
{
    return mb_random_between(maze->random, least, most);
}

static mb_point anywhere(drawing *maze)
{
    const int32_t x = between(maze, 0, maze->side - 1);
    return (mb_point){x, between(maze, 0, maze->side - 1)};
}

/* What is outside the maze is left out. */
static void fill(drawing *maze, mb_point corner, int32_t width, int32_t height, uint32_t walls)
{
    for (int32_t y = MB_MAX(corner.y, 0); y < MB_MIN(corner.y + height, maze->side); y++)
        for (int32_t x = MB_MAX(corner.x, 0); x < MB_MIN(corner.x + width, maze->side); x++)
            maze->tiles[y][x] = mb_random_percent(maze->random, walls)         ? WALL
                                : mb_random_percent(maze->random, maze->rough) ? ROUGH
                                                                               : SMOOTH;
}

static void fill_all(drawing *maze, uint32_t walls)
{
    fill(maze, (mb_point){0, 0}, maze->side, maze->side, walls);
}

static void draw_near_ends(drawing *maze)
{
    fill_all(maze, (uint32_t)between(maze, 0, 2) * 12);
    const int32_t reach = between(maze, 1, 20);
    maze->start = anywhere(maze);
    maze->goal.x = (maze->start.x + between(maze, 1, reach)) % maze->side;
    maze->goal.y = (maze->start.y + between(maze, 0, reach)) % maze->side;
}

static void draw_shut_in_start(drawing *maze)
{
    const int32_t room = between(maze, 1, 30);
    fill_all(maze, 10);
    fill(maze, maze->start, room + 1, room + 1, 100);
    fill(maze, maze->start, room, room, 5);
}

static void draw_staircases(drawing *maze)
{
    const int32_t tread = between(maze, 1, 4), count = between(maze, 1, 10), last = maze->side - 1;
    fill_all(maze, 100);
    for (int32_t i = 0; i < count; i++)
        for (mb_point at = {i * (2 * tread + 2), 0}; at.x <= last; at.x += tread, at.y += tread) {
            fill(maze, at, 1, tread + 1, 0);
            fill(maze, (mb_point){at.x, at.y + tread}, tread + 1, 1, 0);
        }
    maze->rough = 100;
    fill(maze, maze->start, maze->side, 1, 0);
    fill(maze, (mb_point){last, 0}, 1, maze->side, 0);
}

static void draw_snake(drawing *maze)
{
    const int32_t width = between(maze, 1, 6), period = width + between(maze, 1, 8);
    fill_all(maze, 100);
    for (int32_t y = 0; y < maze->side; y += period) {
        const int32_t end = y / period % 2 ? 0 : maze->side - width;
        fill(maze, (mb_point){0, y}, maze->side, width, 0);
        fill(maze, (mb_point){end, y}, width, period, 0);
        maze->goal = (mb_point){end, y};
    }
}

static void draw_spiral(drawing *maze)
{
    const int32_t gap = between(maze, 2, 17);
    fill_all(maze, 100);
    maze->goal = maze->start;
    for (int32_t leg = 0, length = maze->side - 1; length > 0; leg++) {
        for (int32_t i = 0; i < length; i++) {
            maze->goal = mb_step(maze->goal, (mb_direction)(leg % 4));
            fill(maze, maze->goal, 1, 1, 0);
        }
        length -= leg > 0 && leg % 2 == 0 ? gap : 0;
    }
}

/* Pillars in slanting lines leave long diagonals free. */
static void draw_pillars(drawing *maze)
{
    const int32_t across = between(maze, 3, 9), down = between(maze, 1, 3),
                  slant = between(maze, 0, across);
    fill_all(maze, 0);
    for (int32_t y = 0; y < maze->side; y += down)
        for (int32_t x = y / down * slant % across; x < maze->side; x += across)
            fill(maze, (mb_point){x, y}, 1, 1, 90);
    maze->start = anywhere(maze);
    maze->goal = anywhere(maze);
    fill(maze, (mb_point){maze->goal.x - 1, maze->goal.y - 1}, 3, 3, 70);
}

static mb_maze read_drawing(const drawing *maze, const char *rules, const char symbols[3])
{
    static char text[MOST_SIDE * (MOST_SIDE + 1) + 1];
    char *next = text;
    for (int32_t y = 0; y < maze->side; y++) {
        for (int32_t x = 0; x < maze->side; x++)
            *next++ = symbols[maze->tiles[y][x]];
        *next++ = '\n';
    }
    *next = '\0';
    const bool has_marks = symbols[WALL] == '#';
    text[maze->start.y * (maze->side + 1) + maze->start.x] = has_marks ? 'S' : '1';
    text[maze->goal.y * (maze->side + 1) + maze->goal.x] = has_marks ? 'E' : '1';
    mb_maze read;
    assert_true(mb_read_text(&(mb_reader){&test_arena, &mb_ruleset_find(rules)->core},
                             span_from(text), &read, &(mb_error){0}));
    read.start = mb_cell_at(&read.grid, maze->start);
    read.goal = mb_cell_at(&read.grid, maze->goal);
    return read;
}

/* A search that is cut short must leave nothing behind for the next. */
static void assert_right_after_a_failure(const mb_maze *maze, mb_random *random)
{
    const mb_answer truth = proven(maze);
    const mb_request tight = {.want_path = true, .bytes = 1 + mb_random_below(random, 1 << 18)};
    const mb_result first = solved("fast", maze, tight);
    assert_true(first.status == MB_MEMORY || first.cost == truth.cost);
    assert_right("fast", maze, truth);
}

static void assert_right_under_all_rules(const drawing *drawn)
{
    static const char *const kinds[][2] = {{"reindeer", "#.."}, {"ice", "# x"},
                                           {"grid4", "#.."},    {"weighted", "091"},
                                           {"weighted", "012"}, {"octile", "#.."}};
    mb_maze maze;
    for (size_t i = 0; i < MB_COUNT(kinds); i++) {
        maze = read_drawing(drawn, kinds[i][0], kinds[i][1]);
        maze.facing = mb_random_below(drawn->random, 4);
        maze.turn_cost = mb_random_percent(drawn->random, 70) ? 1000 : 16;
        assert_right_after_a_failure(&maze, drawn->random);
    }
    maze.grid.mirror = mb_grid_mirror(&maze.grid, &test_arena); /* as a map has */
    assert_right_after_a_failure(&maze, drawn->random);
}

/* Most starts are given a room, which is broad enough for a flood to begin. */
static void assert_right_on(artist *draw, uint64_t seed)
{
    static drawing maze;
    mb_random random = {seed};
    for (uint32_t trial = 0; trial < 60; trial++) {
        const int32_t side = mb_random_between(&random, 40, trial % 10 ? 80 : MOST_SIDE);
        maze = (drawing){side, {0, 0}, {side - 1, side - 1}, &random, trial % 3 * 50};
        draw(&maze);
        if (draw != draw_shut_in_start && trial % 4 > 0) {
            const int32_t room = between(&maze, 4, 20);
            maze.rough = 60;
            fill(&maze, maze.start, room, room, 0);
        }
        if (!mb_same_point(maze.start, maze.goal))
            assert_right_under_all_rules(&maze);
        mb_arena_reset(&test_arena);
    }
}

TEST(a_goal_near_the_start_is_found_on_a_large_grid)
{
    assert_right_on(draw_near_ends, 1);
}

TEST(a_start_that_is_shut_in_has_no_path)
{
    assert_right_on(draw_shut_in_start, 2);
}

TEST(staircases_of_short_moves_are_climbed)
{
    assert_right_on(draw_staircases, 3);
}

TEST(snakes_of_any_width_are_followed)
{
    assert_right_on(draw_snake, 4);
}

TEST(spirals_are_followed)
{
    assert_right_on(draw_spiral, 5);
}

TEST(no_best_diagonal_is_lost_among_pillars)
{
    assert_right_on(draw_pillars, 6);
}

RUN_TESTS(CASE(sparse_ice_and_winding_weights_cross_the_edges_of_squares),
          CASE(the_path_asked_for_is_the_one_in_use),
          CASE(sides_around_64_128_and_256_hide_no_seam),
          CASE(one_tile_off_the_lattice_changes_nothing_but_the_answer),
          CASE(every_family_is_solved_with_free_ends_no_border_or_no_path),
          CASE(more_turns_win_when_they_save_over_a_thousand_steps),
          CASE(a_goal_near_the_start_is_found_on_a_large_grid),
          CASE(a_start_that_is_shut_in_has_no_path), CASE(staircases_of_short_moves_are_climbed),
          CASE(snakes_of_any_width_are_followed), CASE(spirals_are_followed),
          CASE(no_best_diagonal_is_lost_among_pillars))
