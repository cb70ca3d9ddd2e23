/* The parent's side of a worker. */
#include "harness/worker/worker.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/support/clock.h"
#include "harness/support/files.h"
#include "harness/support/process.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"
#include "harness/worker/protocol.h"

enum { WATCH_MS = 50, DEATHS_PER_BATCH = 3, SPARE_BYTES = 512 << 20, EXIT_STARVED = 75 };

struct worker {
    const mb_solver *solver;
    pid_t child; /* 0 while there is none */
    int socket;
    pulse *heart;

    const batch *work;
    bool *wanted;
    errand terms;

    ending fate; /* why the last read failed */
    size_t taken, filled;
    char inbox[1 << 16];
};

worker *new_worker(const mb_solver *solver)
{
    worker *hand = must(calloc(1, sizeof *hand));
    void *shared = mmap(NULL, sizeof(pulse), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    hand->heart = must(shared == MAP_FAILED ? NULL : shared);
    hand->solver = solver;
    return hand;
}

static int stop(worker *hand)
{
    const int status = end_child(hand->child).status;
    close(hand->socket);
    hand->child = 0;
    hand->taken = hand->filled = 0;
    return status;
}

void free_worker(worker *hand)
{
    if (!hand)
        return;
    if (hand->child)
        stop(hand);
    munmap(hand->heart, sizeof(pulse));
    free(hand);
}

static void starve(void)
{
    _exit(EXIT_STARVED);
}

static bool start(worker *hand, mb_error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "open", "a socket");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    const pid_t child = start_child(error);
    if (child == 0) {
        close(ends[0]);
        dup2(STDERR_FILENO, STDOUT_FILENO); /* what a plugin prints is no result */
        on_out_of_memory(starve);
        serve(hand->solver, ends[1], hand->heart);
        _exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    hand->child = child;
    hand->socket = ends[0];
    return true;
}

/* A failed write means that the worker has died, which the next read will tell. */
static void send_order(const worker *hand, order head, const void *payload)
{
    if (write_all(hand->socket, &head, sizeof head))
        write_all(hand->socket, payload, head.payload);
}

static void send_mazes(const worker *hand)
{
    const batch *work = hand->work;
    mb_arena arena = {0};
    text out = {.arena = &arena};
    put_bytes(&out, &(wire_batch){work->sources.count, work->queries.count}, sizeof(wire_batch));
    EACH (asked, work->queries) {
        const mb_maze *maze = &asked->maze;
        const wire_query sent = {asked->source, maze->rules->id, maze->facing,
                                 maze->start,   maze->goal,      maze->turn_cost};
        put_bytes(&out, &sent, sizeof sent);
    }
    EACH (origin, work->sources) {
        put_bytes(&out, &(wire_source){origin->text.length, origin->is_map}, sizeof(wire_source));
        put_bytes(&out, origin->text.bytes, origin->text.length);
    }
    send_order(hand, (order){LOAD, out.length}, out.bytes);
    mb_arena_free(&arena);
}

bool send_batch(worker *hand, const batch *work, bool *wanted, errand terms, mb_error *error)
{
    hand->work = work;
    hand->wanted = wanted;
    hand->terms = terms;
    if (!hand->child && !start(hand, error))
        return false;
    hand->heart->query = 0;
    send_mazes(hand);
    send_order(hand, (order){ANSWER, work->queries.count * sizeof *wanted, terms}, wanted);
    return true;
}

/* A solver that heeds its budgets gives up by itself, so these limits are for one that does not. */
static double patience(const worker *hand)
{
    const double seconds = hand->terms.request.seconds;
    return 1 + 1.25 * (hand->heart->is_preparing ? preparation_seconds(seconds) : seconds);
}

static bool await_bytes(worker *hand)
{
    uint64_t beats = hand->heart->beats, last_beat_ns = now_ns();
    size_t settled_bytes = 0;
    struct pollfd watched = {hand->socket, POLLIN};
    while (!stop_signal() && poll(&watched, 1, WATCH_MS) <= 0) {
        const size_t bytes = process_bytes(hand->child);
        if (beats != hand->heart->beats || settled_bytes == 0)
            settled_bytes = bytes;
        if (beats != hand->heart->beats) {
            beats = hand->heart->beats;
            last_beat_ns = now_ns();
        }
        hand->fate = seconds_since(last_beat_ns) > patience(hand) ? HUNG : OUT_OF_MEMORY;
        if (hand->fate == HUNG || bytes > settled_bytes + hand->terms.request.bytes + SPARE_BYTES)
            return false;
    }
    hand->fate = CRASHED;
    const ssize_t got = stop_signal() ? 0 : read(hand->socket, hand->inbox, sizeof hand->inbox);
    hand->taken = 0;
    hand->filled = (size_t)MB_MAX(got, 0);
    return got > 0;
}

static bool receive(worker *hand, void *into, size_t length)
{
    for (size_t done = 0; done < length;) {
        if (hand->taken == hand->filled && !await_bytes(hand))
            return false;
        const size_t count = MB_MIN(length - done, hand->filled - hand->taken);
        memcpy((char *)into + done, hand->inbox + hand->taken, count);
        hand->taken += count;
        done += count;
    }
    return true;
}

/* Stops a worker that a read has failed on, and says what became of it. */
static outcome bury(worker *hand, mb_arena *arena)
{
    const int status = stop(hand);
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_STARVED)
        hand->fate = OUT_OF_MEMORY;
    return (outcome){hand->fate, .detail = hand->fate == CRASHED
                                               ? format(arena, "%s", describe_status(status).text)
                                               : NULL};
}

