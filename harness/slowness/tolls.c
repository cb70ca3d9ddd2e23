/* Tells apart the searches whose steps are dear. Each model says that the time on any maze is
 *
 *     a * (its tiles) + b * (the steps of a sound search) + c * (the model's toll)
 *
 * for the same three prices, which are fitted to all the rungs at once. The designs make the tolls
 * differ tenfold and more: a corridor has a long path and no frontier, and a tree the reverse. */
#include <math.h>

#include "harness/slowness/causes.h"

enum { TILES_TERM, STEPS_TERM, TOLL_TERM, TERMS };

/* A model may miss any time by this factor. */
static const double tolerance = 3;

/* One fit beats another if its error is this many times less. */
static const double margin = 1.5;

/* No fit is taken to be closer than this on a rung, as a logarithm: the machine varies as much. */
static const double least_error = 0.15;

/* A time this far below the longest may be no more than a compiler or a collector at work. */
static const double widest_span = 30;

/* The share of the time that a toll must reach. A heap alone can triple the cost of a step. */
static const double least_share = 0.7;

typedef struct timed_rung {
    size_t ladder;
    bool is_steep; /* its ladder */
    double ns, tiles;
    const forecast *sound; /* for each variant */
} timed_rung;

typedef struct timed_rungs {
    LIST(timed_rung) all;
    double clear_ns; /* any time below this counts as this */
    uint32_t variants;
} timed_rungs;

typedef struct pricing {
    toll paid;
    uint32_t variant;
    double prices[TERMS];
} pricing;

typedef struct fit {
    double error;    /* the sum of the squares, of logarithms */
    double share;    /* the toll's greatest, on a ladder that is steep */
    uint32_t missed; /* a bit for each ladder on which it passes the tolerance */
    const slow_model *cause;
} fit;

static bool is_steep(const meter *with, const ladder *steps)
{
    return growth_of(with, steps, CPU_NS).kind >= AS_A_POWER;
}

static timed_rungs list_rungs(const meter *with, ladder_list ladders)
{
    timed_rungs rungs = {.clear_ns = least_clear_work(with, CPU_NS)};
    EACH (steps, ladders)
        EACH (one, steps->rungs) {
            if (!is_finished(one->taken))
                continue;
            const timed_rung made = {(size_t)(steps - ladders.items), is_steep(with, steps),
                                     work_of(with, one->taken, CPU_NS), one->area, one->sound};
            rungs.clear_ns = fmax(rungs.clear_ns, made.ns / widest_span);
            rungs.variants = one->variants;
            PUSH(with->test.arena, rungs.all, made);
        }
    return rungs;
}

static double term_of(const pricing *self, const timed_rung *one, size_t term)
{
    return term == TILES_TERM
               ? one->tiles
               : one->sound[self->variant].tolls[term == STEPS_TERM ? STEPS : self->paid];
}

static double predict(const pricing *self, const timed_rung *one)
{
    double ns = 0;
    for (size_t term = 0; term < TERMS; term++)
        ns += self->prices[term] * term_of(self, one, term);
    return ns;
}

/* Least squares of the relative errors, a price at a time, with none below zero. */
static void fit_prices(pricing *self, const timed_rungs *rungs)
{
    enum { TURNS = 1000 };
    for (size_t turn = 0; turn < TURNS; turn++) {
        double pull = 0, weight = 0, *price = &self->prices[turn % TERMS];
        EACH (one, rungs->all) {
            const double predicted = predict(self, one);
            const double scale = sqrt((one->ns + rungs->clear_ns) *
                                      ((turn < TERMS ? one->ns : predicted) + rungs->clear_ns));
            const double own = term_of(self, one, turn % TERMS) / scale;
            pull += own * (one->ns - predicted) / scale;
            weight += own * own;
        }
        *price = weight > 0 ? fmax(*price + pull / weight, 0) : 0;
    }
}

static fit fit_of(pricing tried, const timed_rungs *rungs)
{
    fit_prices(&tried, rungs);
    fit found = {0};
    EACH (one, rungs->all) {
        const double predicted = fmax(predict(&tried, one), rungs->clear_ns);
        const double miss = fabs(log(fmax(one->ns, rungs->clear_ns) / predicted));
        found.error += pow(fmax(miss, one->ns > rungs->clear_ns ? least_error : 0), 2);
        found.missed |= (uint32_t)(miss > log(tolerance)) << one->ladder;
        if (one->is_steep)
            found.share = fmax(found.share, tried.prices[TOLL_TERM] *
                                                term_of(&tried, one, TOLL_TERM) / predicted);
    }
    return found;
}

static fit best_fit(const slow_model *cause, const timed_rungs *rungs)
{
    fit best = {HUGE_VAL};
    for (size_t i = 0; i < MB_COUNT(cause->tolls); i++)
        for (uint32_t variant = 0; variant < rungs->variants; variant++) {
            const fit own = fit_of((pricing){cause->tolls[i], variant}, rungs);
            best = own.error < best.error ? own : best;
        }
    best.cause = cause;
    return best;
}

/* The less of the time a toll takes, the more it must explain: a small one resembles any other. */
static bool is_beyond_doubt(fit best, double sound_error)
{
    const double least_gain = 2, least_evidence = 13;
    const double gain = sound_error / best.error;
    return gain >= least_gain && gain * best.share >= least_evidence * (1 - best.share);
}

/* There are suspects only if some work outgrows its maze, and the model that fits best does so
 * better than a sound search, and for the most part by its toll. */
slow_suspect_list weigh_tolls(const meter *with, ladder_list ladders, bool *is_doubtful)
{
    mb_arena *arena = with->test.arena;
    slow_suspect_list suspects = {0};
    bool has_steep = false;
    EACH (steps, ladders)
        has_steep |= is_steep(with, steps);
    if (!has_steep)
        return suspects;
    const timed_rungs rungs = list_rungs(with, ladders);
    LIST(fit) fits = {0};
    fit best = {HUGE_VAL};
    for (size_t i = 0; slow_model_at(i); i++)
        if (slow_model_at(i)->marks == MARKS_ONCE) {
            const fit own = best_fit(slow_model_at(i), &rungs);
            PUSH(arena, fits, own);
            best = own.error < best.error ? own : best;
        }
    const double sound_error = best_fit(&(slow_model){.tolls = {HEAP}}, &rungs).error;
    if (best.share < least_share || best.missed || margin * best.error > sound_error)
        return suspects;
    *is_doubtful = !is_beyond_doubt(best, sound_error);
    EACH (own, fits)
        if (own->error < sound_error)
            PUSH(arena, suspects,
                 (slow_suspect){own->cause, ladders.count - mb_count_bits(own->missed),
                                ladders.count, own->error <= margin * best.error});
    return suspects;
}
