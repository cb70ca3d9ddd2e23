#include "harness/formats/style.h"

#include "maze/formats/lines.h"

const char *extension_of(const file_style *style)
{
    static const char *const extensions[] = {
        [PLAIN_TEXT] = ".txt", [OTHER_TEXT] = ".txt", [MOVING_AI_MAP] = ".map",
        [PNG_IMAGE] = ".png",  [BINARY_PGM] = ".pgm", [TEXT_PGM] = ".pgm"};
    return extensions[style->kind];
}

/* The first place at which this number stands by itself; or NULL. */
static const char *find_number(const char *words, int32_t number)
{
    for (const char *at = words; *at;) {
        const size_t length =
            strspn(at, "0123456789._ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
        uint64_t value = 0;
        if (mb_parse_whole((mb_span){at, length}, &value) && value == (uint64_t)number)
            return at;
        at += MB_MAX(length, 1);
    }
    return NULL;
}

/* As in `int maze[3][4] = ` or `{"width": 4, `. */
void put_with_size(text *out, const file_style *style, const char *words, extent size)
{
    const extent was = style->own_size;
    const char *width = find_number(words, was.width), *height = find_number(words, was.height);
    while (width || height) {
        const char *first = width && (!height || width <= height) ? width : height;
        putf(out, "%.*s%d", (int)(first - words), words, first == width ? size.width : size.height);
        words = first + strspn(first, "0123456789");
        width = width == first ? find_number(words, was.width) : width;
        height = height == first ? find_number(words, was.height) : height;
    }
    put(out, words);
}

bool needs_square(const file_style *style)
{
    const int32_t side = style->own_size.width;
    return style->size == ONE_SIDE ||
           (style->kind == OTHER_TEXT && side == style->own_size.height &&
            (style->size != NO_SIZE || find_number(style->head, side) ||
             find_number(style->tail, side)));
}
