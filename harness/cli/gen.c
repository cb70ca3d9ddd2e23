#include "harness/cli/command.h"
#include "harness/input/defaults.h"
#include "harness/input/mazes.h"
#include "harness/input/queries.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

enum { DEFAULT_QUERIES = 200 };

static bool write_map(const options *given, const mb_recipe *recipe, mb_error *error)
{
    const size_t count = given->queries > 0 ? given->queries : DEFAULT_QUERIES;
    map_files drawn;
    return check_family(recipe->family, default_map_rules(), error) &&
           draw_map(given->arena, recipe, base_name(given->output), count, &drawn, error) &&
           write_file(given->output, span_of(&drawn.map), error) &&
           write_file(format(given->arena, "%s.scen", given->output), span_of(&drawn.scenario),
                      error);
}

static bool draw_canvas(const options *given, mb_recipe recipe, mb_span *file, mb_error *error)
{
    mb_canvas canvas;
    if (!mb_generate(&recipe, given->arena, &canvas, error))
        return false;
    *file = mb_canvas_text(&canvas);
    return true;
}

static bool draw_board(const options *given, mb_recipe recipe, mb_span *file, mb_error *error)
{
    const mb_ruleset *rules = mb_family_rules(recipe.family);
    const char *like = given->outside.like;
    const puzzle *own = puzzle_of(rules);
    grid_file sample = {.style = own->style, .rules = rules};
    input_options how = given->how;
    how.rules = own->rules ? own->rules : how.rules;
    if (like && !read_example(given->arena, like, &how, &sample, error))
        return false;
    if (!check_family(recipe.family, sample.rules, error))
        return mb_fail(error, MB_BAD_INPUT, "%s, which %s seems to be for; --rules chooses others",
                       format(given->arena, "%s", error->message), like);
    const input_promises promised = {sample.style, given->anywhere};
    mb_board board;
    if (!own->draw(&recipe, sample.style.example ? &promised : NULL, given->arena, &board, error))
        return false;
    const ends_shown ends = ends_in(&sample.style, rules);
    if (ends == NOT_SHOWN ? given->anywhere || own->tiles : ends == BY_GAPS && given->anywhere)
        note("note: the file cannot show its ends, which are --from %d,%d --to %d,%d",
             board.start.x, board.start.y, board.goal.x, board.goal.y);
    *file = write_input(given->arena, &sample.style, own->tiles ? sample.rules : rules, &board);
    return true;
}

static bool generate(const options *given, mb_error *error)
{
    const mb_recipe recipe = {.family = find_family(given->arguments.items[0], error),
                              .width = given->size.width,
                              .height = given->size.height,
                              .seed = given->seed,
                              .loops = given->loops,
                              .anywhere = given->anywhere,
                              .unsolvable = given->unsolvable};
    if (!recipe.family || !check_family(recipe.family, given->how.rules, error))
        return false;
    if (recipe.width == 0)
        return mb_fail(error, MB_BAD_INPUT, "gen needs a size, such as --size 141 or --size 80x25");
    if (given->output && ends_with(given->output, ".map") && !given->outside.like)
        return write_map(given, &recipe, error);
    if (given->queries > 0)
        return mb_fail(error, MB_BAD_INPUT, "--queries is for a map: add -o NAME.map");

    mb_span file = {0};
    if (!(given->outside.like || mb_is_terrain(recipe.family) ? draw_board : draw_canvas)(
            given, recipe, &file, error))
        return false;
    if (given->output && !equal(given->output, "-"))
        return write_file(given->output, file, error);
    say_verbatim(file);
    return true;
}

static conclusion execute(const options *given, mb_error *error)
{
    return well_if(generate(given, error));
}

const command gen_command = {
    .name = "gen",
    .arguments = "FAMILY",
    .summary = "generate a maze, or a map with a scenario",
    .description = "Generates a maze. A family, a size and a seed name the same bytes on every\n"
                   "platform and in every release. 'mazebench list' shows the families.",
    .flags = "size seed output loops anywhere unsolvable queries rules like wall floor start goal",
    .examples = "mazebench gen puzzle --size 141 --seed 7 -o maze.txt\n"
                "mazebench gen ice --size 30x12\n"
                "mazebench gen field --size 20 --like grid.json\n"
                "mazebench gen rooms --size 256 -o rooms.map --queries 500",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
