/* Times the solvers of one case against each other.
 *
 * Each first answers every maze, and the referee judges that. A trial pass then sets how many
 * passes make a sample long enough for the clock. In each round every solver gives one sample, in a
 * fresh random order, and so does the calibration load. The noise in the first rounds sets their
 * number. */
#include <math.h>
#include <stdlib.h>

#include "harness/results/statistics.h"
#include "harness/support/clock.h"
#include "harness/support/system.h"
#include "harness/timing/calibration.h"
#include "harness/timing/measure.h"
#include "harness/worker/worker.h"

enum {
    LEAST_ROUNDS = 6,
    USUAL_ROUNDS = 15,
    MOST_ROUNDS = 100,
    SLOW_PREPARATIONS = 3,
    LEAST_REPEATS = 20,
    LENGTH_BINS = 10
};

static const double shortest_sample_ns = 3e6, slow_preparation_ns = 5e7, wanted_precision = 0.01;

typedef struct contestant {
    const mb_solver *solver;
    worker *hand;
    row entry;
    stint stints[3]; /* parse, prepare, solve */
    double pass_ns[3];
    double spent; /* seconds */
} contestant;

typedef LIST(contestant) field;

static bool is_running(const contestant *runner)
{
    return equal(runner->entry.status, "ok");
}

static series *samples_of(contestant *runner, step which)
{
    row *entry = &runner->entry;
    return which == TIME_PARSE     ? &entry->parse_ns
           : which == TIME_PREPARE ? &entry->prepare_ns
                                   : &entry->solve_ns;
}

/* Gives the time of one pass, unless the contestant fails, which ends its run. */
static bool take_lap(bench *now, contestant *runner, stint timing, double *pass_ns, double *each,
                     mb_error *error)
{
    lap result;
    if (!time_stint(runner->hand, timing, &result, each, now->arena, error))
        return false;
    if (result.has_changed)
        fail_row(&runner->entry, ANSWERED, "it gave another answer when it was asked again");
    else if (result.ending != ANSWERED)
        fail_row(&runner->entry, result.ending, result.detail);
    *pass_ns = result.nanoseconds / (double)timing.passes;
    return true;
}

/* The second of two trials is warm. A pass that is long enough by itself gets only the first. */
static bool choose_passes(bench *now, contestant *runner, mb_error *error)
{
    for (step which = TIME_PARSE; which <= TIME_SOLVE; which++) {
        const bool repeats = which == TIME_SOLVE && equal(runner->entry.role, "repeated");
        const double target =
            fmax(1000 * now->clock_ns, shortest_sample_ns / (which == TIME_SOLVE ? 1 : 4));
        stint *timing = &runner->stints[which];
        *timing = (stint){repeats ? TIME_REPEAT : which,
                          which != TIME_PREPARE || runner->solver->prepare, now->result->paths};
        for (uint32_t trial = 0; trial < 2 && timing->passes > 0 && is_running(runner); trial++) {
            if (!take_lap(now, runner, *timing, &runner->pass_ns[which], NULL, error))
                return false;
            timing->passes = (size_t)fmax(ceil(target / fmax(runner->pass_ns[which], 10)),
                                          repeats ? LEAST_REPEATS : 1);
            trial += runner->pass_ns[which] > target;
        }
    }
    runner->entry.passes = is_running(runner) ? (double)runner->stints[TIME_SOLVE].passes : 0;
    return true;
}

static bool enter(bench *now, field *all, const mb_solver *solver, const char *role,
                  mb_error *error)
{
    batch *work = now->work;
    const size_t count = work->queries.count;
    PUSH(&work->arena, *all, (contestant){solver, new_worker(solver)});
    contestant *runner = &all->items[all->count - 1];
    mb_arena replies = {0};
    outcome *outcomes = NEW(&replies, outcome, count);
    const errand terms = {request_of(now->planned, solver), .stops_early = true};
    const bool ok = send_batch(runner->hand, work,
                               memset(NEW(&work->arena, bool, count), true, count), terms, error) &&
                    collect_outcomes(runner->hand, outcomes, &replies, error);
    runner->entry = judge_row(now, solver->name, role, outcomes);
    double moves = 0;
    for (size_t i = 0; i < count; i++)
        moves += (double)outcomes[i].claim.path.length / (double)count;
    if (is_running(runner) && now->result->moves == 0 && solver->bound <= 1)
        now->result->moves = moves;
    mb_arena_free(&replies);
    return ok && choose_passes(now, runner, error);
}

/* The quickest solver runs twice, as its own twin: how far the two differ is the noise floor. */
static bool enter_all(bench *now, field *all, mb_error *error)
{
    EACH (solver, now->planned->solvers)
        if (!enter(now, all, *solver, "solver", error))
            return false;
    const contestant *quickest = NULL;
    EACH (runner, *all)
        if (is_running(runner) && runner->pass_ns[TIME_PREPARE] < slow_preparation_ns &&
            (!quickest || runner->pass_ns[TIME_SOLVE] < quickest->pass_ns[TIME_SOLVE]))
            quickest = runner;
    if (quickest && !enter(now, all, quickest->solver, "twin", error))
        return false;
    EACH (solver, now->planned->solvers)
        if (contains(now->planned->terms->repeated, (*solver)->name) &&
            !enter(now, all, *solver, "repeated", error))
            return false;
    return true;
}

