#include "harness/support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "harness/support/clock.h"
#include "harness/support/excerpt.h"
#include "harness/support/files.h"
#include "harness/support/process_tree.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"

enum { WATCH_MS = 50 };
enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127 }; /* as a shell exits */
enum { OUTPUT, ERRORS, INPUT, STREAMS };
enum { READING_END, WRITING_END };

static const double seconds_between_weighings = 0.1;

static size_t running_jobs;

static void die_with(pid_t parent)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
}

pid_t start_child(mb_error *error)
{
    catch_signals();
    prepare_for_trees();
    fflush(NULL); /* or the child would hold a copy of what is buffered */
    const pid_t parent = getpid(), child = fork();
    if (child < 0) {
        fail_on_file(error, MB_CANNOT_FINISH, "start", "a process");
        return child;
    }
    setpgid(child, child); /* on both sides, so that it holds whichever runs first */
    if (child == 0) {
        lead_new_tree();
        restore_signals();
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        die_with(parent);
    }
    return child;
}

pid_t start_copy(void)
{
    fflush(NULL);
    const pid_t parent = getpid(), child = fork();
    if (child == 0)
        die_with(parent);
    return child;
}

static double nanoseconds_in(struct timeval time)
{
    return 1e9 * (double)time.tv_sec + 1e3 * (double)time.tv_usec;
}

child_end end_child(pid_t child)
{
    kill_tree(child);
    child_end end = {0};
    struct rusage usage = {0};
    wait4(child, &end.status, 0, &usage);
    if (running_jobs == 0) /* one that is running may use a server that another has started */
        end_leaderless_orphans();
    end.cpu_ns = nanoseconds_in(usage.ru_utime) + nanoseconds_in(usage.ru_stime);
#ifdef __APPLE__
    end.peak_bytes = (size_t)usage.ru_maxrss;
#else
    end.peak_bytes = (size_t)usage.ru_maxrss * 1024;
#endif
    return end;
}

phrase describe_status(int status)
{
    phrase out;
    if (WIFSIGNALED(status))
        snprintf(out.text, sizeof out.text, "signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    else
        snprintf(out.text, sizeof out.text, "exit status %d", WEXITSTATUS(status));
    return out;
}

static _Noreturn void become(const job *task, const int streams[STREAMS])
{
    const bool is_ready =
        dup2(streams[INPUT], STDIN_FILENO) >= 0 && dup2(streams[OUTPUT], STDOUT_FILENO) >= 0 &&
        dup2(streams[ERRORS], STDERR_FILENO) >= 0 && (!task->folder || chdir(task->folder) == 0);
    if (is_ready && task->call)
        _exit(task->call(task->argv));
    if (is_ready)
        execvp(task->argv[0], (char *const *)task->argv);
    fprintf(stderr, "cannot run %s: %s\n", task->argv[0], strerror(errno));
    _exit(NOT_FOUND);
}

static bool open_pipe(int *ours, int *theirs, size_t our_end, mb_error *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "open", "a pipe");
    *ours = ends[our_end];
    *theirs = ends[1 - our_end];
    fcntl(*ours, F_SETFD, FD_CLOEXEC);
    fcntl(*theirs, F_SETFD, FD_CLOEXEC);
    fcntl(*ours, F_SETFL, O_NONBLOCK);
    return true;
}

/* The job's descriptor shares its offset with ours. A job that opens the file anew, as by the name
 * /dev/stdin, moves only the time of access, and that only on most file systems. */
static bool open_input(const job *task, int *ours, int *theirs, mb_error *error)
{
    const char *path = task->input ? task->input : "/dev/null";
    *theirs = open(path, O_RDONLY | O_CLOEXEC);
    if (*theirs < 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "read", path);
    if (task->input && task->watches_input) {
        *ours = fcntl(*theirs, F_DUPFD_CLOEXEC, 0);
        futimens(*ours, (struct timespec[]){{0}, {.tv_nsec = UTIME_OMIT}});
    }
    return true;
}

static bool has_been_read(int input)
{
    struct stat file;
    return lseek(input, 0, SEEK_CUR) > 0 || (fstat(input, &file) == 0 && file.st_atime != 0);
}

