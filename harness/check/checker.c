#include "harness/check/checker.h"

#include "harness/check/exhaustive.h"
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

enum { CELLS_IN_A_BATCH = 1 << 18 };

static bool add_item(const checker *check, uint64_t item, batch *work, mb_error *error)
{
    if (item < check->files.count)
        return add_file(work, check->files.items[item], &check->how, error) &&
               (!check->admit ||
                check->admit(check->context, &work->queries.items[work->queries.count - 1], error));
    item -= check->files.count;
    if (item < check->random_count)
        return add_random_maze(work, &check->random, item, error);
    return add_nth_maze(work, check->exhaustive, check->exhaustive_rules,
                        item - check->random_count, error);
}

static bool judge_batch(checker *check, batch *work, mb_proof *proof, mb_error *error)
{
    EACH (score, check->tallies)
        if (!load_batch(score->tested, work, score->too_large, error))
            return false;
    if (!prove_batch(work, proof, error))
        return false;
    const size_t count = work->queries.count;
    bool *is_judged = NEW(&work->arena, bool, count), *is_wrong = NEW(&work->arena, bool, count);
    EACH (score, check->tallies) {
        for (size_t i = 0; i < count; i++) {
            outcome result;
            if (!get_answer(score->tested, i, &result, error))
                return false;
            const uint64_t right = score->right, wrong = count_wrong(score);
            enter_outcome(check->arena, score, work, &work->queries.items[i], &result);
            is_wrong[i] |= count_wrong(score) > wrong;
            is_judged[i] |= score->right > right;
        }
    }
    check->offered += count;
    for (size_t i = 0; i < count; i++) {
        check->checked += is_judged[i] || is_wrong[i];
        check->wrong += is_wrong[i];
    }
    return true;
}

bool run_check(checker *check, mb_error *error)
{
    const uint64_t total = check->files.count + check->random_count + check->exhaustive_count;
    size_t most = SIZE_MAX;
    EACH (score, check->tallies)
        most = MB_MIN(most, score->tested->kind->batch_size);
    mb_proof *proof = new_proof();
    batch work = {0};
    bool ok = true;
    for (uint64_t item = 0; ok && item < total;) {
        clear_batch(&work);
        for (size_t cells = 0;
             ok && item < total && work.queries.count < most && cells < CELLS_IN_A_BATCH; item++) {
            if (!is_in_shard(check->part, item))
                continue;
            ok = add_item(check, item, &work, error);
            cells += ok ? area_of(&work.queries.items[work.queries.count - 1].maze) : 0;
        }
        ok = ok && judge_batch(check, &work, proof, error);
        show_progress(check->wrong > 0 ? "checking, with failures so far" : "checking", item,
                      total);
    }
    hide_progress();
    free_batch(&work);
    mb_proof_free(proof);
    return ok || (stop_signal() && check->checked > 0);
}
