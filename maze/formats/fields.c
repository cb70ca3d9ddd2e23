#include "maze/formats/fields.h"

#include <string.h>

#include "maze/base/bits.h"

mb_span mb_take_field(mb_span *rest, char separator)
{
    if (separator == ' ')
        return mb_take_word(rest);
    const char *end = memchr(rest->bytes, separator, rest->length);
    const mb_span field = {rest->bytes, end ? (size_t)(end - rest->bytes) : rest->length};
    *rest = mb_after(*rest, field.length + (end != NULL));
    return mb_trim(field);
}

/* A number, however mistyped, or what programs write for the lack of one. */
static bool is_value(mb_span field)
{
    static const char *const words[] = {"inf", "infinity", "nan",  "na",   "n/a",
                                        "nil", "null",     "none", "true", "false"};
    while (field.length > 0 && strchr("\"'+-.#", *field.bytes))
        field = mb_after(field, 1);
    field.length -= field.length > 0 && strchr("\"'", field.bytes[field.length - 1]);
    for (size_t i = 0; i < MB_COUNT(words); i++)
        if (mb_is_word(field, words[i]))
            return true;
    return field.length > 0 && *field.bytes >= '0' && *field.bytes <= '9' &&
           !mb_has_any(field, " ");
}

static bool is_same(mb_span one, mb_span other)
{
    return one.length > 0 && one.length == other.length &&
           memcmp(one.bytes, other.bytes, one.length) == 0;
}

/* A header's names differ from each other, and from the tiles below them. */
bool mb_has_fields_like(mb_span line, mb_span row)
{
    line = mb_trim(line);
    row = mb_trim(row);
    const char *separator = ";\t|, ";
    while (*separator && !mb_has_any(row, (char[]){*separator, '\0'}))
        separator++;
    if (!*separator || mb_has_any(line, ":=") ||
        (strchr("| ", *separator) && !mb_has_any(row, "0123456789")))
        return false;
    const bool takes_words = line.bytes > row.bytes && *separator != ' ' && !mb_has_any(line, " ");
    size_t count = 0, tiles = 0;
    bool is_as_long = true;
    for (mb_span before = {0}; line.length > 0; count++) {
        is_as_long &= row.length > 0;
        const mb_span field = mb_take_field(&line, *separator),
                      own = mb_take_field(&row, *separator);
        tiles += is_value(field) || is_same(field, before) || is_same(field, own);
        before = field;
    }
    if (!is_as_long || row.length > 0)
        return count > 1 && 2 * tiles > count;
    return *separator == ' ' ? 2 * tiles >= count : tiles > 0 || takes_words;
}
