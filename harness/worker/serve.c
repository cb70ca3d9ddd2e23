/* The worker's side: takes orders, and answers queries. */
#include <unistd.h>

#include "harness/support/files.h"
#include "harness/worker/shift.h"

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

mb_grid parse_source(const held_source *origin, mb_arena *arena)
{
    const mb_reader reader = {arena, origin->first->rules};
    mb_maze maze;
    mb_error error;
    const bool ok = origin->is_map ? mb_read_map(&reader, origin->text, &maze.grid, &error)
                                   : mb_read_text(&reader, origin->text, &maze, &error);
    must(ok ? &maze : NULL); /* only memory can be lacking */
    return maze.grid;
}

static void end_batch(shift *on)
{
    EACH (origin, on->sources)
        mb_workspace_free(origin->workspace);
    on->sources.count = on->queries.count = 0;
    mb_arena_reset(&on->arena);
}

static const char *take(const char **bytes, void *into, size_t length)
{
    memcpy(into, *bytes, length);
    return *bytes += length;
}

static void load(shift *on, const char *bytes)
{
    wire_batch head;
    take(&bytes, &head, sizeof head);
    on->sources.items = NEW(&on->arena, held_source, head.sources);
    on->queries.items = NEW(&on->arena, held_query, head.queries);
    on->sources.count = head.sources;
    on->queries.count = head.queries;
    EACH (asked, on->queries) {
        wire_query sent;
        take(&bytes, &sent, sizeof sent);
        asked->maze = (mb_maze){.rules = mb_rules_at(sent.rules),
                                .start = sent.start,
                                .goal = sent.goal,
                                .turn_cost = sent.turn_cost,
                                .facing = sent.facing};
        asked->origin = &on->sources.items[sent.source];
        if (!asked->origin->first)
            asked->origin->first = &asked->maze;
    }
    EACH (origin, on->sources) {
        wire_source sent;
        origin->text.bytes = take(&bytes, &sent, sizeof sent);
        origin->text.length = sent.length;
        origin->is_map = sent.is_map;
        bytes += sent.length;
    }
    EACH (asked, on->queries) {
        beat(on, 0);
        const mb_maze *first = asked->origin->first;
        asked->maze.grid =
            first == &asked->maze ? parse_source(asked->origin, &on->arena) : first->grid;
    }
}

mb_result prepare_source(const shift *on, const held_source *origin, mb_workspace *workspace,
                         mb_request request)
{
    if (!on->solver->prepare)
        return (mb_result){.status = MB_SOLVED};
    request.seconds = preparation_seconds(request.seconds);
    request.work = 0;
    on->heart->is_preparing = true;
    const mb_result result = mb_prepare(workspace, origin->first, &request);
    beat(on, on->heart->query);
    on->heart->is_preparing = false;
    return result;
}

/* The path is copied here, so that a wild pointer crashes the worker and is blamed on this query.
 */
static void put_reply(text *out, size_t index, const mb_maze *maze, outcome result)
{
    static const uint8_t no_such_move[] = {UINT8_MAX};
    mb_path *path = &result.claim.path;
    if (path->length > 16 * mb_state_count(maze) || (path->length > 0 && !path->moves))
        *path = (mb_path){no_such_move, 1};
    put_bytes(out, &(reply){index, result}, sizeof(reply));
    put_bytes(out, path->moves, path->length);
    put_bytes(out, result.explored.items, result.explored.count * sizeof(mb_cell));
}

static outcome answer_query(shift *on, const held_query *asked, const errand *terms,
                            const mb_result *preparation)
{
    mb_request request = request_for(on, asked->maze.rules, terms->request);
    recorder tape = {0};
    if (terms->wants_trail)
        start_recording(&tape, &asked->maze, &on->scratch, &request);
    const mb_result result = preparation->status == MB_SOLVED
                                 ? mb_solve(on->workspace, &asked->maze, &request)
                                 : *preparation;
    outcome made = outcome_of(&result, on->solver, &request);
    made.prepared_bytes = preparation->counters.peak_bytes;
    made.explored = tape.cells;
    return made;
}

/* Queries on one source are answered together, so that each source is prepared once. */
static size_t *order_by_source(shift *on)
{
    size_t *starts = NEW(&on->scratch, size_t, on->sources.count + 1);
    size_t *sorted = NEW(&on->scratch, size_t, on->queries.count);
    EACH (asked, on->queries)
        starts[asked->origin - on->sources.items + 1]++;
    for (size_t i = 0; i < on->sources.count; i++)
        starts[i + 1] += starts[i];
    for (size_t i = 0; i < on->queries.count; i++)
        sorted[starts[on->queries.items[i].origin - on->sources.items]++] = i;
    return sorted;
}

static bool answer(shift *on, const errand *terms, const bool *wanted, int socket)
{
    text out = {.arena = &on->scratch};
    const size_t *sorted = order_by_source(on);
    const held_source *prepared = NULL;
    mb_result preparation = {0};
    for (const size_t *index = sorted; index < sorted + on->queries.count; index++) {
        held_query *asked = &on->queries.items[*index];
        if (!wanted[*index])
            continue;
        beat(on, *index);
        if (asked->origin != prepared)
            preparation = prepare_source(on, asked->origin, on->workspace, terms->request);
        prepared = asked->origin;
        const outcome result = answer_query(on, asked, terms, &preparation);
        asked->answer = result.claim.answer;
        put_reply(&out, *index, &asked->maze, result);
        if (result.ending != ANSWERED && terms->stops_early)
            break;
        if (out.length > REPLY_BUFFER && write_all(socket, out.bytes, out.length))
            cut_to(&out, 0);
    }
    put_bytes(&out, &(reply){LAST_REPLY}, sizeof(reply));
    return write_all(socket, out.bytes, out.length);
}

static bool obey(shift *on, const order *told, int socket)
{
    mb_arena_reset(&on->scratch);
    if (told->verb == LOAD)
        end_batch(on);
    void *payload =
        must(mb_allocate(told->verb == LOAD ? &on->arena : &on->scratch, told->payload, 1));
    if (!read_exactly(socket, payload, told->payload))
        return false;
    if (told->verb == LOAD) {
        load(on, payload);
        return true;
    }
    if (told->verb == ANSWER)
        return answer(on, &told->terms, payload, socket);
    const size_t count = told->timing.step == TIME_EACH ? on->queries.count : 0;
    double *each = NEW(&on->scratch, double, count);
    const lap result = run_stint(on, told, each);
    return write_all(socket, &result, sizeof result) &&
           write_all(socket, each, count * sizeof *each);
}

void serve(const mb_solver *solver, int socket, pulse *heart)
{
    shift on = {solver, must(mb_workspace_create(solver)), heart};
    heart->is_preparing = false;
    for (order told; read_exactly(socket, &told, sizeof told) && obey(&on, &told, socket);)
        continue;
    end_batch(&on);
    mb_workspace_free(on.workspace);
    mb_arena_free(&on.arena);
    mb_arena_free(&on.scratch);
}
