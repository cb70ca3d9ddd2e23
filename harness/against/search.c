#include "harness/against/search.h"

#include <inttypes.h>
#include <math.h>

#include "harness/against/drawing.h"
#include "harness/support/console.h"

enum { BATCH = 24, ENOUGH_SAMPLES = 12, MOST_FOR_LEARNING = 96, MOST_HANGS = 30, REPEATS = 4 };

static bool run_random(grid_search *search, mb_arena *arena, uint64_t first, uint64_t count,
                       run_list *runs, mb_error *error)
{
    const size_t before = runs->count;
    for (uint64_t index = first; index < first + count; index++) {
        grid_run run = {format(arena, "random grid %" PRIu64, index + 1), search->model};
        if (!draw_like(arena, search->model, search->size, search->seed, index, &run.grid, error))
            return false;
        PUSH(arena, *runs, run);
    }
    return run_programs(search->both, arena, runs->items + before, count, error);
}

static void add_samples(const grid_search *search, run_list runs, sample_list *samples)
{
    const program_pair *both = search->both;
    EACH (run, runs)
        if (is_answered(both, run))
            PUSH(search->arena, *samples,
                 (answer_pair){{answers_from(both, run, 0), answers_from(both, run, 1)}});
}

static sample_list samples_of(const grid_search *search, run_list drawn)
{
    sample_list samples = {0};
    add_samples(search, search->files, &samples);
    add_samples(search, drawn, &samples);
    return samples;
}

static bool needs_samples(sample_list samples)
{
    EACH (sample, samples)
        if (sample->of[0].count > 1 || sample->of[1].count > 1)
            return samples.count < ENOUGH_SAMPLES;
    return false;
}

/* A program with the real input's size written into it answers no other. */
static void keep_to_answered_size(grid_search *search, run_list drawn)
{
    const char_grid *first = &search->model->model;
    if (search->size.width > 0 || drawn.count < BATCH || samples_of(search, drawn).count == 0)
        return;
    EACH (run, drawn)
        if (is_answered(search->both, run) &&
            (run->grid.width != first->width || run->grid.height != first->height))
            return;
    search->size = (extent){first->width, first->height};
    note("No grid of another size was answered by both, so the rest are %dx%d.", first->width,
         first->height);
}

/* Runs the files and the first random grids, with more of those than were asked for if it takes
 * more to tell which answers go together. */
static bool gather_samples(grid_search *search, run_list *drawn, mb_error *error)
{
    program_pair *both = search->both;
    if (!run_programs(both, search->arena, search->files.items, search->files.count, error))
        return false;
    if (search->may_shorten_timeout && samples_of(search, *drawn).count > 0)
        both->seconds = MB_MIN(both->seconds, ceil(1 + 10 * both->slowest_seconds));
    while (drawn->count < MOST_FOR_LEARNING && both->hangs < MOST_HANGS) {
        const sample_list samples = samples_of(search, *drawn);
        const uint64_t left = search->random_count - MB_MIN(drawn->count, search->random_count);
        const uint64_t count = needs_samples(samples)                    ? BATCH
                               : drawn->count == 0 || samples.count == 0 ? MB_MIN(left, BATCH)
                                                                         : 0;
        if (count == 0)
            break;
        show_progress("Comparing", drawn->count, MB_MAX(search->random_count, MOST_FOR_LEARNING));
        if (!run_random(search, search->arena, drawn->count, count, drawn, error))
            return false;
        keep_to_answered_size(search, *drawn);
    }
    return true;
}

static bool learn(grid_search *search, sample_list samples, mb_error *error)
{
    program_pair *both = search->both;
    const bool *fits = both->fits_pattern;
    if (both->host.filter && !fits[0] && !fits[1])
        return mb_fail(error, MB_BAD_INPUT, "--pattern finds no answer in either program's output");
    both->how = learn_pairing(samples);
    if (!both->how.takes_all && both->how.count == 0)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the programs label their answers as different parts, so there is nothing "
                       "to compare; --pattern can pick the answers");
    search->compared = describe_pairing(search->arena, &both->how);
    if (fits[0] != fits[1])
        note("--pattern does not fit the output of %s, so all of that is read.",
             side_name(fits[0]));
    note("Comparing %s%s.", search->compared, both->host.filter ? ", as --pattern finds them" : "");
    return true;
}

