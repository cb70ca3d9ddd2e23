/* A symbol gets its meaning from the first of these that gives it one:
 *
 *   1. The user's flags.
 *   2. The tables of usual marks, walls and floors.
 *   3. The rules: a number is a weight, or a character is one of their other tiles.
 *   4. Being the only one left, where the wall or the floor is still to find.
 *   5. Lying under both ends, which makes it floor and the other one wall. */
#include "harness/formats/legend.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

static const struct {
    const char *start, *goal;
    const char *sign, *floors; /* a symbol that must be there too, and its own kinds of floor */
} usual_marks[] = {
    {"S", "E"}, {"A", "B"},                        /* CS50 and CSES */
    {"S", "G"}, {"s", "e"}, {"P", ".", "%", "oG"}, /* Berkeley's Pacman, with capsules and ghosts */
};

static meaning *meaning_of(const key *made, const symbol *which)
{
    return &made->meanings[which - made->page->symbols.items];
}

/* NULL unless the sheet has it, and it has no meaning yet. */
static const symbol *unknown_named(const key *made, const char *name)
{
    const size_t at = find_name(&made->page->places, name);
    return at != NO_PLACE && made->meanings[at].role == UNKNOWN ? &made->page->symbols.items[at]
                                                                : NULL;
}

/* Does nothing for NULL. */
static void give_role(key *made, const symbol *which, role given)
{
    if (!which)
        return;
    *meaning_of(made, which) = (meaning){given, given == WALL ? MB_WALL : MB_FLOOR};
    made->first[given] = made->first[given] ? made->first[given] : which;
}

/* NAN unless all of it is a number. */
static double number_in(const char *name)
{
    char *end = NULL;
    const double number = strtod(name, &end);
    return end > name && *end == '\0' && *name != ' ' ? number : NAN;
}

static bool is_value(const symbol *which)
{
    return !isnan(number_in(which->name)) || strcasecmp(which->name, "true") == 0 ||
           strcasecmp(which->name, "false") == 0;
}

bool is_numeric(const key *made)
{
    EACH (each, made->page->symbols)
        if (is_value(each))
            return true;
    return false;
}

static bool flag_names(const sheet *page, const char *flag, strings parts, const symbol *which)
{
    const double number = number_in(which->name);
    EACH (part, parts)
        if (equal(*part, which->name) || number_in(*part) == number)
            return true;
    return count_characters(span_from(which->name)) == 1 && strstr(flag, which->name) &&
           (!page->has_words || isnan(number));
}

static bool obey_flags(key *made, mb_error *error)
{
    static const char *const names[] = {
        [WALL] = "--wall", [FLOOR] = "--floor", [START] = "--start", [GOAL] = "--goal"};
    const sheet *page = made->page;
    const char *const flags[] = {[WALL] = page->named.wall,
                                 [FLOOR] = page->named.floor,
                                 [START] = page->named.start,
                                 [GOAL] = page->named.goal};
    for (role each = WALL; each <= GOAL; each++) {
        strings parts = {0};
        split(page->arena, flags[each] ? flags[each] : "", ",", &parts);
        EACH (which, page->symbols) {
            if (!flags[each] || !flag_names(page, flags[each], parts, which))
                continue;
            if (meaning_of(made, which)->role != UNKNOWN)
                return fail_in(page, which->places[0], error, "%s and %s both name '%s'",
                               names[meaning_of(made, which)->role], names[each], which->name);
            give_role(made, which, each);
        }
    }
    return true;
}

/* The first pair that is all there; or else the first that half is, so that the other half can be
 * missed by name. */
static void find_marks(key *made)
{
    const legend *named = &made->page->named;
    for (size_t wanted = 2; wanted > 0; wanted--)
        for (size_t i = 0; i < MB_COUNT(usual_marks); i++) {
            const symbol *start = named->start ? NULL : unknown_named(made, usual_marks[i].start),
                         *goal = named->goal ? NULL : unknown_named(made, usual_marks[i].goal);
            const char *sign = usual_marks[i].sign, *floors = usual_marks[i].floors;
            if ((size_t)(start || named->start) + (goal || named->goal) < wanted ||
                (!start && !goal) ||
                (sign && (!start || find_name(&made->page->places, sign) == NO_PLACE)))
                continue;
            give_role(made, start, START);
            give_role(made, goal, GOAL);
            give_role(made, sign ? unknown_named(made, " ") : NULL, FLOOR);
            for (; floors && *floors; floors++)
                give_role(made, unknown_named(made, (char[]){*floors, '\0'}), FLOOR);
            return;
        }
}

