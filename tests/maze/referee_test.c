#include <math.h>

#include "maze/referee/certificate.h"
#include "tests/support/support.h"

/* Two paths lead to E: rruu for 1004, and uurr for 2004. */
static const char ring[] = "..E\n.#.\nS..\n";

static mb_verdict verdict_for(const char *drawing, mb_claim claim)
{
    const mb_maze maze = maze_of("reindeer", drawing);
    return mb_judge(&maze, proven(&maze), &claim);
}

static mb_claim by_path(mb_cost cost, const char *letters)
{
    return (mb_claim){{cost}, .has_path = true, .path = path_of(letters)};
}

TEST(each_kind_of_wrong_claim_is_rejected)
{
    assert_int_equal(verdict_for(ring, by_path(1004, "rruu")), MB_RIGHT);
    assert_int_equal(verdict_for(ring, by_path(1004, "ruru")), MB_ILLEGAL_MOVE);
    assert_int_equal(verdict_for(ring, by_path(1003, "rru")), MB_ENDS_ELSEWHERE);
    assert_int_equal(verdict_for(ring, by_path(1004, "uurr")), MB_MISPRICED);
    assert_int_equal(verdict_for(ring, by_path(2004, "uurr")), MB_TOO_DEAR);
    assert_int_equal(verdict_for(ring, (mb_claim){{1003}}), MB_TOO_CHEAP);
    assert_int_equal(verdict_for(ring, (mb_claim){{1004, 5}, .has_tiles = true}), MB_RIGHT);
    assert_int_equal(verdict_for(ring, (mb_claim){{1004, 8}, .has_tiles = true}), MB_WRONG_TILES);
    assert_int_equal(verdict_for(ring, (mb_claim){{MB_INFINITE}}), MB_MISSED_PATH);
    assert_int_equal(verdict_for("S#E\n", (mb_claim){{2}}), MB_INVENTED_PATH);
    assert_int_equal(verdict_for("S#E\n", (mb_claim){{MB_INFINITE}}), MB_RIGHT);
}

TEST(a_bounded_solver_is_held_to_its_bound)
{
    mb_claim claim = by_path(2004, "uurr");
    claim.bound = 2;
    assert_int_equal(verdict_for(ring, claim), MB_RIGHT);
    claim.bound = 1.9;
    assert_int_equal(verdict_for(ring, claim), MB_TOO_DEAR);
}

TEST(answers_worked_out_by_the_rules_are_proved)
{
    static const struct {
        const char *rules, *drawing;
        mb_answer answer;
    } mazes[] = {
        {"reindeer", "E.S\n", {2002, 3}},
        {"reindeer", "...\nS#E\n...\n", {3004, 8}},
        {"ice", "S  E \n", {MB_ICE_MOVE + 3}},
        {"ice", "S x E\n", {2 * MB_ICE_MOVE + 4}},
        {"ice", "S  \n E \n   \n", {MB_INFINITE}},
        {"grid4", "S#E\n...\n", {4}},
        {"octile", "S.\n.E\n", {MB_OCTILE_DIAGONAL}},
        {"octile", "S#\n.E\n", {2 * MB_OCTILE_STRAIGHT}},
        {"octile", "S#\n#E\n", {MB_INFINITE}},
    };
    for (size_t i = 0; i < MB_COUNT(mazes); i++) {
        const mb_maze maze = maze_of(mazes[i].rules, mazes[i].drawing);
        assert_int_equal(proven(&maze).cost, mazes[i].answer.cost);
        assert_int_equal(proven(&maze).tiles, mazes[i].answer.tiles);
    }
}

TEST(a_length_is_recovered_from_its_cost)
{
    for (uint64_t straight = 0; straight < 3000000; straight = 3 * straight + 1)
        for (uint64_t diagonal = 0; diagonal < 3000000; diagonal = 2 * diagonal + 1) {
            const mb_figures figures = mb_rules_at(MB_OCTILE)->figures(
                straight * MB_OCTILE_STRAIGHT + diagonal * MB_OCTILE_DIAGONAL);
            assert_near(figures.figure[0].real, (double)straight + (double)diagonal * sqrt(2),
                        1e-8);
        }
}

TEST(a_certificate_with_any_one_label_changed_is_rejected)
{
    const mb_maze maze =
        maze_of(NULL, generated((mb_recipe){mb_family_find("puzzle"), 15, 15, 3, 300}).bytes);
    mb_proof *proof = mb_proof_create();
    mb_answer truth;
    mb_error error;
    assert_true(mb_prove(proof, &maze, &truth, &error));
    size_t tried = 0;
    for (mb_entry *entry = proof->entries; entry < proof->entries + proof->count; entry++)
        for (int32_t change = -1; change <= 1 && entry->label < truth.cost; change += 2, tried++) {
            entry->label += (mb_cost)change;
            assert_false(mb_certificate_check(proof, &(mb_answer){0}, &error));
            entry->label -= (mb_cost)change;
        }
    assert_true(tried > 100);
    const mb_cost false_costs[] = {truth.cost - 1, truth.cost + 1, MB_INFINITE};
    for (size_t i = 0; i < MB_COUNT(false_costs); i++) {
        proof->cost = false_costs[i];
        assert_false(mb_certificate_check(proof, &(mb_answer){0}, &error));
    }
    proof->cost = truth.cost;
    assert_true(mb_certificate_check(proof, &truth, &error));
    mb_proof_free(proof);
}

