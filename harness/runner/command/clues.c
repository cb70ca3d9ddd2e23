#include "harness/runner/command/clues.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "harness/runner/command/sandbox.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

enum { MOST_ENTRIES = 5000, LARGEST_FILE = 1 << 20, LEAST_SIDE = 3 };

typedef struct candidate {
    const char *path;
    int32_t score;
} candidate;

typedef struct search {
    mb_arena *arena;
    const char *folder, *command;
    clues found;
    LIST(candidate) grids;
} search;

/* Such as the 16 of day16.py and inputs/16.txt. That of python3 is too short to count. */
static bool shares_number(const char *path, const char *command)
{
    for (const char *one = path; (one = strpbrk(one, DIGITS)); one += strspn(one, DIGITS))
        for (const char *other = command; (other = strpbrk(other, DIGITS));
             other += strspn(other, DIGITS))
            if (strspn(one, DIGITS) == 2 && strtol(one, NULL, 10) == strtol(other, NULL, 10))
                return true;
    return false;
}

/* This only decides which of many files are tried, and in what order. */
static int32_t score_of(const search *self, const char *path)
{
    return 2 * shares_number(path, self->command) + (strstr(path, "input") != NULL);
}

static void add_file(search *self, const char *path)
{
    if (*path && check_inner_path(path, &(mb_error){0}) &&
        !is_folder(path_in(self->arena, self->folder, path)))
        add_once(self->arena, &self->found.files, path);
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
    const bool is_inside = top && has_prefix(path, top) && path[strlen(top)] == '/';
    return is_inside ? path + strlen(top) + 1 : path;
}

/* Python, Node and .NET; Go; Java, twice; and Ruby. C and Rust name no file unless asked to. */
static void read_complaint_line(search *self, const char *line)
{
    static const char *const around_name[][2] = {
        {" '", "'"},
        {"open ", ": no such"},
        {"Exception: ", " (No"},
        {"NoSuchFileException: ", ""},
        {"sysopen - ", " (Errno"},
    };
    for (size_t i = 0; i < MB_COUNT(around_name); i++) {
        const char *before = around_name[i][0], *after = around_name[i][1];
        const char *start = strstr(line, before);
        if (!start)
            continue;
        start += strlen(before);
        const char *end = *after ? strstr(start, after) : start + strlen(start);
        if (end)
            add_file(self, from_folder(self, copy_span(self->arena, span_between(start, end))));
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
    if (!equal(base_name(folder_of(arena, source)), "bin"))
        return "cargo run -q";
    const char *name = base_name(source);
    const char *stem = copy_span(arena, (mb_span){name, strlen(name) - strlen(".rs")});
    return format(arena, "cargo run -q --bin %s", for_shell(arena, stem));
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
            embedding *best = &self->found.compiled_in;
            if (!best->file || score_of(self, file) + score_of(self, path) >
                                   score_of(self, best->file) + score_of(self, best->source))
                *best = (embedding){path, file, build_command(self, path)};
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
    return !strchr(name, '.') || has_prefix(name, "input");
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
        else if (looks_like_grid(content))
            PUSH(self->arena, self->grids, (candidate){path, score_of(self, path)});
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
    const candidate *one = a, *other = b;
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
    if (complaint && self.found.files.count == 0) {
        add_file(&self, "input.txt");
        add_file(&self, "input");
    }
    read_folder(&self);
    if (self.found.compiled_in.file) /* the command may build the program */
        add_file(&self, self.found.compiled_in.file);
    SORT(self.grids, by_score);
    EACH (grid, self.grids)
        add_file(&self, grid->path);
    return self.found;
}

bool tells_of_missing_file(const char *said)
{
    static const char *const signs[] = {"No such file", "no such file", "ENOENT", "FileNotFound",
                                        "NoSuchFile"};
    for (size_t i = 0; i < MB_COUNT(signs); i++)
        if (strstr(said, signs[i]))
            return true;
    return false;
}
