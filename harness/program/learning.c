/* Learns a program's habit from its output on mazes whose answers are known.
 *
 * Every number near a right answer suggests some slots, and each slot is tried on all the probes.
 * A slot is believed if it is right, or off by the same small amount, on several probes with
 * different answers. Failing that, a telling label will do, or being the only number that changes.
 */
#include <ctype.h>
#include <math.h>

#include "harness/program/habit.h"
#include "harness/support/escape.h"
#include "harness/support/units.h"

enum { MOST_CANDIDATES = 24, MOST_PROBES = 32 };

typedef struct study {
    mb_arena *arena;
    const probe *probes;
    numeral_list numerals[MOST_PROBES];
    size_t count;
    habit *way;
} study;

typedef struct evidence {
    slot where;
    size_t present, agreeing; /* probes that have the slot; those off by `offset` */
    double offset;
    bool varies, counts_steps;
    const numeral *sample;
} evidence;

static double truth_for(const probe *seen, size_t figure)
{
    return figure_of(seen->asked->maze.rules, seen->asked->truth, figure).real;
}

static double offset_of(const probe *seen, size_t figure, const numeral *found)
{
    const double offset = found->value - truth_for(seen, figure);
    const bool is_whole = figure_of(seen->asked->maze.rules, seen->asked->truth, figure).is_whole;
    return !is_whole && fabs(offset) < 0.02 ? 0 : offset;
}

/* A slip of a step or two; and in a cost, of a turn or two as well. */
static bool is_small(const probe *seen, size_t figure, double offset)
{
    const mb_maze *maze = &seen->asked->maze;
    const double turn = figure == 0 && maze->rules->heading_bits ? (double)maze->turn_cost : 0;
    const double turns = turn > 0 ? fmin(round(fabs(offset) / turn), 2) : 0;
    return fabs(fabs(offset) - turns * turn) <= 3;
}

static evidence weigh(const study *all, slot where, size_t figure)
{
    evidence seen = {where, .counts_steps = true};
    const numeral *found[MOST_PROBES];
    for (size_t i = 0; i < all->count; i++) {
        found[i] = numeral_in(all->numerals[i], where);
        if (!found[i])
            continue;
        seen.present++;
        seen.varies |= seen.sample && seen.sample->value != found[i]->value;
        seen.counts_steps &= found[i]->value == (double)all->probes[i].steps;
        seen.sample = seen.sample ? seen.sample : found[i];
    }
    for (size_t i = 0; i < all->count; i++) {
        if (!found[i])
            continue;
        const double offset = offset_of(&all->probes[i], figure, found[i]);
        size_t agreeing = 0;
        for (size_t k = 0; k < all->count && is_small(&all->probes[i], figure, offset); k++)
            agreeing += found[k] && offset_of(&all->probes[k], figure, found[k]) == offset &&
                        (k == i || found[k]->value != found[i]->value);
        if (agreeing > seen.agreeing ||
            (agreeing > 0 && agreeing == seen.agreeing && offset == 0)) {
            seen.agreeing = agreeing;
            seen.offset = offset;
        }
    }
    return seen;
}

/* Whether the words around the number hold one of these, which are between spaces. */
static bool mentions(const study *all, const numeral *found, const char *words)
{
    text label = {.arena = all->arena};
    for (size_t i = 0; i < found->label.length; i++)
        if (isalnum((uint8_t)found->label.bytes[i]))
            put_char(&label, (char)tolower((uint8_t)found->label.bytes[i]));
    const size_t near = MB_MIN(label.length, 24);
    const char *around = format(all->arena, "%s %.*s", string_of(&label) + label.length - near,
                                (int)found->word_after.length, found->word_after.bytes);
    strings wanted = {0};
    split(all->arena, words, " ", &wanted);
    EACH (word, wanted)
        if (strstr(around, *word))
            return true;
    return false;
}

static bool is_labelled_as(const study *all, const numeral *found, size_t figure)
{
    const mb_rules *rules = all->probes->asked->maze.rules;
    const char *words = figure == 0 ? "part1 partone parta p1 star1 group1 cost score"
                                    : "part2 parttwo partb p2 star2 group2 tile seat spot";
    return mentions(
        all, found,
        format(all->arena, "%s %s", words, figure_of(rules, (mb_answer){0}, figure).name));
}

