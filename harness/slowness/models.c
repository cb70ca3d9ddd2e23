/* The known causes of slowness. A summary says only what the evidence can show: how the solver
 * behaves, and not how it is written. */
#include "harness/slowness/causes.h"

static const slow_model models[] = {
    {"slow-mark-on-pop", "a state is taken up again for every tied path that leads to it",
     "Mark a state as seen when it is queued; or skip one that comes out of the queue a second "
     "time.\n"
     "Compare costs with <, not <=. For all best paths, keep each state's parents, and not paths.",
     MARKS_ON_POP},
    {"slow-no-visited", "nothing is marked as seen, so the search goes round and round",
     "Keep one set of the states that have been seen, and skip any that is in it.\n"
     "The search then also ends when there is no path.",
     MARKS_NOTHING},
    {"slow-visited-per-path", "each path has a visited set of its own, so every path is tried",
     "Share one visited set, or one table of best costs, among all paths, and never unmark a "
     "state.\n"
     "Search breadth first, or by least cost, so that the first visit to a state is the best.",
     MARKS_PER_PATH},
    {"slow-scan-minimum",
     "each step goes through the whole queue, to find the cheapest or to sort it",
     "Keep the queue in a binary heap: heapq in Python, a priority queue elsewhere.\n"
     "If every move costs the same, a plain first-in first-out queue will do.",
     .tolls = {FRONTIER, OPEN_TILES, ALL_TILES}},
    {"slow-copies-grid",
     "each step copies, or goes through, the whole grid",
     "Find the ends and the walls once, before the search, and share one grid among all steps.",
     .tolls = {ALL_TILES},
     {&short_route, &bare_route}},
    {"slow-visited-list",
     "each step goes through all the states seen so far, as `in` does on a list",
     "Keep the seen states in a set, or as flags in an array by row and column.",
     .tolls = {SEEN},
     {&short_route}},
    {"slow-copies-path",
     "each step copies, or goes through, the whole path so far",
     "Store only each state's parent, and follow the parents back from the goal at the end.",
     .tolls = {PATH, PATH_KEPT},
     {&long_dead_end, &comb_and_corridor}},
    {"slow-sweeps",
     "the maze is gone through again for each step of the distance",
     "Search once, with a queue of the states that have just been reached.",
     .tolls = {SWEEPS, RESTARTS},
     {&comb_and_corridor, &short_route}},
};

const slow_model *slow_model_at(size_t index)
{
    return index < MB_COUNT(models) ? &models[index] : NULL;
}
