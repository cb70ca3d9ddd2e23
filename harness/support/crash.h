/* Tells one crash from another, so that shrinking does not drift to a second bug. */
#ifndef CRASH_H
#define CRASH_H

#include <stdint.h>

/* A hash of the status, as from wait(), and of the type of exception and the innermost place in the
 * source that the message names. The words of its last line stand in for a place. Numbers, quoted
 * values and folders count for nothing, since they change with the maze. */
uint64_t identify_crash(int status, const char *message);

#endif
