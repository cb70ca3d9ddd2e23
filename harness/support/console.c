#include "harness/support/console.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/support/clock.h"

static bool bar_is_shown, notes_are_muted;
static uint64_t last_progress_ns;
static int output_errno;

void hide_progress(void)
{
    if (bar_is_shown)
        fputs("\r\033[K", stderr);
    bar_is_shown = false;
}

static void flush_output(void)
{
    if (fflush(stdout) != 0 && !output_errno)
        output_errno = errno;
}

void say(const char *pattern, ...)
{
    hide_progress();
    va_list arguments;
    va_start(arguments, pattern);
    if (vprintf(pattern, arguments) < 0 && !output_errno)
        output_errno = errno;
    va_end(arguments);
}

void mute_notes(bool is_muted)
{
    notes_are_muted = is_muted;
}

void note(const char *pattern, ...)
{
    if (notes_are_muted)
        return;
    hide_progress();
    flush_output();
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stderr, pattern, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void show_progress(const char *activity, uint64_t done, uint64_t total)
{
    enum { WIDTH = 24 };
    if (last_progress_ns == 0)
        last_progress_ns = now_ns();
    const double idle = seconds_since(last_progress_ns);
    if (idle < 0.1 || (idle < 5 && !isatty(STDERR_FILENO)))
        return;
    last_progress_ns = now_ns();
    if (!isatty(STDERR_FILENO)) {
        note("%s: %" PRIu64 " of %" PRIu64, activity, done, total);
        return;
    }
    flush_output();
    const int filled = (int)(WIDTH * MB_MIN(done, total) / MB_MAX(total, 1));
    fprintf(stderr, "\r[%-*.*s] %" PRIu64 "/%" PRIu64 " %.36s\033[K", WIDTH, filled,
            "========================", done, total, activity);
    bar_is_shown = true;
}

bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal);
}

bool check_output(mb_error *error)
{
    flush_output();
    return !ferror(stdout) ||
           mb_fail(error, MB_CANNOT_FINISH, "cannot write to standard output: %s",
                   strerror(output_errno ? output_errno : EIO));
}

bool explain(mb_error *error, const char *context)
{
    return mb_fail(error, error->kind, "%.500s: %s", context, error->message);
}

bool locate(mb_error *error, const char *file)
{
    char place[600];
    if (error->column > 0)
        snprintf(place, sizeof place, "%.450s:%zu:%zu", file, error->line, error->column);
    else if (error->line > 0)
        snprintf(place, sizeof place, "%.450s:%zu", file, error->line);
    else
        return explain(error, file);
    return explain(error, place);
}
