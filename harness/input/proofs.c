#include "harness/input/proofs.h"

#include <stdatomic.h>

#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"
#include "maze/base/threads.h"

typedef struct proving {
    batch *work;
    progress_handler *progress;
    const char *activity;
    mb_proof *proofs[MB_MOST_THREADS];
    bool *is_proved; /* for each query */
    atomic_size_t proved_count;
} proving;

static bool prove_one(proving *self, uint32_t thread, size_t index, mb_error *error)
{
    query *asked = &self->work->queries.items[index];
    if (!may_go_on(error) || !find_truth(asked, self->proofs[thread], error))
        return false;
    self->is_proved[index] = true;
    const size_t done = ++self->proved_count;
    if (thread == 0) /* a handler is for one thread */
        tell_progress(self->progress, self->activity, done, self->work->queries.count);
    return true;
}

static void try_to_prove(void *self, uint32_t thread, size_t index)
{
    prove_one(self, thread, index, &(mb_error){0});
}

static void prove_side_by_side(proving *self, uint32_t threads)
{
    for (uint32_t i = 0; i < threads; i++) {
        self->proofs[i] = new_proof();
        mb_proof_limit(self->proofs[i], memory_budget() / threads);
    }
    mb_share_out(threads, self->work->queries.count, try_to_prove, self);
    for (uint32_t i = 0; i < threads; i++)
        mb_proof_free(self->proofs[i]);
}

/* What failed with a thread's share of the memory may succeed with all of it. */
static bool prove_the_rest(proving *self, mb_error *error)
{
    SCRATCH_PROOF(proof);
    self->proofs[0] = proof;
    for (size_t i = 0; i < self->work->queries.count; i++) {
        if (!self->is_proved[i] && !prove_one(self, 0, i, error))
            return false;
        warn_of_faulty_line(&self->work->queries.items[i]);
    }
    return true;
}

bool prove_on_all_cores(batch *work, progress_handler *progress, mb_error *error)
{
    SCRATCH_ARENA(arena);
    const size_t count = work->queries.count;
    const char *map = work->sources.count == 1 ? work->sources.items->path : NULL;
    proving self = {work, progress,
                    map ? format(&arena, "proving on %s", printable(&arena, base_name(map)))
                        : "proving",
                    .is_proved = NEW(&arena, bool, count)};
    const uint32_t threads = (uint32_t)MB_MIN(mb_thread_count(), count);
    if (threads > 1)
        prove_side_by_side(&self, threads);
    const bool ok = prove_the_rest(&self, error);
    end_progress(progress);
    return ok && ask_judge(work, error);
}
