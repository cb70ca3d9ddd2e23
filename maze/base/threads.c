#include "maze/base/threads.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "maze/base/bits.h"
#include "maze/base/cgroup.h"

typedef struct task_list {
    mb_task *work;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_uint threads;
} task_list;

uint32_t mb_core_count(void)
{
#ifdef __linux__
    uint64_t allowed[16] = {0};
    if (syscall(SYS_sched_getaffinity, 0, sizeof allowed, allowed) > 0) {
        uint32_t count = 0;
        for (size_t i = 0; i < MB_COUNT(allowed); i++)
            count += mb_count_bits(allowed[i]);
        return count;
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (uint32_t)MB_MAX(online, 1);
}

uint32_t mb_thread_count(void)
{
    const size_t cores = mb_core_count(), quota = mb_cgroup_cores("");
    return (uint32_t)MB_MIN(MB_MIN(cores, quota), MB_MOST_THREADS);
}

static void *take_tasks(void *shared)
{
    task_list *tasks = shared;
    const uint32_t thread = tasks->threads++;
    for (size_t task; (task = tasks->next++) < tasks->count;)
        tasks->work(tasks->context, thread, task);
    return NULL;
}

void mb_share_out(uint32_t threads, size_t tasks, mb_task *work, void *context)
{
    task_list shared = {work, context, tasks};
    pthread_t others[MB_MOST_THREADS];
    size_t started = 0;
    while (started + 1 < MB_MIN(threads, tasks) &&
           pthread_create(&others[started], NULL, take_tasks, &shared) == 0)
        started++;
    take_tasks(&shared);
    while (started > 0)
        pthread_join(others[--started], NULL);
}
