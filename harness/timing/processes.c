/* Times whole processes: `mazebench solve` with each solver, and outside commands.
 *
 * Each is first checked on the case's mazes. Each round then takes the next maze, and times every
 * command on it in a random order. Start-up is the same command's time on the smallest of mazes. */
#include <math.h>

#include "harness/runner/command/hyperfine.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/stopwatch.h"
#include "harness/timing/machine.h"
#include "harness/timing/measure.h"

enum { ROUNDS = 7, ROUNDS_OF_A_LONG_RACE = 200, MOST_RUNS = 20, SMALLEST_SIDE = 5 };

static outside_options our_command(const measurement *self, const mb_solver *solver)
{
    mb_arena *arena = &self->work->arena;
    strings words = {0};
    PUSH(arena, words, self->own_path);
    split(arena, "solve --solver", " ", &words);
    PUSH(arena, words, solver->name);
    add_flags_for(self, solver, &words);
    if (self->result->tiles)
        PUSH(arena, words, "--tiles");
    text line = {.arena = arena};
    EACH (word, words)
        putf(&line, "%s ", for_shell(arena, *word));
    const char *ends = plain_file_shows_ends(self->planned->rules) ? "" : "--from {from} --to {to}";
    split(arena, ends, " ", &words);
    putf(&line, "%s -", ends);
    return (outside_options){line.bytes, .bound = solver->bound, .words = words};
}

static bool enter(measurement *self, const entrant *who, runner **tested, mb_error *error)
{
    if (who->outside)
        return judge_outside(self, who, AS_PROGRAM, tested, add_row(self), error);
    *tested = open_for_case(self, our_command(self, who->solver), error);
    return *tested ? judge_runner(self, *tested, who->name, AS_SOLVER, add_row(self), error)
                   : explain(error, who->name);
}

/* A command that fails on the smallest maze merely gets no more times of start-up. */
static bool take_turn(measurement *self, runner *tested, row *entry, size_t round,
                      const query *smallest, double crowding, mb_error *error)
{
    const double rounds = self->contest.baseline ? ROUNDS_OF_A_LONG_RACE : ROUNDS;
    const double affordable = allowance_of(self) / rounds / fmax(tested->slowest_seconds, 1e-4);
    timing_request request = {PEAK_MEMORY, (size_t)fmin(fmax(affordable, 1), MOST_RUNS),
                              .asked = self->work->queries.items, .crowding = crowding};
    timing result;
    if (round == 0) {
        if (!time_stage(tested, request, &result, error))
            return false;
        entry->peak_bytes = result.peak_bytes;
    }
    request.stage = WHOLE_PROCESS;
    request.asked = smallest;
    if (entry->startup_ns.count == round && round < ROUNDS) {
        if (!time_stage(tested, request, &result, error))
            return false;
        if (result.ending == ANSWERED)
            PUSH(self->arena, entry->startup_ns, result.pass_ns);
    }
    request.asked = &self->work->queries.items[round % self->work->queries.count];
    if (!time_row(self, tested, request, entry, &result, error))
        return false;
    count_sample(self, &result);
    if (is_ok(entry))
        PUSH(self->arena, entry->solve_ns, result.pass_ns);
    return true;
}

/* There is a runner for each row. */
static bool run_round(measurement *self, runner **tested, size_t round, const query *smallest,
                      mb_error *error)
{
    const double crowding = measure_crowding();
    const size_t count = self->result->rows.count, *order = shuffled(self, count);
    for (const size_t *index = order; index < order + count; index++) {
        row *entry = &self->result->rows.items[*index];
        if (is_ok(entry) &&
            !take_turn(self, tested[*index], entry, round, smallest, crowding, error))
            return false;
    }
    PUSH(self->arena, self->result->calibration_ns, time_calibration_ns());
    return true;
}

static bool run_rounds(measurement *self, runner **tested, const query *smallest, mb_error *error)
{
    const size_t least = least_rounds(self, ROUNDS);
    const double seconds = allowance_of(self) * (double)self->result->rows.count;
    const uint64_t start = now_ns();
    for (size_t round = 0, rounds = least;
         round < rounds && (round < least || seconds_since(start) < seconds); round++) {
        if (!run_round(self, tested, round, smallest, error))
            return false;
        rounds = round + 1 == rounds ? rounds_for_race(self, rounds) : rounds;
    }
    return true;
}

bool time_processes(measurement *self, mb_error *error)
{
    const mb_ruleset *rules = self->planned->rules;
    const mb_recipe smallest = {usual_family(rules), SMALLEST_SIDE, SMALLEST_SIDE};
    SCRATCH_BATCH(tiny);
    const entrant_list entrants = self->planned->entrants;
    runner **tested = NEW(&self->work->arena, runner *, entrants.count);
    bool ok =
        require_hyperfine(error) && add_generated(&tiny, &smallest, &(input_options){rules}, error);
    for (size_t i = 0; ok && i < entrants.count; i++)
        ok = enter(self, &entrants.items[i], &tested[i], error);
    ok = ok && run_rounds(self, tested, tiny.queries.items, error);
    for (size_t i = 0; i < entrants.count; i++)
        close_runner(tested[i]);
    return ok;
}
