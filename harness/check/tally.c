#include "harness/check/tally.h"

#include "harness/check/promises.h"
#include "harness/support/escape.h"

enum {
    FAILURES_KEPT = 16,
    LARGEST_KEPT = 200 * 200,
    MOST_HANGS = 16,
    MOST_WORKER_HANGS = 3,
    MOST_WORKER_CRASHES = 100
};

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

static bool is_fair(const query *asked)
{
    return promises_kept(asked) == promises_made(asked->maze.rules);
}

exhibit exhibit_of(mb_arena *arena, const batch *work, const query *asked, const outcome *result,
                   fault kind)
{
    const mb_maze *maze = &asked->maze;
    const source *origin = &work->sources.items[asked->source];
    const mb_point from = mb_point_of(&maze->grid, maze->start),
                   to = mb_point_of(&maze->grid, maze->goal);
    return (exhibit){
        .kind = kind,
        .name = format(arena, "%s", query_name(arena, work, asked)),
        .account = fault_text(arena, asked, result),
        .repeat = origin->is_map
                      ? format(arena, "%s --from %d,%d --to %d,%d", for_shell(arena, origin->path),
                               from.x, from.y, to.x, to.y)
                      : NULL,
        .canvas = canvas_of(arena, maze),
        .how = {maze->rules, maze->turn_cost, maze->facing},
        .keeps_promises = is_fair(asked),
    };
}

/* For a program, a failure on a fair maze says more than an earlier one on a maze that is not. */
static void enter_fault(mb_arena *arena, tally *score, const batch *work, const query *asked,
                        const outcome *result, fault kind)
{
    score->faults[kind]++;
    const bool matters_more =
        score->tested.outside && is_fair(asked) && score->wrong_on_fair++ == 0;
    if (score->first.kind == NO_FAULT || matters_more) {
        score->first = exhibit_of(arena, work, asked, result, kind);
        score->failures.count = 0;
    } else if (kind == score->first.kind && asked->maze.rules == score->first.how.rules &&
               score->failures.count < FAILURES_KEPT && area_of(&asked->maze) <= LARGEST_KEPT &&
               !asked->scenario) {
        PUSH(arena, score->failures, canvas_of(arena, &asked->maze));
    }
    if (score->tested.hand && score->faults[CRASH] >= MOST_WORKER_CRASHES)
        score->tested.too_large = 1;
}

static void enter_hang(mb_arena *arena, tally *score, const batch *work, const query *asked,
                       const outcome *result)
{
    if (score->faults[HANG]++ == 0)
        score->first_hang = exhibit_of(arena, work, asked, result, HANG);
    size_t *limit = &score->tested.too_large;
    if (score->faults[HANG] >= (score->tested.hand ? MOST_WORKER_HANGS : MOST_HANGS))
        *limit = 1;
    else if (score->faults[HANG] >= HANGS_BORNE && (*limit == 0 || area_of(&asked->maze) < *limit))
        *limit = area_of(&asked->maze);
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
    score->skipped +=
        result->ending == NOT_ASKED && score->tested.rules & MB_UNDER(asked->maze.rules->id);
}
