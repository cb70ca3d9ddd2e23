/* Lets tests forge an index. solvers/index.h declares the rest of index_file.c. */
#ifndef MB_INDEX_FILE_H
#define MB_INDEX_FILE_H

#include <stddef.h>

/* Overwrites the last eight bytes with the checksum of those before them. */
void mb_seal_index(char *file, size_t length);

#endif
