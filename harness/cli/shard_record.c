/* Keeps the tallies of one shard of a check, for `merge` to join. */
#include "harness/cli/checking.h"
#include "harness/results/store.h"
#include "harness/support/system.h"
#include "harness/timing/machine.h"

static const char *shard_id(mb_arena *arena, uint32_t index, uint32_t count)
{
    return format(arena, "check/shard %u of %u", index, count);
}

static record record_of(mb_arena *arena, const checker *check)
{
    record one = blank_record();
    one.id = shard_id(arena, check->part.index, check->part.count);
    one.study = one.kind = "check";
    one.unproved = rests_on_script(check->how.rules);
    one.mazes = (double)check->checked;
    EACH (score, check->tallies) {
        row entry = blank_row();
        entry.solver = score->tested->name;
        entry.role = score->tested->solver ? AS_SOLVER : AS_PROGRAM;
        entry.right = (double)score->right;
        entry.wrong = (double)count_wrong(score);
        entry.unfinished = (double)count_unfinished(score);
        entry.status = entry.wrong > 0                            ? "wrong"
                       : entry.right == 0 && entry.unfinished > 0 ? "timeout"
                                                                  : "ok";
        EACH (first, score->failures)
            if (first->kind != HANG && !*entry.detail)
                entry.detail = format(arena, "on %s: %s", first->name, first->description);
        PUSH(arena, one.rows, entry);
    }
    return one;
}

bool keep_shard(const options *given, const checker *check, account unchecked, mb_error *error)
{
    mb_arena *arena = given->arena;
    run whole = {describe_machine(arena, own_path(arena), given->plugins)};
    header *head = &whole.head;
    head->suite = head->title = "check";
    head->command = command_line(given, "out shard json jobs");
    head->plan = hash_text(arena, hash_bytes(HASH_START, head->command, strlen(head->command)));
    head->warnings.count = 0; /* they are about times */
    EACH (entry, unchecked)
        if (entry->kind == NOT_JUDGED)
            addf(arena, &head->warnings, "Not checked: %s; %s.", entry->what, entry->why);
    head->shard = check->part.index;
    head->shards = check->part.count;
    for (uint32_t index = 1; index <= check->part.count; index++)
        PUSH(arena, head->cases, shard_id(arena, index, check->part.count));
    add_record(arena, &whole, record_of(arena, check));
    return write_run(arena, given->out, &whole, error);
}
