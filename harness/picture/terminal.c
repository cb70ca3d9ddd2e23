/* Pictures in characters. Each thing has a character of its own, so colour is never needed. */
#include "harness/formats/cells.h"
#include "harness/picture/scene.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "maze/rules/rules.h"

#define INDENT "    "

/* A script's moves have no arrows of their own, so they get these by where they lead. */
static const mb_move jump = {"a jump", .arrow = '+'};

/* The arrow of each move, once. */
static const char *arrows_of(mb_arena *arena, const mb_ruleset *rules)
{
    text arrows = {.arena = arena};
    if (puzzle_of(rules)->has_free_moves)
        return ">v<^\\/+";
    for (const mb_move *move = rules->moves; move < rules->moves + rules->core.directions; move++)
        if (!strchr(string_of(&arrows), move->arrow))
            put_char(&arrows, move->arrow);
    return string_of(&arrows);
}

static const char *colour_of(char mark, const char *arrows)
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

/* The move that ends at this point of a route. */
static const mb_move *move_to(const mb_ruleset *rules, const mb_point *point)
{
    if (!puzzle_of(rules)->has_free_moves)
        return &rules->moves[rules->moves_between(point[-1], *point).move];
    const mb_repeated_move leg = mb_steps_between(point[-1], *point);
    return leg.move == MB_NO_MOVE || leg.times != 1 ? &jump : &mb_compass_moves[leg.move];
}

/* Marks every tile that the route passes: with `mark`, or for NUL with the way it goes on. */
static void trace(const mb_canvas *canvas, const mb_ruleset *rules, route way, char mark)
{
    for (size_t i = 1; i < way.count; i++) {
        const mb_move *move = move_to(rules, &way.items[i]);
        if (move == &jump)
            *mb_canvas_at(canvas, way.items[i - 1].x, way.items[i - 1].y) =
                (char)(mark ? mark : jump.arrow);
        for (mb_point at = way.items[i - 1]; move != &jump && !mb_same_point(at, way.items[i]);
             at = (mb_point){at.x + move->step.x, at.y + move->step.y})
            *mb_canvas_at(canvas, at.x, at.y) = (char)(mark ? mark : move->arrow);
        if (mark)
            *mb_canvas_at(canvas, way.items[i].x, way.items[i].y) = mark;
    }
}

/* A path never hides a tile that changes a move, or it would seem to have other moves. */
static void mark_over_paths(const mb_canvas *canvas, const mb_maze *maze, const panel *view)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    EACH_POINT (at, canvas) {
        const mb_cell cell = mb_cell_at(&maze->grid, at);
        const bool is_best = view->tiles && mb_bit(view->tiles, cell);
        const mb_tile_kind *kind = mb_kind_of_tile(rules, mb_tile_at(&maze->grid, at));
        if (kind->meaning && !kind->is_map_only)
            *mb_canvas_at(canvas, at.x, at.y) = kind->character;
        else if (view->counted && mb_bit(view->counted, cell) != is_best)
            *mb_canvas_at(canvas, at.x, at.y) = is_best ? '?' : '!';
    }
}

static mb_canvas draw(mb_arena *arena, const mb_maze *maze, const panel *view)
{
    mb_canvas canvas;
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    must_succeed(mb_canvas_of_maze(&canvas, maze, arena, &(mb_error){0}));
    EACH_POINT (at, &canvas) {
        const bool is_best = view->tiles && mb_bit(view->tiles, mb_cell_at(&maze->grid, at));
        const mb_tile_kind *kind = mb_kind_of_tile(rules, mb_tile_at(&maze->grid, at));
        *mb_canvas_at(&canvas, at.x, at.y) = (char)(is_best ? 'O' : kind->character);
    }
    trace(&canvas, rules, view->wrong, '*');
    trace(&canvas, rules, view->best, '\0');
    mark_over_paths(&canvas, maze, view);
    if (view->parting)
        *mb_canvas_at(&canvas, view->parting->x, view->parting->y) = '@';
    const route ends = ends_to_draw(maze, view, (mb_point[2]){0});
    EACH (end, ends)
        *mb_canvas_at(&canvas, end->x, end->y) = end == ends.items ? 'E' : 'S';
    return canvas;
}

typedef struct drawing {
    text out;
    mb_canvas canvas;
    const char *arrows;
} drawing;

static void put_marks(drawing *self, const char *marks, size_t count)
{
    const bool is_coloured = wants_colour();
    for (size_t i = 0; i < count; i++) {
        if (is_coloured && (i == 0 || marks[i] != marks[i - 1]))
            putf(&self->out, "\033[0;%sm", colour_of(marks[i], self->arrows));
        put_char(&self->out, marks[i]);
    }
    put(&self->out, is_coloured ? "\033[0m" : "");
}

