#include "harness/support/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/support/held_signals.h"

typedef struct file_identity {
    dev_t device;
    ino_t node;
} file_identity;

static mb_arena lasting;
static LIST(file_identity) inputs;

bool fail_on_file(mb_error *error, mb_error_kind kind, const char *verb, const char *path)
{
    const char *cause = strerror(errno);
    return mb_fail(error, kind, "cannot %s %.800s: %s", verb, path, cause);
}

/* Reads until the buffer is full or the input ends. Returns the count, or -1. */
static ssize_t fill(int descriptor, char *buffer, size_t size)
{
    size_t length = 0;
    for (ssize_t got = 1; got > 0 && length < size; length += (size_t)got)
        if ((got = read(descriptor, buffer + length, size - length)) < 0)
            return -1;
    return (ssize_t)length;
}

static bool refuse_size(const char *name, size_t limit, mb_error *error)
{
    return mb_fail(error, MB_BAD_INPUT, "%.800s: too large: the limit is %zu bytes", name, limit);
}

/* A stream grows outside the arena, which would keep every outgrown buffer. */
static bool read_stream(mb_arena *arena, int descriptor, const char *name, size_t limit,
                        mb_span *content, mb_error *error)
{
    char *buffer = NULL;
    size_t length = 0, size = 0;
    ssize_t got = 0;
    while (length == size && length <= limit && got >= 0) {
        size = MB_MIN(2 * size + 65536, limit + 1);
        buffer = must(realloc(buffer, size));
        got = fill(descriptor, buffer + length, size - length);
        length += (size_t)MB_MAX(got, 0);
    }
    if (got < 0)
        fail_on_file(error, MB_BAD_INPUT, "read", name);
    else if (length > limit)
        refuse_size(name, limit, error);
    else
        *content = (mb_span){duplicate(arena, buffer, length), length};
    free(buffer);
    return got >= 0 && length <= limit;
}

bool read_descriptor(mb_arena *arena, int descriptor, const char *name, size_t limit,
                     mb_span *content, mb_error *error)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return read_stream(arena, descriptor, name, limit, content, error);
    if ((uint64_t)status.st_size > limit)
        return refuse_size(name, limit, error);
    char *buffer = must(mb_allocate(arena, (size_t)status.st_size, 1));
    const ssize_t got = fill(descriptor, buffer, (size_t)status.st_size);
    *content = (mb_span){buffer, (size_t)MB_MAX(got, 0)};
    return got >= 0 || fail_on_file(error, MB_BAD_INPUT, "read", name);
}

static bool has_identity(const struct stat *status, file_identity known)
{
    return status->st_dev == known.device && status->st_ino == known.node;
}

/* An empty file has nothing to lose, and those of /proc, which are read without end, seem empty. */
static void add_input(const struct stat *status)
{
    if (S_ISREG(status->st_mode) && status->st_size > 0)
        PUSH(&lasting, inputs, (file_identity){status->st_dev, status->st_ino});
}

void note_input(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        add_input(&status);
}

bool is_noted_input(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        EACH (known, inputs)
            if (has_identity(&status, *known))
                return true;
    return false;
}

bool read_file(mb_arena *arena, const char *path, size_t limit, mb_span *content, mb_error *error)
{
    const bool is_named = !equal(path, "-");
    const int descriptor = is_named ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return fail_on_file(error, MB_BAD_INPUT, "read", path);
    struct stat status;
    if (fstat(descriptor, &status) == 0)
        add_input(&status);
    const bool ok = read_descriptor(arena, descriptor, is_named ? path : "standard input", limit,
                                    content, error);
    if (is_named)
        close(descriptor);
    return ok;
}

const char *peek_file(const char *path, char *buffer, size_t size)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t got = descriptor < 0 ? 0 : fill(descriptor, buffer, size - 1);
    if (descriptor >= 0)
        close(descriptor);
    buffer[MB_MAX(got, 0)] = '\0';
    return buffer;
}

