#include "harness/check/mix.h"

#include <math.h>

#include "generators/random.h"
#include "harness/input/roster.h"

static bool suits(const mb_family *family, const mb_rules *rules, const mix *from)
{
    if (mb_rules_at(family->rules)->floor != rules->floor)
        return false;
    if (from->size.width > 0 &&
        (from->size.width < family->min_width || from->size.height < family->min_height))
        return false;
    return from->family ? family == from->family
                        : from->blend == ANYWHERE || rules->slides || family->takes_loops;
}

/* Families are equally likely, but for the one with loops, which hides most bugs. NULL if none
 * suits. */
static const mb_family *draw_family(const mix *from, const mb_rules *rules, mb_random *random)
{
    const mb_family *chosen = NULL;
    uint32_t total = 0;
    for (size_t i = 0; mb_family_at(i); i++) {
        const mb_family *family = mb_family_at(i);
        const uint32_t weight = !suits(family, rules, from) ? 0 : family->takes_loops ? 6 : 1;
        total += weight;
        if (weight > 0 && mb_random_below(random, total) < weight)
            chosen = family;
    }
    return chosen;
}

bool narrow_mix(mix *from, mb_error *error)
{
    const mb_rules *dropped = NULL;
    for (uint32_t id = 0; id < MB_RULES_COUNT; id++)
        if (from->rules & MB_UNDER(id) && !draw_family(from, mb_rules_at(id), &(mb_random){0})) {
            from->rules &= ~MB_UNDER(id);
            dropped = mb_rules_at(id);
        }
    if (from->rules)
        return true;
    const mb_recipe wish = {from->family, from->size.width, from->size.height};
    if (from->family &&
        !(check_family(from->family, dropped, error) && mb_check_recipe(&wish, error)))
        return false;
    return mb_fail(error, MB_BAD_INPUT,
                   "no family makes mazes as small as %dx%d; --exhaustive checks them all",
                   from->size.width, from->size.height);
}

/* The reindeer rules have the most ways to go wrong, so they come up three times as often. */
static const mb_rules *draw_rules(uint32_t allowed, mb_random *random)
{
    for (;;) {
        const uint32_t roll = mb_random_below(random, MB_RULES_COUNT + 2);
        const uint32_t id = roll < MB_RULES_COUNT ? roll : MB_REINDEER;
        if (allowed & MB_UNDER(id))
            return mb_rules_at(id);
    }
}

/* Subtle bugs hardly show on small or sparse mazes, so two in three are neither. */
static void shape_fairly(mb_recipe *recipe, const mb_rules *rules, uint64_t index,
                         mb_random *random)
{
    if (rules->slides) {
        recipe->width = mb_random_between(random, 10, 34);
        recipe->height = mb_random_between(random, 10, 34);
        recipe->anywhere = true;
        recipe->unsolvable = mb_random_percent(random, 4);
        return;
    }
    const bool is_rich = index % 3 != 0;
    recipe->width = recipe->height =
        mb_random_between(random, is_rich ? 10 : 3, is_rich ? 20 : 10) * 2 + 1;
    recipe->loops = (uint32_t)mb_random_between(random, is_rich ? 200 : 10, is_rich ? 350 : 600);
}

static void shape_freely(mb_recipe *recipe, mb_random *random)
{
    const bool is_trap = strncmp(recipe->family->name, "trap", 4) == 0;
    const int32_t most = mb_random_percent(random, 5)    ? 70
                         : mb_random_percent(random, 50) ? 33
                                                         : 13;
    recipe->width = mb_random_between(random, 2, most);
    recipe->height = mb_random_between(random, 2, most);
    if (is_trap &&
        mb_random_percent(random, 10)) { /* long enough for a detour to cost more than a turn */
        recipe->width = 521;
        recipe->height = 7;
    }
    recipe->loops = (uint32_t)mb_random_between(random, 10, 600);
    recipe->anywhere = mb_random_percent(random, is_trap ? 10 : 70);
    recipe->unsolvable = mb_random_percent(random, 4);
}

bool add_random_maze(batch *work, const mix *from, uint64_t index, const setting *how,
                     mb_error *error)
{
    mb_random random = {from->seed};
    random.state = mb_random_next(&random) + index;
    random.state = mb_random_next(&random);
    setting own = *how;
    own.rules = draw_rules(from->rules, &random);
    mb_recipe recipe = {.family = draw_family(from, own.rules, &random)};
    if (!recipe.family)
        return mb_fail(error, MB_BAD_INPUT, "no family suits the %s rules", own.rules->name);
    recipe.seed = mb_random_below(&random, 1000000000);
    if (from->blend == FAIR)
        shape_fairly(&recipe, own.rules, index, &random);
    else
        shape_freely(&recipe, &random);
    const int32_t least =
        from->blend == FAIR ? MB_MAX(recipe.family->min_width, recipe.family->min_height) | 1 : 0;
    recipe.width = from->size.width ? from->size.width
                                    : MB_MAX(recipe.width, MB_MAX(least, recipe.family->min_width));
    recipe.height = from->size.height
                        ? from->size.height
                        : MB_MAX(recipe.height, MB_MAX(least, recipe.family->min_height));
    recipe.loops = recipe.family->takes_loops ? recipe.loops : 0;
    return add_generated(work, &recipe, &own, error);
}

double count_every_maze(extent size, const mb_rules *rules)
{
    const double cells = (double)size.width * size.height;
    return cells * (cells - 1) * pow(rules->slides ? 3 : 2, cells - 2);
}

static uint64_t take_digit(uint64_t *number, uint64_t base)
{
    const uint64_t digit = *number % base;
    *number /= base;
    return digit;
}

bool add_nth_maze(batch *work, extent size, uint64_t index, const setting *how, mb_error *error)
{
    mb_canvas canvas;
    if (!mb_canvas_create(&canvas, size.width, size.height, '#', &work->arena, error))
        return false;
    const char tiles[] = {how->rules->floor, '#', 'x'};
    const int32_t cells = size.width * size.height;
    const int32_t start = (int32_t)take_digit(&index, (uint64_t)cells);
    const int32_t goal = (start + 1 + (int32_t)take_digit(&index, (uint64_t)cells - 1)) % cells;
    for (int32_t cell = 0; cell < cells; cell++)
        *mb_canvas_at(&canvas, cell % size.width, cell / size.width) =
            (char)(cell == start  ? 'S'
                   : cell == goal ? 'E'
                                  : tiles[take_digit(&index, how->rules->slides ? 3 : 2)]);
    return add_maze(work, (source){mb_canvas_text(&canvas)}, how, error);
}
