#include "maze/formats/lines.h"

#include <iconv.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "maze/base/limits.h"

enum { NO_BREAK_SPACE = 0xa0, NARROW_NO_BREAK_SPACE = 0x202f, BYTE_ORDER_MARK = 0xfeff };

static uint32_t byte_at(mb_span text, size_t index)
{
    return (unsigned char)text.bytes[index];
}

static uint32_t unit_at(mb_span text, size_t index, size_t high_byte)
{
    return byte_at(text, index + high_byte) << 8 | byte_at(text, index + 1 - high_byte);
}

/* Half a surrogate pair, such as mb_head() may leave at the end, becomes U+FFFD. */
static bool from_utf16(mb_span *text, const char *encoding, mb_arena *arena, mb_error *error)
{
    static const char replacement[] = {'\xef', '\xbf', '\xbd'};
    size_t unread = text->length, room = text->length / 2 * 3;
    char *const start = mb_allocate(arena, room, 1);
    if (!start)
        return mb_fail_memory(error);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return mb_fail(error, MB_CANNOT_FINISH, "this system cannot convert from %s", encoding);
    char *in = (char *)text->bytes, *out = start;
    while (iconv(converter, &in, &unread, &out, &room) == (size_t)-1) {
        memcpy(out, replacement, sizeof replacement);
        out += sizeof replacement, room -= sizeof replacement;
        in += 2, unread -= 2;
    }
    iconv_close(converter);
    *text = (mb_span){start, (size_t)(out - start)};
    return true;
}

/* Whether the file is UTF-16 with the high byte of each unit at this offset: it has that byte
 * order mark, or starts with two ASCII characters. */
static bool is_utf16(mb_span file, size_t high_byte)
{
    if (file.length >= 2 && unit_at(file, 0, high_byte) == BYTE_ORDER_MARK)
        return true;
    return file.length >= 4 && unit_at(file, 0, high_byte) - 1 < 0x7f &&
           unit_at(file, 2, high_byte) - 1 < 0x7f;
}

bool mb_lines_open(mb_lines *lines, const mb_reader *reader, mb_span file, mb_error *error)
{
    if (file.length > MB_MAX_FILE_BYTES)
        return mb_fail(error, MB_BAD_INPUT, "the file is too large: the limit is %d bytes",
                       MB_MAX_FILE_BYTES);
    if (is_utf16(file, 0) || is_utf16(file, 1)) {
        if (file.length % 2)
            return mb_fail(error, MB_BAD_INPUT, "the file is UTF-16, and cut inside a character");
        if (!from_utf16(&file, is_utf16(file, 1) ? "UTF-16LE" : "UTF-16BE", reader->arena, error))
            return false;
    }
    while (mb_starts_with(file, "\xef\xbb\xbf"))
        file = mb_after(file, 3);
    if (file.length > 0 && file.bytes[file.length - 1] == '\x1a') /* the DOS end-of-file mark */
        file.length--;
    *lines = (mb_lines){.rest = file};
    return true;
}

bool mb_lines_next(mb_lines *lines, mb_span *line)
{
    const mb_span rest = lines->rest;
    if (rest.length == 0)
        return false;
    size_t length = 0;
    while (length < rest.length && rest.bytes[length] != '\n' && rest.bytes[length] != '\r')
        length++;
    *line = (mb_span){rest.bytes, length};
    const mb_span end = mb_after(rest, length);
    if (mb_starts_with(end, "\r\r\n")) /* CRLF written again in text mode */
        lines->rest = mb_after(end, 3);
    else
        lines->rest = mb_after(end, mb_starts_with(end, "\r\n") ? 2 : end.length > 0);
    lines->number++;
    return true;
}

bool mb_lines_next_filled(mb_lines *lines, mb_span *line)
{
    while (mb_lines_next(lines, line)) {
        *line = mb_trim(*line);
        if (line->length > 0 && !mb_starts_with(*line, "#") && !mb_starts_with(*line, "//") &&
            !mb_starts_with(*line, "```"))
            return true;
    }
    return false;
}

