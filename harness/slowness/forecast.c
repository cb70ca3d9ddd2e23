#include "harness/slowness/forecast.h"

#include <math.h>

#include "harness/formats/boards.h"
#include "solvers/flawed/flawed.h"

/* The last move of a path. The first of all is the start, which is its own `previous`. */
typedef struct arrival {
    mb_cost cost;
    mb_state state;
    uint32_t previous, moves;
} arrival;

typedef struct trial_search {
    const mb_maze *maze;
    marking how;
    bool has_estimate, passes_goal;
    LIST(arrival) arrivals;
    bool *is_popped;
    mb_cost *labels; /* one more than the least cost so far, so that 0 is none */
} trial_search;

static bool is_on_path(const trial_search *self, uint32_t end, mb_state state)
{
    while (end > 0 && self->arrivals.items[end].state != state)
        end = self->arrivals.items[end].previous;
    return self->arrivals.items[end].state == state;
}

static bool is_worth_queueing(trial_search *self, uint32_t from, mb_state state, mb_cost cost)
{
    if (self->how == MARKS_ONCE && (self->labels[state] == 0 || cost + 1 < self->labels[state])) {
        self->labels[state] = cost + 1;
        return true;
    }
    return self->how == MARKS_NOTHING || (self->how == MARKS_ON_POP && !self->is_popped[state]) ||
           (self->how == MARKS_PER_PATH && !is_on_path(self, from, state));
}

static double count_open(const mb_grid *grid)
{
    double count = 0;
    EACH_POINT (at, grid)
        count += mb_tile_at(grid, at) != MB_WALL;
    return count;
}

static forecast search(trial_search self, double most_steps)
{
    SCRATCH_ARENA(arena);
    const mb_maze *maze = self.maze;
    const size_t states = mb_state_count(maze);
    self.is_popped = NEW(&arena, bool, states);
    self.labels = NEW(&arena, mb_cost, states);
    forecast spent = {0};
    double *tolls = spent.tolls;
    uint32_t most_moves = 0;
    mb_heap frontier = {.arena = &arena};
    PUSH(&arena, self.arrivals, (arrival){0, mb_start_state(maze)});
    mb_heap_push(&frontier, 0, 0);
    while (frontier.size > 0 && !spent.is_cut_short) {
        const uint32_t cheapest = mb_heap_pop(&frontier).item;
        const arrival at = self.arrivals.items[cheapest];
        if (self.how == MARKS_ONCE && self.is_popped[at.state])
            continue;
        if (!self.passes_goal && mb_is_goal(maze, at.state))
            break;
        self.is_popped[at.state] = true;
        const double levels = log2(1 + (double)frontier.size);
        tolls[HEAP] += levels * levels;
        tolls[FRONTIER] += (double)frontier.size;
        most_moves = MB_MAX(most_moves, at.moves);
        tolls[SEEN] += tolls[STEPS]++;
        tolls[PATH] += at.moves;
        tolls[PATH_KEPT] += at.moves * (1 + levels);
        spent.is_cut_short = tolls[STEPS] > most_steps;

        mb_edge edges[MB_MAX_SUCCESSORS];
        const size_t count = maze->rules->successors(maze, at.state, edges);
        for (const mb_edge *edge = edges; edge < edges + count; edge++) {
            const mb_cost cost = at.cost + edge->cost;
            if (!is_worth_queueing(&self, cheapest, edge->state, cost))
                continue;
            const mb_cost rest = self.has_estimate ? maze->rules->heuristic(maze, edge->state) : 0;
            mb_heap_push(&frontier, cost + rest, (uint32_t)self.arrivals.count);
            PUSH(&arena, self.arrivals, (arrival){cost, edge->state, cheapest, at.moves + 1});
        }
    }
    must_succeed(!arena.exhausted);
    tolls[OPEN_TILES] = tolls[STEPS] * count_open(&maze->grid);
    tolls[ALL_TILES] = tolls[STEPS] * (double)area_of(maze);
    tolls[SWEEPS] = most_moves * (double)area_of(maze);
    tolls[RESTARTS] = most_moves * tolls[STEPS] - tolls[PATH];
    return spent;
}

uint32_t count_variants(const mb_maze *maze)
{
    return mb_with_turns_apart(&(mb_stand_in){0}, maze) == maze ? WITH_TURNS_APART
                                                                : FORECAST_VARIANTS;
}

forecast forecast_work(const mb_maze *maze, marking how, uint32_t variant, double most_steps)
{
    mb_stand_in turning;
    const mb_maze *searched =
        variant & WITH_TURNS_APART ? mb_with_turns_apart(&turning, maze) : maze;
    return search((trial_search){searched, how, variant & WITH_ESTIMATE}, most_steps);
}

uint64_t count_states(const mb_maze *maze)
{
    const forecast all = search((trial_search){maze, .passes_goal = true}, HUGE_VAL);
    return (uint64_t)all.tolls[STEPS] - mb_is_link(maze, mb_start_state(maze));
}
