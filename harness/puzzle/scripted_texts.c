/* The text is the input, and a board's tiles follow from it. So an edit of the tiles counts only if
 * the script's `write` carries it into the text. */
#include "harness/puzzle/scripted_texts.h"

#include "harness/puzzle/rulesets.h"
#include "harness/puzzle/scripted.h"
#include "harness/puzzle/texts.h"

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
    read->size = size_of_board(&read->board);
    read->style.lacks_last_newline = file.bytes[file.length - 1] != '\n';
    if (lost.word && request->name)
        addf(arena, &read->notes,
             "%s:%zu: warning: '%s' may have been skipped, since the script's write does not give "
             "it back",
             request->name, lost.line, lost.word);
    return true;
}

/* Whether the script makes a maze of another size when this number is larger. */
static bool is_side(const script *loaded, const mb_ruleset *rules, const mb_board *board,
                    text_number number)
{
    SCRATCH_ARENA(arena);
    mb_board other;
    number.value++;
    const char *larger = with_values(&arena, board->text, (text_number_list){&number, 1});
    return rewrite_input(loaded, rules, larger, NULL, &arena, &other, &(mb_error){0}) &&
           !same_size(size_of_board(board), size_of_board(&other));
}

text_layout layout_by_script(mb_arena *arena, const script *loaded, const mb_ruleset *rules,
                             const mb_board *board)
{
    text_layout found = find_layout(arena, board->text, size_of_board(board));
    if (!grid_in(&found))
        KEEP_IF(size, found.sizes, !is_side(loaded, rules, board, *statement_of(&found, *size)));
    return found;
}

/* Shrinking tries many edits of one board, and to find a layout the script may have to parse the
 * text many times. So the last is kept. The result lasts until the next call. */
static const text_layout *layout_of(const mb_ruleset *rules, const mb_board *board)
{
    static struct {
        mb_arena arena;
        mb_ruleset rules;
        mb_board board;
        text_layout layout;
    } last;
    const bool is_known = same_board(&last.board, board) && same_tiles(&last.board, board) &&
                          puzzle_of(&last.rules) == puzzle_of(rules) &&
                          count_changed_settings(&last.rules, rules) == 0;
    if (!is_known) {
        mb_arena_reset(&last.arena);
        last.rules = *rules;
        last.board = copy_board(&last.arena, *board);
        last.layout = layout_by_script(&last.arena, script_of(rules), rules, &last.board);
    }
    return &last.layout;
}

/* The layout is only a guess, so the script has the last word on a text that strays from it. */
static bool retext(const mb_ruleset *rules, const mb_board *before, const char *edited,
                   mb_arena *arena, mb_board *board)
{
    const text_layout *was = layout_of(rules, before);
    text_layout is;
    if (was->sizes.count > 0 && follow_layout(arena, was, edited, 0, &is))
        edited = write_layout(arena, &is);
    return rewrite_input(script_of(rules), rules, edited, NULL, arena, board, &(mb_error){0});
}

/* It is given other tiles, in a narrower grid. If `parse` then refuses the text, that has changed
 * too. All that an endless world shows before a search is one tile. */
static bool writes_tiles(const mb_ruleset *rules, const mb_board *board)
{
    SCRATCH_ARENA(arena);
    mb_board own, other;
    if (!retext(rules, board, board->text, &arena, &own) || mb_board_area(&own) == 1)
        return false;
    other = own;
    other.tiles++;
    *(own.width > 1 ? &other.width : &other.height) -= 1;
    return !rewrite_input(script_of(rules), rules, own.text, &other, &arena, &other,
                          &(mb_error){0}) ||
           !same_board(&own, &other);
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
    self->writes_tiles = writes_tiles;
    self->may_shrink_past_promises = false;
    self->mend = mend;
    self->field_of = field_of;
}
