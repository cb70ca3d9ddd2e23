#include "harness/output/walk.h"

#include <stdlib.h>

#include "harness/formats/boards.h"

typedef LIST(uint8_t) move_list;

const char *describe_reading(mb_arena *arena, point_reading reading)
{
    return format(arena, "as %s%s%s", reading.is_row_first ? "row, column" : "x, y",
                  reading.counts_from_one ? ", counted from 1" : "",
                  reading.is_reversed ? ", from the goal to the start" : "");
}

mb_point tile_at(const point_list *list, point_reading reading, size_t index)
{
    const mb_point written = list->items[reading.is_reversed ? list->count - 1 - index : index];
    const int32_t first = written.x - reading.counts_from_one,
                  second = written.y - reading.counts_from_one;
    return reading.is_row_first ? (mb_point){second, first} : (mb_point){first, second};
}

typedef struct walker {
    mb_arena *arena;
    const mb_maze *maze;
    const mb_ruleset *rules;
    const point_list *list;
    point_reading reading;
    size_t next; /* the first point that is not yet reached */
    mb_pose pose;
    move_list moves;
} walker;

static mb_repeated_move leg_between(const walker *self, mb_point from, mb_point to)
{
    return mb_inside(&self->maze->grid, to) ? self->rules->moves_between(from, to)
                                            : (mb_repeated_move){MB_NO_MOVE, 1};
}

/* Passes the points that lead straight on from a tile to where the walker now is. False if the list
 * turns, overshoots or ends before that. */
static bool catch_up(walker *self, mb_point from, uint8_t move)
{
    for (; self->next < self->list->count; self->next++) {
        const mb_point tile = tile_at(self->list, self->reading, self->next);
        if (mb_same_point(tile, self->pose.at))
            return true;
        const bool is_ahead =
            mb_same_point(tile, from) || leg_between(self, from, tile).move == move;
        if (!is_ahead || leg_between(self, tile, self->pose.at).move != move)
            return false;
        from = tile;
    }
    return false;
}

/* Makes the moves towards the next point. False if the last one that it adds is illegal. */
static bool walk_leg(walker *self, mb_point to)
{
    const mb_point from = self->pose.at;
    const mb_repeated_move leg = leg_between(self, from, to);
    for (size_t i = 0; i < leg.times; i++) {
        PUSH(self->arena, self->moves, leg.move);
        if (mb_try_move(self->rules, self->maze, &self->pose, leg.move) == MB_INFINITE)
            return false;
    }
    if (leg.times == 0 || catch_up(self, from, leg.move))
        return true;
    /* The move is legal, but no move stops where the list says. */
    self->moves.items[self->moves.count - 1] = MB_NO_MOVE;
    return false;
}

/* The move that failed may be legal under other rules, so this lists them all, walls aside. */
static void list_moves_through_walls(walker *self)
{
    const size_t most = self->moves.count + mb_cell_count(&self->maze->grid);
    mb_point at = mb_start_pose(self->maze).at;
    self->moves.count = 0;
    for (size_t i = 0; i < self->list->count && self->moves.count < most; i++) {
        const mb_point to = tile_at(self->list, self->reading, i);
        const mb_repeated_move leg = leg_between(self, at, to);
        for (size_t k = 0; k < leg.times; k++)
            PUSH(self->arena, self->moves, leg.move);
        if (leg.move == MB_NO_MOVE)
            return;
        at = to;
    }
}

walk walk_points(mb_arena *arena, const mb_maze *maze, const point_list *list,
                 point_reading reading)
{
    if (puzzle_of_maze(maze)->has_free_moves) {
        mb_point *tiles = NEW(arena, mb_point, list->count + 1);
        for (size_t i = 0; i < list->count; i++)
            tiles[i] = tile_at(list, reading, i);
        return fit_tiles(arena, maze, tiles, list->count, reading.shows_waits);
    }
    walker self = {arena, maze, mb_ruleset_of(maze->rules), list, reading};
    self.pose = mb_start_pose(maze);
    while (self.next < list->count && walk_leg(&self, tile_at(list, reading, self.next)))
        self.next++;
    if (!self.rules->answer_is_path && self.next < list->count)
        list_moves_through_walls(&self);
    return (walk){{self.moves.items, self.moves.count}, self.next};
}

size_t count_leaps(const mb_ruleset *rules, const point_list *list)
{
    int32_t stride = 1;
    for (size_t i = 0; i < rules->core.directions; i++)
        stride = MB_MAX(stride, abs(rules->moves[i].step.x) + abs(rules->moves[i].step.y));
    size_t leaps = 0;
    for (size_t i = 1; i < list->count; i++) {
        const mb_point from = list->items[i - 1], to = list->items[i];
        leaps += llabs((long long)to.x - from.x) + llabs((long long)to.y - from.y) > stride;
    }
    return leaps;
}

/* A flood from the start over the listed tiles that are open. The goal need not be listed. */
static bool covers_way(mb_arena *arena, const mb_maze *maze, const point_list *list,
                       point_reading reading)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const mb_grid *grid = &maze->grid;
    const size_t width = (size_t)grid->width;
    bool *is_left = NEW(arena, bool, area_of(maze));
    for (size_t i = 0; i < list->count; i++) {
        const mb_point tile = tile_at(list, reading, i);
        if (mb_inside(grid, tile) && mb_tile_at(grid, tile) != MB_WALL)
            is_left[(size_t)tile.y * width + (size_t)tile.x] = true;
    }
    point_list edge = {0};
    PUSH(arena, edge, mb_point_of(grid, maze->start));
    while (edge.count > 0) {
        const mb_point from = edge.items[--edge.count];
        for (size_t i = 0; i < rules->core.directions; i++) {
            const mb_point to = {from.x + rules->moves[i].step.x, from.y + rules->moves[i].step.y};
            if (mb_same_point(to, mb_point_of(grid, maze->goal)))
                return true;
            if (!mb_inside(grid, to) || !is_left[(size_t)to.y * width + (size_t)to.x])
                continue;
            is_left[(size_t)to.y * width + (size_t)to.x] = false;
            PUSH(arena, edge, to);
        }
    }
    return false;
}

bool is_set_of_tiles(const mb_maze *maze, const point_list *list)
{
    if (count_leaps(mb_ruleset_of(maze->rules), list) == 0)
        return false;
    SCRATCH_ARENA(arena);
    bool covers = false;
    for (size_t i = 0; i < READING_COUNT && !covers; i++)
        covers = !reading_at(i).is_reversed && covers_way(&arena, maze, list, reading_at(i));
    return covers;
}

bool is_pair_of_ends(const mb_maze *maze, const point_list *list)
{
    for (size_t i = 0; list->count == 2 && i < READING_COUNT; i++)
        if (mb_same_point(tile_at(list, reading_at(i), 0), mb_point_of(&maze->grid, maze->start)) &&
            mb_same_point(tile_at(list, reading_at(i), 1), mb_point_of(&maze->grid, maze->goal)))
            return true;
    return false;
}
