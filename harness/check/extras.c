/* While nothing has failed, a check goes on with aimed mazes, with large ones, and with more random
 * ones. If a program has failed, but only on mazes unlike the real inputs, it gets real ones until
 * it fails on one of those too, or has had all that a pass would have needed. */
#include "harness/check/extras.h"

#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

enum { AT_ONCE = 16 };

/* If the supply has taken this many times as long, more mazes would add too little. */
static const double slowest_for_more = 3;

typedef struct sequel {
    checker *check;
    mix from;
    uint64_t next;  /* index in the mix */
    double seconds; /* for more mazes */
    bool (*is_settled)(const checker *check);
} sequel;

static bool has_failed(const checker *check)
{
    return check->wrong > 0;
}

/* The one solver that is written for real inputs, or NULL. */
static tally *program_in(const checker *check)
{
    EACH (score, check->tallies)
        if (score->tested->kind->relies_on_promises)
            return score;
    return NULL;
}

static bool has_failed_on_real(const checker *check)
{
    return program_in(check)->real.wrong > 0;
}

/* A solver that has left a maze unfinished would only spend its timeout on each of these. */
static void spare_the_slow(checker *check)
{
    EACH (score, check->tallies)
        if (!is_slow_on_purpose(score) && count_unfinished(score) > 0) {
            score->too_large = ANY_AREA;
            add_entry(
                check->arena, &score->unused,
                (account_entry){NOT_JUDGED, "large mazes",
                                "they were left out, since a maze before them got no answer"});
        }
}

static bool judge_large(const sequel *self, const mb_ruleset *rules, size_t first, size_t end,
                        mb_error *error)
{
    checker *check = self->check;
    if (first >= end || self->is_settled(check))
        return true;
    spare_the_slow(check);
    SCRATCH_BATCH(work);
    for (size_t i = first; i < end; i++) {
        if (!add_large_maze(&work, &(input_options){rules, .promised = check->how.promised},
                            check->random.seed, i, error))
            return false;
        const bool has_unusual_loops = rules->testing->large_mazes[i].loops > 0;
        last_query(&work)->is_contrived |= has_unusual_loops;
    }
    return judge_batch(check, &work, &check->right_large, error);
}

/* One goes ahead alone, so that a slow program costs one timeout. */
static bool judge_all_large(const sequel *self, mb_error *error)
{
    bool ok = true;
    if (self->check->ends_with_large && is_in_shard(self->check->part, 0))
        EACH (rules, self->from.rules) {
            const size_t count = (*rules)->testing->large_count;
            ok = ok && judge_large(self, *rules, 0, MB_MIN(count, 1), error) &&
                 judge_large(self, *rules, 1, count, error);
        }
    return ok;
}

static bool can_ask_more(const checker *check)
{
    EACH (score, check->tallies)
        if (!is_slow_on_purpose(score) && score->too_large == 0)
            return count_unanswered(check) == 0;
    return false;
}

/* Among so many, a generator may give up on one. */
static bool judge_next_random(sequel *self, mb_error *error)
{
    SCRATCH_BATCH(work);
    for (uint32_t i = 0; i < AT_ONCE; i++)
        if (!add_random_maze(&work, &self->from, self->next++, error) &&
            (error->kind == MB_BAD_INPUT || !may_go_on(error)))
            return false;
    return judge_batch(self->check, &work, &self->check->right_more, error);
}

static bool judge_more(sequel *self, bool (*is_enough)(const checker *check), mb_error *error)
{
    checker *check = self->check;
    const uint64_t started_ns = now_ns();
    bool ok = true;
    while (ok && seconds_since(started_ns) < self->seconds && can_ask_more(check) &&
           !is_enough(check)) {
        tell_progress(check->progress, "trying more mazes; seconds used",
                      (uint64_t)seconds_since(started_ns), (uint64_t)self->seconds);
        ok = judge_next_random(self, error);
    }
    return ok;
}

static bool go_on_with_real(sequel self, mb_error *error)
{
    checker *check = self.check;
    tally *score = program_in(check);
    if (!score || count_wrong(score) == 0 || has_failed_on_real(check) || check->random.family ||
        check->part.count > 0 || count_unanswered(check) > 0)
        return true;
    self.is_settled = has_failed_on_real;
    self.from.style = FAIR;
    self.from.is_only_real = puzzle_of(score->tested->rules)->draws_merely_legal;
    if (!narrow_mix(&self.from, &(mb_error){0}))
        return true; /* none has the size that was asked for */
    bool ok = true;
    for (uint64_t had = score->real.judged;
         ok && had < check->random_count && can_ask_more(check) && !has_failed_on_real(check);
         had += AT_ONCE) {
        tell_progress(check->progress, "trying mazes like the real ones; done", had,
                      check->random_count);
        ok = judge_next_random(&self, error);
    }
    ok = ok && (check->right_large > 0 || judge_all_large(&self, error)) &&
         judge_more(&self, has_failed_on_real, error);
    check->has_tried_real = ok && can_ask_more(check);
    return ok;
}

bool judge_extras(checker *check, double supply_seconds, mb_error *error)
{
    if (check->random_count == 0)
        return true;
    const bool is_quick = supply_seconds < slowest_for_more * check->more_seconds;
    sequel self = {check, check->random, check->random_count, is_quick ? check->more_seconds : 0,
                   has_failed};
    EACH (score, check->tallies)
        if (is_slow_on_purpose(score))
            score->too_large = ANY_AREA;
    if (check->aiming && !has_failed(check) && can_ask_more(check) &&
        !check->aiming->aim(check->aiming, error))
        return false;
    const bool ok = judge_all_large(&self, error) &&
                    (has_failed(check) || judge_more(&self, has_enough_failures, error)) &&
                    go_on_with_real(self, error);
    if (ok || !has_failed(check) || stop_signal())
        return ok;
    note("warning: no more mazes are tried after the failure: %s", error->message);
    return true;
}
