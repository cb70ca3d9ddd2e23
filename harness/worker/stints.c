/* The timed regions. Each holds nothing but the work, and a store or two to keep its answers, which
 * are compared with the judged ones once the clock has stopped. */
#include "harness/support/clock.h"
#include "harness/worker/shift.h"

static lap time_parsing(shift *on, size_t passes)
{
    const uint64_t start = now_ns();
    for (size_t pass = 0; pass < passes; pass++)
        EACH (origin, on->sources) {
            beat(on, 0);
            mb_arena_reset(&on->scratch);
            parse_source(origin, &on->scratch);
        }
    return (lap){(double)(now_ns() - start), ANSWERED};
}

static lap time_preparing(shift *on, size_t passes, mb_request request)
{
    EACH (origin, on->sources)
        if (!origin->workspace)
            origin->workspace = must(mb_workspace_create(on->solver));
    mb_status status = MB_SOLVED;
    const uint64_t start = now_ns();
    for (size_t pass = 0; pass < passes; pass++)
        EACH (origin, on->sources)
            if (status == MB_SOLVED)
                status = prepare_source(on, origin, origin->workspace, request).status;
    return (lap){(double)(now_ns() - start),
                 outcome_of(&(mb_result){status}, on->solver, &request).ending};
}

typedef struct timed_answer {
    mb_answer answer;
    mb_status status;
} timed_answer;

static inline timed_answer solve(const shift *on, size_t index, const mb_request *request)
{
    const held_query *asked = &on->queries.items[index];
    mb_workspace *workspace = asked->origin->workspace ? asked->origin->workspace : on->workspace;
    beat(on, index);
    const mb_result result = mb_solve(workspace, &asked->maze, request);
    return (timed_answer){{result.cost, request->want_tiles ? result.tiles : 0}, result.status};
}

/* `answers` has a row of all the queries for each pass. */
static void solve_passes(const shift *on, stint timing, const mb_request *request,
                         timed_answer *answers, double *each)
{
    const size_t count = on->queries.count;
    if (timing.step == TIME_REPEAT) {
        for (size_t i = 0; i < count; i++)
            for (size_t pass = 0; pass < timing.passes; pass++)
                answers[pass * count + i] = solve(on, i, request);
        return;
    }
    for (size_t pass = 0; pass < timing.passes; pass++)
        for (size_t i = 0; i < count; i++) {
            const uint64_t start = timing.step == TIME_EACH ? now_ns() : 0;
            answers[pass * count + i] = solve(on, i, request);
            if (timing.step == TIME_EACH) {
                const double taken = (double)(now_ns() - start);
                each[i] = pass == 0 ? taken : MB_MIN(each[i], taken);
            }
        }
}

static lap time_solving(shift *on, stint timing, mb_request request, double *each)
{
    request = request_for(on, on->queries.items->maze.rules, request);
    request.want_path = timing.with_paths;
    const size_t count = timing.passes * on->queries.count;
    timed_answer *answers = NEW(&on->scratch, timed_answer, count);

    const uint64_t start = now_ns();
    solve_passes(on, timing, &request, answers, each);
    lap result = {(double)(now_ns() - start), ANSWERED};

    for (size_t i = 0; i < count && result.ending == ANSWERED; i++) {
        const mb_answer judged = on->queries.items[i % on->queries.count].answer;
        result.ending = outcome_of(&(mb_result){answers[i].status}, on->solver, &request).ending;
        result.has_changed |=
            result.ending == ANSWERED &&
            (answers[i].answer.cost != judged.cost || answers[i].answer.tiles != judged.tiles);
    }
    return result;
}

lap run_stint(shift *on, const order *told, double *each)
{
    if (told->timing.step == TIME_PARSE)
        return time_parsing(on, told->timing.passes);
    if (told->timing.step == TIME_PREPARE)
        return time_preparing(on, told->timing.passes, told->terms.request);
    return time_solving(on, told->timing, told->terms.request, each);
}
