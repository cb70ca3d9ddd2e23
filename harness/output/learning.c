/* Learns the format of a program's output from trial mazes, whose answers are known.
 *
 * A slot is a way to find one number in an output, such as "the number after 'Part 1:'". Each
 * number in a trial's output suggests some slots, and each slot is weighed on all the outputs. One
 * whose number changes with the maze is taken for a figure on the first of these grounds that any
 * slot meets:
 *
 *   1. By value: it is right, or off by the same small amount, on several mazes.
 *   2. By name: its label says which figure it is.
 *   3. By elimination: nothing else was found, and it is not a time.
 *
 * The program may be wrong on any maze, so no ground needs it to be right on all. A list of moves
 * is the answer if the puzzle asks for one, or if 1 and 2 find no number. */
#include <ctype.h>
#include <math.h>

#include "harness/output/evidence.h"

enum { MOST_CANDIDATES = 24, MOST_COMPARED = 2000 };

typedef enum ground { BY_VALUE, BY_NAME, BY_ELIMINATION } ground;

typedef struct learner {
    parsed_outputs all;
    output_format *format;
    strings findings; /* a clause for each figure found */
} learner;

/* Whether the words around the number hold one of these, which are between spaces. */
static bool mentions(mb_arena *arena, const numeral *found, const char *words)
{
    enum { NEAR = 24 };
    text label = {.arena = arena};
    for (size_t i = 0; i < found->label.length; i++)
        if (isalnum((uint8_t)found->label.bytes[i]))
            put_char(&label, (char)tolower((uint8_t)found->label.bytes[i]));
    const char *before = string_of(&label) + label.length - MB_MIN(label.length, NEAR);
    const char *around = format(arena, "%s %s", before, copy_span(arena, found->word_after));
    strings wanted = {0};
    split(arena, words, " ", &wanted);
    EACH (word, wanted)
        if (strstr(around, *word))
            return true;
    return false;
}

static bool is_labelled_as(const parsed_outputs *all, const numeral *found, size_t figure)
{
    static const char *const usual_labels[MOST_FIGURES] = {
        "part1 partone parta p1 star1 group1 cost score",
        "part2 parttwo partb p2 star2 group2 tile seat spot"};
    return mentions(all->arena, found, usual_labels[figure]) ||
           mentions(all->arena, found, figure_name(all->rules, figure));
}

/* The length of one path is near the count of tiles, and often equal to it, but is not meant as it.
 */
static bool is_path_length(const parsed_outputs *all, const evidence *seen)
{
    return !is_labelled_as(all, seen->sample, TILES_FIGURE) &&
           (seen->counts_steps || mentions(all->arena, seen->sample, "step length moves dist"));
}

static bool has_right_values(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    const size_t needed = seen->offset == 0 ? MB_MAX(all->count / 4, 2) : MB_MAX(all->count / 2, 3);
    return seen->agreeing >= needed &&
           !(is_tiles_figure(all->rules, figure) && is_path_length(all, seen));
}

/* It is in three outputs of four, and is whole if the figure is. */
static bool could_be_figure(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    const bool is_whole = seen->sample->value == round(seen->sample->value);
    return 4 * seen->present >= 3 * all->count &&
           (is_whole || !is_whole_figure(all->rules, figure));
}

