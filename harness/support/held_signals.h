/* For work that is brief, and would leave a mess if it were cut short. */
#ifndef HELD_SIGNALS_H
#define HELD_SIGNALS_H

#include <signal.h>
#include <stddef.h>

/* Makes Ctrl-C and every other signal wait until the block is left. */
#define HOLD_SIGNALS(name) \
    __attribute__((cleanup(let_signals_in), unused)) const sigset_t name = hold_signals()

static inline sigset_t hold_signals(void)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    return before;
}

static inline void let_signals_in(const sigset_t *before)
{
    sigprocmask(SIG_SETMASK, before, NULL);
}

#endif
