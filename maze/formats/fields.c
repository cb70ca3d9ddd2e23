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

size_t mb_count_fields(mb_span row, char separator)
{
    size_t count = 0;
    for (row = mb_trim(row); row.length > 0; count++)
        mb_take_field(&row, separator);
    return count;
}

/* A number, however mistyped; what programs write for the lack of one; or a usual tile. */
static bool is_value(mb_span field)
{
    static const char *const words[] = {"inf", "infinity", "nan",  "na",   "n/a",
                                        "nil", "null",     "none", "true", "false"};
    if (field.length == 1 && mb_has_any(field, "#."))
        return true;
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

/* NUL if the row has none. */
static char separator_in(mb_span row)
{
    const char *each = mb_has_any(row, "0123456789") ? ";\t|, " : ";\t, ";
    while (*each && !mb_has_any(row, (char[]){*each, '\0'}))
        each++;
    return *each;
}

/* A header's names differ from each other, and from the tiles below them. Prose has spaces too, so
 * between those it takes more tiles. */
bool mb_has_fields_like(mb_span line, mb_span row)
{
    line = mb_trim(line);
    row = mb_trim(row);
    const char separator = separator_in(row);
    if (!separator || mb_has_any(line, ":="))
        return false;
    const bool is_below = line.bytes > row.bytes, has_spaces = mb_has_any(line, " ");
    const bool begins_with_value =
        is_value(mb_take_field(&(mb_span){line.bytes, line.length}, separator));
    size_t count = 0, tiles = 0;
    bool is_as_long = true;
    for (mb_span before = {0}; line.length > 0; count++) {
        is_as_long &= row.length > 0;
        const mb_span field = mb_take_field(&line, separator), own = mb_take_field(&row, separator);
        tiles += is_value(field) || is_same(field, before) || is_same(field, own);
        before = field;
    }
    if (!is_as_long || row.length > 0)
        return count > 1 && (2 * tiles > count || (is_below && begins_with_value && !has_spaces));
    if (separator == ' ')
        return count > 1 && (2 * tiles >= count || (is_below && begins_with_value));
    return tiles > 0 || (is_below && !has_spaces);
}
