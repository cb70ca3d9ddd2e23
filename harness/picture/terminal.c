/* Pictures in characters. Each thing has a character of its own, so colour is never needed. */
#include "harness/picture/scene.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"

static const char arrows[] = ">v<^\\/\\/";

static const char *colour_of(char mark)
{
    if (strchr(arrows, mark))
        return "1;38;5;33";
    if (strchr("*!?", mark))
        return "1;38;5;208";
    return mark == '@'          ? "1;7"
           : mark == 'O'        ? "38;5;75"
           : strchr("SE", mark) ? "1"
           : strchr("#.", mark) ? "2"
                                : "0";
}

/* Marks every tile that the route passes: with `mark`, or if that is NUL with the way it goes on.
 */
static void trace(const mb_canvas *canvas, route way, char mark)
{
    for (size_t i = 1; i < way.count; i++) {
        const mb_direction direction = mb_direction_between(way.items[i - 1], way.items[i]);
        for (mb_point at = way.items[i - 1]; !mb_same_point(at, way.items[i]);
             at = mb_step(at, direction))
            *mb_canvas_at(canvas, at.x, at.y) = (char)(mark ? mark : arrows[direction]);
        if (mark)
            *mb_canvas_at(canvas, way.items[i].x, way.items[i].y) = mark;
    }
}

/* With `differences`, only the marks that go on top of the paths. */
static void mark_tiles(const mb_canvas *canvas, const mb_grid *grid, const panel *view,
                       bool differences)
{
    for (mb_point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++) {
            const mb_cell cell = mb_cell_at(grid, at);
            const bool is_best = view->tiles && mb_bit(view->tiles, cell);
            char *mark = mb_canvas_at(canvas, at.x, at.y);
            if (differences && mb_tile_at(grid, at) == MB_ROUGH)
                *mark = 'x'; /* never hidden by a path, which would then seem to have fewer moves */
            else if (differences && view->counted && mb_bit(view->counted, cell) != is_best)
                *mark = is_best ? '?' : '!';
            else if (!differences && (is_best || mb_tile_at(grid, at) == MB_WATER))
                *mark = is_best ? 'O' : '~';
        }
}

static mb_canvas draw(mb_arena *arena, const mb_maze *maze, const panel *view)
{
    mb_canvas canvas;
    mb_error error;
    must(mb_canvas_of_maze(&canvas, maze, arena, &error) ? &canvas : NULL);
    mark_tiles(&canvas, &maze->grid, view, false);
    trace(&canvas, view->wrong, '*');
    trace(&canvas, view->best, '\0');
    mark_tiles(&canvas, &maze->grid, view, true);
    if (view->parting)
        *mb_canvas_at(&canvas, view->parting->x, view->parting->y) = '@';
    const mb_point start = mb_point_of(&maze->grid, maze->start),
                   goal = mb_point_of(&maze->grid, maze->goal);
    *mb_canvas_at(&canvas, goal.x, goal.y) = 'E';
    *mb_canvas_at(&canvas, start.x, start.y) = 'S';
    return canvas;
}

static void put_marks(text *out, const char *marks, size_t count)
{
    const bool is_coloured = wants_colour();
    for (size_t i = 0; i < count; i++) {
        if (is_coloured && (i == 0 || marks[i] != marks[i - 1]))
            putf(out, "\033[0;%sm", colour_of(marks[i]));
        put_char(out, marks[i]);
    }
    put(out, is_coloured ? "\033[0m" : "");
}

static void put_key(text *out, const mb_canvas *canvas, const char *marks, const char *meaning)
{
    if (!meaning || !strpbrk(canvas->bytes, marks))
        return;
    put_repeated(out, ' ', 8 - strlen(marks));
    put_marks(out, marks, strlen(marks));
    putf(out, "  %s\n", printable(out->arena, meaning));
}

/* A slide's arrows do not show where it stops, so its moves are spelt out. */
static const char *with_moves(mb_arena *arena, const mb_maze *maze, const char *label, route way)
{
    enum { MOST_SPELT = 40 };
    text out = {.arena = arena};
    for (size_t i = 1; i < way.count; i++)
        putf(&out, " %c", "rdlu"[mb_direction_between(way.items[i - 1], way.items[i]) % 4]);
    return label && maze->rules->slides && way.count <= MOST_SPELT
               ? format(arena, "%s:%s", label, string_of(&out))
               : label;
}

void say_panel(mb_arena *arena, const mb_maze *maze, const panel *view)
{
    const mb_canvas canvas = draw(arena, maze, view);
    const char *frame = maze->rules->slides ? "|" : ""; /* or an edge of ice would not show */
    text out = {.arena = arena};
    for (int32_t y = 0; y < canvas.height; y++) {
        putf(&out, "    %s", frame);
        put_marks(&out, mb_canvas_at(&canvas, 0, y), (size_t)canvas.width);
        putf(&out, "%s\n", frame);
    }
    put_char(&out, '\n');
    put_key(&out, &canvas, maze->rules->directions == 8 ? ">v<^/\\" : ">v<^",
            with_moves(arena, maze, view->best_label, view->best));
    put_key(&out, &canvas, "O", view->best.count ? "on another best path" : "on a best path");
    put_key(&out, &canvas, "*", with_moves(arena, maze, view->wrong_label, view->wrong));
    put_key(&out, &canvas, "@", "where they part");
    if (view->parting && mb_cell_at(&maze->grid, *view->parting) == maze->start)
        put_key(&out, &canvas, "S", "where they part");
    if (view->counted) {
        put_key(&out, &canvas, "!",
                format(arena, "on no best path, yet counted by %s", view->counter));
        put_key(&out, &canvas, "?",
                format(arena, "on a best path, yet missed by %s", view->counter));
    }
    say("%s", out.bytes);
}
