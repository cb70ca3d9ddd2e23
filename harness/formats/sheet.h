/* A sheet is what the reader of each format makes of a file: rows of symbols. A symbol is a
 * character, a number or a word. What it means is found afterwards. */
#ifndef FORMATS_SHEET_H
#define FORMATS_SHEET_H

#include "harness/formats/reading.h"
#include "harness/support/name_index.h"
#include "maze/formats/rows.h"

enum { LONGEST_SYMBOL = 40 }; /* in bytes; a longer name is cut */

typedef enum meaning { UNKNOWN, WALL, FLOOR, START, GOAL, VALUED, MEANING_COUNT } meaning;

typedef struct symbol {
    const char *name;    /* the same for `1`, `1.0` and `"1"` */
    const char *written; /* as it first was */
    size_t count;
    const char *places[2]; /* in the text: its first, and its second */
    mb_point first;
    meaning meaning;
    mb_value value; /* on a board */
} symbol;

typedef struct sheet_row {
    const uint32_t *symbols; /* indices into the sheet's list */
    size_t length;
    const char *place;
} sheet_row;

typedef struct sheet {
    /* What is known beforehand. */
    mb_arena *arena;
    const reading_request *request;
    mb_tile_set tiles;            /* all that the flags or the rules name are certain */
    const mb_alphabet *own_tiles; /* or NULL */
    const char *rules_name;       /* that have those */
    bool is_trial;                /* of a remedy, so a refusal needs no words */
    const char *text;             /* the file as UTF-8 with LF; NULL for an image */

    /* What its reader finds. */
    const char *format; /* completes "read as ..." */
    bool has_words;     /* its symbols are not single characters side by side */
    bool is_plain;      /* it is as the rules' own files are, so that nothing is guessed */
    LIST(symbol) symbols;
    LIST(sheet_row) rows;
    size_t width;         /* of the longest row */
    const char *last_end; /* of a tile, in the text */
    file_style style;
    stated_setting settings[MB_MOST_SETTINGS];
    doubt doubt;
    strings notes;

    /* Private. */
    uint32_t *tile_symbols;
    size_t tile_count, row_start;
    name_index indices;
    uint32_t by_byte[256]; /* 1 more than the index of a symbol of one byte; or 0 */
    const char *row_place;
} sheet;

static inline bool takes_any_tile(const sheet *grid)
{
    return grid->tiles.others == MB_ANY_OTHER_TILES;
}

static inline bool takes_legend(const sheet *grid)
{
    return !grid->own_tiles && !takes_any_tile(grid);
}

/* Makes room, which must be done once before the first tile. */
void expect_tiles(sheet *grid, size_t most);

/* Adds a tile to the row in hand. It is a part of the text. What lies before and between the first
 * tiles becomes the style, unless that is set. */
void add_tile(sheet *grid, mb_span written);

/* The same, for each character. */
void add_characters(sheet *grid, mb_span characters);

/* Fails at a limit. `place` is for a row without tiles. */
bool finish_row(sheet *grid, const char *place, mb_error *error);

const char *text_between(const sheet *grid, const char *from, const char *to);

/* Short of the last newline. What lies between `end` and there is the style's tail. */
const char *end_of_text(const sheet *grid);
void keep_tail(sheet *grid, const char *end);

/* NULL if it has none of that name, or none at that point. */
symbol *symbol_named(const sheet *grid, const char *name);
const symbol *symbol_at(const sheet *grid, mb_point at);

/* How many of - and | it has, with which walls between cells are drawn. */
static inline int count_kinds_of_line(const sheet *grid)
{
    return (symbol_named(grid, "-") != NULL) + (symbol_named(grid, "|") != NULL);
}

/* Whether some rows are short, and none ends in a space. */
bool seems_trimmed(const sheet *grid);

/* In reading order. After the last, y is the number of rows. */
mb_point next_on_border(const sheet *grid, mb_point at);

/* Of a place in the text, from 1. */
size_t line_of(const sheet *grid, const char *place);

/* The line is 0 for a note on the whole file. */
void add_note(sheet *grid, size_t line, const char *pattern, ...) MB_PRINTF(3, 4);

/* Fails with the line and the column of this place in the text, if there is a text. */
bool fail_in(const sheet *grid, const char *place, mb_error *error, const char *pattern, ...)
    MB_PRINTF(4, 5);

#endif
