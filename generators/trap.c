/* Mazes built to hurt, each around a case that hardly ever arises by chance. */
#include "generators/sketch.h"
#include "maze/base/bits.h"

/* A chain of rings from corner to corner. Both ways round each ring cost the same, so the number
 * of best paths doubles with every ring. */
static bool draw_ties(mb_sketch *sketch)
{
    mb_point pen = sketch->start;
    for (;;) {
        const int32_t width = 2 * mb_random_between(&sketch->random, 1, 2);
        const int32_t height = 2 * mb_random_between(&sketch->random, 1, 2);
        if (pen.x + width + 2 > sketch->right || pen.y - height < 1)
            break;
        /* Enter at the bottom left and leave at the top right, heading east both times. */
        const mb_point corner = pen;
        mb_carve_to(sketch, &pen, corner.x + width, corner.y);
        mb_carve_to(sketch, &pen, pen.x, corner.y - height);
        pen = corner;
        mb_carve_to(sketch, &pen, pen.x, corner.y - height);
        mb_carve_to(sketch, &pen, corner.x + width + 2, pen.y);
    }
    mb_carve_to(sketch, &pen, sketch->right, pen.y);
    mb_carve_to(sketch, &pen, sketch->right, 1);
    return true;
}

/* One ring, with S halfway up one side and E halfway up the other. The two best paths tie, and
 * reach E from opposite sides. */
static bool draw_headings(mb_sketch *sketch)
{
    const int32_t half = mb_random_between(&sketch->random, 1, sketch->bottom / 2);
    const int32_t right = mb_random_between(&sketch->random, 3, sketch->right);
    mb_point pen = {1, 1};
    mb_carve_to(sketch, &pen, right, 1);
    mb_carve_to(sketch, &pen, right, 1 + 2 * half);
    mb_carve_to(sketch, &pen, 1, 1 + 2 * half);
    mb_carve_to(sketch, &pen, 1, 1);
    sketch->start = (mb_point){1, 1 + half};
    sketch->goal = (mb_point){right, 1 + half};
    return true;
}

/* A tree in which the only way out of S is behind it. */
static bool draw_uturn(mb_sketch *sketch)
{
    const int32_t right = sketch->right;
    sketch->right -= 2;
    mb_draw_backtracker(sketch);
    mb_point pen = {right - 2, 2 * mb_random_between(&sketch->random, 0, sketch->bottom / 2) + 1};
    mb_carve_to(sketch, &pen, right, pen.y);
    sketch->start = pen;
    sketch->goal = (mb_point){1, pen.y > sketch->bottom / 2 ? 1 : sketch->bottom};
    return true;
}

/* Two routes: a serpentine as wide as the maze, and a short staircase with one turn more. The
 * staircase wins once it saves more steps than a turn costs: at 1000, from 53x53 or 513x7. */
static bool draw_detour(mb_sketch *sketch)
{
    const int32_t lanes = (sketch->bottom - 1) / 4 * 2, top = sketch->bottom - 2 * lanes;
    const int32_t right = MB_MAX(7, sketch->right - 2 * mb_random_between(&sketch->random, 0, 1));
    mb_point pen = sketch->start;
    for (int32_t lane = 1; lane < lanes; lane++) {
        mb_carve_to(sketch, &pen, lane % 2 ? right : 5, pen.y);
        mb_carve_to(sketch, &pen, pen.x, lane + 1 < lanes ? pen.y - 2 : top);
    }
    mb_carve_to(sketch, &pen, 3, top);
    sketch->goal = pen;

    pen = sketch->start;
    for (int32_t jog = 1; jog < lanes; jog++) {
        mb_carve_to(sketch, &pen, pen.x, pen.y - 2);
        mb_carve_to(sketch, &pen, 4 - pen.x, pen.y);
    }
    mb_carve_to(sketch, &pen, 3, top);
    return true;
}

