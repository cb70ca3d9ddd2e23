/* What the trial outputs say about a program's path. */
#ifndef PATH_LEARNING_H
#define PATH_LEARNING_H

#include "harness/output/evidence.h"

/* The grounds for taking listings as the path, the weakest first. */
typedef enum path_ground {
    NO_PATH_SEEN,
    IS_SET_OF_TILES, /* which is no path, whatever it is called */
    LOOKS_LIKE_PATH, /* it changes with the maze */
    IS_MEANT_AS_PATH,
    OFTEN_ARRIVES
} path_ground;

typedef struct path_evidence {
    path_ground ground;
    path_format format;
    bool is_mostly_best;
} path_evidence;

/* The constants are hashes of the listings that every output has. */
path_evidence learn_path(const parsed_outputs *all, hash_list constants);

/* "a list of points, as row, column". */
const char *describe_path(mb_arena *arena, const path_evidence *seen);

#endif
