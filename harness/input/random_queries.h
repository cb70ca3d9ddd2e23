/* Random queries on the user's own grid. */
#ifndef RANDOM_QUERIES_H
#define RANDOM_QUERIES_H

#include "harness/input/batch.h"

/* Adds the file as a map, whatever its format, and `count` different queries on it, in a random
 * order. Each has two different tiles of ground that a path joins. Any ends that the file or the
 * options give are ignored. Says which rules it took, unless they were given. */
bool add_random_queries(batch *work, const char *path, size_t count, uint64_t seed,
                        const input_options *how, mb_error *error);

#endif
