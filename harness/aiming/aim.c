/* A mutant that the random mazes have not exposed is right by luck: their best paths are too direct
 * to need the move that it lacks, or the variable that it forgets. So small mazes are edited to
 * make their best paths ever longer, and the solver is asked each one that a mutant gets wrong.
 *
 * The work is counted and not timed, so a seed gives every program the same mazes. */
#include "harness/aiming/aim.h"

#include "harness/aiming/mutants.h"
#include "harness/aiming/mutation.h"
#include "harness/puzzle/texts.h"
#include "harness/support/signals.h"

enum { DRAWS_OF_A_SIZE = 12, EDITS_IN_A_WALK = 500, MOST_ASKED = 48, FAILED_DRAWS = 8, SALT = 7 };

/* In tiles searched, by the referee or by a mutant. */
static const double work_of_a_check = 2e7;

typedef struct aim {
    aimer base;
    checker *check;
    LIST(mutant_set) sets;
    bool has_searched;
} aim;

/* The search under one rule set. */
typedef struct search {
    checker *check;
    mutant_set *mutants;
    experiment test;
    mb_workspace *finder; /* of best paths */
    mb_random random;
    uint64_t draws;
    double work_left;
} search;

static bool is_over(const search *self)
{
    const checker *check = self->check;
    bool is_any_left = false;
    EACH (one, self->mutants->all)
        is_any_left |= is_at_large(self->mutants, one);
    return !is_any_left || self->work_left <= 0 || check->right_aimed >= MOST_ASKED ||
           has_enough_failures(check) || count_unanswered(check) > 0;
}

/* The maze of a computed answer shows nothing of its work, which is at least a few searches. */
static void charge(search *self, const query *asked, bool is_built)
{
    const uint32_t building =
        puzzle_of(asked->rules)->cost * (asked->rules->computes_answer ? 16 : 4);
    self->work_left -= (double)effort_of(&asked->maze) * (is_built ? building : 1);
}

/* It lasts until the next call, and is empty if there is none. */
static mb_path best_path(const search *self, const query *asked)
{
    return mb_solve(self->finder, &asked->maze, &(mb_request){.want_path = true}).path;
}

static bool exposes_any(search *self, const query *asked)
{
    const outcome right = right_answer(self->mutants, asked, best_path(self, asked));
    EACH (one, self->mutants->all)
        if (is_at_large(self->mutants, one)) {
            charge(self, asked, one->next.flawed->has_other_graph);
            if (would_expose(one, asked, &right))
                return true;
        }
    return false;
}

static bool ask_solvers(search *self, const query *found, source origin, mb_error *error)
{
    SCRATCH_BATCH(work);
    const mb_board maze = board_of(&work.arena, &found->maze);
    if (!add_board(&work, &maze, found->rules, origin, error))
        return false;
    last_query(&work)->is_contrived |= found->is_contrived;
    return judge_batch(self->check, &work, &self->check->right_aimed, error);
}

/* An edit is kept unless it shortens the best path, and the mutants are tried when it lengthens it.
 * The walk ends at the first maze that is asked, so that the next one is unlike it. */
static bool walk_from(search *self, const query *first, const variety *seen, mb_error *error)
{
    experiment *test = &self->test;
    SCRATCH_ARENA(arena);
    test->rules = first->rules;
    test->promises = promises_kept(&arena, first);
    const mb_alphabet *tiles = puzzle_of(first->rules)->tiles;
    const bool has_symbols = tiles && tiles->characters;
    mb_board held = board_of(&arena, &first->maze);
    if (!holds_grid(first->rules, &held))
        return true;
    size_t longest = best_path(self, first).length;
    for (uint32_t i = 0; i < EDITS_IN_A_WALK && self->work_left > 0; i++) {
        const mb_board maze = mutated(&arena, test, seen, held, false, &self->random);
        clear_batch(&test->work);
        self->work_left -= (double)mb_board_area(&held);
        if (!maze.tiles || same_board(&maze, &held) ||
            (has_symbols && !keeps_counted_tiles(seen, &maze, &held)))
            continue;
        const bool is_legal = offer_maze(test, maze);
        if (!may_go_on(error))
            return false;
        if (!is_legal)
            continue;
        query *asked = last_query(&test->work);
        const size_t length = best_path(self, asked).length;
        charge(self, asked, true);
        held = length >= longest ? maze : held;
        if (length <= longest)
            continue;
        longest = length;
        asked->is_contrived = true;
        if (exposes_any(self, asked) && has_path_in_other_parts(asked))
            return ask_solvers(self, asked, (source){0}, error);
    }
    return true;
}

