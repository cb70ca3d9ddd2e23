/* Users' text must stay text. Each function returns it as it has to be written in one format. */
#ifndef ESCAPE_H
#define ESCAPE_H

#include "harness/support/text.h"

/* Of ASCII or of Latin-1. A terminal may act on either kind. */
static inline bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7f && code < 0xa0);
}

/* Bytes that are not UTF-8 become U+FFFD. */
const char *valid_utf8(mb_arena *arena, const char *string);

/* The same, and control characters become spaces. */
const char *printable(mb_arena *arena, const char *string);

const char *for_markup(mb_arena *arena, const char *string); /* HTML and SVG, attributes too */
const char *for_markdown(mb_arena *arena, const char *string);
const char *for_latex(mb_arena *arena, const char *string);
const char *for_roff(mb_arena *arena, const char *string);
const char *for_shell(mb_arena *arena, const char *string);   /* one word, quoted if need be */
const char *for_gnuplot(mb_arena *arena, const char *string); /* with its quotes */
const char *for_percent_format(mb_arena *arena, const char *string); /* in which % is doubled */
const char *for_csv(mb_arena *arena, const char *string);       /* never a spreadsheet formula */
const char *for_file_name(mb_arena *arena, const char *string); /* loses all but a-z, 0-9 and - */

/* Keeps letters of any alphabet, digits and _, and between them . and -. The rest become a -. */
const char *for_folder_name(mb_arena *arena, const char *string);

/* For JSON that must be written without jansson, which a browser lacks. A string has its quotes. */
void put_json_string(text *out, const char *string);
const char *for_json(mb_arena *arena, const char *string);
const char *as_json_array(mb_arena *arena, strings values);

void put_data_uri(text *out, const char *media_type, mb_span content);

#endif
