#include "harness/support/guardian.h"

#ifdef __linux__
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/support/files.h"

static pid_t guarded, guardian;

/* Whoever waits for the end of a pipe, or for a lock, must not be kept waiting by this copy. */
static void close_every_file(void)
{
    SCRATCH_ARENA(arena);
    strings numbers = {0};
    list_folder(&arena, "/proc/self/fd", &numbers, &(mb_error){0});
    EACH (number, numbers)
        close((int)strtol(*number, NULL, 10));
}

/* With a session and a name of its own, it is spared when ours are killed. */
static void wait_for_death(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    setsid();
    prctl(PR_SET_NAME, "maze-guardian");
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    close_every_file();
    while (getppid() == guarded)
        sigwaitinfo(&all, NULL);
}

static void dismiss(void)
{
    if (getpid() == guarded && kill(guardian, SIGKILL) == 0)
        waitpid(guardian, NULL, 0);
}

void start_guardian(void (*clear_up)(void))
{
    guarded = getpid();
    guardian = fork();
    if (guardian == 0) {
        wait_for_death();
        clear_up();
        _exit(EXIT_SUCCESS);
    }
    if (guardian > 0)
        atexit(dismiss);
}
#endif
