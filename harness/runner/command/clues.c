#include "harness/runner/command/clues.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "harness/runner/command/sandbox.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "maze/formats/lines.h"

enum { MOST_ENTRIES = 5000, LARGEST_FILE = 1 << 20, LEAST_SIDE = 3 };

/* How much each sign counts for. */
enum { IN_COMPLAINT = 32, COMPILED_IN = 16, SAME_NUMBER = 4, LIKE_INPUT = 2, LIKE_SAMPLE = -3 };

typedef struct suspect {
    const char *path;
    int32_t score;
} suspect;

typedef struct search {
    mb_arena *arena;
    const char *folder, *command;
    LIST(suspect) suspects;
    embedding compiled_in;
    int32_t best_embedding;
} search;

/* Such as the 16 of day16.py and inputs/16.txt. That of python3 is too short to count. */
static bool shares_number(const char *path, const char *command)
{
    static const char digits[] = "0123456789";
    for (const char *one = path; (one = strpbrk(one, digits)); one += strspn(one, digits))
        for (const char *other = command; (other = strpbrk(other, digits));
             other += strspn(other, digits))
            if (strspn(one, digits) == 2 && strtol(one, NULL, 10) == strtol(other, NULL, 10))
                return true;
    return false;
}

static int32_t score_of(const search *self, const char *path)
{
    const bool is_sample = strstr(path, "test") || strstr(path, "ample");
    return (shares_number(path, self->command) ? SAME_NUMBER : 0) +
           (strstr(path, "input") || strstr(path, "maze") ? LIKE_INPUT : 0) +
           (is_sample ? LIKE_SAMPLE : 0);
}

static void add_suspect(search *self, const char *path, int32_t score)
{
    if (*path && check_inner_path(path, &(mb_error){0}) &&
        !is_folder(path_in(self->arena, self->folder, path)))
        PUSH(self->arena, self->suspects, (suspect){path, score + score_of(self, path)});
}

/* Without its "." and, where they can be taken back, its ".." steps. */
static const char *tidy_path(mb_arena *arena, const char *path)
{
    strings steps = {0}, kept = {0};
    split(arena, path, "/", &steps);
    EACH (step, steps)
        if (equal(*step, "..") && kept.count > 0 && !equal(kept.items[kept.count - 1], ".."))
            kept.count--;
        else if (!equal(*step, "."))
            PUSH(arena, kept, *step);
    return format(arena, "%s%s", *path == '/' ? "/" : "", join(arena, kept, "/"));
}

/* A program that finds its input from its own place gives an absolute path, into the folder or into
 * a scratch copy of it. */
static const char *from_folder(const search *self, const char *path)
{
    const char *top = real_path(self->arena, self->folder), *copy = strstr(path, "/" COPY_PREFIX);
    path = tidy_path(self->arena, copy && strchr(copy + 1, '/') ? strchr(copy + 1, '/') + 1 : path);
    const bool is_inside = top && strncmp(path, top, strlen(top)) == 0 && path[strlen(top)] == '/';
    return is_inside ? path + strlen(top) + 1 : path;
}

/* The languages put the name in quotes, after these words, or before those. */
static void read_complaint_line(search *self, const char *line)
{
    static const char *const marks[][2] = {
        {"directory: '", "'"},   {"open '", "'"},         {"open ", ": no such"},
        {"Exception: ", " (No"}, {"FileException: ", ""}, {"sysopen - ", " (Errno"},
        {"read `", "`"},         {"file '", "'"},         {"read file \"", "\""},
        {"pattern ", ": no m"},  {": ", ": No such"},
    };
    for (size_t i = 0; i < MB_COUNT(marks); i++) {
        const char *start = strstr(line, marks[i][0]);
        if (!start)
            continue;
        start += strlen(marks[i][0]);
        const char *end = *marks[i][1] ? strstr(start, marks[i][1]) : start + strlen(start);
        if (end)
            add_suspect(
                self,
                from_folder(self, copy_span(self->arena, (mb_span){start, (size_t)(end - start)})),
                IN_COMPLAINT);
    }
}

static const char *build_command(const search *self, const char *source)
{
    mb_arena *arena = self->arena;
    if (ends_with(source, ".go")) {
        const bool is_module = exists(path_in(arena, self->folder, "go.mod"));
        const char *package =
            strchr(source, '/') ? format(arena, "./%s", folder_of(arena, source)) : ".";
        return format(arena, "go run %s", for_shell(arena, is_module ? package : source));
    }
    if (!exists(path_in(arena, self->folder, "Cargo.toml")))
        return format(arena, "rustc -O -o solver %s && ./solver", for_shell(arena, source));
    const char *name = base_name(source);
    return equal(base_name(folder_of(arena, source)), "bin")
               ? format(arena, "cargo run -q --bin %s",
                        for_shell(arena,
                                  copy_span(arena, (mb_span){name, strlen(name) - strlen(".rs")})))
               : "cargo run -q";
}

