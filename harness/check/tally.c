#include "harness/check/tally.h"

#include "harness/check/promises.h"
#include "harness/support/escape.h"

enum { FAILURES_KEPT = 16, LARGEST_KEPT = 200 * 200, ANY_AREA = 1 };

uint64_t count_wrong(const tally *score)
{
    uint64_t total = 0;
    for (fault kind = WRONG_COST; kind < HANG; kind++)
        total += score->faults[kind];
    return total;
}

uint64_t count_unfinished(const tally *score)
{
    return score->faults[HANG] + score->out_of_time + score->out_of_memory + score->skipped;
}

static mb_canvas canvas_of(mb_arena *arena, const mb_maze *maze)
{
    mb_canvas canvas = {0};
    mb_error error;
    if (maze->start != maze->goal && !mb_has_end_in_wall(maze))
        must(mb_canvas_of_maze(&canvas, maze, arena, &error) ? &canvas : NULL);
    return canvas;
}

static failure failure_on(mb_arena *arena, const batch *work, const query *asked,
                          const outcome *result, fault kind)
{
    const mb_maze *maze = &asked->maze;
    const source *origin = &work->sources.items[asked->source];
    const mb_point from = mb_point_of(&maze->grid, maze->start),
                   to = mb_point_of(&maze->grid, maze->goal);
    return (failure){
        .kind = kind,
        .name = format(arena, "%s", query_name(arena, work, asked)),
        .account = fault_text(arena, asked, result),
        .repeat = origin->is_map
                      ? format(arena, "%s --from %d,%d --to %d,%d", for_shell(arena, origin->path),
                               from.x, from.y, to.x, to.y)
                      : NULL,
        .canvas = canvas_of(arena, maze),
        .rules = asked->rules,
        .keeps_promises = is_fair(asked),
    };
}

static bool is_worth_keeping(const tally *score, const query *asked, fault kind)
{
    return kind == score->first.kind && asked->rules == score->first.rules &&
           score->more_failures.count < FAILURES_KEPT && area_of(&asked->maze) <= LARGEST_KEPT &&
           !asked->scenario;
}

/* For a program, a failure on a fair maze says more than an earlier one on a maze that is not. */
static void enter_fault(mb_arena *arena, tally *score, const batch *work, const query *asked,
                        const outcome *result, fault kind)
{
    score->faults[kind]++;
    const bool matters_more =
        score->tested->kind->relies_on_promises && is_fair(asked) && score->wrong_on_fair++ == 0;
    if (score->first.kind == NO_FAULT || matters_more) {
        score->first = failure_on(arena, work, asked, result, kind);
        score->more_failures.count = 0;
    } else if (is_worth_keeping(score, asked, kind)) {
        PUSH(arena, score->more_failures, canvas_of(arena, &asked->maze));
    }
    if (score->faults[CRASH] >= score->tested->kind->most_crashes)
        score->too_large = ANY_AREA;
}

static void enter_hang(mb_arena *arena, tally *score, const batch *work, const query *asked,
                       const outcome *result)
{
    if (score->faults[HANG]++ == 0)
        score->first_hang = failure_on(arena, work, asked, result, HANG);
    const size_t area = area_of(&asked->maze);
    if (score->faults[HANG] >= score->tested->kind->most_hangs)
        score->too_large = ANY_AREA;
    else if (score->faults[HANG] >= HANGS_BORNE &&
             (score->too_large == 0 || area < score->too_large))
        score->too_large = area;
}

void enter_outcome(mb_arena *arena, tally *score, const batch *work, const query *asked,
                   const outcome *result)
{
    const fault kind = fault_of(asked, result);
    if (kind != NO_FAULT)
        enter_fault(arena, score, work, asked, result, kind);
    else if (result->ending == HUNG)
        enter_hang(arena, score, work, asked, result);
    score->right += result->ending == ANSWERED && kind == NO_FAULT;
    score->out_of_time += result->ending == OUT_OF_TIME;
    score->out_of_memory += result->ending == OUT_OF_MEMORY;
    score->skipped += result->ending == NOT_ASKED && runner_knows(score->tested, asked->rules);
}
