/* The form of a puzzle that a Lua file states. */
#ifndef PUZZLE_SCRIPTED_H
#define PUZZLE_SCRIPTED_H

#include "harness/puzzle/guess.h"
#include "harness/puzzle/puzzle.h"

puzzle *open_scripted(mb_arena *arena, const script *loaded);

/* The mistakes that the script lists, one for each variable that a visited set might ignore, and
 * then the library's. */
model_list models_of_script(mb_arena *arena, const mb_ruleset *rules);

/* The puzzle's `solve_other`. */
void solve_listed(mb_search *search, const mb_maze *mistaken);

/* Rules under which a grid of these tiles can be drawn, and no more. They run no Lua. */
const mb_ruleset *rules_to_draw(mb_arena *arena, const mb_alphabet *tiles);

typedef struct scripted {
    const script *loaded;
    input_guess *guess;
} scripted;

static inline const script *script_of(const mb_ruleset *rules)
{
    return ((const scripted *)puzzle_of(rules)->own)->loaded;
}

static inline input_guess *guess_of(const mb_ruleset *rules)
{
    return ((const scripted *)puzzle_of(rules)->own)->guess;
}

#endif
