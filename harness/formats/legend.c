/* A symbol gets its meaning from the first of these that gives it one:
 *
 *   1. The user's flags.
 *   2. Custom: the usual marks, walls and floors. What is known by then tells the rules.
 *   3. The rules: a number is a weight, or a character is one of their other tiles.
 *   4. Elimination: one symbol is left for the wall or the floor, or two for both.
 *
 * Any other is a stray, which remedies.c refuses. */
#include "harness/formats/legend.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "harness/formats/remedies.h"

const char *flag_for(meaning which)
{
    static const char *const flags[] = {[WALL] = "wall", "floor", "start", "goal"};
    return flags[which];
}

const char *named_as(const sheet *grid, meaning which)
{
    const legend *named = &grid->request->named;
    return (const char *[]){[WALL] = named->wall, named->floor, named->start, named->goal}[which];
}

double number_in(const char *name)
{
    char *end = NULL;
    const double number = strtod(name, &end);
    return end > name && *end == '\0' && *name != ' ' ? number : NAN;
}

static bool is_number(const symbol *which)
{
    return !isnan(number_in(which->name));
}

bool is_value(const symbol *which)
{
    return is_number(which) || strcasecmp(which->name, "true") == 0 ||
           strcasecmp(which->name, "false") == 0;
}

bool is_numeric(const sheet *grid)
{
    EACH (each, grid->symbols)
        if (is_value(each))
            return true;
    return false;
}

/* NULL unless the sheet has it, and it has no meaning yet. */
static symbol *unknown(const sheet *grid, const char *name)
{
    symbol *found = symbol_named(grid, name);
    return found && found->meaning == UNKNOWN ? found : NULL;
}

static symbol_list all_unknown(const sheet *grid)
{
    symbol_list left = {0};
    EACH (each, grid->symbols)
        if (each->meaning == UNKNOWN)
            PUSH(grid->arena, left, each);
    return left;
}

/* Does nothing for NULL. */
static void define(meanings *known, symbol *which, meaning given)
{
    if (!which)
        return;
    which->meaning = given;
    which->value = given == WALL ? MB_WALL : MB_FLOOR;
    known->first[given] = known->first[given] ? known->first[given] : which;
}

bool is_settled(const meanings *known, meaning which)
{
    return known->first[which] || named_as(known->grid, which);
}

/* 1. The flags. */

/* A flag lists its tiles between commas or side by side. Among words, `10` does not name 1. */
static bool is_listed(const sheet *grid, const symbol *which, const char *flag, strings parts)
{
    EACH (part, parts)
        if (equal(*part, which->name) || number_in(*part) == number_in(which->name))
            return true;
    return mb_count_characters(span_from(which->name)) == 1 && strstr(flag, which->name) &&
           !(grid->has_words && is_number(which));
}

static bool obey_flag(meanings *known, meaning given, mb_error *error)
{
    const sheet *grid = known->grid;
    const char *flag = named_as(grid, given);
    if (!flag)
        return true;
    strings parts = {0};
    split(grid->arena, flag, ",", &parts);
    EACH (each, grid->symbols) {
        if (!is_listed(grid, each, flag, parts))
            continue;
        if (each->meaning != UNKNOWN)
            return fail_in(grid, each->places[0], error, "--%s and --%s both name '%s'",
                           flag_for(each->meaning), flag_for(given), each->name);
        define(known, each, given);
    }
    return true;
}

/* 2. Custom. */

typedef struct marks {
    const char *start, *goal;
    const char *wall;   /* that must be there too; or NULL */
    const char *floors; /* that come with them; or NULL */
} marks;

static const marks usual_marks[] = {
    {"S", "E"},
    {"A", "B"}, /* CS50 and CSES */
    {"S", "G"},
    {"s", "e"},
    {"P", ".", "%", " oG"}, /* Berkeley's Pacman, with capsules and ghosts */
};

bool has_marks(const sheet *grid)
{
    for (size_t i = 0; i < MB_COUNT(usual_marks); i++)
        if (symbol_named(grid, usual_marks[i].start))
            return true;
    return named_as(grid, START) || named_as(grid, GOAL);
}

static symbol *mark_for(const sheet *grid, const marks *pair, meaning end)
{
    return named_as(grid, end) ? NULL : unknown(grid, end == START ? pair->start : pair->goal);
}

/* How many ends would have a name with this pair; but 0 if it adds none. */
static int ends_named_with(const sheet *grid, const marks *pair)
{
    const symbol *start = mark_for(grid, pair, START), *goal = mark_for(grid, pair, GOAL);
    const bool applies = pair->wall ? start && symbol_named(grid, pair->wall) : start || goal;
    return applies ? (start || named_as(grid, START)) + (goal || named_as(grid, GOAL)) : 0;
}

