/* The mazes, the causes and the search, with solvers that run in this process. Their work is
 * counted, or their times are made up, so no result depends on the machine's speed. */
#include <math.h>

#include "harness/slowness/search.h"
#include "harness/slowness/stall.h"
#include "harness/support/clock.h"
#include "solvers/algorithms.h"
#include "tests/support/support.h"

enum { AMPLE_SECONDS = 600 };

typedef struct rig {
    mb_arena arena;
    checker check;
    tally score;
    meter with;
    mb_error error;
} rig;

static meter *set_up(rig *self, const mb_solver *solver, const char *rules, uint64_t seed)
{
    *self = (rig){.score = {open_local(solver, (answer_options){{.seconds = AMPLE_SECONDS}})}};
    self->check.arena = &self->arena;
    open_meter(&self->with, &self->check, &self->score, mb_ruleset_find(rules), seed, &self->error);
    return &self->with;
}

static void tear_down(rig *self)
{
    assert_false(is_halted(&self->with));
    free_meter(&self->with);
    close_runner(self->score.tested);
    mb_arena_free(&self->arena);
}

/* Least cost first. It never skips what it pops, and may mark nothing. */
static void search_carelessly(mb_search *search, bool marks)
{
    bool *is_seen = mb_allocate_zeroed(search->arena, mb_state_count(search->maze), sizeof(bool));
    mb_heap queue = {.arena = search->arena};
    mb_heap_push(&queue, 0, mb_start_state(search->maze));
    while (queue.size > 0) {
        const mb_heap_entry at = mb_heap_pop(&queue);
        mb_successors next;
        if (mb_is_goal(search->maze, at.item)) {
            mb_report_cost(search, at.priority);
            return;
        }
        if (!mb_expand(search, at.item, at.priority, &next))
            return;
        is_seen[at.item] = marks;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (!is_seen[edge->state])
                mb_heap_push(&queue, at.priority + edge->cost, edge->state);
    }
}

static void mark_late(mb_search *search)
{
    search_carelessly(search, true);
}

static void mark_nothing(mb_search *search)
{
    search_carelessly(search, false);
}

static void spin_without_path(mb_search *search)
{
    mb_dijkstra(search);
    while (search->result.status == MB_UNSOLVABLE && mb_count_work(search, 1))
        continue;
}

static void spin_when_wide(mb_search *search)
{
    while (search->maze->grid.width > 12 && mb_count_work(search, 1))
        continue;
    mb_dijkstra(search);
}

static mb_solver solver_of(void (*solve)(mb_search *search))
{
    return (mb_solver){MB_SOLVER_INTERFACE, "careless", .rules = MB_UNDER_ANY_RULES,
                       .solve = solve};
}

static const design *const designs[] = {
    &tied_loops, &untied_loops, &few_loops,   &long_corridor, &long_dead_end,
    &bushy_tree, &thorny_stems, &short_route, &bare_route,    &comb_and_corridor};

TEST(every_design_is_a_legal_maze_with_a_path_at_any_size)
{
    for (size_t i = 0; mb_ruleset_at(i); i++) {
        rig own;
        meter *with = set_up(&own, mb_solver_find("dijkstra"), mb_ruleset_at(i)->core.name, 1);
        const bool is_square = with->test.promises.count > 0;
        for (size_t k = 0; k < MB_COUNT(designs); k++)
            for (extent size = {5, 5}; size.width < 24; size.width += 1 + is_square) {
                size.height = is_square ? size.width : 5 + size.width * 7 % 19;
                assert_true(take_maze(with, fill_with_design(designs[k], with, &own.arena, size)));
                assert_true(same_size(size_of(&maze_in_hand(with)->maze), size));
                assert_true(maze_in_hand(with)->truth.cost != MB_INFINITE ||
                            designs[k] == &long_dead_end);
            }
        tear_down(&own);
    }
}

TEST(a_design_without_loops_has_one_way_to_each_tile)
{
    rig own;
    meter *with = set_up(&own, mb_solver_find("dijkstra"), "grid4", 1);
    for (size_t k = 0; k < MB_COUNT(designs); k++)
        for (int32_t side = 21; side < 34; side += 3) {
            take_maze(with, fill_with_design(designs[k], with, &own.arena, (extent){side, side}));
            const mb_maze *maze = &maze_in_hand(with)->maze;
            const bool has_other_ways = forecast_work(maze, MARKS_PER_PATH, 0, 1e4).tolls[STEPS] >
                                        (double)count_states(maze);
            assert_true(has_other_ways != designs[k]->lacks_loops);
        }
    tear_down(&own);
}

static void assert_cause(const mb_solver *solver, const char *rules, const char *expected)
{
    print_message("%s under %s\n", expected, rules);
    rig own;
    const slow_evidence found = find_cause(set_up(&own, solver, rules, 1));
    assert_non_null(found.cause);
    assert_string_equal(found.cause->name, expected);
    tear_down(&own);
}

