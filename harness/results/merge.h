#ifndef MERGE_H
#define MERGE_H

#include "harness/results/record.h"

/* Joins the shards in these folders into one run. Warns of each that is missing, doubled, foreign
 * or unfinished, and then fails. */
bool merge_shards(mb_arena *arena, strings folders, run *whole, mb_error *error);

#endif
