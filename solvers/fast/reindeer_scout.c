/* The scout: Dijkstra's algorithm on two queues, straight from the grid. An edge is a step, with or
 * without a turn before it. An offer is 4 * cell + direction, and a state is 2 * cell + axis.
 *
 * Only a cell's first state turns. The second would turn onto the axis of the first, which has
 * gone on along it for less. The start is the exception: its second state is a turn on the spot,
 * and turning once more is how a path sets off backwards.
 *
 * Labels hold costs modulo 2^32. Those of neighbours are within three turns and three steps of each
 * other, so a tight edge is still recognised exactly. */
#include "solvers/fast/reindeer.h"
#include "solvers/stack.h"
#include "solvers/workspace.h"

enum { BY_STEP, BY_TURN };

static size_t settled_words(const mb_search *search)
{
    return mb_cell_count(&search->maze->grid) / 32;
}

bool mb_open_reindeer_scout(mb_reindeer_scout *scout, mb_search *search)
{
    const mb_maze *maze = search->maze;
    scout->search = search;
    scout->settled = mb_borrow_blank_words(search, settled_words(search));
    scout->labels = NULL;
    scout->log = (mb_queue){search->arena, scout->first_entries, .capacity = MB_FIRST_OFFERS};
    scout->is_log_whole = true;
    scout->has_paused = false;
    mb_open_two_queues(&scout->offers, search->arena);
    mb_offer(&scout->offers, BY_STEP, 0, 4 * maze->start + maze->facing);
    mb_offer(&scout->offers, BY_TURN, maze->turn_cost, 4 * maze->start + (maze->facing + 1) % 4);
    return scout->settled;
}

void mb_close_reindeer_scout(const mb_reindeer_scout *scout)
{
    const size_t words = settled_words(scout->search);
    if (scout->is_log_whole && scout->log.size < words && !scout->search->arena->exhausted)
        for (size_t i = 0; i < scout->log.size; i++)
            scout->settled[(uint32_t)scout->log.items[i] / 64] = 0;
    else
        memset(scout->settled, 0, words * sizeof *scout->settled);
}

/* False without memory. */
static bool turn_log_into_labels(mb_reindeer_scout *scout)
{
    if (scout->labels)
        return true;
    scout->labels =
        mb_allocate(scout->search->arena, settled_words(scout->search), 64 * sizeof *scout->labels);
    for (size_t i = 0; scout->labels && i < scout->log.size; i++)
        scout->labels[(uint32_t)scout->log.items[i]] = (uint32_t)(scout->log.items[i] >> 32);
    return scout->labels;
}

/* Lists the states from which an edge to this one is tight: the label rises by the edge's cost. On
 * a best path such an edge never reverses, since the labels on the tile ahead are too high. */
MB_ALWAYS_INLINE size_t list_origins(const mb_reindeer_scout *scout, uint32_t state,
                                     uint32_t origins[4])
{
    const mb_maze *maze = scout->search->maze;
    const uint32_t step = state % 2 == MB_DOWN ? 2 * maze->grid.stride : 2;
    size_t count = 0;
#pragma GCC unroll 4
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t turns = i % 2, origin = (i < 2 ? state - step : state + step) ^ turns;
        if (mb_bit(scout->settled, origin) &&
            scout->labels[origin] + 1 + turns * (uint32_t)maze->turn_cost == scout->labels[state])
            origins[count++] = origin;
    }
    return count;
}

static void report_path(const mb_reindeer_scout *scout, uint32_t state)
{
    mb_search *search = scout->search;
    const size_t most = (size_t)MB_MIN(search->result.cost, mb_cell_count(&search->maze->grid));
    uint8_t *moves = mb_allocate(search->arena, most, 1);
    if (!moves)
        return;
    size_t first = most;
    for (uint32_t origins[4] = {0}; state / 2 != search->maze->start; state = origins[0]) {
        list_origins(scout, state, origins);
        moves[--first] = (uint8_t)(state % 2 + (origins[0] > state ? 2 : 0));
    }
    search->result.path = (mb_path){moves + first, most - first};
}

