/* Results as tables, which the terminal, the page and the summary all show. */
#ifndef TABLES_H
#define TABLES_H

#include "harness/results/sets.h"
#include "harness/support/table.h"

/* "64 mazes of 141x141, reindeer rules". */
const char *case_heading(mb_arena *arena, const record *one);
const char *group_heading(mb_arena *arena, const group *study);

/* Every row of a case: its time and interval, its ratio to the fastest, its work and its memory. */
table case_table(mb_arena *arena, const record *one);

/* The solvers of a group, or of a set of maps, in order of merit. */
table ranking_table(mb_arena *arena, const group *study);
table set_table(mb_arena *arena, const set_summary *all);
const char *table_explained(const group *study); /* a note on those columns, or NULL */

/* A row for each map. */
table maps_table(mb_arena *arena, const group *set);

/* Why the row has no time. */
const char *status_text(const row *entry);

/* "1.25x", "> 300x", or "unranked". */
const char *slowness_text(mb_arena *arena, const group *study, const standing *place);

/* What each faulty row did, a line each. */
strings fault_lines(mb_arena *arena, const run *whole);

#endif
