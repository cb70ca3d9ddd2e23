/* Sizes are checked against these limits once, where input enters. Within them a state fits 32
 * bits, and the dearest path that repeats no state costs less than 2^61. */
#ifndef MB_LIMITS_H
#define MB_LIMITS_H

#define MB_MAX_SIDE 1000000         /* rows, and tiles in a row */
#define MB_MAX_CELLS 268435456      /* width times height: 16384 squared */
#define MB_MAX_FILE_BYTES 300000000 /* the largest maze, with CRLF line ends */
#define MB_MAX_QUERIES 1000000      /* in one scenario */
#define MB_MAX_TURN_COST 1000000000

#endif