static bool take_turn(bench *now, contestant *runner, size_t round, mb_error *error)
{
    for (step which = TIME_PARSE; which <= TIME_SOLVE && is_running(runner); which++) {
        const bool is_slow_preparation =
            which == TIME_PREPARE && runner->pass_ns[which] > slow_preparation_ns;
        if (runner->stints[which].passes == 0 ||
            (is_slow_preparation && round >= SLOW_PREPARATIONS))
            continue;
        const uint64_t start = now_ns();
        double pass_ns = 0;
        if (!take_lap(now, runner, runner->stints[which], &pass_ns, NULL, error))
            return false;
        if (is_running(runner))
            PUSH(now->arena, *samples_of(runner, which), pass_ns / now->result->mazes);
        runner->spent += is_slow_preparation ? 0 : seconds_since(start);
    }
    return true;
}

/* A median's interval is about 1.96 * 1.25 * spread / sqrt(rounds) to each side. */
static size_t rounds_needed(field all)
{
    double spread = 0;
    EACH (runner, all)
        spread = fmax(spread, relative_spread(runner->entry.solve_ns));
    return (size_t)fmin(fmax(pow(2.45 * spread / wanted_precision, 2), USUAL_ROUNDS), MOST_ROUNDS);
}

/* A contestant leaves for good when its time is spent, so round i is the same round for all. */
static bool run_rounds(bench *now, field all, mb_error *error)
{
    bool has_runners = true;
    for (size_t round = 0, rounds = USUAL_ROUNDS; round < rounds && has_runners; round++) {
        const size_t *order = shuffled(now, all.count + 1);
        has_runners = false;
        for (const size_t *index = order; index <= order + all.count; index++) {
            contestant *runner = *index < all.count ? &all.items[*index] : NULL;
            if (!runner)
                PUSH(now->arena, now->result->calibration_ns, time_calibration_ns());
            if (!runner || !is_running(runner) ||
                (round >= LEAST_ROUNDS && runner->spent > allowance_of(now)))
                continue;
            has_runners = true;
            if (!take_turn(now, runner, round, error))
                return false;
        }
        rounds = round + 1 == LEAST_ROUNDS ? rounds_needed(all) : rounds;
    }
    return true;
}

typedef struct trip {
    double length;
    size_t query;
} trip;

static int by_length(const void *a, const void *b)
{
    const trip *one = a, *other = b;
    return (one->length > other->length) - (one->length < other->length);
}

/* The means of `values`, or else of the lengths, over equal shares of the trips. */
static series binned(mb_arena *arena, const trip *trips, size_t count, const double *values)
{
    series means = {0};
    const size_t bins = MB_MIN(count, LENGTH_BINS);
    for (size_t bin = 0; bin < bins; bin++) {
        const size_t first = count * bin / bins, end = count * (bin + 1) / bins;
        double sum = 0;
        for (size_t i = first; i < end; i++)
            sum += values ? values[trips[i].query] : trips[i].length;
        PUSH(arena, means, sum / (double)(end - first));
    }
    return means;
}

static bool time_by_length(bench *now, field all, mb_error *error)
{
    batch *work = now->work;
    trip *trips = NEW(&work->arena, trip, work->queries.count);
    double *each = NEW(&work->arena, double, work->queries.count), pass_ns = 0;
    size_t count = 0;
    EACH (asked, work->queries)
        if (asked->truth.cost != MB_INFINITE)
            trips[count++] = (trip){asked->maze.rules->figures(asked->truth.cost).figure[0].real,
                                    (size_t)(asked - work->queries.items)};
    qsort(trips, count, sizeof *trips, by_length);
    now->result->lengths = binned(now->arena, trips, count, NULL);
    EACH (runner, all) {
        const stint timing = {TIME_EACH,
                              3e-9 * runner->pass_ns[TIME_SOLVE] < allowance_of(now) ? 3 : 1,
                              now->result->paths};
        if (is_running(runner) && !take_lap(now, runner, timing, &pass_ns, each, error))
            return false;
        if (is_running(runner))
            runner->entry.length_ns = binned(now->arena, trips, count, each);
    }
    return true;
}

/* The cores of a shared machine differ in speed from moment to moment, so all runs on one of them.
 */
bool time_solvers(bench *now, mb_error *error)
{
    const core_set cores = stay_on_this_core();
    field all = {0};
    const bool ok = enter_all(now, &all, error) && run_rounds(now, all, error) &&
                    (now->result->maps == 0 || time_by_length(now, all, error));
    EACH (runner, all) {
        PUSH(now->arena, now->result->rows, runner->entry);
        free_worker(runner->hand);
    }
    allow_cores(cores);
    return ok;
}
