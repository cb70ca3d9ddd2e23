#include "harness/results/payback.h"

#include <math.h>

#include "harness/support/units.h"

double time_for_queries(mb_arena *arena, const record *one, const row *entry, double queries)
{
    return preparation_time(one, entry).median + queries * median_time(arena, one, entry);
}

static bool differ_clearly(mb_arena *arena, const record *one, const row *entry, const row *other)
{
    return is_clear_difference(time_ratio(arena, one, entry, other), noise_floor(arena, one));
}

static double queries_to_repay(double outlay, double saving)
{
    static const double most_queries = 1e15;
    return fmin(fmax(ceil(outlay / saving), 1), most_queries);
}

/* Where its line falls below the rival's for good; 0 if it never does. */
static double crossing(mb_arena *arena, const record *one, const row *entry, const row *rival)
{
    const double outlay = preparation_time(one, entry).median - preparation_time(one, rival).median,
                 saving = median_time(arena, one, rival) - median_time(arena, one, entry);
    return saving > 0 ? queries_to_repay(outlay, saving) : 0;
}

double break_even_queries(mb_arena *arena, const record *one, const row *entry)
{
    const row *rival = one->maps > 0 && is_timed(entry) ? fastest_row(arena, one, false) : NULL;
    return rival ? crossing(arena, one, entry, rival) : 0;
}

/* The crossing, and how far the intervals allow it to move. Zero if noise could explain it. */
static estimate overtakes_at(mb_arena *arena, const record *one, const row *entry, const row *rival)
{
    const estimate share = time_ratio(arena, one, entry, rival);
    if (share.median >= 1 || !differ_clearly(arena, one, entry, rival))
        return (estimate){0};
    const estimate time = headline_time(arena, one, rival), own = preparation_time(one, entry),
                   other = preparation_time(one, rival);
    return (estimate){.median = crossing(arena, one, entry, rival),
                      .low = queries_to_repay(own.low - other.high, time.high * (1 - share.low)),
                      .high = queries_to_repay(own.high - other.low, time.low * (1 - share.high))};
}

typedef struct choice {
    const row *entry;
    estimate from; /* queries */
} choice;

typedef LIST(choice) choice_list;

static bool is_candidate(const row *entry)
{
    return is_timed(entry) && is_exact_contender(entry);
}

/* The rival of break_even_queries(), so that the two agree; or else the best for one query. */
static const row *first_choice(mb_arena *arena, const record *one)
{
    const row *best = fastest_row(arena, one, false);
    if (best)
        return best;
    EACH (entry, one->rows)
        if (is_candidate(entry) && (!best || time_for_queries(arena, one, entry, 1) <
                                                 time_for_queries(arena, one, best, 1)))
            best = entry;
    return best;
}

/* The first to overtake it, if any does. */
static choice next_choice(mb_arena *arena, const record *one, const row *current)
{
    choice next = {0};
    EACH (entry, one->rows) {
        if (!is_candidate(entry))
            continue;
        const estimate from = overtakes_at(arena, one, entry, current);
        if (from.median > 0 && (!next.entry || from.median < next.from.median))
            next = (choice){entry, from};
    }
    return next;
}

/* As the queries grow from 1. Each is clearly quicker per query than the one before. */
static choice_list best_choices(mb_arena *arena, const record *one)
{
    choice_list choices = {0};
    for (choice next = {first_choice(arena, one), exactly(1)}; next.entry;
         next = next_choice(arena, one, next.entry)) {
        choice *last = choices.count > 0 ? &choices.items[choices.count - 1] : NULL;
        if (last && next.from.median <= last->from.median) /* so the last never leads */
            last->entry = next.entry;
        else
            PUSH(arena, choices, next);
    }
    return choices;
}

static const char *choice_text(mb_arena *arena, const record *one, choice made, bool is_only)
{
    const row *chosen = made.entry;
    strings equals = {0};
    EACH (entry, one->rows)
        if (entry != chosen && is_candidate(entry) && !differ_clearly(arena, one, entry, chosen))
            PUSH(arena, equals, entry->solver);
    text out = {.arena = arena};
    putf(&out, "Use %s ", chosen->solver);
    if (made.from.median == 1)
        put(&out,
            is_only && equals.count == 0 ? "for any number of queries" : "from the first query on");
    else
        putf(&out, "from about %s queries on (%s to %s, given the noise)",
             as_count(to_digits(made.from.median, 2, round)).text,
             as_count(to_digits(made.from.low, 2, floor)).text,
             as_count(to_digits(made.from.high, 2, ceil)).text);
    if (chosen->prepare_ns.count > 0)
        putf(&out, "; it prepares for %s", as_duration(preparation_time(one, chosen).median).text);
    if (chosen->prepare_ns.count > 0 && chosen->prepared_bytes > 0)
        putf(&out, " and keeps %s", as_bytes(chosen->prepared_bytes).text);
    if (equals.count > 0)
        putf(&out, ". Per query, it does not clearly differ from %s", join(arena, equals, " or "));
    put(&out, ".");
    return out.bytes;
}

advice advice_for(mb_arena *arena, const record *one)
{
    advice made = {format(arena, "For the least time on %s, preparation included:", one->id)};
    size_t contenders = 0;
    EACH (entry, one->rows)
        contenders += is_exact_contender(entry);
    if (one->maps != 1 || contenders < 2 || !equal(one->kind, "solve"))
        return made;
    const choice_list choices = best_choices(arena, one);
    EACH (each, choices)
        PUSH(arena, made.choices, choice_text(arena, one, *each, choices.count == 1));
    return made;
}
