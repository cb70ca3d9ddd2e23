/* A command that starts processes or makes scratch files must outlive Ctrl-C long enough to clear
 * them away. It catches the signal, and its loops ask whether it came. */
#ifndef SIGNALS_H
#define SIGNALS_H

#include "maze/base/error.h"

void catch_signals(void);

/* Undoes that, before work that never asks. Tells whether they were being caught. */
bool release_signals(void);

/* The signal that asked the program to stop, or 0. */
int stop_signal(void);

/* Lets the program go on after the first Ctrl-C, so that it can cut one stage short and not the
 * next. Tells whether there was one to forgive. */
bool forgive_interruption(void);

/* From now on the first Ctrl-C stops everything. */
void forgive_no_interruption(void);

/* False, with an error, once such a signal has come. */
bool may_go_on(mb_error *error);

/* For poll(): it becomes readable when a signal has come or a child has ended. */
int wake_up_descriptor(void);
void clear_wake_ups(void);

/* For a child process: every signal as it is by default. */
void restore_signals(void);

#endif
