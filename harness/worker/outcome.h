/* What came of asking one solver or program one query. */
#ifndef OUTCOME_H
#define OUTCOME_H

#include "harness/input/batch.h"
#include "solvers/solver.h"

typedef enum ending {
    NOT_ASKED,
    ANSWERED,
    OUT_OF_TIME, /* it gave up by itself */
    OUT_OF_MEMORY,
    HUNG, /* it was killed when its time was up */
    CRASHED,
    UNREADABLE /* no answer could be found in a program's output */
} ending;

/* The cells that a solver expanded, in the order in which it first came to them. */
typedef LIST(mb_cell) trail;

typedef struct outcome {
    ending ending;
    mb_claim claim;
    /* A program may state only one of an answer's two figures. The other is taken as right. */
    bool lacks_first, lacks_second;
    const char *detail; /* about a crash or unreadable output; or NULL */
    mb_counters counters;
    uint64_t prepared_bytes;
    trail explored;
} outcome;

outcome outcome_of(const mb_result *result, const mb_solver *solver, const mb_request *request);

/* Makes the request fill the trail, until the recorder goes out of scope. */
typedef struct recorder {
    const mb_maze *maze;
    mb_arena *arena;
    uint64_t *seen;
    trail cells;
} recorder;

void start_recording(recorder *tape, const mb_maze *maze, mb_arena *arena, mb_request *request);

/* What is wrong with an outcome. Shrinking keeps the kind. */
typedef enum fault {
    NO_FAULT,
    WRONG_COST,
    WRONG_PATH,
    WRONG_TILES,
    CRASH,
    NO_ANSWER,
    HANG,
    FAULT_COUNT
} fault;

/* Never HANG: a solver that is stopped has given no wrong answer. */
fault fault_of(const query *asked, const outcome *result);
const char *fault_name(fault kind);

/* "cost 7036, tiles 45", "moves 14, distance 44", "no path". */
const char *answer_text(mb_arena *arena, const mb_rules *rules, mb_answer answer, bool with_tiles);

/* What it answered, or how it failed to. */
const char *outcome_text(mb_arena *arena, const query *asked, const outcome *result);

/* One line on a faulty outcome: what it said, what is wrong with that, and the right answer. */
const char *fault_text(mb_arena *arena, const query *asked, const outcome *result);

#endif
