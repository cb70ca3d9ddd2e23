#include "harness/support/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/support/text.h"
#include "maze/formats/lines.h"

/* Enough for three significant digits. */
static int decimals_for(double value)
{
    static const double limits[] = {99.95, 9.995, 0.9995, 0.09995};
    size_t decimals = 0;
    while (decimals < MB_COUNT(limits) && value > 0 && value < limits[decimals])
        decimals++;
    return (int)decimals;
}

/* Four units, each `step` times the last. */
typedef struct unit_ladder {
    double step;
    const char *names[4];
} unit_ladder;

static const unit_ladder durations = {1000, {"ns", "µs", "ms", "s"}},
                         memory_sizes = {1024, {"B", "KiB", "MiB", "GiB"}};

/* The unit of the least value; or a larger one, if the most would need five digits and the least
 * still shows within four decimals. */
static unit unit_for(const unit_ladder *ladder, const double *values, size_t count)
{
    double least = INFINITY, most = 0, size = 1;
    for (size_t i = 0; i < count; i++) {
        least = values[i] > 0 ? fmin(least, values[i]) : least;
        most = fmax(most, values[i]);
    }
    size_t rung = 0;
    for (; rung < 3 && most > 0 && least / size >= (most / size >= 1e4 ? 10 : 999.5); rung++)
        size *= ladder->step;
    return (unit){ladder->names[rung], size};
}

unit duration_unit(const double *nanoseconds, size_t count)
{
    return unit_for(&durations, nanoseconds, count);
}

unit byte_unit(const double *bytes, size_t count)
{
    return unit_for(&memory_sizes, bytes, count);
}

static phrase scaled(double value, const unit_ladder *ladder)
{
    const unit own = unit_for(ladder, &value, 1);
    phrase out;
    snprintf(out.text, sizeof out.text, "%.*f %s",
             own.size > 1 ? decimals_for(value / own.size) : 0, value / own.size, own.name);
    return out;
}

phrase as_duration(double nanoseconds)
{
    return scaled(nanoseconds, &durations);
}

phrase as_bytes(double bytes)
{
    return scaled(bytes, &memory_sizes);
}

double to_digits(double value, int32_t digits, double (*rounding)(double))
{
    const double last_place = pow(10, fmax(floor(log10(value)) + 1 - digits, 0));
    return rounding(value / last_place) * last_place;
}

phrase in_unit(double value, unit common)
{
    value /= common.size;
    return value >= 100 ? as_count(to_digits(value, 3, round))
           : value > 0  ? as_ratio(value)
                        : (phrase){""};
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
