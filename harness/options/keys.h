/* Options from a section of a suite. */
#ifndef KEYS_H
#define KEYS_H

#include "harness/options/ini.h"
#include "harness/options/options.h"

/* Takes the keys of the options with these names, which are between spaces. Paths are taken from
 * the folder of the suite at `path`. With `title`, that key is allowed too. */
bool apply_section(const char *path, const ini_section *section, const char *names, options *values,
                   const char **title, mb_error *error);

#endif
