#include "harness/results/store.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/units.h"
#include "maze/formats/lines.h"

enum { LARGEST_FILE = 1000 << 20, LONGEST_LINE = 16 << 20 };

static bool take_object(mb_arena *arena, const json_t *object, bool is_first, run *whole,
                        mb_error *error)
{
    if (is_first)
        return header_from_json(arena, object, &whole->head, error);
    const char *kind = json_string_value(json_object_get(object, "record"));
    if (!kind || equal(kind, "run"))
        return mb_fail(error, MB_BAD_INPUT,
                       kind ? "a second run begins here; 'mazebench merge' joins shards"
                            : "this line has no \"record\" field");
    if (!equal(kind, "case"))
        return true;
    record one;
    if (!record_from_json(arena, object, &one, error))
        return false;
    if (whole->records.count == MOST_CASES)
        return mb_fail(error, MB_BAD_INPUT, "too many cases: the limit is %d", MOST_CASES);
    return add_record(arena, whole, one) ||
           mb_fail(error, MB_BAD_INPUT, "the case '%.300s' is here a second time", one.id);
}

static bool parse_lines(mb_arena *arena, mb_lines lines, const char *name, run *whole,
                        mb_error *error)
{
    bool has_header = false;
    for (mb_span line; mb_lines_next_filled(&lines, &line);) {
        const bool is_last = lines.rest.length == 0;
        if (lines.number == 1 && !is_last && !memchr(line.bytes, '{', line.length)) {
            note("%s:1: note: skipped a title", name);
            continue;
        }
        if (line.length > LONGEST_LINE)
            return mb_fail_at(error, lines.number, 0, "the line is too long: the limit is %d bytes",
                              LONGEST_LINE);
        json_error_t cause;
        json_auto_t *object = json_loadb(line.bytes, line.length, 0, &cause);
        const bool lacks_line_end = is_last && !strchr("\r\n", lines.rest.bytes[-1]);
        if (!object && has_header && lacks_line_end) {
            note("%s:%zu: warning: skipped the last line, which is cut short", name, lines.number);
            break;
        }
        if (!object)
            return mb_fail_at(error, lines.number, (size_t)MB_MAX(cause.column, 1), "not JSON: %s",
                              cause.text);
        const bool ok = take_object(arena, object, !has_header, whole, error);
        error->line = lines.number;
        if (!ok)
            return false;
        has_header = true;
    }
    return has_header || mb_fail(error, MB_BAD_INPUT, "there are no results in it");
}

bool parse_run(mb_arena *arena, mb_span content, const char *name, run *whole, mb_error *error)
{
    *whole = (run){blank_header()};
    mb_lines lines;
    return (mb_lines_open(&lines, &(mb_reader){arena}, content, error) &&
            parse_lines(arena, lines, name, whole, error)) ||
           locate(error, name);
}

static bool is_results_file(const char *place)
{
    return exists(place) && !is_folder(place);
}

const char *run_folder(mb_arena *arena, const char *place)
{
    return is_results_file(place) ? folder_of(arena, place) : place;
}

bool read_run(mb_arena *arena, const char *place, run *whole, mb_error *error)
{
    const char *path = is_results_file(place) ? place : path_in(arena, place, RESULTS_FILE);
    mb_span content;
    if (!read_file(arena, path, LARGEST_FILE, &content, error) ||
        !parse_run(arena, content, path, whole, error))
        return false;
    const strings missing = missing_cases(arena, whole);
    if (missing.count > 0)
        note("%s: warning: the run is unfinished: it lacks %s, which --resume will add", place,
             counted(missing.count, "case").text);
    return true;
}

static bool append_bytes(const store *opened, mb_span bytes, mb_error *error)
{
    const off_t before = lseek(opened->descriptor, 0, SEEK_END);
    if (write_all(opened->descriptor, bytes.bytes, bytes.length) &&
        (fsync(opened->descriptor) == 0 || errno == EINVAL))
        return true;
    fail_on_file(error, MB_CANNOT_FINISH, "write", opened->path);
    (void)!ftruncate(opened->descriptor, before);
    return false;
}

static bool append_line(const store *opened, json_t *object, mb_error *error)
{
    SCRATCH_ARENA(arena);
    text line = {.arena = &arena};
    put_json_line(&line, object);
    return append_bytes(opened, span_of(&line), error);
}

