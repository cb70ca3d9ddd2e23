#include "harness/support/console.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/support/clock.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "maze/formats/lines.h"

static bool bar_is_shown;
static int muters;
static uint64_t last_progress_ns;
static int output_errno;
static FILE *reserved_output;

static struct {
    FILE *stream; /* NULL unless one has begun */
    char *bytes;
    size_t length;
    char label[32]; /* with its colon */
} transcript;

static FILE *output(void)
{
    if (transcript.stream)
        return transcript.stream;
    return reserved_output ? reserved_output : stdout;
}

void hide_progress(void)
{
    if (bar_is_shown)
        fputs("\r\033[K", stderr);
    bar_is_shown = false;
}

static void flush_output(void)
{
    if (fflush(output()) != 0 && !output_errno)
        output_errno = errno;
}

static void write_bytes(FILE *stream, const char *bytes, size_t length)
{
    if (fwrite(bytes, 1, length, stream) < length && stream != stderr && !output_errno)
        output_errno = errno;
}

/* The escape is JSON's, so a line of JSON means the same after it. */
static void write_escaped(FILE *stream, const char *string)
{
    const char *unwritten = string, *end = string + strlen(string);
    while (string < end) {
        uint32_t code;
        const size_t length = mb_decode_utf8((mb_span){string, (size_t)(end - string)}, &code);
        if (is_control(code) && *string != '\n' && *string != '\t') {
            char escape[16];
            snprintf(escape, sizeof escape, "\\u%04" PRIx32, code);
            write_bytes(stream, unwritten, (size_t)(string - unwritten));
            write_bytes(stream, escape, strlen(escape));
            unwritten = string + length;
        }
        string += length;
    }
    write_bytes(stream, unwritten, (size_t)(end - unwritten));
}

/* Short text takes no memory, so that running out of it can be told. */
MB_PRINTF(2, 0) static void write_formatted(FILE *stream, const char *pattern, va_list arguments)
{
    char buffer[2048] = "";
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(buffer, sizeof buffer, pattern, arguments);
    char *larger = length >= (int)sizeof buffer ? must(malloc((size_t)length + 1)) : NULL;
    if (larger)
        vsnprintf(larger, (size_t)length + 1, pattern, again);
    va_end(again);
    write_escaped(stream, larger ? larger : buffer);
    free(larger);
}

void say(const char *pattern, ...)
{
    hide_progress();
    va_list arguments;
    va_start(arguments, pattern);
    write_formatted(output(), pattern, arguments);
    va_end(arguments);
}

void say_verbatim(mb_span bytes)
{
    hide_progress();
    write_bytes(output(), bytes.bytes, bytes.length);
}

void mute_notes(bool is_muted)
{
    muters += is_muted ? 1 : -1;
}

void note(const char *pattern, ...)
{
    if (muters > 0)
        return;
    hide_progress();
    flush_output();
    FILE *stream = transcript.stream ? transcript.stream : stderr;
    va_list arguments;
    va_start(arguments, pattern);
    write_formatted(stream, pattern, arguments);
    va_end(arguments);
    fputc('\n', stream);
}

void begin_transcript(const char *label)
{
    SCRATCH_ARENA(arena);
    flush_output();
    transcript.stream = must(open_memstream(&transcript.bytes, &transcript.length));
    snprintf(transcript.label, sizeof transcript.label,
             "%s: ", printable(&arena, format(&arena, "%.20s", label)));
}

const char *end_transcript(mb_arena *arena)
{
    hide_progress();
    must_succeed(fclose(transcript.stream) == 0);
    const char *kept = copy_span(arena, (mb_span){transcript.bytes, transcript.length});
    free(transcript.bytes);
    memset(&transcript, 0, sizeof transcript);
    return kept;
}

void show_progress(const char *activity, uint64_t done, uint64_t total)
{
    enum { WIDTH = 12, LONGEST_TEXT = 48 };
    if (!activity) {
        hide_progress();
        return;
    }
    if (last_progress_ns == 0)
        last_progress_ns = now_ns();
    const double idle = seconds_since(last_progress_ns);
    if (idle < 0.1 || (idle < 5 && !isatty(STDERR_FILENO)))
        return;
    last_progress_ns = now_ns();
    flush_output();
    if (!isatty(STDERR_FILENO)) {
        fputs(transcript.label, stderr);
        write_escaped(stderr, activity);
        fprintf(stderr, ": %" PRIu64 " of %" PRIu64 "\n", done, total);
        return;
    }
    const int filled = (int)(WIDTH * MB_MIN(done, total) / MB_MAX(total, 1));
    fprintf(stderr, "\r[%-*.*s] %s%.*s: %" PRIu64 " of %" PRIu64 "\033[K", WIDTH, filled,
            "============", transcript.label, LONGEST_TEXT - (int)strlen(transcript.label),
            activity, done, total);
    bar_is_shown = true;
}

bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return isatty(fileno(output())) && !(refusal && *refusal);
}

bool reserve_output(mb_error *error)
{
    if (reserved_output)
        return true;
    const int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (copy < 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "write to", "standard output");
    reserved_output = must(fdopen(copy, "w"));
    if (dup2(STDERR_FILENO, STDOUT_FILENO) < 0) /* standard error is closed */
        (void)!freopen("/dev/null", "w", stdout);
    setvbuf(stdout, NULL, _IOLBF, 0); /* or a worker's lines would die with it */
    return true;
}

bool check_output(mb_error *error)
{
    flush_output();
    return !ferror(output()) ||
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
