#include "harness/input/batch.h"

#include <inttypes.h>
#include <math.h>

#include "harness/input/defaults.h"
#include "harness/puzzle/texts.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/signals.h"

void clear_batch(batch *work)
{
    mb_arena_reset(&work->arena);
    *work = (batch){.arena = work->arena};
}

void free_batch(batch *work)
{
    mb_arena_free(&work->arena);
    *work = (batch){0};
}

static void print_warning(void *path, size_t line, const char *message)
{
    note("%s:%zu: note: %s", (const char *)path, line, message);
}

mb_reader reader_for(mb_arena *arena, const mb_ruleset *rules, const char *path)
{
    return (mb_reader){arena, rules ? &rules->core : NULL, path ? print_warning : NULL,
                       (void *)path};
}

bool add_query(batch *work, query asked, source origin, mb_error *error)
{
    asked.source = work->sources.count;
    asked.file = origin.path;
    asked.hides_ends |= !plain_file_shows_ends(asked.rules);
    asked.is_merely_legal = puzzle_of(asked.rules)->draws_merely_legal && origin.recipe.anywhere;
    asked.is_contrived = origin.recipe.family && mb_is_contrived(origin.recipe.family);
    mb_put_under(&asked.maze, asked.rules);
    if (asked.rules->check_limits && !asked.rules->check_limits(&asked.maze, error))
        return false;
    PUSH(&work->arena, work->sources, origin);
    PUSH(&work->arena, work->queries, asked);
    return true;
}

bool add_board(batch *work, const mb_board *board, const mb_ruleset *rules, source origin,
               mb_error *error)
{
    query asked = {.rules = rules};
    origin.text = write_plain(&work->arena, rules, board);
    const uint64_t start_ns = now_ns(); /* Lua's timer makes the CPU clock coarse */
    if (!puzzle_of(rules)->build(&asked.maze, board, rules, &work->arena, error))
        return false;
    asked.build_ns = (double)(now_ns() - start_ns);
    return add_query(work, asked, origin, error);
}

bool move_ends(mb_maze *maze, mb_point start, mb_point goal, mb_error *error)
{
    const mb_grid *grid = &maze->grid;
    const mb_point off = mb_inside(grid, start) ? goal : start;
    if (!mb_inside(grid, off))
        return mb_fail(error, MB_BAD_INPUT, "%d,%d is off the map, which is %dx%d", off.x, off.y,
                       grid->width, grid->height);
    maze->start = mb_cell_at(grid, start);
    maze->goal = mb_cell_at(grid, goal);
    return true;
}

static source source_of(const mb_recipe *recipe, const input_promises *promised)
{
    return (source){.recipe = *recipe, .like = promised ? promised->style.flags : NULL};
}

/* A maze that is a plain file as it is drawn goes the quick way, without a board. */
bool add_generated(batch *work, const mb_recipe *recipe, const input_options *how, mb_error *error)
{
    query asked = {.rules = rules_or(how, mb_family_rules(recipe->family))};
    const puzzle *own = puzzle_of(asked.rules);
    source origin = source_of(recipe, how->promised);
    mb_board board;
    if (origin.like || fixes_ends(how->promised, asked.rules) || mb_is_terrain(recipe->family))
        return own->draw(&origin.recipe, asked.rules, how->promised, &work->arena, &board, error) &&
               add_board(work, &board, asked.rules, origin, error);
    mb_canvas canvas;
    if (!mb_generate(recipe, &work->arena, &canvas, error))
        return false;
    origin.text = mb_canvas_text(&canvas);
    return mb_read_text(&(mb_reader){&work->arena, &asked.rules->core}, origin.text, &asked.maze,
                        error) &&
           add_query(work, asked, origin, error);
}

