/* How this program was built. CMake writes the values. */
#ifndef BUILD_H
#define BUILD_H

typedef struct build_info {
    const char *version, *commit, *compiler, *flags;
    const char *installed_suites; /* relative to the installed program's folder */
} build_info;

extern const build_info this_build;

#endif
