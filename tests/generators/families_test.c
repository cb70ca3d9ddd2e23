#include "tests/support/support.h"

#include "generators/families.h"
#include "generators/terrain.h"
#include "harness/formats/style.h"
#include "harness/formats/write.h"

TEST(the_random_numbers_are_those_of_splitmix64)
{
    mb_random random = {1234567};
    assert_int_equal(mb_random_next(&random), 6457827717110365317U);
    assert_int_equal(mb_random_next(&random), 3203168211198807973U);
    assert_int_equal(mb_random_next(&random), 9817491932198370423U);
}

/* These hashes are a promise. A change that alters one must become a new family instead. */
TEST(a_recipe_names_the_same_bytes_for_ever)
{
    static const struct {
        const char *family;
        uint64_t hash;
    } known[] = {
        {"puzzle", 0x9b2d02b3ea5581b9},        {"perfect", 0xc0ac0ae52d80fc11},
        {"wilson", 0xcbe1296775524e1c},        {"field", 0x1f613dcdcb14de1a},
        {"rooms", 0x0d1aed3d2774d301},         {"ice", 0xa854c6ba9e8e12df},
        {"trap", 0x366f4ff91bad5ebf},          {"trap-ties", 0x7d70ba0a16390b84},
        {"trap-headings", 0xed1e3bcd1a6d3849}, {"trap-uturn", 0xcff422ee3159956d},
        {"trap-detour", 0xc504a90aa1f08c37},   {"trap-spiral", 0xa5ead914c71282ac},
        {"trap-comb", 0x25e909c63e7b3ca4},     {"puzzle-detour", 0xc8e88ff94fd29ff4},
        {"puzzle-tie", 0xd819df58d7410624},    {"ice-spiral", 0x25e072dfa4f5601a},
    };
    for (size_t i = 0; i < MB_COUNT(known); i++) {
        const mb_family *family = mb_family_find(known[i].family);
        const int32_t more = family->min_width > 21 ? 40 : 0;
        const mb_recipe recipes[] = {{family, 61, 61, 1},
                                     {family, 40 + more, 23 + more, UINT64_MAX},
                                     {family, 23 + more, 30 + more, 5, .anywhere = true},
                                     {family, 21 + more, 21 + more, 6, .unsolvable = true}};
        uint64_t hash = HASH_START;
        for (size_t k = 0; k < MB_COUNT(recipes); k++) {
            const char *bytes = generated(recipes[k]).bytes;
            hash = hash_bytes(hash, bytes, strlen(bytes));
        }
        assert_int_equal(hash, known[i].hash);
    }
    assert_null(mb_family_at(MB_COUNT(known)));
}

TEST(mazes_have_the_size_asked_for_and_a_path_unless_none_is_wanted)
{
    mb_random random = {1};
    for (size_t i = 0; mb_family_at(i); i++)
        for (uint64_t seed = 0; seed < 600; seed++) {
            mb_arena_reset(&test_arena);
            const mb_family *family = mb_family_at(i);
            const int32_t spare = seed < 300 ? 2 : 30;
            const int32_t width = family->min_width + mb_random_between(&random, 0, spare);
            const int32_t height = family->min_height + mb_random_between(&random, 0, spare);
            const mb_recipe recipe = {
                family, width, height, seed, .anywhere = seed % 2, .unsolvable = seed % 3 == 0};
            const mb_maze maze = maze_of(mb_rules_at(family->rules)->name, generated(recipe).bytes);
            assert_int_equal(maze.grid.width, width);
            assert_int_equal(maze.grid.height, height);
            assert_int_equal(proven(&maze).cost == MB_INFINITE, recipe.unsolvable);
        }
}

TEST(terrains_keep_their_bytes_and_have_a_path_unless_none_is_wanted)
{
    static const struct {
        const char *family;
        uint64_t hash;
    } known[] = {{"risk", 0xa5a50433ac314580},
                 {"rubble", 0x7f1e1dbdf0279afe},
                 {"steep", 0xdff95622b4bb2fcf},
                 {"hills", 0xecea3a6c3f044032}};
    for (size_t i = 0; i < MB_COUNT(known); i++) {
        uint64_t hash = HASH_START;
        for (int32_t seed = 0; seed < 60; seed++) {
            const mb_recipe recipe = {mb_any_family_find(known[i].family),
                                      3 + seed * seed % 150,
                                      3 + 3 * seed,
                                      (uint64_t)seed,
                                      .anywhere = seed % 2,
                                      .unsolvable = seed % 3 == 0};
            mb_board board;
            mb_maze maze;
            assert_true(mb_generate_terrain(&recipe, &test_arena, &board, &(mb_error){0}));
            assert_true(
                mb_maze_of_board(&maze, &board, &mb_rules_weighted, &test_arena, &(mb_error){0}));
            assert_int_equal(proven(&maze).cost == MB_INFINITE, recipe.unsolvable);
            const mb_span file =
                write_board(&test_arena, &(file_style){0}, &mb_rules_weighted, &board);
            hash = hash_bytes(hash, file.bytes, file.length) + maze.start + maze.goal;
        }
        assert_int_equal(hash, known[i].hash);
    }
}

