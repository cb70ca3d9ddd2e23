#include "harness/check/tally.h"

#include <strings.h>

#include "harness/check/fairness.h"
#include "harness/output/meaning.h"
#include "harness/support/escape.h"

enum { OUTCOMES_KEPT = 80, MORE_FAILURES_KEPT = 24, LARGEST_KEPT = 1 << 18 };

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

const failure *failure_of_kind(const tally *score, fault kind)
{
    EACH (kept, score->failures)
        if (kept->kind == kind)
            return kept;
    return NULL;
}

observation observation_of(mb_arena *arena, const query *asked, const outcome *result)
{
    const mb_maze *maze = &asked->maze;
    observation seen = {.rules = asked->rules,
                        .said = copy_outcome(arena, *result),
                        .stated = copy_answers(arena, asked->stated)};
    if (can_be_shown(maze))
        seen.maze = board_of(arena, maze);
    return seen;
}

void observe(mb_arena *arena, tally *score, const query *asked, const outcome *result)
{
    const size_t count = score->observations.count;
    const bool has_room = count < OUTCOMES_KEPT || (count < OUTCOMES_KEPT + MORE_FAILURES_KEPT &&
                                                    fault_of(asked, result) != NO_FAULT);
    if (has_room && result->ending != NOT_ASKED && effort_of(&asked->maze) <= LARGEST_KEPT &&
        !asked->scenario && !asked->maze.grid.water)
        PUSH(arena, score->observations, observation_of(arena, asked, result));
}

static const char *arguments_for(mb_arena *arena, const source *map, const query *asked)
{
    const mb_maze *maze = &asked->maze;
    const mb_point from = mb_point_of(&maze->grid, maze->start),
                   to = mb_point_of(&maze->grid, maze->goal);
    if (map->is_scaled)
        return format(arena, "%s --map %s", for_shell(arena, asked->file),
                      for_shell(arena, map->path));
    return format(arena, "%s --from %d,%d --to %d,%d", for_shell(arena, map->path), from.x, from.y,
                  to.x, to.y);
}

static failure failure_on(mb_arena *arena, const batch *work, const query *asked,
                          const outcome *result, fault kind)
{
    const source *origin = &work->sources.items[asked->source];
    return (failure){
        kind,
        observation_of(arena, asked, result),
        .name = format(arena, "%s", query_name(arena, work, asked)),
        .description = fault_text(arena, asked, result),
        .repeat = origin->is_map ? arguments_for(arena, origin, asked) : NULL,
        .is_fair = is_fair(asked),
        .is_contrived = asked->is_contrived,
        .is_from_file = asked->file != NULL,
    };
}

/* For a program, a failure on a real maze says more than an earlier one on a maze that is not. */
static void enter_failure(mb_arena *arena, tally *score, const batch *work, const query *asked,
                          const outcome *result, fault kind)
{
    const bool is_telling =
        score->tested->kind->relies_on_promises && is_fair(asked) && !asked->is_contrived;
    score->faults[kind]++;
    EACH (kept, score->failures)
        if (kept->kind == kind && is_telling && (!kept->is_fair || kept->is_contrived))
            *kept = failure_on(arena, work, asked, result, kind);
    if (!failure_of_kind(score, kind))
        PUSH(arena, score->failures, failure_on(arena, work, asked, result, kind));
}

static void spare_if_hopeless(tally *score, const query *asked, fault kind)
{
    const runner_kind *limits = score->tested->kind;
    const size_t area = area_of(&asked->maze);
    if (score->faults[HANG] >= limits->most_hangs ||
        (limits->most_crashes > 0 && score->faults[CRASH] >= limits->most_crashes))
        score->too_large = ANY_AREA;
    else if (kind == HANG && score->faults[HANG] >= HANGS_BORNE &&
             (score->too_large == 0 || area < score->too_large))
        score->too_large = area;
}

