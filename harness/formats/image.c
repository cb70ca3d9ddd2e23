#include "harness/formats/image.h"

#include <ctype.h>
#include <png.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

static bool is_png(mb_span file)
{
    return mb_starts_with(file, "\x89PNG");
}

static bitmap new_bitmap(mb_arena *arena, uint64_t width, uint64_t height)
{
    return (bitmap){(int32_t)width, (int32_t)height,
                    must(mb_allocate(arena, width * height, sizeof(rgb)))};
}

/* PNG. The simplified reader of libpng garbles a file that is interlaced and has 16 bits. */

static void take_png_bytes(png_structp png, png_bytep bytes, size_t count)
{
    mb_span *rest = png_get_io_ptr(png);
    if (count > rest->length)
        png_error(png, "it is cut short");
    memcpy(bytes, rest->bytes, count);
    *rest = mb_after(*rest, count);
}

static void fail_in_png(png_structp png, png_const_charp message)
{
    mb_fail(png_get_error_ptr(png), MB_BAD_INPUT, "the PNG is damaged: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

/* Each pixel is left as four bytes: red, green, blue and opacity. */
static bool read_png(mb_arena *arena, png_structp png, png_infop info, bitmap *whole,
                     mb_error *error)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (!mb_check_size(width, height, error))
        return false;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    *whole = new_bitmap(arena, width, height);
    for (int pass = 0; pass < passes; pass++)
        for (mb_point row = {0, 0}; row.y < whole->height; row.y++)
            png_read_row(png, (png_bytep)pixel_at(whole, row), NULL);
    return true;
}

static bool decode_png(mb_arena *arena, mb_span file, decoded_image *image, mb_error *error)
{
    png_structp png =
        must(png_create_read_struct(PNG_LIBPNG_VER_STRING, error, fail_in_png, ignore_warning));
    png_infop info = must(png_create_info_struct(png));
    png_set_read_fn(png, &file, take_png_bytes);
    const bool ok = read_png(arena, png, info, &image->whole, error);
    png_destroy_read_struct(&png, &info, NULL);
    for (size_t i = 0; ok && i < count_pixels(&image->whole); i++) {
        rgb *pixel = &image->whole.pixels[i];
        const uint8_t *bytes = (const uint8_t *)pixel;
        image->has_transparency |= bytes[3] < UINT8_MAX;
        *pixel = on_white((rgb)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]), bytes[3]);
    }
    return ok;
}

/* PGM. */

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
    *rest = span_between(at, end);
    return mb_parse_whole(span_between(first, at), number) && *number <= INT32_MAX;
}

/* A title too may begin with P2, but no width follows that. */
bool is_image(mb_span file)
{
    if (!mb_starts_with(file, "P5") && !mb_starts_with(file, "P2"))
        return is_png(file);
    mb_span rest = mb_after(file, 2);
    return rest.length > 0 && isspace((uint8_t)*rest.bytes) && take_number(&rest, &(uint64_t){0});
}

/* What follows the header's last number: any comments, and one blank or a CRLF. Pixels may look
 * like those, so no more is skipped than leaves room for all of them. */
static mb_span raster_in(mb_span rest, size_t length)
{
    if (rest.length <= length)
        return mb_after(rest, rest.length > 0);
    const char *const latest = rest.bytes + rest.length - length;
    const char *start = rest.bytes + 1 + (mb_starts_with(rest, "\r\n") && rest.length > length + 1);
    bool is_comment = false;
    for (const char *at = rest.bytes; at < latest; at++) {
        if (is_comment && *at == '\n')
            start = at + 1 + (at + 2 == latest && isspace((uint8_t)at[1]));
        is_comment = *at == '#' || (is_comment && *at != '\n');
        if (!is_comment && !isspace((uint8_t)*at))
            break;
    }
    const bool is_in_comment = *rest.bytes == '#' && start == rest.bytes + 1;
    return mb_after(rest, is_in_comment ? rest.length : (size_t)(start - rest.bytes));
}

static bool decode_pgm(mb_arena *arena, mb_span file, decoded_image *image, mb_error *error)
{
    const bool is_binary = image->kind == BINARY_PGM;
    mb_span rest = mb_after(file, 2);
    uint64_t width = 0, height = 0, white = 0;
    if (!take_number(&rest, &width) || !take_number(&rest, &height) ||
        !take_number(&rest, &white) || white == 0 || white > UINT16_MAX)
        return mb_fail(error, MB_BAD_INPUT,
                       "the PGM's header needs a width, a height, and a white from 1 to 65535");
    if (!mb_check_size((int64_t)width, (int64_t)height, error))
        return false;
    const size_t count = width * height, bytes = is_binary && white > UINT8_MAX ? 2 : 1;
    if (is_binary)
        rest = raster_in(rest, count * bytes);
    if (rest.length < count * bytes)
        return mb_fail(error, MB_BAD_INPUT,
                       "the PGM is cut short: it has %zu pixels, but %zu bytes follow its header",
                       count, rest.length);
    image->whole = new_bitmap(arena, width, height);
    const uint8_t *raster = (const uint8_t *)rest.bytes;
    for (size_t i = 0; i < count; i++) {
        uint64_t level = bytes == 2 ? 256U * raster[2 * i] + raster[2 * i + 1] : raster[i];
        if ((!is_binary && !take_number(&rest, &level)) || level > white)
            return mb_fail(error, MB_BAD_INPUT,
                           "the PGM's pixel at %zu,%zu is not a number from 0 to %zu",
                           i % (size_t)width, i / (size_t)width, (size_t)white);
        image->whole.pixels[i] = grey_of((uint32_t)(level * WHITE / white));
    }
    return is_binary || !take_number(&rest, &(uint64_t){0}) ||
           mb_fail(error, MB_BAD_INPUT, "the PGM has more pixels than the %zux%zu of its header",
                   (size_t)width, (size_t)height);
}

bool decode_image(mb_arena *arena, mb_span file, decoded_image *image, mb_error *error)
{
    *image = (decoded_image){is_png(file)           ? PNG_IMAGE
                             : file.bytes[1] == '5' ? BINARY_PGM
                                                    : TEXT_PGM};
    return (is_png(file) ? decode_png : decode_pgm)(arena, file, image, error);
}
