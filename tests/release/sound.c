/* Sound solvers, as users wrote them. Each leans on another part of the header. One that
 * finds a promise broken aborts, which the tests see as a crash. */
#include <stdlib.h>
#include <string.h>

#include <mazebench.h>

static void require(bool holds)
{
    if (!holds)
        abort();
}

/* Dijkstra's algorithm on the inline heap and labels. It goes on past the goal, so its counters are
 * the numbers of states and edges that can be reached, however ties are broken. */
static void solve_by_labels(mb_search *search)
{
    if (!mb_start_labels(search))
        return;
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(search->maze));
    while (frontier.size > 0) {
        mb_note_frontier(search, frontier.size);
        const mb_heap_entry least = mb_heap_pop(&frontier);
        if (least.priority > mb_label_of(search, least.item))
            continue;
        mb_successors next;
        if (!mb_expand(search, least.item, least.priority, &next))
            return;
        for (const mb_edge *edge = next.edges; edge < next.edges + next.count; edge++)
            if (mb_relax(search, edge->state, least.priority + edge->cost, least.item))
                mb_heap_push(&frontier, least.priority + edge->cost, edge->state);
    }
    mb_report_labels(search);
}

/* Searches from the goal, so that a label's parent is the next state of a best path. */
static void solve_backwards(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const size_t count = mb_state_count(maze);
    mb_edge *edges = mb_allocate(search->arena, mb_max_predecessors(maze), sizeof *edges);
    mb_state *onward = mb_allocate_zeroed(search->arena, count, sizeof *onward);
    mb_state *states = mb_allocate(search->arena, count, sizeof *states);
    if (!edges || !onward || !states || !mb_open_labels(search, count))
        return;
    mb_relax(search, mb_start_state(maze), 0, 0);
    mb_clear_labels(search);
    require(mb_label_of(search, mb_start_state(maze)) == MB_INFINITE);

    mb_heap frontier = {.arena = search->arena};
    for (mb_state end = mb_first_state(maze, maze->goal); mb_is_goal(maze, end); end++) {
        mb_relax(search, end, 0, end);
        mb_heap_push(&frontier, 0, end);
    }
    while (frontier.size > 0) {
        const mb_heap_entry least = mb_heap_pop(&frontier);
        if (least.priority > mb_label_of(search, least.item))
            continue;
        if (!mb_visit(search, least.item, least.priority))
            return;
        const size_t found = maze->rules->predecessors(maze, least.item, edges);
        require(found <= mb_max_predecessors(maze));
        for (const mb_edge *edge = edges; edge < edges + found; edge++)
            if (mb_relax(search, edge->state, least.priority + edge->cost, least.item)) {
                onward[edge->state] = least.item;
                mb_heap_push(&frontier, least.priority + edge->cost, edge->state);
            }
    }
    states[0] = mb_start_state(maze);
    if (mb_label_of(search, states[0]) == MB_INFINITE)
        return;
    size_t length = 1;
    for (; !mb_is_goal(maze, states[length - 1]); length++)
        states[length] = onward[states[length - 1]];
    mb_report_cost(search, mb_label_of(search, states[0]));
    mb_report_states(search, states, length);
}

static bool is_open(const mb_maze *maze, mb_point point)
{
    return mb_tile_at(&maze->grid, point) != MB_WALL;
}

/* The four rule sets written out from the maze's own fields. A cost of 0 means no move. */
static mb_edge own_move(const mb_maze *maze, mb_state state, mb_direction way)
{
    const mb_grid *grid = &maze->grid;
    const mb_point from = mb_state_point(maze, state);
    mb_point to = mb_step(from, way);
    mb_cell cell = mb_state_cell(maze, state) + mb_cell_offset(grid, way);
    if (!mb_bit(grid->open, cell))
        return (mb_edge){0, 0};
    switch (maze->rules->id) {
    case MB_REINDEER: {
        const uint32_t turns = (state - way) % 4;
        return (mb_edge){mb_first_state(maze, cell) + way,
                         1 + maze->turn_cost * (turns == 3 ? 1 : turns)};
    }
    case MB_ICE: {
        mb_cost cost = MB_ICE_MOVE + 1;
        for (; cell != maze->goal && mb_tile_at(grid, to) != MB_ROUGH &&
               is_open(maze, mb_step(to, way));
             cost++) {
            to = mb_step(to, way);
            cell = mb_cell_at(grid, to);
        }
        return (mb_edge){cell, cost};
    }
    case MB_GRID4:
        return (mb_edge){cell, 1};
    case MB_OCTILE:
        if (way < MB_SOUTH_EAST)
            return (mb_edge){cell, MB_OCTILE_STRAIGHT};
        if (is_open(maze, (mb_point){from.x, to.y}) && is_open(maze, (mb_point){to.x, from.y}))
            return (mb_edge){cell, MB_OCTILE_DIAGONAL};
        return (mb_edge){0, 0};
    default:
        abort();
    }
}

