#include "harness/check/fairness.h"

static bool keeps(const query *asked, const mb_promise *promise)
{
    return promise->holds(&asked->maze, asked->truth);
}

promise_list promises_kept(mb_arena *arena, const query *asked)
{
    promise_list kept = {0};
    for (const mb_promise *const *promise = asked->rules->testing->promises; *promise; promise++)
        if (keeps(asked, *promise))
            PUSH(arena, kept, *promise);
    return kept;
}

bool keeps_promises(const query *asked, promise_list promises)
{
    EACH (promise, promises)
        if (!keeps(asked, *promise))
            return false;
    return true;
}

bool is_fair(const query *asked)
{
    const mb_promise *const *promise = asked->rules->testing->promises;
    while (*promise && keeps(asked, *promise))
        promise++;
    return *promise == NULL && !asked->is_merely_legal;
}

const char *breaches_text(mb_arena *arena, const query *asked)
{
    strings breaches = {0};
    for (const mb_promise *const *promise = asked->rules->testing->promises; *promise; promise++) {
        if (keeps(asked, *promise) || contains(breaches, (*promise)->breach))
            continue;
        if ((*promise)->is_basic)
            return (*promise)->breach;
        PUSH(arena, breaches, (*promise)->breach);
    }
    return join(arena, breaches, ", ");
}
