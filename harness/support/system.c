#include "harness/support/system.h"

#include <stdlib.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "harness/support/files.h"
#include "maze/base/cgroup.h"

static core_set allowed_cores(void)
{
    core_set cores = {{0}};
#ifdef __linux__
    syscall(SYS_sched_getaffinity, 0, sizeof cores.bits, cores.bits);
#endif
    return cores;
}

void allow_cores(core_set cores)
{
#ifdef __linux__
    syscall(SYS_sched_setaffinity, 0, sizeof cores.bits, cores.bits);
#else
    (void)cores;
#endif
}

static core_set all_cores; /* from before we first kept to one */
static bool has_kept_to_one;

core_set use_all_cores(void)
{
    const core_set before = allowed_cores();
    if (has_kept_to_one)
        allow_cores(all_cores);
    return before;
}

core_set stay_on_this_core(void)
{
    const core_set before = allowed_cores();
    all_cores = has_kept_to_one ? all_cores : before;
    has_kept_to_one = true;
#ifdef __linux__
    core_set only = {{0}};
    unsigned core = 0;
    if (syscall(SYS_getcpu, &core, NULL, NULL) == 0 && core < 64 * MB_COUNT(only.bits)) {
        mb_set_bit(only.bits, core);
        allow_cores(only);
    }
#endif
    return before;
}

size_t installed_bytes(void)
{
    return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
}

size_t usable_bytes(void)
{
    static size_t bytes;
    if (bytes == 0) {
        const size_t installed = installed_bytes(), limit = mb_cgroup_bytes("");
        bytes = MB_MIN(installed, limit);
    }
    return bytes;
}

size_t memory_budget(void)
{
    return usable_bytes() / 2;
}

const char *processor_name(mb_arena *arena)
{
    char buffer[2048];
    const char *line = strstr(peek_file("/proc/cpuinfo", buffer, sizeof buffer), "model name");
    const char *name = line ? strstr(line, ": ") : NULL;
    if (name)
        return copy_span(arena, (mb_span){name + 2, strcspn(name + 2, "\n")});
    struct utsname host;
    return uname(&host) == 0 ? format(arena, "%s", host.machine) : "unknown";
}

const char *find_in_path(mb_arena *arena, const char *name)
{
    const char *path = getenv("PATH");
    strings folders = {0};
    split(arena, path ? path : "/usr/bin:/bin", ":", &folders);
    EACH (folder, folders) {
        const char *candidate = path_in(arena, *folder, name);
        if (access(candidate, X_OK) == 0 && !is_folder(candidate))
            return candidate;
    }
    return NULL;
}

static const char *invoked_as = "mazebench";

void note_invocation(const char *name)
{
    invoked_as = name;
}

const char *own_path(mb_arena *arena)
{
    const char *path = real_path(arena, "/proc/self/exe");
    if (!path) {
        const char *found = strchr(invoked_as, '/') ? invoked_as : find_in_path(arena, invoked_as);
        path = found ? real_path(arena, found) : NULL;
    }
    return path ? path : invoked_as;
}
