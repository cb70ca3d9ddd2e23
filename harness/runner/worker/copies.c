#include "harness/runner/worker/copies.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "harness/support/files.h"
#include "harness/support/process.h"

enum { EXIT_RETIRED = 76 };

/* A fork has none of the other threads, and would wait for them for ever. One that has just been
 * joined is still listed for a moment. Without /proc there is no telling. */
static bool is_only_thread(void)
{
    enum { TRIES = 20, PAUSE_NS = 1000000 };
    for (uint32_t tries = 0; tries < TRIES; tries++) {
        char buffer[4096];
        if (strstr(peek_file("/proc/self/status", buffer, sizeof buffer), "\nThreads:\t1\n"))
            return true;
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    return false;
}

static void await_retirement(pid_t copy)
{
    int status = 0;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    if (WEXITSTATUS(status) != EXIT_RETIRED)
        _exit(WEXITSTATUS(status));
}

bool hand_over_to_copies(heartbeat *heart)
{
    const bool may_fork = is_only_thread();
    for (bool is_first = true;; is_first = false) {
        const pid_t copy = may_fork ? start_copy() : -1;
        if (copy <= 0) {
            heart->is_copy = copy == 0;
            return is_first;
        }
        await_retirement(copy);
    }
}

void retire_copy(void)
{
    _exit(EXIT_RETIRED);
}
