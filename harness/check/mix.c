/* A seed and an index name one maze, whatever was drawn before it. They start a stream of random
 * numbers, which chooses in this order:
 *
 *   1. the rule set,
 *   2. a family that suits it,
 *   3. the seed of that family's maze,
 *   4. its shape: by the rule set if the maze is to be fair, which may name another family for it,
 *      and otherwise here.
 *
 * The smallest mazes, if the mix has them, go before all these.
 *
 * Users keep seeds, so neither the order nor the number of draws in a step may change. */
#include "harness/check/mix.h"

#include "harness/input/defaults.h"
#include "harness/input/roster.h"

static bool fits(const mb_family *family, extent size)
{
    return size.width == 0 ||
           (size.width >= family->min_width && size.height >= family->min_height);
}

static bool is_in_mix(size_t index, const mb_ruleset *rules, const mix *from)
{
    const mb_family *family = mb_any_family_at(index);
    if (!mb_family_suits(family, rules) || !fits(family, from->size))
        return false;
    if (from->family)
        return family == from->family;
    return from->style == ANYWHERE ? index < MB_FAMILIES_IN_THE_MIX || mb_is_terrain(family)
                                   : equal(family->name, rules->testing->family);
}

/* Loops hide most bugs, so the family that has them is six times as likely as another. */
static uint32_t weight_of(const mb_family *family)
{
    return family->takes_loops ? 6 : 1;
}

/* Each family in turn takes the place of the choice so far, by its share of the weight so far. NULL
 * if none is in the mix. */
static const mb_family *draw_family(const mix *from, const mb_ruleset *rules, mb_random *random)
{
    const mb_family *only = puzzle_of(rules)->family;
    if (only)
        return !from->family || mb_family_suits(from->family, rules) ? only : NULL;
    const mb_family *chosen = NULL, *family = NULL;
    uint32_t total = 0;
    for (size_t i = 0; (family = mb_any_family_at(i)); i++) {
        if (!is_in_mix(i, rules, from))
            continue;
        total += weight_of(family);
        if (mb_random_below(random, total) < weight_of(family))
            chosen = family;
    }
    return chosen;
}

static bool refuse_mix(const mix *from, const mb_ruleset *rules, mb_error *error)
{
    const mb_recipe recipe = {from->family, from->size.width, from->size.height};
    if (from->family &&
        !(check_family(from->family, rules, error) && mb_check_recipe(&recipe, error)))
        return false;
    return mb_fail(error, MB_BAD_INPUT,
                   "no family makes mazes as small as %dx%d; --exhaustive checks them all",
                   from->size.width, from->size.height);
}

bool narrow_mix(mix *from, mb_error *error)
{
    const mb_ruleset *last = from->rules.items[from->rules.count - 1];
    KEEP_IF(rules, from->rules, draw_family(from, *rules, &(mb_random){0}));
    return from->rules.count > 0 || refuse_mix(from, last, error);
}

/* Half are tiny, where edge cases live, and a few are wider than a word of bits. */
static int32_t draw_longest_side(mb_random *random)
{
    if (mb_random_percent(random, 5))
        return 70;
    return mb_random_percent(random, 50) ? 33 : 13;
}

/* A trap is built round its ends, so they are seldom moved. */
static mb_maze_shape draw_any_shape(const mb_family *family, mb_random *random)
{
    static const mb_maze_shape long_enough_for_a_detour = {521, 7};
    const bool is_trap = strncmp(family->name, "trap", 4) == 0;
    const int32_t longest = draw_longest_side(random);
    mb_maze_shape shape = {0};
    shape.width = mb_random_between(random, 2, longest);
    shape.height = mb_random_between(random, 2, longest);
    if (is_trap && mb_random_percent(random, 10))
        shape = long_enough_for_a_detour;
    shape.loops = (uint32_t)mb_random_between(random, 10, 600);
    shape.anywhere = mb_random_percent(random, is_trap ? 10 : 70);
    shape.unsolvable = mb_random_percent(random, 4);
    return shape;
}

/* The least that the family allows; for a fair maze, in a square with odd sides. */
static extent least_size(const mb_family *family, maze_style style)
{
    const int32_t side = MB_MAX(family->min_width, family->min_height) | 1;
    return style == FAIR ? (extent){side, side} : (extent){family->min_width, family->min_height};
}

bool add_random_maze(batch *work, const mix *from, uint64_t index, mb_error *error)
{
    if (index < from->smallest.count) {
        const small_maze *small = &from->smallest.items[index];
        return add_board(work, &small->board, small->rules, (source){.recipe.anywhere = true},
                         error);
    }
    index -= from->smallest.count;
    mb_random random = {from->seed};
    random.state = mb_random_next(&random) + index;
    random.state = mb_random_next(&random);

    const mb_ruleset *rules = draw_rules(from->rules, &random);
    const mb_family *family = draw_family(from, rules, &random);
    const uint64_t seed = mb_random_below(&random, 1000000000);
    const puzzle *own = puzzle_of(rules);
    mb_maze_shape shape = own->fair_shape ? own->fair_shape(rules, index, &random)
                          : from->style == FAIR || own->family
                              ? rules->testing->fair_maze(index, &random)
                              : draw_any_shape(family, &random);
    shape.anywhere &= !from->is_only_real;
    if (shape.family && !from->family && fits(mb_any_family_find(shape.family), from->size))
        family = mb_any_family_find(shape.family);

    const extent least = least_size(family, from->style);
    shape.width = from->size.width ? from->size.width : MB_MAX(shape.width, least.width);
    shape.height = from->size.height ? from->size.height : MB_MAX(shape.height, least.height);
    const mb_recipe recipe = mb_recipe_of(family, shape, seed);
    return add_test_maze(
        work, &recipe,
        (test_request){rules, from->varied, from->promised, .is_free = from->style == ANYWHERE},
        error);
}

bool add_large_maze(batch *work, const input_options *how, uint64_t seed, uint64_t index,
                    mb_error *error)
{
    const mb_ruleset *rules = how->rules;
    const mb_maze_shape shape = rules->testing->large_mazes[index % rules->testing->large_count];
    const mb_family *family = shape.family ? mb_any_family_find(shape.family) : usual_family(rules);
    const mb_recipe recipe =
        mb_recipe_of(family, shape, shape.seed ? shape.seed : 100 * seed + index);
    return add_test_maze(work, &recipe, (test_request){rules, .promised = how->promised}, error);
}