const char *unanswered_text(mb_arena *arena, const runner *tested, const batch *work,
                            const query *asked, const outcome *result)
{
    const char *where = query_name(arena, work, asked);
    return asked->why_unjudged ? format(arena, "on %s, %s", where, asked->why_unjudged)
                               : format(arena, "on %s, %s %s", where, tested->name,
                                        outcome_text(arena, asked, result));
}

static void rate_outcome(tally *score, const query *asked, const outcome *result)
{
    const bool is_wrong = fault_of(asked, result) != NO_FAULT, is_on_fair = is_fair(asked);
    score->has_failed_on_fair |= is_wrong && is_on_fair;
    if (asked->is_contrived)
        return;
    failure_rate *rate = is_on_fair ? &score->real : &score->unreal;
    rate->judged += is_wrong || result->ending == ANSWERED;
    rate->wrong += is_wrong;
}

/* 0 passes for "no path", but shows nothing if it is also an answer on another maze. */
static void note_spelling(mb_arena *arena, tally *score, const char *spelling, mb_cost code)
{
    enum { MOST_SPELLINGS = 64 };
    EACH (known, score->spellings) {
        if (strcasecmp(spelling, known->spelling) != 0)
            continue;
        if (known->code == code)
            return;
        const char *what = format(arena, "the answer '%.40s'", printable(arena, spelling));
        add_entry(arena, &score->unused,
                  (account_entry){NOT_JUDGED, what,
                                  format(arena, "it would have to mean both %s and %s",
                                         spell_code(arena, MB_MIN(code, known->code)),
                                         spell_code(arena, MB_MAX(code, known->code)))});
    }
    if (score->spellings.count < MOST_SPELLINGS)
        PUSH(arena, score->spellings, (spelt_answer){copy_span(arena, span_from(spelling)), code});
}

void take_account(mb_arena *arena, tally *score, const query *asked, const outcome *result)
{
    if (score->tested->kind->relies_on_promises)
        rate_outcome(score, asked, result);
    const mb_claim *claim = &result->claim;
    add_entries(arena, &score->unused, result->unused);
    const mb_cost truth = asked->truth.cost;
    if (result->spelling && claim->answer.cost == truth && shares_spellings(truth)) {
        SCRATCH_ARENA(scratch);
        note_spelling(arena, score, result->spelling, truth);
        note_spelling(arena, score, spell_code(&scratch, truth), truth);
    }
    if (result->ending != ANSWERED || claim->answer.cost == 0 || claim->answer.cost == MB_INFINITE)
        return;
    score->solved++;
    score->with_path += claim->has_path || result->has_best_listing;
    score->with_tiles += claim->has_tiles;
}

void enter_outcome(mb_arena *arena, tally *score, const batch *work, const query *asked,
                   const outcome *result)
{
    const fault kind = failure_of(asked, result);
    if (kind != NO_FAULT) {
        enter_failure(arena, score, work, asked, result, kind);
        spare_if_hopeless(score, asked, kind);
    }
    score->right += result->ending == ANSWERED && kind == NO_FAULT;
    score->pathless += result->ending == ANSWERED && result->claim.answer.cost == MB_INFINITE;
    if (result->ending != ANSWERED && !score->first_unanswered)
        score->first_unanswered = unanswered_text(arena, score->tested, work, asked, result);
    if (is_stopped(result->ending) && !score->first_stopped.name)
        score->first_stopped = failure_on(arena, work, asked, result, HANG);
    score->out_of_time += result->ending == OUT_OF_TIME;
    score->out_of_memory += result->ending == OUT_OF_MEMORY;
    score->skipped += result->ending == NOT_ASKED && runner_knows(score->tested, asked->rules);
    if (count_unfinished(score) > 0 && !score->first_unfinished.what)
        score->first_unfinished = (account_entry){
            NOT_JUDGED,
            format(arena, "size %dx%d", asked->maze.grid.width, asked->maze.grid.height),
            unanswered_text(arena, score->tested, work, asked, result)};
}
