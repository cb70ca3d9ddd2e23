/* A maze's states are all listed when it is built, so solvers, the referee and workers never call
 * Lua. */
#include "harness/puzzle/scripted.h"

#include "harness/formats/write.h"
#include "harness/puzzle/rulesets.h"
#include "maze/graph.h"

static bool read_grid(mb_arena *arena, mb_span file, const reading_request *request,
                      grid_file *read, mb_error *error)
{
    const mb_ruleset *rules = request->rules;
    const bool ok =
        read_in_alphabet(arena, file, rules->alphabet, rules->core.name, request, read, error);
    read->rules = rules;
    for (size_t i = 0; ok && i < MB_MOST_SETTINGS; i++)
        if (read->settings[i].is_stated)
            read->rules = with_value(read->rules, i, read->settings[i].value);
    return ok;
}

static mb_span write_grid(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                          const mb_board *board)
{
    return write_in_alphabet(arena, style, rules->alphabet, rules->settings, board);
}

static bool draw(mb_recipe *recipe, const input_promises *promised, mb_arena *arena,
                 mb_board *board, mb_error *error)
{
    keep_square(promised, recipe);
    const mb_ruleset *rules = mb_family_rules(recipe->family);
    if (!draw_grid(script_of(rules), recipe, arena, board, error))
        return false;
    mb_board fitted = copy_board(arena, *board);
    const char *breach = NULL;
    if (!promised || !fit_to_alphabet(promised, rules, &fitted) || same_board(board, &fitted))
        return true;
    const bool ok = find_breach(rules, &fitted, arena, &breach, error);
    *board = breach ? *board : fitted;
    return ok;
}

static bool ask_script(const mb_ruleset *rules, const mb_board *board, mb_arena *arena,
                       const char **breach, mb_error *error)
{
    return ask_for_breach(script_of(rules), rules, board, arena, breach, error);
}

static bool build(mb_maze *maze, const mb_board *board, const mb_ruleset *rules, mb_arena *arena,
                  mb_error *error)
{
    return list_states(script_of(rules), rules, board, 0, arena, maze, error);
}

static size_t effort(const mb_maze *maze)
{
    return MB_MAX(area_of(maze), mb_graph_of(maze)->node_count / 2);
}

static void pack(text *out, const mb_maze *maze, mb_span plain)
{
    (void)plain;
    mb_pack_graph(maze, extend(out, mb_pack_graph(maze, NULL)));
}

static mb_grid unpack(mb_span packed, bool is_map, const mb_maze *maze, mb_arena *arena)
{
    (void)is_map;
    mb_grid grid = maze->grid;
    must_succeed(mb_unpack_graph(&grid, packed.bytes, arena));
    return grid;
}

static mb_weight simplify(const mb_ruleset *rules, mb_weight tile, simplification how)
{
    const mb_alphabet *tiles = rules->alphabet;
    const bool is_mark = tiles->characters && strchr(tiles->marks, tiles->characters[tile - 1]);
    return is_mark ? tile : lowered(tile, how);
}

/* Only the script knows what a legal grid is, so an edit that breaks one is found and dropped. */
static bool mend(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena)
{
    (void)before, (void)arena;
    return !promised || fit_to_alphabet(promised, rules, edited);
}

static const puzzle table = {
    .read = read_grid,
    .write = write_grid,
    .draw = draw,
    .find_breach = ask_script,
    .build = build,
    .effort = effort,
    .pack = pack,
    .unpack = unpack,
    .prove = mb_prove,
    .models = models_of_script,
    .simplify = simplify,
    .mend = mend,
    .flag = "--rules",
    .cost = 10,
    .draws_merely_legal = true,
    .takes_settings = true,
    .has_free_moves = true,
    .lists_states = true,
    .may_shrink_past_promises = true,
};

puzzle *open_scripted(mb_arena *arena, const script *loaded)
{
    puzzle *self = new_puzzle(arena, &table, &loaded->rules);
    self->hash = loaded->hash;
    self->source = loaded->source;
    self->part_count = loaded->part_count;
    self->caveat = *loaded->caveat ? loaded->caveat : NULL;
    self->draws_real_inputs = loaded->has_generator;
    self->own = loaded;
    return self;
}

const mb_ruleset *rules_to_draw(mb_arena *arena, const mb_alphabet *tiles)
{
    mb_ruleset rules = mb_rules_listed;
    rules.core.name = "stored";
    rules.alphabet = tiles;
    return new_puzzle(arena, &(puzzle){.has_free_moves = true}, &rules)->rules;
}
