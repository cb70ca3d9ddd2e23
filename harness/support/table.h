/* A table of plain text, written for the terminal, HTML, Markdown, CSV and LaTeX. */
#ifndef TABLE_H
#define TABLE_H

#include "harness/support/text.h"

typedef struct table {
    mb_arena *arena;
    size_t columns;
    text alignments; /* '<' or '>' for each column */
    strings cells;   /* row by row, the heading first */
    strings links;   /* in HTML, where the first cell of each row below the heading leads */
} table;

/* `heading` is the columns' titles between bars, each after its alignment: "<solver|>time". */
table new_table(mb_arena *arena, const char *heading);
void add_column(table *self, char alignment, const char *title); /* before any cell */

void add_cell(table *self, const char *content);
void end_row(table *self); /* leaves the row's other cells empty */

/* Removes each column that has nothing below its title, except among the first `fixed`. */
void drop_blank_columns(table *self, size_t fixed);

void put_html_table(text *out, const table *self);
void put_markdown_table(text *out, const table *self);
void put_csv_table(text *out, const table *self);
void put_latex_table(text *out, const table *self); /* for booktabs; a long one for longtable too */
void say_table(const table *self);

#endif
