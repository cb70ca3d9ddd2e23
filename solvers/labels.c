/* The table of labels. */
#include "solvers/labels.h"

#include <stdlib.h>
#include <string.h>

#include "maze/ruleset.h"
#include "solvers/workspace.h"

bool mb_open_labels(mb_search *search, size_t count)
{
    mb_workspace *workspace = search->workspace;
    if (!mb_charge(search->arena, count * sizeof(mb_label)))
        return false;
    if (count > workspace->label_count) {
        free(workspace->labels);
        workspace->labels = calloc(count + 1, sizeof(mb_label));
        workspace->label_count = workspace->labels ? count : 0;
        workspace->stamp = 0;
        search->arena->exhausted |= !workspace->labels;
    }
    search->labels = workspace->labels;
    mb_clear_labels(search);
    return !search->arena->exhausted;
}

void mb_clear_labels(mb_search *search)
{
    mb_workspace *workspace = search->workspace;
    if (workspace->stamp == UINT32_MAX) {
        memset(workspace->labels, 0, workspace->label_count * sizeof(mb_label));
        workspace->stamp = 0;
    }
    search->stamp = ++workspace->stamp;
}

bool mb_start_labels(mb_search *search)
{
    const mb_state start = mb_start_state(search->maze);
    return mb_open_labels(search, mb_state_count(search->maze)) &&
           mb_relax(search, start, 0, start);
}

uint64_t *mb_state_bits(mb_search *search)
{
    return mb_allocate_zeroed(search->arena, mb_state_count(search->maze) / 64, sizeof(uint64_t));
}

mb_state mb_best_goal(const mb_search *search)
{
    const mb_state_range candidates = mb_goal_candidates(search->maze);
    mb_state best = candidates.first; /* a goal, or else in the margin, where nothing has a label */
    for (mb_state state = best + 1; state < candidates.end; state++)
        if (mb_label_of(search, state) < mb_label_of(search, best) &&
            mb_is_goal(search->maze, state))
            best = state;
    return best;
}

mb_stack mb_best_goals(mb_search *search)
{
    const mb_state_range candidates = mb_goal_candidates(search->maze);
    const mb_cost best = mb_label_of(search, mb_best_goal(search));
    mb_stack goals = {.arena = search->arena};
    for (mb_state state = candidates.first; state < candidates.end; state++)
        if (mb_label_of(search, state) == best && mb_is_goal(search->maze, state))
            mb_push(&goals, state);
    return goals;
}
