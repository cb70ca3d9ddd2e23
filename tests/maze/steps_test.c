/* The proof for maps, against the general one and against false labels. */
#include "maze/referee/steps.h"
#include "maze/rules/walk.h"
#include "tests/support/support.h"

enum { RULE_SETS = 7 };

/* grid4, and then octile with each choice of its settings. */
static const mb_ruleset *rules_at(uint32_t index)
{
    if (index == 0)
        return mb_ruleset_find("grid4");
    mb_ruleset *rules = duplicate(&test_arena, mb_ruleset_find("octile"), sizeof *rules);
    mb_choose_setting(rules, MB_SETTING_CORNERS, index % 3);
    mb_choose_setting(rules, MB_SETTING_DIAGONAL, index % 2);
    return rules;
}

static mb_point random_tile(mb_random *random, const mb_grid *grid)
{
    const int32_t x = mb_random_between(random, 0, grid->width - 1);
    return (mb_point){x, mb_random_between(random, 0, grid->height - 1)};
}

/* Of ground, walls and perhaps water, with neither end in a wall. */
static mb_maze random_map(mb_random *random, const mb_ruleset *rules, int32_t longest)
{
    const int32_t width = mb_random_between(random, 1, longest);
    const int32_t height = mb_random_between(random, 1, longest);
    const uint32_t walls = mb_random_below(random, 45), water = 20 * mb_random_below(random, 3);
    mb_maze maze = {0};
    mb_grid *grid = &maze.grid;
    assert_true(mb_grid_create(grid, width, height, &test_arena, &(mb_error){0}));
    grid->water = water > 0 ? mb_grid_plane(grid, &test_arena) : NULL;
    maze.start = mb_cell_at(grid, random_tile(random, grid));
    maze.goal = mb_cell_at(grid, random_tile(random, grid));
    for (mb_point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++) {
            const mb_cell cell = mb_cell_at(grid, at);
            if (cell == maze.start || cell == maze.goal || !mb_random_percent(random, walls))
                mb_set_bit(mb_random_percent(random, water) ? grid->water : grid->open, cell);
        }
    mb_put_under(&maze, rules);
    return maze;
}

static mb_cost prove_in_general(mb_proof *proof, const mb_maze *maze)
{
    mb_answer truth;
    mb_error error;
    assert_true(mb_prove(proof, maze, &truth, &error)); /* only to give it the maze */
    proof->count = 0;
    proof->cost = MB_INFINITE;
    assert_true(mb_certificate_make(proof, &error) && mb_certificate_check(proof, &truth, &error));
    return truth.cost;
}

TEST(it_proves_the_costs_and_best_paths_that_the_general_proof_does)
{
    mb_proof *quick = mb_proof_create(), *general = mb_proof_create();
    mb_random random = {1};
    size_t without_path = 0;
    for (uint32_t i = 0; i < 300 * RULE_SETS; i++) {
        const mb_maze maze = random_map(&random, rules_at(i % RULE_SETS), i % 50 ? 24 : 200);
        mb_answer truth;
        assert_true(mb_prove(quick, &maze, &truth, &(mb_error){0}));
        assert_int_equal(truth.cost, prove_in_general(general, &maze));
        for (mb_point at = {0, 0}; at.y < maze.grid.height; at.y++)
            for (at.x = 0; at.x < maze.grid.width; at.x++)
                assert_int_equal(mb_proof_has_tile(quick, at), mb_proof_has_tile(general, at));
        mb_path best;
        if (mb_proof_path(quick, (mb_path){0}, &test_arena, &best))
            assert_int_equal(mb_judge(&maze, truth, &(mb_claim){truth, true, .path = best}),
                             MB_RIGHT);
        else
            without_path++;
    }
    assert_in_range(without_path, 100, 1500);
    mb_proof_free(quick);
    mb_proof_free(general);
}

TEST(each_step_costs_the_price_that_the_checker_assumes)
{
    for (uint32_t i = 0; i < RULE_SETS; i++) {
        const mb_ruleset *rules = rules_at(i);
        mb_maze maze = maze_of("octile", "S..\n...\n..E\n");
        mb_put_under(&maze, rules);
        const mb_point middle = {1, 1};
        for (uint32_t move = 0; move < rules->core.directions; move++) {
            mb_pose pose = {middle};
            assert_int_equal(mb_make_move(&maze, &pose, move),
                             mb_price_of_step(rules->plain->step_prices(&maze), move));
            assert_true(mb_same_point(pose.at, mb_step(middle, move)));
        }
    }
}

/* Each character is a tile's label under the grid4 rules, or has none. Gives the checker's reason,
 * or "" if it accepts them. */
