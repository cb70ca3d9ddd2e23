/* To count the wrong answers that a model can give is to favour the vaguest model. A depth-first
 * search with 24 orders of ties gives nearly any answer that is too high, under one of them. So a
 * hypothesis is weighed by the probability that it gave to what the solver said, over the
 * probability that chance gave to it (chance.c). The logarithms add up to its odds, in bits.
 *
 * On one maze, that probability is the share of its orders that give the outcome. A model with many
 * answers therefore earns little by a match, and loses on each right answer that it thought
 * unlikely. Or else one order is the solver's own, and foretells each outcome for certain; but to
 * pick one of 32 costs five bits. A variant pays for having been picked in the same way. Right
 * answers earn nothing, since nearly every mistake gets the easy mazes right.
 *
 * No model is exact, so on each maze the solver may stray from it, and leave the outcome to chance.
 * A close fit seldom strays. A loose one often does, as a solver with two mistakes would, or
 * with a kindred one. Both are weighed, and the close one wins at about ten matches to a miss.
 *
 * R. E. Kass and A. E. Raftery, "Bayes factors", 1995. */
#include "harness/diagnosis/hypothesis.h"

#include <math.h>

#include "harness/diagnosis/chance.h"
#include "harness/support/signals.h"
#include "maze/base/bits.h"

static const double straying[CLOSENESSES] = {[CLOSE] = 1.0 / 64, [LOOSE] = 1.0 / 4};

/* In bits. There are about 2^4 models, so the best of them gets that far by luck. */
enum {
    HOPELESS = -12,
    FAR_BEHIND = 24,
    LUCK = 4,
    CONVINCING = 7,
    LEAD = 10, /* more than one miss, which may be an order of ties that the model lacks */
    BREAKDOWN_PRICE = 5, /* for supposing that the solver breaks down when it finds no path */
};

enum { MISSES_COUNTED = 4, ORDERS_SAMPLED = 4, FAILURES_SCREENED = 6 };

hypothesis_list all_hypotheses(mb_arena *arena, model_list models, const mb_ruleset *rules)
{
    hypothesis_list all = {0};
    EACH (flawed, models) {
        const size_t first = all.count;
        for (uint32_t variant = 0; variant < flawed->variants; variant++)
            if (!repeats_a_variant((behaviour){flawed, variant}, rules))
                PUSH(arena, all,
                     (hypothesis){{flawed, variant},
                                  .order_misses = NEW(arena, uint8_t, flawed->orders)});
        for (size_t i = first; i < all.count; i++)
            all.items[i].price = log2((double)(all.count - first));
    }
    return all;
}

/* If the first few orders all match, ties do not matter here. Once `enough` have been tried and one
 * has matched, the others are run only if they may yet prove to be the solver's own. */
static order_record try_orders(const hypothesis *guess, const evidence_item *item, fault kind,
                               uint32_t enough)
{
    const uint32_t affordable = affordable_orders(guess->best.flawed, &item->asked);
    order_record made = {0};
    for (uint32_t i = 0; i < affordable; i++) {
        if (i == ORDERS_THAT_SHOW_TIES && made.matched == made.tried)
            break;
        behaviour tried = guess->best;
        tried.order = (guess->best.order + i) % tried.flawed->orders;
        if (made.matched && i >= enough && guess->order_misses[tried.order] == MISSES_COUNTED)
            continue;
        made.tried |= UINT64_C(1) << tried.order;
        made.matched |= (uint64_t)gives_outcome(tried, &item->asked, &item->said, kind)
                        << tried.order;
    }
    return made;
}

static void choose_order(hypothesis *guess, order_record made)
{
    uint8_t *misses = guess->order_misses;
    const uint64_t missed = made.matched ? made.tried & ~made.matched : 0;
    for (uint32_t order = 0; order < guess->best.flawed->orders; order++)
        if (mb_bit(&missed, order) && misses[order] < MISSES_COUNTED)
            misses[order]++;
    for (uint32_t order = 0; order < guess->best.flawed->orders; order++)
        if (misses[order] < misses[guess->best.order])
            guess->best.order = order;
}

/* That the solver says what it did, if its order of ties is among `orders`. */
static double probability_of(order_record made, uint64_t orders, double chance, closeness how)
{
    const uint64_t tried = made.tried & orders ? made.tried & orders : made.tried;
    const double share = (double)mb_count_bits(made.matched & tried) / mb_count_bits(tried);
    return (1 - straying[how]) * share + straying[how] * chance;
}

static double odds_under(const hypothesis *guess, const casebook *book, uint64_t orders,
                         closeness how)
{
    double bits = 0;
    for (size_t i = 0; i < guess->of_failures.count; i++) {
        const double chance = book->failures.items[i].chance;
        bits += log2(probability_of(guess->of_failures.items[i], orders, chance, how) / chance);
    }
    for (size_t i = 0; i < guess->of_successes.count; i++)
        bits += log2(probability_of(guess->of_successes.items[i], orders,
                                    book->successes.items[i].chance, how));
    return bits;
}

