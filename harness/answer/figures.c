#include "harness/answer/figures.h"

#include <inttypes.h>
#include <math.h>

#include "harness/support/answer_codes.h"

mb_figures figures_of(const mb_ruleset *rules, mb_answer answer)
{
    mb_figures all = rules->core.figures(answer.cost == MB_INFINITE ? 0 : answer.cost);
    if (rules->core.has_tiles)
        all.figure[all.count++] = (mb_figure){"tiles", true, answer.tiles, (double)answer.tiles};
    return all;
}

mb_figure figure_of(const mb_ruleset *rules, mb_answer answer, size_t index)
{
    const mb_figures all = figures_of(rules, answer);
    return index < all.count ? all.figure[index] : (mb_figure){.is_whole = true};
}

bool is_same_figure(mb_figure one, mb_figure other)
{
    return one.is_whole && other.is_whole ? one.whole == other.whole
                                          : fabs(one.real - other.real) <= 0.005 + 1e-7 * one.real;
}

const char *figures_text(mb_arena *arena, const mb_ruleset *rules, mb_answer answer,
                         const bool is_shown[MOST_FIGURES])
{
    if (rules->computes_answer)
        return answer.cost == MB_INFINITE
                   ? "no answer"
                   : format(arena, "answer %s", spell_code(arena, answer.cost));
    if (answer.cost == MB_INFINITE)
        return "no path";
    strings parts = {0};
    for (size_t i = 0; i < MOST_FIGURES; i++) {
        const mb_figure figure = figure_of(rules, answer, i);
        if (figure.name && is_shown[i])
            PUSH(arena, parts,
                 figure.is_whole ? format(arena, "%s %" PRIu64, figure.name, figure.whole)
                                 : format(arena, "%s %.8f", figure.name, figure.real));
    }
    return join(arena, parts, ", ");
}

const char *answer_text(mb_arena *arena, const mb_ruleset *rules, mb_answer answer, bool with_tiles)
{
    return figures_text(arena, rules, answer, (bool[]){true, with_tiles || !rules->core.has_tiles});
}
