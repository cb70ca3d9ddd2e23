/* Nothing can catch `kill -9`, so what must be done even then is left to another process. */
#ifndef GUARDIAN_H
#define GUARDIAN_H

/* Forks a process that sleeps until this one has died, and then calls the function. It is never
 * woken before, so it disturbs no timing, and exit() dismisses it. Call it once. Only for Linux. */
void start_guardian(void (*clear_up)(void));

#endif
