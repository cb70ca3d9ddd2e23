/* Linux's control groups, by which a container or a batch job gets less memory than the machine
 * has. */
#ifndef CGROUP_H
#define CGROUP_H

#include <stddef.h>

/* The least limit on memory, in version 1 or 2, of a process's group and the groups above it; or
 * SIZE_MAX. `membership` is the text of its /proc/PID/cgroup, and `mounts` is as /sys/fs/cgroup. */
size_t cgroup_memory_limit(const char *membership, const char *mounts);

#endif