static void report_tiles(const mb_reindeer_scout *scout)
{
    mb_search *search = scout->search;
    uint64_t *visited = mb_allocate_zeroed(search->arena, settled_words(search), sizeof *visited);
    if (!visited)
        return;
    mb_stack states = {.arena = search->arena};
    for (uint32_t axis = 0; axis < 2; axis++) {
        scout->labels[2 * search->maze->goal + axis] = (uint32_t)search->result.cost;
        mb_push(&states, 2 * search->maze->goal + axis);
    }
    uint64_t tiles = 1;
    while (states.size > 0) {
        uint32_t origins[4];
        const size_t count = list_origins(scout, mb_pop(&states), origins);
        for (size_t i = 0; i < count; i++)
            if (mb_claim_bit(visited, origins[i])) {
                tiles += !mb_bit(visited, origins[i] ^ 1);
                if (origins[i] / 2 != search->maze->start)
                    mb_push(&states, origins[i]);
            }
    }
    search->result.tiles = tiles;
}

/* Every cheaper state has been settled, so every state before the goal on a best path has. */
static void report(mb_reindeer_scout *scout, uint32_t goal)
{
    mb_search *search = scout->search;
    const mb_request *request = &search->request;
    mb_report_cost(search, scout->offers.cost);
    if (!(request->want_path || request->want_tiles) || search->arena->exhausted ||
        !turn_log_into_labels(scout))
        return;
    scout->labels[goal] = (uint32_t)scout->offers.cost;
    if (request->want_path)
        report_path(scout, goal);
    if (request->want_tiles)
        report_tiles(scout);
}

MB_ALWAYS_INLINE void offer_step(mb_reindeer_scout *scout, const mb_grid *grid, mb_cell cell,
                                 mb_direction way, size_t kind, mb_cost cost)
{
    const mb_cell next = cell + mb_cell_offset(grid, way);
    if (mb_bit(grid->open, next) && !mb_bit(scout->settled, 2 * next + way % 2))
        mb_offer(&scout->offers, kind, cost, 4 * next + way);
}

MB_ALWAYS_INLINE void expand(mb_reindeer_scout *scout, const mb_maze *maze, mb_cell cell,
                             mb_direction way)
{
    const mb_cost stepped = scout->offers.cost + 1, turned = stepped + maze->turn_cost;
    offer_step(scout, &maze->grid, cell, way, BY_STEP, stepped);
    if (mb_bit(scout->settled, 2 * cell + (way + 1) % 2) && cell != maze->start)
        return;
    offer_step(scout, &maze->grid, cell, (way + 1) % 4, BY_TURN, turned);
    offer_step(scout, &maze->grid, cell, (way + 3) % 4, BY_TURN, turned);
}

/* What a state pays off before the flood has begun. The flood will come this way again, and gains
 * nothing on a narrow frontier. */
static inline mb_debt first_repayment(size_t frontier)
{
    enum { BROAD_FRONTIER = 4 };
    return frontier >= BROAD_FRONTIER ? mb_saving(frontier) - 1 : 0;
}

bool mb_scout_reindeer(mb_reindeer_scout *scout, mb_debt debt)
{
    mb_search *search = scout->search;
    const mb_maze maze = *search->maze;
    scout->is_log_whole = debt != MB_ENDLESS_DEBT;
    if (!scout->is_log_whole && !turn_log_into_labels(scout))
        return true;
    for (size_t waiting = 0; (waiting = mb_offers_waiting(&scout->offers)) > 0;) {
        if (debt < 0) {
            scout->has_paused = true;
            return false;
        }
        const uint32_t offer = mb_take_offer(&scout->offers), cell = offer / 4,
                       state = 2 * cell + offer % 2;
        search->result.counters.relaxed++;
        if (cell == maze.goal) {
            report(scout, state);
            break;
        }
        if (!mb_claim_bit(scout->settled, state))
            continue;
        if (scout->labels)
            scout->labels[state] = (uint32_t)scout->offers.cost;
        else
            mb_enqueue(&scout->log, scout->offers.cost << 32 | state);
        debt -= scout->has_paused ? mb_saving(waiting) : first_repayment(waiting);
        mb_note_frontier(search, waiting);
        if (!mb_count_work(search, 1))
            break;
        if (offer % 4 == MB_EAST) /* each direction gets code of its own */
            expand(scout, &maze, cell, MB_EAST);
        else if (offer % 4 == MB_SOUTH)
            expand(scout, &maze, cell, MB_SOUTH);
        else if (offer % 4 == MB_WEST)
            expand(scout, &maze, cell, MB_WEST);
        else
            expand(scout, &maze, cell, MB_NORTH);
    }
    return true;
}
