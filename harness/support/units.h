/* Quantities as people read and write them. Nothing here depends on the locale. */
#ifndef UNITS_H
#define UNITS_H

#include "maze/grid.h"

typedef struct phrase {
    char text[64];
} phrase;

phrase as_duration(double nanoseconds);           /* 12.3 µs */
phrase as_bytes(double bytes);                    /* 1.50 MiB */
phrase as_count(double count);                    /* 12,345 */
phrase as_ratio(double ratio);                    /* 1.25, 12.5, 1,250 */
phrase ordinal(uint64_t number);                  /* 2nd */
phrase counted(uint64_t count, const char *noun); /* 1 maze, 2,000 mazes, 3 queries */

/* One unit for a column of values, so that they can be compared at a glance. */
typedef struct unit {
    const char *name;
    double size;
} unit;

/* Each suits the values that are above 0. */
unit duration_unit(const double *nanoseconds, size_t count);
unit byte_unit(const double *bytes, size_t count);

phrase in_unit(double value, unit common); /* 0.0567, 12.3, 31,700; and nothing for 0 */

/* A whole number of at most so many significant digits, by floor, ceil or round. */
double to_digits(double value, int32_t digits, double (*rounding)(double));

typedef struct extent {
    int32_t width, height;
} extent;

static inline bool same_size(extent one, extent other)
{
    return one.width == other.width && one.height == other.height;
}

/* Each takes the whole string, or fails and says what it expected. */
bool parse_whole(const char *string, uint64_t least, uint64_t most, uint64_t *value,
                 mb_error *error);
bool parse_positive(const char *string, double most, double *value, mb_error *error);
bool parse_extent(const char *string, extent *size, mb_error *error); /* N or WxH */

/* Two whole numbers with one of the separators between them. */
bool parse_pair(const char *string, const char *separators, uint64_t pair[2]);

#endif
