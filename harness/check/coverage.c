#include "harness/check/coverage.h"

#include <inttypes.h>

/* What a program gives on some mazes it owes on all, or it could leave out whatever is wrong. */
static void account_for_lapses(mb_arena *arena, account *all, const char *what, uint64_t given,
                               uint64_t due)
{
    if (given > 0 && given < due)
        add_entry(arena, all,
                  (account_entry){NOT_JUDGED, what,
                                  format(arena, "%" PRIu64 " of the %" PRIu64 " answers have none",
                                         due - given, due)});
}

static void account_for_program(mb_arena *arena, account *all, const tally *score)
{
    const runner *tested = score->tested;
    const extent only = tested->promised.only_size;
    add_entries(arena, all, score->trials.unchecked);
    account_for_lapses(arena, all, "path", score->with_path, score->solved);
    account_for_lapses(arena, all, "tiles", score->with_tiles, score->solved);
    if (tested->rules->core.has_tiles && score->solved > 0 && score->with_tiles == 0)
        add_entry(arena, all,
                  (account_entry){NOT_GIVEN, "tiles",
                                  "no count of them was found, and --tiles insists on one"});
    if (only.width > 0)
        add_entry(arena, all,
                  (account_entry){NOT_GIVEN,
                                  format(arena, "sizes other than %dx%d", only.width, only.height),
                                  "it crashes on small mazes"});
}

account account_of_check(const checker *check)
{
    mb_arena *arena = check->arena;
    account all = {0};
    EACH (score, check->tallies) {
        if (score->first_unfinished.what && !is_slow_on_purpose(score))
            add_entry(arena, &all, score->first_unfinished);
        add_entries(arena, &all, score->unused);
        if (!score->tested->solver)
            account_for_program(arena, &all, score);
    }
    if (check->checked < check->offered)
        add_entry(arena, &all,
                  (account_entry){NOT_JUDGED, counted(check->offered - check->checked, "maze").text,
                                  "no answer was given"});
    return all;
}
