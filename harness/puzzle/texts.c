#include "harness/puzzle/texts.h"

#include "maze/formats/lines.h"

enum { LARGEST_TEXT = 16 << 20 };

bool plain_text(mb_arena *arena, mb_span file, text *plain, mb_error *error)
{
    mb_lines lines;
    if (file.length > LARGEST_TEXT)
        return mb_fail(error, MB_BAD_INPUT, "the limit for an input that is a text is %d MiB",
                       LARGEST_TEXT >> 20);
    if (!mb_lines_open(&lines, &(mb_reader){arena}, file, error))
        return false;
    size_t length = 0;
    for (mb_span line; mb_lines_next(&lines, &line);) {
        if (memchr(line.bytes, '\0', line.length))
            return mb_fail_at(error, lines.number, 0, "this is no text: it has a NUL byte");
        put_bytes(plain, line.bytes, line.length);
        put_char(plain, '\n');
        length = mb_trim(line).length > 0 ? plain->length : length;
    }
    cut_to(plain, length);
    return length > 0 || mb_fail(error, MB_BAD_INPUT, "the file is empty");
}

mb_span write_text(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                   const mb_board *board)
{
    (void)rules;
    const size_t length = strlen(board->text) - style->lacks_last_newline;
    return span_from(copy_span(arena, (mb_span){board->text, length}));
}

bool holds_grid(const mb_ruleset *rules, const mb_board *board)
{
    return !board->text || puzzle_of(rules)->writes_tiles(rules, board);
}

size_t lines_in(const char *input)
{
    size_t count = 0;
    for (; *input; input++)
        count += *input == '\n';
    return count;
}

const char *size_in_words(mb_arena *arena, const mb_board *board)
{
    const char *input = board->text;
    if (!input)
        return format(arena, "%dx%d", board->width, board->height);
    return format(arena, "%s (%s)", counted(lines_in(input), "line").text,
                  counted(strlen(input), "byte").text);
}
