#include "harness/check/survey.h"

#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

/* A program's batches are small, so that progress shows and hangs are seen early. Neither size
 * depends on the number of cores, so neither does the result. */
enum { QUERIES_FOR_WORKERS = 256, QUERIES_FOR_PROGRAMS = 16, CELLS_IN_A_BATCH = 1 << 18 };

static bool add_item(const survey *plan, uint64_t item, batch *work, mb_error *error)
{
    if (item < plan->files.count)
        return add_file(work, plan->files.items[item], &plan->how, error) &&
               (!plan->admit ||
                plan->admit(plan->context, &work->queries.items[work->queries.count - 1], error));
    item -= plan->files.count;
    if (item < plan->random_count)
        return add_random_maze(work, &plan->random, item, &plan->how, error);
    setting how = plan->how;
    how.rules = plan->exhaustive_rules;
    return add_nth_maze(work, plan->exhaustive, item - plan->random_count, &how, error);
}

static bool judge_batch(survey *plan, batch *work, mb_proof *proof, mb_error *error)
{
    EACH (score, plan->tallies)
        if (!put_to(&score->tested, work, error))
            return false;
    if (!prove_batch(work, proof, error))
        return false;
    const size_t count = work->queries.count;
    bool *is_judged = NEW(&work->arena, bool, count), *is_wrong = NEW(&work->arena, bool, count);
    EACH (score, plan->tallies) {
        const outcome *outcomes = hear_from(&score->tested, work, error);
        if (!outcomes)
            return false;
        for (size_t i = 0; i < count; i++) {
            const uint64_t right = score->right, wrong = count_wrong(score);
            enter_outcome(plan->arena, score, work, &work->queries.items[i], &outcomes[i]);
            is_wrong[i] |= count_wrong(score) > wrong;
            is_judged[i] |= score->right > right;
        }
    }
    plan->offered += count;
    for (size_t i = 0; i < count; i++) {
        plan->checked += is_judged[i] || is_wrong[i];
        plan->wrong += is_wrong[i];
    }
    return true;
}

bool run_survey(survey *plan, mb_error *error)
{
    const uint64_t total = plan->files.count + plan->random_count + plan->exhaustive_count;
    const size_t most = plan->tallies.items[plan->tallies.count - 1].tested.outside
                            ? QUERIES_FOR_PROGRAMS
                            : QUERIES_FOR_WORKERS;
    mb_proof *proof = must(mb_proof_create());
    batch work = {0};
    bool ok = true;
    for (uint64_t item = 0; ok && item < total;) {
        clear_batch(&work);
        for (size_t cells = 0;
             ok && item < total && work.queries.count < most && cells < CELLS_IN_A_BATCH; item++) {
            if (!is_in_shard(plan->part, item))
                continue;
            ok = add_item(plan, item, &work, error);
            cells += ok ? area_of(&work.queries.items[work.queries.count - 1].maze) : 0;
        }
        ok = ok && judge_batch(plan, &work, proof, error);
        show_progress(plan->wrong > 0 ? "checking, with failures so far" : "checking", item, total);
    }
    hide_progress();
    free_batch(&work);
    mb_proof_free(proof);
    return ok || (stop_signal() && plan->checked > 0);
}
