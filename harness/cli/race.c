#include "harness/cli/race.h"

#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/table.h"

static const double default_threshold = 5;

bool set_up_race(const options *given, const plan *planned, race *made, mb_error *error)
{
    *made = (race){given->baseline,
                   (given->threshold > 0 ? given->threshold : default_threshold) / 100};
    if (!given->baseline)
        return given->threshold == 0 ||
               mb_fail(error, MB_BAD_INPUT, "--threshold needs --baseline, the solver to beat");
    EACH (one, planned->cases)
        if (one->kind != PICTURE_CASE && find_entrant(one, given->baseline))
            made->rivals += one->entrants.count - 1;
    return made->rivals > 0 ||
           mb_fail(error, MB_BAD_INPUT, "--baseline: no case has both '%s' and another solver",
                   given->baseline);
}

const char *change_text(mb_arena *arena, estimate ratio)
{
    if (ratio.median == 0)
        return "";
    const char *middle = format(arena, "%+.1f%%", 100 * ratio.median - 100);
    return ratio.low == ratio.high ? middle
                                   : format(arena, "%s (%+.1f to %+.1f)", middle,
                                            100 * ratio.low - 100, 100 * ratio.high - 100);
}

typedef struct scoreboard {
    table scores;
    json_t *lines;
    size_t counts[PROVED_SLOWER + 1];
} scoreboard;

static void add_rival(scoreboard *board, const record *one, const row *entry, race_result judged)
{
    mb_arena *arena = board->scores.arena;
    board->counts[judged.speed]++;
    add_cell(&board->scores, one->id);
    add_cell(&board->scores, entry->solver);
    add_cell(&board->scores, as_count((double)entry->solve_ns.count).text);
    add_cell(&board->scores, change_text(arena, judged.ratio));
    add_cell(&board->scores, format(arena, "%s%s%s", ruling_name(judged.speed),
                                    *judged.detail ? ": " : "", judged.detail));
    json_t *line = json_object();
    set_text(line, "case", one->id);
    set_text(line, "solver", entry->solver);
    set_text(line, "outcome", ruling_name(judged.speed));
    set_real(line, "ratio", judged.ratio.median);
    set_real(line, "low", judged.ratio.low);
    set_real(line, "high", judged.ratio.high);
    set_text(line, "detail", judged.detail);
    json_array_append_new(board->lines, line);
}

static void add_case(scoreboard *board, const race *contest, const record *one)
{
    mb_arena *arena = board->scores.arena;
    const row *baseline = find_baseline(contest, one);
    if (!baseline)
        note("warning: %s has no race, since the baseline is not in it", printable(arena, one->id));
    EACH (entry, one->rows)
        if (baseline && is_rival(contest, entry))
            add_rival(board, one, entry, judge_rival(arena, contest, one, entry, baseline));
}

static void say_scoreboard(const scoreboard *board, const race *contest)
{
    const size_t *counts = board->counts;
    say("\n");
    say_table(&board->scores);
    say("\nAgainst %s, with a threshold of %g%%: %zu slower, %zu not slower, %zu too noisy to "
        "tell.%s\n",
        printable(board->scores.arena, contest->baseline), 100 * contest->threshold,
        counts[PROVED_SLOWER], counts[NOT_SLOWER], counts[TOO_NOISY],
        counts[TOO_NOISY] > 0 ? " --seconds gives it longer." : "");
}

conclusion conclude_race(const options *given, const race *contest, const run *whole,
                         mb_error *error)
{
    scoreboard board = {new_table(given->arena, "<case|<solver|>rounds|>change|<verdict"),
                        json_array()};
    EACH (one, whole->records)
        if (!equal(one->kind, "picture"))
            add_case(&board, contest, one);
    json_auto_t *line = json_object();
    set_text(line, "baseline", contest->baseline);
    set_real(line, "threshold", 100 * contest->threshold);
    set_whole(line, "regressions", board.counts[PROVED_SLOWER]);
    set_whole(line, "inconclusive", board.counts[TOO_NOISY]);
    json_object_set_new(line, "heats", board.lines);
    if (given->json)
        say_json(json_incref(line));
    else
        say_scoreboard(&board, contest);
    if (board.counts[PROVED_SLOWER] > 0)
        return FOUND_FAULT;
    return well_unless_strict(given, board.counts[TOO_NOISY] > 0 ? "the race is undecided" : NULL,
                              error);
}
