#include "harness/runner/function/callee.h"

#include "harness/support/console.h"
#include "harness/support/crash.h"
#include "harness/support/excerpt.h"

/* The process is replaced after this much, so that its history stays small. */
enum { MOST_CELLS_REMEMBERED = 1 << 22 };

/* A grid has no marks if the ends are given beside it. Nor has a matrix, unless its example has. */
static bool take_signature(callee *own, const outside_options *given, mb_error *error)
{
    runner *self = own->tested;
    const char *spelled = given->arguments ? given->arguments : usual_arguments(self->rules);
    if (!parse_signature(&self->lasting, spelled, self->rules, &own->shape, error))
        return explain(error, "the function's arguments");
    file_style *style = &self->promised.style;
    if (style->kind > MOVING_AI_MAP)
        return mb_fail(error, MB_BAD_INPUT, "%s is an image, which a function cannot be given",
                       style->example);
    const bool takes_text = own->shape.write_grid == grid_as_text;
    if (style->cell_width && !takes_text)
        return mb_fail(
            error, MB_BAD_INPUT,
            "a function gets a maze with walls between its cells as text: use --args text");
    const bool has_numeric_marks = style->tiles.start && strchr("-0123456789", *style->tiles.start);
    if ((style->ends == BY_POINTS ? !takes_text : own->shape.tells_ends) ||
        (own->shape.write_grid == grid_as_matrix && style->ends == BY_MARKS && !has_numeric_marks))
        style->ends = NOT_SHOWN;
    self->told_settings = own->shape.told_settings | (takes_text ? settings_shown(style) : 0);
    self->promised.is_told_ends = own->shape.tells_ends;
    self->promised.how_to_tell_ends = "give --args with from and to";
    return true;
}

bool open_callee(callee *self, runner *tested, const callee_kind *kind,
                 const outside_options *given, mb_error *error)
{
    *self = (callee){tested, kind};
    tested->name = "the function";
    return take_signature(self, given, error);
}

void free_callee(callee *self)
{
    free_batch(&self->trials.work);
}

static const char *describe_loading(mb_arena *arena, strings raised, const char *left_out)
{
    enum { MOST_SHOWN = 3 };
    strings parts = {0};
    for (size_t i = 0; i < MB_MIN(raised.count, MOST_SHOWN); i++)
        addf(arena, &parts, "an error at the top level kept the code after it from running:%s",
             outer_lines(arena, span_from(raised.items[i])));
    if (raised.count > MOST_SHOWN)
        addf(arena, &parts, "so did %zu more", raised.count - MOST_SHOWN);
    if (*left_out)
        addf(arena, &parts, "these lines, which need IPython, were not run:%s",
             outer_lines(arena, span_from(left_out)));
    return parts.count > 0 ? join(arena, parts, "\n  And ") : NULL;
}

/* A function is loaded many times, and by a runner for each part, but one warning is enough. */
void note_loading_trouble(callee *self, strings raised, const char *left_out)
{
    static mb_arena lasting;
    static strings warned_of;
    const char *identifier = self->tested->identifier;
    if (!self->loading_trouble)
        self->loading_trouble = describe_loading(&self->tested->lasting, raised, left_out);
    if (self->loading_trouble && !contains(warned_of, identifier)) {
        addf(&lasting, &warned_of, "%s", identifier);
        note("warning: %s is called as it stands, but %s", identifier, self->loading_trouble);
    }
}

outcome read_call(const callee *self, mb_arena *arena, const query *asked, const char *returned,
                  const char *raised)
{
    if (!raised && self->is_on_trial)
        return (outcome){ANSWERED, .spelling = returned};
    if (!raised)
        return read_answer(arena, &self->format, asked, span_from(returned));
    if (asked->truth.cost == MB_INFINITE && raises_no_path(span_from(raised)))
        return no_path;
    const char *detail =
        format(arena, "it raised an error:%s", outer_lines(arena, span_from(raised)));
    if (self->loading_trouble) /* often it lacks something that the file never came to define */
        detail = format(arena, "%s\n  Before that, %s", detail, self->loading_trouble);
    return (outcome){CRASHED, .detail = detail, .crash = identify_crash(0, raised)};
}

/* A failure that neither a fresh process nor the same earlier calls bring back is left as it is,
 * for the report to find that the function is not deterministic. */
outcome confirmed_call(callee *self, mb_arena *arena, size_t index)
{
    runner *tested = self->tested;
    const query *asked = &tested->work->queries.items[index];
    if (self->history_cells > MOST_CELLS_REMEMBERED)
        self->kind->stop(tested);
    const bool is_first = !self->kind->has_been_called(tested);
    self->history_cells = (is_first ? 0 : self->history_cells) + area_of(&asked->maze);
    outcome said = self->kind->call(tested, arena, index);
    const fault kind = fault_of(asked, &said);
    if (kind == NO_FAULT || is_first)
        return said;

    self->kind->stop(tested);
    const outcome fresh = self->kind->call(tested, arena, index);
    if (fresh.ending != ANSWERED || fault_of(asked, &fresh) != NO_FAULT)
        return fresh;
    if (!self->is_known_to_leak) {
        const outcome again = self->kind->replay(tested, asked);
        self->is_known_to_leak = fault_of(asked, &again) == kind;
    }
    said.needs_earlier_calls = self->is_known_to_leak;
    return said;
}
