/* A process tree is a child that we started, its leader, with all the processes that come of it.
 * One whose parent has ended, as a daemon's has, is an orphan: we adopt it, and it stays in its
 * tree. No tree outlives us, even if we are killed.
 *
 * This needs Linux. Elsewhere a tree is just the leader's process group, and its size is 0. */
#ifndef PROCESS_TREE_H
#define PROCESS_TREE_H

#include <stddef.h>
#include <sys/types.h>

#include "harness/support/stopwatch.h"

/* Before a fork, and in the child after it. */
void prepare_for_trees(void);
void lead_new_tree(void);

/* Resident memory. */
size_t tree_bytes(pid_t leader);

/* So far, of the threads that live, and of a leader that has ended and is not yet collected. */
core_time tree_time(pid_t leader);

/* Kills the leader, its group and its descendants. Orphans that have left the group live on, since
 * another tree may be using one as a server. */
void kill_tree(pid_t leader);
void kill_orphans_of(pid_t leader);

/* Collects the orphans that have ended, as init would have. */
void collect_orphans(void);

/* Kills and collects the orphans of every leader that has been collected. */
void end_leaderless_orphans(void);

#endif
