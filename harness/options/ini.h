/* INI files, in any encoding and with any line end. inih cannot read a suite: it cuts long lines
 * and cuts a command at " ;", and it reports neither line numbers nor empty sections. */
#ifndef INI_H
#define INI_H

#include "harness/support/text.h"

typedef struct ini_entry {
    const char *key;   /* in lower case, with - for _ */
    const char *value; /* to the end of the line, since a command may hold ; and # */
    size_t line;
} ini_entry;

typedef struct ini_section {
    const char *name; /* "" for the entries before the first heading */
    size_t line;
    LIST(ini_entry) entries;
} ini_section;

typedef LIST(ini_section) ini_file;

/* All of the result is in the reader's arena. An error has its line, but not the file's name. */
bool parse_ini(const mb_reader *reader, mb_span content, ini_file *sections, mb_error *error);

/* A value without its quotes, or the comment after it that a space and ; or # begin. */
const char *plain_value(mb_arena *arena, const char *value);

#endif
