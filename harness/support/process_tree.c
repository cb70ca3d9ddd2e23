#include "harness/support/process_tree.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/support/clock.h"
#include "harness/support/files.h"
#include "harness/support/guardian.h"

typedef LIST(pid_t) process_list;

/* An orphan has lost its parent, and may have changed its group, its session and its environment.
 * So a tree is marked in a place that every descendant inherits and none has a reason to change:
 * the limit on file locks, which Linux keeps but has ignored since 2.4.25. */
typedef struct mark {
    uint32_t run; /* the same for all our trees; 0 if there is no mark */
    pid_t leader;
} mark;

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

enum { MOST_RUNS = 1 << 30 };

static uint32_t this_run;

static mark mark_of(pid_t process)
{
    uint64_t soft_and_hard[2] = {0};
    syscall(SYS_prlimit64, process, RLIMIT_LOCKS, NULL, soft_and_hard);
    const mark found = {(uint32_t)(soft_and_hard[0] >> 32), (pid_t)(soft_and_hard[0] & INT32_MAX)};
    return found.run > 0 && found.run <= MOST_RUNS ? found : (mark){0};
}

void lead_new_tree(void)
{
    uint64_t soft_and_hard[2] = {0};
    syscall(SYS_prlimit64, 0, RLIMIT_LOCKS, NULL, soft_and_hard);
    soft_and_hard[0] = (uint64_t)this_run << 32 | (uint64_t)getpid();
    syscall(SYS_prlimit64, 0, RLIMIT_LOCKS, soft_and_hard, NULL);
}

static bool is_listed(process_list list, pid_t process)
{
    EACH (listed, list)
        if (*listed == process)
            return true;
    return false;
}

/* With us gone, only the marks tell which processes were ours. One may fork just before it is
 * killed, so this goes on until a round finds none that is new. */
static void kill_every_tree(void)
{
    SCRATCH_ARENA(arena);
    process_list killed = {0};
    for (size_t before = SIZE_MAX; killed.count != before;) {
        before = killed.count;
        strings names = {0};
        list_folder(&arena, "/proc", &names, &(mb_error){0});
        EACH (name, names) {
            const pid_t process = (pid_t)strtol(*name, NULL, 10);
            if (process > 0 && mark_of(process).run == this_run && !is_listed(killed, process) &&
                kill(process, SIGKILL) == 0)
                PUSH(&arena, killed, process);
        }
    }
}

/* A run that another has started keeps that one's number, and so its guardian. */
void prepare_for_trees(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    this_run = this_run ? this_run : mark_of(getpid()).run;
    if (this_run)
        return;
    const uint64_t unique[] = {(uint64_t)getpid(), now_ns()};
    this_run = (uint32_t)(hash_bytes(HASH_START, unique, sizeof unique) % MOST_RUNS) + 1;
    start_guardian(kill_every_tree);
}
#else
static mark mark_of(pid_t process)
{
    (void)process;
    return (mark){0};
}

void lead_new_tree(void)
{
}

void prepare_for_trees(void)
{
}
#endif

/* The paths of the file of this name that each of its threads has. */
static strings files_of_threads(mb_arena *arena, pid_t process, const char *name)
{
    const char *folder = format(arena, "/proc/%ld/task", (long)process);
    strings threads = {0};
    list_folder(arena, folder, &threads, &(mb_error){0}); /* it may have gone, or /proc be absent */
    EACH (thread, threads)
        *thread = format(arena, "%s/%s/%s", folder, *thread, name);
    return threads;
}

/* Each thread has a list of its own, and `go run` and many launchers do not use the first. */
static void add_children(mb_arena *arena, pid_t parent, process_list *list)
{
    enum { LONGEST_LIST = 1 << 20 };
    const strings paths = files_of_threads(arena, parent, "children");
    EACH (path, paths) {
        mb_span content;
        if (!read_file(arena, *path, LONGEST_LIST, &content, &(mb_error){0}))
            continue;
        char *rest = copy_span(arena, content);
        for (long child; (child = strtol(rest, &rest, 10)) > 0;)
            PUSH(arena, *list, (pid_t)child);
    }
}

