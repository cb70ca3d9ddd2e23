#include "harness/formats/surroundings.h"

#include <inttypes.h>

#include "harness/formats/legend.h"
#include "harness/formats/statements.h"
#include "harness/support/spans.h"

static const char *const end_names[] = {
    "start source src begin origin from start_pos start_point startpos",
    "destination dest dst goal target end finish exit to goal_pos end_pos end_point endpos"};

typedef struct used_number {
    mb_span place;
    slot_kind kind;
} used_number;

typedef struct surroundings {
    sheet *grid;
    statement_list all;
    LIST(used_number) numbers;
    bool has_input; /* a setting or the ends, which a program needs too */
} surroundings;

/* UINT64_MAX if it is too large. */
static uint64_t whole_in(const statement *said, size_t which)
{
    uint64_t value;
    return mb_parse_whole(said->numbers[which], &value) ? value : UINT64_MAX;
}

static void use(surroundings *self, statement *said, slot_kind first, slot_kind second)
{
    said->is_used = true;
    for (size_t i = 0; i < said->count; i++)
        PUSH(self->grid->arena, self->numbers,
             (used_number){said->numbers[i], i == 0 ? first : second});
}

typedef LIST(statement *) choice_list;

/* The unused statements that have one of these names; or for NULL, those that follow the grid. */
static choice_list select_by(const surroundings *self, const char *names)
{
    choice_list chosen = {0};
    EACH (said, self->all)
        if (!said->is_used && (names ? is_among(said->name, names) : said->follows_grid))
            PUSH(self->grid->arena, chosen, said);
    return chosen;
}

/* The size, as in `int maze[3][4]` or `"width": 4`. */

static bool names_size(mb_span name)
{
    for (mb_span rest = name; rest.length > 0; rest = mb_after(rest, 1))
        if (is_among(rest, "width- height- rows- cols- columns- size- shape- dim-"))
            return true;
    return is_among(name, "w h r c m n nrow ncol");
}

/* One number without a name must be above the grid, in square brackets or on a line of its own. */
static bool may_be_size(const sheet *grid, const statement *said)
{
    if (said->name.length > 0 || said->count != 1)
        return said->name.length > 0 ? names_size(said->name) : said->count == 2;
    const size_t length = said->numbers[0].length;
    return said->place < grid->rows.items->place &&
           (said->first->use == MB_CODE ? said->place[length] == ']'
                                        : mb_trim(said->first->text).length == length);
}

static void take_sizes(surroundings *self)
{
    const uint64_t width = self->grid->width, height = self->grid->rows.count;
    EACH (said, self->all) {
        if (said->is_used || said->count == 0 || !may_be_size(self->grid, said))
            continue;
        const bool is_width = whole_in(said, 0) == width;
        if ((is_width || whole_in(said, 0) == height) &&
            (said->count == 1 || whole_in(said, 1) == (is_width ? height : width)))
            use(self, said, is_width ? WIDTH_SLOT : HEIGHT_SLOT,
                is_width ? HEIGHT_SLOT : WIDTH_SLOT);
    }
}

/* Settings. */

static bool is_input(const mb_setting *setting)
{
    return setting->key && !equal(setting->key, "part");
}

static bool take_setting(surroundings *self, size_t place, bool is_only, mb_error *error)
{
    sheet *grid = self->grid;
    const mb_setting *setting = &grid->request->rules->settings[place];
    const mb_ruleset *by_flags = grid->request->by_flags;
    const bool has_flag = by_flags && by_flags->settings[place].is_given;
    choice_list chosen = select_by(self, setting->key);
    chosen = chosen.count == 0 && is_only ? select_by(self, NULL) : chosen;
    if (chosen.count == 0)
        return true;
    statement *said = chosen.items[0];
    if (chosen.count > 1 || said->count != 1 || whole_in(said, 0) > setting->most)
        return has_flag || fail_in(grid, chosen.items[chosen.count > 1]->place, error,
                                   "cannot tell %s from this: it must be given once, as a whole "
                                   "number up to %" PRIu64 ", here or with --set %s=N",
                                   setting->key, setting->most, setting->key);
    const uint64_t value = whole_in(said, 0);
    use(self, said, (slot_kind)(FIRST_SETTING + place), 0);
    grid->settings[place] = (stated_setting){!has_flag, value};
    if (!has_flag)
        add_note(grid, said->first->number, "took %s = %" PRIu64, setting->key, value);
    else if (value != setting->value)
        add_note(grid, said->first->number, "--set %s=%" PRIu64 " overrides the file's %" PRIu64,
                 setting->key, setting->value, value);
    return true;
}

