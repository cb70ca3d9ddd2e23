/* A plain grid of weights is a tidy rectangle: of digits, or of numbers between commas. */
#include <string.h>

#include "maze/base/bits.h"
#include "maze/formats/plain.h"
#include "maze/weights.h"

static size_t count_bytes(mb_span text, char wanted)
{
    size_t count = 0;
    const char *const end = text.bytes + text.length;
    for (const char *at = text.bytes; (at = memchr(at, wanted, (size_t)(end - at))); at++)
        count++;
    return count;
}

/* Takes a row, and its LF or CRLF. A line end before the least length is left in the row. */
static mb_span take_row(mb_span *rest, size_t least_length)
{
    const size_t skipped = MB_MIN(least_length, rest->length);
    const char *line_end = skipped < rest->length && rest->bytes[skipped] == '\n'
                               ? rest->bytes + skipped
                               : memchr(rest->bytes + skipped, '\n', rest->length - skipped);
    mb_span row = {rest->bytes, line_end ? (size_t)(line_end - rest->bytes) : rest->length};
    const size_t taken = row.length + (line_end != NULL);
    *rest = (mb_span){rest->bytes + taken, rest->length - taken};
    row.length -= row.length > 0 && row.bytes[row.length - 1] == '\r';
    return row;
}

/* In runs that a compiler can vectorise, of which the last may overlap the one before. */
static bool read_digits(mb_span row, size_t width, mb_weight *restrict weights)
{
    enum { RUN = 16 };
    if (row.length != width)
        return false;
    uint8_t strays[RUN] = {0};
    for (size_t next = 0; next < width && width >= RUN; next += RUN) {
        const size_t x = MB_MIN(next, width - RUN);
#pragma GCC unroll 1
        for (size_t i = 0; i < RUN; i++) {
            const uint8_t digit = (uint8_t)(row.bytes[x + i] - '0');
            weights[x + i] = digit;
            strays[i] |= digit > 9;
        }
    }
    for (size_t x = 0; x < width && width < RUN; x++) {
        weights[x] = (uint8_t)(row.bytes[x] - '0');
        strays[0] |= weights[x] > 9;
    }
    return (mb_little_word(strays) | mb_little_word(strays + 8)) == 0;
}

/* A comma may end the row too, which tells a single column of numbers from rows of digits. */
static bool read_numbers(mb_span row, size_t width, mb_weight *weights)
{
    const char *at = row.bytes, *const end = row.bytes + row.length;
    for (size_t x = 0; x < width; x++) {
        const char *const first = at;
        uint32_t number = 0;
        while (at < end && *at >= '0' && *at <= '9' && number <= MB_MAX_WEIGHT)
            number = 10 * number + (uint32_t)(*at++ - '0');
        if (at == first || number > MB_MAX_WEIGHT || (at < end && *at++ != ','))
            return false;
        weights[x] = (mb_weight)number;
    }
    return at == end;
}

bool mb_read_plain_weights(mb_span file, mb_arena *arena, mb_grid *grid)
{
    if (file.length == 0)
        return false;
    const mb_span first = take_row(&(mb_span){file.bytes, file.length}, 0);
    const size_t commas = count_bytes(first, ',');
    const size_t width = commas ? commas + (first.bytes[first.length - 1] != ',') : first.length;
    const size_t height = count_bytes(file, '\n') + (file.bytes[file.length - 1] != '\n');
    if (width * height > file.length ||
        !mb_grid_create_weighted(grid, (int64_t)width, (int64_t)height, sizeof(mb_weight), arena,
                                 &(mb_error){0}))
        return false;
    for (mb_point row = {0, 0}; row.y < grid->height; row.y++)
        if (!(commas ? read_numbers : read_digits)(take_row(&file, width), width,
                                                   mb_weights_of(grid)->of + mb_cell_at(grid, row)))
            return false;
    mb_finish_weights(grid);
    return true;
}
