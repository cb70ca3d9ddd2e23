/* What the operating system can tell of this machine and this program. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "harness/support/text.h"
#include "maze/base/threads.h"

typedef struct core_set {
    uint64_t bits[16];
} core_set;

/* On Linux, keeps this process and the children that it starts to the core that it is on now.
 * Returns the cores that it was allowed before. */
core_set stay_on_this_core(void);
core_set use_all_cores(void); /* undoes that for a while, and returns the same */
void allow_cores(core_set cores);

size_t installed_bytes(void);
size_t usable_bytes(void);  /* that, or the limit of our control group if it is less */
size_t memory_budget(void); /* for one solver, or for the referee: half of that */
const char *processor_name(mb_arena *arena);

const char *find_in_path(mb_arena *arena, const char *name);

/* The absolute path of this program. Without /proc it needs the note of argv[0]. */
const char *own_path(mb_arena *arena);
void note_invocation(const char *name);

#endif
