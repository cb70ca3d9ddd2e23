#include "harness/cli/command.h"
#include "harness/input/defaults.h"
#include "harness/input/mazes.h"
#include "harness/input/queries.h"
#include "harness/puzzle/catalogue.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/outputs.h"

enum { DEFAULT_QUERIES = 200 };

/* A scenario bears no mark of its maker. It is ours if it is to the byte what every release writes
 * for the map beside it: that name and size on each line, the shortest query first. */
static bool is_own_scenario(const char *path, const char *map)
{
    SCRATCH_ARENA(arena);
    const mb_span content = earlier_content(&arena, path);
    mb_scenario read;
    if (!mb_read_scenario(&(mb_reader){&arena}, content, &read, &(mb_error){0}) || read.count == 0)
        return false;
    const extent size = {read.queries->width, read.queries->height};
    text again = {.arena = &arena};
    put(&again, SCENARIO_HEAD);
    for (const mb_query *line = read.queries; line < read.queries + read.count; line++) {
        if (line > read.queries && line->length < line[-1].length)
            return false;
        put_scenario_fields(&again, base_name(map), size, line->start, line->goal, line->length);
    }
    return equal(string_of(&again), copy_span(&arena, content)) &&
           has_signature(map, format(&arena, "type octile\nheight %d\nwidth %d\nmap\n*",
                                     size.height, size.width));
}

static bool write_map(const options *given, const mb_recipe *recipe, mb_error *error)
{
    const size_t count = given->queries > 0 ? given->queries : DEFAULT_QUERIES;
    const char *map = given->output, *scenario = format(given->arena, "%s.scen", map);
    map_files drawn;
    if (!check_family(recipe->family, default_map_rules(), error) ||
        !check_outputs_of(given, error) ||
        !draw_map(given->arena, recipe, base_name(map), count, &drawn, error))
        return false;
    output_file files[] = {{map, span_of(&drawn.map), .may_replace = true},
                           {scenario, span_of(&drawn.scenario), is_own_scenario(scenario, map)}};
    return write_outputs((output_list){files, MB_COUNT(files)}, error);
}

static bool draw_canvas(const options *given, mb_recipe recipe, mb_span *file, mb_error *error)
{
    mb_canvas canvas;
    if (!mb_generate(&recipe, given->arena, &canvas, error))
        return false;
    *file = mb_canvas_text(&canvas);
    return true;
}

/* A seed names the same bytes in every release, so an image's tiles are not guessed here. */
static bool read_like(mb_arena *arena, const char *path, input_options how, grid_file *sample,
                      mb_error *error)
{
    const bool is_chosen = how.tile > 0;
    how.tile = MB_MAX(how.tile, 1);
    if (!read_example(arena, path, &how, sample, error))
        return false;
    heed_plain_border(arena, path, sample);
    if (sample->style.tile > 0 && !is_chosen)
        note("%s: note: the maze is written at a pixel a tile; --tile N makes tiles larger", path);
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
    if (like && !read_like(given->arena, like, how, &sample, error))
        return false;
    if (!check_family(recipe.family, sample.rules, error))
        return mb_fail(error, MB_BAD_INPUT, "%s, which %s seems to be for; --rules chooses others",
                       format(given->arena, "%s", error->message), like);
    if (sample.board.text)
        own->draw_like(rules, &sample.board);
    const input_promises promised = {sample.style, given->anywhere};
    mb_board board;
    if (!own->draw(&recipe, rules_or(&how, rules), sample.style.example ? &promised : NULL,
                   given->arena, &board, error))
        return false;
    const ends_shown ends = ends_in(&sample.style, rules);
    const bool has_unusual_ends = given->anywhere || (ends == NOT_SHOWN && own->tiles);
    if (has_unusual_ends && (ends == NOT_SHOWN || ends == BY_GAPS))
        note("note: the file cannot show its ends, which are --from %d,%d --to %d,%d",
             board.start.x, board.start.y, board.goal.x, board.goal.y);
    *file = write_input(given->arena, &sample.style, own->tiles ? sample.rules : rules, &board);
    return true;
}

/* Without --size, a script's family has the size of a real input. A text may have none. */
static extent size_for(const options *given, const mb_family *family)
{
    enum { SIDE_OF_A_TEXT = 15 };
    const mb_ruleset *own = puzzle_of(mb_family_rules(family))->rules;
    if (given->size.width > 0 || !own)
        return given->size;
    const extent real = real_size(own);
    return real.width == 0 && puzzle_of(own)->retext ? (extent){SIDE_OF_A_TEXT, SIDE_OF_A_TEXT}
                                                     : real;
}

static bool generate(const options *given, const mb_family *family, mb_error *error)
{
    const extent size = size_for(given, family);
    const mb_recipe recipe = {family,
                              size.width,
                              size.height,
                              given->seed,
                              .loops = given->loops,
                              .anywhere = given->anywhere,
                              .unsolvable = given->unsolvable};
    if (!check_family(family, given->how.rules, error))
        return false;
    if (recipe.width == 0)
        return mb_fail(error, MB_BAD_INPUT, "gen needs a size, such as --size 141 or --size 80x25");
    if (given->output && ends_with(given->output, ".map") && !given->outside.like)
        return write_map(given, &recipe, error);
    if (given->queries > 0)
        return mb_fail(error, MB_BAD_INPUT, "--queries is for a map: add -o NAME.map");

    mb_span file = {0};
    const bool is_plain = !given->outside.like && !mb_is_terrain(family);
    if (!(is_plain ? draw_canvas : draw_board)(given, recipe, &file, error))
        return false;
    if (given->output && !equal(given->output, "-"))
        return check_outputs_of(given, error) && write_file(given->output, file, error);
    say_verbatim(file);
    return true;
}

/* A setting may be of that puzzle, which is not loaded until then. */
static bool names_puzzle(const options *given)
{
    return given->arguments.count > 0 && is_puzzle_name(given->arguments.items[0]);
}

static conclusion execute(const options *given, mb_error *error)
{
    options own = *given;
    const mb_family *family = find_family(given->arguments.items[0], error);
    return well_if(family && apply_flags(given, &own, error) && generate(&own, family, error));
}

const command gen_command = {
    .name = "gen",
    .arguments = "FAMILY",
    .summary = "generate a maze, or a map with a scenario",
    .description = "Generates a maze. A family, a size and a seed name the same bytes on every\n"
                   "platform and in every release. 'mazebench list' shows the families.",
    .flags =
        "size seed output loops anywhere unsolvable queries rules part set like wall floor start "
        "goal tile",
    .examples = "mazebench gen puzzle --size 141 --seed 7 -o maze.txt\n"
                "mazebench gen ice --size 30x12\n"
                "mazebench gen field --size 20 --like grid.json\n"
                "mazebench gen rooms --size 256 -o rooms.map --queries 500",
    .least_arguments = 1,
    .most_arguments = 1,
    .defers_settings = names_puzzle,
    .run = execute,
};
