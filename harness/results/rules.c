#include "harness/results/rules.h"

#include "harness/puzzle/catalogue.h"

const puzzle *catalogue_puzzle_of(mb_arena *arena, const record *one)
{
    const puzzle *own = contains(catalogue_names(arena), one->rules)
                            ? find_puzzle(one->rules, false, &(mb_error){0})
                            : NULL;
    return own && equal(hash_text(arena, own->hash), one->script_hash) ? own : NULL;
}

const char *rules_sentence(mb_arena *arena, const record *one)
{
    const puzzle *scripted = *one->script_hash ? catalogue_puzzle_of(arena, one) : NULL;
    const mb_ruleset *rules = scripted ? scripted->rules : mb_ruleset_find(one->rules);
    if (!rules || !rules->core.summary)
        return NULL;
    text out = {.arena = arena};
    putf(&out, "The %s rules: %s", one->rules, rules->core.summary);
    if (*one->settings)
        putf(&out, "; here with %s", one->settings);
    put(&out, ".");
    if (scripted && scripted->source)
        putf(&out, " From %s.", scripted->source);
    return out.bytes;
}
