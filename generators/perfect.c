/* The recursive backtracker, without the recursion: walk to a random fresh node while there is one,
 * and otherwise step back. The way back is written on the nodes, so there is no stack. The result
 * is a tree with long winding corridors and few dead ends. */
#include "generators/sketch.h"

bool mb_draw_backtracker(mb_sketch *sketch)
{
    mb_point at = sketch->start;
    *mb_sketch_at(sketch, at) = '.';
    for (;;) {
        mb_direction fresh[4];
        uint32_t count = 0;
        for (uint32_t direction = 0; direction < 4; direction++) {
            const mb_point next = mb_next_node(at, direction);
            fresh[count] = direction;
            count += mb_is_node(sketch, next) && *mb_sketch_at(sketch, next) == '#';
        }
        if (count > 0) {
            const mb_direction direction = fresh[mb_random_below(&sketch->random, count)];
            *mb_sketch_at(sketch, mb_step(at, direction)) = '.';
            at = mb_next_node(at, direction);
            *mb_sketch_at(sketch, at) = (char)('0' + (direction + 2) % 4);
        } else if (*mb_sketch_at(sketch, at) != '.') {
            const mb_direction back = (mb_direction)(*mb_sketch_at(sketch, at) - '0');
            *mb_sketch_at(sketch, at) = '.';
            at = mb_next_node(at, back);
        } else {
            return true;
        }
    }
}

const mb_family mb_family_perfect = {
    .name = "perfect",
    .summary = "a tree of long corridors, by depth-first backtracking",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .draw = mb_draw_backtracker,
};
