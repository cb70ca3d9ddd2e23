#ifndef MACHINE_H
#define MACHINE_H

#include "harness/results/record.h"

/* A header with this machine, this build, the time, and warnings about them. It names no host and
 * no user. `program` and `plugins` are the files whose bytes make the build. */
header describe_machine(mb_arena *arena, const char *program, strings plugins);

#endif
