/* Timing a host on its own clock.
 *
 * Our clock also counts the pipe and the JSON, which would swamp a quick solver. But that cost does
 * not grow with the passes, and the work does. So with enough passes a true clock comes near to
 * ours, and a false one never does: a sample counts only once the two agree. */
#include <math.h>

#include "harness/runner/server/host.h"
#include "harness/support/clock.h"
#include "harness/support/process_tree.h"
#include "harness/support/signals.h"

static const double least_agreement = 0.9;
static const double jitter_ns = 2e7; /* by which a busy machine may delay a reply */

/* A JIT has settled when it has not gained this much for so long, nor for half of its time. */
static const double telling_gain = 1.05, calm_seconds = 0.3, longest_warm_up_seconds = 5;
static const double warm_up_sample_ns = 2e7;

enum { MOST_STRIKES = 3, GROWTH = 4, MOST_PASSES = 1 << 24 };

/* Some requests of one stage, to be timed together. */
typedef struct timed_work {
    host *tested;
    mb_arena *arena;
    stage_pace *pace;
    json_t *requests;
    index_list queries; /* for each request, if they are to solve */
    timing result;
} timed_work;

typedef struct reading {
    double own_ns, our_ns;
} reading;

static bool fail_work(timed_work *work, outcome failure)
{
    work->result = (timing){failure.ending, copy_outcome(work->arena, failure).detail};
    return false;
}

typedef struct host_watch {
    uint64_t wall_ns;
    core_time used;
} host_watch;

static host_watch start_watch(const host *self)
{
    const core_time used = tree_time(self->link.process.child);
    return (host_watch){now_ns(), used};
}

static lap read_watch(const host *self, host_watch start)
{
    const double wall_ns = (double)(now_ns() - start.wall_ns);
    const core_time used = tree_time(self->link.process.child);
    return lap_of_others(wall_ns, (core_time){used.ran_ns - start.used.ran_ns,
                                              used.queued_ns - start.used.queued_ns});
}

static bool check_replies(timed_work *work, const json_t *replies)
{
    host *self = work->tested;
    for (size_t i = 0; i < work->queries.count; i++) {
        const size_t index = work->queries.items[i];
        if (index >= self->base.work->queries.count)
            continue; /* a warm-up */
        const outcome said = self->speaks->read_answer(
            self, work->arena, &self->base.work->queries.items[index], json_array_get(replies, i));
        if (said.ending != ANSWERED)
            return fail_work(work, said);
        work->result.has_changed |= said.claim.answer.cost != self->base.judged[index].cost;
    }
    return !work->result.has_changed;
}

static bool read_clocks(timed_work *work, size_t passes, reading *clocks)
{
    enum { LEEWAY = 10 };
    host *self = work->tested;
    const double expected =
        work->pace->pass_seconds > 0 ? work->pace->pass_seconds : self->answering_seconds;
    const json_t *reply =
        ask(&self->link,
            json_pack("{sssIsO}", "op", "time", "passes", (json_int_t)passes, "requests",
                      work->requests),
            self->base.options.request.seconds + (double)LEEWAY * (double)passes * expected);
    const json_t *own = json_object_get(reply, "ns"), *replies = json_object_get(reply, "replies");
    if (reply && (!json_is_number(own) || json_number_value(own) < 0 ||
                  json_array_size(replies) != json_array_size(work->requests)))
        reply = reject_reply(&self->link, "its reply to \"time\" must have \"ns\", and \"replies\" "
                                          "with one for each request");
    if (!reply)
        return fail_work(work, self->link.failure);
    *clocks = (reading){json_number_value(own), 1e9 * self->link.process.elapsed};
    work->pace->pass_seconds = self->link.process.elapsed / (double)passes;
    return check_replies(work, replies);
}

/* A strike is a gap between the clocks that more passes cannot explain. */
static bool take_sample(timed_work *work, size_t passes)
{
    const bool is_trusted = work->tested->speaks->is_our_client;
    double least_gap = HUGE_VAL;
    passes = MB_MAX(passes, work->pace->least_passes);
    for (uint32_t strikes = 0;;) {
        reading clocks;
        const host_watch start = start_watch(work->tested);
        if (!read_clocks(work, passes, &clocks))
            return false;
        const double own_ns = fmin(clocks.own_ns, read_watch(work->tested, start).ns);
        work->result.pass_ns = own_ns / (double)passes;
        work->result.was_descheduled = is_much_lost(clocks.own_ns, own_ns);
        const double gap = clocks.our_ns - clocks.own_ns;
        if (is_trusted)
            return true;
        if (gap >= 0 && clocks.own_ns >= least_agreement * clocks.our_ns) {
            const double share = 2 * gap / ((1 - least_agreement) * clocks.our_ns);
            work->pace->least_passes = (size_t)ceil((double)passes * fmin(share, 1));
            return true;
        }
        const bool is_strike = gap < 0 || gap > 2 * least_gap + jitter_ns || passes >= MOST_PASSES;
        if (is_strike && ++strikes == MOST_STRIKES) {
            work->result = false_clock(work->arena, clocks.own_ns, clocks.our_ns);
            return false;
        }
        passes *= is_strike ? 1 : GROWTH;
        least_gap = gap < 0 ? least_gap : fmin(least_gap, gap);
    }
}

