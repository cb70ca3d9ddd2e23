/* Wilson's algorithm, which makes every spanning tree equally likely. From each node not yet in the
 * tree, walk at random until the tree is hit, noting on each node the way it was last left; then
 * follow the notes, which erases the walk's loops.
 *
 * The expected time is that of a random walk to the root: n log n steps for n nodes on a square,
 * and more on a long thin strip.
 *
 * D. B. Wilson, "Generating random spanning trees more quickly than the cover time", 1996. */
#include "generators/sketch.h"

static void wander_to_tree(mb_sketch *sketch, mb_point at)
{
    uint64_t bits = 0;
    for (uint32_t used = 0; *mb_sketch_at(sketch, at) != '.'; used++, bits >>= 2) {
        if (used % 32 == 0)
            bits = mb_random_next(&sketch->random);
        const mb_point next = mb_next_node(at, bits % 4);
        if (mb_is_node(sketch, next)) {
            *mb_sketch_at(sketch, at) = (char)('0' + bits % 4);
            at = next;
        }
    }
}

static void follow_notes(mb_sketch *sketch, mb_point at)
{
    while (*mb_sketch_at(sketch, at) != '.') {
        const mb_direction direction = (mb_direction)(*mb_sketch_at(sketch, at) - '0');
        *mb_sketch_at(sketch, at) = *mb_sketch_at(sketch, mb_step(at, direction)) = '.';
        at = mb_next_node(at, direction);
    }
}

static bool draw(mb_sketch *sketch)
{
    *mb_canvas_at(&sketch->canvas, sketch->right / 2 | 1, sketch->bottom / 2 | 1) = '.';
    for (int32_t y = 1; y <= sketch->bottom; y += 2)
        for (int32_t x = 1; x <= sketch->right; x += 2) {
            wander_to_tree(sketch, (mb_point){x, y});
            follow_notes(sketch, (mb_point){x, y});
        }
    return true;
}

const mb_family mb_family_wilson = {
    .name = "wilson",
    .summary = "a uniformly random tree, with many short dead ends",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .draw = draw,
};
