/* Results as tables, which the terminal, the page and the summary all show. */
#ifndef TABLES_H
#define TABLES_H

#include "harness/results/analysis.h"
#include "harness/support/table.h"

/* "64 mazes of 141x141, reindeer rules". */
const char *case_heading(mb_arena *arena, const record *one);
const char *group_heading(mb_arena *arena, const group *study);

/* Every row of one case: its time and interval, its ratio to the fastest, its work and its memory.
 */
table case_table(mb_arena *arena, const record *one);

/* The solvers of a study in order of merit, with their time in each case. */
table ranking_table(mb_arena *arena, const group *study);

/* Whether that table has columns of growth, and the note that belongs with them. */
bool shows_growth(const group *study);
extern const char growth_explained[];

/* "1.25x", "> 300x", or "unranked". */
const char *slowness_text(mb_arena *arena, const group *study, const standing *place);

table machine_table(mb_arena *arena, const header *head);

/* A line for each row of each case, in plain numbers. */
table export_table(mb_arena *arena, const run *whole);

/* What each faulty row did, a line each. */
strings fault_lines(mb_arena *arena, const run *whole);

#endif
