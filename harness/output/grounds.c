#include "harness/output/grounds.h"

#include <math.h>

#include "harness/output/meaning.h"

/* The mean of its errors, each as a share of the larger number. A right one counts for more than a
 * near one, since two parts may differ by very little. */
static double distance_to(const parsed_outputs *all, slot where, size_t part)
{
    static const double for_any_miss = 0.05;
    double sum = 0;
    for (size_t i = 0; i < all->count; i++) {
        const numeral *found = numeral_in(all->numerals[i], where);
        const mb_cost truth = all->trials[i].parts.items[part - 1];
        if (!found || truth == MB_INFINITE || states_answer(found, truth))
            continue;
        const double value = found->value, due = real_of_code(truth);
        const bool is_comparable = isfinite(value) && value * due >= 0 && !is_text_code(truth);
        sum +=
            for_any_miss + (is_comparable ? fabs(value - due) / fmax(fabs(value), fabs(due)) : 1);
    }
    return sum / (double)all->count;
}

/* The part whose answers the slot's numbers are nearest to; or 0 if they are near none. */
static size_t nearest_part(const answer_search *sought, slot where)
{
    const parsed_outputs *all = sought->all;
    double least = 0.4;
    size_t nearest = 0;
    for (size_t part = 1; part <= all->trials->parts.count; part++) {
        const double distance = distance_to(all, where, part);
        if (distance < least || (distance == least && part == sought->target.part)) {
            least = distance;
            nearest = part;
        }
    }
    return nearest;
}

/* Where a puzzle has parts, a number is for the one that its label names, or else the nearest. */
static bool is_for_other_part(const answer_search *sought, const evidence *seen)
{
    if (sought->target.part == 0)
        return false;
    const bool is_named =
        seen->words.part > 0 && seen->words.part <= sought->all->trials->parts.count;
    const size_t part = is_named ? seen->words.part : nearest_part(sought, seen->where);
    const bool takes_any = sought->insists && sought->ground == BY_ELIMINATION;
    return part != sought->target.part && (part > 0 || !takes_any);
}

bool always_equals_steps(const parsed_outputs *all, target sought)
{
    for (const trial_output *trial = all->trials; trial < all->trials + all->count; trial++)
        if (truth_of(trial, sought).real != (double)trial->steps)
            return false;
    return true;
}

/* A count of a path's moves or points is often near a figure without being meant as it. */
static bool only_describes_path(const answer_search *sought, const evidence *seen)
{
    const parsed_outputs *all = sought->all;
    if (seen->words.counts_places && seen->offset == 1 && sought->target.figure == 0)
        return true;
    if (is_whole_figure(all->rules, sought->target.figure))
        return all->rules->answer_is_path && seen->offset != 0 && seen->naming <= 0;
    return seen->counts_steps &&
           (!always_equals_steps(all, sought->target) || seen->words.topic == LENGTH);
}

/* The length of one path is often equal to the count of tiles, but is not meant as it. */
static bool is_length_for_tiles(const answer_search *sought, const evidence *seen)
{
    return is_tiles_figure(sought->all->rules, sought->target.figure) && seen->naming <= 0 &&
           (seen->counts_steps || seen->words.topic == LENGTH);
}

bool has_right_values(const parsed_outputs *all, const evidence *seen)
{
    return seen->agreeing >=
           (seen->offset == 0 ? MB_MAX(all->count / 4, 2) : MB_MAX(all->count / 2, 3));
}

static bool is_in_most(const parsed_outputs *all, size_t count)
{
    return 4 * count >= 3 * all->count;
}

/* Where a whole number is due, a fraction is more likely a time, unless something speaks for it. */
static bool is_stray_fraction(const answer_search *sought, const evidence *seen)
{
    const double value = seen->sample->value;
    const bool is_vouched_for = seen->agreeing > 0 || sought->ground == BY_NAME;
    return value != floor(value) && is_whole_figure(sought->all->rules, sought->target.figure) &&
           (value < 1 || !is_vouched_for);
}

