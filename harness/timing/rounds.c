/* Times the solvers of one case against each other.
 *
 * Each first answers every maze, and the referee judges that. A warm-up then sets how many
 * passes make a sample long enough for the clock. In each round every solver gives one sample, in a
 * fresh random order, and so does the calibration load. The noise in the first rounds sets their
 * number; a race goes on until it is decided. Workers are replaced as the rounds go by, since one
 * process can be quicker than the next for as long as it lives. On a map, a solver's turn has a
 * sample of first askings before that of its repeats. */
#include <math.h>

#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/system.h"
#include "harness/timing/first_askings.h"
#include "harness/timing/machine.h"
#include "harness/timing/query_times.h"

enum {
    LEAST_ROUNDS = 6,
    USUAL_ROUNDS = 15,
    MOST_ROUNDS = 100,
    SLOW_PREPARATIONS = 3,
    MOST_TRIES = 3,
    LEAST_REPEATS = 20
};

static const double shortest_sample_ns = 3e6, longest_retry_ns = 2e7, slow_preparation_ns = 5e7,
                    wanted_precision = 0.01;

/* The stages that a round times are the first three. */
enum { STAGES = SOLVING + 1 };

typedef struct timed_solver {
    const entrant *who;
    runner *tested;
    row *entry;
    timing_request samples[STAGES]; /* with no passes if it lacks the stage */
    double pass_ns[STAGES];
    askings firsts;               /* on a map; otherwise it has no runner */
    size_t waits;                 /* samples of solving in which it waited */
    double spent;                 /* seconds */
    double start_up, since_start; /* of its present worker, in seconds */
} timed_solver;

typedef LIST(timed_solver) timed_list;

static series *samples_of(row *entry, stage which)
{
    return which == PARSING     ? &entry->parse_ns
           : which == PREPARING ? &entry->prepare_ns
                                : &entry->solve_ns;
}

/* The second of two tries is warm. A pass that is long enough by itself gets only the first. */
static bool choose_passes(measurement *self, timed_solver *own, stage which, mb_error *error)
{
    const bool repeats = which == SOLVING && own->entry->role == AS_REPEAT;
    const double target =
        fmax(1000 * self->clock_ns, shortest_sample_ns / (which == SOLVING ? 1 : 4));
    timing_request *sample = &own->samples[which];
    *sample = (timing_request){repeats ? SOLVING_IN_A_ROW : which, 1, self->result->paths,
                               part_for_round(&own->firsts, 0)};
    for (uint32_t tries = 0; tries < 2 && own->pass_ns[which] <= target && is_ok(own->entry);
         tries++) {
        timing result;
        if (!time_row(self, own->tested, *sample, own->entry, &result, error))
            return false;
        own->pass_ns[which] = result.pass_ns;
        sample->passes =
            (size_t)fmax(ceil(target / fmax(result.pass_ns, 10)), repeats ? LEAST_REPEATS : 1);
    }
    return true;
}

static bool asks_first(const measurement *self, row_role role)
{
    return self->result->maps > 0 && role != AS_REPEAT;
}

/* Starts its process, and makes a row of its answers. */
static bool judge_anew(measurement *self, timed_solver *own, row_role role, row *entry,
                       mb_error *error)
{
    const mb_solver *solver = own->who->solver;
    close_runner(own->tested);
    if (!solver)
        return judge_outside(self, own->who, role, &own->tested, entry, error);
    own->tested =
        open_worker(solver, (answer_options){request_of(self->planned, solver), .stops_early = true,
                                             .will_start_afresh = asks_first(self, role)});
    return judge_runner(self, own->tested, solver->name, role, entry, error);
}

/* Our own solvers remember nothing, so they need no probe. */
static bool try_first_askings(measurement *self, timed_solver *own, mb_error *error)
{
    if (!is_ok(own->entry))
        return true;
    if (asks_first(self, own->entry->role)) {
        own->firsts = (askings){own->tested, own->entry};
        return begin_askings(self, &own->firsts, error);
    }
    return !own->entry->plugin || own->entry->role != AS_SOLVER ||
           probe_repeats(self, own->tested, own->entry, error);
}

static bool enter(measurement *self, timed_list *all, const entrant *who, row_role role,
                  mb_error *error)
{
    const uint64_t start = now_ns();
    PUSH(&self->work->arena, *all, (timed_solver){who, .entry = add_row(self)});
    timed_solver *own = &all->items[all->count - 1];
    if (!judge_anew(self, own, role, own->entry, error))
        return false;
    for (stage which = puzzle_of(self->planned->rules)->lists_states ? PREPARING : PARSING;
         which <= SOLVING && own->tested; which++)
        if ((which == SOLVING && !try_first_askings(self, own, error)) ||
            (can_time(own->tested, which) && !choose_passes(self, own, which, error)))
            return false;
    if (is_ok(own->entry))
        own->entry->passes = (double)MB_MAX(own->samples[SOLVING].passes, 1);
    own->start_up = seconds_since(start);
    return true;
}

