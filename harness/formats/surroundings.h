/* What stands round a grid. It may state a setting or the ends, as a case from LeetCode does:
 *
 *   Input: grid = [[0,1],[0,0]], k = 1
 *
 * Each statement is used, refused, or named in a note with its line. The numbers that are used
 * become slots of the style, so that a maze written like the file states its own. */
#ifndef FORMATS_SURROUNDINGS_H
#define FORMATS_SURROUNDINGS_H

#include "harness/formats/sheet.h"

/* Each is for a sheet that has its rows and its style, and adds the notes on all that was skipped.
 * The first takes the part of the text that is the grid. */
bool read_around_code(sheet *grid, const char *start, const char *end, mb_error *error);
bool read_around_rows(sheet *grid, const mb_account *account, mb_error *error);

#endif
