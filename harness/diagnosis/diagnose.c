/* A diagnosis never rests on the one maze in hand, so it is the same from `check` as from `shrink`.
 *
 *   1. The solver's outcomes on random mazes show how often, and how, it fails.
 *   2. Each variant of each known mistake is weighed against those.
 *   3. The leader foretells failures on fresh mazes, and the solver is run on them.
 *   4. For each mistake that the leader has not beaten, mazes are sought on which the two differ,
 *      and the solver is run on those. Steps 2 to 4 repeat until nothing is left to ask.
 *
 * A mistake is the cause only if it is then convincing (hypothesis.c), and has beaten all the
 * others. */
#include "harness/diagnosis/diagnose.h"

#include "harness/diagnosis/probing.h"
#include "harness/support/signals.h"

enum {
    RANDOM_MAZES = 48,
    ENOUGH_FAILURES = 8,
    FORETOLD_FAILURES = 6,
    MAZES_FOR_A_RIVAL = 3,
    RIVALS_IN_A_ROUND = 4,
    MOST_ROUNDS = 6
};

diagnosis begin_diagnosis(experiment *test)
{
    const model_list models = open_models(test->arena, test->rules);
    return (diagnosis){test, models, {test->kind}};
}

void end_diagnosis(diagnosis *self)
{
    close_models(self->models);
    free_batch(&self->book.mazes);
}

/* Runs the solver on the experiment's batch, and takes the outcomes as evidence. */
static bool run_for_evidence(diagnosis *self, mb_error *error)
{
    experiment *test = self->test;
    const outcome *outcomes = run_experiment(test, error);
    for (size_t i = 0; outcomes && i < test->work.queries.count; i++) {
        const query *asked = &test->work.queries.items[i];
        const observation seen = {board_of(&test->work.arena, &asked->maze), asked->rules,
                                  outcomes[i]};
        if (!add_evidence(&self->book, test->proof, seen, error))
            return false;
    }
    clear_batch(&test->work);
    return outcomes != NULL;
}

static bool offer_if_new(diagnosis *self, mb_board maze, mb_error *error)
{
    if (!has_maze(self->book.boards, maze))
        offer_maze(self->test, maze);
    return may_go_on(error);
}

/* Goes on from the last that it drew, until the puzzle fails to draw one. */
static bool sample_random_mazes(diagnosis *self, mb_error *error)
{
    enum { AT_ONCE = 16 };
    const mix from = mix_for(self->test, (extent){0}, 0);
    const casebook *book = &self->book;
    SCRATCH_BATCH(drawn);
    bool ok = true;
    for (uint64_t i = 0; ok && i < RANDOM_MAZES; i++) {
        if (i % AT_ONCE == 0 && book->failures.count >= ENOUGH_FAILURES &&
            book->boards.count >= RANDOM_MAZES / 2)
            break;
        if (!add_random_maze(&drawn, &from, self->draws++, &(mb_error){0}))
            return may_go_on(error) && run_for_evidence(self, error);
        ok = offer_if_new(self, board_of(&drawn.arena, &last_query(&drawn)->maze), error) &&
             ((i + 1) % AT_ONCE != 0 || run_for_evidence(self, error));
    }
    return ok;
}

static bool is_of_mistake(const hypothesis *guess, const hypothesis *other)
{
    return guess->best.flawed == other->best.flawed;
}

/* The best variant of each other mistake that the leader has not beaten. */
static hypothesis_list unbeaten_rivals(const diagnosis *self)
{
    const hypothesis *leader = self->hypotheses.items;
    hypothesis_list rivals = {0};
    EACH (guess, self->hypotheses) {
        bool is_listed = is_of_mistake(guess, leader);
        EACH (rival, rivals)
            is_listed |= is_of_mistake(guess, rival);
        if (!is_listed && !beats(leader, guess))
            PUSH(self->test->arena, rivals, *guess);
    }
    return rivals;
}

static bool same_variant(behaviour one, behaviour other)
{
    return one.flawed == other.flawed && one.variant == other.variant;
}

/* What has been asked on behalf of one leader, so that it is not asked again. */
typedef struct inquiry {
    behaviour leader;
    bool has_no_more_failures;
    LIST(behaviour) inseparable;
} inquiry;

static bool lacks_evidence(const hypothesis *leader)
{
    return fits_closely(leader) && !is_convincing(leader);
}

static bool choose_mazes(diagnosis *self, maze_pool *pool, inquiry *done, board_list *chosen,
                         mb_error *error)
{
    const behaviour leader = self->hypotheses.items->best;
    const bool is_new = !same_variant(leader, done->leader);
    if (is_new)
        *done = (inquiry){leader};
    const bool is_in_doubt =
        is_borderline(self->hypotheses.items) || lacks_evidence(self->hypotheses.items);
    if (is_new || (is_in_doubt && !done->has_no_more_failures)) {
        if (!find_parting_mazes(pool, &self->book, leader, NULL, FORETOLD_FAILURES, chosen, error))
            return false;
        done->has_no_more_failures = chosen->count < FORETOLD_FAILURES;
    }
    const hypothesis_list rivals = unbeaten_rivals(self);
    size_t searches = 0;
    EACH (rival, rivals) {
        bool is_hopeless = false;
        EACH (known, done->inseparable)
            is_hopeless |= same_variant(*known, rival->best);
        if (is_hopeless || searches++ >= RIVALS_IN_A_ROUND)
            continue;
        const size_t wanted = chosen->count + MAZES_FOR_A_RIVAL;
        if (!find_parting_mazes(pool, &self->book, leader, &rival->best, MAZES_FOR_A_RIVAL, chosen,
                                error))
            return false;
        if (chosen->count < wanted)
            PUSH(self->test->arena, done->inseparable, rival->best);
    }
    return true;
}

