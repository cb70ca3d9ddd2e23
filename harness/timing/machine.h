/* The machine that a run is on: what it is, and how fast it is just now. */
#ifndef MACHINE_H
#define MACHINE_H

#include "harness/results/record.h"

/* A header with this machine, this build, the time, and warnings about them. It names no host and
 * no user. `program` and `plugins` are the files whose bytes make the build. */
header describe_machine(mb_arena *arena, const char *program, strings plugins);

/* Of a fixed load, timed beside the solvers, that shows how fast the machine is at that moment. */
double time_calibration_ns(void);

/* The least step that the clock shows. */
double clock_resolution_ns(void);

#endif