TEST(each_way_to_multiply_the_steps_is_named_under_all_rules)
{
    const mb_solver late = solver_of(mark_late), never = solver_of(mark_nothing);
    for (size_t i = 0; mb_ruleset_at(i); i++) {
        const char *rules = mb_ruleset_at(i)->core.name;
        assert_cause(&late, rules, "slow-mark-on-pop");
        assert_cause(&never, rules, "slow-no-visited");
        assert_cause(mb_solver_find("dfs"), rules, "slow-visited-per-path");
    }
}

typedef double price(forecast sound);

static double with_heap(forecast sound)
{
    return 300 * sound.tolls[STEPS] * log2(2 + sound.tolls[FRONTIER] / sound.tolls[STEPS]);
}

static double with_heap_beyond_caches(forecast sound)
{
    return 100 * sound.tolls[STEPS] + 20 * sound.tolls[HEAP];
}

static double with_scan(forecast sound)
{
    return 1000 * sound.tolls[STEPS] + 100 * sound.tolls[FRONTIER];
}

static double with_set_scan(forecast sound)
{
    return 1000 * sound.tolls[STEPS] + 10 * sound.tolls[OPEN_TILES];
}

static double with_table_scan(forecast sound)
{
    return 1000 * sound.tolls[STEPS] + 5 * sound.tolls[ALL_TILES];
}

static double with_sweeps(forecast sound)
{
    return 1000 * sound.tolls[STEPS] + 20 * sound.tolls[SWEEPS];
}

static double with_restarts(forecast sound)
{
    return 1000 * sound.tolls[RESTARTS];
}

static double with_list(forecast sound)
{
    return 1000 * sound.tolls[STEPS] + 20 * sound.tolls[SEEN];
}

static double with_copies(forecast sound)
{
    return 1000 * sound.tolls[STEPS] + 10 * sound.tolls[PATH];
}

static void assert_priced_as(price *time_of, const char *expected)
{
    static const design *const tried[] = {&bushy_tree,       &thorny_stems, &long_corridor,
                                          &long_dead_end,    &short_route,  &bare_route,
                                          &comb_and_corridor};
    rig own;
    meter *with = set_up(&own, mb_solver_find("dijkstra"), "grid4", 1);
    slow_evidence found = {0};
    for (size_t i = 0; i < MB_COUNT(tried); i++)
        add_ladder(with, &found, tried[i], 161);
    mb_random noise = {1};
    with->start_up_ns = 0;
    EACH (steps, found.ladders)
        EACH (one, steps->rungs) {
            const double ns = 50 * one->area + time_of(one->sound[0]);
            one->taken.spent[CPU_NS] = ns * mb_random_between(&noise, 100, 150) / 100;
        }
    strings plausible = {0};
    bool is_doubtful = false;
    const slow_suspect_list suspects = weigh_tolls(with, found.ladders, &is_doubtful);
    assert_false(is_doubtful);
    EACH (named, suspects)
        if (named->is_plausible)
            PUSH(&test_arena, plausible, named->model->name);
    assert_string_equal(join(&test_arena, plausible, " "), expected);
    tear_down(&own);
}

TEST(each_dear_step_is_told_from_the_others_and_from_a_heap_despite_noise)
{
    assert_priced_as(with_heap, "");
    assert_priced_as(with_heap_beyond_caches, "");
    assert_priced_as(with_scan, "slow-scan-minimum");
    assert_priced_as(with_set_scan, "slow-scan-minimum");
    assert_priced_as(with_table_scan, "slow-scan-minimum slow-copies-grid");
    assert_priced_as(with_sweeps, "slow-sweeps");
    assert_priced_as(with_restarts, "slow-sweeps");
    assert_priced_as(with_list, "slow-visited-list");
    assert_priced_as(with_copies, "slow-copies-path");
}

/* Each pair is an area and its milliseconds. A time below 0 is that of a run which was stopped. */
static growth growth_of_times(const design *plan, const double (*times)[2], size_t count)
{
    runner tested = {0};
    const meter with = {{.tested = &tested}, .unit = CPU_NS, .start_up_ns = 8e7};
    ladder steps = {plan};
    for (size_t i = 0; i < count; i++) {
        rung made = {times[i][0], .taken = {times[i][1] < 0 ? HUNG : ANSWERED}};
        made.taken.spent[CPU_NS] = with.start_up_ns + 1e6 * fabs(times[i][1]);
        made.sound->tolls[STEPS] = made.area / 2;
        PUSH(&test_arena, steps.rungs, made);
    }
    return growth_of(&with, &steps, CPU_NS);
}