static void read_source(search *self, const char *path, const char *content)
{
    static const char *const directives[] = {"include_str!(\"", "include_bytes!(\"", "//go:embed "};
    for (size_t i = 0; i < MB_COUNT(directives); i++)
        for (const char *name = content; (name = strstr(name, directives[i]));) {
            name += strlen(directives[i]);
            const char *file =
                tidy_path(self->arena, format(self->arena, "%s/%.*s", folder_of(self->arena, path),
                                              (int)strcspn(name, "\"\r\n"), name));
            add_suspect(self, file, COMPILED_IN);
            const int32_t score = score_of(self, file) + score_of(self, path);
            if (!self->compiled_in.file || score > self->best_embedding) {
                self->compiled_in = (embedding){path, file, build_command(self, path)};
                self->best_embedding = score;
            }
        }
}

/* Some lines in a row are of one length. The program's answers will tell whether it is the maze. */
static bool looks_like_grid(mb_span content)
{
    mb_lines lines = {content};
    size_t run = 0, width = 0;
    for (mb_span line; run < LEAST_SIDE && mb_lines_next(&lines, &line); width = line.length)
        run = line.length < LEAST_SIDE ? 0 : line.length == width ? run + 1 : 1;
    return run == LEAST_SIDE && !memchr(content.bytes, '\0', content.length);
}

static bool may_be_data(const char *name)
{
    static const char *const endings[] = {".txt",  ".in",  ".input", ".dat", ".data",
                                          ".maze", ".map", ".csv",   ".json"};
    for (size_t i = 0; i < MB_COUNT(endings); i++)
        if (ends_with(name, endings[i]))
            return true;
    return !strchr(name, '.') || strncmp(name, "input", strlen("input")) == 0;
}

static void read_entry(search *self, const char *path)
{
    const bool is_source = ends_with(path, ".rs") || ends_with(path, ".go");
    SCRATCH_ARENA(scratch);
    mb_span content;
    if ((is_source || may_be_data(base_name(path))) &&
        read_file(&scratch, path_in(&scratch, self->folder, path), LARGEST_FILE, &content,
                  &(mb_error){0})) {
        if (is_source)
            read_source(self, path, copy_span(&scratch, content));
        else if (looks_like_grid(content) || score_of(self, path) > 0)
            add_suspect(self, path, looks_like_grid(content) ? LIKE_INPUT : -SAME_NUMBER);
    }
}

static void read_folder(search *self)
{
    strings paths = {0};
    PUSH(self->arena, paths, ".");
    for (size_t i = 0; i < MB_MIN(paths.count, MOST_ENTRIES); i++) {
        const char *path = paths.items[i], *whole = path_in(self->arena, self->folder, path);
        strings names = {0};
        struct stat status;
        if (stat(whole, &status) == 0 && S_ISREG(status.st_mode))
            read_entry(self, path);
        else
            list_folder(self->arena, whole, &names, &(mb_error){0});
        EACH (name, names)
            if (**name != '.' && !equal(*name, "target") && !equal(*name, "node_modules") &&
                !equal(*name, "mazebench-out"))
                PUSH(self->arena, paths, path_in(self->arena, path, *name));
    }
}

static int by_score(const void *a, const void *b)
{
    const suspect *one = a, *other = b;
    return one->score != other->score ? other->score - one->score : strcmp(one->path, other->path);
}

clues gather_clues(mb_arena *arena, const char *folder, const char *command, const char *complaint)
{
    search self = {arena, folder, command};
    strings lines = {0};
    split(arena, complaint ? complaint : "", "\n", &lines);
    EACH (line, lines)
        if (tells_of_missing_file(*line))
            read_complaint_line(&self, *line);
    if (complaint) { /* Rust's message has no name in it */
        add_suspect(&self, "input.txt", COMPILED_IN);
        add_suspect(&self, "input", COMPILED_IN - 1);
    }
    read_folder(&self);
    SORT(self.suspects, by_score);
    clues found = {.compiled_in = self.compiled_in};
    EACH (each, self.suspects)
        add_once(arena, &found.files, each->path);
    return found;
}

bool tells_of_missing_file(const char *said)
{
    static const char *const signs[] = {"No such file", "no such file", "ENOENT",
                                        "NotFound",     "NoSuchFile",   "no matching files"};
    for (size_t i = 0; i < MB_COUNT(signs); i++)
        if (strstr(said, signs[i]))
            return true;
    return false;
}
