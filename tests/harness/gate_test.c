/* What `compare` makes of times. All the records are made up. */
#include "harness/results/gate.h"
#include "tests/support/support.h"

enum { ROUNDS = 9 };

/* Each round is a little slower than the one before. */
static series rounds_of(double time, size_t count)
{
    series times = {0};
    while (times.count < count)
        PUSH(&test_arena, times, time * (1 + 0.001 * (double)times.count));
    return times;
}

static void slow_down(series times, size_t first, size_t count, double factor)
{
    for (size_t i = first; i < first + count; i++)
        times.items[i] *= factor;
}

static record *only_case(run whole)
{
    return whole.records.items;
}

static row *only_row(run whole)
{
    return only_case(whole)->rows.items;
}

/* One solver on a map. Both times are in milliseconds. */
static run run_of(double solver, double load)
{
    row entry = blank_row();
    entry.status = "ok";
    entry.solve_ns = rounds_of(1e6 * solver, ROUNDS);
    record one = blank_record();
    one.mazes = one.maps = 1;
    one.calibration_ns = rounds_of(1e6 * load, ROUNDS);
    PUSH(&test_arena, one.rows, entry);
    run whole = {blank_header()};
    add_record(&test_arena, &whole, one);
    return whole;
}

static finding compared(run old, run new)
{
    return *compare_runs(&test_arena, &old, &new, 0.12).findings.items;
}

static ruling ruling_on(double solver, double load)
{
    return compared(run_of(1, 1), run_of(solver, load)).speed;
}

static void assert_undecided(run old, run new, const char *reason)
{
    const finding found = compared(old, new);
    assert_int_equal(found.speed, TOO_NOISY);
    assert_true(found.kind == SAME || found.kind == UNCONFIRMED);
    assert_non_null(strstr(found.detail, reason));
}

/* As the old run or as the new, it cannot show a doubling. */
static void assert_in_doubt(run doubtful, const char *reason)
{
    assert_undecided(doubtful, run_of(2, 1), reason);
    assert_undecided(run_of(0.5, 1), doubtful, reason);
}

TEST(a_steady_machine_decides_all_but_a_change_near_the_threshold)
{
    assert_int_equal(ruling_on(1.04, 1), NOT_SLOWER);
    assert_int_equal(ruling_on(1.05, 1), TOO_NOISY);
    assert_int_equal(ruling_on(1.19, 1), TOO_NOISY);
    assert_int_equal(ruling_on(1.21, 1), PROVED_SLOWER);
    assert_int_equal(compared(run_of(1, 1), run_of(1.21, 1)).kind, SLOWER);
    assert_int_equal(compared(run_of(1, 1), run_of(0.8, 1)).kind, FASTER);
}

TEST(a_small_drift_may_account_for_its_cube_or_for_nothing)
{
    assert_int_equal(ruling_on(1.4, 1.08), TOO_NOISY);
    assert_int_equal(ruling_on(1.45, 1.08), PROVED_SLOWER);
    assert_int_equal(ruling_on(1.15, 1.08), TOO_NOISY);
    assert_int_equal(ruling_on(1.04, 1.08), NOT_SLOWER);
    assert_int_equal(ruling_on(1, 0.93), TOO_NOISY);
    assert_int_equal(ruling_on(1.1, 0.93), TOO_NOISY);
}

TEST(a_host_that_slows_a_solver_by_86_percent_and_the_load_by_23_decides_nothing)
{
    assert_undecided(run_of(1, 1), run_of(1.86, 1.23), "not steady");
    assert_undecided(run_of(1.86, 1.23), run_of(1, 1), "not steady");
}

TEST(an_unsteady_machine_decides_only_what_is_beyond_drift)
{
    assert_int_equal(ruling_on(1, 1.23), TOO_NOISY);
    assert_int_equal(ruling_on(2.7, 1.23), TOO_NOISY);
    assert_int_equal(ruling_on(2.9, 1.23), PROVED_SLOWER);
    assert_int_equal(ruling_on(0.4, 1.23), NOT_SLOWER);
    assert_int_equal(ruling_on(8, 2), TOO_NOISY);
    assert_int_equal(ruling_on(10, 2), PROVED_SLOWER);
}

TEST(a_machine_is_steady_with_a_few_slow_rounds_but_not_with_a_third)
{
    const run spiky = run_of(1, 1), wavering = run_of(1, 1);
    slow_down(only_case(spiky)->calibration_ns, 0, 2, 1.3);
    slow_down(only_case(wavering)->calibration_ns, 0, 3, 1.3);
    assert_int_equal(compared(spiky, run_of(2, 1)).speed, PROVED_SLOWER);
    assert_in_doubt(wavering, "not steady");
}

TEST(the_load_vouches_only_for_the_rounds_that_a_row_had)
{
    const run brief = run_of(2, 1);
    only_case(brief)->calibration_ns = rounds_of(1e6, 50);
    slow_down(only_case(brief)->calibration_ns, 0, ROUNDS, 1.3);
    assert_undecided(run_of(1, 1), brief, "not steady");
}

TEST(a_steady_load_does_not_vouch_for_another_machine_a_shared_core_or_the_wall_clock)
{
    run moved = run_of(1, 1), crowded = run_of(1, 1), waiting = run_of(1, 1),
        process = run_of(1, 1);
    moved.head.processor = "Z80";
    only_case(crowded)->descheduled = 0.3;
    only_row(waiting)->waits = true;
    only_case(process)->kind = "process";
    assert_in_doubt(moved, "machines differ");
    assert_in_doubt(crowded, "not steady");
    assert_in_doubt(waiting, "wall clock");
    assert_in_doubt(process, "wall clock");
}