static double rough_time(const timed_solver *own)
{
    return own->firsts.tested ? own->firsts.query_ns : own->pass_ns[SOLVING];
}

/* A map may take minutes. Any other case leaves the progress of the whole run in view. */
static void show_map_progress(const measurement *self, const char *what, size_t done, size_t total)
{
    SCRATCH_ARENA(arena);
    if (self->result->maps > 0)
        show_progress(
            format(&arena, "%s, %s", printable(&arena, base_name(self->result->id)), what), done,
            total);
}

/* The quickest solver runs twice, as its own twin: how far the two differ is the noise floor. */
static bool enter_all(measurement *self, timed_list *all, mb_error *error)
{
    const entrant_list entrants = self->planned->entrants;
    for (size_t i = 0; i < entrants.count; i++) {
        show_map_progress(self, "solvers judged", i, entrants.count);
        if (!enter(self, all, &entrants.items[i], AS_SOLVER, error))
            return false;
    }
    const timed_solver *quickest = NULL;
    EACH (own, *all)
        if (is_ok(own->entry) && !has_doubtful_time(own->entry) &&
            own->pass_ns[PREPARING] < slow_preparation_ns &&
            (!quickest || rough_time(own) < rough_time(quickest)))
            quickest = own;
    if (quickest && !enter(self, all, quickest->who, AS_TWIN, error))
        return false;
    EACH (who, entrants)
        if (contains(self->planned->study->repeated, who->name) &&
            !enter(self, all, who, AS_REPEAT, error))
            return false;
    return true;
}

/* The new worker is judged and warmed up as the first was. */
static bool replace_worker(measurement *self, timed_solver *own, mb_error *error)
{
    const uint64_t start = now_ns();
    row judged;
    if (!judge_anew(self, own, own->entry->role, &judged, error))
        return false;
    if (!is_ok(&judged))
        *own->entry = judged;
    for (stage which = PARSING; which <= SOLVING && is_ok(own->entry); which++) {
        timing_request warm_up = own->samples[which];
        warm_up.passes = MB_MIN(warm_up.passes, 2);
        if (warm_up.passes > 0 &&
            !time_row(self, own->tested, warm_up, own->entry, &(timing){0}, error))
            return false;
    }
    own->start_up = seconds_since(start);
    own->spent += own->start_up;
    own->since_start = 0;
    return true;
}

/* A sample that lost the core comes back to cold caches, so a short one is taken again. A long one
 * would only lose the core again, and hardly feels it. */
static bool take_sample(measurement *self, timed_solver *own, stage which, size_t round,
                        mb_error *error)
{
    timing_request request = own->samples[which];
    request.part = which == SOLVING ? part_for_round(&own->firsts, round) : (shard){0};
    timing best = {0};
    for (uint32_t tries = 0; tries < MOST_TRIES; tries++) {
        timing result;
        if (!time_row(self, own->tested, request, own->entry, &result, error))
            return false;
        if (!is_ok(own->entry))
            return true;
        count_sample(self, &result);
        best = tries == 0 || result.pass_ns < best.pass_ns ? result : best;
        if (!result.was_descheduled || result.pass_ns * (double)request.passes > longest_retry_ns)
            break;
    }
    PUSH(self->arena, *samples_of(own->entry, which),
         best.pass_ns / (double)size_of_shard(request.part, self->work->queries.count));
    own->waits += which == SOLVING && best.has_waited;
    own->entry->waits = 2 * own->waits > own->entry->solve_ns.count;
    return true;
}

/* A map's preparation is no part of its headline time, so a slow one need not be in every round. A
 * very slow one keeps the sample of its warm-up. */
static bool time_slow_preparation(measurement *self, timed_solver *own, size_t round,
                                  mb_error *error)
{
    const double taken_ns = own->pass_ns[PREPARING];
    if (taken_ns <= VERY_SLOW_PREPARATION_NS)
        return round >= SLOW_PREPARATIONS || take_sample(self, own, PREPARING, round, error);
    if (round == 0)
        PUSH(self->arena, own->entry->prepare_ns, taken_ns / self->result->mazes);
    return true;
}

