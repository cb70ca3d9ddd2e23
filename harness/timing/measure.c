/* What the kinds of case share. */
#include "harness/timing/measure.h"

void fail_row(row *entry, ending how, const char *detail)
{
    static const char *const statuses[] = {
        [NOT_ASKED] = "timeout",    [ANSWERED] = "wrong", [OUT_OF_TIME] = "timeout",
        [OUT_OF_MEMORY] = "memory", [HUNG] = "timeout",   [CRASHED] = "crash",
        [UNREADABLE] = "unreadable"};
    row failed = blank_row();
    failed.solver = entry->solver;
    failed.role = entry->role;
    failed.bound = entry->bound;
    failed.status = statuses[how];
    failed.detail = detail ? detail : "";
    *entry = failed;
}

static void count_outcome(row *entry, const query *asked, const outcome *result, double share)
{
    entry->expanded += (double)result->counters.expanded * share;
    entry->relaxed += (double)result->counters.relaxed * share;
    entry->peak_frontier = MB_MAX(entry->peak_frontier, (double)result->counters.peak_frontier);
    entry->peak_bytes = MB_MAX(entry->peak_bytes, (double)result->counters.peak_bytes);
    entry->prepared_bytes = MB_MAX(entry->prepared_bytes, (double)result->prepared_bytes);
    const mb_cost best = asked->truth.cost;
    if (result->claim.bound > 1) {
        entry->bound = result->claim.bound;
        entry->cost_ratio +=
            share * (best > 0 ? (double)result->claim.answer.cost / (double)best : 1);
    }
}

row judge_row(const bench *now, const char *name, const char *role, const outcome *outcomes)
{
    row entry = blank_row();
    entry.solver = name;
    entry.role = role;
    entry.status = "ok";
    uint64_t hash = HASH_START;
    size_t failure = SIZE_MAX;
    for (size_t i = 0; i < now->work->queries.count; i++) {
        const query *asked = &now->work->queries.items[i];
        if (fault_of(asked, &outcomes[i]) != NO_FAULT) {
            failure = i;
            break;
        }
        if (outcomes[i].ending != ANSWERED &&
            (failure == SIZE_MAX || outcomes[failure].ending == NOT_ASKED))
            failure = i;
        count_outcome(&entry, asked, &outcomes[i], 1 / now->result->mazes);
        hash = hash_bytes(hash, &outcomes[i].claim.answer, sizeof(mb_answer));
    }
    entry.answers = hash_text(now->arena, hash);
    if (failure != SIZE_MAX) {
        const query *asked = &now->work->queries.items[failure];
        fail_row(&entry, outcomes[failure].ending,
                 format(now->arena, "on %s: %s", query_name(now->arena, now->work, asked),
                        fault_text(now->arena, asked, &outcomes[failure])));
    }
    return entry;
}

size_t *shuffled(bench *now, size_t count)
{
    size_t *order = NEW(&now->work->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        const size_t other = mb_random_below(&now->random, (uint32_t)i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

double allowance_of(const bench *now)
{
    return now->planned->terms->seconds > 0 ? now->planned->terms->seconds : 0.5;
}
