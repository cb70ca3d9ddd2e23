#include "harness/runner/function/arguments.h"

#include "harness/support/escape.h"

/* The numbers that a function can be told. */
typedef enum quantity { NONE, FROM_X, FROM_Y, TO_X, TO_Y, WIDTH, HEIGHT } quantity;

typedef struct argument_kind {
    const char *name;
    grid_writer *write_grid;
    quantity first, second;
} argument_kind;

static const argument_kind kinds[] = {
    {"text", grid_as_text},      {"lines", grid_as_lines},
    {"rows", grid_as_rows},      {"chars", grid_as_chars},
    {"matrix", grid_as_matrix},  {"from", NULL, FROM_X, FROM_Y},
    {"to", NULL, TO_X, TO_Y},    {"from-rc", NULL, FROM_Y, FROM_X},
    {"to-rc", NULL, TO_Y, TO_X}, {"from-x", NULL, FROM_X},
    {"from-y", NULL, FROM_Y},    {"to-x", NULL, TO_X},
    {"to-y", NULL, TO_Y},        {"width", NULL, WIDTH},
    {"height", NULL, HEIGHT},
};

/* An example shows whether the script's inputs have it. */
static bool check_field(mb_arena *arena, const char *name, const mb_ruleset *rules, mb_error *error)
{
    const puzzle *own = puzzle_of(rules);
    if (own->examples.count == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "'%.100s' can be a field only if the script has an example", name);
    return own->field_of(rules, own->examples.items->text, name, arena, error) != NULL;
}

static bool parse_argument(mb_arena *arena, const char *word, const mb_ruleset *rules,
                           argument *parsed, mb_error *error)
{
    const bool is_list = word[0] == '[' && ends_with(word, "]");
    const char *name = is_list ? copy_span(arena, (mb_span){word + 1, strlen(word) - 2}) : word;
    const mb_setting *named = mb_find_setting(rules, word);
    *parsed =
        (argument){.place = named ? (size_t)(named - rules->settings) : 0, .is_list = is_list};
    strings known = {0};
    for (const argument_kind *kind = kinds; kind < kinds + MB_COUNT(kinds); kind++) {
        if (equal(kind->name, name) && (!is_list || kind->second != NONE))
            parsed->kind = kind;
        PUSH(arena, known, kind->name);
    }
    EACH_SETTING (setting, rules)
        PUSH(arena, known, setting->key);
    parsed->field = !parsed->kind && !named && puzzle_of(rules)->field_of ? word : NULL;
    if (parsed->field)
        return check_field(arena, word, rules, error);
    return parsed->kind || named ||
           mb_fail(error, MB_BAD_INPUT, "there is no argument '%.100s'; choose from %s", word,
                   join(arena, known, ", "));
}

bool parse_signature(mb_arena *arena, const char *spelled, const mb_ruleset *rules,
                     signature *parsed, mb_error *error)
{
    const uint32_t ends = 1U << FROM_X | 1U << FROM_Y | 1U << TO_X | 1U << TO_Y;
    strings words = {0};
    split(arena, spelled, ", ", &words);
    *parsed = (signature){join(arena, words, ", ")};
    uint32_t told = 0, grids = 0;
    EACH (word, words) {
        argument next;
        if (!parse_argument(arena, *word, rules, &next, error))
            return false;
        PUSH(arena, parsed->arguments, next);
        if (next.kind && next.kind->write_grid) {
            parsed->write_grid = next.kind->write_grid;
            grids++;
        }
        parsed->told_settings |= next.kind || next.field ? 0 : 1U << next.place;
        told |= next.kind ? 1U << next.kind->first | 1U << next.kind->second : 0;
    }
    parsed->tells_ends = (told & ends) == ends;
    if (grids == 0 && puzzle_of(rules)->field_of)
        parsed->write_grid = grid_as_text; /* which is loaded, and never used */
    else if (grids != 1)
        return mb_fail(error, MB_BAD_INPUT,
                       "name the grid once, as text, lines, rows, chars or matrix");
    if ((told & ends) != 0 && !parsed->tells_ends)
        return mb_fail(error, MB_BAD_INPUT, "name both ends in full, or neither");
    return parsed->write_grid != grid_as_matrix || !puzzle_of(rules)->tiles ||
           has_numeric_tiles(rules) ||
           mb_fail(error, MB_BAD_INPUT, "the tiles of the %s rules are no numbers; use chars",
                   rules->core.name);
}

static const char *write_field(mb_arena *arena, const char *name, const query *asked)
{
    const char *value =
        puzzle_of(asked->rules)
            ->field_of(asked->rules, mb_text_of(&asked->maze), name, arena, &(mb_error){0});
    return value ? valid_utf8(arena, value) : "false";
}

static const char *write_argument(mb_arena *arena, const argument *own, const int32_t *quantities,
                                  const query *asked)
{
    if (own->field)
        return write_field(arena, own->field, asked);
    if (!own->kind)
        return setting_as_json(arena, &asked->rules->settings[own->place]);
    if (own->kind->write_grid)
        return "null";
    const int32_t first = quantities[own->kind->first], second = quantities[own->kind->second];
    if (own->kind->second == NONE)
        return format(arena, "%d", first);
    return format(arena, own->is_list ? "[%d,%d]" : "{\"tuple\":[%d,%d]}", first, second);
}

const char *write_arguments(mb_arena *arena, const signature *shape, const query *asked)
{
    const mb_maze *maze = &asked->maze;
    const mb_grid *grid = &maze->grid;
    const mb_point from = mb_point_of(grid, maze->start), to = mb_point_of(grid, maze->goal);
    const int32_t quantities[] = {
        [FROM_X] = from.x, [FROM_Y] = from.y,     [TO_X] = to.x,
        [TO_Y] = to.y,     [WIDTH] = grid->width, [HEIGHT] = grid->height};
    strings all = {0};
    EACH (own, shape->arguments)
        PUSH(arena, all, write_argument(arena, own, quantities, asked));
    return as_json_array(arena, all);
}
