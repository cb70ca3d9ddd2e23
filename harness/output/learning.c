/* Learns the format of a program's output from trial mazes, whose answers are known.
 *
 * First, whatever is the same in every output is noted. Then the path is sought, and then each
 * answer: the figures, and the other parts of a puzzle. A slot is a way to find one number in an
 * output, such as "the number after 'Part 1:'". Each number in a trial's output suggests some
 * slots, and each slot is weighed on all the outputs. The answer is the strongest that meets a
 * ground of grounds.h. A weaker ground is tried only once the stronger ones have found all that
 * they can. */
#include <math.h>

#include "harness/output/grounds.h"
#include "harness/output/leftovers.h"
#include "harness/output/meaning.h"
#include "harness/output/path_learning.h"

enum { MOST_CANDIDATES = 24, MOST_COMPARED = 2000 };

typedef struct answer_slot {
    target target;
    bool is_found;
    evidence seen;
} answer_slot;

typedef struct learner {
    parsed_outputs all;
    output_format *format;
    LIST(answer_slot) answers; /* the figures, and then any other parts */
    size_t figure_count;
    bool insists, never_changes;
} learner;

/* The outputs that have a right list, when they are read in this way. */
static size_t count_right_lists(trial_output_list outputs, answer_forms forms, bool has_columns)
{
    forms.has_columns = has_columns;
    size_t count = 0;
    EACH (trial, outputs) {
        SCRATCH_ARENA(arena);
        const numeral_list all = find_numerals_in(&arena, trial->output, &forms);
        bool has_one = false;
        EACH (found, all) {
            has_one |= found->form == A_LIST && states_answer(found, trial->asked->truth.cost);
            EACH (code, trial->parts)
                has_one |= found->form == A_LIST && states_answer(found, *code);
        }
        count += has_one;
    }
    return count;
}

static void learn_forms(trial_output_list outputs, output_format *learnt)
{
    answer_forms *forms = &learnt->forms;
    EACH (trial, outputs) {
        EACH (code, trial->parts)
            note_answer(forms, *code);
        if (trial->asked->rules->computes_answer) {
            note_answer(forms, trial->asked->truth.cost);
            note_answer(&learnt->own_forms, trial->asked->truth.cost);
        }
    }
    forms->has_columns =
        forms->has[A_LIST] && count_right_lists(outputs, *forms, true) >
                                  count_right_lists(outputs, *forms, false) + outputs.count / 4;
}

static parsed_outputs parse_outputs(mb_arena *arena, trial_output_list outputs,
                                    const answer_forms *forms)
{
    parsed_outputs all = {arena, outputs.items->asked->rules, outputs.items,
                          .count = MB_MIN(outputs.count, MOST_TRIALS)};
    all.numerals = NEW(arena, numeral_list, all.count);
    all.listings = NEW(arena, listing_list, all.count);
    for (size_t i = 0; i < all.count; i++) {
        const mb_maze *maze = &outputs.items[i].asked->maze;
        const mb_span output = outputs.items[i].output;
        all.numerals[i] = find_numerals_in(
            arena, without_points(arena, output, maze, NULL, forms->has[A_LIST]), forms);
        if (!why_paths_go_unjudged(all.rules))
            all.listings[i] = find_listings(arena, maze, output);
    }
    return all;
}

/* Such a number may change from run to run, so its changes show nothing. */
static bool may_be_noise(const parsed_outputs *all, size_t index, const numeral *found)
{
    const label words = label_of(all->rules, found);
    const bool is_small = found->value < 1;
    const bool may_be_bare_time =
        found->value != floor(found->value) &&
        (is_small || (words.topic == NO_WORDS && all->rules->core.has_tiles));
    return (words.is_time || words.topic == WORK || may_be_bare_time) &&
           (is_small || !is_near_truth(&all->trials[index], (target){0}, found));
}

