/* Dijkstra's search over pairs of a state and a count of the list's items that are behind. The
 * count never falls, so the pairs are settled one count at a time. */
#include "harness/puzzle/graph_walk.h"

#include <stdlib.h>

#include "maze/base/heap.h"
#include "maze/graph.h"

const char *why_paths_go_unjudged(const mb_ruleset *rules)
{
    return rules->computes_answer ? "the script computes this answer, so no path gives it"
           : rules->sees_cost ? "the script's moves depend on the cost so far, so a path cannot "
                                "be replayed"
                              : NULL;
}

/* The end of a walk so far. These are known by their index, and 0 is none. */
typedef struct walk_end {
    mb_state state;
    mb_point at; /* as the list would have it */
    mb_cost cost;
    uint32_t parent, next_waiting;
    uint8_t move;     /* from the parent; or MB_NO_MOVE if only an item was passed */
    bool has_started; /* it is past the links that lead to the starts */
} walk_end;

typedef struct fitter {
    mb_arena *scratch;
    const mb_maze *maze;
    const mb_ruleset *rules;
    const mb_graph *graph;
    const mb_point *tiles; /* or NULL, if the list is of moves */
    bool shows_waits;
    bool names_start; /* in its first tile, which is then no wait */
    mb_path moves;
    size_t count, behind; /* of its items */
    LIST(walk_end) ends;
    uint32_t *waiting; /* for each greater count, the first end of a chain */
    mb_heap frontier;  /* at this count */
} fitter;

static mb_point tile_of(const mb_graph *graph, mb_state state)
{
    return (mb_point){mb_values_of(graph, state)[0], mb_values_of(graph, state)[1]};
}

static void offer(fitter *self, walk_end next, size_t behind)
{
    const uint32_t index = (uint32_t)self->ends.count;
    next.next_waiting = self->waiting[behind];
    PUSH(self->scratch, self->ends, next);
    if (behind == self->behind)
        mb_heap_push(&self->frontier, next.cost, index);
    else
        self->waiting[behind] = index;
}

/* On the straight line that joins the two, and at neither. */
static bool is_between(mb_point from, mb_point middle, mb_point to)
{
    const double ax = (double)middle.x - from.x, ay = (double)middle.y - from.y;
    const double bx = (double)to.x - middle.x, by = (double)to.y - middle.y;
    return ax * by == ay * bx && ax * bx + ay * by > 0;
}

/* A script keeps x and y within the grid where the puzzle has copies of it side by side, but a list
 * counts on. */
static mb_point landing_of(const fitter *self, const walk_end *from, const mb_arc *arc)
{
    const mb_grid *grid = &self->maze->grid;
    const mb_point tile = tile_of(self->graph, arc->state),
                   step = self->rules->moves[arc->move].step;
    const mb_point beyond = {from->at.x + step.x, from->at.y + step.y};
    const bool is_in_copy =
        self->tiles && self->behind < self->count && !mb_inside(grid, self->tiles[self->behind]) &&
        (beyond.x - tile.x) % grid->width == 0 && (beyond.y - tile.y) % grid->height == 0;
    return from->has_started && is_in_copy ? beyond : tile;
}

static void offer_if_on_tiles(fitter *self, mb_point from, walk_end next)
{
    size_t behind = self->behind;
    if (mb_same_point(from, next.at) && !self->shows_waits)
        offer(self, next, behind);
    while (behind < self->count && is_between(from, self->tiles[behind], next.at))
        from = self->tiles[behind++];
    if (behind < self->count && mb_same_point(next.at, self->tiles[behind]))
        offer(self, next, behind + 1);
    else if (behind < self->count && is_between(from, next.at, self->tiles[behind]))
        offer(self, next, behind);
}

static bool names_move(mb_path list, uint8_t move)
{
    return list.length > 0 && memchr(list.moves, move, list.length);
}