/* Before the price of the variant. */
static double odds_of(const hypothesis *guess, const casebook *book, closeness how)
{
    const double in_one_order = odds_under(guess, book, UINT64_C(1) << guess->best.order, how);
    return fmax(odds_under(guess, book, UINT64_MAX, how),
                in_one_order - log2(guess->best.flawed->orders)) -
           (is_breakdown(book->kind) ? BREAKDOWN_PRICE : 0);
}

/* Most hypotheses give none of the failures, which is soon seen. */
static bool passes_screening(const hypothesis *guess, const casebook *book)
{
    for (size_t i = 0; i < MB_MIN(book->failures.count, FAILURES_SCREENED); i++) {
        const evidence_item *item = &book->failures.items[i];
        if (may_give_outcome(guess->best, &item->asked, &item->said, book->kind))
            return true;
    }
    return false;
}

/* Against as many as `most` failures, and then as many successes. False if it is hopeless. */
static bool weigh(hypothesis *guess, casebook *book, size_t most)
{
    mb_arena *arena = &book->mazes.arena;
    if (guess->of_failures.count == 0 && !passes_screening(guess, book))
        return false;
    while (odds_of(guess, book, LOOSE) > HOPELESS) {
        const size_t failures = guess->of_failures.count, successes = guess->of_successes.count;
        order_record made;
        if (failures < MB_MIN(book->failures.count, most)) {
            made = try_orders(guess, &book->failures.items[failures], book->kind, UINT32_MAX);
            PUSH(arena, guess->of_failures, made);
            guess->explained += made.matched != 0;
        } else if (successes < MB_MIN(book->successes.count, most)) {
            made = try_orders(guess, &book->successes.items[successes], book->kind, ORDERS_SAMPLED);
            PUSH(arena, guess->of_successes, made);
            guess->contradicted += made.matched == 0;
        } else {
            for (closeness how = CLOSE; how < CLOSENESSES; how++)
                guess->odds[how] = odds_of(guess, book, how) - guess->price;
            return true;
        }
        choose_order(guess, made);
    }
    return false;
}

static closeness closeness_of(const hypothesis *guess)
{
    return guess->odds[CLOSE] >= guess->odds[LOOSE] ? CLOSE : LOOSE;
}

static double best_odds(const hypothesis *guess)
{
    return guess->odds[closeness_of(guess)];
}

static int by_odds(const void *a, const void *b)
{
    const hypothesis *one = a, *other = b;
    if (best_odds(one) != best_odds(other))
        return best_odds(one) > best_odds(other) ? -1 : 1;
    if (one->best.flawed != other->best.flawed)
        return one->best.flawed < other->best.flawed ? -1 : 1;
    return (one->best.variant > other->best.variant) - (one->best.variant < other->best.variant);
}

/* A model explains a breakdown by finding no path, which will not do if the solver can say so. */
static bool is_beyond_models(const casebook *book)
{
    EACH (item, book->successes)
        if (is_breakdown(book->kind) && says_no_path(&item->said))
            return true;
    return false;
}

/* By stages, so that little time goes to those that have fallen far behind. */
bool weigh_hypotheses(hypothesis_list *all, casebook *book, mb_error *error)
{
    const size_t longest = MB_MAX(book->failures.count, book->successes.count);
    size_t most = all->count > 0 && all->items->of_failures.count > 0 ? longest : FAILURES_SCREENED;
    if (is_beyond_models(book))
        all->count = 0;
    reckon_chances(book);
    for (bool is_last = false; !is_last && all->count > 0; most *= 2) {
        is_last = most >= longest;
        KEEP_IF(guess, *all, may_go_on(error) && weigh(guess, book, most));
        SORT(*all, by_odds);
        KEEP_IF(guess, *all, best_odds(guess) > best_odds(all->items) - FAR_BEHIND);
    }
    return may_go_on(error);
}

static bool is_restated(const hypothesis *guess, hypothesis_list all)
{
    EACH (other, all)
        if (!other->best.flawed->yields && other->odds[CLOSE] == guess->odds[CLOSE])
            return true;
    return false;
}

void drop_restated(hypothesis_list *all)
{
    KEEP_IF(guess, *all, !guess->best.flawed->yields || !is_restated(guess, *all));
}

bool is_promising(const hypothesis *guess)
{
    return best_odds(guess) + guess->price > 0;
}

bool fits_closely(const hypothesis *guess)
{
    return closeness_of(guess) == CLOSE && guess->odds[CLOSE] >= LUCK;
}

bool is_convincing(const hypothesis *guess)
{
    return closeness_of(guess) == CLOSE && guess->odds[CLOSE] >= CONVINCING;
}

/* A second mistake can add wrong answers, but it cannot make right what the first gets wrong. */
bool fits_in_part(const hypothesis *guess)
{
    return guess->odds[LOOSE] >= CONVINCING + LUCK && guess->contradicted == 0;
}

bool is_borderline(const hypothesis *guess)
{
    return fabs(guess->odds[CLOSE] - guess->odds[LOOSE]) < LUCK;
}

bool beats(const hypothesis *leader, const hypothesis *rival)
{
    const closeness how = closeness_of(leader);
    return leader->odds[how] >= rival->odds[how] + LEAD;
}
