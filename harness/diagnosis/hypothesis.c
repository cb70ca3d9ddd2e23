#include "harness/diagnosis/hypothesis.h"

#include "harness/support/signals.h"

enum {
    MISSES_COUNTED = 4,   /* for one order of ties */
    FAILURES_TO_MISS = 8, /* after which a hypothesis that has explained none is hopeless */
    FEWEST_EXPLAINED = 4,
    LEAD = 2 /* in misses, since one may be an order of ties that the model lacks */
};

bool has_maze(board_list boards, mb_board maze)
{
    EACH (held, boards)
        if (same_board(held, &maze))
            return true;
    return false;
}

/* Where an outcome belongs, or NULL. A wrong count of tiles has a right cost, and a wrong cost says
 * nothing about the counting. Any answer is a success where the question is a breakdown. */
static evidence_list *list_for(casebook *book, const query *asked, const outcome *said)
{
    const fault kind = fault_of(asked, said);
    if (is_breakdown(book->kind) && kind == book->kind)
        return &book->failures;
    if (said->ending != ANSWERED)
        return NULL;
    if (is_breakdown(book->kind) || kind == NO_FAULT)
        return &book->successes;
    if (book->kind == WRONG_TILES)
        return kind == WRONG_TILES ? &book->failures : NULL;
    return kind == WRONG_TILES ? &book->successes : &book->failures;
}

bool add_evidence(casebook *book, const experiment *test, mb_board maze, const outcome *said,
                  mb_error *error)
{
    mb_arena *arena = &book->mazes.arena;
    if (has_maze(book->boards, maze))
        return true;
    const query *asked = add_proved(test, &book->mazes, maze, error);
    if (!asked)
        return false;
    PUSH(arena, book->boards, copy_board(arena, maze));
    evidence_list *list = list_for(book, asked, said);
    if (list && is_small_enough_to_model(asked))
        PUSH(arena, *list, (evidence_item){*asked, copy_outcome(arena, *said)});
    return true;
}

hypothesis_list all_hypotheses(mb_arena *arena, model_list models, const mb_ruleset *rules)
{
    hypothesis_list all = {0};
    EACH (flawed, models)
        for (uint32_t variant = 0; variant < flawed->variants; variant++)
            if (!repeats_a_variant((behaviour){flawed, variant}, rules))
                PUSH(arena, all,
                     (hypothesis){{flawed, variant},
                                  .order_misses = NEW(arena, uint8_t, flawed->orders)});
    return all;
}

/* Whether some order of ties gives the outcome. Once one has, the others are run only if they may
 * yet prove to be the solver's own. */
static bool is_consistent(hypothesis *guess, const evidence_item *item, fault kind)
{
    const uint32_t orders = guess->best.flawed->orders;
    const uint32_t affordable = affordable_orders(guess->best.flawed, &item->asked);
    bool has_match = false;
    for (uint32_t i = 0; i < affordable; i++) {
        behaviour tried = guess->best;
        tried.order = (guess->best.order + i) % orders;
        uint8_t *misses = &guess->order_misses[tried.order];
        if (has_match && *misses == MISSES_COUNTED)
            continue;
        const bool matches = gives_outcome(tried, &item->asked, &item->said, kind);
        if (!matches && *misses < MISSES_COUNTED)
            ++*misses;
        has_match |= matches;
    }
    for (uint32_t order = 0; order < orders; order++)
        if (guess->order_misses[order] < guess->order_misses[guess->best.order])
            guess->best.order = order;
    guess->paths_foretold +=
        has_match && item->said.ending == ANSWERED && item->said.claim.answer.cost != MB_INFINITE;
    return has_match;
}

static bool is_hopeless(const hypothesis *guess)
{
    return guess->explained == 0 && guess->unexplained >= FAILURES_TO_MISS;
}

static void weigh(hypothesis *guess, const casebook *book)
{
    for (size_t i = guess->explained + guess->unexplained;
         i < book->failures.count && !is_hopeless(guess); i++) {
        const bool is_explained = is_consistent(guess, &book->failures.items[i], book->kind);
        guess->explained += is_explained;
        guess->unexplained += !is_explained;
    }
    /* Once more right answers speak against it than there are failures, the rest cannot save it. */
    while (guess->explained > 0 && guess->successes_weighed < book->successes.count &&
           guess->contradicted <= book->failures.count)
        guess->contradicted +=
            !is_consistent(guess, &book->successes.items[guess->successes_weighed++], book->kind);
}

static uint32_t exact_misses(const hypothesis *guess)
{
    return guess->order_misses[guess->best.order];
}

static int by_fit(const void *a, const void *b)
{
    const hypothesis *one = a, *other = b;
    if (misses_of(one) != misses_of(other))
        return misses_of(one) < misses_of(other) ? -1 : 1;
    if (one->explained != other->explained)
        return one->explained > other->explained ? -1 : 1;
    if (exact_misses(one) != exact_misses(other))
        return exact_misses(one) < exact_misses(other) ? -1 : 1;
    if (one->best.flawed != other->best.flawed)
        return one->best.flawed < other->best.flawed ? -1 : 1;
    return (one->best.variant > other->best.variant) - (one->best.variant < other->best.variant);
}

bool weigh_hypotheses(hypothesis_list *all, const casebook *book, mb_error *error)
{
    EACH (guess, *all) {
        if (!may_go_on(error))
            return false;
        weigh(guess, book);
    }
    KEEP_IF(guess, *all, guess->explained > 0);
    SORT(*all, by_fit);
    return true;
}

bool is_credible(const hypothesis *guess)
{
    return guess->explained >= guess->unexplained && guess->explained >= 3 * guess->contradicted &&
           guess->paths_foretold > guess->contradicted;
}

bool fits_closely(const hypothesis *guess)
{
    return is_credible(guess) && guess->explained >= FEWEST_EXPLAINED &&
           guess->explained >= 10 * misses_of(guess);
}

/* A rival with many orders of ties may allow all that the leader does and more. It still loses if
 * one order of the leader gives every single outcome, and none of its own comes near that. */
bool beats(const hypothesis *leader, const hypothesis *rival)
{
    return misses_of(rival) >= misses_of(leader) + LEAD ||
           (exact_misses(leader) == 0 && exact_misses(rival) == MISSES_COUNTED);
}