/* A maze with a k is for some puzzle, so to walk it would answer another question. */
static bool take_settings(surroundings *self, mb_error *error)
{
    const sheet *grid = self->grid;
    const mb_ruleset *rules = grid->request->rules;
    if (!rules) {
        const choice_list chosen = select_by(self, "k");
        return chosen.count == 0 || !takes_legend(grid) || !is_numeric(grid) ||
               fail_in(grid, chosen.items[0]->place, error,
                       "only a puzzle has a k, and the file does not say which: name it with "
                       "--rules (`mazebench list` has them)");
    }
    size_t count = 0;
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        count += is_input(&rules->settings[i]);
    for (size_t i = 0; grid->own_tiles && i < MB_MOST_SETTINGS; i++)
        if (is_input(&rules->settings[i]) &&
            !take_setting(self, i, count == 1 && !grid->own_tiles->has_ends, error))
            return false;
    return true;
}

/* The ends. */

static bool takes_ends(const sheet *grid)
{
    return grid->own_tiles ? grid->own_tiles->has_ends : takes_legend(grid) && !has_marks(grid);
}

/* False unless both are on the grid. */
static bool points_of(const sheet *grid, statement *const ends[2], bool is_row_first,
                      mb_point points[2])
{
    for (size_t i = 0; i < 2; i++) {
        const uint64_t x = whole_in(ends[i], is_row_first), y = whole_in(ends[i], !is_row_first);
        if (x >= grid->width || y >= grid->rows.count)
            return false;
        points[i] = (mb_point){(int32_t)x, (int32_t)y};
    }
    return true;
}

static void adopt_ends(sheet *grid, size_t line, const char *order, const mb_point at[2])
{
    const reading_request *given = grid->request;
    const char *flags = ends_flags(grid->arena, at[0], at[1]);
    if (given->ignores_ends)
        return;
    if (!given->from.is_given) {
        reading_request *own = duplicate(grid->arena, given, sizeof *given);
        own->from = (given_point){true, at[0]};
        own->to = (given_point){true, at[1]};
        grid->request = own;
        add_note(grid, line, "took the ends as %s, which is %s", order, flags);
    } else if (!mb_same_point(given->from.at, at[0]) || !mb_same_point(given->to.at, at[1])) {
        add_note(grid, line, "--from and --to override the file's ends, which as %s are %s", order,
                 flags);
    }
}

/* The row comes first, as it does in a matrix's indices, unless only the other order fits. */
static bool take_points(surroundings *self, statement *const ends[2], mb_error *error)
{
    sheet *grid = self->grid;
    const bool are_needed = needs_ends_of_file(grid->request);
    mb_point by_row[2], by_x[2];
    const bool fits_by_row = points_of(grid, ends, true, by_row),
               fits_by_x = !grid->own_tiles && points_of(grid, ends, false, by_x);
    if (!fits_by_row && !fits_by_x)
        return !are_needed || fail_in(grid, ends[0]->place, error,
                                      "these ends are not both on the grid, which has %zu rows of "
                                      "%zu tiles, counted from 0",
                                      grid->rows.count, grid->width);
    use(self, ends[0], fits_by_row ? FROM_ROW : FROM_COLUMN, fits_by_row ? FROM_COLUMN : FROM_ROW);
    use(self, ends[1], fits_by_row ? TO_ROW : TO_COLUMN, fits_by_row ? TO_COLUMN : TO_ROW);
    grid->style.ends = BY_POINTS;
    adopt_ends(grid, ends[0]->first->number, fits_by_row ? "row, column" : "x, y",
               fits_by_row ? by_row : by_x);
    if (are_needed && fits_by_row && fits_by_x && memcmp(by_row, by_x, sizeof by_x) != 0)
        grid->doubt = (doubt){"its ends may be row, column or x, y", "taking x first",
                              .from = {true, by_x[0]}, .to = {true, by_x[1]}};
    return true;
}

