#include "harness/answer/outcome.h"

#include <inttypes.h>

#include "harness/puzzle/graph_walk.h"
#include "harness/support/crash.h"

const outcome no_path = {ANSWERED, {{MB_INFINITE}}};

outcome outcome_of(const mb_result *result, const mb_solver *solver, const mb_request *request)
{
    const bool has_path = result->status == MB_SOLVED && request->want_path;
    const mb_claim claim = {.answer = {result->cost, request->want_tiles ? result->tiles : 0},
                            .has_path = has_path,
                            .has_tiles = request->want_tiles,
                            .path = has_path ? result->path : (mb_path){0},
                            .bound = solver->bound};
    return (outcome){ending_of(result->status), claim, .counters = result->counters};
}

outcome failure_of_job(mb_arena *arena, const job *ended)
{
    if (ended->ending == JOB_OUT_OF_TIME)
        return (outcome){HUNG,
                         .detail = format(arena, "it had no answer after %.3g s (see --timeout)",
                                          ended->seconds)};
    if (ended->ending == JOB_OUT_OF_MEMORY)
        return (outcome){OUT_OF_MEMORY};
    if (ended->ending == JOB_TOO_MUCH_OUTPUT)
        return (outcome){UNREADABLE,
                         .detail = format(arena, "it was stopped after %zu MiB of output",
                                          (JOB_OUTPUT_LIMIT + ended->more_output) >> 20)};
    return (outcome){CRASHED,
                     .detail = format(arena, "%s%s", describe_status(ended->end.status).text,
                                      last_words(ended, arena)),
                     .crash = identify_crash(ended->end.status, string_of(&ended->errors))};
}

outcome copy_outcome(mb_arena *arena, outcome result)
{
    mb_path *path = &result.claim.path;
    path->moves = duplicate(arena, path->moves, path->length);
    result.detail = result.detail ? copy_span(arena, span_from(result.detail)) : NULL;
    result.spelling = result.spelling ? copy_span(arena, span_from(result.spelling)) : NULL;
    result.stated = copy_answers(arena, result.stated);
    result.explored = (trail){0};
    account unused = {0};
    add_entries(arena, &unused, result.unused);
    result.unused = unused;
    return result;
}

bool states_figure(const query *asked, const outcome *result, size_t figure)
{
    return is_tiles_figure(asked->rules, figure) ? result->claim.has_tiles
                                                 : !result->omits_figure[figure];
}

void account_for_unlisted_states(mb_arena *arena, const mb_maze *maze, outcome *said)
{
    if (leaves_listed_states(maze, said->claim.path))
        add_entry(
            arena, &said->unused,
            (account_entry){NOT_JUDGED, "path", "it goes further than the states were listed"});
}

mb_verdict judge_claim(const query *asked, const mb_claim *claim)
{
    const mb_maze *maze = &asked->maze;
    const mb_verdict verdict = mb_judge(maze, asked->truth, claim);
    if (verdict != MB_ILLEGAL_MOVE || !leaves_listed_states(maze, claim->path))
        return verdict;
    return mb_replay_path(maze, claim->path).cost > claim->answer.cost
               ? MB_MISPRICED
               : mb_judge(maze, asked->truth, &(mb_claim){claim->answer, .bound = claim->bound});
}

fault fault_of(const query *asked, const outcome *result)
{
    if (!has_referee(asked->rules))
        return result->ending != ANSWERED || are_same_answers(result->stated, asked->stated)
                   ? NO_FAULT
                   : WRONG_COST;
    if (result->needs_earlier_calls)
        return STATE_LEAK;
    if (result->ending != ANSWERED)
        return result->ending == CRASHED      ? CRASH
               : result->ending == UNREADABLE ? NO_ANSWER
                                              : NO_FAULT;
    const mb_verdict verdict = judge_claim(asked, &result->claim);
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
    static const char *const names[] = {
        [NO_FAULT] = "right",        [WRONG_COST] = "wrong answer",
        [WRONG_PATH] = "wrong path", [WRONG_TILES] = "wrong tiles",
        [CRASH] = "crash",           [NO_ANSWER] = "unreadable output",
        [STATE_LEAK] = "state leak", [HANG] = "hang"};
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
    if (!has_referee(asked->rules))
        return answers_text(arena, result->stated);
    for (size_t i = 0; i < MOST_FIGURES; i++)
        if (result->no_counts[i] != 0)
            return format(arena, "%s %.10g", figure_name(asked->rules, i), result->no_counts[i]);
    const bool is_stated[] = {states_figure(asked, result, 0), states_figure(asked, result, 1)};
    return figures_text(arena, asked->rules, result->claim.answer, is_stated);
}

static bool differ_only_unrounded(const mb_ruleset *rules, mb_cost one, mb_cost other)
{
    return one != other && !is_whole_figure(rules, 0) &&
           is_same_figure(figure_of(rules, (mb_answer){one}, 0),
                          figure_of(rules, (mb_answer){other}, 0));
}

/* The verdict, with whatever shows it better than the figures do. */
static const char *objection_text(mb_arena *arena, const query *asked, const outcome *result)
{
    const mb_claim *claim = &result->claim;
    const mb_verdict verdict = judge_claim(asked, claim);
    const char *plain = mb_verdict_text(verdict);
    const mb_replay replay = mb_replay_path(&asked->maze, claim->path);
    const mb_point at = mb_in_world(&asked->maze, replay.end.at);
    if (result->no_counts[0] != 0 || result->no_counts[1] != 0)
        return "under these rules that must be a whole number";
    if (verdict == MB_ILLEGAL_MOVE && result->detail)
        return format(arena, "%s: %s", plain, result->detail);
    if (verdict == MB_ILLEGAL_MOVE && claim->path.moves[replay.legal_moves] == MB_NO_MOVE)
        return format(arena, "%s: from %d,%d it jumps to a point that no line of moves leads to",
                      plain, at.x, at.y);

    const mb_cost due = verdict == MB_MISPRICED ? replay.cost : asked->truth.cost;
    if (verdict == MB_ILLEGAL_MOVE || verdict == MB_ENDS_ELSEWHERE ||
        !differ_only_unrounded(asked->rules, claim->answer.cost, due))
        return plain;
    return format(arena, "%s: in the rules' own units the cost is %" PRIu64 ", and not %" PRIu64,
                  plain, due, claim->answer.cost);
}

const char *fault_text(mb_arena *arena, const query *asked, const outcome *result)
{
    const char *said = outcome_text(arena, asked, result);
    if (result->ending != ANSWERED)
        return said;
    if (!has_referee(asked->rules))
        return format(arena, "gave %s, and %s gave %s", said, puzzle_of(asked->rules)->flag,
                      answers_text(arena, asked->stated));
    if (asked->rules->computes_answer)
        return format(arena, "gave %s, but the script computes %s", said,
                      answer_text(arena, asked->rules, asked->truth, false));
    const mb_replay replay = mb_replay_path(&asked->maze, result->claim.path);
    if (result->claim.has_path && !replay.arrives && replay.cost == result->claim.answer.cost)
        said = "a path"; /* its figures would only be those of the part that is legal */
    return format(arena, "gave %s, but %s (right: %s)", said, objection_text(arena, asked, result),
                  answer_text(arena, asked->rules, asked->truth, result->claim.has_tiles));
}
