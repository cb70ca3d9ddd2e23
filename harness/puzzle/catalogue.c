#include "harness/puzzle/catalogue.h"

#include "harness/puzzle/scripted.h"
#include "harness/support/answer_codes.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

static mb_arena lasting;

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
    SCRATCH_ARENA(arena);
    return ends_with(name, ".lua") || contains(catalogue_names(&arena), name);
}

static const char *answer_in_words(mb_arena *arena, const mb_ruleset *rules, mb_cost code)
{
    return code == MB_INFINITE && !rules->computes_answer ? "no path" : spell_code(arena, code);
}

static bool check_answer(const mb_ruleset *usual, const mb_board *board, example_answer due,
                         mb_error *error)
{
    const mb_ruleset *rules = with_value(usual, 0, due.part);
    SCRATCH_ARENA(arena);
    mb_cost given = 0;
    if (!true_answer(rules, board, &given, error))
        return false;
    const bool is_no = due.code == MB_INFINITE && given == code_of_text("false");
    if (given == MB_INFINITE && due.code == code_of_number(-1))
        return mb_fail(error, MB_BAD_INPUT, "write false for no path, and not -1");
    return given == due.code || is_no ||
           mb_fail(error, MB_BAD_INPUT,
                   "in part %zu the script gives %s, but the example says %s; so the script "
                   "is wrong, and judges nobody",
                   due.part, answer_in_words(&arena, rules, given),
                   answer_in_words(&arena, rules, due.code));
}

/* The first gives the style of the real inputs. */
static bool check_example(puzzle *self, const script_example *sample, mb_error *error)
{
    ruleset_list changed = {0};
    EACH (assignment, sample->settings)
        if (!assign_setting(&lasting, &changed, *assignment, error))
            return false;
    const mb_ruleset *rules = with_settings(changed, self->rules);
    const reading_request request = {
        script_of(self->rules)->is_whole ? with_optional_parts(rules, 0) : rules,
        .from = sample->from, .to = sample->to};
    grid_file read;
    if (!self->read(&lasting, sample->text, &request, &read, error))
        return locate(error, "its text");
    if (sample == script_of(self->rules)->examples.items) {
        self->style = read.style;
        self->style.lacks_last_newline = self->style.is_trimmed = false;
    }
    learn_from_example(guess_of(self->rules), &read.board);
    PUSH(&lasting, self->examples, read.board);
    EACH (due, sample->answers)
        if (due->part <= self->part_count && !check_answer(request.rules, &read.board, *due, error))
            return false;
    return true;
}

static bool check_examples(puzzle *self, mb_error *error)
{
    const script *loaded = script_of(self->rules);
    for (size_t i = 0; i < loaded->examples.count; i++)
        if (!check_example(self, &loaded->examples.items[i], error))
            return explain(error, format(&lasting, "example %zu of %s", i + 1, loaded->path));
    return true;
}

const puzzle *find_puzzle(const char *name, bool checks_examples, mb_error *error)
{
    const ruleset_list known = all_rulesets(&lasting);
    EACH (rules, known)
        if (equal((*rules)->core.name, name))
            return puzzle_of(*rules);
    const char *path = ends_with(name, ".lua") ? name
                                               : format(&lasting, "%s/%s.lua",
                                                        shipped_folder(&lasting, "puzzles"), name);
    const script *loaded = load_script(path, name, error);
    if (!loaded)
        return NULL;
    puzzle *self = open_scripted(&lasting, loaded);
    puzzle *whole = loaded->whole ? open_scripted(&lasting, loaded->whole) : NULL;
    self->whole = whole;
    enlist_rules(self->rules);
    const bool ok = !checks_examples ||
                    (check_examples(self, error) && (!whole || check_examples(whole, error)));
    return ok ? self : NULL;
}
