#include "harness/support/units.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/support/text.h"
#include "maze/formats/lines.h"

/* Enough for three significant digits. */
static int decimals_for(double value)
{
    return value < 9.995 ? 2 : value < 99.95 ? 1 : 0;
}

static phrase scaled(double value, double step, const char *const units[4])
{
    size_t unit = 0;
    for (; unit < 3 && value >= 999.5; unit++)
        value /= step;
    phrase out;
    snprintf(out.text, sizeof out.text, "%.*f %s", unit > 0 ? decimals_for(value) : 0, value,
             units[unit]);
    return out;
}

phrase as_duration(double nanoseconds)
{
    return scaled(nanoseconds, 1000, (const char *[]){"ns", "µs", "ms", "s"});
}

phrase as_bytes(double bytes)
{
    return scaled(bytes, 1024, (const char *[]){"B", "KiB", "MiB", "GiB"});
}

phrase as_count(double count)
{
    char digits[32];
    snprintf(digits, sizeof digits, count < 1e18 ? "%.0f" : "%.1e", count);
    phrase out = {{0}};
    for (size_t i = 0, used = 0, length = strlen(digits); i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0 && count < 1e18)
            out.text[used++] = ',';
        out.text[used++] = digits[i];
    }
    return out;
}

phrase as_ratio(double ratio)
{
    phrase out = as_count(ratio);
    if (ratio < 100)
        snprintf(out.text, sizeof out.text, "%.*f", decimals_for(ratio), ratio);
    return out;
}

phrase ordinal(uint64_t number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    phrase out;
    snprintf(out.text, sizeof out.text, "%" PRIu64 "%s", number,
             endings[number % 10 < 4 && number / 10 % 10 != 1 ? number % 10 : 0]);
    return out;
}

phrase counted(uint64_t count, const char *noun)
{
    const bool changes_y = count != 1 && ends_with(noun, "ry");
    const char *ending = count == 1 ? "" : changes_y ? "ies" : "s";
    phrase out;
    snprintf(out.text, sizeof out.text, "%.26s %.*s%s", as_count((double)count).text,
             (int)MB_MIN(strlen(noun), 30) - changes_y, noun, ending);
    return out;
}

bool parse_whole(const char *string, uint64_t least, uint64_t most, uint64_t *value,
                 mb_error *error)
{
    if (mb_parse_whole(span_from(string), value) && *value >= least && *value <= most)
        return true;
    return mb_fail(error, MB_BAD_INPUT,
                   "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", least, most,
                   string);
}

bool parse_positive(const char *string, double most, double *value, mb_error *error)
{
    char *end = NULL;
    *value = strtod(string, &end);
    if (end > string && *end == '\0' && *value > 0 && *value <= most)
        return true;
    return mb_fail(error, MB_BAD_INPUT, "expected a number above 0 and at most %.0f, not '%s'%s",
                   most, string, *end == ',' ? " (write a decimal point)" : "");
}

bool parse_pair(const char *string, const char *separators, uint64_t pair[2])
{
    const size_t length = strcspn(string, separators);
    return string[length] && mb_parse_whole(mb_trim((mb_span){string, length}), &pair[0]) &&
           mb_parse_whole(mb_trim(span_from(string + length + 1)), &pair[1]);
}

bool parse_extent(const char *string, extent *size, mb_error *error)
{
    uint64_t sides[2];
    if (mb_parse_whole(span_from(string), &sides[0]))
        sides[1] = sides[0];
    else if (!parse_pair(string, "xX", sides))
        return mb_fail(error, MB_BAD_INPUT, "expected a size such as 141 or 80x25, not '%s'",
                       string);
    if (!mb_check_size((int64_t)MB_MIN(sides[0], INT64_MAX), (int64_t)MB_MIN(sides[1], INT64_MAX),
                       error))
        return false;
    *size = (extent){(int32_t)sides[0], (int32_t)sides[1]};
    return true;
}
