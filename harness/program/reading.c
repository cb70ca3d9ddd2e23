/* Reads an answer out of a program's output, given its habit. */
#include <math.h>

#include "harness/program/habit.h"
#include "harness/support/escape.h"

mb_figure figure_of(const mb_rules *rules, mb_answer answer, size_t index)
{
    const mb_figures all = rules->figures(answer.cost == MB_INFINITE ? 0 : answer.cost);
    if (index < all.count)
        return all.figure[index];
    return (mb_figure){rules->has_tiles ? "tiles" : NULL, true, answer.tiles, (double)answer.tiles};
}

bool is_constant(const habit *way, uint64_t hash)
{
    EACH (constant, way->constants)
        if (*constant == hash)
            return true;
    return false;
}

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
static outcome read_moves(mb_arena *arena, const habit *way, const query *asked, mb_span output)
{
    const run_list runs = find_move_runs(arena, output);
    mb_claim best = {{MB_INFINITE}, .has_path = true}, longest = best;
    EACH (run, runs) {
        const mb_replay replay = mb_replay_path(&asked->maze, run->path);
        const mb_claim claim = {{replay.cost}, .has_path = true, .path = run->path};
        if (replay.arrives && replay.cost < best.answer.cost)
            best = claim;
        if (run->spelling == way->spelling && run->path.length > longest.path.length &&
            !is_constant(way, hash_of_run(run->path)))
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
static bool stands_for_no_path(const habit *way, const query *asked, const numeral *found)
{
    const mb_maze *maze = &asked->maze;
    const double dearest =
        (double)area_of(maze) * (maze->rules->heading_bits ? 2 * (double)maze->turn_cost + 1 : 1e3);
    if (found->value <= 0 || found->value > fmax(dearest, 999999998))
        return true;
    const double magnitude = pow(10, round(log10(found->value)));
    return asked->truth.cost == MB_INFINITE &&
           (found->value > dearest || (magnitude >= 1e4 && fabs(found->value - magnitude) <= 1) ||
            is_constant(way, hash_of_numeral(found)));
}

static uint64_t whole_of(const numeral *found, double most)
{
    return (uint64_t)fmin(fmax(round(found->value), 0), most);
}

/* The answer whose figures are the ones found, and otherwise the right ones. */
static mb_answer answer_from(const query *asked, const numeral *const found[FIGURES])
{
    const mb_rules *rules = asked->maze.rules;
    mb_answer answer = asked->truth;
    const mb_figure first = figure_of(rules, answer, 0), second = figure_of(rules, answer, 1);
    if (rules->slides) {
        answer.cost = (found[0] ? whole_of(found[0], INT32_MAX) : first.whole) * MB_ICE_MOVE +
                      (found[1] ? whole_of(found[1], INT32_MAX) : second.whole);
    } else if (first.is_whole) {
        answer.cost = found[0] ? whole_of(found[0], 0x1p62) : answer.cost;
        answer.tiles = found[1] ? whole_of(found[1], 0x1p62) : answer.tiles;
    } else if (found[0] &&
               (answer.cost == MB_INFINITE || fabs(found[0]->value - first.real) >
                                                  fmin(found[0]->unit, 0.01) + 1e-5 * first.real)) {
        answer.cost = (mb_cost)(found[0]->value * (double)MB_OCTILE_STRAIGHT);
    }
    return answer;
}

outcome read_answer(mb_arena *arena, const habit *way, const query *asked, mb_span output)
{
    if (way->prints_moves)
        return read_moves(arena, way, asked, output);
    const numeral_list all = find_numerals(arena, output);
    const numeral *found[FIGURES] = {0};
    for (size_t i = 0; i < FIGURES; i++)
        found[i] = way->has_figure[i] ? numeral_in(all, way->slots[i]) : NULL;
    const numeral *leading = found[way->has_figure[0] ? 0 : 1];
    const bool is_pathless = asked->truth.cost == MB_INFINITE;
    if (leading && (stands_for_no_path(way, asked, leading) ||
                    (is_pathless && !way->has_figure[0] && leading->value <= 2)))
        return no_path;
    if (!leading || (way->has_figure[1] && !found[1] && !is_pathless))
        return read_absence(arena, asked, output);

    outcome made = {
        ANSWERED, {answer_from(asked, found)}, .lacks_first = !found[0], .lacks_second = !found[1]};
    made.claim.has_tiles = asked->maze.rules->has_tiles && found[1];
    if (made.claim.answer.cost == MB_INFINITE) /* it counts tiles where there is no path */
        made.claim.answer.cost = 0;
    return made;
}
