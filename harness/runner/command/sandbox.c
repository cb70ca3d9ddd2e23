#include "harness/runner/command/sandbox.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/support/files.h"
#include "harness/support/signals.h"

enum { MOST_MIB = 512, MOST_ENTRIES = 50000 };

typedef struct entry {
    const char *from, *to;
    struct stat status;
    size_t parent;
    const char *loops_to; /* the copy of a folder above, if this is a link back to it */
} entry;

typedef LIST(entry) entry_list;

static const entry *ancestor_that_is(const entry_list *all, size_t from, const struct stat *status)
{
    for (const entry *above = &all->items[from];; above = &all->items[above->parent]) {
        if (above->status.st_ino == status->st_ino && above->status.st_dev == status->st_dev)
            return above;
        if (above == all->items)
            return NULL;
    }
}

/* Lists everything first, so that nothing is copied of a folder that is too large. */
static bool list_entries(mb_arena *arena, entry_list *all, const char *scratch, mb_error *error)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < all->count; i++) {
        const entry folder = all->items[i];
        strings names = {0};
        if (S_ISDIR(folder.status.st_mode) && !folder.loops_to &&
            !list_folder(arena, folder.from, &names, error) && i == 0)
            return false;
        EACH (name, names) {
            entry found = {format(arena, "%s/%s", folder.from, *name),
                           format(arena, "%s/%s", folder.to, *name), .parent = i};
            if (equal(*name, ".git") || equal(*name, scratch) ||
                stat(found.from, &found.status) != 0)
                continue;
            const entry *above = ancestor_that_is(all, i, &found.status);
            found.loops_to = above ? above->to : NULL;
            bytes += S_ISREG(found.status.st_mode) ? (uint64_t)found.status.st_size : 0;
            PUSH(arena, *all, found);
        }
        if (bytes >> 20 >= MOST_MIB || all->count > MOST_ENTRIES)
            return mb_fail(
                error, MB_BAD_INPUT,
                "the folder %.600s is too large to copy: the limit is %d MiB and %d files; "
                "point --dir at a smaller one with just the program, or pass the maze by {}",
                all->items->from, MOST_MIB, MOST_ENTRIES);
    }
    return true;
}

/* Times are kept, so that a build tool finds nothing to do again. A file that cannot be read is
 * left out. */
static bool copy_file(const entry *file, mb_error *error)
{
    const int from = open(file->from, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return true;
    const int to = open(file->to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                        (file->status.st_mode & 0777) | 0600);
    char buffer[65536];
    ssize_t got = to < 0 ? -1 : 1;
    while (got > 0 && (got = read(from, buffer, sizeof buffer)) > 0)
        got = write_all(to, buffer, (size_t)got) ? got : -1;
    const bool ok =
        got == 0 || fail_on_file(error, MB_CANNOT_FINISH, "make a scratch copy of", file->from);
    close(from);
    if (to >= 0) {
        futimens(to, (struct timespec[]){{file->status.st_mtime}, {file->status.st_mtime}});
        close(to);
    }
    return ok;
}

static bool copy_entry(const entry *item, mb_error *error)
{
    if (S_ISREG(item->status.st_mode))
        return copy_file(item, error);
    if (!S_ISDIR(item->status.st_mode))
        return true;
    return (item->loops_to ? symlink(item->loops_to, item->to) : mkdir(item->to, 0700)) == 0 ||
           fail_on_file(error, MB_CANNOT_FINISH, "make a scratch copy of", item->from);
}

bool copy_folder(const char *original, const char *copy, mb_error *error)
{
    entry top = {original, copy};
    if (stat(original, &top.status) != 0)
        return fail_on_file(error, MB_BAD_INPUT, "read the folder", original);
    if (!S_ISDIR(top.status.st_mode))
        return mb_fail(error, MB_BAD_INPUT, "%s is not a folder", original);
    SCRATCH_ARENA(arena);
    entry_list all = {0};
    PUSH(&arena, all, top);
    /* The scratch folder may lie inside the original, as when that is /tmp. */
    bool ok = list_entries(&arena, &all, base_name(folder_of(&arena, copy)), error);
    EACH (item, all)
        ok = ok && may_go_on(error) && copy_entry(item, error);
    return ok;
}

bool check_inner_path(const char *path, mb_error *error)
{
    bool leaves = path[0] == '/';
    for (const char *part = path; *part; part += strcspn(part, "/"), part += *part == '/')
        leaves |= strcspn(part, "/") == 2 && strncmp(part, "..", 2) == 0;
    return !leaves ||
           mb_fail(error, MB_BAD_INPUT,
                   "the input file, %.600s, must be a relative path without '..', since it is "
                   "written in a scratch copy; give a folder further up as --dir, and begin "
                   "the command with cd",
                   path);
}
