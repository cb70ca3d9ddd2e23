#include "harness/output/grounds.h"

#include "harness/output/answers.h"

#include <ctype.h>
#include <math.h>

/* Whether the text next to the number holds one of these words, which are between spaces. The label
 * is taken in lower case and without its spaces and signs, so "Part 1:" holds "part1". */
static bool mentions(const parsed_outputs *all, const evidence *seen, const char *words)
{
    enum { NEAR = 24 };
    const mb_span written = seen->sample->label;
    text label = {.arena = all->arena};
    for (size_t i = 0; i < written.length; i++)
        if (isalnum((uint8_t)written.bytes[i]))
            put_char(&label, (char)tolower((uint8_t)written.bytes[i]));
    const char *before = string_of(&label) + label.length - MB_MIN(label.length, NEAR);
    const char *around =
        format(all->arena, "%s %s", before, copy_span(all->arena, seen->sample->word_after));
    strings wanted = {0};
    split(all->arena, words, " ", &wanted);
    EACH (word, wanted)
        if (strstr(around, *word))
            return true;
    return false;
}

static bool is_labelled_as(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    static const char *const usual_labels[MOST_FIGURES] = {
        "part1 partone parta p1 star1 group1 cost score",
        "part2 parttwo partb p2 star2 group2 tile seat spot"};
    return mentions(all, seen, usual_labels[figure]) ||
           mentions(all, seen, figure_name(all->rules, figure));
}

/* The part of the puzzle that its label names, from 1; or 0. */
static size_t part_named(const parsed_outputs *all, const evidence *seen)
{
    const size_t part = part_named_in(copy_span(all->arena, seen->sample->label));
    return part <= all->trials->parts.count ? part : 0;
}

/* The mean of its errors, each as a share of the larger number. A right one counts for more than a
 * near one, since two parts may differ by very little. */
static double distance_to(const parsed_outputs *all, slot where, size_t part)
{
    static const double for_any_miss = 0.05;
    double sum = 0;
    for (size_t i = 0; i < all->count; i++) {
        const numeral *found = numeral_in(all->numerals[i], where);
        const mb_cost truth = all->trials[i].parts.items[part - 1];
        if (!found || truth == MB_INFINITE || found->value == (double)truth)
            continue;
        const bool is_cost = isfinite(found->value) && found->value >= 0;
        sum +=
            for_any_miss +
            (is_cost ? fabs(found->value - (double)truth) / fmax(found->value, (double)truth) : 1);
    }
    return sum / (double)all->count;
}

/* The part whose answers the slot's numbers are nearest to; or 0 if they are near none. */
static size_t nearest_part(const parsed_outputs *all, slot where)
{
    double least = 0.4;
    size_t nearest = 0;
    for (size_t part = 1; part <= all->trials->parts.count; part++) {
        const double distance = distance_to(all, where, part);
        if (distance < least || (distance == least && part == part_of(all->rules))) {
            least = distance;
            nearest = part;
        }
    }
    return nearest;
}

/* Where a puzzle has parts, a number is for the one that its label names, or else the nearest. */
static bool is_for_other_part(const figure_search *sought, const evidence *seen)
{
    const parsed_outputs *all = sought->all;
    if (all->trials->parts.count == 0)
        return false;
    const size_t named = part_named(all, seen);
    const size_t part = named ? named : nearest_part(all, seen->where);
    const bool takes_any = sought->insists && sought->ground == BY_ELIMINATION;
    return part != part_of(all->rules) && (part > 0 || !takes_any);
}

static bool always_equals_steps(const parsed_outputs *all, size_t figure)
{
    for (const trial_output *trial = all->trials; trial < all->trials + all->count; trial++)
        if (figure_of(all->rules, trial->asked->truth, figure).real != (double)trial->steps)
            return false;
    return true;
}

/* A count of a path's moves or points is often near a figure without being meant as it. */
static bool only_describes_path(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    if (is_whole_figure(all->rules, figure))
        return all->rules->answer_is_path && seen->offset != 0 &&
               !is_labelled_as(all, seen, figure);
    return seen->counts_steps &&
           (!always_equals_steps(all, figure) || mentions(all, seen, "step moves"));
}

/* The length of one path is often equal to the count of tiles, but is not meant as it. */
static bool is_length_for_tiles(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    return is_tiles_figure(all->rules, figure) && !is_labelled_as(all, seen, figure) &&
           (seen->counts_steps || mentions(all, seen, "step length moves dist"));
}

/* It is right in a quarter of the outputs, or off by the same amount in half. */
static bool has_right_values(const parsed_outputs *all, const evidence *seen)
{
    return seen->agreeing >=
           (seen->offset == 0 ? MB_MAX(all->count / 4, 2) : MB_MAX(all->count / 2, 3));
}

/* It is in three outputs of four, and is whole if the figure is. */
static bool could_be_figure(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    const bool is_whole = seen->sample->value == round(seen->sample->value);
    return 4 * seen->present >= 3 * all->count &&
           (is_whole || !is_whole_figure(all->rules, figure));
}

/* Two bare numbers are the cost and the tiles, if the second is always about the right size. */
static bool is_second_of_bare_pair(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    if (!is_tiles_figure(all->rules, figure) || seen->counts_steps)
        return false;
    for (size_t i = 0; i < all->count; i++) {
        const numeral_list own = all->numerals[i];
        const double tiles = (double)all->trials[i].asked->truth.tiles;
        if (own.count != 2 || numeral_in(own, seen->where) != &own.items[1] ||
            own.items[1].value < tiles / 2 || own.items[1].value > 2 * tiles)
            return false;
    }
    return !mentions(all, seen, "a e i o u"); /* and so no word */
}

bool meets_ground(const figure_search *sought, const evidence *seen)
{
    const parsed_outputs *all = sought->all;
    const size_t figure = sought->figure;
    if ((sought->has_path && only_describes_path(all, seen, figure)) ||
        is_for_other_part(sought, seen))
        return false;
    if (sought->ground == BY_VALUE)
        return has_right_values(all, seen) && !is_length_for_tiles(all, seen, figure);
    if (!could_be_figure(all, seen, figure))
        return false;
    if (sought->ground == BY_NAME)
        return is_labelled_as(all, seen, figure) || part_named(all, seen) > 0 ||
               is_second_of_bare_pair(all, seen, figure);
    return !mentions(all, seen, "time elapsed took");
}
