#include "harness/worker/outcome.h"

#include <inttypes.h>

outcome outcome_of(const mb_result *result, const mb_solver *solver, const mb_request *request)
{
    outcome made = {.ending = ANSWERED, .counters = result->counters};
    if (result->status == MB_TIMEOUT || result->status == MB_MEMORY)
        made.ending = result->status == MB_TIMEOUT ? OUT_OF_TIME : OUT_OF_MEMORY;
    const bool is_solved = result->status == MB_SOLVED;
    made.claim = (mb_claim){.answer = {result->cost, request->want_tiles ? result->tiles : 0},
                            .has_path = is_solved && request->want_path,
                            .has_tiles = request->want_tiles,
                            .path = is_solved && request->want_path ? result->path : (mb_path){0},
                            .bound = solver->bound};
    return made;
}

static void record(void *context, mb_state state, mb_cost cost)
{
    (void)cost;
    recorder *tape = context;
    const mb_cell cell = mb_state_cell(tape->maze, state);
    if (cell < mb_cell_count(&tape->maze->grid) && mb_claim_bit(tape->seen, cell))
        PUSH(tape->arena, tape->cells, cell);
}

void start_recording(recorder *tape, const mb_maze *maze, mb_arena *arena, mb_request *request)
{
    *tape = (recorder){maze, arena, must(mb_grid_plane(&maze->grid, arena))};
    request->observe = record;
    request->context = tape;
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

/* Bit i of `shown` is for the answer's figure i. The tiles count as the second. */
static const char *figures_text(mb_arena *arena, const mb_rules *rules, mb_answer answer,
                                uint32_t shown)
{
    if (answer.cost == MB_INFINITE)
        return "no path";
    mb_figures all = rules->figures(answer.cost);
    if (rules->has_tiles)
        all.figure[all.count++] = (mb_figure){"tiles", true, answer.tiles};
    strings parts = {0};
    for (size_t i = 0; i < all.count; i++) {
        const mb_figure *figure = &all.figure[i];
        if (shown >> i & 1)
            PUSH(arena, parts,
                 figure->is_whole ? format(arena, "%s %" PRIu64, figure->name, figure->whole)
                                  : format(arena, "%s %.8f", figure->name, figure->real));
    }
    return join(arena, parts, ", ");
}

const char *answer_text(mb_arena *arena, const mb_rules *rules, mb_answer answer, bool with_tiles)
{
    return figures_text(arena, rules, answer, with_tiles || !rules->has_tiles ? 3 : 1);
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
    const mb_rules *rules = asked->maze.rules;
    const bool has_second = rules->has_tiles ? result->claim.has_tiles : !result->lacks_second;
    return figures_text(arena, rules, result->claim.answer,
                        (result->lacks_first ? 0U : 1U) | (has_second ? 2U : 0U));
}

const char *fault_text(mb_arena *arena, const query *asked, const outcome *result)
{
    const char *said = outcome_text(arena, asked, result);
    if (result->ending != ANSWERED)
        return said;
    return format(arena, "gave %s, but %s (right: %s)", said,
                  mb_verdict_text(mb_judge(&asked->maze, asked->truth, &result->claim)),
                  answer_text(arena, asked->maze.rules, asked->truth, result->claim.has_tiles));
}
