#include "harness/check/sampling.h"

#include <math.h>

#include "harness/likeness/lookalikes.h"
#include "harness/support/console.h"

/* A round has one input of the full size, which comes last. */
enum { ROUND = FULL_SIZE_EVERY, ENOUGH_SAMPLES = 12, MOST_DRAWN = 4 * ROUND };

static sample_list samples_of(const checker *check, command_pair *both)
{
    sample_list samples = {0};
    answer_pair said;
    for (size_t i = 0; i < both->trials.queries.count; i++)
        if (sample_of_trial(both, i, &said))
            PUSH(check->arena, samples, said);
    return samples;
}

static void shorten_timeout(const command_pair *both)
{
    runner *tested = &both->sides[TESTED]->base, *second = &both->sides[JUDGE]->base;
    const double enough = ceil(1 + 10 * fmax(tested->slowest_seconds, second->slowest_seconds));
    tested->options.request.seconds = second->options.request.seconds =
        fmin(second->options.request.seconds, enough);
}

/* It may take more than were asked for to tell which answers go together. */
static uint64_t count_wanted(const checker *check, sample_list samples, uint64_t drawn)
{
    EACH (each, samples)
        if (samples.count < ENOUGH_SAMPLES &&
            each->of[TESTED].count + each->of[JUDGE].count > SIDES)
            return ROUND;
    const uint64_t left = check->random_count - MB_MIN(drawn, check->random_count);
    return drawn == 0 || samples.count == 0 ? MB_MIN(left, ROUND) : 0;
}

/* A program with the real input's size written into it answers no other. */
static void keep_to_answered_size(checker *check, command_pair *both)
{
    const batch *trials = &both->trials;
    const extent full = size_of(&last_query(trials)->maze);
    bool has_other = false;
    for (size_t i = check->files.count; i < trials->queries.count; i++) {
        const bool is_other = !same_size(size_of(&trials->queries.items[i].maze), full);
        if (is_other && sample_of_trial(both, i, &(answer_pair){0}))
            return;
        has_other |= is_other;
    }
    if (!has_other)
        return;
    check->random.size = full;
    if (mb_text_of(&last_query(trials)->maze))
        note("No input of another size was answered by both, so the rest have that of your file.");
    else
        note("No grid of another size was answered by both, so the rest are %dx%d.", full.width,
             full.height);
}

static bool gather_samples(checker *check, command_pair *both, sample_list *samples,
                           mb_error *error)
{
    for (uint64_t drawn = 0, wanted; drawn < MOST_DRAWN && both->hangs < MOST_HANGS_OF_A_PAIR &&
                                     (wanted = count_wanted(check, *samples, drawn)) > 0;) {
        tell_progress(check->progress, "learning their outputs; grids done", drawn, MOST_DRAWN);
        for (uint64_t i = 0; i < wanted; i++)
            if (!add_random_maze(&both->trials, &check->random, drawn++, error))
                return false;
        if (!run_new_trials(both, error))
            return false;
        *samples = samples_of(check, both);
        if (check->random.size.width == 0 && drawn % ROUND == 0 && samples->count > 0)
            keep_to_answered_size(check, both);
    }
    return true;
}

bool begin_with_samples(checker *check, command_pair *both, bool may_hurry, mb_error *error)
{
    if (!run_new_trials(both, error))
        return false;
    sample_list samples = samples_of(check, both);
    if (may_hurry && samples.count > 0)
        shorten_timeout(both);
    tally score = {&both->sides[TESTED]->base};
    const bool ok = gather_samples(check, both, &samples, error);
    end_progress(check->progress);
    if (!ok || !learn_from_samples(both, samples, &score.trials, error))
        return false;
    size_t *count = &both->trials.queries.count;
    *count = (size_t)MB_MIN(*count, check->files.count + check->random_count);
    if (samples.count == 0) /* then more would tell nothing */
        check->random_count = *count - check->files.count;
    check->begins_with_trials = true;
    PUSH(check->arena, check->tallies, score);
    return true;
}
