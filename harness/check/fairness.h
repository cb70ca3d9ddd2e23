/* Which of the real puzzle's promises a maze keeps. The query must have been proved. */
#ifndef CHECK_FAIRNESS_H
#define CHECK_FAIRNESS_H

#include "harness/input/batch.h"

typedef LIST(const mb_promise *) promise_list;

promise_list promises_kept(mb_arena *arena, const query *asked);

bool keeps_promises(const query *asked, promise_list promises);

/* Whether it keeps all that its rules make. */
bool is_fair(const query *asked);

/* What is so because some are broken: "is not square, has an even side". "" if none is. */
const char *breaches_text(mb_arena *arena, const query *asked);

#endif
