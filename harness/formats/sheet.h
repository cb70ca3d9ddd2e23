/* A sheet is what every reader makes of a file: rows of symbols, with no meaning yet. A symbol is a
 * character, a number or a word. legend.c then says which are walls. */
#ifndef SHEET_H
#define SHEET_H

#include "harness/formats/style.h"
#include "harness/support/name_index.h"

typedef struct symbol {
    const char *name, *written; /* without its quotes, and with them */
    size_t count;
    const char *places[2]; /* in the text: its first, and its second */
    mb_point first;
} symbol;

typedef struct sheet_row {
    const uint32_t *symbols; /* places in the sheet's list */
    size_t length;
    const char *place;
} sheet_row;

typedef struct sheet {
    mb_arena *arena;
    const char *text;    /* the file as UTF-8 with LF; "" for an image */
    legend named;        /* what the user's flags say */
    bool space_is_named; /* as a tile, by those or by the rules */
    bool has_own_tiles;  /* the rules have an alphabet, which leaves nothing to doubt */
    bool is_verbatim;    /* symbols are the same only if their bytes are */
    const mb_alphabet *tiles;
    const char *rules_name;

    const char *form; /* completes "read as ..." */
    bool has_words;   /* its symbols are not single characters side by side */
    LIST(symbol) symbols;
    LIST(sheet_row) rows;
    size_t width; /* of the longest row */
    file_style style;
    strings notes; /* of what was skipped or guessed */

    /* Private. */
    uint32_t *cells;
    size_t cell_count, row_start;
    name_index places;
    uint32_t by_byte[256]; /* 1 more than the place of a symbol of one byte; or 0 */
    const char *row_place, *last_end;
} sheet;

/* Makes room, which must be done once before the first tile. */
void expect_tiles(sheet *page, size_t most);

/* Adds a tile to the row in hand. It is a part of the text; quotes round a word are no part of its
 * name. What lies before and between the first tiles becomes the style, unless that is set. */
void add_tile(sheet *page, mb_span written);

/* The same, for each character. */
void add_characters(sheet *page, mb_span characters);

/* Fails at a limit. `place` is for a row without tiles. */
bool finish_row(sheet *page, const char *place, mb_error *error);

/* Sets the style's tail to what follows the last tile, and any separator that was not seen. */
void finish_sheet(sheet *page, const char *between_tiles, const char *between_rows);

/* Fails with the line and the column of this place in the text, if it is in the text. */
bool fail_in(const sheet *page, const char *place, mb_error *error, const char *pattern, ...)
    MB_PRINTF(4, 5);

size_t count_characters(mb_span bytes);

/* The readers of text. Each `find` gives the place where its form begins, or NULL. */
const char *find_literal(const char *file);
bool read_literal(sheet *page, const char *start, mb_error *error);
const char *find_matrix(const char *file);
bool read_matrix(sheet *page, const char *start, mb_error *error);
const char *find_strings(const char *file);
bool read_strings(sheet *page, const char *start, mb_error *error);

/* A row on each line. It sets the style's head and tail to nothing. */
bool read_lines(sheet *page, mb_span body, mb_error *error);

/* A text whose lines are all as long, but for blank ones at either end. */
bool is_rectangle(const char *file);
bool read_rectangle(sheet *page, mb_error *error);

#endif