static void add_descendants(mb_arena *arena, process_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        add_children(arena, list->items[i], list);
}

typedef struct orphan {
    pid_t process, leader;
} orphan;

typedef LIST(orphan) orphan_list;

/* Our children, but for the leaders, and for those that are none of our doing: a shell that runs us
 * by exec leaves us its own, such as the `tee` of `> >(tee log)`. Those have our own mark. */
static orphan_list list_orphans(mb_arena *arena)
{
    process_list children = {0};
    add_children(arena, getpid(), &children);
    orphan_list orphans = {0};
    EACH (child, children) {
        const pid_t leader = mark_of(*child).leader;
        if (leader > 0 && leader != *child && leader != mark_of(getpid()).leader)
            PUSH(arena, orphans, (orphan){*child, leader});
    }
    return orphans;
}

static process_list orphans_of(mb_arena *arena, pid_t leader)
{
    const orphan_list all = list_orphans(arena);
    process_list own = {0};
    EACH (one, all)
        if (one->leader == leader)
            PUSH(arena, own, one->process);
    return own;
}

static size_t resident_bytes(pid_t process)
{
    char path[64], buffer[128];
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)process);
    const char *resident = strchr(peek_file(path, buffer, sizeof buffer), ' ');
    return resident ? strtoul(resident, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) : 0;
}

static process_list members_of(mb_arena *arena, pid_t leader)
{
    process_list tree = orphans_of(arena, leader);
    PUSH(arena, tree, leader);
    add_descendants(arena, &tree);
    return tree;
}

size_t tree_bytes(pid_t leader)
{
    SCRATCH_ARENA(arena);
    const process_list tree = members_of(&arena, leader);
    size_t bytes = 0;
    EACH (member, tree)
        bytes += resident_bytes(*member);
    return bytes;
}

core_time tree_time(pid_t leader)
{
    SCRATCH_ARENA(arena);
    const process_list tree = members_of(&arena, leader);
    core_time total = {0};
    EACH (member, tree) {
        const strings paths = files_of_threads(&arena, *member, "schedstat");
        EACH (path, paths) {
            char buffer[128], *rest;
            total.ran_ns += strtod(peek_file(*path, buffer, sizeof buffer), &rest);
            total.queued_ns += strtod(rest, NULL);
        }
    }
    return total;
}

static void kill_each(process_list list)
{
    EACH (process, list)
        kill(*process, SIGKILL);
}

void kill_tree(pid_t leader)
{
    SCRATCH_ARENA(arena);
    process_list tree = {0};
    PUSH(&arena, tree, leader);
    add_descendants(&arena, &tree);
    kill(-leader, SIGKILL);
    kill_each(tree);
}

void kill_orphans_of(pid_t leader)
{
    SCRATCH_ARENA(arena);
    process_list orphans = orphans_of(&arena, leader);
    add_descendants(&arena, &orphans);
    kill_each(orphans);
}

void collect_orphans(void)
{
    SCRATCH_ARENA(arena);
    const orphan_list orphans = list_orphans(&arena);
    EACH (one, orphans)
        waitpid(one->process, NULL, WNOHANG);
}

static bool is_our_child(pid_t process)
{
    return waitid(P_PID, (id_t)process, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* Each that ends leaves us its children, so this goes on until a round finds none. */
void end_leaderless_orphans(void)
{
    SCRATCH_ARENA(arena);
    for (bool has_ended_any = true; has_ended_any; mb_arena_reset(&arena)) {
        const orphan_list orphans = list_orphans(&arena);
        has_ended_any = false;
        EACH (one, orphans)
            if (!is_our_child(one->leader) && kill(one->process, SIGKILL) == 0)
                has_ended_any |= waitpid(one->process, NULL, 0) > 0;
    }
}
