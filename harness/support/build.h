/* How this program was built. CMake writes the values. */
#ifndef BUILD_H
#define BUILD_H

#include "harness/support/text.h"

typedef struct build_info {
    const char *version, *commit, *compiler, *flags;
    const char *installed_data; /* relative to the installed program's folder */
} build_info;

extern const build_info this_build;

/* Of the "suites", "puzzles" or "clients" of this program, built or installed; or NULL. */
const char *shipped_folder(mb_arena *arena, const char *kind);

#endif
