#include "harness/answer/account.h"

/* A program's labels may be countless, and a few of them tell the story. */
enum { MOST_OF_A_KIND = 8 };

bool has_room_for(account all, disposal kind)
{
    return count_entries(all, kind) < MOST_OF_A_KIND;
}

void add_entry(mb_arena *arena, account *all, account_entry entry)
{
    EACH (kept, *all)
        if (equal(kept->what, entry.what) && kept->kind >= entry.kind)
            return;
    if (!has_room_for(*all, entry.kind))
        return;
    KEEP_IF(other, *all, !equal(other->what, entry.what));
    entry.what = copy_span(arena, span_from(entry.what));
    entry.why = copy_span(arena, span_from(entry.why));
    PUSH(arena, *all, entry);
}

void add_entries(mb_arena *arena, account *all, account more)
{
    EACH (entry, more)
        add_entry(arena, all, *entry);
}

size_t count_entries(account all, disposal kind)
{
    size_t count = 0;
    EACH (entry, all)
        count += entry->kind == kind;
    return count;
}