static run with_case(run whole, const char *id, double load)
{
    record one = *only_case(run_of(1, load));
    one.id = id;
    add_record(&test_arena, &whole, one);
    return whole;
}

TEST(a_steady_case_counts_only_if_most_are)
{
    const run old = with_case(with_case(run_of(1, 1), "b", 1), "c", 1);
    assert_int_equal(compared(old, with_case(with_case(run_of(2, 1), "b", 1), "c", 1.3)).speed,
                     PROVED_SLOWER);
    assert_undecided(old, with_case(with_case(run_of(2, 1), "b", 1.3), "c", 1.3), "not steady");
}

TEST(a_run_without_the_load_is_not_steady)
{
    assert_in_doubt(run_of(1, 0), "not steady");
    assert_int_equal(ruling_on(3, 0), PROVED_SLOWER);
}

TEST(one_quick_round_leaves_the_others_in_doubt)
{
    const run disturbed = run_of(1, 1);
    slow_down(only_row(disturbed)->solve_ns, 1, ROUNDS - 1, 2);
    assert_int_equal(compared(run_of(1, 1), disturbed).speed, TOO_NOISY);
    assert_int_equal(compared(disturbed, run_of(2, 1)).speed, TOO_NOISY);
}

static run with_first_askings(double first)
{
    const run whole = run_of(1, 1);
    only_row(whole)->first_ns = rounds_of(1e6 * first, ROUNDS);
    return whole;
}

TEST(first_askings_are_compared_only_if_both_rows_have_them)
{
    assert_int_equal(compared(with_first_askings(2), with_first_askings(4)).speed, PROVED_SLOWER);
    const finding upgraded = compared(run_of(1, 1), with_first_askings(4));
    assert_true(upgraded.speed == NOT_SLOWER && upgraded.old_ns == upgraded.new_ns);
    assert_int_equal(compared(with_first_askings(4), run_of(2, 1)).speed, PROVED_SLOWER);
}

static run as_entry(run whole)
{
    only_row(whole)->first_steps_ns = rounds_of(1, ROUNDS);
    return whole;
}

TEST(an_entry_is_compared_only_with_one_that_was_timed_alike)
{
    const run older = as_entry(run_of(0.1, 1)), newer = as_entry(with_first_askings(1));
    assert_undecided(older, newer, "older method");
    assert_undecided(newer, older, "older method");
    assert_int_equal(compared(older, as_entry(run_of(1, 1))).speed, PROVED_SLOWER);
    assert_int_equal(compared(newer, as_entry(with_first_askings(2))).speed, PROVED_SLOWER);
}

static run preparing_for(double milliseconds)
{
    const run whole = run_of(1, 1);
    only_row(whole)->prepare_ns = rounds_of(1e6 * milliseconds, 3);
    return whole;
}

TEST(a_far_longer_preparation_of_a_map_leaves_the_row_undecided)
{
    assert_undecided(preparing_for(1), preparing_for(4), "prepares for 4.00 ms, against 1.00 ms");
    assert_undecided(run_of(1, 1), preparing_for(2), "against none");
    assert_int_equal(compared(preparing_for(0.01), preparing_for(0.5)).speed, NOT_SLOWER);
    assert_int_equal(compared(preparing_for(10), preparing_for(15)).speed, NOT_SLOWER);
}

static ruling on_giving_up(run old, const char *status, double timeout)
{
    const run new = run_of(1, 1);
    only_row(new)->status = status;
    only_case(new)->timeout = timeout;
    return compared(old, new).speed;
}

TEST(giving_up_is_slower_only_if_a_busy_machine_cannot_account_for_it)
{
    assert_int_equal(on_giving_up(run_of(900, 1), "timeout", 10), PROVED_SLOWER);
    assert_int_equal(on_giving_up(run_of(1100, 1), "timeout", 10), TOO_NOISY);
    assert_int_equal(on_giving_up(run_of(1100, 1), "memory", 10), PROVED_SLOWER);
    assert_int_equal(on_giving_up(run_of(0.01, 1), "timeout", 0.01), TOO_NOISY);

    const run prepared = run_of(1, 1);
    only_row(prepared)->prepare_ns = rounds_of(9e10, 1);
    assert_int_equal(on_giving_up(prepared, "timeout", 10), TOO_NOISY);
}

RUN_TESTS(CASE(a_steady_machine_decides_all_but_a_change_near_the_threshold),
          CASE(a_small_drift_may_account_for_its_cube_or_for_nothing),
          CASE(a_host_that_slows_a_solver_by_86_percent_and_the_load_by_23_decides_nothing),
          CASE(an_unsteady_machine_decides_only_what_is_beyond_drift),
          CASE(a_machine_is_steady_with_a_few_slow_rounds_but_not_with_a_third),
          CASE(the_load_vouches_only_for_the_rounds_that_a_row_had),
          CASE(a_steady_load_does_not_vouch_for_another_machine_a_shared_core_or_the_wall_clock),
          CASE(a_steady_case_counts_only_if_most_are), CASE(a_run_without_the_load_is_not_steady),
          CASE(one_quick_round_leaves_the_others_in_doubt),
          CASE(first_askings_are_compared_only_if_both_rows_have_them),
          CASE(an_entry_is_compared_only_with_one_that_was_timed_alike),
          CASE(a_far_longer_preparation_of_a_map_leaves_the_row_undecided),
          CASE(giving_up_is_slower_only_if_a_busy_machine_cannot_account_for_it))
