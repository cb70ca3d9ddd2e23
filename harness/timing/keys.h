/* The keys that a suite's sections may have, and how their values are read. */
#ifndef KEYS_H
#define KEYS_H

#include "harness/timing/ini.h"

typedef struct key key;

extern const key *const study_keys;   /* whose target is a study */
extern const key *const command_keys; /* whose target is an outside_command */

/* Sets the target's fields. Paths are taken from the folder of `path`. With `title`, that key is
 * allowed too. */
bool apply_section(mb_arena *arena, const char *path, const ini_section *section, const key *keys,
                   void *target, const char **title, mb_error *error);

#endif
