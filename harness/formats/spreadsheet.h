/* What a spreadsheet or a data frame adds to the values that it saves. */
#ifndef FORMATS_SPREADSHEET_H
#define FORMATS_SPREADSHEET_H

#include "harness/formats/sheet.h"

/* Above and below the other rows. */
void drop_empty_rows(const sheet *grid, const mb_account *account);

/* At either side, with a note. The last separator stays, as a part of the style. */
void drop_empty_columns(sheet *grid, const mb_account *account, char separator);

/* Refuses a data frame's index, and the line under the head of a Markdown table. The rows must not
 * have been trimmed. */
bool check_no_table_parts(const sheet *grid, const mb_account *account, char separator,
                          mb_error *error);

/* Whether the first row counts the columns, from 0 or from 1. */
bool numbers_columns(const sheet *grid);

/* Adds a note if the first row or column seems to be a header, and not tiles. */
void note_numbering(sheet *grid);

#endif
