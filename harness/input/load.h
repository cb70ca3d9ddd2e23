/* From the paths that a user names to queries in a batch. */
#ifndef LOAD_H
#define LOAD_H

#include "harness/input/batch.h"

/* Replaces each folder by the mazes and scenarios in and below it, in the order of their names. */
bool expand_folders(mb_arena *arena, strings paths, strings *files, mb_error *error);

/* The same, with maps in place of scenarios. */
bool expand_folders_to_grids(mb_arena *arena, strings paths, strings *files, mb_error *error);

/* Adds a maze, a map with its query, or a scenario with its maps. "-" is standard input. */
bool add_file(batch *work, const char *path, const input_options *how, mb_error *error);

/* Adds a scenario whose every line is on this map. `name` stands for both in messages. */
bool add_scenario_text(batch *work, const char *name, mb_span map, mb_span scenario,
                       const input_options *how, mb_error *error);

/* Adds a grid in any format as a map that has no queries yet. `blank` is one that lacks only its
 * ends. Fails on a scenario, and under rules without free ends. */
bool add_as_map(batch *work, const char *path, const input_options *how, query *blank,
                mb_error *error);

/* Fails unless the batch, which was read from this file, holds exactly one query. */
bool check_single_query(const batch *work, const char *path, mb_error *error);

#endif
