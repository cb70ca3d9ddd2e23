/* What a worker and its parent send each other over their socket. The worker is a fork of the
 * parent, made after the options were read, so structs and the addresses of rule sets travel as
 * they are. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stdatomic.h>

#include "harness/runner/runner.h"

typedef enum verb {
    LOAD,   /* the payload is a batch; no reply */
    ANSWER, /* the payload is a bool for each query; a reply for each true one, and one to end */
    /* The payload, if it is to start afresh, is the judged answer to each query. The reply is a
     * timing, and for SOLVING_EACH a double for each query. */
    TIME,
    RETIRE /* for a copy: a new one takes the next order; no reply */
} verb;

typedef struct order {
    verb verb;
    size_t payload; /* bytes that follow */
    answer_options options;
    timing_request timed;
} order;

/* A batch travels as this, then its queries and warm-ups, then each source followed by its text.
 * Under a script that is its graph. */
typedef struct wire_batch {
    size_t sources, queries, warm_ups;
} wire_batch;

typedef struct wire_query {
    size_t source;
    mb_maze maze; /* whose grid the worker reads for itself */
} wire_query;

typedef struct wire_source {
    size_t length;
    bool is_map;
} wire_source;

/* Followed by the moves of the path and the visits of the trail. */
typedef struct reply {
    size_t query; /* LAST_REPLY at the end */
    outcome result;
} reply;

#define LAST_REPLY SIZE_MAX

/* Shared memory, by which the parent sees that the worker lives, and where it was when it died. */
typedef struct heartbeat {
    _Atomic uint64_t beats;
    _Atomic size_t query;
    _Atomic bool is_preparing;
    _Atomic bool is_copy; /* see copies.h */
} heartbeat;

/* The worker's side. Returns when the parent hangs up. */
void obey_orders(const mb_solver *solver, int socket, heartbeat *heart);

#endif
