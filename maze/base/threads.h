/* Independent tasks, shared out among threads. */
#ifndef MB_THREADS_H
#define MB_THREADS_H

#include <stddef.h>
#include <stdint.h>

enum { MB_MOST_THREADS = 64 };

/* The cores that this process may run on. */
uint32_t mb_core_count(void);

/* How many threads or processes are worth running at once: one for each of those cores, within the
 * quota of our control group, and at most MB_MOST_THREADS. */
uint32_t mb_thread_count(void);

/* `thread` is below the number of threads, and no two tasks that run at once have the same. */
typedef void mb_task(void *context, uint32_t thread, size_t task);

/* Does each task from 0 to tasks - 1 once, and returns when all are done. The caller is one of the
 * threads, so it is no failure if the others cannot be started. */
void mb_share_out(uint32_t threads, size_t tasks, mb_task *work, void *context);

#endif