/* Of the listings and the numbers in an output. */
static hash_list hashes_in(const parsed_outputs *all, size_t index)
{
    hash_list hashes = {0};
    EACH (found, all->listings[index])
        PUSH(all->arena, hashes, hash_of_listing(found));
    EACH (found, all->numerals[index])
        if (!may_be_noise(all, index, found))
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

/* Whether, in most outputs, the slot gives the number that another answer already has. */
static bool is_taken(const learner *self, slot where)
{
    const parsed_outputs *all = &self->all;
    EACH (other, self->answers) {
        size_t shared = 0;
        for (size_t i = 0; other->is_found && i < all->count; i++)
            shared += numeral_in(all->numerals[i], where) ==
                      numeral_in(all->numerals[i], other->seen.where);
        if (2 * shared > all->count)
            return true;
    }
    return false;
}

/* Weighs each slot that leads to this number, and keeps the strongest that meets the ground. */
static void try_slots(const learner *self, const answer_search *sought, numeral_list own,
                      const numeral *found, evidence *best)
{
    for (anchor by = BY_LABEL; by < ANCHOR_COUNT; by++)
        for (size_t end = 0; end < 2; end++) {
            const slot where = slot_of(own, found, by, end == 0);
            const evidence seen = weigh_slot(&self->all, where, sought->target);
            const bool is_better = !best->sample || is_stronger(&seen, best);
            if (is_better && !is_taken(self, where) && meets_ground(sought, &seen))
                *best = seen;
        }
}

/* Later numbers are tried first, and win ties: answers tend to come after the working. */
static void try_output(const learner *self, const answer_search *sought, size_t index,
                       evidence *best)
{
    const numeral_list own = self->all.numerals[index];
    for (size_t i = own.count, tried = 0; i-- > 0 && tried < MOST_CANDIDATES;)
        if (sought->ground != BY_VALUE ||
            is_near_truth(&self->all.trials[index], sought->target, &own.items[i])) {
            try_slots(self, sought, own, &own.items[i], best);
            tried++;
        }
}

/* Whether an answer that changes is also printed as a constant, as that to an example is. Then
 * other constants are likely to be the example's too. */
static bool solves_example(const learner *self)
{
    EACH (found, self->all.numerals[0]) {
        if (found->is_heading || !has_hash(self->format->constants, hash_of_numeral(found)))
            continue;
        const label words = label_of(self->all.rules, found);
        EACH (answer, self->answers)
            if (answer->is_found && answer->seen.varies && is_labelled_as(&words, answer->target))
                return true;
    }
    return false;
}

/* A right value may be in any output. A label is in all, so the first will do. */
static void find_answer(learner *self, answer_slot *answer, ground why)
{
    const parsed_outputs *all = &self->all;
    if (answer->is_found)
        return;
    answer_search sought = {all, answer->target, why, self->format->has_path, self->insists};
    sought.takes_constant =
        self->never_changes || (why == BY_NAME ? !solves_example(self) : self->insists);
    for (size_t i = 0; i < (why == BY_VALUE ? all->count : 1); i++)
        try_output(self, &sought, i, &answer->seen);
    answer->is_found = answer->seen.sample != NULL;
}

static void list_answers(learner *self)
{
    const parsed_outputs *all = &self->all;
    const size_t parts = all->trials->parts.count, own = parts > 0 ? part_of(all->rules) : 0;
    PUSH(all->arena, self->answers, (answer_slot){{0, own}});
    if (figure_name(all->rules, 1))
        PUSH(all->arena, self->answers, (answer_slot){{1}});
    self->figure_count = self->answers.count;
    for (size_t part = 1; part <= parts; part++)
        if (part != own)
            PUSH(all->arena, self->answers, (answer_slot){{0, part}});
}

static bool has_any_figure(const learner *self)
{
    return self->answers.items[0].is_found || self->answers.items[self->figure_count - 1].is_found;
}

static bool has_other_part(const learner *self)
{
    for (size_t i = self->figure_count; i < self->answers.count; i++)
        if (self->answers.items[i].is_found)
            return true;
    return false;
}

/* Unless the program answers this part and no other, a bad path may be another part's best. */
static bool may_be_for_other_part(const learner *self)
{
    return has_other_part(self) ||
           (self->answers.count > self->figure_count && !has_any_figure(self) && !self->insists);
}

/* A program that answers one part need not print another, and among many numbers that nothing
 * names, one is likely to be near that part's answers. */
static bool may_be_chance(const learner *self, const evidence *seen)
{
    enum { MANY = 12 };
    return has_other_part(self) && !self->insists && self->all.numerals[0].count > MANY &&
           seen->naming <= 0 && 2 * MB_MAX(seen->right, seen->agreeing) < self->all.count;
}

static void find_answers_and_path(learner *self, const path_evidence *path)
{
    output_format *learnt = self->format;
    const bool wants_path = self->all.rules->answer_is_path;
    learnt->has_path = path->ground >= IS_MEANT_AS_PATH;
    /* Where the path is the answer, a "cost" beside it is in units of the program's own. */
    const ground weakest = wants_path && learnt->has_path ? BY_VALUE : BY_NAME;
    for (ground why = BY_VALUE; why <= weakest; why++)
        EACH (answer, self->answers)
            find_answer(self, answer, why);
    learnt->has_path &= path->is_mostly_best || !may_be_for_other_part(self);
    /* The last resorts: a list that may be the path, and then a number that may be a figure. */
    learnt->has_path |= wants_path && path->ground == LOOKS_LIKE_PATH && !has_any_figure(self);
    if (self->insists && self->figure_count > TILES_FIGURE)
        find_answer(self, &self->answers.items[TILES_FIGURE], BY_ELIMINATION);
    if (!has_any_figure(self) && !learnt->has_path)
        find_answer(self, self->answers.items, BY_ELIMINATION);
    self->answers.items->is_found &= !may_be_chance(self, &self->answers.items->seen);
}

/* It takes less to look like an answer that is missing than like a second copy of one. */
static bool looks_like(const parsed_outputs *all, slot where, const answer_slot *answer)
{
    const evidence seen = weigh_slot(all, where, answer->target);
    if (answer->is_found)
        return has_right_values(all, &seen);
    const bool is_length = seen.counts_steps && is_tiles_figure(all->rules, answer->target.figure);
    return (!is_length && is_about_right(all, &seen, answer->target, 2.5)) ||
           (seen.varies && has_right_form(all, where, answer->target));
}

static void find_answer_like(const learner *self)
{
    const parsed_outputs *all = &self->all;
    const numeral_list first = all->numerals[0];
    for (size_t i = first.count - MB_MIN(first.count, MOST_CANDIDATES); i < first.count; i++) {
        const slot where = slot_of(first, &first.items[i], BY_SHAPE, true);
        for (size_t figure = 0; figure < self->figure_count && !is_taken(self, where); figure++)
            if (looks_like(all, where, &self->answers.items[figure]))
                PUSH(all->arena, self->format->answer_like, where.key);
    }
}

static void fill_format(const learner *self, const path_evidence *path)
{
    mb_arena *arena = self->all.arena;
    output_format *learnt = self->format;
    strings findings = {0};
    for (size_t i = 0; i < self->answers.count; i++) {
        const answer_slot *answer = &self->answers.items[i];
        if (!answer->is_found) {
            learnt->lacks_other_part |= i >= self->figure_count;
        } else if (i >= self->figure_count) {
            PUSH(arena, learnt->other_parts, answer->seen.where);
        } else {
            learnt->has_figure[i] = true;
            learnt->slots[i] = answer->seen.where;
            addf(arena, &findings, "%s is %s", figure_name(self->all.rules, i),
                 describe_slot(&self->all, &answer->seen));
        }
    }
    if (learnt->has_path)
        addf(arena, &findings, "its path is %s", describe_path(arena, path));
    learnt->path = path->format;
    learnt->counts_steps = always_equals_steps(&self->all, self->answers.items->target);
    learnt->summary = join(arena, findings, ", and ");
    find_answer_like(self);
}

learning_result learn_format(mb_arena *arena, trial_output_list outputs, bool insists,
                             output_format *learnt)
{
    *learnt = (output_format){0};
    learn_forms(outputs, learnt);
    learner self = {parse_outputs(arena, outputs, &learnt->forms), learnt, .insists = insists};
    self.never_changes = find_constants(&self.all, &learnt->constants);
    const path_evidence path = learn_path(&self.all, learnt->constants);
    list_answers(&self);
    find_answers_and_path(&self, &path);
    fill_format(&self, &path);
    for (size_t i = 0; i < self.all.count && !is_learnt(learnt); i++) {
        const trial_output *trial = &self.all.trials[i];
        account_for_numbers(
            &(read_output){arena, learnt, trial->asked, trial->output, self.all.numerals[i]},
            &learnt->unused);
    }
    return self.never_changes ? NEVER_CHANGES : is_learnt(learnt) ? LEARNT : NO_ANSWER_FOUND;
}
