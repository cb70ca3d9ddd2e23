/* What a program's folder and its error message say about the file that it reads. These are
 * only guesses: a trial must show that the program reads one. */
#ifndef CLUES_H
#define CLUES_H

#include "harness/support/text.h"

/* A file that a source has the compiler read. Its paths are from the folder. */
typedef struct embedding {
    const char *source, *file;
    const char *command; /* that builds and runs the program */
} embedding;

typedef struct clues {
    strings files; /* from the folder, the likeliest first */
    embedding compiled_in;
} clues;

/* `complaint` is what the command wrote to standard error for want of a file; or NULL. */
clues gather_clues(mb_arena *arena, const char *folder, const char *command, const char *complaint);

bool tells_of_missing_file(const char *said);

#endif
