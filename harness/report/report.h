/* The report: a page that needs no other file, a summary in Markdown, and files for programs. */
#ifndef REPORT_H
#define REPORT_H

#include "harness/report/gnuplot.h"
#include "harness/report/tables.h"
#include "harness/results/payback.h"

/* What the report shows of one group. */
typedef struct chapter {
    const group *study;
    set_summary set; /* if it is one */
    table_list tables;
    const char *rules;             /* a sentence on what they are; or NULL */
    advice advice;                 /* if it is one map */
    size_t first_chart, end_chart; /* among those of the report */
} chapter;

typedef struct report {
    const run *whole;
    LIST(chapter) chapters;
    chart_list charts;
    bool has_images; /* the charts have been drawn */
} report;

/* Without images. Fails unless the baseline of speed-ups is NULL or a solver of the run. */
bool begin_report(mb_arena *arena, const run *whole, const char *baseline, report *content,
                  mb_error *error);

/* What a reader should know before the figures, besides the verdict. */
strings caveats_of(mb_arena *arena, const run *whole);

table machine_table(mb_arena *arena, const header *head);

/* What the words and signs in the other tables mean. */
table terms_table(mb_arena *arena);

extern const char ranking_explained[];

mb_span html_report(mb_arena *arena, const report *content);
mb_span markdown_report(mb_arena *arena, const report *content);

/* A picture record as HTML, with its solvers side by side. Nothing if the record is damaged. */
void put_exploration(text *out, const record *one);

/* A line for each row of each case, in plain numbers. */
mb_span results_csv(mb_arena *arena, const run *whole);

/* A line for each solver in each summary of a set. Empty if the run has no set. */
mb_span sets_csv(mb_arena *arena, const report *content);

/* A line for each query on a map and each solver. Empty if the run has no such times. */
mb_span queries_csv(mb_arena *arena, const run *whole);

/* Adds NAME.tex under `folder` to the files, for each table of the chapters. */
void add_latex_tables(mb_arena *arena, const report *content, const char *folder,
                      output_list *files);

#endif