bool write_all(int descriptor, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(descriptor, (const char *)bytes + done, length - done);
        if (count < 0)
            return false;
        done += (size_t)count;
    }
    return true;
}

static bool write_and_close(int descriptor, mb_span content)
{
    if (descriptor < 0)
        return false;
    const bool is_written = write_all(descriptor, content.bytes, content.length);
    return (close(descriptor) == 0) & is_written;
}

bool write_file(const char *path, mb_span content, mb_error *error)
{
    if (is_stream(path))
        return write_and_close(open(path, O_WRONLY | O_APPEND | O_CLOEXEC), content) ||
               fail_on_file(error, MB_CANNOT_FINISH, "write", path);

    HOLD_SIGNALS(held); /* or the draft would stay */
    char draft[PATH_MAX + 64];
    snprintf(draft, sizeof draft, "%.*s.mazebench-draft-%ld", (int)(base_name(path) - path), path,
             (long)getpid());
    unlink(draft);
    if (write_and_close(open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), content) &&
        rename(draft, path) == 0)
        return true;
    fail_on_file(error, MB_CANNOT_FINISH, "write", path);
    unlink(draft);
    return false;
}

bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool is_stream(const char *path)
{
    struct stat status, output;
    return stat(path, &status) == 0 &&
           (!S_ISREG(status.st_mode) ||
            (fstat(STDOUT_FILENO, &output) == 0 &&
             has_identity(&status, (file_identity){output.st_dev, output.st_ino})));
}

bool is_read_once(const char *path)
{
    return equal(path, "-") || (is_stream(path) && !is_folder(path));
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool make_folders(const char *path, mb_error *error)
{
    char prefix[PATH_MAX];
    for (size_t end = 1; end <= strlen(path) && end < sizeof prefix; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        snprintf(prefix, sizeof prefix, "%.*s", (int)end, path);
        if (!is_folder(prefix) && mkdir(prefix, 0777) != 0 && errno != EEXIST)
            return fail_on_file(error, MB_CANNOT_FINISH, "make the folder", prefix);
    }
    errno = ENOTDIR;
    return is_folder(path) || fail_on_file(error, MB_CANNOT_FINISH, "make the folder", path);
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool list_folder(mb_arena *arena, const char *path, strings *names, mb_error *error)
{
    *names = (strings){0};
    DIR *folder = opendir(path);
    if (!folder)
        return fail_on_file(error, MB_BAD_INPUT, "read the folder", path);
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!equal(entry->d_name, ".") && !equal(entry->d_name, ".."))
            PUSH(arena, *names, copy_span(arena, span_from(entry->d_name)));
    closedir(folder);
    SORT(*names, by_bytes);
    return true;
}

const char *make_scratch_folder(mb_arena *arena, mb_error *error)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    const char *path = mkdtemp(format(arena, "%s/mazebench-XXXXXX", parent));
    path = path ? real_path(arena, path) : NULL;
    if (!path)
        fail_on_file(error, MB_CANNOT_FINISH, "make a scratch folder in", parent);
    return path;
}

static int unlock_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)place;
    if (type == FTW_D || type == FTW_DNR)
        chmod(path, 0700);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

void remove_scratch_folder(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    if (!path)
        return;
    nftw(path, unlock_entry, OPEN_FOLDERS, FTW_PHYS);
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH);
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *folder_of(mb_arena *arena, const char *path)
{
    const size_t length = (size_t)(base_name(path) - path);
    return length == 0 ? "." : copy_span(arena, (mb_span){path, MB_MAX(length - 1, 1)});
}

const char *path_in(mb_arena *arena, const char *folder, const char *name)
{
    if (name[0] == '/' || (equal(folder, ".") && name[0] != '-'))
        return name;
    return format(arena, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

const char *real_path(mb_arena *arena, const char *path)
{
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? copy_span(arena, span_from(resolved)) : NULL;
}
