#include "harness/shrink/witnesses.h"

#include "harness/support/signals.h"

static size_t count_rare(promise_list promises)
{
    size_t count = 0;
    EACH (promise, promises)
        count += (*promise)->is_rare;
    return count;
}

bool mix_for(const experiment *test, extent size, uint64_t salt, mix *made)
{
    const size_t rare = count_rare(test->promises);
    const bool needs_fair = rare > 0 && rare == count_rare(promises_made(test->arena, test->rules));
    *made = (mix){needs_fair ? FAIR : ANYWHERE, test->seed + (salt << 32), .size = size};
    PUSH(test->arena, made->rules, test->rules);
    mb_error error;
    return narrow_mix(made, &error);
}

static bool is_witness(const experiment *test, const model *flawed, const query *asked,
                       uint64_t index)
{
    const outcome said =
        run_model(flawed, asked, (uint32_t)(index % count_tie_orders(flawed)), NULL);
    if (test->kind == WRONG_TILES)
        return said.claim.has_tiles && said.claim.answer.tiles != asked->truth.tiles;
    const fault kind = fault_of(asked, &said);
    if (kind == NO_FAULT || kind == WRONG_TILES)
        return false;
    return !is_breakdown(test->kind) || said.claim.answer.cost == MB_INFINITE;
}

bool find_witnesses(experiment *test, model_list models, const mix *from, uint64_t tries,
                    size_t each, canvas_list *found, mb_error *error)
{
    size_t *counts = NEW(test->arena, size_t, models.count);
    batch drawn = {0};
    bool ok = true;
    for (uint64_t index = 0; ok && index < tries; index++) {
        clear_batch(&drawn);
        ok = may_go_on(error) && add_random_maze(&drawn, from, index, error) &&
             prove_batch(&drawn, test->proof, error);
        const query *asked = drawn.queries.items;
        if (!ok || !keeps_promises(asked, test->promises))
            continue;
        bool is_wanted = false;
        for (size_t i = 0; i < models.count; i++)
            if (counts[i] < each && is_witness(test, &models.items[i], asked, index)) {
                counts[i]++;
                is_wanted = true;
            }
        if (is_wanted)
            PUSH(test->arena, *found, keep_canvas(test, &drawn, asked));
    }
    free_batch(&drawn);
    return ok;
}
