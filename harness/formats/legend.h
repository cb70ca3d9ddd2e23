/* What the symbols of a sheet mean under built-in rules, and so which rules it is for. */
#ifndef FORMATS_LEGEND_H
#define FORMATS_LEGEND_H

#include "harness/formats/sheet.h"

typedef LIST(symbol *) symbol_list;

typedef struct meanings {
    sheet *grid;
    const symbol *first[MEANING_COUNT]; /* the first to have each meaning, or NULL */
    const mb_ruleset *rules;
} meanings;

/* Gives every symbol of the sheet its meaning and its value. */
bool find_meanings(sheet *grid, meanings *known, mb_error *error);

/* For the meanings from WALL to GOAL: the flag without its dashes, and its value or NULL. */
const char *flag_for(meaning which);
const char *named_as(const sheet *grid, meaning which);

/* Whether a symbol has this meaning, or a flag names one for it. */
bool is_settled(const meanings *known, meaning which);

/* Whether a flag names a mark, or the sheet has the usual one for a start. */
bool has_marks(const sheet *grid);

/* NAN unless all of it is a number. */
double number_in(const char *name);

/* A value is a number, or true or false. A numeric sheet has at least one. */
bool is_value(const symbol *which);
bool is_numeric(const sheet *grid);

#endif