/* One corridor that winds from the corner to the middle. */
static bool draw_spiral(mb_sketch *sketch)
{
    mb_point pen = sketch->start;
    *mb_sketch_at(sketch, pen) = '.';
    const uint32_t turn = mb_random_percent(&sketch->random, 50) ? 3 : 1;
    uint32_t direction = turn == 3 ? MB_EAST : MB_NORTH;
    for (uint32_t blocked = 0; blocked < 2;) {
        const mb_point next = mb_next_node(pen, direction);
        if (mb_is_node(sketch, next) && *mb_sketch_at(sketch, next) == '#') {
            mb_carve_to(sketch, &pen, next.x, next.y);
            blocked = 0;
        } else {
            direction = (direction + turn) % 4;
            blocked++;
        }
    }
    sketch->goal = pen;
    return true;
}

/* The same on ice, where each side of the spiral is one slide. */
static bool draw_icy_spiral(mb_sketch *sketch)
{
    draw_spiral(sketch);
    for (char *tile = sketch->canvas.bytes; *tile; tile++)
        *tile = (char)(*tile == '.' ? ' ' : *tile);
    sketch->may_be_cut = true; /* if the ends are moved to where no slide stops */
    return true;
}

/* Long teeth on a spine. They all point at E's row, and only the last gets there. */
static bool draw_comb(mb_sketch *sketch)
{
    mb_point pen = sketch->start;
    for (int32_t x = 1; x < sketch->right; x += 2) {
        const int32_t tip = mb_random_between(&sketch->random, 1, MB_MAX(1, sketch->bottom / 4));
        mb_paint(sketch, (mb_point){x, sketch->bottom}, (mb_point){x, tip}, '.');
    }
    mb_carve_to(sketch, &pen, sketch->right, pen.y);
    mb_carve_to(sketch, &pen, sketch->right, 1);
    return true;
}

static bool draw_any(mb_sketch *sketch)
{
    static bool (*const traps[])(mb_sketch *) = {draw_ties,   draw_headings, draw_uturn,
                                                 draw_detour, draw_spiral,   draw_comb};
    return traps[mb_random_below(&sketch->random, MB_COUNT(traps))](sketch);
}

const mb_family mb_family_trap = {
    .name = "trap",
    .summary = "one of the traps below, chosen by the seed",
    .rules = MB_REINDEER,
    .min_width = 9,
    .min_height = 7,
    .draw = draw_any,
};

const mb_family mb_family_trap_ties = {
    .name = "trap-ties",
    .summary = "a number of tied best paths that doubles with each ring",
    .rules = MB_REINDEER,
    .min_width = 7,
    .min_height = 5,
    .draw = draw_ties,
};

const mb_family mb_family_trap_headings = {
    .name = "trap-headings",
    .summary = "two best paths that reach E with different headings",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .draw = draw_headings,
};

const mb_family mb_family_trap_uturn = {
    .name = "trap-uturn",
    .summary = "the only way out of S is behind it",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .draw = draw_uturn,
};

const mb_family mb_family_trap_detour = {
    .name = "trap-detour",
    .summary = "a route with more turns is cheaper (from 53x53 or 513x7)",
    .rules = MB_REINDEER,
    .min_width = 9,
    .min_height = 7,
    .draw = draw_detour,
};

const mb_family mb_family_trap_spiral = {
    .name = "trap-spiral",
    .summary = "one long spiral",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .draw = draw_spiral,
};

const mb_family mb_family_trap_comb = {
    .name = "trap-comb",
    .summary = "long dead ends that all lead towards E",
    .rules = MB_REINDEER,
    .min_width = 5,
    .min_height = 5,
    .draw = draw_comb,
};

const mb_family mb_family_ice_spiral = {
    .name = "ice-spiral",
    .summary = "one long spiral of ice",
    .rules = MB_ICE,
    .min_width = 5,
    .min_height = 5,
    .draw = draw_icy_spiral,
};