bool mb_lines_seek(mb_lines *lines, const mb_reader *reader, const char *const *words)
{
    enum { LONGEST_TITLE = 8 };
    mb_lines before = *lines, ahead = *lines;
    size_t title = 0;
    for (mb_span line; ahead.number < LONGEST_TITLE && mb_lines_next(&ahead, &line);
         before = ahead) {
        const mb_span first = mb_take_word(&line), second = mb_take_word(&line);
        for (const char *const *word = words; *word; word++)
            if (mb_is_word(first, *word) && second.length > 0 && mb_trim(line).length == 0) {
                if (title > 0)
                    mb_warn(reader, title, "skipped a title");
                *lines = before;
                return true;
            }
        if (title == 0 && first.length > 0)
            title = ahead.number;
    }
    return false;
}

mb_span mb_head(mb_span file)
{
    enum { HEAD = 512 };
    return (mb_span){file.bytes, file.length < HEAD ? file.length : HEAD};
}

bool mb_opens_with(mb_arena *arena, mb_span file, const char *const *words)
{
    const mb_reader quiet = {arena};
    mb_lines lines;
    return mb_lines_open(&lines, &quiet, mb_head(file), &(mb_error){0}) &&
           mb_lines_seek(&lines, &quiet, words);
}

size_t mb_decode_utf8(mb_span text, uint32_t *character)
{
    const uint32_t first = byte_at(text, 0);
    const size_t length = 1 + (size_t)(first >= 0xc2) + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = first & 0xffU >> (length + 1);
    *character = first;
    for (size_t i = 1; i < length; i++) {
        if (i == text.length || byte_at(text, i) >> 6 != 2)
            return 1;
        code = code << 6 | (byte_at(text, i) & 0x3f);
    }
    if (length > 1)
        *character = code;
    return length;
}

uint32_t mb_take_character(mb_span *text)
{
    uint32_t character;
    *text = mb_after(*text, mb_decode_utf8(*text, &character));
    return character == NO_BREAK_SPACE || character == NARROW_NO_BREAK_SPACE ? ' ' : character;
}

/* Drops the leading characters that are blank, or those that are not. */
static mb_span skip(mb_span text, bool blanks)
{
    for (mb_span rest = text; rest.length > 0 && mb_is_blank(mb_take_character(&rest)) == blanks;)
        text = rest;
    return text;
}

mb_span mb_take_word(mb_span *text)
{
    const mb_span start = skip(*text, true);
    *text = skip(start, false);
    return (mb_span){start.bytes, start.length - text->length};
}

/* Only the first character of a text is sure to decode, so anything but ASCII is read forwards. */
mb_span mb_trim_end(mb_span text)
{
    if (text.length > 0 && byte_at(text, text.length - 1) - '!' <= '~' - '!')
        return text;
    size_t length = 0;
    for (mb_span rest = text; rest.length > 0;)
        if (!mb_is_blank(mb_take_character(&rest)))
            length = text.length - rest.length;
    return (mb_span){text.bytes, length};
}

mb_span mb_trim(mb_span text)
{
    return mb_trim_end(skip(text, true));
}

bool mb_starts_with(mb_span text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.bytes, prefix, length) == 0;
}

static bool has_space(mb_span text)
{
    while (text.length > 0)
        if (mb_take_character(&text) == ' ')
            return true;
    return false;
}

bool mb_has_any(mb_span text, const char *characters)
{
    for (; *characters; characters++)
        if (*characters == ' ' ? has_space(text) : !!memchr(text.bytes, *characters, text.length))
            return true;
    return false;
}

size_t mb_count_characters(mb_span text)
{
    size_t count = 0;
    for (; text.length > 0; count++)
        mb_take_character(&text);
    return count;
}

bool mb_is_word(mb_span text, const char *word)
{
    if (text.length != strlen(word))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.bytes[i];
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != word[i])
            return false;
    }
    return true;
}

bool mb_parse_whole(mb_span text, uint64_t *value)
{
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint32_t digit = byte_at(text, i) - '0';
        if (digit > 9 || __builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, digit, value))
            return false;
    }
    return text.length > 0;
}

mb_character_name mb_name_character(uint32_t character)
{
    mb_character_name name;
    if (mb_is_blank(character))
        snprintf(name.text, sizeof name.text, character == ' ' ? "a space" : "a tab");
    else if (character > ' ' && character <= '~')
        snprintf(name.text, sizeof name.text, "'%c'", (char)character);
    else
        snprintf(name.text, sizeof name.text, "U+%04X", character);
    return name;
}

void mb_warn(const mb_reader *reader, size_t line, const char *format, ...)
{
    if (!reader->warn)
        return;
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    reader->warn(reader->context, line, message);
}