/* Where a mistake shows on hardly any maze, only more right answers can add to its odds. */
static bool run_round(diagnosis *self, maze_pool *pool, inquiry *done, bool *is_last,
                      mb_error *error)
{
    board_list chosen = {0};
    if (!choose_mazes(self, pool, done, &chosen, error))
        return false;
    if (chosen.count == 0) {
        *is_last = !lacks_evidence(self->hypotheses.items);
        return *is_last || sample_random_mazes(self, error);
    }
    EACH (maze, chosen)
        if (!offer_if_new(self, *maze, error))
            return false;
    return run_for_evidence(self, error);
}

static bool test_hypotheses(diagnosis *self, mb_error *error)
{
    maze_pool pool = {self->test};
    inquiry done = {0};
    bool ok = true, is_last = false;
    for (uint32_t round = 0; ok && !is_last && round < MOST_ROUNDS; round++) {
        if (self->hypotheses.count == 0 || !is_promising(self->hypotheses.items))
            break;
        tell_progress(self->test->progress, "diagnosing; rounds done", round, MOST_ROUNDS);
        ok = run_round(self, &pool, &done, &is_last, error) &&
             weigh_hypotheses(&self->hypotheses, &self->book, error);
    }
    drop_restated(&self->hypotheses);
    end_progress(self->test->progress);
    free_batch(&pool.mazes);
    return ok;
}

/* At another value of a setting, such as breach's k, it is still the same solver with the same
 * mistake. Another part of the puzzle is other code. */
static bool bears_on(const experiment *test, const observation *seen)
{
    return seen->maze.tiles && same_rules(seen->rules, test->rules) &&
           part_of(seen->rules) == part_of(test->rules);
}

bool investigate(diagnosis *self, observation first, observation_list known, mb_error *error)
{
    experiment *test = self->test;
    clear_batch(&test->work);
    if (!add_evidence(&self->book, test->proof, first, error))
        return false;
    EACH (seen, known)
        if (bears_on(test, seen) && !add_evidence(&self->book, test->proof, *seen, error))
            return false;
    hypothesis_list all = all_hypotheses(test->arena, self->models, test->rules);
    if (!sample_random_mazes(self, error) || !weigh_hypotheses(&all, &self->book, error))
        return false;
    self->hypotheses = all;
    return test_hypotheses(self, error);
}

bool add_shrunk_maze(diagnosis *self, mb_board maze, const outcome *said, mb_error *error)
{
    evidence_list *failures = &self->book.failures;
    const size_t before = failures->count;
    if (!add_evidence(&self->book, self->test->proof, (observation){maze, self->test->rules, *said},
                      error))
        return false;
    if (failures->count > before)
        failures->items[before].is_shrunk = true;
    return weigh_hypotheses(&self->hypotheses, &self->book, error);
}

/* The words of its variant, unless another that it has not beaten would put it otherwise. */
static const char *words_for(const diagnosis *self, const hypothesis *guess)
{
    const experiment *test = self->test;
    const char *exact = mistake_text(test->arena, guess->best, test->rules);
    EACH (other, self->hypotheses)
        if (is_of_mistake(other, guess) && !beats(guess, other) &&
            !equal(exact, mistake_text(test->arena, other->best, test->rules)))
            return guess->best.flawed->solver->summary;
    return exact;
}

static int by_model(const void *a, const void *b)
{
    const model *one = ((const suspect *)a)->fit.best.flawed,
                *other = ((const suspect *)b)->fit.best.flawed;
    return (one > other) - (one < other);
}

suspect_list list_suspects(const diagnosis *self)
{
    const hypothesis *leader = self->hypotheses.items;
    suspect_list suspects = {0};
    if (self->hypotheses.count == 0)
        return suspects;
    const bool is_plausible = fits_closely(leader);
    if (!is_plausible && (is_breakdown(self->book.kind) || !fits_in_part(leader)))
        return suspects;
    const hypothesis_list rivals = unbeaten_rivals(self);
    PUSH(self->test->arena, suspects, (suspect){*leader, words_for(self, leader), is_plausible});
    EACH (rival, rivals)
        PUSH(self->test->arena, suspects, (suspect){*rival, words_for(self, rival), is_plausible});
    SORT(suspects, by_model);
    return suspects;
}

const hypothesis *close_fit_for(const diagnosis *self, const query *asked, const outcome *said)
{
    const hypothesis *first = NULL;
    EACH (guess, self->hypotheses) {
        behaviour fitted = guess->best;
        if ((!first || fitted.flawed < first->best.flawed) && is_convincing(guess) &&
            !beats(self->hypotheses.items, guess) &&
            find_order(&fitted, asked, said, self->book.kind))
            first = guess;
    }
    return first;
}

const hypothesis *cause_of(const diagnosis *self, const query *asked, const outcome *said)
{
    const hypothesis *fit = close_fit_for(self, asked, said);
    return fit && is_convincing(self->hypotheses.items) && unbeaten_rivals(self).count == 0 ? fit
                                                                                            : NULL;
}
