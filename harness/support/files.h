/* Files and folders. Every error names the path and the cause. */
#ifndef FILES_H
#define FILES_H

#include "harness/support/text.h"

/* A whole file, or standard input for "-". One of more than `limit` bytes is refused. From then on
 * the file is an input. */
bool read_file(mb_arena *arena, const char *path, size_t limit, mb_span *content, mb_error *error);

/* Makes an input of a file that is read in another way, or later. */
void note_input(const char *path);

/* By any spelling or link. */
bool is_noted_input(const char *path);

/* As read_file(), but it makes no input. */
bool read_descriptor(mb_arena *arena, int descriptor, const char *name, size_t limit,
                     mb_span *content, mb_error *error);

/* The start of a small file, such as one in /proc, or "" if it cannot be read. */
const char *peek_file(const char *path, char *buffer, size_t size);

/* The file appears whole or not at all, whatever was there: outputs.h says when that is allowed. */
bool write_file(const char *path, mb_span content, mb_error *error);

/* False, with errno set, unless every byte was written. */
bool write_all(int descriptor, const void *bytes, size_t length);

/* Fails with "cannot VERB PATH" and the cause in errno. */
bool fail_on_file(mb_error *error, mb_error_kind kind, const char *verb, const char *path);

bool exists(const char *path);
/* A device, a pipe or our own standard output, which is written to and never replaced. */
bool is_stream(const char *path);
/* Standard input, a pipe or a device, whose content is gone once it has been read. */
bool is_read_once(const char *path);
bool is_folder(const char *path);
bool make_folders(const char *path, mb_error *error);

/* The names in a folder, sorted by their bytes, without "." and "..". */
bool list_folder(mb_arena *arena, const char *path, strings *names, mb_error *error);

/* A new private folder under TMPDIR, by its absolute path. NULL on failure. */
const char *make_scratch_folder(mb_arena *arena, mb_error *error);
/* Removes it with all that it holds, and follows no link. Does nothing for NULL. */
void remove_scratch_folder(const char *path);

const char *base_name(const char *path);
const char *folder_of(mb_arena *arena, const char *path);
/* `name` itself if it is absolute. */
const char *path_in(mb_arena *arena, const char *folder, const char *name);
/* Absolute and without links, or NULL if there is no such file. */
const char *real_path(mb_arena *arena, const char *path);

#endif
