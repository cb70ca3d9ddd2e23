/* From labels to the answer that a solver reports. */
#include "solvers/labels.h"
#include "solvers/tiles.h"

void mb_push_parents(const mb_search *search, mb_state base, mb_state state, mb_stack *path)
{
    while (search->labels[base + state].parent != state) {
        state = search->labels[base + state].parent;
        mb_push(path, state);
    }
}

static mb_stack path_to(const mb_search *search, mb_state end)
{
    mb_stack path = {.arena = search->arena};
    mb_push(&path, end);
    mb_push_parents(search, 0, end, &path);
    mb_reverse(&path);
    return path;
}

void mb_report_meeting(mb_search *search, mb_state meeting, mb_state base)
{
    mb_report_cost(search, mb_label_of(search, meeting) + mb_label_of(search, base + meeting));
    if (!search->request.want_path)
        return;
    mb_stack path = path_to(search, meeting);
    mb_push_parents(search, base, meeting, &path);
    mb_report_states(search, path.items, path.size);
}

void mb_report_labels(mb_search *search)
{
    const mb_state goal = mb_best_goal(search);
    if (mb_label_of(search, goal) == MB_INFINITE)
        return;
    mb_report_cost(search, mb_label_of(search, goal));
    if (search->request.want_path) {
        const mb_stack path = path_to(search, goal);
        mb_report_states(search, path.items, path.size);
    }
    if (search->request.want_tiles)
        search->result.tiles = mb_count_tiles(search, mb_best_goals(search));
}
