/* The report: one page that needs nothing but itself, and a summary in Markdown. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "harness/report/gnuplot.h"
#include "harness/report/tables.h"

/* What the report shows of one group. */
typedef struct chapter {
    const group *study;
    table summary;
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

extern const char ranking_explained[];

mb_span html_report(mb_arena *arena, const report *content);
mb_span markdown_report(mb_arena *arena, const report *content);

/* A picture record as HTML, with its solvers side by side. Nothing if the record is damaged. */
void put_exploration(text *out, const record *one);

#endif