bool append_record(const store *opened, const record *one, mb_error *error)
{
    return append_line(opened, json_of_record(one), error);
}

static bool check_same_run(const header *stored, const header *current, const char *path,
                           mb_error *error)
{
    if (!equal(stored->plan, current->plan))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: cannot resume: the suite, its files or the options have changed since "
                       "it began, as '%.300s'",
                       path, stored->command);
    if (!equal(stored->build, current->build) || !equal(stored->cpu_path, current->cpu_path))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: cannot resume: the build of the program or of a plugin has changed; "
                       "the run began at commit %.60s, with %.60s, on the %.20s path",
                       path, stored->commit, stored->compiler, stored->cpu_path);
    if (stored->shard != current->shard || stored->shards != current->shards)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: cannot resume: it holds another shard, begun as '%.300s'", path,
                       stored->command);
    if (!equal(stored->processor, current->processor))
        note("%s: warning: the run began on another machine, with the processor %s", path,
             stored->processor);
    return true;
}

/* The length of the file without a last line that is cut short. */
static size_t intact_length(mb_span content)
{
    size_t length = content.length;
    while (length > 0 && content.bytes[length - 1] != '\n' && content.bytes[length - 1] != '\r')
        length--;
    json_auto_t *last = json_loadb(content.bytes + length, content.length - length, 0, NULL);
    return last ? content.length : length;
}

static bool begin_or_resume(mb_arena *arena, const store *opened, mb_span content, run *whole,
                            mb_error *error)
{
    static const char opening[] = "{\"record\":\"run\"";
    const size_t intact = intact_length(content);
    const bool lacks_header =
        intact == 0 && memcmp(content.bytes, opening, MB_MIN(content.length, strlen(opening))) == 0;
    run stored = {0};
    if (!lacks_header && !(parse_run(arena, content, opened->path, &stored, error) &&
                           check_same_run(&stored.head, &whole->head, opened->path, error)))
        return false;
    if (!lacks_header && memchr(content.bytes, '\0', intact))
        return mb_fail(error, MB_BAD_INPUT, "%s: cannot resume: the file has been saved as UTF-16",
                       opened->path);
    if (ftruncate(opened->descriptor, (off_t)intact) != 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "write", opened->path);
    if (lacks_header)
        return append_line(opened, json_of_header(&whole->head), error);
    *whole = stored;
    return content.bytes[intact - 1] == '\n' || append_bytes(opened, span_from("\n"), error);
}

/* The lock is the kind that a child does not inherit, and that ends with the process however it
 * dies. */
static bool claim(mb_arena *arena, const store *opened, bool resume, run *whole, mb_error *error)
{
    if (fcntl(opened->descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0 &&
        (errno == EAGAIN || errno == EACCES))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s is in use by another run; give each run a folder of its own",
                       opened->path);
    mb_span content;
    if (!read_descriptor(arena, opened->descriptor, opened->path, LARGEST_FILE, &content, error))
        return false;
    if (content.length > 0 && !resume)
        return mb_fail(
            error, MB_BAD_INPUT,
            "%s already holds results, which are never overwritten: choose another --out, or go on "
            "with them by 'bench --resume'",
            opened->path);
    return begin_or_resume(arena, opened, content, whole, error);
}

bool open_store(mb_arena *arena, const char *folder, bool resume, run *whole, store *opened,
                mb_error *error)
{
    if (!make_folders(folder, error))
        return false;
    opened->path = path_in(arena, folder, RESULTS_FILE);
    opened->descriptor = open(opened->path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (opened->descriptor < 0)
        return fail_on_file(error, MB_CANNOT_FINISH, "write", opened->path);
    if (claim(arena, opened, resume, whole, error))
        return true;
    close_store(opened);
    return false;
}

void close_store(const store *opened)
{
    close(opened->descriptor);
}

bool write_run(mb_arena *arena, const char *folder, const run *whole, mb_error *error)
{
    text lines = {.arena = arena};
    EACH (one, whole->records)
        put_json_line(&lines, json_of_record(one));
    store opened;
    if (!open_store(arena, folder, false, &(run){whole->head}, &opened, error))
        return false;
    const bool ok = write_all(opened.descriptor, string_of(&lines), lines.length) ||
                    fail_on_file(error, MB_CANNOT_FINISH, "write", opened.path);
    if (!ok)
        unlink(opened.path);
    close_store(&opened);
    return ok;
}
