/* The one place that starts child processes. Each child leads a group and a process tree (see
 * process_tree.h) of its own. */
#ifndef PROCESS_H
#define PROCESS_H

#include <sys/types.h>

#include "harness/support/stopwatch.h"
#include "harness/support/text.h"
#include "harness/support/units.h"

/* Like fork(), with the error filled when it gives -1. */
pid_t start_child(mb_error *error);

/* Like fork(), for such a child. The copy stays in its tree, and dies with it. */
pid_t start_copy(void);

typedef struct child_end {
    int status; /* as from wait() */
    size_t peak_bytes;
    double cpu_ns;
} child_end;

/* Kills whatever is left of the child's tree, and collects the child. Its orphans are spared for
 * as long as any job is running. */
child_end end_child(pid_t child);

/* "exit status 1", "signal 11 (Segmentation fault)". */
phrase describe_status(int status);

typedef enum job_ending {
    JOB_EXITED,
    JOB_OUT_OF_TIME,
    JOB_OUT_OF_MEMORY,
    JOB_TOO_MUCH_OUTPUT,
    JOB_INTERRUPTED
} job_ending;

enum { JOB_OUTPUT_LIMIT = 16 << 20 };

typedef int job_main(const char *const *argv);

/* A program that runs within limits, with its output captured. */
typedef struct job {
    const char *const *argv; /* searched for in PATH */
    const char *folder;      /* to run in; NULL for this one */
    const char *input;       /* the path of its standard input; NULL for none */
    double seconds;
    size_t bytes;              /* resident memory of the whole tree; 0 for no limit */
    bool converses;            /* its standard input is a pipe, for exchange_line() */
    bool watches_input;        /* for `has_read_input`; it costs the file its time of access */
    bool is_timed;             /* for `taken` and job_cpu_ns() */
    const char *progress_file; /* if set, the seconds count from when this file last grew */
    double first_seconds;      /* with that, what it has instead until the file appears */
    size_t more_output;        /* that it may print beyond JOB_OUTPUT_LIMIT */
    job_main *call;            /* if set, a fork of this process runs it in place of a program */

    /* Set once it has ended. */
    job_ending ending;
    child_end end;
    text output, errors; /* only the two ends of a long standard error are kept */
    double elapsed;
    lap taken;
    double ran_ns;
    bool has_read_input; /* it was seen to; false is no proof that it has not */

    /* Private. */
    pid_t child; /* 0 unless it is running */
    int pipes[3];
    uint64_t started_ns, weighed_ns, progressed_ns;
    off_t progress;
} job;

bool start_job(job *task, mb_arena *arena, mb_error *error);

/* Waits until one of the running jobs ends, and returns it. NULL if none is running. */
job *next_ended_job(job *jobs, size_t count);

/* Starts the job and waits for it. Fails if it cannot start or the user interrupts. */
bool run_job(job *task, mb_arena *arena, mb_error *error);

/* Sends the request to a job that converses, and waits up to its `seconds` for its output to hold a
 * line that is not blank. If none comes, the job has ended. */
bool exchange_line(job *task, mb_span request);

void stop_job(job *task); /* if it is running */

/* Of one that has ended, with its output in this arena. */
job copy_job(mb_arena *arena, const job *ended);

static inline bool job_succeeded(const job *task)
{
    return task->ending == JOB_EXITED && task->end.status == 0;
}

/* The job's peak resident memory. A child starts with the peak of its parent, so the job is run by
 * a fresh copy of this program, whose main() must pass what follows WEIGH_FLAG to
 * weigh_and_tell(). */
#define WEIGH_FLAG "--weigh-process"
bool weigh_job(const job *task, mb_arena *arena, double *bytes, mb_error *error);
bool weigh_and_tell(const char *const *argv, mb_arena *arena, mb_error *error);

/* Resident now, in all the processes of a job that is running. */
size_t job_bytes(const job *task);

/* Used so far by a timed job, in all its processes, even if it had to be stopped. */
double job_cpu_ns(const job *task);

/* Whether its exit status says that there is no such program, or that it cannot be run. */
bool was_not_started(const job *task);

/* The first and last few lines of its standard error, made printable and indented. */
const char *last_words(const job *task, mb_arena *arena);

/* Fails with a message that says how to install the tool, unless it is in PATH. */
bool require_tool(const char *name, mb_error *error);

#endif
