/* What a check settles before it draws its random mazes, and says where they rest on a guess. */
#include "harness/check/smallest.h"
#include "harness/cli/checking.h"
#include "harness/counterexample/counterexample.h"
#include "harness/support/console.h"

const char *guess_behind(const checker *check)
{
    if (check->random_count == 0)
        return NULL;
    const mb_ruleset *rules = check->random.rules.items[0];
    const puzzle *own = puzzle_of(rules);
    const char *guess = own->describe_guess ? own->describe_guess(check->arena, rules) : NULL;
    if (!guess || check->random.style == FAIR)
        return guess;
    return own->retext && check->random.promised
               ? "keep only their layout, and what `parse`, `marks` and `promises` ask for"
               : NULL;
}

bool plan_drawing(const options *given, checker *check, mb_error *error)
{
    mix *from = &check->random;
    if (!narrow_mix(from, error))
        return false;
    const uint32_t unfixed = unfixed_settings(from->rules.items[0], given->how.changed);
    from->varied = unfixed;
    EACH (score, check->tallies)
        from->varied &= settings_told_to(score->tested);
    check->settings.untold = unfixed & ~from->varied;
    const char *guess = guess_behind(check);
    if (guess && puzzle_of(from->rules.items[0])->retext)
        note("With no `generate`, the inputs %s.%s", guess,
             from->style == FAIR ? " --anywhere draws other signs, shapes and places too." : "");
    else if (guess)
        note("With no `generate`, the grids %s. --anywhere draws any that the script allows.",
             guess);
    return begin_with_smallest(check->arena, from, check->random_count, error);
}

static const observation *smallest_failure(const tally *score)
{
    const observation *smallest = NULL;
    EACH (first, score->failures)
        if (first->kind != HANG && first->seen.maze.tiles &&
            (!smallest || mb_board_area(&first->seen.maze) < mb_board_area(&smallest->maze)))
            smallest = &first->seen;
    return smallest;
}

void ask_whether_legal(const checker *check, const tally *score)
{
    enum { FEWEST_FAILURES = 4, LARGEST_SHOWN = 40 * 40 };
    const observation *shown = smallest_failure(score);
    if (count_wrong(score) < FEWEST_FAILURES || count_wrong(score) <= score->right || !shown ||
        mb_board_area(&shown->maze) > LARGEST_SHOWN || !guess_behind(check))
        return;
    say("\nMost grids fail, and the script has no `generate`. Is this a legal input?\n\n");
    say_input(check->arena, &score->tested->promised.style, shown->rules, &shown->maze);
    say("\nIf not, the solver may be right. Give a real input with --like, or give the script\n"
        "`promises`, `habits` or `generate`.\n");
}
