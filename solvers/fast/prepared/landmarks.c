/* Places the landmarks, and finds every node's cost from each. A group is one thread's task. */
#include "solvers/fast/prepared/landmarks.h"

#include "solvers/fast/prepared/sweep.h"

/* More groups than this lose more to the caches than they save in nodes expanded. */
enum { MOST_GROUPS = 20, NODES_PER_GROUP = 512, WORK_PER_NODE = 100, WORK_PER_LINK = 8 };

typedef struct survey {
    mb_builder *build;
    const mb_subgoals *graph;
    mb_landmarks *landmarks;
    mb_stack region; /* the largest connected part of the graph */
    mb_point least, most;
    size_t first_group; /* of those in hand */
} survey;

/* Each node's cost from the root, or MB_INFINITE. NULL without memory. */
static const mb_cost *flood(const mb_subgoals *graph, uint32_t root, mb_arena *arena)
{
    mb_sweep sweep;
    if (!mb_open_sweep(&sweep, graph, MB_INFINITE, arena))
        return NULL;
    mb_offer_path(&sweep, 0, (mb_waiting){0, root});
    for (mb_waiting path; mb_settle_node(&sweep, &path);)
        for (uint32_t i = graph->first_link[path.item]; i < graph->first_link[path.item + 1]; i++) {
            const uint32_t other = graph->links[i];
            const mb_cost total = path.cost + mb_link_cost(graph, graph->points[path.item], other);
            mb_offer_path(&sweep, total, (mb_waiting){total, other});
        }
    return arena->exhausted ? NULL : sweep.costs;
}

static bool find_largest_region(survey *at, mb_arena *arena)
{
    const mb_subgoals *graph = at->graph;
    uint64_t *seen = mb_allocate_zeroed(arena, mb_words_for(graph->count), sizeof *seen);
    uint32_t *queue = mb_allocate(arena, graph->count, sizeof *queue), tail = 0;
    for (uint32_t seed = 0; seen && queue && seed < graph->count; seed++) {
        const uint32_t first = tail;
        if (mb_claim_bit(seen, seed))
            queue[tail++] = seed;
        for (const uint32_t *node = queue + first; node < queue + tail; node++)
            for (uint32_t i = graph->first_link[*node]; i < graph->first_link[*node + 1]; i++)
                if (mb_claim_bit(seen, graph->links[i]))
                    queue[tail++] = graph->links[i];
        if (tail - first > at->region.size)
            at->region = (mb_stack){.items = queue + first, .size = tail - first};
    }
    return at->region.size > 0;
}

/* Finds the region's bounds, and a shift that brings any cost from it to a tile below 2^30. */
static bool measure_region(survey *at, mb_arena *arena)
{
    const mb_cost *costs = flood(at->graph, at->region.items[0], arena);
    mb_cost dearest = 0;
    at->least = (mb_point){INT32_MAX, INT32_MAX};
    for (size_t i = 0; costs && i < at->region.size; i++) {
        const mb_point point = at->graph->points[at->region.items[i]];
        at->least = (mb_point){MB_MIN(at->least.x, point.x), MB_MIN(at->least.y, point.y)};
        at->most = (mb_point){MB_MAX(at->most.x, point.x), MB_MAX(at->most.y, point.y)};
        dearest = MB_MAX(dearest, costs[at->region.items[i]]);
    }
    at->landmarks->shift = mb_highest_bit(2 * dearest + mb_longest_leg(&at->graph->grid)) - 29;
    return costs != NULL;
}

/* The node that is nearest to this landmark's share of the way round the region's bounds. */
static uint32_t place_of(const survey *at, size_t landmark)
{
    const int64_t width = at->most.x - at->least.x, height = at->most.y - at->least.y;
    const int64_t way =
        2 * (width + height) * (int64_t)landmark / at->landmarks->groups / MB_GROUP_SIZE;
    const int64_t along = way < width + height ? way : way - width - height;
    const mb_point gone = {(int32_t)MB_MIN(along, width), (int32_t)MB_MAX(along - width, 0)};
    const mb_point spot = way == along ? (mb_point){at->least.x + gone.x, at->least.y + gone.y}
                                       : (mb_point){at->most.x - gone.x, at->most.y - gone.y};
    uint32_t nearest = 0;
    mb_cost least = MB_INFINITE;
    for (size_t i = 0; i < at->region.size; i++) {
        const mb_cost cost = mb_link_cost(at->graph, spot, at->region.items[i]);
        if (cost < least) {
            least = cost;
            nearest = at->region.items[i];
        }
    }
    return nearest;
}

static void survey_group(void *context, uint32_t thread, size_t task)
{
    const survey *at = context;
    const size_t group = at->first_group + task;
    mb_bearings *bearings = at->landmarks->bearings + group * at->graph->count;
    mb_arena *arena = &at->build->scratch[thread];
    for (size_t i = 0; i < MB_GROUP_SIZE && !arena->exhausted; i++) {
        mb_arena_reset(arena);
        const mb_cost *costs = flood(at->graph, place_of(at, group * MB_GROUP_SIZE + i), arena);
        for (uint32_t node = 0; costs && node < at->graph->count; node++)
            bearings[node].from[i] =
                costs[node] == MB_INFINITE ? 0 : (int32_t)(costs[node] >> at->landmarks->shift);
    }
}

static uint32_t affordable_groups(const mb_builder *build, const mb_subgoals *graph)
{
    const uint64_t work =
        MB_GROUP_SIZE * ((uint64_t)WORK_PER_NODE * graph->count +
                         (uint64_t)WORK_PER_LINK * graph->first_link[graph->count]);
    const size_t useful = MB_MIN(MOST_GROUPS, graph->count / NODES_PER_GROUP + 1);
    const size_t fitting = mb_room_left(build) / sizeof(mb_bearings) / graph->count;
    return (uint32_t)MB_MIN(MB_MIN(useful, fitting), mb_work_left(build) / work);
}

bool mb_place_landmarks(mb_builder *build, const mb_subgoals *graph, mb_landmarks *landmarks)
{
    survey at = {build, graph, landmarks};
    mb_arena lasting = {.limit = build->search->request.bytes};
    landmarks->groups = graph->count > 0 ? affordable_groups(build, graph) : 0;
    bool ok = landmarks->groups > 0 && find_largest_region(&at, &lasting) &&
              measure_region(&at, build->scratch);
    if (ok)
        landmarks->bearings =
            mb_allocate(build->keep, (size_t)landmarks->groups * graph->count, sizeof(mb_bearings));
    ok = ok && landmarks->bearings;
    for (; ok && at.first_group < landmarks->groups; at.first_group += build->threads) {
        mb_share_out(build->threads, MB_MIN(build->threads, landmarks->groups - at.first_group),
                     survey_group, &at);
        ok = mb_note_progress(build, "placing landmarks", at.first_group, landmarks->groups);
    }
    mb_arena_free(&lasting);
    return ok;
}
