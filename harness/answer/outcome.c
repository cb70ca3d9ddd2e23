#include "harness/answer/outcome.h"

outcome outcome_of(const mb_result *result, const mb_solver *solver, const mb_request *request)
{
    outcome made = {ending_of(result->status), .counters = result->counters};
    const bool is_solved = result->status == MB_SOLVED;
    made.claim = (mb_claim){.answer = {result->cost, request->want_tiles ? result->tiles : 0},
                            .has_path = is_solved && request->want_path,
                            .has_tiles = request->want_tiles,
                            .path = is_solved && request->want_path ? result->path : (mb_path){0},
                            .bound = solver->bound};
    return made;
}

outcome copy_outcome(mb_arena *arena, outcome result)
{
    mb_path *path = &result.claim.path;
    path->moves = duplicate(arena, path->moves, path->length);
    result.detail = result.detail ? copy_span(arena, span_from(result.detail)) : NULL;
    result.explored = (trail){0};
    return result;
}

bool states_figure(const query *asked, const outcome *result, size_t figure)
{
    return is_tiles_figure(asked->rules, figure) ? result->claim.has_tiles
                                                 : !result->omits_figure[figure];
}

fault fault_of(const query *asked, const outcome *result)
{
    if (result->ending != ANSWERED)
        return result->ending == CRASHED      ? CRASH
               : result->ending == UNREADABLE ? NO_ANSWER
                                              : NO_FAULT;
    const mb_verdict verdict = mb_judge(&asked->maze, asked->truth, &result->claim);
    if (verdict == MB_RIGHT)
        return NO_FAULT;
    if (verdict == MB_ILLEGAL_MOVE || verdict == MB_ENDS_ELSEWHERE || verdict == MB_MISPRICED)
        return WRONG_PATH;
    return verdict == MB_WRONG_TILES ? WRONG_TILES : WRONG_COST;
}

fault failure_of(const query *asked, const outcome *result)
{
    return result->ending == HUNG ? HANG : fault_of(asked, result);
}

const char *fault_name(fault kind)
{
    static const char *const names[] = {[NO_FAULT] = "right",
                                        [WRONG_COST] = "wrong answer",
                                        [WRONG_PATH] = "wrong path",
                                        [WRONG_TILES] = "wrong tiles",
                                        [CRASH] = "crash",
                                        [NO_ANSWER] = "unreadable output",
                                        [HANG] = "hang"};
    return names[kind];
}

const char *outcome_text(mb_arena *arena, const query *asked, const outcome *result)
{
    static const char *const failures[] = {[NOT_ASKED] = "was not asked",
                                           [OUT_OF_TIME] = "ran out of time",
                                           [OUT_OF_MEMORY] = "ran out of memory",
                                           [HUNG] = "hung, and was stopped",
                                           [CRASHED] = "crashed",
                                           [UNREADABLE] = "printed no readable answer"};
    if (result->ending != ANSWERED)
        return format(arena, "%s%s%s", failures[result->ending], result->detail ? ": " : "",
                      result->detail ? result->detail : "");
    const bool is_stated[] = {states_figure(asked, result, 0), states_figure(asked, result, 1)};
    return figures_text(arena, asked->rules, result->claim.answer, is_stated);
}

const char *fault_text(mb_arena *arena, const query *asked, const outcome *result)
{
    const char *said = outcome_text(arena, asked, result);
    if (result->ending != ANSWERED)
        return said;
    const mb_replay replay = mb_replay_path(&asked->maze, result->claim.path);
    if (result->claim.has_path && !replay.arrives && replay.cost == result->claim.answer.cost)
        said = "a path"; /* its figures would only be those of the part that is legal */
    return format(arena, "gave %s, but %s (right: %s)", said,
                  mb_verdict_text(mb_judge(&asked->maze, asked->truth, &result->claim)),
                  answer_text(arena, asked->rules, asked->truth, result->claim.has_tiles));
}
