#include "harness/formats/unread.h"

#include "harness/support/spans.h"

/* Each returns the place that shows its format, or NULL. */

/* As XML, JSON or Lua. */
static const char *find_tiled_map(const char *file)
{
    const char *element = strstr(file, "<layer") ? strstr(file, "<map") : NULL;
    element = element ? element : strstr(file, "<data encoding");
    return element ? element : strstr(file, "layer") ? strstr(file, "tilewidth") : NULL;
}

/* Its first words are "voxel" and three sides. */
static const char *find_voxels(const char *file)
{
    mb_lines lines = {span_from(strstr(file, "voxel") ? file : "")};
    for (mb_span line; mb_lines_next(&lines, &line);) {
        const mb_span word = mb_take_word(&line);
        size_t sides = 0;
        while (mb_is_word(word, "voxel") && mb_parse_whole(mb_take_word(&line), &(uint64_t){0}))
            sides++;
        if (sides == 3)
            return word.bytes;
    }
    return NULL;
}

/* Half a block stands for two tiles. A level line alone may be a rule under a title. */
static const char *find_box_character(mb_span line)
{
    enum {
        FIRST_UPRIGHT = 0x2502,
        DOUBLE_LEVEL = 0x2550,
        UPPER_HALF = 0x2580,
        LOWER_HALF = 0x2584
    };
    const char *const end = end_of_span(line);
    for (const char *at = line.bytes; (at = memchr(at, '\xe2', (size_t)(end - at))); at++) {
        uint32_t code;
        mb_decode_utf8(span_between(at, end), &code);
        if ((code >= FIRST_UPRIGHT && code <= UPPER_HALF && code != DOUBLE_LEVEL) ||
            code == LOWER_HALF)
            return at;
    }
    return NULL;
}

/* On half the lines at least, since a title may be in a box. */
static const char *find_box_drawing(const char *file)
{
    const char *first = NULL;
    size_t boxed = 0, filled = 0;
    mb_lines lines = {span_from(strchr(file, '\xe2') ? file : "")};
    for (mb_span line; mb_lines_next(&lines, &line); filled += line.length > 0) {
        const char *found = find_box_character(line);
        first = first ? first : found;
        boxed += found != NULL;
    }
    return 2 * boxed >= filled ? first : NULL;
}

/* A roof of underscores, above rows such as "| |_  |". */
static const char *find_underscores(const char *file)
{
    const char *row = strstr(file, "_\n|");
    row = row ? row : strstr(file, "_ \n|");
    return row && strstr(row, "|_") && (strstr(row, "| ") || strstr(row, " |")) ? row : NULL;
}

static const struct {
    const char *(*find)(const char *file);
    const char *refusal;
} formats[] = {
    {find_tiled_map, "Tiled maps are not read, since their numbers name pictures, and are neither "
                     "walls nor weights: export the layer of walls as CSV"},
    {find_voxels, "this is a map of voxels, and only grids of two dimensions are read"},
    {find_box_drawing, "mazes of box-drawing characters are not read: write each wall as a tile, "
                       "or draw them with +, - and |"},
    {find_underscores, "mazes of _ and | are not read: write each wall as a tile, or draw them "
                       "with +, - and |"},
};

bool check_format_is_read(const sheet *blank, mb_error *error)
{
    for (size_t i = 0; i < MB_COUNT(formats); i++) {
        const char *sign = formats[i].find(blank->text);
        if (sign)
            return fail_in(blank, sign, error, "%s", formats[i].refusal);
    }
    return true;
}
