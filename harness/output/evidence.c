#include "harness/output/evidence.h"

#include <math.h>

#include "harness/output/meaning.h"
#include "harness/support/escape.h"
#include "harness/support/units.h"

mb_cost code_sought(const trial_output *trial, target sought)
{
    return sought.part ? trial->parts.items[sought.part - 1] : trial->asked->truth.cost;
}

mb_figure truth_of(const trial_output *trial, target sought)
{
    const mb_cost code = code_sought(trial, sought);
    return sought.part ? figures_of_code(code == MB_INFINITE ? 0 : code).figure[0]
                       : figure_of(trial->asked->rules, trial->asked->truth, sought.figure);
}

bool is_labelled_as(const label *words, target sought)
{
    if (is_no_answer(words))
        return false;
    if (words->hint)
        return words->hint == rank_of(sought);
    return words->figures >> sought.figure & 1 && !has_topic(words, ASIDE); /* as in "open tiles" */
}

/* How far the number is above the figure. A rounded length is taken as exact. */
static double offset_of(const trial_output *trial, target sought, const numeral *found)
{
    const mb_figure truth = truth_of(trial, sought);
    const double offset = value_beside(found, code_sought(trial, sought)) - truth.real;
    return is_rounding_of(truth, found) || (!truth.is_whole && fabs(offset) < 0.02) ? 0 : offset;
}

/* A likely slip is of up to three steps; and in the first figure, of up to two penalties too. */
bool is_near_truth(const trial_output *trial, target sought, const numeral *found)
{
    const query *asked = trial->asked;
    const double miss = fabs(offset_of(trial, sought, found));
    const double penalty = sought.figure == 0 && asked->rules->penalty
                               ? (double)asked->rules->penalty(&asked->maze)
                               : 0;
    const double penalties = penalty > 0 ? fmin(round(miss / penalty), 2) : 0;
    return fabs(miss - penalties * penalty) <= 3;
}

/* This output, and the others that have a different number in the slot with the same error. */
static size_t count_agreeing(const parsed_outputs *all, const numeral *const *found, target sought,
                             size_t index)
{
    const double offset = offset_of(&all->trials[index], sought, found[index]);
    size_t agreeing = 1;
    for (size_t i = 0; i < all->count; i++)
        agreeing += found[i] && found[i]->value != found[index]->value &&
                    fabs(offset_of(&all->trials[i], sought, found[i]) - offset) < 1e-6;
    return agreeing;
}

evidence weigh_slot(const parsed_outputs *all, slot where, target sought)
{
    evidence seen = {where, .counts_steps = true};
    const numeral *found[MOST_TRIALS];
    for (size_t i = 0; i < all->count; i++) {
        found[i] = numeral_in(all->numerals[i], where);
        if (!found[i])
            continue;
        seen.sample = seen.sample ? seen.sample : found[i];
        seen.present++;
        seen.varies |= found[i]->value != seen.sample->value;
        seen.counts_steps &= found[i]->value == (double)all->trials[i].steps;
    }
    for (size_t i = 0; i < all->count; i++) {
        if (!found[i] || !is_near_truth(&all->trials[i], sought, found[i]))
            continue;
        const double offset = offset_of(&all->trials[i], sought, found[i]);
        const size_t agreeing = count_agreeing(all, found, sought, i);
        seen.right += offset == 0;
        if (agreeing > seen.agreeing || (agreeing == seen.agreeing && offset == 0)) {
            seen.agreeing = agreeing;
            seen.offset = offset;
        }
    }
    if (seen.sample)
        seen.words = label_of(all->rules, seen.sample);
    seen.naming =
        is_labelled_as(&seen.words, sought) ? 1 : -(seen.words.hint || seen.words.figures);
    return seen;
}

bool is_stronger(const evidence *one, const evidence *other)
{
    if (one->varies != other->varies)
        return one->varies;
    if (one->agreeing != other->agreeing)
        return one->agreeing > other->agreeing;
    if ((one->offset == 0) != (other->offset == 0))
        return one->offset == 0;
    if (one->right != other->right)
        return one->right > other->right;
    return one->present != other->present ? one->present > other->present
                                          : one->naming > other->naming;
}

/* "first", "last", "3rd from last". */
static const char *describe_rank(mb_arena *arena, slot where)
{
    if (where.rank == 0)
        return where.from_end ? "last" : "first";
    return format(arena, "%s%s", ordinal(where.rank + 1).text, where.from_end ? " from last" : "");
}

const char *describe_slot(const parsed_outputs *all, const evidence *seen)
{
    text out = {.arena = all->arena};
    const char *words = printable(all->arena, copy_span(all->arena, seen->sample->label));
    const char *rank = describe_rank(all->arena, seen->where);
    const char *noun = seen->sample->text ? "value" : "number";
    if (seen->where.by == BY_PLACE)
        putf(&out, "the %s %s", rank, noun);
    else if (*words == '\0')
        putf(&out, "the %s of the %ss that begin a line", rank, noun);
    else if (seen->where.by == BY_LABEL)
        putf(&out, "the %s after '%s'", noun, words);
    else
        putf(&out, "the %s %s after text like '%s'", rank, noun, words);
    if (seen->agreeing > 1 && seen->offset != 0)
        putf(&out, " (off by %+g on %zu of %zu trial mazes)", seen->offset, seen->agreeing,
             all->count);
    return out.bytes;
}
