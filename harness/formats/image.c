#include "harness/formats/image.h"

#include <ctype.h>
#include <png.h>

enum { WHITE = 255, NEAR_WHITE = 230, NEAR_BLACK = 25 };

typedef struct greys {
    size_t width, height;
    uint8_t *levels;
} greys;

static bool is_png(mb_span file)
{
    return mb_starts_with(file, "\x89PNG");
}

/* What is transparent lies on white. */
static bool decode_png(mb_arena *arena, mb_span file, greys *pixels, mb_error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool ok = png_image_begin_read_from_memory(&image, file.bytes, file.length);
    if (ok && !mb_check_size(image.width, image.height, error)) {
        png_image_free(&image);
        return false;
    }
    if (ok) {
        image.format = PNG_FORMAT_GRAY;
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        *pixels =
            (greys){image.width, image.height, must(mb_allocate(arena, image.width, image.height))};
        ok = png_image_finish_read(&image, &(png_color){WHITE, WHITE, WHITE}, pixels->levels, 0,
                                   NULL);
    }
    return ok || mb_fail(error, MB_BAD_INPUT, "the PNG is damaged: %s", image.message);
}

/* Takes blanks, comments and a number. */
static bool take_number(mb_span *rest, uint64_t *number)
{
    const char *at = rest->bytes, *const end = at + rest->length;
    for (bool is_comment = false; at < end && (is_comment || *at == '#' || isspace((uint8_t)*at));
         at++)
        is_comment = *at == '#' || (is_comment && *at != '\n');
    const char *const first = at;
    while (at < end && isdigit((uint8_t)*at))
        at++;
    *rest = (mb_span){at, (size_t)(end - at)};
    return mb_parse_whole((mb_span){first, (size_t)(at - first)}, number) && *number <= INT32_MAX;
}

/* A title too may begin with P2, but no width follows that. */
bool is_image(mb_span file)
{
    if (!mb_starts_with(file, "P5") && !mb_starts_with(file, "P2"))
        return is_png(file);
    mb_span rest = mb_after(file, 2);
    return rest.length > 0 && isspace((uint8_t)*rest.bytes) && take_number(&rest, &(uint64_t){0});
}

static bool decode_pgm(mb_arena *arena, mb_span file, greys *pixels, mb_error *error)
{
    const bool is_binary = file.bytes[1] == '5';
    mb_span rest = mb_after(file, 2);
    uint64_t width = 0, height = 0, white = 0;
    if (!take_number(&rest, &width) || !take_number(&rest, &height) ||
        !take_number(&rest, &white) || white == 0 || white > UINT16_MAX)
        return mb_fail(error, MB_BAD_INPUT,
                       "the PGM's header needs a width, a height, and a white from 1 to 65535");
    if (!mb_check_size((int64_t)width, (int64_t)height, error))
        return false;
    const size_t count = width * height, bytes = is_binary && white > UINT8_MAX ? 2 : 1;
    if (rest.length <= count * bytes)
        return mb_fail(error, MB_BAD_INPUT,
                       "the PGM is cut short: it has %zu pixels, but %zu bytes follow its header",
                       count, rest.length);
    *pixels = (greys){width, height, must(mb_allocate(arena, count, 1))};
    const uint8_t *raster = (const uint8_t *)rest.bytes + 1;
    for (size_t i = 0; i < count; i++) {
        uint64_t level = bytes == 2 ? 256U * raster[2 * i] + raster[2 * i + 1] : raster[i];
        if ((!is_binary && !take_number(&rest, &level)) || level > white)
            return mb_fail(error, MB_BAD_INPUT,
                           "the PGM's pixel at %zu,%zu is not a number from 0 to %zu",
                           i % pixels->width, i / pixels->width, (size_t)white);
        pixels->levels[i] = (uint8_t)(level * WHITE / white);
    }
    return true;
}

bool read_image(sheet *grid, mb_span file, mb_error *error)
{
    greys pixels = {0};
    if (!(is_png(file) ? decode_png : decode_pgm)(grid->arena, file, &pixels, error))
        return false;
    grid->format = is_png(file) ? "a PNG, at a pixel a tile" : "a PGM, at a pixel a tile";
    const file_kind kind = is_png(file) ? PNG_IMAGE : file.bytes[1] == '5' ? BINARY_PGM : TEXT_PGM;
    grid->style = (file_style){kind, .head = "", .between_rows = ""};
    expect_tiles(grid, pixels.width * pixels.height);
    char *row = NEW(grid->arena, char, pixels.width);
    const uint8_t *level = pixels.levels;
    size_t shaded = 0;
    for (size_t y = 0; y < pixels.height; y++) {
        for (size_t x = 0; x < pixels.width; x++, level++) {
            row[x] = *level >= NEAR_WHITE ? '.' : '#';
            shaded += row[x] == '#' && *level > NEAR_BLACK;
        }
        add_characters(grid, (mb_span){row, pixels.width});
        if (!finish_row(grid, row, error))
            return false;
    }
    if (shaded > 0)
        add_note(grid, 0, "took %s for wall, since only near-white is floor",
                 counted(shaded, "grey or coloured pixel").text);
    return true;
}

mb_span encode_png(mb_arena *arena, extent size, const uint8_t *pixels, const uint8_t *colours,
                   uint32_t count)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)size.width,
                       .height = (png_uint_32)size.height,
                       .format = colours ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_GRAY,
                       .colormap_entries = count};
    png_alloc_size_t length = 4096 + 2 * (size_t)(size.width + 1) * (size_t)size.height;
    char *bytes = must(mb_allocate(arena, length, 1));
    must_succeed(png_image_write_to_memory(&image, bytes, &length, 0, pixels, 0, colours));
    return (mb_span){bytes, length};
}

mb_span write_image(mb_arena *arena, file_kind kind, const mb_board *board)
{
    const size_t count = mb_board_area(board);
    const greys pixels = {(size_t)board->width, (size_t)board->height, NEW(arena, uint8_t, count)};
    for (size_t i = 0; i < count; i++)
        pixels.levels[i] = board->tiles[i] == MB_WALL ? 0 : WHITE;
    if (kind == PNG_IMAGE)
        return encode_png(arena, (extent){board->width, board->height}, pixels.levels, NULL, 0);
    text out = {.arena = arena};
    putf(&out, "P%c\n%d %d\n%d\n", kind == BINARY_PGM ? '5' : '2', board->width, board->height,
         WHITE);
    if (kind == BINARY_PGM)
        put_bytes(&out, pixels.levels, count);
    for (size_t i = 0; kind == TEXT_PGM && i < count; i++)
        putf(&out, "%u%c", pixels.levels[i], (i + 1) % pixels.width == 0 ? '\n' : ' ');
    return span_of(&out);
}