/* Half a pair is better than none, since the other half can then be missed by name. */
static void find_marks(meanings *known)
{
    const sheet *grid = known->grid;
    const marks *best = usual_marks;
    for (size_t i = 1; i < MB_COUNT(usual_marks); i++)
        if (ends_named_with(grid, &usual_marks[i]) > ends_named_with(grid, best))
            best = &usual_marks[i];
    define(known, mark_for(grid, best, START), START);
    define(known, mark_for(grid, best, GOAL), GOAL);
    for (const char *floor = best->floors; floor && *floor; floor++)
        define(known, unknown(grid, (char[]){*floor, '\0'}), FLOOR);
}

/* The first of the characters always has that meaning, and any other only for want of one. A second
 * kind of wall or floor may be a path that someone has drawn in, so it takes a flag. */
static void find_usual(meanings *known, meaning given, const char *characters)
{
    do
        define(known, unknown(known->grid, (char[]){*characters, '\0'}), given);
    while (*++characters && !known->first[given]);
}

/* Whether a flag has named the wall, and only one symbol could be the floor. Even # then is. */
static bool is_left_for_floor(const meanings *known)
{
    return known->first[WALL] && !is_settled(known, FLOOR) && all_unknown(known->grid).count == 1;
}

static bool is_absent_or(const symbol *which, const char *name)
{
    return !which || strcasecmp(which->name, name) == 0;
}

/* NULL if it fits them all. */
static const mb_ruleset *guess_rules(const meanings *known)
{
    const sheet *grid = known->grid;
    const usual_rules *usual = &grid->request->usual;
    const symbol *const *first = known->first;
    const symbol_list left = all_unknown(grid);
    size_t numbers = 0;
    EACH (each, left)
        numbers += is_number(*each);
    /* Two numbers are wall and floor, unless there is a wall already. */
    if (numbers > 2 || (numbers == 2 && first[WALL] && !first[FLOOR]))
        return usual->for_weights;
    const bool has_plain_marks = first[START] && is_absent_or(first[START], "S") &&
                                 is_absent_or(first[GOAL], "E") && is_absent_or(first[WALL], "#");
    if (numbers > 0 || !has_plain_marks)
        return usual->for_other_legends;
    if (symbol_named(grid, "."))
        return usual->for_dots;
    if (named_as(grid, FLOOR))
        return usual->for_other_legends;
    return first[FLOOR] || left.count > 0 ? usual->for_spaces : NULL;
}

/* Courses often number the start and the goal of a 0/1 matrix, which would pass for weights. */
static bool check_no_numbered_marks(const sheet *grid, mb_error *error)
{
    enum { FEWEST_TILES = 7, MOST_SYMBOLS = 4 };
    const symbol *zero = unknown(grid, "0"), *one = unknown(grid, "1"), *mark = NULL;
    if (!zero || !one || zero->count + one->count < FEWEST_TILES ||
        grid->symbols.count > MOST_SYMBOLS)
        return true;
    EACH (each, grid->symbols) {
        if (each == zero || each == one)
            continue;
        if (each->count > 1)
            return true;
        mark = mark ? mark : each;
    }
    return !mark ||
           fail_in(grid, mark->places[0], error,
                   "among 0 and 1, this %s may be a mark or a weight: name the tiles with --wall, "
                   "--start and --goal, or add --rules weighted",
                   mark->name);
}

static bool choose_rules(meanings *known, mb_error *error)
{
    const sheet *grid = known->grid;
    known->rules = grid->request->rules ? grid->request->rules : guess_rules(known);
    if (!known->rules)
        return fail_in(
            grid, grid->rows.items->place, error,
            "a maze of only '#', 'S' and 'E' fits every rule set: choose one with --rules");
    return grid->request->rules || !known->rules->has_weights ||
           check_no_numbered_marks(grid, error);
}

/* 3. The rules. */

static bool define_weight(meanings *known, symbol *which, mb_error *error)
{
    const double weight = number_in(which->name);
    const bool is_other_wall = weight == 0 && named_as(known->grid, WALL) && known->first[WALL];
    if (is_other_wall || weight < 0 || weight > MB_MAX_WEIGHT || weight != floor(weight))
        return refuse_weight(known, which, error);
    define(known, which, weight == 0 ? WALL : VALUED);
    which->value = (mb_value)weight;
    return true;
}

static void define_other_tile(meanings *known, symbol *which)
{
    const mb_tile_kind *kind = mb_kind_of_character(known->rules, (uint8_t)*which->name);
    if (kind && kind->tile > MB_FLOOR && !which->name[1]) {
        define(known, which, VALUED);
        which->value = (mb_value)kind->tile;
    }
}

static bool ask_rules(meanings *known, mb_error *error)
{
    const symbol_list left = all_unknown(known->grid);
    EACH (each, left)
        if (!known->rules->has_weights)
            define_other_tile(known, *each);
        else if (is_number(*each) && !define_weight(known, *each, error))
            return false;
    return true;
}

/* 4. Elimination. */

