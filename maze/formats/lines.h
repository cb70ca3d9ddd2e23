/* What every reader of text files starts with: the encoding, the line ends and the numbers. */
#ifndef MB_LINES_H
#define MB_LINES_H

#include "maze/formats/read.h"

typedef struct mb_lines {
    mb_span rest;
    size_t number; /* of the line last taken, from 1 */
} mb_lines;

/* Starts at the first line of a file in UTF-8 or UTF-16, past any byte order mark. Lines are
 * UTF-8, and point into the file or the reader's arena. */
bool mb_lines_open(mb_lines *lines, const mb_reader *reader, mb_span file, mb_error *error);

/* The next line without its LF, CRLF or CR. False at the end. */
bool mb_lines_next(mb_lines *lines, mb_span *line);

/* The next line that is neither blank nor a comment (after `#` or `//`), without blanks at its
 * ends. */
bool mb_lines_next_filled(mb_lines *lines, mb_span *line);

/* Skips a title of a few lines, with a warning, to stand before a line whose first word is one of
 * these. `words` ends in NULL. False, and no line is taken, if there is no such line. */
bool mb_lines_seek(mb_lines *lines, const mb_reader *reader, const char *const *words);

/* As much of a file's start as it takes to tell its format. */
mb_span mb_head(mb_span file);

/* Whether mb_lines_seek() would find such a line in that much of the file. */
bool mb_opens_with(mb_arena *arena, mb_span file, const char *const *words);

/* Decodes the first character of text that is not empty, and returns its length in bytes. A byte
 * that begins no sequence counts as Latin-1. Overlong forms and surrogates are let through. */
size_t mb_decode_utf8(mb_span text, uint32_t *character);

/* Takes that character. A non-breaking space counts as a space. */
uint32_t mb_take_character(mb_span *text);

/* Takes the next run of characters that are not spaces or tabs. It is empty at the end. */
mb_span mb_take_word(mb_span *text);

mb_span mb_trim(mb_span text);
mb_span mb_trim_end(mb_span text);
bool mb_starts_with(mb_span text, const char *prefix);
bool mb_has_any(mb_span text, const char *characters); /* ASCII ones, or any space for ' ' */
size_t mb_count_characters(mb_span text);

/* The text must have that many bytes. */
static inline mb_span mb_after(mb_span whole, size_t count)
{
    return (mb_span){whole.bytes + count, whole.length - count};
}

static inline bool mb_is_blank(uint32_t character)
{
    return character == ' ' || character == '\t';
}

/* Compares with a lower-case word, in either case. */
bool mb_is_word(mb_span text, const char *word);

/* Decimal digits only; false if there are none, or the number does not fit. */
bool mb_parse_whole(mb_span text, uint64_t *value);

/* A character as a message shows it: 'q', a tab, U+2588. */
typedef struct mb_character_name {
    char text[16];
} mb_character_name;

mb_character_name mb_name_character(uint32_t character);

void mb_warn(const mb_reader *reader, size_t line, const char *format, ...) MB_PRINTF(3, 4);

#endif
