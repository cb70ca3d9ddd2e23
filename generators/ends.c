/* Making sure that there is a path between the ends, or that there is none. */
#include <stdlib.h>

#include "generators/sketch.h"
#include "maze/base/bits.h"

static bool is_solvable(const mb_maze *maze, mb_arena *arena)
{
    const size_t cells = (size_t)maze->grid.width * (size_t)maze->grid.height;
    uint64_t *seen = mb_grid_plane(&maze->grid, arena);
    mb_state *stack = mb_allocate(arena, cells + 1, sizeof *stack);
    if (!seen || !stack)
        return false;
    size_t size = 0;
    stack[size++] = maze->start;
    mb_set_bit(seen, maze->start);
    while (size > 0 && !mb_bit(seen, maze->goal)) {
        mb_edge edges[MB_MAX_SUCCESSORS];
        const size_t count = maze->rules->successors(maze, stack[--size], edges);
        for (size_t i = 0; i < count; i++) {
            stack[size] = edges[i].state;
            size += mb_claim_bit(seen, edges[i].state);
        }
    }
    return mb_bit(seen, maze->goal);
}

mb_point mb_next_corner(mb_random *random, mb_point at, mb_point goal)
{
    const uint32_t across = (uint32_t)abs(goal.x - at.x), down = (uint32_t)abs(goal.y - at.y);
    const bool goes_across = mb_random_below(random, across + down) < across;
    return goes_across ? (mb_point){goal.x, at.y} : (mb_point){at.x, goal.y};
}

/* A staircase of short flights. On ice each flight ends on a rough tile. */
static void carve_stairs(mb_sketch *sketch, const mb_rules *rules)
{
    const mb_point goal = sketch->goal;
    for (mb_point at = sketch->start; !mb_same_point(at, goal);) {
        const mb_point target = mb_next_corner(&sketch->random, at, goal);
        for (int32_t left = mb_random_between(&sketch->random, 2, 6);
             left > 0 && !mb_same_point(at, target); left--) {
            at = mb_step(at, mb_direction_between(at, target));
            if (*mb_sketch_at(sketch, at) == '#')
                *mb_sketch_at(sketch, at) = rules->floor;
        }
        if (rules->slides && !mb_same_point(at, goal))
            *mb_sketch_at(sketch, at) = 'x';
    }
}

bool mb_join_ends(mb_sketch *sketch, const mb_rules *rules, mb_error *error)
{
    /* What is reachable on foot is reachable under all rules that do not slide. */
    const mb_reader reader = {.arena = sketch->arena,
                              .rules = rules->slides ? rules : mb_rules_at(MB_GRID4)};
    mb_maze maze;
    if (!mb_read_text(&reader, mb_canvas_text(&sketch->canvas), &maze, error))
        return false;
    if (!is_solvable(&maze, sketch->arena))
        carve_stairs(sketch, rules);
    return !sketch->arena->exhausted || mb_fail_memory(error);
}

/* A line strictly between two coordinates; if possible an even one, to spare the lattice. */
static int32_t line_between(int32_t a, int32_t b)
{
    const int32_t middle = (a + b) / 2;
    return middle % 2 == 1 && middle + 1 < MB_MAX(a, b) ? middle + 1 : middle;
}

void mb_part_ends(mb_sketch *sketch)
{
    const mb_point start = sketch->start, goal = sketch->goal;
    const int32_t last_x = sketch->canvas.width - 1, last_y = sketch->canvas.height - 1;
    if (abs(goal.x - start.x) > 1) {
        const int32_t x = line_between(start.x, goal.x);
        mb_paint(sketch, (mb_point){x, 0}, (mb_point){x, last_y}, '#');
    } else if (abs(goal.y - start.y) > 1) {
        const int32_t y = line_between(start.y, goal.y);
        mb_paint(sketch, (mb_point){0, y}, (mb_point){last_x, y}, '#');
    } else {
        for (uint32_t direction = 0; direction < 4; direction++) {
            const mb_point side = mb_step(goal, direction);
            if (side.x >= 0 && side.x <= last_x && side.y >= 0 && side.y <= last_y)
                *mb_sketch_at(sketch, side) = '#';
        }
    }
}