bool is_about_right(const parsed_outputs *all, const evidence *seen, target sought, double factor)
{
    size_t fitting = 0;
    for (size_t i = 0; i < all->count; i++) {
        const numeral *found = numeral_in(all->numerals[i], seen->where);
        const double truth = truth_of(&all->trials[i], sought).real;
        fitting += found && !is_text_code(code_sought(&all->trials[i], sought)) &&
                   found->value >= fmin(truth / factor, truth * factor) &&
                   found->value <= fmax(truth / factor, truth * factor);
    }
    return seen->varies && is_in_most(all, fitting);
}

/* Two bare numbers are the two answers in their order, if each is mostly about the right size. */
static bool is_in_bare_pair(const answer_search *sought, const evidence *seen)
{
    const parsed_outputs *all = sought->all;
    const size_t place = rank_of(sought->target) - 1;
    const bool has_two = all->rules->core.has_tiles || all->trials->parts.count == 2;
    for (size_t i = 0; i < all->count; i++) {
        const numeral_list own = all->numerals[i];
        if (!has_two || own.count != 2 || numeral_in(own, seen->where) != &own.items[place])
            return false;
    }
    return seen->words.topic == NO_WORDS && !seen->counts_steps &&
           is_about_right(all, seen, sought->target, 2);
}

bool has_right_form(const parsed_outputs *all, slot where, target sought)
{
    size_t fitting = 0;
    for (size_t i = 0; i < all->count; i++) {
        const numeral *found = numeral_in(all->numerals[i], where);
        fitting += found && has_form_of(found, code_sought(&all->trials[i], sought));
    }
    return is_in_most(all, fitting);
}

static size_t count_answers_after(const mb_ruleset *rules, numeral_list own, const numeral *found)
{
    size_t count = 0;
    while (++found < own.items + own.count) {
        const label words = label_of(rules, found);
        count += !found->is_heading && !is_no_answer(&words) && (found->text || found->unit == 1);
    }
    return count;
}

/* A wrong list or word is no nearer to the answer than any other. So it is known by its form, and
 * by its place: only the answers to later parts may follow it. */
static bool is_text_in_its_place(const answer_search *sought, const evidence *seen)
{
    const parsed_outputs *all = sought->all;
    const target wanted = sought->target;
    if (!has_right_form(all, seen->where, wanted) || is_no_answer(&seen->words) ||
        !(seen->varies || (is_word_for_yes_or_no(seen->sample) && !seen->words.is_fixed)))
        return false;
    const size_t part = wanted.part == 0   ? 0
                        : seen->words.part ? seen->words.part
                                           : nearest_part(sought, seen->where);
    size_t in_place = 0;
    for (size_t i = 0; i < all->count; i++) {
        const numeral *found = numeral_in(all->numerals[i], seen->where);
        in_place += found && count_answers_after(all->rules, all->numerals[i], found) <=
                                 all->trials->parts.count - wanted.part;
    }
    return (part == 0 || part == wanted.part) && is_in_most(all, in_place);
}

/* A number that never changes needs a plain label before it, as "cost: 0" has. */
static bool is_stray_constant(const answer_search *sought, const evidence *seen)
{
    const bool is_named_after = sought->ground == BY_NAME &&
                                label_in(sought->all->rules, seen->sample->lead).topic != ANSWER;
    return !seen->varies && (!sought->takes_constant || seen->words.is_fixed ||
                             seen->sample->is_heading || is_named_after);
}

bool meets_ground(const answer_search *sought, const evidence *seen)
{
    const parsed_outputs *all = sought->all;
    if (sought->ground == BY_NAME && is_text_in_its_place(sought, seen))
        return true;
    if (is_stray_constant(sought, seen))
        return false;
    if (sought->has_path && only_describes_path(sought, seen))
        return false;
    if (sought->ground == BY_VALUE)
        return has_right_values(all, seen) && !is_for_other_part(sought, seen) &&
               !is_length_for_tiles(sought, seen);
    if (!is_in_most(all, seen->present) || is_stray_fraction(sought, seen))
        return false;
    if (sought->ground == BY_ELIMINATION)
        return !seen->words.is_time && seen->words.topic != WORK &&
               !is_for_other_part(sought, seen);
    return is_in_bare_pair(sought, seen) ||
           (seen->naming > 0 && (seen->words.hint || !is_for_other_part(sought, seen)));
}
