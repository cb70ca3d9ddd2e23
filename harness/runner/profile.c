/* The environment makes Python and Node load the profilers in clients/profilers/, whatever command
 * starts them. Each writes in the folder that MAZEBENCH_PROFILE names: a byte to "started", and
 * then lines of JSON to the end of "samples", each as [path, line number, source, seconds]. They
 * write as they go, so a program can be killed at any time. */
#include "harness/runner/profile.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/support/build.h"
#include "harness/support/files.h"
#include "harness/support/json.h"
#include "maze/formats/lines.h"

enum { MOST_LINES = 3, MOST_SAMPLE_BYTES = 1 << 28 };

static const double least_share = 0.05;
static const double least_seconds = 0.02; /* in less there are too few samples to go by */

static const char *samples_path(const profiler *self)
{
    return path_in(self->arena, self->scratch, "samples");
}

/* An argument of env that puts the value before any that the variable has. */
static const char *prepending(mb_arena *arena, const char *variable, const char *value,
                              const char *separator)
{
    const char *old = getenv(variable);
    return old && *old ? format(arena, "%s=%s%s%s", variable, value, separator, old)
                       : format(arena, "%s=%s", variable, value);
}

static const char *option_to_require(mb_arena *arena, const char *path)
{
    text out = {.arena = arena};
    put(&out, "--require \"");
    for (; *path; path++)
        putf(&out, "%s%c", strchr("\"\\", *path) ? "\\" : "", *path);
    put_char(&out, '"');
    return string_of(&out);
}

void attach_profiler(profiler *self, job *task)
{
    mb_arena *arena = self->arena;
    const char *profilers = path_in(arena, self->clients, "profilers");
    const char *for_node = option_to_require(arena, path_in(arena, profilers, "sampling.cjs"));
    strings argv = {0};
    PUSH(arena, argv, "env");
    PUSH(arena, argv, prepending(arena, "PYTHONPATH", profilers, ":"));
    PUSH(arena, argv, prepending(arena, "NODE_OPTIONS", for_node, " "));
    addf(arena, &argv, "MAZEBENCH_PROFILE=%s", self->scratch);
    for (const char *const *word = task->argv; *word; word++)
        PUSH(arena, argv, *word);
    PUSH(arena, argv, NULL);
    task->argv = argv.items;
    task->seconds = self->seconds;
    task->progress_file = path_in(arena, self->scratch, "started");
    task->first_seconds = self->seconds_to_start;
    self->users_folder = real_path(arena, task->folder ? task->folder : ".");
}

bool restart_profile(const profiler *self, mb_error *error)
{
    return truncate(samples_path(self), 0) == 0 ||
           fail_on_file(error, MB_CANNOT_FINISH, "empty", samples_path(self));
}

static const char *as_user_knows(const profiler *self, const char *path)
{
    const char *prefix = format(self->arena, "%s/", self->users_folder ? self->users_folder : "");
    return mb_starts_with(span_from(path), prefix) ? path + strlen(prefix) : path;
}

/* Until all are added, a line's share is in seconds. A sample that was cut short adds nothing. */
static void add_sample(const profiler *self, mb_span sample, mb_arena *arena, hot_lines *lines)
{
    json_auto_t *fields = json_loadb(sample.bytes, sample.length, 0, NULL);
    const char *path, *code;
    int number;
    double seconds;
    if (json_unpack(fields, "[sisF]", &path, &number, &code, &seconds) != 0)
        return;
    const char *file = as_user_knows(self, path);
    EACH (line, *lines)
        if (line->number == (uint32_t)number && equal(line->file, file)) {
            line->share += seconds;
            return;
        }
    PUSH(arena, *lines,
         (hot_line){format(arena, "%s", file), (uint32_t)number, format(arena, "%s", code),
                    seconds});
}

static int dearest_first(const void *a, const void *b)
{
    const hot_line *first = a, *second = b;
    return (first->share < second->share) - (first->share > second->share);
}

static void keep_dearest(hot_lines *lines)
{
    double total = 0;
    EACH (line, *lines)
        total += line->share;
    EACH (line, *lines)
        line->share = total >= least_seconds ? line->share / total : 0;
    KEEP_IF(line, *lines, line->share >= least_share);
    SORT(*lines, dearest_first);
    lines->count = MB_MIN(lines->count, MOST_LINES);
}

static bool read_profile(const profiler *self, mb_arena *arena, hot_lines *found, mb_error *error)
{
    const char *path = samples_path(self);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "read", path);
    mb_lines samples = {0};
    const bool ok =
        read_descriptor(self->arena, descriptor, path, MOST_SAMPLE_BYTES, &samples.rest, error);
    close(descriptor);
    for (mb_span sample; ok && mb_lines_next(&samples, &sample);)
        add_sample(self, sample, arena, found);
    keep_dearest(found);
    return ok;
}

bool profile_solver(runner *tested, const query *asked, double seconds, mb_arena *arena,
                    hot_lines *found, mb_error *error)
{
    *found = (hot_lines){0};
    SCRATCH_ARENA(scratch);
    const double to_start = 1 + MB_MIN(tested->quickest_seconds, seconds); /* it may build first */
    profiler self = {&scratch, seconds, to_start, shipped_folder(&scratch, "clients")};
    if (!tested->kind->profile || !self.clients)
        return true;
    self.scratch = make_scratch_folder(&scratch, error);
    const bool ok = self.scratch && write_file(samples_path(&self), span_from(""), error) &&
                    tested->kind->profile(tested, asked, &self, error) &&
                    read_profile(&self, arena, found, error);
    remove_scratch_folder(self.scratch);
    return ok;
}