/* Mazes of one size show which tiles may vary, and each of them then begins a walk. A size that the
 * puzzle cannot draw is passed over. */
static bool search_at_size(search *self, int32_t side, mb_error *error)
{
    mix from = self->check->random;
    from.seed += (uint64_t)SALT << 32;
    from.rules = (ruleset_list){&self->mutants->rules, 1};
    from.size = (extent){side, side};
    from.smallest.count = 0;
    self->work_left -= side * side;
    if (!narrow_mix(&from, &(mb_error){0}))
        return true;
    SCRATCH_BATCH(drawn);
    variety seen = {0};
    for (uint32_t i = 0; i < DRAWS_OF_A_SIZE; i++) {
        if (!add_random_maze(&drawn, &from, self->draws++, &(mb_error){0}) ||
            !prove_query(last_query(&drawn), self->test.proof, &(mb_error){0})) {
            self->work_left -= work_of_a_check / FAILED_DRAWS;
            return may_go_on(error);
        }
        const mb_board maze = board_of(&drawn.arena, &last_query(&drawn)->maze);
        note_variety(&drawn.arena, &seen, &maze);
        charge(self, last_query(&drawn), true);
    }
    bool ok = true;
    EACH (asked, drawn.queries) {
        if (!ok || is_over(self))
            break;
        if (exposes_any(self, asked))
            ok = ask_solvers(self, asked, drawn.sources.items[asked->source], error);
        else if (!from.is_only_real && same_size(size_of(&asked->maze), size_of_board(&seen.first)))
            ok = walk_from(self, asked, &seen, error);
    }
    return ok;
}

static bool expose_mutants(const aim *whole, mutant_set *mutants, mb_error *error)
{
    static const int32_t sides[] = {7, 9, 13, 7, 11, 17};
    checker *check = whole->check;
    const double work = work_of_a_check / (double)whole->sets.count;
    runner *last = check->tallies.items[check->tallies.count - 1].tested;
    search self = {check,
                   mutants,
                   {check->arena, last, .proof = new_proof()},
                   must(mb_workspace_create(mb_solver_find("dijkstra"))),
                   {check->random.seed},
                   .work_left = work};
    bool ok = true;
    for (size_t i = 0; ok && !is_over(&self); i++) {
        tell_progress(check->progress, "aiming mazes at known mistakes; percent done",
                      (uint64_t)(100 * (1 - self.work_left / work)), 100);
        ok = search_at_size(&self, sides[i % MB_COUNT(sides)], error);
    }
    mb_workspace_free(self.finder);
    free_proof(&self.test.proof);
    free_batch(&self.test.work);
    return ok;
}

static bool expose_all(aimer *base, mb_error *error)
{
    aim *self = (aim *)base;
    EACH (mutants, self->sets)
        if (!expose_mutants(self, mutants, error))
            return false;
    self->has_searched = true;
    return true;
}

static void watch(aimer *base, const query *asked, const outcome *right)
{
    const aim *self = (aim *)base;
    EACH (mutants, self->sets)
        if (same_rules(mutants->rules, asked->rules) && self->check->wrong == 0)
            take_right_answer(mutants, asked, right);
}

bool run_aimed_check(checker *check, mb_error *error)
{
    aim self = {{watch, expose_all}, check};
    EACH (rules, check->random.rules)
        PUSH(check->arena, self.sets, open_mutants(check->arena, *rules));
    check->aiming = &self.base;
    const bool ok = run_check(check, error);
    check->aiming = NULL;
    EACH (mutants, self.sets) {
        if (self.has_searched)
            count_mutants(check->arena, mutants, &check->mistakes);
        close_mutants(mutants);
    }
    return ok;
}
