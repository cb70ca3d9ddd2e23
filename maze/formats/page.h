/* Finds the rows of a maze on a page that may also hold a title, a Markdown fence, comments and
 * blank lines. */
#ifndef MB_PAGE_H
#define MB_PAGE_H

#include "maze/formats/read.h"

typedef struct mb_row {
    mb_span text; /* without its comment, and without trailing space where that is no tile */
    size_t line;
    size_t length; /* in characters */
} mb_row;

typedef struct mb_page {
    const mb_rules *rules;
    mb_row *rows;
    size_t row_count; /* at least 1 */
} mb_page;

/* Warns of each thing skipped. The rows may still hold characters that are no tiles. */
bool mb_find_rows(const mb_reader *reader, mb_span file, mb_page *page, mb_error *error);

#endif
