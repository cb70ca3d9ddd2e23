/* Finds the rows among the lines of a text, and takes off whatever stands round them. */
#ifndef MARGINS_H
#define MARGINS_H

#include "harness/formats/sheet.h"

typedef LIST(mb_span) line_list;

/* Leaves out blank lines, titles, Markdown fences and the marks of a quotation, with a note of
 * each. At least one line is left. */
bool find_rows(sheet *page, mb_span body, line_list *rows, mb_error *error);

/* Takes off any indent and trailing blanks. Where a space is a tile they may be floor, so they
 * stay, with a note. */
void trim_rows(sheet *page, line_list rows, bool space_is_tile);

bool has_any(mb_span line, const char *characters);

/* Whether one of the user's flags has this character. */
bool is_named(const sheet *page, char character);

#endif