/* A list that names a wait is taken to name them all. */
static void offer_if_in_moves(fitter *self, mb_point from, walk_end next)
{
    const bool is_wait = mb_same_point(from, next.at) &&
                         mb_same_point(self->rules->moves[next.move].step, (mb_point){0, 0});
    if (self->behind < self->count && next.move == self->moves.moves[self->behind])
        offer(self, next, self->behind + 1);
    else if (is_wait && !self->shows_waits && !names_move(self->moves, next.move))
        offer(self, next, self->behind);
}

static void expand(fitter *self, uint32_t index)
{
    const walk_end from = self->ends.items[index];
    const mb_graph *graph = self->graph;
    const bool may_pass_tile = self->tiles && self->behind < self->count &&
                               !graph->nodes[from.state].is_link &&
                               (self->behind == 0 || !self->shows_waits);
    if (may_pass_tile && mb_same_point(from.at, self->tiles[self->behind]))
        offer(self, (walk_end){from.state, from.at, from.cost, index, 0, MB_NO_MOVE, true},
              self->behind + 1);
    if (may_pass_tile && self->names_start)
        return;
    for (const mb_arc *arc = mb_first_arc(graph, from.state);
         arc < mb_end_of_arcs(graph, from.state); arc++) {
        const bool is_link = graph->nodes[arc->state].is_link;
        const walk_end next = {arc->state,
                               is_link ? from.at : landing_of(self, &from, arc),
                               mb_after_move(self->rules->objective, from.cost, arc->cost),
                               index,
                               .move = (uint8_t)arc->move,
                               .has_started = from.has_started || !is_link};
        if (is_link || !from.has_started)
            offer(self, next, self->behind);
        else if (self->tiles)
            offer_if_on_tiles(self, from.at, next);
        else
            offer_if_in_moves(self, from.at, next);
    }
}

/* Returns the best end at this count: the cheapest, but rather one at a goal if the list is used
 * up, or else one whose moves are unknown. `settled` has for each state one more than the count at
 * which it last was. */
static uint32_t settle_ends(fitter *self, uint32_t *settled)
{
    for (uint32_t i = self->waiting[self->behind]; i; i = self->ends.items[i].next_waiting)
        mb_heap_push(&self->frontier, self->ends.items[i].cost, i);
    uint32_t chosen = 0;
    while (self->frontier.size > 0) {
        const uint32_t index = mb_heap_pop(&self->frontier).item;
        const mb_state state = self->ends.items[index].state;
        const mb_node *node = &self->graph->nodes[state];
        if (settled[state] > self->behind)
            continue;
        settled[state] = (uint32_t)self->behind + 1;
        if (self->behind == self->count && node->is_goal)
            return index;
        const bool may_go_on_unseen = node->is_unlisted && self->behind < self->count;
        if (chosen ? may_go_on_unseen : !node->is_link)
            chosen = index;
        expand(self, index);
    }
    return chosen;
}

/* The one that the list seems to make next, and that is not allowed there. */
static uint8_t refused_move(const fitter *self, const walk_end *last, size_t reached)
{
    if (!self->tiles)
        return self->moves.moves[reached];
    const mb_point to = self->tiles[reached];
    const uint8_t move =
        mb_move_by_step(self->rules, (mb_point){to.x - last->at.x, to.y - last->at.y});
    mb_pose pose = mb_pose_of_state(self->maze, last->state);
    return mb_try_move(self->rules, self->maze, &pose, move) == MB_INFINITE ? move : MB_NO_MOVE;
}

static mb_path path_to(const fitter *self, mb_arena *arena, uint32_t last, size_t reached)
{
    const walk_end *ends = self->ends.items;
    size_t room = 1;
    for (uint32_t i = last; i; i = ends[i].parent)
        room++;
    uint8_t *const end = NEW(arena, uint8_t, room) + room, *first = end;
    if (reached < self->count)
        *--first = refused_move(self, &ends[last], reached);
    for (uint32_t i = last; i; i = ends[i].parent)
        if (ends[i].move != MB_NO_MOVE)
            *--first = ends[i].move;
    return (mb_path){first, (size_t)(end - first)};
}

