/* What the symbols of a sheet mean, and so which rules it is for. */
#ifndef LEGEND_OF_SHEET_H
#define LEGEND_OF_SHEET_H

#include "harness/formats/read.h"
#include "harness/formats/sheet.h"

typedef enum role { UNKNOWN, WALL, FLOOR, START, GOAL, VALUED, ROLE_COUNT } role;

typedef struct meaning {
    role role;
    mb_weight value; /* on a board */
} meaning;

typedef struct key {
    sheet *page;
    const reading_request *request;
    meaning *meanings;               /* for each symbol */
    const symbol *first[ROLE_COUNT]; /* the first to have each role, or NULL */
    const mb_ruleset *rules;
    bool is_plain; /* it has no wall but #, and no marks but S and E */
} key;

/* Gives every symbol a meaning. The key must have its sheet and its request. */
bool make_key(key *made, mb_error *error);

/* Whether its tiles are numbers, or true and false. */
bool is_numeric(const key *made);

/* What that shares with alphabet.c. */
bool check_rectangle(const sheet *page, mb_error *error);
bool check_given_ends(const sheet *page, const reading_request *request, mb_error *error);
const char *quote_round(const sheet *page, const symbol *which); /* or "" */

/* The whole way from a sheet that has been read to the board, its rules and its style. */
bool make_board(sheet *page, const reading_request *request, grid_file *read, mb_error *error);

/* The same, for a request whose rules have an alphabet. It is in alphabet.c. */
bool make_board_by_alphabet(sheet *page, const reading_request *request, grid_file *read,
                            mb_error *error);

bool make_board_of_symbols(sheet *page, grid_file *read, mb_error *error);

#endif
