/* Learns the format of a program's output from trial mazes, whose answers are known.
 *
 * First, whatever is the same in every output is set aside. Then the path is sought, and then each
 * figure. A slot is a way to find one number in an output, such as "the number after 'Part 1:'".
 * Each number in a trial's output suggests some slots, and each slot is weighed on all the outputs.
 * Of those whose number changes with the maze, the figure is the strongest that meets a ground of
 * grounds.h. A weaker ground is tried only once the stronger ones have found all that they can. */
#include <math.h>

#include "harness/output/grounds.h"
#include "harness/output/path_learning.h"

enum { MOST_CANDIDATES = 24, MOST_COMPARED = 2000 };

typedef struct learner {
    parsed_outputs all;
    output_format *format;
    strings findings; /* a clause for each figure found, and for the path */
    bool insists;
} learner;

static parsed_outputs parse_outputs(mb_arena *arena, trial_output_list outputs)
{
    parsed_outputs all = {arena, outputs.items->asked->rules, outputs.items,
                          .count = MB_MIN(outputs.count, MOST_TRIALS)};
    all.numerals = NEW(arena, numeral_list, all.count);
    all.listings = NEW(arena, listing_list, all.count);
    for (size_t i = 0; i < all.count; i++) {
        const mb_maze *maze = &outputs.items[i].asked->maze;
        const mb_span output = outputs.items[i].output;
        all.numerals[i] = find_numerals(arena, without_points(arena, output, &maze->grid, NULL));
        if (!puzzle_of(all.rules)->has_free_moves)
            all.listings[i] = find_listings(arena, maze, output);
    }
    return all;
}

/* Of the listings and the numbers in an output. Fractions are left out where the answer is a
 * pair of counts, since they are then most likely times. */
static hash_list hashes_in(const parsed_outputs *all, size_t index)
{
    hash_list hashes = {0};
    EACH (found, all->listings[index])
        PUSH(all->arena, hashes, hash_of_listing(found));
    EACH (found, all->numerals[index])
        if (found->value == round(found->value) || !all->rules->core.has_tiles)
            PUSH(all->arena, hashes, hash_of_numeral(found));
    return hashes;
}

/* Notes the numbers and listings that every output has. True if there are some, and no others. */
static bool find_constants(const parsed_outputs *all, hash_list *constants)
{
    hash_list hashes[MOST_TRIALS] = {0};
    bool has_equal_counts = true;
    for (size_t i = 0; i < all->count; i++) {
        hashes[i] = hashes_in(all, i);
        has_equal_counts &= hashes[i].count == hashes[0].count;
    }
    for (size_t k = 0; k < MB_MIN(hashes[0].count, MOST_COMPARED); k++) {
        size_t holders = 0;
        for (size_t i = 0; i < all->count; i++)
            holders += has_hash(hashes[i], hashes[0].items[k]);
        if (holders == all->count)
            PUSH(all->arena, *constants, hashes[0].items[k]);
    }
    return has_equal_counts && constants->count > 0 && constants->count == hashes[0].count;
}

/* Whether, in most outputs, the slot gives the number that another figure already has. */
static bool is_taken(const learner *self, slot where)
{
    const parsed_outputs *all = &self->all;
    for (size_t figure = 0; figure < MOST_FIGURES; figure++) {
        size_t shared = 0;
        for (size_t i = 0; self->format->has_figure[figure] && i < all->count; i++)
            shared += numeral_in(all->numerals[i], where) ==
                      numeral_in(all->numerals[i], self->format->slots[figure]);
        if (2 * shared > all->count)
            return true;
    }
    return false;
}

/* Weighs each slot that leads to this number, and keeps the strongest that meets the ground. */
static void try_slots(const learner *self, const figure_search *sought, numeral_list own,
                      const numeral *found, evidence *best)
{
    for (anchor by = BY_LABEL; by < ANCHOR_COUNT; by++)
        for (size_t end = 0; end < 2; end++) {
            const slot where = slot_of(own, found, by, end == 0);
            const evidence seen = weigh_slot(&self->all, where, sought->figure);
            const bool is_better = !best->sample || is_stronger(&seen, best);
            if (is_better && seen.varies && !is_taken(self, where) && meets_ground(sought, &seen))
                *best = seen;
        }
}