TEST(a_slow_start_or_a_cliff_in_the_runtime_does_not_change_the_kind_of_growth)
{
    static const double climbs[][2] = {{49, 16}, {96, 360}, {134, -1600}},
                        loops[][2] = {{49, 16}, {96, 20}, {134, -1600}},
                        square[][2] = {{441, 14}, {2401, 85}, {12321, 150}, {29929, 1170}},
                        cliff[][2] = {{2401, 9}, {14161, 65}, {34969, 102}, {42025, -900}};
    assert_int_equal(growth_of_times(&tied_loops, climbs, 3).kind, BY_DOUBLING);
    assert_int_equal(growth_of_times(&tied_loops, loops, 3).kind, BY_A_LEAP);
    assert_int_equal(growth_of_times(&long_corridor, square, 4).kind, AS_A_POWER);
    assert_true(growth_of_times(&long_corridor, cliff, 4).kind < BY_A_LEAP);
}

/* It counts nothing, so it is timed. Its first run on a wide maze takes 0.2 s longer. */
static void pause_once(mb_search *search)
{
    static bool has_paused;
    if (search->maze->grid.width > 40 && !has_paused) {
        for (const uint64_t start = cpu_ns(); cpu_ns() - start < 200000000;)
            has_paused = true;
    }
    mb_dijkstra(search);
    search->result.counters.expanded = 0;
}

TEST(one_pause_is_no_doubling)
{
    rig own;
    const mb_solver pausing = solver_of(pause_once);
    meter *with = set_up(&own, &pausing, "grid4", 1);
    assert_int_equal(with->unit, CPU_NS);
    const ladder steps = climb_ladder(with, &untied_loops, 41);
    assert_true(growth_of(with, &steps, CPU_NS).kind < BY_A_LEAP);
    tear_down(&own);
}

static stall stall_on(const mb_solver *solver, const design *plan, int32_t side)
{
    rig own;
    meter *with = set_up(&own, solver, "grid4", 1);
    slow_evidence found = {0};
    add_ladder(with, &found, &tied_loops, side);
    const mb_board maze = fill_with_design(plan, with, &own.arena, (extent){side, side});
    take_maze(with, maze);
    const rung seen = {side * side, maze, measure(with, 1)};
    const stall told = explain_stall(with, &found, seen, 0, AMPLE_SECONDS);
    tear_down(&own);
    return told;
}

TEST(an_endless_loop_is_told_from_slow_growth)
{
    const mb_solver late = solver_of(mark_late), never = solver_of(mark_nothing),
                    closed = solver_of(spin_without_path), wide = solver_of(spin_when_wide);
    assert_int_equal(stall_on(&late, &open_room, 31).kind, HAS_GROWN);
    assert_int_equal(stall_on(&never, &long_corridor, 31).kind, HAS_GROWN);
    assert_int_equal(stall_on(&never, &long_dead_end, 31).kind, IS_ENDLESS);
    assert_int_equal(stall_on(&closed, &long_dead_end, 31).kind, IS_ENDLESS);
    assert_int_equal(stall_on(&wide, &long_corridor, 15).kind, IS_ENDLESS);
    assert_int_equal(stall_on(&closed, &open_room, 31).kind, IS_UNREPEATED);
}

TEST(a_leap_is_no_doubling_and_names_no_cause)
{
    rig own;
    const mb_solver wide = solver_of(spin_when_wide);
    meter *with = set_up(&own, &wide, "grid4", 1);
    const slow_evidence found = find_cause(with);
    assert_int_equal(growth_of(with, found.ladders.items, EXPANDED).kind, BY_A_LEAP);
    assert_int_equal(found.suspects.count, 0);
    tear_down(&own);
}

static double worst_work(uint64_t seed, mb_board *maze)
{
    rig own;
    meter *with = set_up(&own, mb_solver_find("dfs-memo"), "ice", seed);
    const worst_found found = search_worst(with, (extent){6, 6}, AMPLE_SECONDS);
    const double work = found.worst.taken.spent[EXPANDED];
    assert_true(work > 3 * found.hardest_random.spent[EXPANDED]);
    assert_true(found.hardest_random.spent[EXPANDED] > found.typical.spent[EXPANDED]);
    *maze = copy_board(&test_arena, found.worst.maze);
    tear_down(&own);
    return work;
}

TEST(the_search_far_outdoes_chance_and_depends_on_the_seed_alone)
{
    mb_board first, again, other;
    assert_int_equal(worst_work(1, &first), 338);
    worst_work(1, &again);
    worst_work(2, &other);
    assert_true(same_board(&first, &again));
    assert_false(same_board(&first, &other));
}

RUN_TESTS(CASE(every_design_is_a_legal_maze_with_a_path_at_any_size),
          CASE(a_design_without_loops_has_one_way_to_each_tile),
          CASE(each_way_to_multiply_the_steps_is_named_under_all_rules),
          CASE(each_dear_step_is_told_from_the_others_and_from_a_heap_despite_noise),
          CASE(a_slow_start_or_a_cliff_in_the_runtime_does_not_change_the_kind_of_growth),
          CASE(one_pause_is_no_doubling), CASE(an_endless_loop_is_told_from_slow_growth),
          CASE(a_leap_is_no_doubling_and_names_no_cause),
          CASE(the_search_far_outdoes_chance_and_depends_on_the_seed_alone))