static void solve_by_own_moves(mb_search *search)
{
    const mb_maze *maze = search->maze;
    require(maze->rules == mb_rules_at(maze->rules->id));
    require(maze->rules == mb_rules_find(maze->rules->name));
    if (!mb_start_labels(search))
        return;
    require(mb_label_of(search, maze->rules == mb_rules_at(MB_REINDEER)
                                    ? maze->start * 4 + maze->facing
                                    : maze->start) == 0);
    mb_heap frontier = {.arena = search->arena};
    mb_heap_push(&frontier, 0, mb_start_state(maze));
    while (frontier.size > 0 && mb_count_work(search, 1)) {
        const mb_heap_entry least = mb_heap_pop(&frontier);
        for (uint32_t way = 0; way < maze->rules->directions; way++) {
            const mb_edge edge = own_move(maze, least.item, (mb_direction)way);
            if (edge.cost && mb_relax(search, edge.state, least.priority + edge.cost, least.item))
                mb_heap_push(&frontier, least.priority + edge.cost, edge.state);
        }
    }
    require(mb_is_goal(maze, mb_best_goal(search)));
    mb_report_labels(search);
}

/* It keeps a copy of the grid in the arena, and a workspace outside it. */
typedef struct preparation {
    uint64_t *open;
    mb_workspace *workspace;
} preparation;

static size_t preparations_held;

static void *prepare(mb_search *search, mb_arena *keep)
{
    const mb_grid *grid = &search->maze->grid;
    preparation *made = mb_allocate(keep, 1, sizeof *made);
    if (!made || !(made->open = mb_grid_plane(grid, keep)))
        return NULL;
    memcpy(made->open, grid->open, mb_cell_count(grid) / 8);
    made->workspace = mb_workspace_create(mb_solver_find("astar"));
    require(made->workspace && ++preparations_held < 100); /* or else nothing is being released */
    return made;
}

static void release(void *prepared)
{
    require(preparations_held-- > 0);
    mb_workspace_free(((preparation *)prepared)->workspace);
}

static mb_cost no_estimate(const mb_maze *maze, mb_state state)
{
    (void)maze, (void)state;
    return 0;
}

/* Hands the query on to the program's own A*, under a copy of the rules. */
static void solve_prepared(mb_search *search)
{
    const preparation *made = search->prepared;
    mb_maze maze = *search->maze;
    require(memcmp(made->open, maze.grid.open, mb_cell_count(&maze.grid) / 8) == 0);
    mb_rules rules = *maze.rules;
    rules.heuristic = no_estimate;
    maze.rules = &rules;
    search->result = mb_solve(made->workspace, &maze, &search->request);
}

#define SOLVER(text) \
    .interface = MB_SOLVER_INTERFACE, .name = text, .summary = "written for " MB_VERSION

static const mb_solver labels = {SOLVER("labels"), .rules = MB_UNDER_ALL_RULES,
                                 .counts_tiles = true, .solve = solve_by_labels};
static const mb_solver backwards = {SOLVER("backwards"), .rules = MB_UNDER_ALL_RULES,
                                    .solve = solve_backwards};
static const mb_solver own_moves = {SOLVER("own-moves"), .rules = MB_UNDER_ALL_RULES,
                                    .counts_tiles = true, .solve = solve_by_own_moves};
static const mb_solver prepares = {SOLVER("prepares"),      .rules = MB_UNDER_ALL_RULES,
                                   .counts_tiles = true,    .prepare = prepare,
                                   .solve = solve_prepared, .release = release};
static const mb_solver every_bit = {SOLVER("every-bit"), .rules = ~0U, .counts_tiles = true,
                                    .solve = solve_by_labels};
static const mb_solver ice_only = {SOLVER("ice-only"), .rules = MB_UNDER(MB_ICE), .bound = 1.25,
                                   .solve = solve_by_own_moves};

#if MB_SOLVER_INTERFACE < 2
MB_PLUGIN(&labels, &backwards, &own_moves, &prepares, &every_bit, &ice_only);
#else /* since 1.1 */

/* Under any rules, each edge is among the predecessors of its end, and each state is on the grid.
 */
static void solve_any_rules(mb_search *search)
{
    const mb_maze *maze = search->maze;
    solve_by_labels(search);
    mb_edge *into = mb_allocate(search->arena, mb_max_predecessors(maze), sizeof *into);
    for (mb_state state = 0; into && state < mb_state_count(maze); state++) {
        if (mb_label_of(search, state) == MB_INFINITE)
            continue;
        require(mb_state_cell(maze, state) < mb_cell_count(&maze->grid));
        require(!mb_is_goal(maze, state) || mb_label_of(search, state) >= search->result.cost);
        mb_edge out[MB_MAX_SUCCESSORS];
        for (size_t i = maze->rules->successors(maze, state, out); i-- > 0;) {
            size_t left = maze->rules->predecessors(maze, out[i].state, into);
            require(left <= mb_max_predecessors(maze));
            while (left > 0 && into[left - 1].state != state)
                left--;
            require(left > 0);
        }
    }
}

static const mb_solver any_rules = {SOLVER("any-rules"), .rules = MB_UNDER_ANY_RULES,
                                    .solve = solve_any_rules};

MB_PLUGIN(&labels, &backwards, &own_moves, &prepares, &every_bit, &ice_only, &any_rules);
#endif
