/* The runner of a solver in a worker process: the parent's side. */
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/runner/worker/held_batch.h"
#include "harness/support/clock.h"
#include "harness/support/crash.h"
#include "harness/support/files.h"
#include "harness/support/process.h"
#include "harness/support/process_tree.h"
#include "harness/support/signals.h"

enum { WATCH_MS = 50, DEATHS_PER_BATCH = 3, SPARE_BYTES = 512 << 20, EXIT_OUT_OF_MEMORY = 75 };

typedef struct worker {
    runner base;
    pid_t child; /* 0 while there is none */
    int socket;
    heartbeat *heart;
    size_t known_rules; /* when the child was forked */

    ending fate; /* why the last read failed */
    size_t taken, filled;
    char inbox[1 << 16];
} worker;

static int stop(worker *self)
{
    const int status = end_child(self->child).status;
    close(self->socket);
    self->child = 0;
    self->taken = self->filled = 0;
    return status;
}

static void exit_out_of_memory(void)
{
    _exit(EXIT_OUT_OF_MEMORY);
}

static bool start(worker *self, mb_error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "open", "a socket");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    const pid_t child = start_child(error);
    if (child == 0) {
        close(ends[0]);
        on_out_of_memory(exit_out_of_memory);
        obey_orders(self->base.solver, ends[1], self->heart);
        _exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    self->child = child;
    self->socket = ends[0];
    self->known_rules = count_lasting_rules();
    return true;
}

/* A failed write means that the worker has died, which the next read will tell. */
static void send_order(const worker *self, order head, const void *payload)
{
    if (write_all(self->socket, &head, sizeof head))
        write_all(self->socket, payload, head.payload);
}

static void send_mazes(const worker *self)
{
    SCRATCH_ARENA(arena);
    text out = {.arena = &arena};
    pack_batch(&out, self->base.work);
    send_order(self, (order){LOAD, out.length}, out.bytes);
}

static bool load(runner *base, mb_error *error)
{
    worker *self = (worker *)base;
    if (self->child && self->known_rules != count_lasting_rules())
        stop(self); /* a file has brought its own */
    if (!self->child && !start(self, error))
        return false;
    self->heart->query = 0;
    send_mazes(self);
    send_order(self, (order){ANSWER, base->work->queries.count * sizeof(bool), base->options},
               base->is_pending);
    return true;
}

/* A solver that heeds its budgets gives up by itself, so these limits are for one that does not. */
static double longest_silence(const worker *self)
{
    const double seconds = self->base.options.request.seconds;
    return 1 + 1.25 * (self->heart->is_preparing ? preparation_seconds(seconds) : seconds);
}

static bool await_bytes(worker *self)
{
    uint64_t beats = self->heart->beats, last_beat_ns = now_ns();
    size_t settled_bytes = 0;
    struct pollfd watched = {self->socket, POLLIN};
    while (!stop_signal() && poll(&watched, 1, WATCH_MS) <= 0) {
        collect_orphans();
        const size_t bytes = tree_bytes(self->child);
        if (beats != self->heart->beats || settled_bytes == 0)
            settled_bytes = bytes;
        if (beats != self->heart->beats) {
            beats = self->heart->beats;
            last_beat_ns = now_ns();
        }
        self->fate = seconds_since(last_beat_ns) > longest_silence(self) ? HUNG : OUT_OF_MEMORY;
        if (self->fate == HUNG ||
            bytes > settled_bytes + self->base.options.request.bytes + SPARE_BYTES)
            return false;
    }
    self->fate = CRASHED;
    const ssize_t got = stop_signal() ? 0 : read(self->socket, self->inbox, sizeof self->inbox);
    self->taken = 0;
    self->filled = (size_t)MB_MAX(got, 0);
    return got > 0;
}

static bool receive(worker *self, void *into, size_t length)
{
    for (size_t done = 0; done < length;) {
        if (self->taken == self->filled && !await_bytes(self))
            return false;
        const size_t count = MB_MIN(length - done, self->filled - self->taken);
        memcpy((char *)into + done, self->inbox + self->taken, count);
        self->taken += count;
        done += count;
    }
    return true;
}

