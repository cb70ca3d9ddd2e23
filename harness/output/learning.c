/* Learns the format of a program's output from trial mazes, whose answers are known.
 *
 * A slot is a way to find one number in an output, such as "the number after 'Part 1:'". Each
 * number in a trial's output suggests some slots, and each slot is weighed on all the outputs. One
 * whose number changes with the maze is taken for a figure on the first of these grounds that any
 * slot meets:
 *
 *   1. By value: it is right, or off by the same small amount, on several mazes.
 *   2. By name: its label, or its place in a bare pair, says which figure it is.
 *   3. By elimination: nothing else was found, and it is not a time.
 *
 * The program may be wrong on any maze, so no ground needs it to be right on all. Its path, if it
 * prints one, is judged too. A path is an answer by itself, so beside one a number needs better
 * grounds. */
#include <ctype.h>
#include <math.h>

#include "harness/output/parts.h"
#include "harness/output/path_learning.h"

enum { MOST_CANDIDATES = 24, MOST_COMPARED = 2000 };

typedef enum ground { BY_VALUE, BY_NAME, BY_ELIMINATION } ground;

typedef struct learner {
    parsed_outputs all;
    output_format *format;
    strings findings; /* a clause for each figure found, and for the path */
    bool insists;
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

static bool always_equals_steps(const parsed_outputs *all, size_t figure)
{
    for (const trial_output *trial = all->trials; trial < all->trials + all->count; trial++)
        if (figure_of(all->rules, trial->asked->truth, figure).real != (double)trial->steps)
            return false;
    return true;
}

/* Beside a path, a count of its moves or points is often near a figure without being meant as it.
 */
static bool only_describes_path(const learner *self, const evidence *seen, size_t figure)
{
    const parsed_outputs *all = &self->all;
    if (!self->format->has_path)
        return false;
    if (!is_whole_figure(all->rules, figure))
        return seen->counts_steps && (!always_equals_steps(all, figure) ||
                                      mentions(all->arena, seen->sample, "step moves"));
    return all->rules->answer_is_path && seen->offset != 0 &&
           !is_labelled_as(all, seen->sample, figure);
}

/* Two bare numbers are the two parts of the puzzle, if the second is always about the right size.
 */
static bool is_second_of_bare_pair(const parsed_outputs *all, const evidence *seen, size_t figure)
{
    if (!is_tiles_figure(all->rules, figure) || seen->counts_steps)
        return false;
    for (size_t i = 0; i < all->count; i++) {
        const numeral_list own = all->numerals[i];
        const double tiles = (double)all->trials[i].asked->truth.tiles;
        if (own.count != 2 || numeral_in(own, seen->where) != &own.items[1] ||
            own.items[1].value < tiles / 2 || own.items[1].value > 2 * tiles)
            return false;
    }
    return !mentions(all->arena, seen->sample, "a e i o u");
}

/* By its label; 0 if that names none. */
static size_t part_named(const parsed_outputs *all, const numeral *found)
{
    static const char *const words[] = {"one", "two", "three"};
    for (size_t part = 1; part <= all->trials->parts.count; part++)
        if (mentions(all->arena, found,
                     format(all->arena, "part%zu star%zu part%c part%s", part, part,
                            (char)('a' + part - 1), words[MB_MIN(part, MB_COUNT(words)) - 1])))
            return part;
    return 0;
}

/* Where a puzzle has parts, a number is for the one that its label names, or else the nearest. */
static bool is_for_this_part(const learner *self, const evidence *seen, ground why)
{
    const parsed_outputs *all = &self->all;
    const size_t named = part_named(all, seen->sample);
    const size_t part = named ? named : nearest_part(all, seen->where);
    return part == part_of(all->rules) || (part == 0 && self->insists && why == BY_ELIMINATION);
}

static bool meets_ground(const learner *self, const evidence *seen, size_t figure, ground why)
{
    const parsed_outputs *all = &self->all;
    if (only_describes_path(self, seen, figure) ||
        (all->trials->parts.count > 0 && !is_for_this_part(self, seen, why)))
        return false;
    if (why == BY_VALUE)
        return has_right_values(all, seen, figure);
    if (!could_be_figure(all, seen, figure))
        return false;
    return why == BY_NAME
               ? is_labelled_as(all, seen->sample, figure) || part_named(all, seen->sample) > 0 ||
                     is_second_of_bare_pair(all, seen, figure)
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
                !is_taken(self, seen.where) && meets_ground(self, &seen, figure, why))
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
        if (!all.rules->script) /* whose paths have no form that programs share */
            all.listings[i] = find_listings(arena, maze, output);
    }
    return all;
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
        PUSH(arena, self->findings, format(arena, "its path is %s", describe_path(arena, path)));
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
