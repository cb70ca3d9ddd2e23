/* Moving AI maps: the lines `type octile`, `height H`, `width W` and `map`, and then the rows. */
#include <inttypes.h>

#include "maze/base/bits.h"
#include "maze/formats/lines.h"

static const char *const first_words[] = {"type", "height", "width", NULL};

bool mb_is_map(const mb_reader *reader, mb_span file)
{
    return mb_opens_with(reader->arena, file, first_words);
}

typedef struct header {
    uint64_t width, height;
} header;

static bool read_header_line(mb_span line, size_t number, header *size, mb_error *error)
{
    const mb_span key = mb_take_word(&line), value = mb_trim(line);
    if (mb_is_word(key, "type"))
        return mb_is_word(value, "octile") ||
               mb_fail_at(error, number, 1, "only maps of type octile can be read");
    uint64_t *side = mb_is_word(key, "width")    ? &size->width
                     : mb_is_word(key, "height") ? &size->height
                                                 : NULL;
    if (!side)
        return mb_fail_at(error, number, 1, "expected 'type', 'height', 'width' or 'map'");
    if (*side != 0)
        return mb_fail_at(error, number, 1, "the header gives this side twice");
    if (!mb_parse_whole(value, side) || *side == 0 || *side > INT64_MAX)
        return mb_fail_at(error, number, key.length + 2, "expected a number of tiles, at least 1");
    return true;
}

static bool read_header(mb_lines *lines, header *size, mb_error *error)
{
    mb_span line;
    while (mb_lines_next_filled(lines, &line) && !mb_is_word(line, "map"))
        if (!read_header_line(line, lines->number, size, error))
            return false;
    if (size->width == 0 || size->height == 0)
        return mb_fail_at(error, MB_MAX(lines->number, 1), 1, "the map's header gives no %s",
                          size->height == 0 ? "height" : "width");
    if (!mb_check_size((int64_t)size->width, (int64_t)size->height, error))
        return mb_fail_at(error, lines->number, 1, "%s", error->message);
    return true;
}

static bool read_row(mb_span row, size_t line, int32_t y, mb_grid *grid, mb_arena *arena,
                     mb_error *error)
{
    const mb_cell first = mb_cell_at(grid, (mb_point){0, y});
    for (size_t x = 0; x < MB_MIN(row.length, (size_t)grid->width); x++) {
        const char tile = row.bytes[x];
        if (tile == '.' || tile == 'G' || tile == 'S') {
            mb_set_bit(grid->open, first + x);
        } else if (tile == 'W') {
            grid->water = grid->water ? grid->water : mb_grid_plane(grid, arena);
            if (!grid->water)
                return mb_fail_memory(error);
            mb_set_bit(grid->water, first + x);
        } else if (tile != '@' && tile != 'O' && tile != 'T') {
            mb_span rest = {row.bytes + x, row.length - x};
            return mb_fail_at(error, line, x + 1,
                              "stray character: %s is not one of a map's tiles, . G S @ O T W",
                              mb_name_character(mb_take_character(&rest)).text);
        }
    }
    return row.length == (size_t)grid->width ||
           mb_fail_at(error, line, MB_MIN(row.length, (size_t)grid->width) + 1,
                      "this row has %zu tiles, but the header gives a width of %d", row.length,
                      grid->width);
}

bool mb_read_map(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error)
{
    mb_lines lines;
    header size = {0};
    if (!mb_lines_open(&lines, reader, file, error))
        return false;
    mb_lines_seek(&lines, reader, first_words);
    if (!read_header(&lines, &size, error))
        return false;
    if (size.width * size.height / 2 > lines.rest.length) /* before allocating on its word */
        return mb_fail_at(error, lines.number, 1,
                          "the header gives %" PRIu64 "x%" PRIu64
                          " tiles, but only %zu bytes follow",
                          size.width, size.height, lines.rest.length);
    if (!mb_grid_create(grid, (int64_t)size.width, (int64_t)size.height, reader->arena, error))
        return false;

    mb_span row;
    for (int32_t y = 0; y < grid->height; y++) {
        if (!mb_lines_next_filled(&lines, &row))
            return mb_fail_at(error, lines.number, 1,
                              "the map ends after %d rows, but the header gives a height of %d", y,
                              grid->height);
        if (!read_row(row, lines.number, y, grid, reader->arena, error))
            return false;
    }
    if (mb_lines_next_filled(&lines, &row))
        return mb_fail_at(error, lines.number, 1, "more rows than the header's height of %d",
                          grid->height);
    grid->mirror = mb_grid_mirror(grid, reader->arena);
    return grid->mirror || mb_fail_memory(error);
}
