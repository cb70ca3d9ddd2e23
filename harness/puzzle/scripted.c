/* A maze's states are listed as it is built, so no solver, referee or worker calls Lua. */
#include "harness/puzzle/scripted.h"

#include "harness/formats/alphabet.h"
#include "harness/formats/write.h"
#include "harness/puzzle/rulesets.h"
#include "harness/puzzle/scripted_grids.h"
#include "harness/puzzle/scripted_texts.h"
#include "harness/support/answer_codes.h"

static bool read_grid(mb_arena *arena, mb_span file, const reading_request *request,
                      grid_file *read, mb_error *error)
{
    const mb_ruleset *rules = request->rules;
    reading_request own = *request;
    own.like = &puzzle_of(rules)->style;
    const bool ok =
        read_in_alphabet(arena, file, rules->alphabet, rules->core.name, &own, read, error);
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

static bool ask_script(const mb_ruleset *rules, const mb_board *board, mb_arena *arena,
                       const char **breach, mb_error *error)
{
    return ask_for_breach(script_of(rules), rules, board, arena, breach, error);
}

/* A fault in the edit is reported when the maze is built. */
static bool edit(const mb_ruleset *rules, mb_arena *arena, mb_board *board)
{
    const script *loaded = script_of(rules);
    return part_of(rules) > 0 && loaded->parts.items[part_of(rules) - 1].edits_input &&
           edit_input(loaded, rules, arena, board, &(mb_error){0});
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

static bool prove(mb_proof *proof, const mb_maze *maze, mb_answer *truth, mb_error *error)
{
    const bool ok = mb_prove(proof, maze, truth, error);
    if (mb_ruleset_of(maze->rules)->computes_answer)
        truth->cost = listing_of(maze)->answer;
    return ok;
}

static size_t count_searches(const mb_maze *maze)
{
    return listing_of(maze)->has_seen_costs ? 0 : listing_of(maze)->searches;
}

static mb_value simplify(const mb_ruleset *rules, mb_value tile, simplification how)
{
    const mb_alphabet *tiles = rules->alphabet;
    const bool is_mark = is_tile_among(tiles->marks, tiles, tile);
    return is_mark ? tile : lowered(tile, simplest_tile(tiles), how);
}

/* An edit that breaks one of the script's own promises is found later, and dropped. */
static bool mend(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena)
{
    return mend_by_guess(arena, guess_of(rules), before, edited) &&
           (!promised || fit_to_alphabet(promised, rules, edited));
}

static void draw_like_input(const mb_ruleset *rules, const mb_board *input)
{
    base_on_file(guess_of(rules), input);
}

static const char *describe_guess(mb_arena *arena, const mb_ruleset *rules)
{
    return script_of(rules)->has_generator ? NULL : guess_text(arena, guess_of(rules));
}

static const puzzle table = {
    .read = read_grid,
    .write = write_grid,
    .draw = draw_scripted,
    .draw_test = draw_scripted_test,
    .draw_like = draw_like_input,
    .describe_guess = describe_guess,
    .find_breach = ask_script,
    .build = build,
    .effort = effort,
    .pack = pack,
    .unpack = unpack,
    .prove = prove,
    .count_searches = count_searches,
    .models = models_of_script,
    .solve_other = solve_listed,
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

/* A promise cannot fail, so a fault in the script counts as a breach. Drawing reports it. */
static bool keeps_habits(const mb_maze *maze, mb_answer truth)
{
    (void)truth;
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    SCRATCH_ARENA(arena);
    const mb_board board = board_of(&arena, maze);
    bool are_kept = false;
    return ask_of_habits(script_of(rules), rules, &board, &are_kept, &(mb_error){0}) && are_kept;
}

static bool is_as_guessed(const mb_maze *maze, mb_answer truth)
{
    const input_guess *guess = guess_of(mb_ruleset_of(maze->rules));
    SCRATCH_ARENA(arena);
    const mb_board board = board_of(&arena, maze);
    return (truth.cost != MB_INFINITE || !guesses_path(guess)) && fits_guess(&arena, guess, &board);
}

/* A program that works out every part may never end if one has no answer. */
static bool has_later_answers(const mb_maze *maze, mb_answer truth)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    SCRATCH_ARENA(arena);
    const mb_board board = board_of(&arena, maze);
    bool has_one = true;
    mb_ruleset later = *rules;
    while (has_one && truth.cost != MB_INFINITE && part_of(&later) < puzzle_of(rules)->part_count) {
        mb_choose_setting(&later, 0, part_of(&later) + 1);
        has_answer(script_of(rules), &later, &board, &has_one, &(mb_error){0});
    }
    return has_one;
}

/* The script's habits that are functions make one more promise, and so does the guess. */
static const mb_testing *with_all_promises(mb_arena *arena, const script *loaded)
{
    static const mb_promise guessed = {"is unlike the examples", is_as_guessed};
    static const mb_promise answered = {"has no answer in a later part", has_later_answers};
    const mb_promise habits = {loaded->breach_of_habits, keeps_habits};
    mb_testing testing = *loaded->rules.testing;
    LIST(const mb_promise *) promises = {0};
    while (testing.promises[promises.count])
        PUSH(arena, promises, testing.promises[promises.count]);
    if (habits.breach)
        PUSH(arena, promises, duplicate(arena, &habits, sizeof habits));
    if (!loaded->has_generator)
        PUSH(arena, promises, &guessed);
    if (loaded->is_whole && loaded->is_always_solvable)
        PUSH(arena, promises, &answered);
    PUSH(arena, promises, NULL);
    testing.promises = promises.items;
    return duplicate(arena, &testing, sizeof testing);
}

static void take_part(mb_ruleset *rules, const script *loaded)
{
    const size_t number = rules->settings[0].value;
    const script_part part = number > 0 ? loaded->parts.items[number - 1] : (script_part){0};
    rules->objective = part.objective;
    rules->computes_answer = part.computes_answer;
    rules->core.figures = part.computes_answer ? figures_of_code : loaded->rules.core.figures;
}

static void follow_part(mb_ruleset *rules)
{
    const puzzle *own = puzzle_of(rules);
    if (part_of(rules) > own->part_count) {
        mb_ruleset moved = *own->whole->rules;
        memcpy(moved.settings, rules->settings, sizeof moved.settings);
        *rules = moved;
    }
    take_part(rules, script_of(rules));
}

puzzle *open_scripted(mb_arena *arena, const script *loaded)
{
    mb_ruleset rules = loaded->rules;
    rules.follow_settings = follow_part;
    take_part(&rules, loaded);
    rules.testing = with_all_promises(arena, loaded);
    puzzle *self = new_puzzle(arena, &table, &rules);
    if (loaded->has_texts)
        take_texts(self);
    self->always_has_path = loaded->is_always_solvable;
    self->hash = loaded->hash;
    self->source = loaded->source;
    self->part_count = loaded->parts_in_play;
    EACH (part, loaded->parts)
        self->edit = part->edits_input ? edit : self->edit;
    self->caveat = *loaded->caveat ? loaded->caveat : NULL;
    self->draws_real_inputs = loaded->has_generator;
    self->draws_two_kinds =
        loaded->has_generator && (loaded->heeds_is_real || loaded->breach_of_habits);
    const scripted own = {loaded, begin_guess(arena, loaded)};
    self->own = duplicate(arena, &own, sizeof own);
    return self;
}

const mb_ruleset *rules_to_draw(mb_arena *arena, const mb_alphabet *tiles)
{
    mb_ruleset rules = mb_rules_listed;
    rules.core.name = "stored";
    rules.alphabet = tiles;
    return new_puzzle(arena, &(puzzle){.has_free_moves = true}, &rules)->rules;
}