/* The length of one path is near the count of tiles, and often equal to it, but is not meant as it.
 */
static bool is_path_length(const study *all, const evidence *seen)
{
    if (is_labelled_as(all, seen->sample, 1))
        return false;
    return seen->counts_steps || mentions(all, seen->sample, "step length moves dist");
}

static bool is_taken(const study *all, slot where)
{
    for (size_t figure = 0; figure < FIGURES; figure++) {
        size_t shared = 0;
        for (size_t i = 0; all->way->has_figure[figure] && i < all->count; i++)
            shared += numeral_in(all->numerals[i], where) ==
                      numeral_in(all->numerals[i], all->way->slots[figure]);
        if (2 * shared > all->count)
            return true;
    }
    return false;
}

typedef enum test { BY_VALUE, BY_NAME, BY_ELIMINATION } test;

static bool is_believed(const study *all, const evidence *seen, size_t figure, test kind)
{
    if (!seen->varies || is_taken(all, seen->where))
        return false;
    if (kind == BY_VALUE) {
        const bool is_tiles = figure == 1 && all->probes->asked->maze.rules->has_tiles;
        const size_t needed =
            seen->offset == 0 ? MB_MAX(all->count / 4, 2) : MB_MAX(all->count / 2, 3);
        return seen->agreeing >= needed && !(is_tiles && is_path_length(all, seen));
    }
    const bool is_whole =
        figure_of(all->probes->asked->maze.rules, (mb_answer){0}, figure).is_whole;
    return 4 * seen->present >= 3 * all->count &&
           (!is_whole || seen->sample->value == round(seen->sample->value)) &&
           (kind == BY_ELIMINATION ? !mentions(all, seen->sample, "time elapsed took")
                                   : is_labelled_as(all, seen->sample, figure));
}

static bool is_stronger(const evidence *one, const evidence *other)
{
    if (one->agreeing != other->agreeing)
        return one->agreeing > other->agreeing;
    if ((one->offset == 0) != (other->offset == 0))
        return one->offset == 0;
    return one->present > other->present;
}

/* Later numbers are tried first, and win ties: answers tend to come after the working. */
static void consider_probe(const study *all, size_t index, size_t figure, test kind, evidence *best)
{
    const numeral_list own = all->numerals[index];
    for (size_t i = own.count, tried = 0; i-- > 0 && tried < MOST_CANDIDATES;) {
        const numeral *found = &own.items[i];
        if (kind == BY_VALUE &&
            !is_small(&all->probes[index], figure, offset_of(&all->probes[index], figure, found)))
            continue;
        tried++;
        for (uint32_t way = 0; way < 2 * ANCHOR_COUNT; way++) {
            const evidence seen = weigh(all, slot_of(own, found, way / 2, way % 2 == 0), figure);
            if ((!best->sample || is_stronger(&seen, best)) &&
                is_believed(all, &seen, figure, kind))
                *best = seen;
        }
    }
}

static const char *describe(const study *all, const evidence *seen, size_t figure)
{
    const numeral *sample = seen->sample;
    const char *name = figure_of(all->probes->asked->maze.rules, (mb_answer){0}, figure).name;
    text out = {.arena = all->arena};
    putf(&out, "%s is ", name);
    const char *label = printable(all->arena, copy_span(all->arena, sample->label));
    const char *place = seen->where.rank == 0
                            ? (seen->where.from_end ? "last" : "first")
                            : format(all->arena, "%s%s", ordinal(seen->where.rank + 1).text,
                                     seen->where.from_end ? " from last" : "");
    if (seen->where.by == BY_PLACE)
        putf(&out, "the %s number", place);
    else if (*label == '\0')
        putf(&out, "the %s of the numbers that begin a line", place);
    else if (seen->where.by == BY_LABEL)
        putf(&out, "the number after '%s'", label);
    else
        putf(&out, "the %s number after text like '%s'", place, label);
    if (seen->agreeing > 1 && seen->offset != 0)
        putf(&out, " (off by %+g on %zu of %zu trial mazes)", seen->offset, seen->agreeing,
             all->count);
    return out.bytes;
}

