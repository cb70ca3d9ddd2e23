/* Reads an answer out of a program's output, given its format. */
#include <math.h>

#include "harness/output/format.h"
#include "harness/support/escape.h"

static const outcome no_path = {ANSWERED, {{MB_INFINITE}}};

static bool says_no_path(mb_arena *arena, mb_span output)
{
    const numeral_list all = find_numerals(arena, output);
    EACH (found, all)
        if (isinf(found->value) || found->value == -1)
            return true;
    return false;
}

/* With no answer in its place, a program means "no path" if it says so anywhere, or there is none.
 */
static outcome read_absence(mb_arena *arena, const query *asked, mb_span output)
{
    if (asked->truth.cost == MB_INFINITE || says_no_path(arena, output))
        return no_path;
    const size_t tail = MB_MIN(output.length, 100);
    return (outcome){UNREADABLE,
                     .detail = tail == 0
                                   ? "there is no output"
                                   : format(arena, "its output ends '%s'",
                                            printable(arena, output.bytes + output.length - tail))};
}

/* The cheapest run that reaches the goal; failing that, the longest that is not an example's. */
static outcome read_moves(mb_arena *arena, const output_format *learnt, const query *asked,
                          mb_span output)
{
    const run_list runs = find_move_runs(arena, asked->rules, output);
    mb_claim best = {{MB_INFINITE}, .has_path = true}, longest = best;
    EACH (run, runs) {
        const mb_replay replay = mb_replay_path(&asked->maze, run->path);
        const mb_claim claim = {{replay.cost}, .has_path = true, .path = run->path};
        if (replay.arrives && replay.cost < best.answer.cost)
            best = claim;
        if (run->spelling == learnt->spelling && run->path.length > longest.path.length &&
            !has_hash(learnt->constants, hash_of_run(run->path)))
            longest = claim;
    }
    if (best.path.length > 0)
        return (outcome){ANSWERED, best};
    const bool is_silent = output.bytes[strspn(output.bytes, " \n\"'")] == '\0';
    const outcome absence =
        is_silent && output.length > 0 ? no_path : read_absence(arena, asked, output);
    const bool is_stray = longest.path.length < 4 && says_no_path(arena, output); /* as "see" is */
    return longest.path.length == 0 || is_stray ? absence : (outcome){ANSWERED, longest};
}

/* Programs say "no path" with -1, 0, the largest integer, 999999999 and the like. */
static bool stands_for_no_path(const output_format *learnt, const query *asked,
                               const numeral *found)
{
    const mb_maze *maze = &asked->maze;
    const double dearest_move =
        asked->rules->penalty ? 2 * (double)asked->rules->penalty(maze) + 1 : 1e3;
    const double dearest = (double)area_of(maze) * dearest_move;
    if (found->value == 0)
        return asked->truth.cost != 0;
    if (found->value < 0 || found->value > fmax(dearest, 999999998))
        return true;
    const double magnitude = pow(10, round(log10(found->value)));
    return asked->truth.cost == MB_INFINITE &&
           (found->value > dearest || (magnitude >= 1e4 && fabs(found->value - magnitude) <= 1) ||
            has_hash(learnt->constants, hash_of_numeral(found)));
}

static uint64_t whole_of(const numeral *found)
{
    return (uint64_t)fmin(fmax(round(found->value), 0), 0x1p62);
}

/* Whether the number is a real figure as a program may print it: rounded, or summed in floats. */
static bool is_rounding_of(mb_figure figure, const numeral *found)
{
    return !figure.is_whole &&
           fabs(found->value - figure.real) <= fmin(found->unit, 0.01) + 1e-5 * figure.real;
}

/* The answer whose figures are the ones found, and otherwise the right ones. */
static mb_answer answer_from(const query *asked, const numeral *const found[MOST_FIGURES])
{
    const mb_ruleset *rules = asked->rules;
    mb_answer answer = asked->truth;
    mb_figures stated = figures_of(rules, answer);
    bool differs = answer.cost == MB_INFINITE;
    for (size_t i = 0; i < MOST_FIGURES; i++) {
        if (found[i] && is_tiles_figure(rules, i)) {
            answer.tiles = whole_of(found[i]);
        } else if (found[i] && !is_rounding_of(stated.figure[i], found[i])) {
            stated.figure[i].whole = whole_of(found[i]);
            stated.figure[i].real = found[i]->value;
            differs = true;
        }
    }
    answer.cost = differs ? rules->cost_of_figures(&stated) : answer.cost;
    return answer;
}

outcome read_answer(mb_arena *arena, const output_format *learnt, const query *asked,
                    mb_span output)
{
    if (learnt->prints_moves)
        return read_moves(arena, learnt, asked, output);
    const numeral_list all = find_numerals(arena, output);
    const numeral *found[MOST_FIGURES] = {0};
    for (size_t i = 0; i < MOST_FIGURES; i++)
        found[i] = learnt->has_figure[i] ? numeral_in(all, learnt->slots[i]) : NULL;
    const numeral *leading = found[learnt->has_figure[0] ? 0 : 1];
    const bool is_pathless = asked->truth.cost == MB_INFINITE;
    if (leading && (stands_for_no_path(learnt, asked, leading) ||
                    (is_pathless && !learnt->has_figure[0] && leading->value <= 2)))
        return no_path;
    if (!leading || (learnt->has_figure[1] && !found[1] && !is_pathless))
        return read_absence(arena, asked, output);

    return (outcome){ANSWERED,
                     {answer_from(asked, found),
                      .has_tiles = asked->rules->core.has_tiles && found[TILES_FIGURE]},
                     .omits_figure = {!found[0], !found[1]}};
}
