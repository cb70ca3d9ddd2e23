#include "harness/runner/worker/counted.h"

#include <stdlib.h>

extern char **environ;

/* The solver checks its budget as often as when it is timed, but valgrind cannot make it late. */
static const double endless_seconds = 1e9;

void pack_counting(text *out, const batch *work, mb_request request, bool with_paths)
{
    request.seconds = endless_seconds;
    const order told = {TIME, .options = {request}, .timed = {.with_paths = with_paths}};
    put_bytes(out, &told, sizeof told);
    pack_batch(out, work);
}

static ending run_stage(held_batch *held, const order *told, stage which, size_t passes)
{
    if (which == PREPARING && !held->solver->prepare)
        return ANSWERED;
    const timing_request timed = {which, passes, told->timed.with_paths};
    return run_timed(held, timed, told->options.request).ending;
}

/* A map is parsed and prepared once for all its queries, so only they are counted. */
ending mazebench_counted_passes(held_batch *held, const order *told, size_t passes)
{
    ending end = ANSWERED;
    const bool is_listed = puzzle_of_maze(&held->queries.items->maze)->lists_states;
    const stage first = held->sources.items->is_map ? SOLVING : is_listed ? PREPARING : PARSING;
    for (stage which = first; which <= SOLVING && end == ANSWERED; which++)
        end = run_stage(held, told, which, passes);
    return end;
}

static ending make_calls(held_batch *held, const order *told)
{
    /* Volatile, so that the compiler can neither inline the function nor call a renamed clone. */
    ending (*volatile const counted_passes)(held_batch *, const order *, size_t) =
        mazebench_counted_passes;
    ending end = held->sources.items->is_map ? run_stage(held, told, PREPARING, 1) : ANSWERED;
    for (uint32_t call = WARM_UP_CALL; call <= WORKING_CALL && end == ANSWERED; call++) {
        mb_arena_reset(&held->scratch);
        end = counted_passes(held, told, call == IDLE_CALL ? 0 : 1);
    }
    return end;
}

/* The library looks this variable up for each maze. At the front, it is found in the same number of
 * instructions however many others there are. */
static char **environment_with_cpu_first(mb_arena *arena)
{
    static const char name[] = "MAZEBENCH_CPU";
    const char *value = getenv(name);
    LIST(char *) variables = {0};
    PUSH(arena, variables, format(arena, "%s=%s", name, value ? value : ""));
    for (char **each = environ; *each; each++)
        PUSH(arena, variables, *each);
    PUSH(arena, variables, NULL);
    return variables.items;
}

bool run_counted(const mb_solver *solver, const mb_rules *rules, mb_span packed, mb_error *error)
{
    order told;
    if (packed.length < sizeof told + sizeof(wire_batch))
        return mb_fail(error, MB_BAD_INPUT, "this is only for 'bench --instructions' to run");
    memcpy(&told, packed.bytes, sizeof told);
    heartbeat heart = {0};
    held_batch held = {solver, must(mb_workspace_create(solver)), &heart};
    char *payload = duplicate(&held.arena, packed.bytes + sizeof told, packed.length - sizeof told);
    set_packed_rules(payload, rules);
    unpack_batch(&held, payload);

    char **const inherited = environ;
    environ = environment_with_cpu_first(&held.arena);
    const ending end = make_calls(&held, &told);
    environ = inherited;

    free_held_batch(&held);
    return end == ANSWERED || mb_fail(error, MB_CANNOT_FINISH, "the solver gave up");
}