/* A second kind of wall or floor may be a path that someone has drawn in, so it takes a flag. */
static void find_wall_and_floor(key *made)
{
    give_role(made, unknown_named(made, "#"), WALL);
    for (const char *wall = "*%"; *wall && !made->first[WALL]; wall++)
        give_role(made, unknown_named(made, (char[]){*wall, '\0'}), WALL);
    give_role(made, unknown_named(made, "."), FLOOR);
    if (!made->first[FLOOR])
        give_role(made, unknown_named(made, " "), FLOOR);
}

typedef LIST(const symbol *) symbol_list;

static symbol_list unknown_symbols(const key *made)
{
    symbol_list unknown = {0};
    EACH (each, made->page->symbols)
        if (meaning_of(made, each)->role == UNKNOWN)
            PUSH(made->page->arena, unknown, each);
    return unknown;
}

static bool role_is(const key *made, role which, const char *name)
{
    return made->first[which] && strcasecmp(made->first[which]->name, name) == 0;
}

/* NULL if it fits them all. */
static const mb_ruleset *guess_rules(const key *made)
{
    const usual_rules *usual = &made->request->usual;
    const symbol_list unknown = unknown_symbols(made);
    size_t numbers = 0;
    EACH (each, unknown)
        numbers += isnan(number_in((*each)->name)) ? 0 : 1;
    if (numbers > 2 || (numbers == 2 && made->first[WALL] && !made->first[FLOOR]))
        return usual->for_weights;
    if (!made->is_plain || numbers > 0 || !made->first[START])
        return usual->for_other_legends;
    if (find_name(&made->page->places, ".") != NO_PLACE)
        return usual->for_dots;
    if (made->page->named.floor)
        return usual->for_other_legends;
    return made->first[FLOOR] || unknown.count > 0 ? usual->for_spaces : NULL;
}

static bool read_weight(key *made, const symbol *which, mb_error *error)
{
    const double weight = number_in(which->name);
    if (weight == 0 && made->page->named.wall && made->first[WALL])
        return fail_in(made->page, which->places[0], error,
                       "0 is no weight: add it to --wall, or make it weigh 1 with --floor 0");
    if (weight < 0 || weight > MB_MAX_WEIGHT || weight != floor(weight))
        return fail_in(made->page, which->places[0], error,
                       "%s is no weight: they are whole numbers from 1 to %d. If it is wall, add "
                       "--wall %s",
                       which->name, MB_MAX_WEIGHT, which->name);
    give_role(made, which, weight == 0 ? WALL : VALUED);
    meaning_of(made, which)->value = (mb_weight)weight;
    return true;
}

static bool ask_rules(key *made, mb_error *error)
{
    const symbol_list unknown = unknown_symbols(made);
    EACH (each, unknown) {
        const char *name = (*each)->name;
        const mb_tile_kind *kind =
            name[1] ? NULL : mb_kind_of_character(made->rules, (uint8_t)*name);
        if (made->rules->has_weights) {
            if (!isnan(number_in(name)) && !read_weight(made, *each, error))
                return false;
        } else if (kind && kind->tile != MB_FLOOR) {
            give_role(made, *each, VALUED);
            meaning_of(made, *each)->value = (mb_weight)kind->tile;
        }
    }
    return true;
}

/* NULL off the sheet, or past the end of a short row. */
static const symbol *symbol_at(const sheet *page, mb_point at)
{
    const bool is_inside =
        (size_t)at.y < page->rows.count && (size_t)at.x < page->rows.items[at.y].length;
    return is_inside ? &page->symbols.items[page->rows.items[at.y].symbols[at.x]] : NULL;
}

/* Whether it could be a wall round the maze, with at most a way in and a way out. */
static bool lines_border(const sheet *page, const symbol *which)
{
    const mb_point last = {(int32_t)page->width - 1, (int32_t)page->rows.count - 1};
    size_t others = 0;
    for (mb_point at = {0, 0}; at.y <= last.y; at.y++)
        for (at.x = 0; at.x <= last.x; at.x += at.y == 0 || at.y == last.y ? 1 : MB_MAX(last.x, 1))
            others += symbol_at(page, at) != which;
    return others <= 2 && last.x >= 4 && last.y >= 4;
}

