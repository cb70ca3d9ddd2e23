/* Reads a grid in any format but a map's. There is an entry point for each way to know what its
 * symbols mean. Each says in an error the line, the column and the cause, but not the file. */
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
    const mb_ruleset *rules; /* built-in ones; or NULL, to tell them from the tiles */
    usual_rules usual;
    legend named; /* each is characters, or numbers between commas */
    place from, to;
    bool is_example;      /* only its style is wanted, so any ends will do */
    const char *name;     /* of the file, for the notes; or NULL */
    mb_arena *maze_arena; /* for a tidy file's maze, if it is to outlive the rest; or NULL */
} reading_request;

/* All of it is in the arena, and none of it refers to the file's bytes. */
typedef struct grid_file {
    bool is_tidy; /* a plain file that the library has read: it has a maze, and no board */
    mb_maze maze; /* with the file's own ends, whatever the request's are */
    mb_board board;
    extent size;
    file_style style;
    strings notes;           /* on what was skipped or guessed: whole lines, ready to print */
    const mb_ruleset *rules; /* from read_grid_file() */
    mb_alphabet symbols;     /* from read_any_grid(): its `names` and `count` */
    bool looks_plain;        /* private */
} grid_file;

/* A maze under built-in rules. */
bool read_grid_file(mb_arena *arena, mb_span file, const reading_request *request, grid_file *read,
                    mb_error *error);

/* A grid of these tiles and no others. It refuses an image, a legend, and ends that the alphabet
 * does not take or lacks. The request's rules are not looked at. */
bool read_in_alphabet(mb_arena *arena, mb_span file, const mb_alphabet *tiles,
                      const char *rules_name, const reading_request *request, grid_file *read,
                      mb_error *error);

/* A grid whose symbols mean nothing to us. They get values from 1 in the order of their first use.
 * A file that is a rectangle of characters is taken as it stands, whatever those are. Rows of
 * different lengths are refused. */
bool read_any_grid(mb_arena *arena, mb_span file, const char *name, grid_file *read,
                   mb_error *error);

#endif