/* Under these rules a step onto a rough tile is free. */
static mb_cost free_onto_rough(const mb_maze *maze, mb_pose *pose, uint32_t move)
{
    const mb_point next = mb_step(pose->at, move);
    if (mb_tile_at(&maze->grid, next) == MB_WALL)
        return MB_INFINITE;
    pose->at = next;
    return mb_tile_at(&maze->grid, next) != MB_ROUGH;
}

static mb_maze with_free_moves(const char *drawing)
{
    static const mb_plain_rules plain = {free_onto_rough};
    static const mb_ruleset rules = {{MB_OTHER_RULES, .directions = 4, .has_tiles = true},
                                     .plain = &plain};
    mb_maze maze = maze_of("ice", drawing);
    mb_put_under(&maze, &rules);
    return maze;
}

TEST(a_path_through_cycles_of_free_moves_is_proved_and_found)
{
    const mb_maze maze = with_free_moves("#xxS\nExx#\n");
    mb_proof *proof = mb_proof_create();
    mb_answer truth;
    mb_path best;
    assert_true(mb_prove(proof, &maze, &truth, &(mb_error){0}));
    assert_int_equal(truth.cost, 1);
    assert_int_equal(truth.tiles, 6);
    assert_true(mb_proof_path(proof, (mb_path){0}, &test_arena, &best));
    assert_int_equal(best.length, 4);
    assert_int_equal(mb_judge(&maze, truth, &(mb_claim){truth, true, true, best}), MB_RIGHT);
    mb_proof_free(proof);
}

TEST(a_cycle_of_free_moves_cannot_vouch_for_its_own_labels)
{
    const mb_maze maze = with_free_moves("S  xxE\n");
    mb_proof *proof = mb_proof_create();
    mb_answer truth;
    mb_error error;
    assert_true(mb_prove(proof, &maze, &truth, &error));
    assert_int_equal(truth.cost, 3);
    for (mb_entry *entry = proof->entries; entry < proof->entries + proof->count; entry++)
        entry->label -= entry->pose.at.x >= 3;
    proof->cost = 2;
    assert_false(mb_certificate_check(proof, &truth, &error));
    mb_proof_free(proof);
}

static size_t one_leap(const mb_maze *maze, mb_state from, mb_edge *edges)
{
    edges[0] = (mb_edge){from + maze->grid.stride + 2, 1};
    return mb_bit(maze->grid.open, edges[0].state);
}

TEST(other_moves_under_a_known_id_are_not_proved_by_its_reading)
{
    mb_maze maze = maze_of("grid4", "S..\n..E\n");
    mb_rules leaping = *maze.rules;
    leaping.successors = one_leap;
    maze.rules = &leaping;
    mb_proof *proof = mb_proof_create();
    mb_error error;
    assert_false(mb_prove(proof, &maze, &(mb_answer){0}, &error));
    assert_contains(error.message, "the id of grid4 but other moves");
    mb_proof_free(proof);
}

TEST(a_proof_keeps_within_its_memory_limit)
{
    const mb_maze small = maze_of(NULL, ring),
                  large = maze_of(NULL,
                                  generated((mb_recipe){mb_family_find("field"), 201, 201}).bytes);
    mb_proof *proof = mb_proof_create();
    mb_answer truth;
    mb_error error;
    assert_true(mb_prove(proof, &large, &truth, &error));
    mb_proof_limit(proof, 1 << 20);
    assert_false(mb_prove(proof, &large, &truth, &error));
    assert_contains(error.message, "its limit is 1 MiB");
    assert_true(mb_prove(proof, &small, &truth, &error));
    assert_int_equal(truth.cost, 1004);
    mb_proof_free(proof);
}

static mb_maze ice_maze(int32_t length, int32_t lines, bool is_upright,
                        char (*tile)(int32_t along, int32_t line, int32_t length))
{
    text drawing = {.arena = &test_arena};
    for (int32_t y = 0; y < (is_upright ? length : lines); y++) {
        for (int32_t x = 0; x < (is_upright ? lines : length); x++)
            put_char(&drawing, tile(is_upright ? y : x, is_upright ? x : y, length));
        put_char(&drawing, '\n');
    }
    return maze_of("ice", drawing.bytes);
}

/* A line of rough tiles, from each of which one can step onto a line of ice and slide to its ends.
 */
