/* A diagnosis never rests on the one maze in hand, so it is the same from `check` as from `shrink`.
 *
 *   1. The solver's outcomes on random mazes show how often, and how, it fails.
 *   2. Each variant of each known mistake is weighed against those.
 *   3. The leader foretells failures on fresh mazes, and the solver is run on them.
 *   4. For each mistake that the leader has not beaten, mazes are sought on which the two differ,
 *      and the solver is run on those. Steps 2 to 4 repeat until nothing is left to ask.
 *
 * A mistake is the cause only if it then fits closely and has beaten all the others. */
#include "harness/diagnosis/diagnose.h"

#include "harness/diagnosis/probing.h"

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
    for (size_t i = 0; outcomes && i < test->work.queries.count; i++)
        if (!add_evidence(&self->book, test,
                          board_of(&test->work.arena, &test->work.queries.items[i].maze),
                          &outcomes[i], error))
            return false;
    clear_batch(&test->work);
    return outcomes != NULL;
}

static bool offer_if_new(diagnosis *self, mb_board maze, mb_error *error)
{
    bool is_added = false;
    return has_maze(self->book.boards, maze) || offer_maze(self->test, maze, &is_added, error);
}

static bool sample_random_mazes(diagnosis *self, mb_error *error)
{
    enum { AT_ONCE = 16 };
    const mix from = mix_for(self->test, (extent){0}, 0);
    const casebook *book = &self->book;
    SCRATCH_BATCH(drawn);
    bool ok = true;
    for (uint64_t index = 0; ok && index < RANDOM_MAZES; index++) {
        if (index % AT_ONCE == 0 && book->failures.count >= ENOUGH_FAILURES &&
            book->boards.count >= RANDOM_MAZES / 2)
            break;
        ok = add_random_maze(&drawn, &from, index, error) &&
             offer_if_new(self, board_of(&drawn.arena, &last_query(&drawn)->maze), error) &&
             ((index + 1) % AT_ONCE != 0 || run_for_evidence(self, error));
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
    LIST(behaviour) inseparable;
} inquiry;

static bool choose_mazes(diagnosis *self, maze_pool *pool, inquiry *done, board_list *chosen,
                         mb_error *error)
{
    const behaviour leader = self->hypotheses.items->best;
    if (!same_variant(leader, done->leader)) {
        *done = (inquiry){leader};
        if (!find_parting_mazes(pool, &self->book, leader, NULL, FORETOLD_FAILURES, chosen, error))
            return false;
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

static bool test_hypotheses(diagnosis *self, mb_error *error)
{
    maze_pool pool = {self->test};
    inquiry done = {0};
    bool ok = true;
    for (uint32_t round = 0; ok && round < MOST_ROUNDS; round++) {
        board_list chosen = {0};
        tell_progress(self->test->progress, "diagnosing; rounds done", round, MOST_ROUNDS);
        if (self->hypotheses.count > 0 && is_credible(self->hypotheses.items))
            ok = choose_mazes(self, &pool, &done, &chosen, error);
        if (chosen.count == 0)
            break;
        EACH (maze, chosen)
            ok = ok && offer_if_new(self, *maze, error);
        ok = ok && run_for_evidence(self, error) &&
             weigh_hypotheses(&self->hypotheses, &self->book, error);
    }
    end_progress(self->test->progress);
    free_batch(&pool.mazes);
    return ok;
}

bool investigate(diagnosis *self, observation first, observation_list known, mb_error *error)
{
    clear_batch(&self->test->work);
    if (!add_evidence(&self->book, self->test, first.maze, &first.said, error))
        return false;
    EACH (seen, known)
        if (seen->rules == self->test->rules && seen->maze.tiles &&
            !add_evidence(&self->book, self->test, seen->maze, &seen->said, error))
            return false;
    hypothesis_list all = all_hypotheses(self->test->arena, self->models, self->test->rules);
    if (!sample_random_mazes(self, error) || !weigh_hypotheses(&all, &self->book, error))
        return false;
    self->hypotheses = all;
    return test_hypotheses(self, error);
}

bool add_observation(diagnosis *self, mb_board maze, const outcome *said, mb_error *error)
{
    return add_evidence(&self->book, self->test, maze, said, error) &&
           weigh_hypotheses(&self->hypotheses, &self->book, error);
}

suspect_list list_suspects(const diagnosis *self)
{
    const hypothesis *leader = self->hypotheses.items;
    suspect_list suspects = {0};
    EACH (guess, self->hypotheses) {
        const bool is_plausible = is_credible(guess) && (guess == leader || !beats(leader, guess));
        suspect *listed = NULL;
        EACH (other, suspects)
            listed = is_of_mistake(&other->fit, guess) ? other : listed;
        if (listed)
            listed->is_plausible |= is_plausible;
        else
            PUSH(self->test->arena, suspects, (suspect){*guess, is_plausible});
    }
    return suspects;
}

const hypothesis *close_fit_for(const diagnosis *self, const query *asked, const outcome *said)
{
    const hypothesis *leader = self->hypotheses.items;
    if (self->hypotheses.count == 0 || !fits_closely(leader))
        return NULL;
    behaviour fitted = leader->best;
    return find_order(&fitted, asked, said, self->book.kind) ? leader : NULL;
}

const hypothesis *cause_of(const diagnosis *self, const query *asked, const outcome *said)
{
    const hypothesis *leader = close_fit_for(self, asked, said);
    return leader && unbeaten_rivals(self).count == 0 ? leader : NULL;
}
