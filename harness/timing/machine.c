#include "harness/timing/machine.h"

#include <stdlib.h>
#include <sys/utsname.h>
#include <time.h>

#include "harness/input/plugin.h"
#include "harness/support/build.h"
#include "harness/support/files.h"
#include "harness/support/system.h"
#include "maze/base/cpu.h"
#include "maze/base/limits.h"
#include "maze/base/sanitizer.h"

#ifdef __OPTIMIZE__
static const bool is_optimised = !MB_SANITIZED;
#else
static const bool is_optimised = false;
#endif

static uint64_t hash_file(uint64_t hash, const char *path)
{
    SCRATCH_ARENA(arena);
    mb_span content;
    if (read_file(&arena, path, MB_MAX_FILE_BYTES, &content, &(mb_error){0}))
        hash = hash_bytes(hash, content.bytes, content.length);
    return hash;
}

static const char *time_in_utc(mb_arena *arena)
{
    char *stamp = NEW(arena, char, 32);
    const time_t now = time(NULL);
    strftime(stamp, 32, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    return stamp;
}

header describe_machine(mb_arena *arena, const char *program, strings plugins)
{
    header head = blank_header();
    uint64_t build = hash_file(HASH_START, program);
    EACH (argument, plugins) {
        const plugin_argument plugin = split_plugin_argument(arena, *argument);
        build = hash_file(build, plugin.path);
        if (plugin.name) /* or a resumed run could swap the names of two builds */
            build = hash_bytes(build, plugin.name, strlen(plugin.name));
    }
    head.build = hash_text(arena, build);
    head.version = this_build.version;
    head.commit = this_build.commit;
    head.compiler = this_build.compiler;
    head.flags = this_build.flags;
    head.cpu_path = mb_cpu_path_name(mb_cpu_path_in_use());
    head.started = time_in_utc(arena);

    struct utsname host;
    head.system =
        uname(&host) == 0 ? format(arena, "%s %s", host.sysname, host.machine) : "unknown";
    head.processor = processor_name(arena);
    head.cores = mb_core_count();
    head.memory_bytes = (double)usable_bytes();
    head.clock_ns = clock_resolution_ns();
    getloadavg(&head.load, 1);

    if (!is_optimised)
        PUSH(arena, head.warnings,
             "This is a debug build, so its times say little about an optimised one.");
    if (head.load > head.cores - 0.5)
        addf(arena, &head.warnings,
             "The machine was busy at the start (load %.1f on %.0f cores), so times may be "
             "high and noisy.",
             head.load, head.cores);
    return head;
}
