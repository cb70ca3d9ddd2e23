/* Columns are paired by their labels, then by how often they are equal, and then by their order.
 * The last step matters: a part that one program always gets differently is never equal. */
#include "harness/output/pairing.h"

#include <math.h>

#include "harness/support/units.h"

/* It stands for every column. */
static bool is_only_none(answer_list all)
{
    return all.count == 1 && isinf(all.items->value);
}

static const stated_answer *in_column(const selection *how, answer_list all, size_t column)
{
    static const stated_answer missing = {"nothing", NAN};
    const size_t index = how->from_end ? all.count + column - how->columns : column;
    return index < all.count ? &all.items[index] : is_only_none(all) ? all.items : &missing;
}

answer_list select_answers(mb_arena *arena, const selection *how, answer_list all)
{
    answer_list chosen = {0};
    for (size_t i = 0; i < how->count; i++)
        PUSH(arena, chosen, *in_column(how, all, how->chosen[i]));
    return how->takes_all ? all : chosen;
}

const char *describe_selection(mb_arena *arena, const selection *how)
{
    const char *last = how->from_end ? "last " : "";
    if (how->takes_all)
        return "all the answers";
    if (how->columns == 1)
        return format(arena, "the %sanswer", last);
    strings places = {0};
    for (size_t i = 0; i < how->count; i++)
        addf(arena, &places, "%s", ordinal(how->chosen[i] + 1).text);
    return format(arena, "the %s of the %s%zu answers", join(arena, places, " and "), last,
                  how->columns);
}

static selection count_columns(sample_list samples, size_t side)
{
    size_t with[MOST_COLUMNS + 2] = {0}, total = 0, usual = 1, least = MOST_COLUMNS;
    EACH (each, samples) {
        if (is_only_none(each->of[side]))
            continue;
        const size_t count = MB_MIN(each->of[side].count, MOST_COLUMNS + 1);
        total++;
        usual = ++with[count] > with[usual] ? count : usual;
        least = MB_MIN(least, count);
    }
    const bool varies = usual > MOST_COLUMNS || with[usual] < total;
    return (selection){.columns = varies ? least : usual, .from_end = varies};
}

/* Of two columns, over all the samples. */
typedef struct agreement {
    size_t equals;
    double nearness; /* each sample adds from 0 to 1 */
    bool varies;
    bool crosses; /* they are different coordinates of a point */
    uint32_t parts[SIDES];
} agreement;

static agreement agreement_of(sample_list samples, const selection how[SIDES],
                              const size_t pair[SIDES])
{
    agreement found = {0};
    EACH (each, samples) {
        const stated_answer *both[SIDES];
        for (size_t side = 0; side < SIDES; side++) {
            both[side] = in_column(&how[side], each->of[side], pair[side]);
            found.varies |= !is_same_answer(
                both[side], in_column(&how[side], samples.items->of[side], pair[side]));
            found.parts[side] = MB_MAX(found.parts[side], both[side]->part);
        }
        found.crosses |= both[0]->place && both[1]->place && both[0]->place != both[1]->place;
        const double a = both[0]->value, b = both[1]->value;
        const double gap = fabs(a - b) / (fabs(a) + fabs(b));
        const bool is_same = is_same_answer(both[0], both[1]);
        found.equals += is_same;
        found.nearness += is_same ? 1 : isfinite(gap) ? 1 - gap : 0;
    }
    return found;
}

/* How good a reason there is to pair two more columns; 0 for none. */
static double merit_of(sample_list samples, const selection how[SIDES], const size_t pair[SIDES])
{
    const double as_last_resort = 1, by_order = 3, by_constant = 5, by_values = 7, by_part = 9;
    bool is_beside_a_pair = false, has_telling_pair = false;
    for (size_t i = 0; i < how->count; i++) {
        const size_t made[] = {how[0].chosen[i], how[1].chosen[i]};
        if (made[0] == pair[0] || made[1] == pair[1])
            return 0;
        const agreement known = agreement_of(samples, how, made);
        has_telling_pair |= known.varies || known.parts[0];
        is_beside_a_pair |= made[0] + pair[1] == made[1] + pair[0];
    }
    const agreement found = agreement_of(samples, how, pair);
    const bool is_level = how[0].columns - pair[0] == how[1].columns - pair[1];
    const double share = (found.nearness + 0.01 * is_level) / (double)samples.count;
    if (found.crosses && !how[0].from_end && !how[1].from_end)
        return 0;
    if (found.parts[0] && found.parts[1])
        return found.parts[0] == found.parts[1] ? by_part + share : 0;
    if (2 * found.equals > samples.count)
        return (found.varies ? by_values : by_constant) + share;
    if (is_beside_a_pair && (found.varies || samples.count == 1))
        return by_order + share;
    if (found.varies ? has_telling_pair : how->count > 0)
        return 0;
    return as_last_resort + share / 2 + 0.75 * found.varies;
}

/* The pairs stay in the order in which the first program prints them. */
static void insert_pair(selection how[SIDES], const size_t pair[SIDES])
{
    size_t place = 0;
    while (place < how->count && how->chosen[place] < pair[0])
        place++;
    for (size_t side = 0; side < SIDES; side++) {
        size_t *slot = &how[side].chosen[place];
        memmove(slot + 1, slot, (how[side].count++ - place) * sizeof *slot);
        *slot = pair[side];
    }
}

static bool add_best_pair(sample_list samples, selection how[SIDES])
{
    double most = 0;
    size_t best[SIDES] = {0}, pair[SIDES];
    for (pair[0] = 0; pair[0] < how[0].columns; pair[0]++)
        for (pair[1] = 0; pair[1] < how[1].columns; pair[1]++) {
            const double merit = merit_of(samples, how, pair);
            if (merit > most) {
                most = merit;
                memcpy(best, pair, sizeof pair);
            }
        }
    if (most > 0)
        insert_pair(how, best);
    return most > 0;
}

/* Lists that are as long as each other, and never equal, may be two paths of one length. */
static bool are_same_lists(sample_list samples)
{
    size_t as_long = 0, same = 0;
    EACH (each, samples) {
        as_long += each->of[0].count == each->of[1].count;
        same += are_same_answers(each->of[0], each->of[1]);
    }
    return 2 * as_long > samples.count && same > 0;
}

void pair_answers(sample_list samples, selection how[SIDES])
{
    for (size_t side = 0; side < SIDES; side++)
        how[side] = count_columns(samples, side);
    how[0].takes_all = how[1].takes_all =
        (how[0].from_end || how[1].from_end) && are_same_lists(samples);
    while (!how->takes_all && add_best_pair(samples, how))
        continue;
}
