/* The steps that every maze goes through, whatever its family. */
#include <stdlib.h>
#include <string.h>

#include "generators/families.h"
#include "generators/sketch.h"
#include "maze/base/bits.h"

bool mb_check_recipe(const mb_recipe *recipe, mb_error *error)
{
    const mb_family *family = recipe->family;
    if (recipe->width < family->min_width || recipe->height < family->min_height)
        return mb_fail(error, MB_BAD_INPUT, "a maze of the %s family is at least %dx%d",
                       family->name, family->min_width, family->min_height);
    if (recipe->loops > 0 && !family->takes_loops)
        return mb_fail(error, MB_BAD_INPUT, "the %s family has no share of loops to set",
                       family->name);
    return mb_check_size(recipe->width, recipe->height, error);
}

/* Draws on a canvas one tile larger all round, and cuts the border off afterwards. */
static void strip_border(mb_sketch *sketch)
{
    const mb_canvas whole = sketch->canvas;
    sketch->canvas = (mb_canvas){whole.width - 2, whole.height - 2, whole.bytes};
    for (int32_t y = 0; y < sketch->canvas.height; y++) {
        char *row = mb_canvas_at(&sketch->canvas, 0, y);
        memmove(row, mb_canvas_at(&whole, 1, y + 1), (size_t)sketch->canvas.width);
        row[sketch->canvas.width] = '\n';
    }
    sketch->canvas.bytes[mb_canvas_text(&sketch->canvas).length] = '\0';
}

/* The first tile from a random place on, in reading order, that is open and at least `gap` steps
 * from `other`; failing that, the farthest corner. */
static mb_point random_tile(mb_sketch *sketch, mb_point other, int32_t gap)
{
    const int32_t width = sketch->canvas.width, height = sketch->canvas.height;
    const int32_t first = mb_random_between(&sketch->random, 0, width * height - 1);
    for (int32_t i = 0; i < width * height; i++) {
        const mb_point at = {(first + i) % width, (first + i) / width % height};
        if (*mb_sketch_at(sketch, at) != '#' && abs(at.x - other.x) + abs(at.y - other.y) >= gap)
            return at;
    }
    return (mb_point){other.x < width / 2 ? width - 1 : 0, other.y < height / 2 ? height - 1 : 0};
}

static void fill_corners(const mb_canvas *maze, const mb_ruleset *rules)
{
    char *corners[] = {maze->bytes, mb_canvas_at(maze, maze->width - 1, maze->height - 1)};
    for (size_t i = 0; i < MB_COUNT(corners); i++)
        if (*corners[i] == rules->core.floor)
            *corners[i] = mb_kind_of_tile(rules, rules->shrinking.corner_tile)->character;
}

bool mb_generate(const mb_recipe *recipe, mb_arena *arena, mb_canvas *canvas, mb_error *error)
{
    if (!mb_check_recipe(recipe, error))
        return false;
    const mb_ruleset *rules = mb_family_rules(recipe->family);
    mb_sketch sketch = {.loops = recipe->loops, .random = {recipe->seed}, .arena = arena};
    sketch.random.state = mb_random_next(&sketch.random); /* so that near seeds share no draws */
    const bool is_borderless = recipe->anywhere && mb_random_percent(&sketch.random, 30);
    const int32_t width = recipe->width + 2 * is_borderless;
    const int32_t height = recipe->height + 2 * is_borderless;
    if (!mb_canvas_create(&sketch.canvas, width, height, '#', arena, error))
        return false;
    sketch.right = (width - 3) | 1;
    sketch.bottom = (height - 3) | 1;
    sketch.start = (mb_point){1, sketch.bottom};
    sketch.goal = (mb_point){sketch.right, 1};
    if (!recipe->family->draw(&sketch))
        return mb_fail_memory(error);

    if (is_borderless)
        strip_border(&sketch);
    if (recipe->anywhere) {
        sketch.start = random_tile(&sketch, sketch.start, 0);
        sketch.goal = random_tile(&sketch, sketch.start, recipe->unsolvable ? 2 : 1);
    }
    if (rules->shrinking.corner_tile)
        fill_corners(&sketch.canvas, rules);
    *mb_sketch_at(&sketch, sketch.start) = 'S';
    *mb_sketch_at(&sketch, sketch.goal) = 'E';
    *canvas = sketch.canvas;
    if (recipe->unsolvable)
        mb_part_ends(&sketch);
    return recipe->unsolvable || !sketch.may_be_cut || mb_join_ends(&sketch, &rules->core, error);
}
