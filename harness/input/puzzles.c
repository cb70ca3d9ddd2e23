#include "harness/input/puzzles.h"

#include <inttypes.h>

#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

strings catalogue_names(mb_arena *arena)
{
    const char *folder = shipped_folder(arena, "puzzles");
    strings files = {0}, names = {0};
    if (folder && list_folder(arena, folder, &files, &(mb_error){0}))
        EACH (file, files)
            if (ends_with(*file, ".lua"))
                PUSH(arena, names,
                     copy_span(arena, (mb_span){*file, strlen(*file) - strlen(".lua")}));
    return names;
}

bool is_puzzle_name(const char *name)
{
    mb_arena arena = {0};
    const bool is_known = ends_with(name, ".lua") || contains(catalogue_names(&arena), name);
    mb_arena_free(&arena);
    return is_known;
}

ruleset_list parts_of(mb_arena *arena, const mb_ruleset *rules)
{
    ruleset_list parts = {0};
    if (!rules || !rules->script || part_of(rules) > 0)
        PUSH(arena, parts, rules);
    else
        for (size_t part = 1; part <= rules->script->part_count; part++)
            PUSH(arena, parts, rules_of_part(rules, part));
    return parts;
}

static const char *cost_text(mb_arena *arena, mb_cost cost)
{
    return cost == MB_INFINITE ? "no path" : format(arena, "%" PRIu64, cost);
}

bool prove_parts(mb_arena *arena, const mb_ruleset *rules, mb_board board, cost_list *costs,
                 mb_error *error)
{
    batch work = {0};
    mb_proof *proof = new_proof();
    bool ok = true;
    for (size_t part = 1; ok && part <= rules->script->part_count; part++) {
        ok = add_board(&work, &board, rules_of_part(rules, part), (source){0}, error) &&
             prove_query(last_query(&work), proof, error);
        if (ok)
            PUSH(arena, *costs, last_query(&work)->truth.cost);
    }
    mb_proof_free(proof);
    free_batch(&work);
    return ok;
}

static bool check_answers(mb_arena *arena, const script_example *sample, cost_list proven,
                          mb_error *error)
{
    for (size_t i = 0; i < proven.count; i++)
        if (proven.items[i] != sample->answers.items[i])
            return mb_fail(
                error, MB_BAD_INPUT,
                "in part %zu the script gives %s, but the example says %s; so the script "
                "is wrong, and judges nobody",
                i + 1, cost_text(arena, proven.items[i]),
                cost_text(arena, sample->answers.items[i]));
    return true;
}

/* The first gives the style of the real inputs, so what is read lasts as long as the script. */
static bool check_example(script *puzzle, const script_example *sample, mb_error *error)
{
    static mb_arena lasting;
    ruleset_list changed = {0};
    EACH (assignment, sample->settings)
        if (!assign_setting(&lasting, &changed, *assignment, error))
            return false;
    const reading_request request = {with_settings(changed, &puzzle->rules), .from = sample->from,
                                     .to = sample->to};
    grid_file read;
    if (!read_in_alphabet(&lasting, sample->text, puzzle->rules.alphabet, puzzle->rules.core.name,
                          &request, &read, error))
        return locate(error, "its text");
    if (sample == puzzle->examples.items) {
        puzzle->style = read.style;
        puzzle->style.lacks_last_newline = false;
    }
    cost_list proven = {0};
    return prove_parts(&lasting, request.rules, read.board, &proven, error) &&
           check_answers(&lasting, sample, proven, error);
}

const script *find_puzzle(const char *name, bool checks_examples, mb_error *error)
{
    for (size_t i = 0; loaded_script(i); i++)
        if (equal(loaded_script(i)->rules.core.name, name))
            return loaded_script(i);
    mb_arena arena = {0};
    const char *path = ends_with(name, ".lua")
                           ? name
                           : format(&arena, "%s/%s.lua", shipped_folder(&arena, "puzzles"), name);
    script *puzzle = load_script(path, name, error);
    for (size_t i = 0; puzzle && checks_examples && i < puzzle->examples.count; i++)
        if (!check_example(puzzle, &puzzle->examples.items[i], error)) {
            explain(error, format(&arena, "example %zu of %s", i + 1, path));
            puzzle = NULL;
        }
    mb_arena_free(&arena);
    return puzzle;
}