static bool ask_ends(key *made, symbol_list two, mb_error *error)
{
    sheet *page = made->page;
    const reading_request *request = made->request;
    const mb_point last = {(int32_t)page->width - 1, (int32_t)page->rows.count - 1};
    const bool is_told = request->from.is_given && symbol_at(page, request->from.at) &&
                         symbol_at(page, request->to.at);
    const symbol *under = symbol_at(page, is_told ? request->from.at : (mb_point){0, 0});
    const char *doubt = made->first[START] || made->first[GOAL]
                            ? "its marks hide what is under the ends"
                        : under != symbol_at(page, is_told ? request->to.at : last)
                            ? is_told ? "the start is on one and the goal on the other"
                                      : "its first and last corners differ"
                        : !is_told && lines_border(page, under) ? "its border may be either"
                                                                : NULL;
    if (doubt)
        return fail_in(page, page->rows.items->place, error,
                       "cannot tell whether %s or %s is the wall, since %s: choose with --wall",
                       two.items[0]->name, two.items[1]->name, doubt);
    EACH (each, two)
        give_role(made, *each, *each == under ? FLOOR : WALL);
    PUSH(page->arena, page->notes,
         format(page->arena, "took %s for floor, since both ends are on it; --wall chooses",
                under->name));
    return true;
}

/* The rarest is the likeliest to be a slip, and a word is likelier than a number. */
static bool refuse_stray(const key *made, symbol_list unknown, mb_error *error)
{
    enum { MOST_LISTED = 6 };
    mb_arena *arena = made->page->arena;
    const symbol *stray = unknown.items[0];
    EACH (each, unknown)
        if (is_value(stray) == is_value(*each) ? (*each)->count < stray->count : is_value(stray))
            stray = *each;
    text others = {.arena = arena};
    EACH (each, unknown)
        if (*each != stray && unknown.count <= MOST_LISTED)
            putf(&others, "%s '%s'", others.length ? "," : ", and nor is", (*each)->name);
    if (made->page->named.wall && !made->first[WALL])
        put(&others, "; and --wall names no tile of this file");
    return fail_in(made->page, stray->places[0], error,
                   "stray %s: '%s' is no known tile%s. Name it with --wall, --floor, --start or "
                   "--goal%s",
                   made->page->has_words ? "value" : "character", stray->name, string_of(&others),
                   isnan(number_in(stray->name)) ? ""
                                                 : ", or make it a weight with --rules weighted");
}

static bool settle_rest(key *made, mb_error *error)
{
    const symbol_list unknown = unknown_symbols(made);
    const legend *named = &made->page->named;
    const bool has_wall = made->first[WALL] || named->wall,
               has_floor = made->first[FLOOR] || named->floor || made->first[VALUED];
    if (unknown.count == 0)
        return true;
    const bool are_values =
        is_value(unknown.items[0]) && is_value(unknown.items[unknown.count - 1]);
    if (unknown.count == 1 && !(has_wall && has_floor) &&
        (are_values || named->wall || named->floor)) {
        give_role(made, unknown.items[0], has_floor ? WALL : FLOOR);
        return true;
    }
    if (unknown.count == 2 && !has_wall && !has_floor &&
        (are_values || made->request->from.is_given))
        return ask_ends(made, unknown, error);
    return refuse_stray(made, unknown, error);
}

/* Courses often number the start and the goal of a 0/1 matrix, which would pass for weights. */
static bool check_for_marks(const key *made, mb_error *error)
{
    enum { FEWEST_TILES = 7 };
    const symbol *zero = unknown_named(made, "0"), *one = unknown_named(made, "1"), *mark = NULL;
    if (made->request->rules || !made->rules->has_weights || !zero || !one ||
        made->page->symbols.count > 4 || zero->count + one->count < FEWEST_TILES)
        return true;
    EACH (each, made->page->symbols) {
        if (each != zero && each != one && each->count > 1)
            return true;
        mark = mark || each == zero || each == one ? mark : each;
    }
    return !mark ||
           fail_in(made->page, mark->places[0], error,
                   "among 0 and 1, this %s may be a mark or a weight: name the tiles with --wall, "
                   "--start and --goal, or add --rules weighted",
                   mark->name);
}

bool make_key(key *made, mb_error *error)
{
    const sheet *page = made->page;
    made->meanings = NEW(page->arena, meaning, page->symbols.count);
    if (!obey_flags(made, error))
        return false;
    find_marks(made);
    find_wall_and_floor(made);
    made->is_plain = (!made->first[WALL] || role_is(made, WALL, "#")) &&
                     (!made->first[START] || role_is(made, START, "S")) &&
                     (!made->first[GOAL] || role_is(made, GOAL, "E"));
    made->rules = made->request->rules ? made->request->rules : guess_rules(made);
    if (!made->rules)
        return fail_in(
            page, page->rows.items->place, error,
            "a maze of only '#', 'S' and 'E' fits every rule set: choose one with --rules");
    return check_for_marks(made, error) && ask_rules(made, error) && settle_rest(made, error);
}