static bool meets_ground(const parsed_outputs *all, const evidence *seen, size_t figure, ground why)
{
    if (why == BY_VALUE)
        return has_right_values(all, seen, figure);
    if (!could_be_figure(all, seen, figure))
        return false;
    return why == BY_NAME ? is_labelled_as(all, seen->sample, figure)
                          : !mentions(all->arena, seen->sample, "time elapsed took");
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
static void try_slots(const learner *self, numeral_list own, const numeral *found, size_t figure,
                      ground why, evidence *best)
{
    for (anchor by = BY_LABEL; by < ANCHOR_COUNT; by++)
        for (size_t end = 0; end < 2; end++) {
            const evidence seen = weigh_slot(&self->all, slot_of(own, found, by, end == 0), figure);
            if ((!best->sample || is_stronger(&seen, best)) && seen.varies &&
                !is_taken(self, seen.where) && meets_ground(&self->all, &seen, figure, why))
                *best = seen;
        }
}

/* Later numbers are tried first, and win ties: answers tend to come after the working. */
static void try_output(const learner *self, size_t index, size_t figure, ground why, evidence *best)
{
    const numeral_list own = self->all.numerals[index];
    for (size_t i = own.count, tried = 0; i-- > 0 && tried < MOST_CANDIDATES;)
        if (why != BY_VALUE || is_near_truth(&self->all.trials[index], figure, &own.items[i])) {
            try_slots(self, own, &own.items[i], figure, why, best);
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
    evidence best = {0};
    for (size_t i = 0; i < (why == BY_VALUE ? all->count : 1); i++)
        try_output(self, i, figure, why, &best);
    if (!best.sample)
        return;
    self->format->has_figure[figure] = true;
    self->format->slots[figure] = best.where;
    PUSH(all->arena, self->findings,
         format(all->arena, "%s is %s", name, describe_slot(all, &best)));
}

/* Of the runs of moves and the numbers in an output. Fractions are left out where the answer is a
 * pair of counts, since they are then most likely times. */
static hash_list hashes_in(const parsed_outputs *all, size_t index)
{
    hash_list hashes = {0};
    const run_list runs = find_move_runs(all->arena, all->rules, all->trials[index].output);
    EACH (run, runs)
        PUSH(all->arena, hashes, hash_of_run(run->path));
    EACH (found, all->numerals[index])
        if (found->value == round(found->value) || !all->rules->core.has_tiles)
            PUSH(all->arena, hashes, hash_of_numeral(found));
    return hashes;
}

/* Notes the numbers and runs that every output has. True if there are some, and no others. */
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

/* The spelling of the last run of moves that arrives; or, if that is too much to ask, of the last
 * that has some length and is not constant. PUNCTUATION if there is none. */
static spelling spelling_of_path(const learner *self, const trial_output *trial, bool must_arrive)
{
    const run_list runs = find_move_runs(self->all.arena, self->all.rules, trial->output);
    spelling found = PUNCTUATION;
    EACH (run, runs) {
        const bool is_path = must_arrive
                                 ? mb_replay_path(&trial->asked->maze, run->path).arrives
                                 : run->path.length > 1 &&
                                       !has_hash(self->format->constants, hash_of_run(run->path));
        found = is_path ? run->spelling : found;
    }
    return found;
}

/* Notes the spelling that most such paths have, and counts the outputs with one. */
static size_t count_paths(const learner *self, bool must_arrive)
{
    size_t counts[SPELLING_COUNT] = {0};
    spelling *commonest = &self->format->spelling;
    for (size_t i = 0; i < self->all.count; i++) {
        const spelling found = spelling_of_path(self, &self->all.trials[i], must_arrive);
        counts[found] += found != PUNCTUATION;
        if (counts[found] > counts[*commonest])
            *commonest = found;
    }
    return counts[*commonest];
}

/* Tries the first two grounds, unless the answer is plainly a list of moves. True if it is one. */
static bool find_figures_or_moves(learner *self)
{
    const bool is_wanted = self->all.rules->answer_is_path;
    const bool often_arrives = 4 * count_paths(self, true) > self->all.count;
    if (is_wanted && often_arrives)
        return true;
    for (ground why = BY_VALUE; why <= BY_NAME; why++)
        for (size_t figure = 0; figure < MOST_FIGURES; figure++)
            find_figure(self, figure, why);
    if (self->findings.count > 0)
        return false;
    return often_arrives || (is_wanted && 2 * count_paths(self, false) > self->all.count);
}

static parsed_outputs parse_outputs(mb_arena *arena, trial_output_list outputs)
{
    parsed_outputs all = {arena, outputs.items->asked->rules, outputs.items,
                          .count = MB_MIN(outputs.count, MOST_TRIALS)};
    all.numerals = NEW(arena, numeral_list, all.count);
    for (size_t i = 0; i < all.count; i++)
        all.numerals[i] = find_numerals(arena, outputs.items[i].output);
    return all;
}

learning_result learn_format(mb_arena *arena, trial_output_list outputs, bool expects_tiles,
                             output_format *learnt)
{
    *learnt = (output_format){.summary = "the answer is its list of moves"};
    learner self = {parse_outputs(arena, outputs), learnt};
    if (find_constants(&self.all, &learnt->constants))
        return NEVER_CHANGES;
    learnt->prints_moves = find_figures_or_moves(&self);
    if (learnt->prints_moves)
        return LEARNT;
    if (expects_tiles)
        find_figure(&self, TILES_FIGURE, BY_ELIMINATION);
    if (self.findings.count == 0)
        find_figure(&self, 0, BY_ELIMINATION);

    const bool lacks_tiles = self.all.rules->core.has_tiles && !learnt->has_figure[TILES_FIGURE];
    learnt->summary =
        format(arena, "%s%s", join(arena, self.findings, ", and "),
               lacks_tiles ? "; no count of tiles was found, so none is checked" : "");
    return self.findings.count > 0 ? LEARNT : NO_ANSWER_FOUND;
}
