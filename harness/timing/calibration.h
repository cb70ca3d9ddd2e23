/* A fixed load, timed beside the solvers, that shows how fast the machine is at that moment. */
#ifndef CALIBRATION_H
#define CALIBRATION_H

double time_calibration_ns(void);

/* The least step that the clock shows. */
double clock_resolution_ns(void);

#endif