typedef struct census {
    int32_t open, rough, loops, dead_ends;
} census;

static census census_of(const char *family, int32_t side, uint64_t seed)
{
    const mb_maze maze =
        maze_of(NULL, generated((mb_recipe){mb_family_find(family), side, side, seed}).bytes);
    census found = {0};
    int32_t sides = 0;
    for (mb_point at = {0, 0}; at.y < side; at.y++)
        for (at.x = 0; at.x < side; at.x++) {
            if (mb_tile_at(&maze.grid, at) == MB_WALL)
                continue;
            int32_t neighbours = 0;
            for (uint32_t direction = 0; direction < 4; direction++)
                neighbours += mb_tile_at(&maze.grid, mb_step(at, direction)) != MB_WALL;
            found.open++;
            found.rough += mb_tile_at(&maze.grid, at) == MB_ROUGH;
            found.dead_ends += neighbours == 1;
            sides += neighbours;
        }
    found.loops = sides / 2 - found.open + 1;
    return found;
}

TEST(families_have_their_shapes)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        const census puzzle = census_of("puzzle", 141, seed), ice = census_of("ice", 200, seed);
        assert_near(puzzle.open / (141.0 * 141), 0.51, 0.01);
        assert_true(puzzle.loops >= 280 && puzzle.loops <= 350);
        assert_true(puzzle.dead_ends >= 350 && puzzle.dead_ends <= 470);
        assert_int_equal(census_of("perfect", 41, seed).loops, 0);
        assert_int_equal(census_of("wilson", 41, seed).loops, 0);
        assert_near(ice.open / 4e4, 0.80, 0.01);
        assert_near(ice.rough / 4e4, 0.05, 0.01);
    }
}

/* Three by two nodes have 15 spanning trees, and each has two of the seven inner walls. */
TEST(wilson_draws_every_tree_equally_often)
{
    enum { TREES = 15, EACH_EXPECTED = 400 };
    strings trees = {0};
    double counts[TREES] = {0}, chi_squared = 0;
    for (uint64_t seed = 0; seed < (uint64_t)TREES * EACH_EXPECTED; seed++) {
        const char *tree = generated((mb_recipe){mb_family_find("wilson"), 7, 5, seed}).bytes;
        size_t index = 0;
        while (index < trees.count && !equal(trees.items[index], tree))
            index++;
        if (index == trees.count)
            PUSH(&test_arena, trees, tree);
        assert_true(index < TREES);
        counts[index % TREES]++;
    }
    for (size_t i = 0; i < TREES; i++)
        chi_squared += (counts[i] - EACH_EXPECTED) * (counts[i] - EACH_EXPECTED) / EACH_EXPECTED;
    assert_true(chi_squared < 36.1); /* passed 999 times in 1000, at 14 degrees of freedom */
}

TEST(each_trap_catches_the_mistake_that_it_is_built_for)
{
    static const char *const pairs[][2] = {{"trap-ties", "flawed-prune-ties"},
                                           {"trap-headings", "flawed-one-heading"},
                                           {"trap-uturn", "flawed-cheap-uturn"},
                                           {"trap-detour", "flawed-fewest-turns"}};
    for (size_t i = 0; i < MB_COUNT(pairs); i++)
        for (uint64_t seed = 0; seed < 10; seed++) {
            const mb_maze maze = maze_of(
                NULL, generated((mb_recipe){mb_family_find(pairs[i][0]), 53, 53, seed}).bytes);
            assert_int_not_equal(verdict_on(pairs[i][1], &maze, proven(&maze)), MB_RIGHT);
        }
}

RUN_TESTS(CASE(the_random_numbers_are_those_of_splitmix64),
          CASE(a_recipe_names_the_same_bytes_for_ever),
          CASE(mazes_have_the_size_asked_for_and_a_path_unless_none_is_wanted),
          CASE(terrains_keep_their_bytes_and_have_a_path_unless_none_is_wanted),
          CASE(families_have_their_shapes), CASE(wilson_draws_every_tree_equally_often),
          CASE(each_trap_catches_the_mistake_that_it_is_built_for))