/* Whether it could be a wall round the maze, with at most a way in and a way out. */
static bool lines_border(const sheet *grid, const symbol *which)
{
    size_t others = 0;
    for (mb_point at = {0, 0}; (size_t)at.y < grid->rows.count; at = next_on_border(grid, at))
        others += symbol_at(grid, at) != which;
    return others <= 2 && grid->width >= 5 && grid->rows.count >= 5;
}

static const symbol *last_symbol(const sheet *grid)
{
    return symbol_at(grid, (mb_point){(int32_t)grid->width - 1, (int32_t)grid->rows.count - 1});
}

/* The next two give the floor and why it is that, or else NULL and why they cannot tell. */

/* The symbol under both ends, which are the corners unless they are given. */
static const symbol *under_both_ends(const meanings *known, const char **reason)
{
    const sheet *grid = known->grid;
    const symbol *from = symbol_at(grid, grid->request->from.at),
                 *to = symbol_at(grid, grid->request->to.at),
                 *corner = symbol_at(grid, (mb_point){0, 0});
    *reason = "its marks hide what is under the ends";
    if (known->first[START] || known->first[GOAL])
        return NULL;
    if (grid->request->from.is_given && from && to) {
        *reason =
            from == to ? "both ends are on it" : "the start is on one and the goal on the other";
        return from == to ? from : NULL;
    }
    *reason = "its first and last corners differ";
    if (corner != last_symbol(grid))
        return NULL;
    const bool may_be_wall = lines_border(grid, corner);
    *reason = may_be_wall ? "its border may be either" : "both ends are on it";
    return may_be_wall ? NULL : corner;
}

/* Without ends: a level has a wall round it, or else more floor than wall. */
static const symbol *likely_floor(const sheet *grid, symbol_list two, const char **reason)
{
    *reason = "the other lines the border";
    for (size_t i = 0; i < 2; i++)
        if (lines_border(grid, two.items[i]))
            return two.items[1 - i];
    const symbol *commoner = two.items[two.items[1]->count > two.items[0]->count];
    const bool has_corner =
        symbol_at(grid, (mb_point){0, 0}) == commoner || last_symbol(grid) == commoner;
    *reason = has_corner ? "it is the commoner" : "the rarer is in its first and last corners";
    return has_corner ? commoner : NULL;
}

/* Whether the numbers that would be wall and floor could as well be weights: none is 0. */
static bool could_be_weights(const sheet *grid)
{
    bool has_heavy = false;
    EACH (each, grid->symbols) {
        const double weight = number_in(each->name);
        if (each->meaning != START && each->meaning != GOAL && !(weight >= 1))
            return false;
        has_heavy |= weight > 1;
    }
    return has_heavy && !grid->request->rules && !named_as(grid, WALL) && !named_as(grid, FLOOR);
}

static bool tell_wall_from_floor(meanings *known, symbol_list two, mb_error *error)
{
    sheet *grid = known->grid;
    const char *reason;
    const symbol *floor = grid->request->ignores_ends ? likely_floor(grid, two, &reason)
                                                      : under_both_ends(known, &reason);
    if (!floor)
        return fail_in(grid, grid->rows.items->place, error,
                       "cannot tell whether %s or %s is the wall, since %s: choose with --wall%s",
                       two.items[0]->name, two.items[1]->name, reason,
                       could_be_weights(grid) ? "; or if neither is, add --rules weighted" : "");
    EACH (each, two)
        define(known, *each, *each == floor ? FLOOR : WALL);
    add_note(grid, 0, "took %s for floor, since %s; --wall chooses", floor->name, reason);
    return true;
}

/* A value is surely a tile. Anything else may be a slip, unless the flags show that it is meant. */
static bool eliminate(meanings *known, mb_error *error)
{
    sheet *grid = known->grid;
    const symbol_list left = all_unknown(grid);
    if (left.count == 0)
        return true;
    if (could_be_weights(grid))
        grid->doubt = (doubt){"its numbers may be weights", "weighing them",
                              grid->request->usual.for_weights};
    const bool has_floor = is_settled(known, FLOOR) || known->first[VALUED];
    const int missing = !is_settled(known, WALL) + !has_floor;
    const bool are_values = is_value(left.items[0]) && is_value(left.items[left.count - 1]);
    if (left.count == 1 && missing > 0 &&
        (are_values || named_as(grid, WALL) || named_as(grid, FLOOR))) {
        define(known, left.items[0], has_floor ? WALL : FLOOR);
        return true;
    }
    if (left.count == 2 && missing == 2 && (are_values || grid->request->from.is_given))
        return tell_wall_from_floor(known, left, error);
    return refuse_strays(known, left, error);
}

bool find_meanings(sheet *grid, meanings *known, mb_error *error)
{
    *known = (meanings){grid};
    for (meaning each = WALL; each <= GOAL; each++)
        if (!obey_flag(known, each, error))
            return false;
    find_marks(known);
    find_usual(known, FLOOR, ". ");
    if (!is_left_for_floor(known))
        find_usual(known, WALL, "#*%");
    return choose_rules(known, error) && ask_rules(known, error) && eliminate(known, error);
}
