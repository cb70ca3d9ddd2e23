/* A subject is whatever is under test: a solver in its worker, or an outside program. */
#ifndef SUBJECT_H
#define SUBJECT_H

#include "harness/program/program.h"
#include "harness/worker/worker.h"

typedef struct subject {
    const char *name;
    uint32_t rules; /* MB_UNDER bits */
    worker *hand;   /* one of these two */
    program *outside;
    errand terms;
    size_t too_large; /* it is not asked about mazes of this area or more; 0 for no limit */

    /* Private. */
    bool *wanted;
} subject;

subject solver_subject(const mb_solver *solver, mb_request request);
subject program_subject(program *outside, const mb_rules *rules); /* takes it over */
void dismiss(subject *tested);

/* A worker starts at once, so that the caller can prove the batch meanwhile. */
bool put_to(subject *tested, batch *work, mb_error *error);

/* An outcome for each query, in the batch's arena; NULL on failure. The batch must be proved. */
outcome *hear_from(subject *tested, batch *work, mb_error *error);

#endif
