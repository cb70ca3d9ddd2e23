#include <math.h>

#include "harness/results/groups.h"
#include "harness/results/race.h"
#include "tests/support/support.h"

static mb_random noise = {11};

static double uniform(void)
{
    return (mb_random_below(&noise, 1 << 30) + 0.5) / (1 << 30);
}

static double normal(void)
{
    const double radius = sqrt(-2 * log(uniform()));
    return radius * cos(2 * M_PI * uniform());
}

/* Each has a median of 1. */
static double skewed(void)
{
    return exp(0.5 * normal());
}

static double spiky(void)
{
    const double roll = uniform();
    return roll < 0.8 ? 0.9 + 0.2 * roll : 1 + 50 * roll;
}

static series drawn(double (*draw)(void), size_t count)
{
    series values = {0};
    while (values.count < count)
        PUSH(&test_arena, values, draw());
    return values;
}

TEST(intervals_hold_the_true_median_95_times_in_100_and_are_no_wider_than_that_needs)
{
    enum { TRIALS = 4000 };
    static const size_t counts[] = {6, 9, 15, 40, 100};
    for (size_t i = 0; i < 3 * MB_COUNT(counts); i++) {
        double held = 0;
        for (size_t trial = 0; trial < TRIALS; trial++) {
            mb_arena_reset(&test_arena);
            const series values = drawn(i % 3 == 1 ? spiky : skewed, counts[i / 3]);
            const estimate made =
                i % 3 == 2 ? paired_ratio(values, drawn(skewed, values.count), USUAL_RISK)
                           : estimate_of(values);
            held += made.low <= 1 && made.high >= 1;
        }
        assert_near(held / TRIALS, 0.965, 0.02);
    }
}

TEST(known_values_give_known_estimates)
{
    double values[] = {9, 1, 8, 2, 7, 3, 6, 4, 5};
    const estimate made = estimate_of((series){values, 9});
    assert_true(made.min == 1 && made.median == 5 && made.low == 2 && made.high == 8);
    assert_near(geometric_mean((series){values, 2}), 3, 1e-12);
    assert_near(
        growth_exponent((series){(double[]){1, 4, 16}, 3}, (series){(double[]){3, 24, 192}, 3}),
        1.5, 1e-12);
    assert_true(estimate_of((series){0}).median == 0);
}

static row timed_row(const char *solver, double time, size_t rounds, series speeds)
{
    row entry = blank_row();
    entry.solver = solver;
    entry.status = time > 0 ? "ok" : "timeout";
    for (size_t i = 0; i < rounds && time > 0; i++)
        PUSH(&test_arena, entry.solve_ns, time * speeds.items[i] * exp(0.03 * normal()));
    return entry;
}

static record case_of(const char *id, double first, double second)
{
    enum { ROUNDS = 30 };
    record one = blank_record();
    one.id = id;
    one.kind = "solve";
    one.mazes = one.timeout = 1;
    const series speeds = drawn(spiky, ROUNDS);
    PUSH(&test_arena, one.rows, timed_row("first", first, ROUNDS, speeds));
    PUSH(&test_arena, one.rows, timed_row("second", second, ROUNDS, speeds));
    return one;
}

TEST(pairing_sees_a_small_difference_through_large_noise_and_invents_none)
{
    size_t seen = 0, invented = 0;
    for (size_t trial = 0; trial < 200; trial++) {
        const record apart = case_of("", 1000, 1080), alike = case_of("", 1000, 1000);
        seen += is_clear_difference(
            paired_ratio(apart.rows.items[1].solve_ns, apart.rows.items[0].solve_ns, USUAL_RISK),
            1.01);
        invented += is_clear_difference(
            paired_ratio(alike.rows.items[1].solve_ns, alike.rows.items[0].solve_ns, USUAL_RISK),
            1.01);
    }
    assert_true(seen >= 195 && invented <= 10);
}

TEST(giving_up_never_improves_a_rank)
{
    run whole = {blank_header()};
    add_record(&test_arena, &whole, case_of("small", 1, 1e6));
    add_record(&test_arena, &whole, case_of("large", 0, 9e8));
    const ranking order = rank_group(&test_arena, group_records(&test_arena, &whole).items);
    assert_string_equal(order.items[0].entrant->solver, "second");
    assert_int_equal(order.items[1].finished, 1);
}

static ruling ruling_on(double time, size_t rounds)
{
    const record one = case_of("", 100, time);
    one.rows.items[1].solve_ns.count = rounds;
    return judge_rival(&test_arena, &(race){"first", 0.05, 1}, &one, &one.rows.items[1],
                       one.rows.items)
        .speed;
}

TEST(a_race_is_decided_only_when_the_interval_is_clear_of_the_threshold)
{
    size_t at_the_threshold = 0;
    for (size_t trial = 0; trial < 200; trial++) {
        assert_int_not_equal(ruling_on(100, 30), PROVED_SLOWER);
        assert_int_equal(ruling_on(90, 30), NOT_SLOWER);
        assert_int_equal(ruling_on(115, 30), PROVED_SLOWER);
        assert_int_equal(ruling_on(300, 9), TOO_NOISY);
        at_the_threshold += ruling_on(105, 30) != TOO_NOISY;
    }
    assert_true(at_the_threshold <= 2);
}

TEST(a_round_that_lacks_a_step_is_left_out_and_not_filled_in)
{
    const row entry = {.prepare_ns = {(double[]){109, 197, 163}, 3},
                       .solve_ns = {(double[]){1, 1, 1, 1, 1, 1, 1, 1, 1}, 9}};
    const estimate made = estimate_of(headline_times(&test_arena, &(record){0}, &entry));
    assert_true(made.low == 110 && made.median == 164 && made.high == 198);
}

RUN_TESTS(CASE(intervals_hold_the_true_median_95_times_in_100_and_are_no_wider_than_that_needs),
          CASE(known_values_give_known_estimates),
          CASE(pairing_sees_a_small_difference_through_large_noise_and_invents_none),
          CASE(giving_up_never_improves_a_rank),
          CASE(a_race_is_decided_only_when_the_interval_is_clear_of_the_threshold),
          CASE(a_round_that_lacks_a_step_is_left_out_and_not_filled_in))
