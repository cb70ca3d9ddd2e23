/* The text is the input, and a board's tiles follow from it. So an edit of the tiles counts only if
 * the script's `write` carries it into the text. */
#include "harness/puzzle/scripted_texts.h"

#include "harness/puzzle/scripted.h"
#include "maze/formats/lines.h"

enum { LARGEST_TEXT = 16 << 20 };

/* With LF line ends, and no BOM or blank lines at its end. */
static bool plain_text(mb_arena *arena, mb_span file, text *plain, mb_error *error)
{
    mb_lines lines;
    if (file.length > LARGEST_TEXT)
        return mb_fail(error, MB_BAD_INPUT, "the limit for a text that a script parses is %d MiB",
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

static bool read_input(mb_arena *arena, mb_span file, const reading_request *request,
                       grid_file *read, mb_error *error)
{
    const mb_ruleset *rules = request->rules;
    *read = (grid_file){.rules = rules};
    text plain = {.arena = arena};
    lost_word lost;
    if (request->from.is_given || has_legend(&request->named))
        return mb_fail(error, MB_BAD_INPUT,
                       "the %s rules read the file in their own way, and take no ends or legend",
                       rules->core.name);
    if (!plain_text(arena, file, &plain, error) ||
        !parse_input(script_of(rules), request->by_flags ? request->by_flags : rules, plain.bytes,
                     arena, &read->board, &lost, error))
        return false;
    read->size = (extent){read->board.width, read->board.height};
    read->style.lacks_last_newline = file.bytes[file.length - 1] != '\n';
    if (lost.word && request->name)
        addf(arena, &read->notes,
             "%s:%zu: warning: '%s' may have been skipped, since the script's write does not give "
             "it back",
             request->name, lost.line, lost.word);
    return true;
}

static mb_span write_text(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                          const mb_board *board)
{
    (void)rules;
    const size_t length = strlen(board->text) - style->lacks_last_newline;
    return span_from(copy_span(arena, (mb_span){board->text, length}));
}

static bool retext(const mb_ruleset *rules, const char *edited, mb_arena *arena, mb_board *board)
{
    return rewrite_input(script_of(rules), rules, edited, NULL, arena, board, &(mb_error){0});
}

static bool mend(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena)
{
    (void)promised;
    return mend_by_guess(arena, guess_of(rules), before, edited) &&
           rewrite_input(script_of(rules), rules, before->text, edited, arena, edited,
                         &(mb_error){0});
}

static const char *field_of(const mb_ruleset *rules, const char *input, const char *name,
                            mb_arena *arena, mb_error *error)
{
    return field_as_json(script_of(rules), rules, input, name, arena, error);
}

void take_texts(puzzle *self)
{
    self->read = read_input;
    self->write = write_text;
    self->retext = retext;
    self->mend = mend;
    self->field_of = field_of;
}
