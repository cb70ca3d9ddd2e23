#include "harness/support/crash.h"

#include <signal.h>
#include <sys/wait.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"

/* Each part is empty if the message has none. */
typedef struct cause {
    mb_span type, file, line;
} cause;

static mb_span run_of(const char *start, const char *characters)
{
    return (mb_span){start, strspn(start, characters)};
}

static mb_span run_before(const char *message, const char *end, const char *characters)
{
    const char *start = end;
    while (start > message && strchr(characters, start[-1]))
        start--;
    return span_between(start, end);
}

/* Python puts the innermost frame last, and the type on the next line that is not indented. */
static bool read_traceback(const char *message, cause *found)
{
    static const char before_line[] = "\", line ";
    const char *frame = NULL;
    for (const char *next = message; (next = strstr(next, before_line)); next++)
        frame = next;
    if (!frame)
        return false;
    found->file = run_before(message, frame, LETTERS DIGITS ".");
    found->line = run_of(frame + strlen(before_line), DIGITS);
    const char *end = strchr(frame, '\n');
    while (end && end[1] == ' ')
        end = strchr(end + 1, '\n');
    found->type = run_of(end ? end + 1 : "", LETTERS DIGITS ".");
    return true;
}

/* A place in the maze's file is no place in the source. */
static bool is_source_ending(mb_span ending)
{
    static const char *const endings[] = {
        "c",  "cc", "cjs", "cpp", "cs",  "ex", "exs", "go", "h",     "hpp",   "hs", "java", "jl",
        "js", "kt", "lua", "mjs", "php", "pl", "rb",  "rs", "scala", "swift", "ts", "zig"};
    for (size_t i = 0; i < MB_COUNT(endings); i++)
        if (strlen(endings[i]) == ending.length && mb_starts_with(ending, endings[i]))
            return true;
    return false;
}

/* The other languages put it first, as in main.rs:12. Java begins in its own library. */
static void find_place(const char *message, cause *found)
{
    static const char *const before_line[] = {":", ":line ", " line "};
    for (const char *dot = message; (dot = strchr(dot, '.')); dot++) {
        const mb_span ending = run_of(dot + 1, LETTERS);
        const mb_span rest = {dot + 1 + ending.length, strnlen(dot + 1 + ending.length, 8)};
        if (!is_source_ending(ending) ||
            mb_starts_with(run_before(message, dot, LETTERS DIGITS "./($<>"), "java.base/"))
            continue;
        for (size_t i = 0; i < MB_COUNT(before_line) && found->line.length == 0; i++)
            if (mb_starts_with(rest, before_line[i]))
                found->line = run_of(rest.bytes + strlen(before_line[i]), DIGITS);
        if (found->line.length > 0) {
            found->file = run_before(message, dot, LETTERS DIGITS);
            return;
        }
    }
}

/* "TypeError: ...", "java.lang.NullPointerException", "... an instance of 'std::bad_alloc'". */
static mb_span find_type(const char *message)
{
    static const char thrown[] = "an instance of '", *const endings[] = {"Exception", "Error"};
    if (strstr(message, thrown))
        return run_of(strstr(message, thrown) + strlen(thrown), LETTERS DIGITS ":");
    for (size_t i = 0; i < MB_COUNT(endings); i++)
        for (const char *end = message; (end = strstr(end, endings[i]));) {
            end += strlen(endings[i]);
            if (strchr(":\n", *end))
                return run_before(message, end, LETTERS);
        }
    return span_from("");
}

static uint64_t hash_span(uint64_t hash, mb_span span)
{
    return hash_bytes(hash, span.bytes, span.length);
}

/* Only those that are all letters, but for a stop at the end. */
static uint64_t hash_last_words(uint64_t hash, const char *message)
{
    SCRATCH_ARENA(arena);
    strings lines = {0}, words = {0};
    split(&arena, message, "\n", &lines);
    split(&arena, lines.count > 0 ? lines.items[lines.count - 1] : "", " \t", &words);
    EACH (word, words) {
        const mb_span letters = run_of(*word, LETTERS);
        const char *rest = *word + letters.length;
        if (letters.length > 1 && rest[strspn(rest, ".,:;!")] == '\0')
            hash = hash_span(hash, letters);
    }
    return hash;
}

uint64_t identify_crash(int status, const char *message)
{
    cause found = {0};
    if (!read_traceback(message, &found)) {
        find_place(message, &found);
        found.type = find_type(message);
    }
    const uint64_t hash = hash_span(hash_bytes(HASH_START, &status, sizeof status), found.type);
    if (found.line.length > 0)
        return hash_span(hash_span(hash, found.file), found.line);
    /* What a program happened to print last says nothing of a signal that took it by surprise. */
    const bool was_surprised = WIFSIGNALED(status) && WTERMSIG(status) != SIGABRT;
    return was_surprised ? hash : hash_last_words(hash, message);
}
