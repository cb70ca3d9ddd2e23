/* Linux's control groups, by which a container or a batch job gets less than the machine has.
 *
 * Each limit is the least, in version 1 or 2, of this process's group and the groups above it; or
 * SIZE_MAX if there is none. `root` goes before /proc and /sys, and is "" except in tests. */
#ifndef MB_CGROUP_H
#define MB_CGROUP_H

#include <stddef.h>

size_t mb_cgroup_bytes(const char *root);
size_t mb_cgroup_cores(const char *root); /* the quota of processor time, rounded up */

#endif
