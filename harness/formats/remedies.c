#include "harness/formats/remedies.h"

#include <math.h>

#include "harness/support/escape.h"

/* Whether every symbol gets a meaning, and there is a mark for both ends or for neither. */
static bool reads_with(const sheet *grid, const reading_request *request)
{
    sheet trial = *grid;
    trial.request = request;
    trial.is_trial = true;
    trial.notes = (strings){0};
    trial.symbols.items =
        duplicate(grid->arena, grid->symbols.items, grid->symbols.count * sizeof(symbol));
    EACH (each, trial.symbols)
        each->meaning = UNKNOWN;
    meanings known;
    return find_meanings(&trial, &known, &(mb_error){0}) &&
           (!needs_ends_of_file(request) || !known.first[START] == !known.first[GOAL]);
}

/* The flag that gives a symbol this meaning, with its value; or NULL, if that would not read it. */
static const char *remedy(const meanings *known, const symbol *which, meaning given)
{
    const sheet *grid = known->grid;
    const bool is_piece_of_code = which->name[1] && strpbrk(which->name, " []#;");
    if (is_piece_of_code || (given >= START && (which->count > 1 || is_settled(known, given))))
        return NULL;
    reading_request request = *grid->request;
    legend *named = &request.named;
    const char **flag =
        (const char **[]){[WALL] = &named->wall, &named->floor, &named->start, &named->goal}[given];
    *flag = *flag ? format(grid->arena, "%s,%s", *flag, which->name) : which->name;
    return reads_with(grid, &request)
               ? format(grid->arena, "--%s %s", flag_for(given), for_shell(grid->arena, *flag))
               : NULL;
}

static bool reads_as_weights(const sheet *grid)
{
    reading_request request = *grid->request;
    request.rules = request.usual.for_weights;
    return reads_with(grid, &request);
}

static const char *advice_on(const meanings *known, const symbol *stray, bool is_alone)
{
    mb_arena *arena = known->grid->arena;
    if (!is_alone && count_kinds_of_line(known->grid) == 2)
        return "If these are walls between cells, each needs a post such as + at both ends. With "
               "--wall, each character would count as a tile";
    strings flags = {0};
    for (meaning each = WALL; each <= GOAL; each++) {
        const char *flag = remedy(known, stray, each);
        if (flag)
            PUSH(arena, flags, flag);
    }
    if (is_value(stray) && reads_as_weights(known->grid))
        addf(arena, &flags, "--rules %s", known->grid->request->usual.for_weights->core.name);
    if (flags.count == 1 && is_alone)
        return format(arena, "Unless it is a slip, add %s", flags.items[0]);
    if (flags.count > 1)
        return format(arena, "The file does not show what it is, so choose: %s",
                      join(arena, flags, " or "));
    return is_settled(known, START) && is_settled(known, GOAL)
               ? "Say what each tile is, with --wall and --floor"
               : "Say what each tile is, with --wall, --floor, --start and --goal";
}

/* With its code too, if it is a character that may not show. */
static const char *quoted(const sheet *grid, const symbol *which)
{
    uint32_t code;
    const size_t length = mb_decode_utf8(span_from(which->name), &code);
    if (which->name[length] || (code > ' ' && code <= '~'))
        return format(grid->arena, "'%s'", which->name);
    return format(grid->arena, "'%s' (%s)", which->name, mb_name_character(code).text);
}

/* The rarest is the likeliest to be a slip, and a word is likelier than a number. */
bool refuse_strays(const meanings *known, symbol_list left, mb_error *error)
{
    enum { MOST_LISTED = 6 };
    const sheet *grid = known->grid;
    if (grid->is_trial)
        return false;
    const symbol *stray = left.items[0];
    EACH (each, left)
        if (is_value(stray) == is_value(*each) ? (*each)->count < stray->count : is_value(stray))
            stray = *each;
    text others = {.arena = grid->arena};
    EACH (each, left)
        if (*each != stray && left.count <= MOST_LISTED)
            putf(&others, "%s %s", others.length ? "," : ", and nor is", quoted(grid, *each));
    if (named_as(grid, WALL) && !known->first[WALL])
        put(&others, "; and --wall names no tile of this file");
    return fail_in(grid, stray->places[0], error, "stray %s: %s is no known tile%s. %s",
                   grid->has_words ? "value" : "character", quoted(grid, stray), string_of(&others),
                   advice_on(known, stray, left.count == 1));
}

bool refuse_weight(const meanings *known, const symbol *which, mb_error *error)
{
    const sheet *grid = known->grid;
    if (grid->is_trial)
        return false;
    const double weight = number_in(which->name);
    const char *advice = "Scale them all by one factor, which scales the cost too";
    if (weight <= 0 || weight == floor(weight)) {
        const char *flag = remedy(known, which, WALL);
        advice =
            flag ? format(grid->arena, "If it stands for wall, add %s%s", flag,
                          named_as(grid, WALL) ? "; if for floor, name all the floor with --floor"
                                               : "")
                 : "Any other number must be wall, and be named with --wall";
    }
    return fail_in(grid, which->places[0], error,
                   "%s is no weight: they are whole numbers from 1 to %d. %s", which->name,
                   MB_MAX_WEIGHT, advice);
}