/* Stops a worker that a read has failed on, and says what became of it. */
static outcome explain_death(worker *self)
{
    const int status = stop(self);
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_OUT_OF_MEMORY)
        return (outcome){OUT_OF_MEMORY};
    if (self->fate != CRASHED)
        return (outcome){self->fate};
    return (outcome){CRASHED,
                     .detail = format(&self->base.for_batch, "%s", describe_status(status).text),
                     .crash = identify_crash(status, "")};
}

static bool receive_replies(worker *self)
{
    runner *base = &self->base;
    for (reply head; receive(self, &head, sizeof head);) {
        if (head.query >= base->work->queries.count)
            return head.query == LAST_REPLY;
        outcome *result = &head.result;
        uint8_t *moves = must(mb_allocate(&base->for_batch, result->claim.path.length, 1));
        result->claim.path.moves = moves;
        result->explored.items =
            must(mb_allocate(&base->for_batch, result->explored.count, sizeof(visit)));
        if (!receive(self, moves, result->claim.path.length) ||
            !receive(self, result->explored.items, result->explored.count * sizeof(visit)))
            return false;
        base->outcomes[head.query] = *result;
        base->is_pending[head.query] = false;
    }
    return false;
}

static void give_up_from(runner *base, size_t first)
{
    memset(base->is_pending + first, 0, (base->work->queries.count - first) * sizeof(bool));
}

/* Waits for all the answers. After a few crashes or hangs it leaves the rest unasked. */
static bool answer(runner *base, size_t index, mb_error *error)
{
    (void)index;
    worker *self = (worker *)base;
    const size_t count = base->work->queries.count;
    for (size_t deaths = 1; !receive_replies(self); deaths++) {
        const outcome death = explain_death(self);
        size_t culprit = MB_MIN(self->heart->query, count - 1);
        while (culprit + 1 < count && !base->is_pending[culprit])
            culprit++;
        base->outcomes[culprit] = death;
        base->is_pending[culprit] = false;
        if (!may_go_on(error))
            return false;
        if (base->options.stops_early || deaths > DEATHS_PER_BATCH)
            break;
        if (deaths == DEATHS_PER_BATCH) /* ask only for the answers that died with it unsent */
            give_up_from(base, culprit);
        if (!load(base, error))
            return false;
    }
    give_up_from(base, 0);
    return true;
}

/* A worker that is no copy has to be started and prepared again. */
static bool start_afresh(worker *self, mb_error *error)
{
    if (self->heart->is_copy) {
        send_order(self, (order){RETIRE}, "");
        return true;
    }
    stop(self);
    if (!start(self, error))
        return false;
    send_mazes(self);
    return true;
}

static bool time_in_worker(runner *base, timing_request request, timing *result, mb_error *error)
{
    worker *self = (worker *)base;
    const size_t count = base->work->queries.count;
    if (request.is_afresh && !start_afresh(self, error))
        return false;
    send_order(
        self,
        (order){TIME, request.is_afresh ? count * sizeof(mb_answer) : 0, base->options, request},
        base->judged);
    const size_t times = request.stage == SOLVING_EACH ? count : 0;
    if (!receive(self, result, sizeof *result) ||
        !receive(self, request.each_ns, times * sizeof(double))) {
        const outcome death = explain_death(self);
        *result = (timing){death.ending, death.detail};
    }
    return may_go_on(error);
}

static void close_worker(runner *base)
{
    worker *self = (worker *)base;
    if (self->child)
        stop(self);
    munmap(self->heart, sizeof(heartbeat));
}

static const runner_kind worker_kind = {
    .batch_size = 256,
    .most_hangs = 3,
    .most_crashes = 100,
    .load = load,
    .answer = answer,
    .time = time_in_worker,
    .close = close_worker,
};

runner *open_worker(const mb_solver *solver, answer_options options)
{
    worker *self = new_runner(sizeof *self, &worker_kind, solver, options);
    void *shared =
        mmap(NULL, sizeof(heartbeat), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    self->heart = must(shared == MAP_FAILED ? NULL : shared);
    self->base.stages = 1U << PARSING | (solver->prepare ? 1U << PREPARING : 0) | 1U << SOLVING |
                        1U << SOLVING_IN_A_ROW | 1U << SOLVING_EACH;
    return &self->base;
}
