/* A run on disk: DIR/results.jsonl, a header line and then a line for each case as it finishes. */
#ifndef STORE_H
#define STORE_H

#include "harness/results/record.h"

#define RESULTS_FILE "results.jsonl"

/* A last line that a crash cut short is skipped, with a warning. */
bool parse_run(mb_arena *arena, mb_span content, const char *name, run *whole, mb_error *error);

/* `place` is the folder, or the file itself. Warns if the run is unfinished. */
bool read_run(mb_arena *arena, const char *place, run *whole, mb_error *error);

/* The folder of that place. */
const char *run_folder(mb_arena *arena, const char *place);

typedef struct store {
    int descriptor;
    const char *path;
} store;

/* Claims the folder for this process. Earlier results there are refused, unless `resume` is set and
 * they are of the same plan, build and shard; then their records are added to `whole`. */
bool open_store(mb_arena *arena, const char *folder, bool resume, run *whole, store *opened,
                mb_error *error);

/* The line is on the disk, or else the file is as it was. */
bool append_record(const store *opened, const record *one, mb_error *error);
void close_store(const store *opened);

/* Stores a finished run in a folder that has none: all of it, or nothing. */
bool write_run(mb_arena *arena, const char *folder, const run *whole, mb_error *error);

/* Joins the shards in these folders into one run. Warns of each that is missing, doubled, foreign
 * or unfinished, and then fails. */
bool merge_shards(mb_arena *arena, strings folders, run *whole, mb_error *error);

#endif