static walk fit(mb_arena *arena, const mb_maze *maze, fitter self)
{
    SCRATCH_ARENA(scratch);
    self.scratch = self.frontier.arena = &scratch;
    self.maze = maze;
    self.rules = mb_ruleset_of(maze->rules);
    self.graph = mb_graph_of(maze);
    self.waiting = NEW(&scratch, uint32_t, self.count + 1);
    uint32_t *settled = NEW(&scratch, uint32_t, self.graph->node_count);
    PUSH(&scratch, self.ends, (walk_end){0});
    offer(&self,
          (walk_end){MB_FIRST_STATE, tile_of(self.graph, MB_FIRST_STATE), .move = MB_NO_MOVE,
                     .has_started = !mb_is_link(maze, MB_FIRST_STATE)},
          0);
    uint32_t last = 1;
    size_t reached = 0;
    for (; self.behind <= self.count; self.behind++) {
        const uint32_t chosen = settle_ends(&self, settled);
        last = chosen ? chosen : last;
        reached = chosen ? self.behind : reached;
    }
    must_succeed(!scratch.exhausted);
    return (walk){path_to(&self, arena, last, reached), reached};
}

walk fit_tiles(mb_arena *arena, const mb_maze *maze, const mb_point *tiles, size_t count,
               bool shows_waits)
{
    const bool names_start = shows_waits && count > 0 && is_start(maze, tiles[0]);
    return fit(arena, maze, (fitter){.tiles = tiles, shows_waits, names_start, .count = count});
}

mb_path fit_moves(mb_arena *arena, const mb_maze *maze, mb_path moves, bool shows_waits)
{
    const fitter self = {.shows_waits = shows_waits, .moves = moves, .count = moves.length};
    return mb_graph_of(maze) ? fit(arena, maze, self).path : moves;
}

bool leaves_listed_states(const mb_maze *maze, mb_path path)
{
    if (!mb_graph_of(maze))
        return false;
    const mb_replay replay = mb_replay_path(maze, path);
    return replay.legal_moves < path.length &&
           mb_graph_of(maze)->nodes[mb_state_of_pose(maze, replay.end)].is_unlisted;
}

bool has_several_starts(const mb_maze *maze)
{
    return mb_is_link(maze, MB_FIRST_STATE) &&
           mb_graph_of(maze)->nodes[MB_FIRST_STATE].arc_count > 1;
}

/* The links to the starts are a chain, in which each one's last arc leads to the next. */
bool is_start(const mb_maze *maze, mb_point tile)
{
    const mb_graph *graph = mb_graph_of(maze);
    if (!mb_is_link(maze, MB_FIRST_STATE))
        return mb_same_point(mb_in_world(maze, mb_start_pose(maze).at), tile);
    const mb_arc *arc = mb_first_arc(graph, MB_FIRST_STATE);
    for (mb_state link = MB_FIRST_STATE; arc < mb_end_of_arcs(graph, link);) {
        if (mb_is_link(maze, arc->state))
            arc = mb_first_arc(graph, link = arc->state);
        else if (mb_same_point(tile_of(graph, arc++->state), tile))
            return true;
    }
    return false;
}

static bool is_plain_arc(const mb_maze *maze, mb_state from, const mb_arc *arc, bool is_for_points)
{
    const mb_graph *graph = mb_graph_of(maze);
    const mb_point here = tile_of(graph, from), there = tile_of(graph, arc->state);
    const mb_point step = mb_ruleset_of(maze->rules)->moves[arc->move].step;
    const bool takes_step = mb_same_point(there, (mb_point){here.x + step.x, here.y + step.y});
    return is_for_points ? takes_step || mb_same_point(here, there)
                         : takes_step && abs(step.x) + abs(step.y) == 1;
}

bool has_plain_moves(const mb_maze *maze, bool is_written_as_points)
{
    const mb_graph *graph = mb_graph_of(maze);
    for (mb_state from = MB_FIRST_STATE; from < graph->node_count; from++)
        for (const mb_arc *arc = mb_first_arc(graph, from); arc < mb_end_of_arcs(graph, from);
             arc++)
            if (!mb_is_link(maze, from) && !mb_is_link(maze, arc->state) &&
                !is_plain_arc(maze, from, arc, is_written_as_points))
                return false;
    return true;
}
