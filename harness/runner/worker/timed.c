/* The timed regions. Each holds nothing but the work, and a store or two to keep its answers, which
 * are compared with the judged ones once the clock has stopped. */
#include "harness/runner/worker/held_batch.h"

#include "harness/runner/solving.h"
#include "harness/support/clock.h"
#include "harness/support/resident.h"
#include "harness/support/stopwatch.h"
#include "solvers/workspace.h"

static timing stop_clock(stopwatch start, size_t passes)
{
    const lap taken = read_stopwatch(start);
    return (timing){ANSWERED, .pass_ns = taken.ns / (double)passes, .away_ns = taken.away_ns,
                    .has_waited = taken.has_waited, .was_descheduled = taken.was_descheduled};
}

static timing time_parsing(held_batch *held, size_t passes)
{
    const stopwatch start = start_stopwatch();
    for (size_t pass = 0; pass < passes; pass++)
        EACH (origin, held->sources) {
            beat(held, 0);
            mb_arena_reset(&held->scratch);
            parse_source(origin, &held->scratch);
        }
    return stop_clock(start, passes);
}

/* A map's very slow preparation has been timed when it served the answers. That time is given once,
 * and what it prepared serves on. */
static timing time_preparing(held_batch *held, size_t passes, mb_request request)
{
    const double first_ns = held->first_preparation_ns;
    held->first_preparation_ns = 0;
    if (first_ns > VERY_SLOW_PREPARATION_NS)
        return (timing){ANSWERED, .pass_ns = first_ns};
    mb_status status = MB_SOLVED;
    const stopwatch start = start_stopwatch();
    for (size_t pass = 0; pass < passes && status == MB_SOLVED; pass++)
        status = prepare_each(held, request);
    timing result = stop_clock(start, passes);
    result.ending = ending_of(status);
    return result;
}

typedef struct timed_answer {
    mb_answer answer;
    mb_status status;
    mb_waypoints unpriced; /* if they were reported without a cost */
} timed_answer;

static inline timed_answer solve(held_batch *held, const held_query *asked,
                                 const mb_request *request)
{
    mb_workspace *workspace = asked->origin->workspace ? asked->origin->workspace : held->workspace;
    beat(held, (size_t)(asked - held->queries.items));
    workspace->is_timed = true;
    const mb_result result = mb_solve(workspace, &asked->maze, request);
    workspace->is_timed = false;
    timed_answer given = {{result.cost, request->want_tiles ? result.tiles : 0}, result.status};
    if (result.status == MB_SOLVED && result.cost == MB_INFINITE) {
        const mb_waypoints given_path = workspace->reported;
        given.unpriced = (mb_waypoints){duplicate(&held->scratch, given_path.points,
                                                  given_path.count * sizeof *given_path.points),
                                        given_path.count};
    }
    return given;
}

static bool has_changed(const held_query *asked, timed_answer given, mb_arena *scratch)
{
    mb_arena_reset(scratch);
    if (given.unpriced.count > 0)
        given.answer.cost = mb_price_waypoints(&asked->maze, given.unpriced, scratch);
    return given.answer.cost != asked->answer.cost || given.answer.tiles != asked->answer.tiles;
}

/* `answers` has a row of all the chosen queries for each pass. */
static void solve_passes(held_batch *held, timing_request timed, const mb_request *request,
                         index_list chosen, timed_answer *answers)
{
    const held_query *all = held->queries.items;
    if (timed.stage == SOLVING_IN_A_ROW) {
        for (size_t i = 0; i < chosen.count; i++)
            for (size_t pass = 0; pass < timed.passes; pass++)
                answers[pass * chosen.count + i] = solve(held, &all[chosen.items[i]], request);
    } else if (timed.stage == SOLVING_EACH) {
        EACH (index, chosen) {
            const uint64_t start = now_ns();
            *answers++ = solve(held, &all[*index], request);
            timed.each_ns[*index] = (double)(now_ns() - start);
        }
    } else {
        for (size_t pass = 0; pass < timed.passes; pass++)
            EACH (index, chosen)
                *answers++ = solve(held, &all[*index], request);
    }
}

static void warm_up(held_batch *held, const mb_request *request)
{
    const uint64_t start = now_ns();
    EACH (other, held->warm_ups)
        if ((double)(now_ns() - start) < WARM_UP_NS)
            solve(held, other, request);
}

static timing time_solving(held_batch *held, timing_request timed, mb_request request)
{
    request = request_for(held->solver, held->queries.items->maze.rules, request);
    request.want_path = timed.with_paths;
    const index_list chosen = indices_in(&held->scratch, timed.part, held->queries.count);
    const size_t count = timed.passes * chosen.count;
    timed_answer *answers = NEW(&held->scratch, timed_answer, count);
    if (timed.stage == SOLVING_EACH)
        warm_up(held, &request);

    const stopwatch start = start_stopwatch();
    solve_passes(held, timed, &request, chosen, answers);
    timing result = stop_clock(start, timed.passes);

    SCRATCH_ARENA(scratch);
    for (size_t i = 0; i < count && result.ending == ANSWERED; i++) {
        const held_query *asked = &held->queries.items[chosen.items[i % chosen.count]];
        result.ending = ending_of(answers[i].status);
        result.has_changed |= result.ending == ANSWERED && has_changed(asked, answers[i], &scratch);
    }
    return result;
}

/* Makes a new worker or copy as ready as one that has been at work. */
static mb_status settle_in(held_batch *held, mb_request request)
{
    const mb_status status =
        held->sources.items->workspace ? MB_SOLVED : prepare_each(held, request);
    held->heart->is_preparing = true;
    take_page_faults();
    beat(held, 0);
    held->heart->is_preparing = false;
    return status;
}

timing run_timed(held_batch *held, timing_request timed, mb_request request)
{
    if (timed.stage == PARSING)
        return time_parsing(held, timed.passes);
    if (timed.stage == PREPARING)
        return time_preparing(held, timed.passes, request);
    const ending start = timed.is_afresh ? ending_of(settle_in(held, request)) : ANSWERED;
    return start == ANSWERED ? time_solving(held, timed, request) : (timing){start};
}