static bool is_due_for_replacement(const measurement *self, const timed_solver *own)
{
    return !own->firsts.tested && own->since_start > own->start_up &&
           own->spent + own->start_up < allowance_of(self);
}

/* On a map, first askings and repeats have half of the time each. */
static double seconds_left(const measurement *self, const timed_solver *own, double spent)
{
    return allowance_of(self) / (own->firsts.tested ? 2 : 1) - spent;
}

/* First askings pool their time, so that all go on for the same rounds. The machine's speed drifts,
 * and medians from different stretches of it would not be comparable. */
static double seconds_left_for_askings(const measurement *self, timed_list all)
{
    double left = 0;
    EACH (own, all)
        if (own->firsts.tested && own->firsts.rounds == 0)
            left += seconds_left(self, own, own->firsts.spent);
    return left;
}

/* Once this is false it stays so, and so round i is the same round for all. */
static bool goes_on(const measurement *self, const timed_solver *own, size_t round, double seconds)
{
    if (!is_ok(own->entry))
        return false;
    return own->firsts.rounds > 0 ? round < own->firsts.rounds
                                  : round < least_rounds(self, LEAST_ROUNDS) || seconds > 0;
}

static bool time_stages(measurement *self, timed_solver *own, size_t round, mb_error *error)
{
    const bool prepares_slowly =
        self->result->maps > 0 && own->pass_ns[PREPARING] > slow_preparation_ns;
    if ((is_due_for_replacement(self, own) && !replace_worker(self, own, error)) ||
        (prepares_slowly && is_ok(own->entry) && !time_slow_preparation(self, own, round, error)))
        return false;
    const uint64_t start = now_ns();
    for (stage which = PARSING; which <= SOLVING && is_ok(own->entry); which++)
        if (own->samples[which].passes > 0 && !(which == PREPARING && prepares_slowly) &&
            !take_sample(self, own, which, round, error))
            return false;
    const double taken = seconds_since(start);
    own->spent += taken;
    own->since_start += taken;
    return true;
}

/* A median's interval is about 1.96 * 1.25 * spread / sqrt(rounds) to each side. */
static size_t rounds_needed(timed_list all)
{
    double spread = 0;
    EACH (own, all)
        spread = fmax(spread, relative_spread(solving_times(own->entry)));
    return (size_t)fmin(fmax(pow(2.45 * spread / wanted_precision, 2), USUAL_ROUNDS), MOST_ROUNDS);
}

static bool run_rounds(measurement *self, timed_list all, mb_error *error)
{
    bool is_anyone_left = true;
    for (size_t round = 0, rounds = least_rounds(self, USUAL_ROUNDS);
         round < rounds && is_anyone_left; round++) {
        const size_t *order = shuffled(self, all.count + 1);
        const double asking_seconds = seconds_left_for_askings(self, all);
        is_anyone_left = false;
        for (const size_t *index = order; index <= order + all.count; index++) {
            if (*index >= all.count) {
                PUSH(self->arena, self->result->calibration_ns, time_calibration_ns());
                continue;
            }
            timed_solver *own = &all.items[*index];
            const bool asks = own->firsts.tested && goes_on(self, own, round, asking_seconds),
                       repeats = goes_on(self, own, round, seconds_left(self, own, own->spent));
            is_anyone_left |= asks || repeats;
            show_map_progress(self, "rounds done", round, rounds);
            if ((asks && !ask_first(self, &own->firsts, round, error)) ||
                (repeats && !time_stages(self, own, round, error)))
                return false;
        }
        if (!self->contest.baseline && round + 1 == LEAST_ROUNDS)
            rounds = rounds_needed(all);
        else if (round + 1 == rounds)
            rounds = rounds_for_race(self, rounds);
    }
    return true;
}

static void record_each_query(measurement *self, timed_list all)
{
    const length_list lengths = record_lengths(self);
    EACH (own, all)
        if (own->firsts.tested && is_ok(own->entry)) {
            end_askings(self, &own->firsts);
            record_query_times(self, lengths, own->firsts.least_ns, own->entry);
        }
}

/* The cores of a shared machine differ in speed from moment to moment, so all runs on just one. */
bool time_solvers(measurement *self, mb_error *error)
{
    const bool is_on_maps = self->result->maps > 0;
    if (is_on_maps && !draw_warm_ups(self->work, error))
        return false;
    const core_set cores = stay_on_this_core();
    timed_list all = {0};
    const bool ok = enter_all(self, &all, error) && run_rounds(self, all, error);
    if (ok && is_on_maps)
        record_each_query(self, all);
    EACH (own, all)
        close_runner(own->tested);
    allow_cores(cores);
    return ok;
}
