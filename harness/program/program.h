/* Anyone's solver, as a shell command that is run once for each maze. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "harness/support/process.h"
#include "harness/support/units.h"
#include "harness/worker/outcome.h"

typedef struct program_terms {
    const char *command;
    const char *dir, *input_file, *pattern; /* each may be NULL */
    double seconds;
    size_t bytes, jobs;
    bool expects_tiles;
    const char *folder; /* to run in when there is no scratch copy; NULL for this one */
} program_terms;

#define DEFAULT_PROGRAM_BYTES ((size_t)2 << 30)

typedef struct program program;

/* Makes its scratch folders, which close_program() removes. NULL on failure. */
program *open_program(const program_terms *terms, mb_error *error);
void close_program(program *outside);

program_terms *terms_of(program *outside);

/* Runs a few mazes to learn where its answers are, and returns a sentence that says so. If it fails
 * on all of them, it is tried at the size of `like`, which may be zero. A program that only ever
 * crashes is no error here. NULL on failure. */
const char *study_program(program *outside, const setting *how, extent like, mb_error *error);

/* Why it could not be studied: HUNG, OUT_OF_MEMORY, CRASHED or UNREADABLE. */
ending first_impression(const program *outside);

enum { HANGS_BORNE = 2 };

/* Fills the outcome of each wanted query. Their truths must be known. After that many hangs, it
 * leaves out mazes as large as one that has hung. */
bool ask_program(program *outside, const batch *work, bool *wanted, outcome *outcomes,
                 mb_arena *arena, mb_error *error);

/* The longest that it has taken to answer. */
double slowest_answer(const program *outside);

/* Puts the query's maze where the program will look for it, and returns the job that runs it. */
bool stage_maze(program *outside, size_t lane, const query *asked, job *task, mb_error *error);

#endif
