/* Reads a grid in any format but a map's. There is an entry point for each way to know what its
 * symbols mean. Each says in an error the line, the column and the cause, but not the file. */
#ifndef FORMATS_READ_H
#define FORMATS_READ_H

#include "harness/formats/reading.h"

/* A maze under built-in rules. */
bool read_grid_file(mb_arena *arena, mb_span file, const reading_request *request, grid_file *read,
                    mb_error *error);

/* A grid of these tiles and no others. It refuses an image, a legend, and ends that the alphabet
 * does not take or lacks. Of the request's rules, only the settings are looked at. */
bool read_in_alphabet(mb_arena *arena, mb_span file, const mb_alphabet *tiles,
                      const char *rules_name, const reading_request *request, grid_file *read,
                      mb_error *error);

/* A grid whose symbols mean nothing to us. They get values from 1 in the order of their first use.
 * A file that is a rectangle of characters is taken as it stands, whatever those are. Rows of
 * different lengths are refused. */
bool read_any_grid(mb_arena *arena, mb_span file, const char *name, grid_file *read,
                   mb_error *error);

#endif