static bool take_ends(surroundings *self, mb_error *error)
{
    choice_list chosen = select_by(self, end_names[0]);
    const choice_list goals = select_by(self, end_names[1]);
    APPEND(self->grid->arena, chosen, goals);
    const bool has_names = chosen.count > 0;
    chosen = has_names ? chosen : select_by(self, NULL);
    KEEP_IF(said, chosen, (*said)->count == 2 || (has_names && (*said)->count == 0));
    const bool are_two_pairs =
        chosen.count == 2 && chosen.items[0]->count == 2 && chosen.items[1]->count == 2;
    if (are_two_pairs && (!has_names || (goals.count == 1 && goals.items[0] == chosen.items[1])))
        return take_points(self, chosen.items, error);
    return chosen.count == 0 || !needs_ends_of_file(self->grid->request) ||
           fail_in(
               self->grid, chosen.items[0]->place, error,
               "an end may be given here, but only one start and one goal, each written as a pair "
               "such as (0, 4), can be read: give --from X,Y and --to X,Y, with the column first");
}

/* The account and the style. */

static void mark_lines(const surroundings *self, const mb_account *account)
{
    EACH (said, self->all)
        for (mb_line *line = said->first; !said->is_formula && line <= said->last; line++)
            if (line->use == MB_PROSE || line->use == MB_CODE || line->use == MB_STATEMENT)
                line->use = said->is_used ? MB_STATEMENT : MB_DATA;
    for (mb_line *line = account->lines; line < account->end; line++)
        if (line->use == MB_PROSE && strspn(line->text.bytes, " \t,;[](){}") >= line->text.length)
            line->use = MB_CODE;
}

static int by_place(const void *one, const void *other)
{
    const used_number *a = one, *b = other;
    return (a->place.bytes > b->place.bytes) - (a->place.bytes < b->place.bytes);
}

/* Returns the words, which stand at `start` in the text, without the numbers that were used. */
static const char *cut_slots(const surroundings *self, const char *words, const char *start,
                             slot_list *slots)
{
    const char *const end = start + strlen(words);
    text kept = {.arena = self->grid->arena};
    EACH (number, self->numbers)
        if (number->place.bytes >= start && number->place.bytes < end) {
            put_bytes(&kept, start, (size_t)(number->place.bytes - start));
            PUSH(kept.arena, *slots, (style_slot){kept.length, number->kind});
            start = end_of_span(number->place);
        }
    put_bytes(&kept, start, (size_t)(end - start));
    return string_of(&kept);
}

static void make_slots(surroundings *self)
{
    sheet *grid = self->grid;
    file_style *style = &grid->style;
    SORT(self->numbers, by_place);
    style->head = cut_slots(self, style->head, grid->text, &style->head_slots);
    style->tail =
        cut_slots(self, style->tail, end_of_text(grid) - strlen(style->tail), &style->tail_slots);
    style->is_pasted &= !self->has_input;
}

static void keep_warning(void *grid, size_t line, const char *message)
{
    add_note(grid, line, "%s", message);
}

static bool read_statements(surroundings *self, const mb_account *account, bool may_use,
                            mb_error *error)
{
    self->all = find_statements(self->grid->arena, account);
    if (may_use &&
        !(take_settings(self, error) && (!takes_ends(self->grid) || take_ends(self, error))))
        return false;
    self->has_input = self->numbers.count > 0;
    take_sizes(self);
    mark_lines(self, account);
    mb_warn_of_skipped(&(mb_reader){.warn = keep_warning, .context = self->grid}, account);
    return true;
}

bool read_around_code(sheet *grid, const char *start, const char *end, mb_error *error)
{
    surroundings self = {grid};
    mb_account account;
    if (!mb_account_around(grid->arena, span_from(grid->text), span_between(start, end), &account,
                           error) ||
        !read_statements(&self, &account, true, error))
        return false;
    if (self.numbers.count > 0)
        make_slots(&self);
    return true;
}

/* What surrounds rows is no part of their style, unless it states something. Inside a string it
 * states nothing. */
bool read_around_rows(sheet *grid, const mb_account *account, mb_error *error)
{
    surroundings self = {grid};
    if (!read_statements(&self, account, !grid->style.is_pasted, error))
        return false;
    if (!self.has_input)
        return true;
    const char *top = line_up_to(grid->text, mb_top_line(account)->text.bytes).bytes;
    grid->style.head = text_between(grid, grid->text, top);
    keep_tail(grid, grid->last_end);
    make_slots(&self);
    return true;
}
