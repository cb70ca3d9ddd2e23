#include "harness/support/escape.h"

#include <ctype.h>

/* The length of the UTF-8 character that starts here, or 0 if there is none. */
static size_t character_length(const uint8_t *bytes)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return 0;
    const size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = bytes[0] & 0xffU >> (length + 1);
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2)
            return 0;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    const bool is_reserved = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    return code < least[length] || code > 0x10ffff || is_reserved ? 0 : length;
}

static char *mended(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    while (*string) {
        const size_t length = character_length((const uint8_t *)string);
        if (length > 0)
            put_bytes(&out, string, length);
        else
            put(&out, "\xef\xbf\xbd");
        string += MB_MAX(length, 1);
    }
    extend(&out, 0);
    return out.bytes;
}

const char *valid_utf8(mb_arena *arena, const char *string)
{
    return mended(arena, string);
}

const char *printable(mb_arena *arena, const char *string)
{
    char *copy = mended(arena, string);
    for (char *at = copy; *at; at++)
        if (iscntrl((uint8_t)*at))
            *at = ' ';
    return copy;
}

/* Writes `before`, the character and `after` for each character that is in `special`. */
static const char *marked(mb_arena *arena, const char *string, const char *special,
                          const char *before, const char *after)
{
    text out = {.arena = arena};
    for (; *string; string++)
        if (strchr(special, *string))
            putf(&out, "%s%c%s", before, *string, after);
        else
            put_char(&out, *string);
    return string_of(&out);
}

const char *for_markup(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    for (const char *at = printable(arena, string); *at; at++)
        if (strchr("<>&\"'", *at))
            putf(&out, "&#%d;", *at);
        else
            put_char(&out, *at);
    return string_of(&out);
}

const char *for_markdown(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    for (const char *at = marked(arena, printable(arena, string), "\\`*_[]|#~$!", "\\", ""); *at;
         at++)
        if (strchr("<>&", *at))
            put(&out, *at == '<' ? "&lt;" : *at == '>' ? "&gt;" : "&amp;");
        else
            put_char(&out, *at);
    return string_of(&out);
}

const char *for_roff(mb_arena *arena, const char *string)
{
    text out = {.arena = arena};
    for (const char *at = string; *at; at++) {
        put(&out, *at == '.' && (at == string || at[-1] == '\n') ? "\\&" : "");
        put(&out, *at == '\\'   ? "\\e"
                  : *at == '-'  ? "\\-"
                  : *at == '\'' ? "\\(aq"
                                : (char[]){*at, '\0'});
    }
    return string_of(&out);
}

const char *for_shell(mb_arena *arena, const char *string)
{
    bool is_plain = *string != '\0';
    for (const char *at = string; *at; at++)
        is_plain &= isalnum((uint8_t)*at) || strchr("-_./,:+@", *at);
    return is_plain ? string : format(arena, "'%s'", marked(arena, string, "'", "'\\", "'"));
}

const char *for_gnuplot(mb_arena *arena, const char *string)
{
    /* gnuplot takes a leading doubled quote for an empty string, so keep the two apart. */
    return format(arena, "'%s%s'", *string == '\'' ? " " : "",
                  marked(arena, printable(arena, string), "'", "'", ""));
}

const char *for_csv(mb_arena *arena, const char *string)
{
    const char *cell = printable(arena, string), *first = cell + strspn(cell, " ");
    if (*first && strchr("=+-@", *first))
        cell = format(arena, "'%s", cell);
    return strpbrk(cell, ",\";") ? format(arena, "\"%s\"", marked(arena, cell, "\"", "\"", ""))
                                 : cell;
}

const char *for_file_name(mb_arena *arena, const char *string)
{
    enum { LONGEST = 60 };
    text out = {.arena = arena};
    for (bool after_gap = false; *string && out.length < LONGEST; string++) {
        const bool is_kept = isalnum((uint8_t)*string);
        if (is_kept)
            putf(&out, "%s%c", after_gap && out.length > 0 ? "-" : "", tolower((uint8_t)*string));
        after_gap = !is_kept;
    }
    return out.length > 0 ? out.bytes : "unnamed";
}

void put_data_uri(text *out, const char *media_type, mb_span content)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    putf(out, "data:%s;base64,", media_type);
    for (size_t i = 0; i < content.length; i += 3) {
        const size_t count = MB_MIN(content.length - i, 3);
        uint32_t group = 0;
        for (size_t k = 0; k < count; k++)
            group |= (uint32_t)(uint8_t)content.bytes[i + k] << (16 - 8 * k);
        for (size_t k = 0; k <= count; k++)
            put_char(out, digits[group >> (18 - 6 * k) & 63]);
        put_repeated(out, '=', 3 - count);
    }
}