/* Each tile is followed by its mark, if it has one. */
static void put_weights(drawing *self, const mb_maze *maze, int32_t y)
{
    const int32_t digits = widest_tile(maze);
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    for (mb_point at = {0, y}; at.x < self->canvas.width; at.x++) {
        const mb_value weight = mb_value_at(maze, at);
        const char *mark = mb_canvas_at(&self->canvas, at.x, y);
        putf(&self->out, "%*s", digits + (at.x > 0),
             weight > 0 ? spell_tile(rules, weight).text : "#");
        const bool is_echo =
            strchr("SE", *mark) && weight > 0 && *spell_tile(rules, weight).text == *mark;
        if (*mark != rules->tiles->character && *mark != '#' && !is_echo)
            put_marks(self, mark, 1);
        else if (at.x + 1 < self->canvas.width)
            put_char(&self->out, ' ');
    }
}

static void put_rows(drawing *self, const mb_maze *maze)
{
    const char *frame = mb_space_is_tile(maze->rules) ? "|" : ""; /* or an edge would not show */
    for (int32_t y = 0; y < self->canvas.height; y++) {
        putf(&self->out, INDENT "%s", frame);
        if (shows_values(maze))
            put_weights(self, maze, y);
        else
            put_marks(self, mb_canvas_at(&self->canvas, 0, y), (size_t)self->canvas.width);
        putf(&self->out, "%s\n", frame);
    }
}

/* As a file would have them, but with the canvas's mark in the middle of each cell. */
static void put_cells(drawing *self, const mb_maze *maze)
{
    const file_style style = {.ends = BY_MARKS, .tiles.goal = "E", .cell_width = 3, .post = '+'};
    mb_board cells = board_of(self->out.arena, maze);
    cells.start = cells.goal = (mb_point){-1, -1}; /* the canvas has those */
    mb_alphabet characters;
    const mb_board drawn = draw_cells(self->out.arena, &style, &cells, &characters);
    EACH_POINT (at, &drawn) {
        const char *own = characters.names[*mb_board_at(&drawn, at) - 1];
        put(&self->out, at.x == 0 ? INDENT : "");
        if (at.x % 4 == 2 && at.y % 2 == 1) {
            const char *mark = mb_canvas_at(&self->canvas, at.x / 4, at.y / 2);
            put_marks(self, *mark != '.' ? mark : own, 1);
        } else {
            put(&self->out, own);
        }
        put(&self->out, at.x + 1 == drawn.width ? "\n" : "");
    }
}

static void put_key(drawing *self, const char *marks, const char *words)
{
    if (!words || !strpbrk(self->canvas.bytes, marks))
        return;
    put_repeated(&self->out, ' ', MB_MAX_SUCCESSORS - strlen(marks));
    put_marks(self, marks, strlen(marks));
    putf(&self->out, "  %s\n", printable(self->out.arena, words));
}

/* Arrows do not show where a long move stops, so moves that are the answer are spelt out. */
static const char *with_moves(mb_arena *arena, const mb_ruleset *rules, const char *label,
                              route way)
{
    enum { MOST_SPELT = 40 };
    if (!label || !rules->answer_is_path || way.count > MOST_SPELT)
        return label;
    text out = {.arena = arena};
    putf(&out, "%s:", label);
    for (size_t i = 1; i < way.count; i++) {
        const mb_move *move = move_to(rules, &way.items[i]);
        putf(&out, " %s", move->letter ? (char[]){move->letter, '\0'} : move->name);
    }
    return out.bytes;
}

void say_panel(mb_arena *arena, const mb_maze *maze, const panel *view)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    drawing self = {{arena}, draw(arena, maze, view), arrows_of(arena, rules)};
    (has_thin_walls(maze) ? put_cells : put_rows)(&self, maze);
    put_char(&self.out, '\n');
    put_key(&self, self.arrows, with_moves(arena, rules, view->best_label, view->best));
    if (puzzle_of(rules)->has_free_moves)
        put_key(&self, "+", "it waits, or moves further than a step");
    put_key(&self, "O", view->best.count ? "on another best path" : "on a best path");
    put_key(&self, "*", with_moves(arena, rules, view->wrong_label, view->wrong));
    put_key(&self, "@", "where they part");
    if (view->parting && mb_cell_at(&maze->grid, *view->parting) == maze->start)
        put_key(&self, "S", "where they part");
    if (view->counted) {
        put_key(&self, "!", format(arena, "on no best path, yet counted by %s", view->counter));
        put_key(&self, "?", format(arena, "on a best path, yet missed by %s", view->counter));
    }
    say_verbatim(span_of(&self.out));
}