static void find_figure(const study *all, size_t figure, test kind, strings *findings)
{
    if (all->way->has_figure[figure] ||
        !figure_of(all->probes->asked->maze.rules, (mb_answer){0}, figure).name)
        return;
    evidence best = {0};
    for (size_t i = 0; i < (kind == BY_VALUE ? all->count : 1); i++)
        consider_probe(all, i, figure, kind, &best);
    if (!best.sample)
        return;
    all->way->has_figure[figure] = true;
    all->way->slots[figure] = best.where;
    PUSH(all->arena, *findings, describe(all, &best, figure));
}

/* Notes the numbers and runs that every probe has, and tells whether there are any others. */
static bool find_constants(const study *all)
{
    enum { MOST_COMPARED = 2000 };
    LIST(uint64_t) hashes[MOST_PROBES] = {0};
    for (size_t i = 0; i < all->count; i++) {
        const run_list runs = find_move_runs(all->arena, all->probes[i].output);
        EACH (run, runs)
            PUSH(all->arena, hashes[i], hash_of_run(run->path));
        EACH (found, all->numerals[i])
            if (found->value == round(found->value) || !all->probes->asked->maze.rules->has_tiles)
                PUSH(all->arena, hashes[i], hash_of_numeral(found));
    }
    bool changes = hashes[0].count > MOST_COMPARED;
    for (size_t k = 0; k < MB_MIN(hashes[0].count, MOST_COMPARED); k++) {
        size_t holders = 0;
        for (size_t i = 0; i < all->count; i++) {
            bool is_held = false;
            EACH (hash, hashes[i])
                is_held |= *hash == hashes[0].items[k];
            holders += is_held;
            changes |= hashes[i].count != hashes[0].count;
        }
        if (holders == all->count)
            PUSH(all->arena, all->way->constants, hashes[0].items[k]);
        changes |= holders < all->count;
    }
    return changes || hashes[0].count == 0;
}

/* The probes on which some run of moves arrives; or, if that is too much to ask, has some length.
 * Notes the spelling that most of them have. */
static size_t count_paths(const study *all, bool must_arrive)
{
    size_t counts[SPELLING_COUNT] = {0};
    for (const probe *seen = all->probes; seen < all->probes + all->count; seen++) {
        const run_list runs = find_move_runs(all->arena, seen->output);
        spelling found = PUNCTUATION;
        EACH (run, runs)
            if (must_arrive
                    ? mb_replay_path(&seen->asked->maze, run->path).arrives
                    : run->path.length > 1 && !is_constant(all->way, hash_of_run(run->path)))
                found = run->spelling;
        counts[found] += found != PUNCTUATION;
        if (counts[found] > counts[all->way->spelling])
            all->way->spelling = found;
    }
    return counts[all->way->spelling];
}

lesson learn_habit(mb_arena *arena, const probe *probes, size_t count, bool expects_tiles,
                   habit *way)
{
    *way = (habit){.summary = "the answer is its list of moves"};
    study all = {arena, probes, .count = MB_MIN(count, MOST_PROBES), .way = way};
    for (size_t i = 0; i < all.count; i++)
        all.numerals[i] = find_numerals(arena, probes[i].output);
    if (!find_constants(&all))
        return NEVER_CHANGES;

    const bool slides = probes->asked->maze.rules->slides,
               arrives = 4 * count_paths(&all, true) > all.count;
    strings findings = {0};
    for (test kind = BY_VALUE; kind <= BY_NAME && !(slides && arrives); kind++)
        for (size_t figure = 0; figure < FIGURES; figure++)
            find_figure(&all, figure, kind, &findings);
    if (findings.count == 0)
        way->prints_moves = arrives || (slides && 2 * count_paths(&all, false) > all.count);
    if (way->prints_moves)
        return LEARNT;
    if (expects_tiles)
        find_figure(&all, 1, BY_ELIMINATION, &findings);
    if (findings.count == 0)
        find_figure(&all, 0, BY_ELIMINATION, &findings);
    way->summary = join(arena, findings, ", and ");
    if (probes->asked->maze.rules->has_tiles && !way->has_figure[1])
        way->summary =
            format(arena, "%s; no count of tiles was found, so none is checked", way->summary);
    return findings.count > 0 ? LEARNT : NO_ANSWER_FOUND;
}
