#include "harness/output/drawings.h"

#include <ctype.h>
#include <stdlib.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

/* Two letters together, among spaces; but not those of marks, arrows and "inf". */
static bool has_word(mb_span line)
{
    size_t letters = 0;
    for (size_t i = 0; i < line.length && letters < 2; i++)
        letters = isalpha((uint8_t)line.bytes[i]) && !strchr("xXoOvSEinfINF", line.bytes[i])
                      ? letters + 1
                      : 0;
    return letters == 2 && mb_has_any(line, " ");
}

drawing_list find_drawings(mb_arena *arena, mb_span whole, const mb_maze *maze)
{
    const size_t fewest = (size_t)MB_MAX(MB_MIN(maze->grid.height, 3), 2);
    drawing_list all = {0};
    mb_lines lines = {whole};
    const char *start = NULL;
    size_t rows = 0;
    for (mb_span line; mb_lines_next(&lines, &line);) {
        const bool is_row =
            line.length >= (size_t)maze->grid.width && !mb_has_any(line, ":=") && !has_word(line);
        rows = is_row ? rows + 1 : 0;
        start = rows == 1 ? line.bytes : start;
        if (rows == fewest)
            PUSH(arena, all, (mb_span){start});
        if (rows >= fewest)
            all.items[all.count - 1] = span_between(start, end_of_span(line));
    }
    return all;
}

static int locate_place(const void *place, const void *drawing)
{
    const mb_span *within = drawing;
    const char *at = place;
    return at < within->bytes ? -1 : at >= end_of_span(*within);
}

bool is_in_drawing(drawing_list all, const char *place)
{
    return all.count > 0 && bsearch(place, all.items, all.count, sizeof *all.items, locate_place);
}
