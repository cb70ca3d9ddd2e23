#include "harness/check/checker.h"

#include "harness/check/exhaustive.h"
#include "harness/check/extras.h"
#include "harness/input/load.h"
#include "harness/input/proofs.h"
#include "harness/support/clock.h"
#include "harness/support/signals.h"

/* Several failures let a diagnosis tell mistakes apart. Several mazes give a rare wrong cost its
 * chance beside a common wrong count of tiles. */
enum { ENOUGH_FAILURES = 8, ENOUGH_MAZES = 48, CELLS_IN_A_BATCH = 1 << 18 };

/* What became of one query, over all the solvers. */
typedef enum standing { UNASKED, UNANSWERED, RIGHT, WRONG } standing;

static size_t area_of_extent(extent size)
{
    return (size_t)size.width * (size_t)size.height;
}

static void note_maze(checker *check, const mb_maze *maze)
{
    if (check->smallest.width == 0 || area_of(maze) < area_of_extent(check->smallest))
        check->smallest = size_of(maze);
    if (area_of(maze) > area_of_extent(check->largest))
        check->largest = size_of(maze);
    if (mb_ruleset_of(maze->rules)->has_weights && !puzzle_of_maze(maze)->tiles)
        check->heaviest = MB_MAX(check->heaviest, mb_weights_of(&maze->grid)->most);
    check->has_tried_same_ends |= maze->start == maze->goal;
}

static void count_maze(checker *check, const query *asked, standing result, uint64_t *extras)
{
    if (result >= RIGHT) {
        note_maze(check, &asked->maze);
        if (asked->rules->computes_answer)
            check->searches += puzzle_of(asked->rules)->count_searches(&asked->maze);
        note_settings(&check->settings, asked->rules);
    }
    if (extras && (result == RIGHT || result == UNASKED)) {
        *extras += result == RIGHT;
        return;
    }
    check->offered++;
    check->checked += result >= RIGHT;
    check->wrong += result == WRONG;
}

static standing take_outcome(checker *check, tally *score, const batch *work, const query *asked,
                             const outcome *result, bool is_extra)
{
    const standing own = fault_of(asked, result) != NO_FAULT ? WRONG
                         : result->ending == ANSWERED        ? RIGHT
                         : result->ending == NOT_ASKED       ? UNASKED
                                                             : UNANSWERED;
    take_account(check->arena, score, asked, result);
    if (!is_extra || own == WRONG || own == UNANSWERED)
        enter_outcome(check->arena, score, work, asked, result);
    return own;
}

void enter_extra_failure(checker *check, tally *score, const batch *work, const query *asked,
                         const outcome *result)
{
    observe(check->arena, score, asked, result);
    count_maze(check, asked, take_outcome(check, score, work, asked, result, true), NULL);
}

/* Any other batch is small, and its solvers are at work on the other cores. */
static bool has_scenario(const batch *work)
{
    EACH (asked, work->queries)
        if (asked->scenario)
            return true;
    return false;
}

/* The aimer follows one solver on each maze. A user's own comes last. */
static bool is_watched(const checker *check, const tally *score, const query *asked)
{
    EACH (later, check->tallies)
        if (later > score && runner_knows(later->tested, asked->rules))
            return false;
    return check->aiming && bound_of(score->tested) <= 1;
}

bool judge_batch(checker *check, batch *work, uint64_t *extras, mb_error *error)
{
    SCRATCH_PROOF(proof);
    EACH (score, check->tallies)
        if (!load_batch(score->tested, work, score->too_large, error))
            return false;
    if (!(has_scenario(work) ? prove_on_all_cores(work, check->progress, error)
                             : prove_batch(work, proof, error)))
        return false;
    standing *standings = NEW(&work->arena, standing, work->queries.count);
    bool ok = true;
    EACH (score, check->tallies)
        for (size_t i = 0; ok && i < work->queries.count; i++) {
            const query *asked = &work->queries.items[i];
            outcome result;
            ok = get_answer(score->tested, i, &result, error);
            if (!ok)
                break;
            observe(check->arena, score, asked, &result);
            const standing own = take_outcome(check, score, work, asked, &result, extras != NULL);
            standings[i] = MB_MAX(standings[i], own);
            if (own == RIGHT && is_watched(check, score, asked))
                check->aiming->watch(check->aiming, asked, &result);
        }
    for (size_t i = 0; i < work->queries.count; i++)
        if (ok || standings[i] >= RIGHT)
            count_maze(check, &work->queries.items[i], standings[i], extras);
    return ok;
}

