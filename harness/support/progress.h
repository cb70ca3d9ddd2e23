/* How long work tells of its progress without knowing who listens. */
#ifndef SUPPORT_PROGRESS_H
#define SUPPORT_PROGRESS_H

#include <stddef.h>
#include <stdint.h>

/* The activity is NULL once the work has ended. */
typedef void progress_handler(const char *activity, uint64_t done, uint64_t total);

static inline void tell_progress(progress_handler *handler, const char *activity, uint64_t done,
                                 uint64_t total)
{
    if (handler)
        handler(activity, done, total);
}

static inline void end_progress(progress_handler *handler)
{
    tell_progress(handler, NULL, 0, 0);
}

#endif
