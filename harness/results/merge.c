/* Joins the shards of a run, once it is sure that they make up just that run. */
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/units.h"

typedef struct shard_run {
    const char *folder;
    run content;
} shard_run;

typedef LIST(shard_run) shard_list;

/* Why two shards are not of one run, or NULL. Each machine may have made its own binary. */
static const char *difference_of(const header *one, const header *other)
{
    if (!equal(one->plan, other->plan))
        return "another suite, or other options";
    if (!equal(one->commit, other->commit) || !equal(one->version, other->version) ||
        !equal(one->flags, other->flags))
        return "another build";
    return one->shards != other->shards ? "another number of shards" : NULL;
}

/* The one that most others agree with. */
static const shard_run *find_typical(shard_list shards)
{
    const shard_run *typical = shards.items;
    size_t most = 0;
    EACH (one, shards) {
        size_t agreeing = 0;
        EACH (other, shards)
            agreeing += !difference_of(&one->content.head, &other->content.head);
        typical = agreeing > most ? one : typical;
        most = MB_MAX(most, agreeing);
    }
    return typical;
}

static void find_problems(mb_arena *arena, shard_list shards, const shard_run *typical,
                          strings *problems)
{
    const header *head = &typical->content.head;
    const size_t count = MB_MAX((size_t)head->shards, 1);
    const char **holders = NEW(arena, const char *, count + 1);
    EACH (one, shards) {
        const char *cause = difference_of(&one->content.head, head);
        const size_t index = MB_MAX((size_t)one->content.head.shard, 1);
        if (cause)
            addf(arena, problems, "%s is foreign: it has %s than %s", one->folder, cause,
                 typical->folder);
        else if (holders[index])
            addf(arena, problems, "shard %zu/%zu is doubled: it is in %s and in %s", index, count,
                 holders[index], one->folder);
        else if (missing_cases(arena, &one->content).count > 0)
            addf(arena, problems, "shard %zu/%zu, in %s, is unfinished", index, count, one->folder);
        if (!cause)
            holders[index] = one->folder;
    }
    for (size_t index = 1; index <= count; index++)
        if (!holders[index])
            addf(arena, problems, "shard %zu/%zu is missing", index, count);
}

static run join_shards(mb_arena *arena, shard_list shards, const shard_run *typical)
{
    run whole = {typical->content.head};
    whole.head.shard = whole.head.shards = 0;
    whole.head.warnings = (strings){0};
    EACH (id, whole.head.cases)
        EACH (one, shards) {
            const record *found = find_record(&one->content, *id);
            if (found)
                add_record(arena, &whole, *found);
        }
    strings warnings = {0};
    EACH (one, shards) {
        const header *own = &one->content.head;
        APPEND(arena, warnings, own->warnings);
        if (!equal(own->processor, whole.head.processor) ||
            !equal(own->compiler, whole.head.compiler))
            addf(arena, &warnings,
                 "Shard %.0f ran on another machine (%s, %s), so compare its times "
                 "only within a case.",
                 own->shard, own->processor, own->compiler);
    }
    name_index warned = {0};
    EACH (warning, warnings)
        if (add_name(arena, &warned, *warning))
            PUSH(arena, whole.head.warnings, *warning);
    return whole;
}

bool merge_shards(mb_arena *arena, strings folders, run *whole, mb_error *error)
{
    shard_list shards = {0};
    strings problems = {0};
    EACH (folder, folders) {
        shard_run one = {*folder};
        if (read_run(arena, *folder, &one.content, error))
            PUSH(arena, shards, one);
        else
            addf(arena, &problems, "%s", error->message);
    }
    const shard_run *typical = find_typical(shards);
    if (typical)
        find_problems(arena, shards, typical, &problems);
    EACH (problem, problems)
        note("mazebench: %s", *problem);
    if (!typical || problems.count > 0)
        return mb_fail(error, MB_BAD_INPUT, "nothing was merged, because of %s",
                       counted(problems.count, "problem").text);
    *whole = join_shards(arena, shards, typical);
    return true;
}
