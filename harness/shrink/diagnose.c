/* The solver is run on its known failures and on witnesses: mazes that fool one model or another.
 * The witnesses tell the models apart, since a solver that lacks a model's flaw gets them right.
 */
#include "harness/shrink/diagnose.h"

#include <math.h>

#include "harness/shrink/witnesses.h"

enum { WITNESS_TRIES = 1500, WITNESSES_EACH = 6, LARGEST_AREA = 1 << 20 };

/* A fault in the tiles is beside the point when the cost is in question, and the other way round.
 */
static bool is_relevant(const experiment *test, fault kind)
{
    if (is_breakdown(test->kind))
        return kind == test->kind;
    return kind != NO_FAULT && kind <= WRONG_TILES &&
           (kind == WRONG_TILES) == (test->kind == WRONG_TILES);
}

typedef struct rating {
    diagnosis result;
    bool explains_counterexample;
    size_t best_agreement; /* of any one way to break ties, over all the mazes */
} rating;

static rating rate(const experiment *test, const model *flawed, const outcome *outcomes)
{
    const batch *work = &test->work;
    const bool cost_only = test->kind != WRONG_TILES;
    rating made = {{flawed, .mazes = work->queries.count}};
    size_t *agreements = NEW(test->arena, size_t, count_tie_orders(flawed));
    for (size_t i = 0; i < work->queries.count; i++) {
        const query *asked = &work->queries.items[i];
        bool is_matched = false;
        for (uint32_t ties = 0; ties < count_tie_orders(flawed); ties++) {
            const outcome said = run_model(flawed, asked, ties, NULL);
            if (!accounts_for(asked, &said, &outcomes[i], test->kind))
                continue;
            agreements[ties]++;
            made.best_agreement = MB_MAX(made.best_agreement, agreements[ties]);
            made.result.ties = i == 0 && !is_matched ? ties : made.result.ties;
            is_matched = true;
        }
        const fault kind = fault_of(asked, &outcomes[i]);
        made.explains_counterexample |= i == 0 && is_matched;
        made.result.wrong += is_relevant(test, kind);
        made.result.explained += is_relevant(test, kind) && is_matched;
        made.result.contradicted += outcomes[i].ending == ANSWERED &&
                                    (kind == NO_FAULT || (cost_only && kind == WRONG_TILES)) &&
                                    !is_matched;
    }
    return made;
}

static bool is_credible(const experiment *test, const rating *rated)
{
    if (is_breakdown(test->kind) && !rated->explains_counterexample)
        return false;
    const diagnosis *result = &rated->result;
    const size_t share =
        rated->explains_counterexample ? 4 : 2; /* the solver may have a second bug */
    return result->explained >= MB_MIN(result->wrong, 2) && result->explained > 0 &&
           share * result->explained >= result->wrong &&
           result->explained >= 3 * result->contradicted;
}

static bool is_better(const rating *one, const rating *other)
{
    const size_t own = one->result.explained + other->result.contradicted;
    const size_t rival = other->result.explained + one->result.contradicted;
    if (one->explains_counterexample != other->explains_counterexample)
        return one->explains_counterexample;
    return own != rival ? own > rival : one->best_agreement > other->best_agreement;
}

static const char *remark_on_offsets(const experiment *test, const outcome *outcomes)
{
    const mb_ruleset *rules = test->rules;
    const size_t figure = test->kind == WRONG_TILES || outcomes->omits_figure[0];
    double offset = 0;
    size_t count = 0;
    for (size_t i = 0; i < test->work.queries.count; i++) {
        const query *asked = &test->work.queries.items[i];
        const mb_answer said = outcomes[i].claim.answer;
        if (!is_relevant(test, fault_of(asked, &outcomes[i])) || outcomes[i].ending != ANSWERED ||
            said.cost == MB_INFINITE)
            continue;
        const double own =
            figure_of(rules, said, figure).real - figure_of(rules, asked->truth, figure).real;
        if (count++ > 0 && own != offset)
            return NULL;
        offset = own;
    }
    if (count < 4 || offset == 0)
        return NULL;
    return format(test->arena, "On all %zu mazes that it gets wrong, its %s figure is %g too %s.",
                  count, figure_name(rules, figure), fabs(offset), offset > 0 ? "high" : "low");
}

bool diagnose(experiment *test, model_list models, canvas_list failures, diagnosis *found,
              mb_error *error)
{
    *found = (diagnosis){0};
    mix from;
    if (mix_for(test, (extent){0}, 99, &from) &&
        !find_witnesses(test, models, &from, WITNESS_TRIES, WITNESSES_EACH, &failures, error))
        return false;
    clear_batch(&test->work);
    EACH (maze, failures) {
        bool is_added = false;
        const bool is_affordable =
            maze == failures.items || maze->width * maze->height <= LARGEST_AREA;
        if (is_affordable && !offer_maze(test, *maze, &is_added, error))
            return false;
    }
    const outcome *outcomes = run_experiment(test, error);
    if (!outcomes)
        return false;

    rating best = {{.mazes = test->work.queries.count}};
    EACH (flawed, models) {
        const rating rated = rate(test, flawed, outcomes);
        if (is_credible(test, &rated) && (!best.result.match || is_better(&rated, &best)))
            best = rated;
    }
    *found = best.result;
    found->remark = found->match ? NULL : remark_on_offsets(test, outcomes);
    return true;
}