static void close_pipe(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void close_pipes(int ends[STREAMS])
{
    for (size_t i = 0; i < STREAMS; i++)
        close_pipe(&ends[i]);
}

bool start_job(job *task, mb_arena *arena, mb_error *error)
{
    int ours[STREAMS] = {-1, -1, -1}, theirs[STREAMS] = {-1, -1, -1};
    const bool has_streams =
        open_pipe(&ours[OUTPUT], &theirs[OUTPUT], READING_END, error) &&
        open_pipe(&ours[ERRORS], &theirs[ERRORS], READING_END, error) &&
        (task->converses ? open_pipe(&ours[INPUT], &theirs[INPUT], WRITING_END, error)
                         : open_input(task, &ours[INPUT], &theirs[INPUT], error));
    task->started_ns = now_ns(); /* the child may run before we do again */
    const pid_t child = has_streams ? start_child(error) : -1;
    if (child == 0)
        become(task, theirs);
    close_pipes(theirs);
    if (child < 0) {
        close_pipes(ours);
        return false;
    }
    task->output = task->errors = (text){.arena = arena};
    task->ending = JOB_EXITED;
    task->child = child;
    memcpy(task->pipes, ours, sizeof ours);
    task->weighed_ns = task->progressed_ns = now_ns();
    task->progress = 0;
    running_jobs++;
    return true;
}

/* Takes what has been written so far, but not so much that an endless writer holds us here. */
static void drain(int *end, text *into)
{
    char buffer[65536];
    for (uint32_t turn = 0; turn < 32 && *end >= 0; turn++) {
        const ssize_t got = read(*end, buffer, sizeof buffer);
        if (got < 0)
            return;
        put_bytes(into, buffer, (size_t)got);
        if (got == 0)
            close_pipe(end);
    }
}

static bool has_exited(pid_t child)
{
    siginfo_t info = {0}; /* left uncollected, so that its group's number cannot be reused yet */
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

size_t job_bytes(const job *task)
{
    return task->child ? tree_bytes(task->child) : 0;
}

double job_cpu_ns(const job *task)
{
    return task->child ? tree_time(task->child).ran_ns : task->ran_ns;
}

/* Reading /proc is dear, so this is done only now and then. */
static bool is_too_heavy(job *task)
{
    if (seconds_since(task->weighed_ns) < seconds_between_weighings)
        return false;
    task->weighed_ns = now_ns();
    collect_orphans();
    return task->bytes > 0 && job_bytes(task) > task->bytes;
}

static bool is_too_slow(job *task)
{
    struct stat file;
    if (task->progress_file && stat(task->progress_file, &file) == 0 &&
        file.st_size > task->progress) {
        task->progress = file.st_size;
        task->progressed_ns = now_ns();
    }
    const bool is_starting = task->progress_file && task->progress == 0;
    return seconds_since(task->progressed_ns) > (is_starting ? task->first_seconds : task->seconds);
}

static bool is_over(job *task)
{
    const bool exited = has_exited(task->child);
    drain(&task->pipes[OUTPUT], &task->output);
    drain(&task->pipes[ERRORS], &task->errors);
    drop_middle(&task->errors);
    task->elapsed = seconds_since(task->started_ns);
    if (task->output.length > JOB_OUTPUT_LIMIT + task->more_output)
        task->ending = JOB_TOO_MUCH_OUTPUT;
    else if (exited)
        return true;
    else if (stop_signal())
        task->ending = JOB_INTERRUPTED;
    else if (is_too_slow(task))
        task->ending = JOB_OUT_OF_TIME;
    else if (is_too_heavy(task))
        task->ending = JOB_OUT_OF_MEMORY;
    return task->ending != JOB_EXITED;
}

void stop_job(job *task)
{
    if (task->child == 0)
        return;
    if (task->ending == JOB_OUT_OF_MEMORY) /* nothing would weigh them any more */
        kill_orphans_of(task->child);
    running_jobs--;
    const core_time used = task->is_timed ? tree_time(task->child) : (core_time){0};
    task->end = end_child(task->child);
    task->taken = lap_of_others(1e9 * task->elapsed, (core_time){task->end.cpu_ns, used.queued_ns});
    task->ran_ns = fmax(task->end.cpu_ns, used.ran_ns); /* nobody has waited for a killed child */
    task->child = 0;
    task->has_read_input = task->watches_input && has_been_read(task->pipes[INPUT]);
    close_pipes(task->pipes);
}

job *next_ended_job(job *jobs, size_t count)
{
    struct pollfd *watched = must(calloc(2 * count + 1, sizeof *watched));
    job *ended = NULL;
    for (nfds_t used = 2; used > 1 && !ended;) {
        clear_wake_ups();
        watched[0] = (struct pollfd){wake_up_descriptor(), POLLIN};
        used = 1;
        for (job *task = jobs; task < jobs + count && !ended; task++) {
            if (task->child == 0)
                continue;
            ended = is_over(task) ? task : NULL;
            watched[used++] = (struct pollfd){task->pipes[OUTPUT], POLLIN};
            watched[used++] = (struct pollfd){task->pipes[ERRORS], POLLIN};
        }
        if (used > 1 && !ended)
            poll(watched, used, WATCH_MS);
    }
    free(watched);
    if (ended)
        stop_job(ended);
    return ended;
}

/* A write fails for good if the job has closed its input, and then its end will say why. */
static void feed(int *end, mb_span *unsent)
{
    const ssize_t sent = unsent->length > 0 ? write(*end, unsent->bytes, unsent->length) : 0;
    if (sent >= 0)
        *unsent = (mb_span){unsent->bytes + sent, unsent->length - (size_t)sent};
    else if (errno != EAGAIN && errno != EINTR)
        unsent->length = 0;
}

static bool holds_line(const text *output)
{
    const size_t blanks = strspn(string_of(output), " \t\r\n");
    return memchr(string_of(output) + blanks, '\n', output->length - blanks) != NULL;
}

bool exchange_line(job *task, mb_span request)
{
    task->started_ns = task->progressed_ns = now_ns();
    task->ending = JOB_EXITED;
    for (bool has_ended = false; !has_ended;) {
        feed(&task->pipes[INPUT], &request);
        struct pollfd watched[] = {{wake_up_descriptor(), POLLIN},
                                   {task->pipes[OUTPUT], POLLIN},
                                   {task->pipes[ERRORS], POLLIN},
                                   {request.length > 0 ? task->pipes[INPUT] : -1, POLLOUT}};
        poll(watched, MB_COUNT(watched), WATCH_MS);
        if (watched[0].revents)
            clear_wake_ups();
        has_ended = is_over(task);
        if (holds_line(&task->output) && task->ending != JOB_TOO_MUCH_OUTPUT)
            return true;
    }
    stop_job(task);
    return false;
}

bool run_job(job *task, mb_arena *arena, mb_error *error)
{
    return start_job(task, arena, error) && next_ended_job(task, 1) && may_go_on(error);
}

bool weigh_job(const job *task, mb_arena *arena, double *bytes, mb_error *error)
{
    strings argv = {0};
    PUSH(arena, argv, own_path(arena));
    PUSH(arena, argv, WEIGH_FLAG);
    PUSH(arena, argv, task->input ? task->input : "/dev/null");
    for (const char *const *word = task->argv; *word; word++)
        PUSH(arena, argv, *word);
    PUSH(arena, argv, NULL);
    job outer = {argv.items, task->folder, .seconds = task->seconds + 1, .bytes = task->bytes};
    const bool ok = run_job(&outer, arena, error);
    *bytes = strtod(string_of(&outer.output), NULL);
    return ok;
}

bool weigh_and_tell(const char *const *argv, mb_arena *arena, mb_error *error)
{
    job task = {argv + 1, .input = argv[0], .seconds = HUGE_VAL};
    return run_job(&task, arena, error) && printf("%zu\n", task.end.peak_bytes) > 0;
}

job copy_job(mb_arena *arena, const job *ended)
{
    job copy = *ended;
    copy.output = copy.errors = (text){.arena = arena};
    put_bytes(&copy.output, ended->output.bytes, ended->output.length);
    put_bytes(&copy.errors, ended->errors.bytes, ended->errors.length);
    return copy;
}

bool was_not_started(const job *task)
{
    const int status = WIFEXITED(task->end.status) ? WEXITSTATUS(task->end.status) : 0;
    return status == NOT_FOUND || status == NOT_EXECUTABLE;
}

const char *last_words(const job *task, mb_arena *arena)
{
    return outer_lines(arena, span_of(&task->errors));
}

bool require_tool(const char *name, mb_error *error)
{
    SCRATCH_ARENA(arena);
    return find_in_path(&arena, name) ||
           mb_fail(error, MB_CANNOT_FINISH,
                   "%s is not installed, or not in PATH; apt, dnf and brew all have a "
                   "package of that name",
                   name);
}
