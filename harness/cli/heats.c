/* How `bench --baseline` sets up its race, and tells the result. */
#include "harness/cli/heats.h"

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
    EACH (one, planned->cases) {
        bool has_baseline = false;
        EACH (solver, one->solvers)
            has_baseline |= equal((*solver)->name, given->baseline);
        EACH (outside, one->commands)
            has_baseline |= equal((*outside)->name, given->baseline);
        if (has_baseline && one->kind != PICTURE_CASE)
            made->heats += one->solvers.count + one->commands.count - 1;
    }
    return made->heats > 0 ||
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
    table sheet;
    json_t *heats;
    size_t counts[PROVED_SLOWER + 1];
} scoreboard;

static void add_heat(scoreboard *board, const record *one, const row *entry, heat judged)
{
    mb_arena *arena = board->sheet.arena;
    board->counts[judged.result]++;
    add_cell(&board->sheet, one->id);
    add_cell(&board->sheet, entry->solver);
    add_cell(&board->sheet, as_count((double)entry->solve_ns.count).text);
    add_cell(&board->sheet, change_text(arena, judged.ratio));
    add_cell(&board->sheet, format(arena, "%s%s%s", ruling_name(judged.result),
                                   *judged.detail ? ": " : "", judged.detail));
    json_t *line = json_object();
    set_text(line, "case", one->id);
    set_text(line, "solver", entry->solver);
    set_text(line, "outcome", ruling_name(judged.result));
    set_real(line, "ratio", judged.ratio.median);
    set_real(line, "low", judged.ratio.low);
    set_real(line, "high", judged.ratio.high);
    set_text(line, "detail", judged.detail);
    json_array_append_new(board->heats, line);
}

static void add_case(scoreboard *board, const race *rules, const record *one)
{
    mb_arena *arena = board->sheet.arena;
    row_list rows = {0};
    EACH (entry, one->rows)
        PUSH(arena, rows, entry);
    const row *baseline = find_baseline(rules, rows);
    if (!baseline)
        note("warning: %s has no race, since the baseline is not in it", printable(arena, one->id));
    EACH (entry, one->rows)
        if (baseline && is_in_race(rules, entry))
            add_heat(board, one, entry, judge_heat(arena, rules, one, entry, baseline));
}

static void say_scoreboard(const scoreboard *board, const race *rules)
{
    const size_t *counts = board->counts;
    say("\n");
    say_table(&board->sheet);
    say("\nAgainst %s, with a threshold of %g%%: %zu slower, %zu not slower, %zu too noisy to "
        "tell.%s\n",
        printable(board->sheet.arena, rules->baseline), 100 * rules->threshold,
        counts[PROVED_SLOWER], counts[NOT_SLOWER], counts[TOO_NOISY],
        counts[TOO_NOISY] > 0 ? " --seconds gives it longer." : "");
}

conclusion conclude_race(const options *given, const race *rules, const run *whole, mb_error *error)
{
    scoreboard board = {new_table(given->arena, "<case|<solver|>rounds|>change|<verdict"),
                        json_array()};
    EACH (one, whole->records)
        if (!equal(one->kind, "picture"))
            add_case(&board, rules, one);
    json_t *line = json_object();
    set_text(line, "baseline", rules->baseline);
    set_real(line, "threshold", 100 * rules->threshold);
    set_whole(line, "regressions", board.counts[PROVED_SLOWER]);
    set_whole(line, "inconclusive", board.counts[TOO_NOISY]);
    json_object_set_new(line, "heats", board.heats);
    if (given->json) {
        say_json(line);
    } else {
        json_decref(line);
        say_scoreboard(&board, rules);
    }
    if (board.counts[PROVED_SLOWER] > 0)
        return FOUND_FAULT;
    return well_if(
        !given->strict || board.counts[TOO_NOISY] == 0 ||
        mb_fail(error, MB_CANNOT_FINISH, "the race is undecided, and --strict was given"));
}
