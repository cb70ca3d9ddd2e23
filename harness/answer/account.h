/* Where a program prints its answers is a guess. So all that looks like an answer, and all that a
 * check would judge, is either judged or has an entry here that says why not. A verdict is worked
 * out from the entries, and from nothing else. */
#ifndef ACCOUNT_H
#define ACCOUNT_H

#include "harness/support/text.h"

typedef enum disposal {
    PASSED_OVER, /* it is no answer, as a count of expanded states is not */
    NOT_GIVEN,   /* the program does not offer it, so it cannot be wrong */
    NOT_JUDGED   /* it may be wrong, so the check is incomplete */
} disposal;

typedef struct account_entry {
    disposal kind;
    const char *what; /* "part 2", "path", "size 256x256" */
    const char *why;  /* a clause, in which any text of the program's is printable */
} account_entry;

typedef LIST(account_entry) account;

/* Both copy the text. Of entries on the same thing, the first of the gravest kind is kept. */
void add_entry(mb_arena *arena, account *all, account_entry entry);
void add_entries(mb_arena *arena, account *all, account more);

/* Only the first few entries of each kind are kept. */
bool has_room_for(account all, disposal kind);
size_t count_entries(account all, disposal kind);

static inline bool is_complete(account all)
{
    return count_entries(all, NOT_JUDGED) == 0;
}

#endif