/* Later numbers are tried first, and win ties: answers tend to come after the working. */
static void try_output(const learner *self, const figure_search *sought, size_t index,
                       evidence *best)
{
    const numeral_list own = self->all.numerals[index];
    for (size_t i = own.count, tried = 0; i-- > 0 && tried < MOST_CANDIDATES;)
        if (sought->ground != BY_VALUE ||
            is_near_truth(&self->all.trials[index], sought->figure, &own.items[i])) {
            try_slots(self, sought, own, &own.items[i], best);
            tried++;
        }
}

/* A right value may be in any output. A label is in all, so the first will do. */
static void find_figure(learner *self, size_t figure, ground why)
{
    const parsed_outputs *all = &self->all;
    const char *name = figure_name(all->rules, figure);
    if (!name || self->format->has_figure[figure])
        return;
    const figure_search sought = {all, figure, why, self->format->has_path, self->insists};
    evidence best = {0};
    for (size_t i = 0; i < (why == BY_VALUE ? all->count : 1); i++)
        try_output(self, &sought, i, &best);
    if (!best.sample)
        return;
    self->format->has_figure[figure] = true;
    self->format->slots[figure] = best.where;
    addf(all->arena, &self->findings, "%s is %s", name, describe_slot(all, &best));
}

static void find_figures_and_path(learner *self, path_ground of_path)
{
    output_format *learnt = self->format;
    const bool wants_path = self->all.rules->answer_is_path;
    learnt->has_path = of_path >= IS_MEANT_AS_PATH;
    /* Where the path is the answer, a "cost" beside it is in units of the program's own. */
    const ground weakest = wants_path && learnt->has_path ? BY_VALUE : BY_NAME;
    for (ground why = BY_VALUE; why <= weakest; why++)
        for (size_t figure = 0; figure < MOST_FIGURES; figure++)
            find_figure(self, figure, why);
    /* The last resorts: a list that may be the path, and then a number that may be a figure. */
    learnt->has_path |= wants_path && of_path == LOOKS_LIKE_PATH && self->findings.count == 0;
    if (self->insists)
        find_figure(self, TILES_FIGURE, BY_ELIMINATION);
    if (self->findings.count == 0 && !learnt->has_path)
        find_figure(self, 0, BY_ELIMINATION);
}

static bool prints_changing_number(const learner *self)
{
    EACH (found, self->all.numerals[0])
        if (isfinite(found->value) && !has_hash(self->format->constants, hash_of_numeral(found)))
            return true;
    return false;
}

static const char *summarise(learner *self, const path_evidence *path)
{
    mb_arena *arena = self->all.arena;
    const output_format *learnt = self->format;
    if (learnt->has_path)
        addf(arena, &self->findings, "its path is %s", describe_path(arena, path));
    text out = {.arena = arena};
    put(&out, join(arena, self->findings, ", and "));
    if (!learnt->has_figure[0] && !learnt->has_figure[1] && prints_changing_number(self))
        put(&out, "; no number beside it looks like an answer, so none is checked");
    else if (self->all.rules->core.has_tiles && !learnt->has_figure[TILES_FIGURE])
        put(&out, "; no count of tiles was found, so none is checked");
    if (learnt->has_path && path->has_rival)
        put(&out, "; another list that it prints is not checked");
    else if (!learnt->has_path && path->ground != NO_PATH_SEEN)
        putf(&out, "; it also prints %s, which is not checked", describe_path(arena, path));
    return string_of(&out);
}

learning_result learn_format(mb_arena *arena, trial_output_list outputs, bool insists,
                             output_format *learnt)
{
    *learnt = (output_format){.summary = ""};
    learner self = {parse_outputs(arena, outputs), learnt, .insists = insists};
    if (find_constants(&self.all, &learnt->constants))
        return NEVER_CHANGES;
    const path_evidence path = learn_path(&self.all, learnt->constants);
    learnt->path = path.format;
    find_figures_and_path(&self, path.ground);
    learnt->summary = summarise(&self, &path);
    return is_learnt(learnt) ? LEARNT : NO_ANSWER_FOUND;
}
