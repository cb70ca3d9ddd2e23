/* The worker's side: takes orders, and answers queries. */
#include <unistd.h>

#include "harness/runner/solving.h"
#include "harness/runner/worker/copies.h"
#include "harness/runner/worker/held_batch.h"
#include "harness/support/files.h"
#include "harness/support/resident.h"

enum { REPLY_BUFFER = 1 << 16 };

static bool read_exactly(int socket, void *into, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t got = read(socket, (char *)into + done, length - done);
        if (got <= 0)
            return false;
        done += (size_t)got;
    }
    return true;
}

/* The path is copied here, so that the crash from a wild pointer is blamed on this query. */
static void put_reply(text *out, size_t index, const mb_maze *maze, outcome result)
{
    static const uint8_t no_such_move[] = {MB_NO_MOVE};
    mb_path *path = &result.claim.path;
    if (path->length > 16 * mb_state_count(maze) || (path->length > 0 && !path->moves))
        *path = (mb_path){no_such_move, 1};
    put_bytes(out, &(reply){index, result}, sizeof(reply));
    put_bytes(out, path->moves, path->length);
    put_bytes(out, result.explored.items, result.explored.count * sizeof(visit));
}

/* Queries on one source are answered together, so that each source is prepared once. */
static size_t *order_by_source(held_batch *held)
{
    size_t *starts = NEW(&held->scratch, size_t, held->sources.count + 1);
    size_t *sorted = NEW(&held->scratch, size_t, held->queries.count);
    EACH (asked, held->queries)
        starts[asked->origin - held->sources.items + 1]++;
    for (size_t i = 0; i < held->sources.count; i++)
        starts[i + 1] += starts[i];
    for (size_t i = 0; i < held->queries.count; i++)
        sorted[starts[held->queries.items[i].origin - held->sources.items]++] = i;
    return sorted;
}

/* If it is to start afresh, each source has been prepared in a workspace of its own. */
static prepared_solver prepared_for(const held_batch *held, const held_source *origin,
                                    const answer_options *options)
{
    if (options->will_start_afresh)
        return (prepared_solver){held->solver, origin->workspace, origin->preparation};
    const mb_result preparation = prepare_source(held, origin, held->workspace, options->request);
    return (prepared_solver){held->solver, held->workspace, preparation};
}

static bool answer(held_batch *held, const answer_options *options, const bool *wanted, int socket)
{
    text out = {.arena = &held->scratch};
    const size_t *sorted = order_by_source(held);
    const held_source *prepared = NULL;
    prepared_solver ready = {held->solver, held->workspace, {MB_SOLVED}};
    const size_t baseline = options->wants_resident_bytes ? reset_resident_peak() : 0;
    size_t growth = 0; /* a copy's peak starts anew */
    if (options->will_start_afresh) {
        const stopwatch start = start_stopwatch();
        prepare_each(held, options->request);
        held->first_preparation_ns = read_stopwatch(start).ns;
        growth = resident_growth(baseline);
        if (!hand_over_to_copies(held->heart))
            return true;
    }
    const size_t most_unsent = baseline > 0 ? 0 : REPLY_BUFFER; /* replies would count as growth */
    for (const size_t *index = sorted; index < sorted + held->queries.count; index++) {
        held_query *asked = &held->queries.items[*index];
        if (!wanted[*index])
            continue;
        beat(held, *index);
        const held_source *origin = asked->origin;
        if (origin != prepared && held->solver->prepare)
            ready = prepared_for(held, origin, options);
        prepared = origin;
        outcome result = call_solver(&ready, &asked->maze, options, &held->scratch);
        result.resident_bytes = resident_growth(baseline);
        result.resident_bytes = MB_MAX(result.resident_bytes, growth);
        asked->answer = result.claim.answer;
        put_reply(&out, *index, &asked->maze, result);
        if (result.ending != ANSWERED && options->stops_early)
            break;
        if (out.length > most_unsent && write_all(socket, out.bytes, out.length))
            cut_to(&out, 0);
    }
    put_bytes(&out, &(reply){LAST_REPLY}, sizeof(reply));
    return write_all(socket, out.bytes, out.length);
}

static bool give_timing(held_batch *held, const order *told, const mb_answer *judged, int socket)
{
    timing_request timed = told->timed;
    for (size_t i = 0; timed.is_afresh && i < held->queries.count; i++)
        held->queries.items[i].answer = judged[i];
    const size_t count = timed.stage == SOLVING_EACH ? held->queries.count : 0;
    timed.each_ns = NEW(&held->scratch, double, count);
    const timing result = run_timed(held, timed, told->options.request);
    return write_all(socket, &result, sizeof result) &&
           write_all(socket, timed.each_ns, count * sizeof(double));
}

static bool obey(held_batch *held, const order *told, int socket)
{
    if (told->verb == RETIRE)
        retire_copy();
    mb_arena_reset(&held->scratch);
    if (told->verb == LOAD)
        drop_batch(held);
    void *payload =
        must(mb_allocate(told->verb == LOAD ? &held->arena : &held->scratch, told->payload, 1));
    if (!read_exactly(socket, payload, told->payload))
        return false;
    if (told->verb == LOAD) {
        unpack_batch(held, payload);
        return true;
    }
    return told->verb == ANSWER ? answer(held, &told->options, payload, socket)
                                : give_timing(held, told, payload, socket);
}

void obey_orders(const mb_solver *solver, int socket, heartbeat *heart)
{
    held_batch held = {solver, must(mb_workspace_create(solver)), heart};
    heart->is_preparing = heart->is_copy = false;
    for (order told; read_exactly(socket, &told, sizeof told) && obey(&held, &told, socket);)
        continue;
    free_held_batch(&held);
}
