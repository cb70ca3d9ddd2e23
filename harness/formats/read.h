/* Reads a grid in any format but the plain ones and maps, which the library reads. All take one
 * way:
 *
 *   file  ->  sheet (a reader for each form)  ->  meanings (legend.c)  ->  board (board.c) */
#ifndef FORMATS_READ_H
#define FORMATS_READ_H

#include "harness/formats/style.h"

typedef struct place {
    bool is_given;
    mb_point at;
} place;

/* The rules for a file when none are given, by what its tiles are. */
typedef struct usual_rules {
    const mb_ruleset *for_dots, *for_spaces; /* with #, S and E */
    const mb_ruleset *for_other_legends, *for_weights;
} usual_rules;

typedef struct reading_request {
    const mb_ruleset *rules; /* or NULL */
    usual_rules usual;
    legend named; /* each is characters, or numbers between commas */
    place from, to;
    bool is_example; /* only its style is wanted, so any ends will do */
} reading_request;

typedef struct grid_file {
    mb_board board;
    const mb_ruleset *rules;
    file_style style;
    strings notes; /* on how it was read */
    /* Also on failure: it has no form and no tile that a plain maze could not have. */
    bool looks_plain;
} grid_file;

bool read_grid_file(mb_arena *arena, mb_span file, const reading_request *request, grid_file *read,
                    mb_error *error);

/* Whether it begins with a size, or has the quotes of a literal near its start. The plain reader
 * might take those for a title. */
bool may_be_wrapped(mb_span file);

#endif
