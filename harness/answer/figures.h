/* An answer as people state it: one or two named numbers, its figures. They are those of the cost,
 * and then the tiles if the rules count them: cost and tiles, or moves and distance. */
#ifndef FIGURES_H
#define FIGURES_H

#include "harness/support/text.h"
#include "maze/ruleset.h"

enum { MOST_FIGURES = 2, TILES_FIGURE = 1 };

/* For "no path" the values are 0. */
mb_figures figures_of(const mb_ruleset *rules, mb_answer answer);

/* The name is NULL if the rules have no such figure. */
mb_figure figure_of(const mb_ruleset *rules, mb_answer answer, size_t index);

static inline const char *figure_name(const mb_ruleset *rules, size_t index)
{
    return figure_of(rules, (mb_answer){0}, index).name;
}

static inline bool is_whole_figure(const mb_ruleset *rules, size_t index)
{
    return figure_of(rules, (mb_answer){0}, index).is_whole;
}

static inline bool is_tiles_figure(const mb_ruleset *rules, size_t index)
{
    return rules->core.has_tiles && index == TILES_FIGURE;
}

/* A real figure may have been printed with two decimals. */
bool is_same_figure(mb_figure one, mb_figure other);

/* "cost 7036, tiles 45", "moves 14, distance 44", "no path". */
const char *figures_text(mb_arena *arena, const mb_ruleset *rules, mb_answer answer,
                         const bool is_shown[MOST_FIGURES]);
const char *answer_text(mb_arena *arena, const mb_ruleset *rules, mb_answer answer,
                        bool with_tiles);

#endif