/* Such a pass gives a JIT time enough by itself. */
static bool is_long(const stage_pace *pace)
{
    return pace->pass_seconds > calm_seconds;
}

static bool settle(timed_work *work)
{
    const uint64_t start = now_ns();
    double best_ns = HUGE_VAL, last_gain = 0;
    for (size_t passes = 1; !work->pace->is_warm;) {
        if (!take_sample(work, passes))
            return false;
        const double now = seconds_since(start);
        if (telling_gain * work->result.pass_ns < best_ns) {
            best_ns = work->result.pass_ns;
            last_gain = now;
        }
        passes = (size_t)ceil(1e-9 * warm_up_sample_ns / work->pace->pass_seconds);
        work->pace->is_warm = now - last_gain > fmax(calm_seconds, last_gain) ||
                              is_long(work->pace) ||
                              now + work->pace->pass_seconds > longest_warm_up_seconds;
    }
    return true;
}

static bool is_shown(const host *self, size_t index)
{
    return !foregone_outcome(query_at(self->base.work, index), !self->speaks->is_our_client);
}

static void add_preparations(timed_work *work)
{
    const host *self = work->tested;
    const size_t count = self->base.work->queries.count;
    bool *is_added = NEW(work->arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        if (!is_shown(self, i) || is_added[grid_of_query(self, i)])
            continue;
        is_added[grid_of_query(self, i)] = true;
        json_array_append_new(work->requests, request_to_load(self, i));
        json_array_append_new(work->requests, request_to_prepare(self, i));
    }
}

static void add_solve(timed_work *work, size_t index, bool with_paths)
{
    if (!is_shown(work->tested, index))
        return;
    json_array_append_new(work->requests, request_to_solve(work->tested, index, with_paths));
    PUSH(work->arena, work->queries, index);
}

static void drop_requests(timed_work *work)
{
    json_array_clear(work->requests);
    work->queries.count = 0;
}

/* One query is too short to hold the clock to ours, but the repeats do so in the same process. */
static bool ask_once(timed_work *work, size_t index, bool with_paths, double *taken_ns)
{
    reading clocks = {0};
    drop_requests(work);
    add_solve(work, index, with_paths);
    work->pace->pass_seconds = 0;
    const bool ok = work->queries.count == 0 || read_clocks(work, 1, &clocks);
    *taken_ns = fmin(clocks.own_ns, clocks.our_ns);
    return ok;
}

static bool restart(timed_work *work)
{
    host *self = work->tested;
    stop_session(&self->link);
    for (size_t i = 0; i < count_with_warm_ups(self->base.work); i++)
        if (is_shown(self, i) && !hand_over_grid(self, i))
            return fail_work(work, self->link.failure);
    return true;
}

/* A new process goes on with the warm-ups until it has settled. */
static bool warm_up(timed_work *work, timing_request request)
{
    const batch *asked = work->tested->base.work;
    size_t end = asked->queries.count;
    double spent_ns = 0;
    while (end < count_with_warm_ups(asked) && spent_ns < WARM_UP_NS) {
        double taken_ns;
        if (!ask_once(work, end++, request.with_paths, &taken_ns))
            return false;
        spent_ns += taken_ns;
    }
    drop_requests(work);
    for (size_t i = asked->queries.count; i < end && request.is_afresh; i++)
        add_solve(work, i, request.with_paths);
    return work->queries.count == 0 || settle(work);
}

static void time_each(timed_work *work, timing_request request, index_list chosen)
{
    if ((request.is_afresh && !restart(work)) || !warm_up(work, request))
        return;
    const host_watch start = start_watch(work->tested);
    EACH (index, chosen)
        if (!ask_once(work, *index, request.with_paths, &request.each_ns[*index]))
            return;
    const lap taken = read_watch(work->tested, start);
    work->result = (timing){ANSWERED, .pass_ns = taken.ns, .away_ns = taken.away_ns};
}

static void time_together(timed_work *work, timing_request request, index_list chosen)
{
    if (request.stage == PREPARING)
        add_preparations(work);
    else
        EACH (index, chosen)
            add_solve(work, *index, request.with_paths);
    const bool was_warm = work->pace->is_warm;
    if (json_array_size(work->requests) > 0 && settle(work) && (was_warm || !is_long(work->pace)))
        take_sample(work, request.passes);
}

bool time_host(runner *base, timing_request request, timing *result, mb_error *error)
{
    host *self = (host *)base;
    stage_pace of_warm_ups = {0};
    timed_work work = {self, &base->for_batch,
                       request.stage == PREPARING ? &self->preparing
                       : request.stage == SOLVING ? &self->solving
                                                  : &of_warm_ups,
                       json_array(), .result = {ANSWERED}};
    (request.stage == SOLVING_EACH ? time_each : time_together)(
        &work, request, indices_in(work.arena, request.part, base->work->queries.count));
    json_decref(work.requests);
    *result = work.result;
    return may_go_on(error);
}