static bool add_item(const checker *check, uint64_t item, batch *work, mb_error *error)
{
    if (item < check->files.count)
        return add_file(work, check->files.items[item], &check->how, error) &&
               (!check->admit || check->admit(check->context, last_query(work), error));
    item -= check->files.count;
    if (item < check->random_count)
        return add_random_maze(work, &check->random, item, error);
    return add_nth_maze(work, check->exhaustive, check->exhaustive_rules, check->how.promised,
                        item - check->random_count, error);
}

bool has_enough_failures(const checker *check)
{
    if (!puzzle_of(check->how.rules)->models)
        return check->wrong > 0;
    EACH (score, check->tallies)
        if (count_wrong(score) < ENOUGH_FAILURES)
            return false;
    return check->offered >= ENOUGH_MAZES;
}

uint64_t count_unanswered(const checker *check)
{
    uint64_t total = 0;
    EACH (score, check->tallies)
        total += is_slow_on_purpose(score) ? 0 : count_unfinished(score);
    return total;
}

static void show_check_progress(const checker *check, uint64_t done, uint64_t total)
{
    SCRATCH_ARENA(arena);
    tell_progress(check->progress,
                  format(&arena, "checking, %s wrong so far; mazes done",
                         check->wrong > 0 ? as_count((double)check->wrong).text : "none"),
                  done, total);
}

/* Returns how many they are. */
static uint64_t judge_first_items(checker *check)
{
    tally *score = check->tallies.items;
    const batch *trials = score->trials.mazes;
    const outcome *said = score->trials.outcomes;
    EACH (asked, trials->queries)
        count_maze(check, asked, take_outcome(check, score, trials, asked, said++, false), NULL);
    return trials->queries.count;
}

static bool judge_supply(checker *check, mb_error *error)
{
    SCRATCH_BATCH(work);
    const uint64_t total = check->files.count + check->random_count + check->exhaustive_count;
    size_t most = SIZE_MAX;
    EACH (score, check->tallies)
        most = MB_MIN(most, score->tested->kind->batch_size);
    for (uint64_t item = check->begins_with_trials ? judge_first_items(check) : 0; item < total;) {
        const bool is_much_left = item >= check->files.count && total - item > most;
        check->has_stopped_early =
            check->may_stop_early && is_much_left && has_enough_failures(check);
        if (check->has_stopped_early)
            break;
        clear_batch(&work);
        for (size_t cells = 0;
             item < total && work.queries.count < most && cells < CELLS_IN_A_BATCH; item++) {
            if (!is_in_shard(check->part, item))
                continue;
            if (!add_item(check, item, &work, error))
                return false;
            cells += effort_of(&last_query(&work)->maze);
        }
        if (!judge_batch(check, &work, NULL, error))
            return false;
        show_check_progress(check, item, total);
    }
    return true;
}

/* The answers that a program gave while its output was being learnt are always evidence. They are
 * counted when nothing else has failed, so that they never displace the user's own maze. */
static void judge_trials(checker *check, tally *score)
{
    const batch *trials = score->trials.mazes;
    const bool is_counted = count_wrong(score) == 0;
    for (size_t i = 0; trials && i < trials->queries.count; i++) {
        const query *asked = &trials->queries.items[i];
        const outcome *result = &score->trials.outcomes[i];
        observe(check->arena, score, asked, result);
        if (is_counted)
            count_maze(check, asked, take_outcome(check, score, trials, asked, result, true),
                       &check->right_trials);
    }
}

bool run_check(checker *check, mb_error *error)
{
    const uint64_t started_ns = now_ns();
    const bool is_pointless =
        check->tallies.count == 1 && check->tallies.items->trials.why_only_trials;
    bool ok = is_pointless || judge_supply(check, error);
    if (!check->begins_with_trials && (check->offered > 0 || is_pointless))
        EACH (score, check->tallies)
            judge_trials(check, score);
    ok = ok && (is_pointless || judge_extras(check, seconds_since(started_ns), error));
    end_progress(check->progress);
    return ok || (stop_signal() && check->checked > 0);
}
