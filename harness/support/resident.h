/* How far this process's resident memory rises, however it was allocated. Only Linux tells. */
#ifndef RESIDENT_H
#define RESIDENT_H

#include <stddef.h>

/* Forgets the peak so far, and returns what is resident now: 0 if that cannot be done. */
size_t reset_resident_peak(void);

/* How far the peak since then is above that baseline: at least a page, or 0 if it is unknown. */
size_t resident_growth(size_t baseline);

/* After a fork, the first use of each page is a fault. This takes them all now, on Linux 5.14 or
 * later. Pages that have never been used are left alone. */
void take_page_faults(void);

#endif