static char beside_a_rink(int32_t along, int32_t line, int32_t length)
{
    return (along == 0 ? "S #" : along == length / 2 ? "x E" : "x #")[line];
}

/* Tile by tile, the slides in each of these proofs would take 5 * 10^11 steps. */
TEST(a_long_rink_is_proved_and_its_best_path_found_in_linear_time)
{
    enum { LENGTH = 500000 };
    mb_proof *proof = mb_proof_create();
    for (int32_t is_upright = 0; is_upright <= 1; is_upright++) {
        const mb_maze maze = ice_maze(LENGTH, 3, is_upright, beside_a_rink);
        mb_answer truth;
        mb_path best;
        assert_true(mb_prove(proof, &maze, &truth, &(mb_error){0}));
        assert_int_equal(truth.cost, (LENGTH / 2 + 1) * MB_ICE_MOVE + LENGTH / 2 + 2);
        assert_true(mb_proof_path(proof, (mb_path){0}, &test_arena, &best));
        assert_int_equal(mb_proof_follow(proof, best), LENGTH / 2 + 1);
        assert_int_equal(mb_replay_path(&maze, best).cost, truth.cost);
    }
    mb_proof_free(proof);
}

static char mostly_ice(int32_t along, int32_t line, int32_t length)
{
    static mb_random random = {1};
    if (along == length / 2 && line < 2)
        return "SE"[line];
    const uint64_t roll = mb_random_below(&random, 300);
    return "#x "[MB_MIN(roll, 2)];
}

static void assert_same_moves(const mb_maze *maze, void *notes, mb_pose from)
{
    const mb_plain_rules *plain = mb_ruleset_of(maze->rules)->plain;
    mb_move_result noted[MB_MAX_SUCCESSORS], walked[MB_MAX_SUCCESSORS];
    const size_t count = mb_try_each(maze, from, walked, plain->move, 4);
    assert_int_equal(plain->all_moves(maze, notes, from, noted), count);
    for (size_t i = 0; i < count; i++) {
        assert_true(mb_same_point(noted[i].pose.at, walked[i].pose.at));
        assert_int_equal(noted[i].cost, walked[i].cost);
    }
}

TEST(notes_change_no_slide_in_whatever_order_they_are_made)
{
    mb_random random = {1};
    for (int32_t length = 60; length < 400; length += 3) {
        const mb_maze maze = ice_maze(length, 5, length % 2, mostly_ice);
        void *notes = NEW(&test_arena, char, mb_ruleset_of(maze.rules)->plain->note_bytes(&maze));
        for (int32_t i = 0; i < 5 * length; i++) {
            const int32_t x = mb_random_between(&random, 0, maze.grid.width - 1);
            const int32_t y = mb_random_between(&random, 0, maze.grid.height - 1);
            assert_same_moves(&maze, notes, (mb_pose){{x, y}});
        }
    }
}

static bool counts_down(void *calls_left)
{
    return --*(int32_t *)calls_left == 0;
}

TEST(a_proof_stops_whenever_it_is_told_to_and_can_be_used_again)
{
    enum { LENGTH = 2000 };
    const mb_maze maze = ice_maze(LENGTH, 3, false, beside_a_rink);
    mb_proof *proof = mb_proof_create();
    mb_answer truth;
    mb_error error;
    int32_t stops = 0, calls_left = 1;
    mb_proof_stop_when(proof, counts_down, &calls_left);
    while (!mb_prove(proof, &maze, &truth, &error)) {
        assert_string_equal(error.message, "interrupted");
        assert_int_equal(calls_left, 0);
        calls_left = ++stops + 1;
    }
    /* For each tile of length the search and the checker take two poses, and the walk back half. */
    assert_true(stops >= 9 * LENGTH / 2 / 256);
    assert_int_equal(truth.cost, (LENGTH / 2 + 1) * MB_ICE_MOVE + LENGTH / 2 + 2);
    mb_proof_free(proof);
}

RUN_TESTS(CASE(a_proof_stops_whenever_it_is_told_to_and_can_be_used_again),
          CASE(a_long_rink_is_proved_and_its_best_path_found_in_linear_time),
          CASE(notes_change_no_slide_in_whatever_order_they_are_made),
          CASE(a_path_through_cycles_of_free_moves_is_proved_and_found),
          CASE(a_cycle_of_free_moves_cannot_vouch_for_its_own_labels),
          CASE(other_moves_under_a_known_id_are_not_proved_by_its_reading),
          CASE(a_proof_keeps_within_its_memory_limit), CASE(each_kind_of_wrong_claim_is_rejected),
          CASE(a_bounded_solver_is_held_to_its_bound),
          CASE(answers_worked_out_by_the_rules_are_proved),
          CASE(a_length_is_recovered_from_its_cost),
          CASE(a_certificate_with_any_one_label_changed_is_rejected))