static bool receive_replies(worker *hand, outcome *outcomes, mb_arena *arena)
{
    for (reply head; receive(hand, &head, sizeof head);) {
        if (head.query >= hand->work->queries.count)
            return head.query == LAST_REPLY;
        outcome *result = &head.result;
        uint8_t *moves = must(mb_allocate(arena, result->claim.path.length, 1));
        result->claim.path.moves = moves;
        result->explored.items = must(mb_allocate(arena, result->explored.count, sizeof(mb_cell)));
        if (!receive(hand, moves, result->claim.path.length) ||
            !receive(hand, result->explored.items, result->explored.count * sizeof(mb_cell)))
            return false;
        outcomes[head.query] = *result;
        hand->wanted[head.query] = false;
    }
    return false;
}

bool collect_outcomes(worker *hand, outcome *outcomes, mb_arena *arena, mb_error *error)
{
    const size_t count = hand->work->queries.count;
    for (size_t deaths = 1; !receive_replies(hand, outcomes, arena); deaths++) {
        const outcome death = bury(hand, arena);
        size_t culprit = MB_MIN(hand->heart->query, count - 1);
        while (culprit + 1 < count && !hand->wanted[culprit])
            culprit++;
        outcomes[culprit] = death;
        hand->wanted[culprit] = false;
        if (!may_go_on(error))
            return false;
        if (hand->terms.stops_early)
            break;
        if (deaths == DEATHS_PER_BATCH) /* ask only for the answers that died with it unsent */
            memset(hand->wanted + culprit, 0, (count - culprit) * sizeof *hand->wanted);
        if (deaths > DEATHS_PER_BATCH)
            break;
        if (!send_batch(hand, hand->work, hand->wanted, hand->terms, error))
            return false;
    }
    return true;
}

bool time_stint(worker *hand, stint timing, lap *result, double *each, mb_arena *arena,
                mb_error *error)
{
    send_order(hand, (order){TIME, 0, hand->terms, timing}, "");
    const size_t extra = timing.step == TIME_EACH ? hand->work->queries.count * sizeof *each : 0;
    if (!receive(hand, result, sizeof *result) || !receive(hand, each, extra)) {
        const outcome death = bury(hand, arena);
        *result = (lap){.ending = death.ending, .detail = death.detail};
    }
    return may_go_on(error);
}
