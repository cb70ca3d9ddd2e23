#include "harness/formats/image_writer.h"

#include <png.h>

#include "harness/formats/bitmap.h"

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

/* A level of grey; or with marks, the number of a colour. */
static uint8_t ink_at(const mb_board *board, mb_point at, bool has_marks)
{
    const bool is_open = *mb_board_at(board, at) != MB_WALL;
    if (!has_marks)
        return is_open ? WHITE : BLACK;
    return mb_same_point(at, board->start) ? 2 : mb_same_point(at, board->goal) ? 3 : is_open;
}

mb_span write_image(mb_arena *arena, const file_style *style, const mb_board *board)
{
    static const uint8_t colours[] = {0, 0, 0, 255, 255, 255, 0, 255, 0, 255, 0, 0};
    const bool has_marks = style->ends == BY_MARKS;
    const int32_t side = MB_MAX(style->tile, 1);
    must_succeed((int64_t)side * MB_MAX(board->width, board->height) <= INT32_MAX);
    const extent size = {side * board->width, side * board->height};
    const size_t width = (size_t)size.width, count = width * (size_t)size.height;
    uint8_t *const levels = NEW(arena, uint8_t, count), *level = levels;
    EACH_WITHIN (at, ((region){0, 0, size.width - 1, size.height - 1}))
        *level++ = ink_at(board, (mb_point){at.x / side, at.y / side}, has_marks);
    if (style->kind == PNG_IMAGE)
        return encode_png(arena, size, levels, has_marks ? colours : NULL, has_marks ? 4 : 0);
    text out = {.arena = arena};
    putf(&out, "P%c\n%d %d\n%d\n", style->kind == BINARY_PGM ? '5' : '2', size.width, size.height,
         WHITE);
    if (style->kind == BINARY_PGM)
        put_bytes(&out, levels, count);
    for (size_t i = 0; style->kind == TEXT_PGM && i < count; i++)
        putf(&out, "%u%c", levels[i], (i + 1) % width == 0 ? '\n' : ' ');
    return span_of(&out);
}
