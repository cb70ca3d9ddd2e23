/* A grid in the text of a program. Whatever surrounds it is kept as the style. */
#ifndef FORMATS_CODE_H
#define FORMATS_CODE_H

#include "harness/formats/sheet.h"

/* Rows in brackets of one kind, as JSON, Python, NumPy, JavaScript, Lua, Java and C write them. */
text_reader read_matrix;

/* One string of many lines. */
text_reader read_literal;

/* Strings on one line each, in a list or joined by +, in which \n also ends a row. */
text_reader read_strings;

#endif