static void count_run(grid_search *search, const grid_run *run, bool is_file)
{
    if (!run->is_finished)
        return;
    search->drawn += !is_file;
    if (!is_answered(search->both, run)) {
        search->skipped++;
        if (search->first_skip && !is_file)
            return;
        const char *why = format(search->arena, "on %s, %s", run->name,
                                 why_unanswered(search->arena, search->both, run));
        if (is_file && (search->random_count > 0 || search->files.count > 1))
            note("warning: a file is skipped: %s", why);
        search->first_skip = search->first_skip ? search->first_skip : why;
        return;
    }
    const extent size = {run->grid.width, run->grid.height};
    const int32_t area = size.width * size.height;
    if (search->checked++ == 0 || area < search->smallest.width * search->smallest.height)
        search->smallest = size;
    if (area > search->largest.width * search->largest.height)
        search->largest = size;
    search->drawn_and_answered += !is_file;
    search->without_path += means_none(answers_from(search->both, run, 0).items);
    if (!is_disagreement(search->both, run))
        return;
    search->has_found_file |= is_file;
    if (search->disagreements++ == 0 ||
        (!search->has_found_file && cell_count(&run->grid) < cell_count(&search->found.grid)))
        search->found = copy_run(search->arena, run);
}

static bool should_go_on(const grid_search *search)
{
    return search->drawn < search->random_count && search->both->hangs < MOST_HANGS &&
           !(search->may_stop_early && search->disagreements > 0);
}

bool search_grids(grid_search *search, mb_error *error)
{
    run_list first = {0};
    bool ok = gather_samples(search, &first, error);
    const sample_list samples = samples_of(search, first);
    if (samples.count > 0 && !learn(search, samples, error))
        return false;
    EACH (run, search->files)
        count_run(search, run, true);
    for (size_t i = 0; i < MB_MIN(first.count, search->random_count); i++)
        count_run(search, &first.items[i], false);

    mb_arena arena = {0};
    while (ok && samples.count > 0 && should_go_on(search)) {
        show_progress("Comparing", search->drawn, search->random_count);
        mb_arena_reset(&arena);
        run_list runs = {0};
        ok = run_random(search, &arena, search->drawn,
                        MB_MIN(search->random_count - search->drawn, BATCH), &runs, error);
        EACH (run, runs)
            count_run(search, run, false);
    }
    mb_arena_free(&arena);
    hide_progress();
    if (search->both->hangs >= MOST_HANGS && search->drawn < search->random_count)
        note("Drawing stopped after %d runs that had no answer in time.", MOST_HANGS);
    return ok;
}

bool repeat_run(program_pair *both, mb_arena *arena, const grid_run *run, const char **change,
                mb_error *error)
{
    grid_run again[REPEATS];
    for (size_t i = 0; i < REPEATS; i++)
        again[i] = (grid_run){run->name, run->habits, run->grid};
    *change = NULL;
    if (!run_programs(both, arena, again, REPEATS, error))
        return false;
    for (size_t i = 0; i < (size_t)REPEATS * SIDES && !*change; i++) {
        const size_t side = i % SIDES;
        const grid_run *later = &again[i / SIDES];
        const answer_list was = answers_from(both, run, side), is = answers_from(both, later, side);
        if (!is_answered(both, later))
            *change =
                format(arena, "both answered, and then %s", why_unanswered(arena, both, later));
        else if (!answers_match(&both->how, side, was, side, is))
            *change = format(arena, "%s gave %s, and then %s", side_name(side),
                             show_answers(arena, &both->how, side, was),
                             show_answers(arena, &both->how, side, is));
    }
    return true;
}