bool add_test_maze(batch *work, const mb_recipe *recipe, test_request request, mb_error *error)
{
    const puzzle *own = puzzle_of(request.rules);
    const input_options how = {request.rules, .promised = request.promised};
    if (!own->draw_test)
        return add_generated(work, recipe, &how, error);
    source origin = source_of(recipe, request.promised);
    mb_board board;
    return own->draw_test(&origin.recipe, &request, &work->arena, &board, error) &&
           add_board(work, &board, request.rules, origin, error);
}

void warn_of_faulty_line(const query *asked)
{
    const mb_query *line = asked->scenario;
    if (!line)
        return;
    if (mb_has_end_in_wall(&asked->maze)) {
        note("%s:%zu: warning: this line is at fault: its start or its goal is a blocked tile",
             asked->file, line->line);
    } else if (asked->truth.cost == MB_INFINITE) {
        if (line->length > 0)
            note("%s:%zu: warning: this line is at fault: it publishes a length, but there is no "
                 "path",
                 asked->file, line->line);
    } else if (asked->rules == default_map_rules()) {
        const double length = asked->maze.rules->figures(asked->truth.cost).figure[0].real;
        if (fabs(length - line->length) > line->tolerance)
            note("%s:%zu: warning: this line is at fault: it publishes the length %.10g, but the "
                 "proven best is %.6f",
                 asked->file, line->line, line->length, length);
    }
}

bool find_truth(query *asked, mb_proof *proof, mb_error *error)
{
    return !has_referee(asked->rules) ||
           puzzle_of(asked->rules)->prove(proof, &asked->maze, &asked->truth, error);
}

bool prove_query(query *asked, mb_proof *proof, mb_error *error)
{
    if (!find_truth(asked, proof, error))
        return false;
    warn_of_faulty_line(asked);
    return true;
}

bool ask_judge(batch *work, mb_error *error)
{
    const puzzle *own = puzzle_of(work->queries.count > 0 ? work->queries.items->rules : NULL);
    return !own->ask_judge || own->ask_judge(own, work, error);
}

bool prove_batch(batch *work, mb_proof *proof, mb_error *error)
{
    EACH (asked, work->queries)
        if (!may_go_on(error) || !prove_query(asked, proof, error))
            return false;
    return ask_judge(work, error);
}

static const char *size_and_settings(mb_arena *arena, const query *asked)
{
    text name = {.arena = arena};
    const mb_board shape = {asked->maze.grid.width, asked->maze.grid.height,
                            .text = mb_text_of(&asked->maze)};
    putf(&name, "%s of %s", shape.text ? "an input" : "a maze", size_in_words(arena, &shape));
    const char *link = " with";
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        if (settings_in_input(asked->rules) >> i & 1) {
            const mb_setting *setting = &asked->rules->settings[i];
            putf(&name, "%s %s=%s", link, setting->key, setting_value(arena, setting));
            link = ",";
        }
    return name.bytes;
}

const char *query_name(mb_arena *arena, const batch *work, const query *asked)
{
    if (asked->scenario)
        return format(arena, "%s:%zu", asked->file, asked->scenario->line);
    if (asked->is_random) {
        const mb_point from = mb_point_of(&asked->maze.grid, asked->maze.start),
                       to = mb_point_of(&asked->maze.grid, asked->maze.goal);
        return format(arena, "%s from %d,%d to %d,%d", asked->file, from.x, from.y, to.x, to.y);
    }
    if (asked->file)
        return asked->file;
    const source *origin = &work->sources.items[asked->source];
    const mb_recipe *recipe = &origin->recipe;
    if (!recipe->family)
        return size_and_settings(arena, asked);
    text name = {.arena = arena};
    putf(&name, "mazebench gen %s --size %dx%d --seed %" PRIu64,
         for_shell(arena, recipe->family->name), recipe->width, recipe->height, recipe->seed);
    if (recipe->loops > 0)
        putf(&name, " --loops %g", recipe->loops / 10.0);
    put(&name, recipe->anywhere ? " --anywhere" : "");
    put(&name, recipe->unsolvable ? " --unsolvable" : "");
    put(&name, origin->like ? origin->like : "");
    return name.bytes;
}