static const char *objection_to(const char *drawing, const char *labels, mb_cost cost)
{
    const mb_maze maze = maze_of("grid4", drawing);
    mb_proof *proof = mb_proof_create();
    mb_error error;
    assert_true(mb_prove(proof, &maze, &(mb_answer){0}, &error));
    proof->count = 0;
    proof->cost = cost;
    for (int32_t i = 0; labels[i]; i++) {
        const mb_point at = {i % (maze.grid.width + 1), i / (maze.grid.width + 1)};
        if (labels[i] < '0' || labels[i] > '9')
            continue;
        *mb_place_of(proof, (mb_pose){at}) = (uint32_t)proof->count;
        proof->entries[proof->count++] = (mb_entry){(mb_cost)(labels[i] - '0'), {at}};
    }
    const bool is_accepted = mb_steps_check(proof, &(mb_answer){0}, &error);
    mb_proof_free(proof);
    return is_accepted ? "" : format(&test_arena, "%s", error.message);
}

TEST(each_kind_of_false_certificate_is_rejected)
{
    static const char ring[] = "S..E\n.##.\n....\n", parted[] = "S.#.E\n";
    assert_string_equal(objection_to(ring, "0123\n.##.\n....\n", 3), "");
    assert_string_equal(objection_to(parted, "01#..\n", MB_INFINITE), "");
    static const struct {
        const char *drawing, *labels;
        mb_cost cost;
        const char *objection;
    } lies[] = {
        {ring, "1234\n.##.\n....\n", 4, "the start does not have label 0"},
        {ring, "0123\n.##.\n....\n", 2, "the goal's label is not the cost"},
        {ring, "0123\n1##4\n2345\n", MB_INFINITE, "the goal's label is not the cost"},
        {ring, "0127\n1##6\n2345\n", 7, "a move improves a label"},           /* too high */
        {ring, "0..7\n1##6\n2345\n", 7, "a move improves a label"},           /* missing */
        {ring, "012.\n1##6\n2345\n", MB_INFINITE, "a move improves a label"}, /* not closed */
        {ring, "0122\n.##.\n....\n", 2, "no move gives a label"},             /* too low */
        {ring, "0012\n.##.\n....\n", 2, "no move gives a label"},
        {parted, "01#34\n", 4, "no move gives a label"}, /* an island */
        {parted, "01#01\n", 1, "no move gives a label"}, /* with a start of its own */
        {parted, "01234\n", 4, "no move gives a label"}, /* through a wall */
    };
    for (size_t i = 0; i < MB_COUNT(lies); i++)
        assert_contains(objection_to(lies[i].drawing, lies[i].labels, lies[i].cost),
                        lies[i].objection);
}

/* The best that a liar can do is to label another map rightly. */
TEST(the_labels_of_a_slightly_different_map_never_prove_a_false_cost)
{
    mb_proof *proof = mb_proof_create();
    mb_random random = {2};
    size_t too_high = 0, too_low = 0;
    for (uint32_t i = 0; i < 1000 * RULE_SETS; i++) {
        const mb_maze maze = random_map(&random, rules_at(i % RULE_SETS), 7);
        const mb_cost truth = prove_in_general(proof, &maze);
        const mb_cell changed = mb_cell_at(&maze.grid, random_tile(&random, &maze.grid));
        if (changed == maze.start || changed == maze.goal)
            continue;
        mb_answer claim;
        mb_error error;
        maze.grid.open[changed / 64] ^= UINT64_C(1) << changed % 64;
        assert_true(mb_prove(proof, &maze, &claim, &error));
        maze.grid.open[changed / 64] ^= UINT64_C(1) << changed % 64;
        too_high += claim.cost > truth;
        too_low += claim.cost < truth;
        if (claim.cost != truth)
            assert_false(mb_steps_check(proof, &claim, &error));
    }
    assert_true(too_high > 50 && too_low > 50);
    mb_proof_free(proof);
}

static bool always(void *unused)
{
    (void)unused;
    return true;
}

TEST(it_heeds_its_memory_limit_and_an_order_to_stop)
{
    const mb_maze maze =
        maze_of("octile", generated((mb_recipe){mb_family_find("puzzle"), 401, 401}).bytes);
    mb_proof *proof = mb_proof_create();
    mb_answer truth;
    mb_error error;
    mb_proof_limit(proof, 1 << 20);
    assert_false(mb_prove(proof, &maze, &truth, &error));
    assert_contains(error.message, "its limit is 1 MiB");
    mb_proof_limit(proof, 0);
    assert_true(mb_prove(proof, &maze, &truth, &error));
    mb_proof_stop_when(proof, always, NULL);
    assert_false(mb_steps_check(proof, &truth, &error));
    assert_string_equal(error.message, "interrupted");
    assert_false(mb_steps_make(proof, &error));
    mb_proof_free(proof);
}

RUN_TESTS(CASE(it_proves_the_costs_and_best_paths_that_the_general_proof_does),
          CASE(each_step_costs_the_price_that_the_checker_assumes),
          CASE(each_kind_of_false_certificate_is_rejected),
          CASE(the_labels_of_a_slightly_different_map_never_prove_a_false_cost),
          CASE(it_heeds_its_memory_limit_and_an_order_to_stop))
