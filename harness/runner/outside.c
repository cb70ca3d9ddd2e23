#include "harness/runner/outside.h"

#include <stdlib.h>

#include "harness/input/defaults.h"
#include "harness/support/build.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"

static const struct {
    const char *flag;
    const mb_ruleset *(*only_rules)(void);
} forms[FORM_COUNT] = {
    [COMMAND] = {"cmd"},
    [SERVER] = {"serve"},
    [FUNCTION] = {"call"},
    [GPPC_ENTRY] = {"gppc", default_map_rules},
};

/* The options that are text, and the forms that take each. */
static const struct {
    const char *name;
    size_t offset;
    uint32_t forms;
} companions[] = {
    {"dir", offsetof(outside_options, dir), 1U << COMMAND | 1U << SERVER | 1U << FUNCTION},
    {"input-file", offsetof(outside_options, input_file), 1U << COMMAND},
    {"pattern", offsetof(outside_options, pattern), 1U << COMMAND},
    {"args", offsetof(outside_options, arguments), 1U << FUNCTION},
    {"like", offsetof(outside_options, like), 1U << COMMAND | 1U << FUNCTION},
};

static const char *companion_of(const outside_options *given, size_t index)
{
    return *(const char *const *)((const char *)given + companions[index].offset);
}

const char *flag_of_form(solver_form form)
{
    return forms[form].flag;
}

const mb_ruleset *rules_of_form(solver_form form)
{
    return forms[form].only_rules ? forms[form].only_rules() : NULL;
}

bool check_form_knows(solver_form form, const mb_ruleset *rules, mb_error *error)
{
    const mb_ruleset *only = rules_of_form(form);
    return !only || (same_rules(only, rules) && count_changed_settings(only, rules) == 0) ||
           mb_fail(error, MB_BAD_INPUT, "--%s is only for the %s rules, with their usual settings",
                   flag_of_form(form), only->core.name);
}

static void fill_companions(outside_options *own, const outside_options *common, solver_form form)
{
    for (size_t i = 0; i < MB_COUNT(companions); i++)
        if (!companion_of(own, i) && companions[i].forms >> form & 1)
            *(const char **)((char *)own + companions[i].offset) = companion_of(common, i);
}

outside_options with_companions(mb_arena *arena, outside_options own, const outside_options *common)
{
    for (size_t i = 0; i < common->parts.count; i++)
        fill_companions(options_of_part(arena, &own, i + 1), &common->parts.items[i], own.form);
    fill_companions(&own, common, own.form);
    own.bound = own.bound > 0 ? own.bound : common->bound;
    return own;
}

outside_options *options_of_part(mb_arena *arena, outside_options *given, size_t part)
{
    const outside_options shared = *given;
    given->parts = (outside_options){0}.parts;
    APPEND(arena, given->parts, shared.parts);
    while (given->parts.count < part)
        PUSH(arena, given->parts, (outside_options){0});
    return &given->parts.items[part - 1];
}

static outside_options single_options(const outside_options *given, size_t part)
{
    return part > 0 && part <= given->parts.count ? given->parts.items[part - 1]
                                                  : (outside_options){0};
}

bool has_lines_for_parts(const outside_options *given)
{
    EACH (single, given->parts)
        if (single->line)
            return true;
    return false;
}

bool has_options_for(const outside_options *given, size_t part)
{
    const outside_options single = single_options(given, part);
    for (size_t i = 0; i < MB_COUNT(companions); i++)
        if (companion_of(&single, i))
            return true;
    return single.line != NULL;
}

static outside_options overlaid(const outside_options *given, size_t part)
{
    const outside_options single = single_options(given, part);
    outside_options own = *given;
    own.line = single.line ? single.line : given->lacks_common_line ? NULL : given->line;
    for (size_t i = 0; i < MB_COUNT(companions); i++)
        if (companion_of(&single, i))
            *(const char **)((char *)&own + companions[i].offset) = companion_of(&single, i);
    own.dir = own.input_file && !own.dir ? own.folder : own.dir;
    return own;
}

static bool reads_another_file(const outside_options *own, const outside_options *other)
{
    return own->line && other->line && equal(own->line, other->line) && other->input_file &&
           equal(folder_of_solver(own), folder_of_solver(other)) &&
           (!own->input_file || !equal(own->input_file, other->input_file));
}

outside_options outside_for_part(mb_arena *arena, const outside_options *given,
                                 const mb_ruleset *rules)
{
    outside_options own = overlaid(given, part_of(rules));
    strings paths = {0};
    for (size_t number = 1; number <= count_all_parts(rules); number++) {
        const outside_options other = overlaid(given, number);
        if (reads_another_file(&own, &other) && !contains(paths, other.input_file)) {
            PUSH(arena, paths, other.input_file);
            PUSH(arena, own.other_files, (part_file){number, other.input_file});
        }
    }
    return own;
}

bool check_parts_exist(const outside_options *given, const mb_ruleset *rules, mb_error *error)
{
    const size_t count = count_all_parts(rules);
    if (given->parts.count <= count)
        return true;
    return mb_fail(
        error, MB_BAD_INPUT, "an option is given for part %zu, but %s", given->parts.count,
        count > 0 ? "the puzzle has no such part"
                  : "only a puzzle of the catalogue or in Lua has parts; --rules names it");
}

const char *own_input(mb_arena *arena, const outside_options *given)
{
    return given->like || !given->input_file
               ? given->like
               : path_in(arena, folder_of_solver(given), given->input_file);
}

bool check_companions(const outside_options *given, uint32_t in_use, const char *dashes,
                      mb_error *error)
{
    for (size_t i = 0; i < MB_COUNT(companions); i++) {
        bool is_given = companion_of(given, i) != NULL;
        EACH (single, given->parts)
            is_given |= companion_of(single, i) != NULL;
        if (!is_given || companions[i].forms & in_use)
            continue;
        SCRATCH_ARENA(arena);
        strings takers = {0};
        for (solver_form form = 0; form < FORM_COUNT; form++)
            if (companions[i].forms >> form & 1)
                PUSH(&arena, takers,
                     form == COMMAND && !*dashes
                         ? "run"
                         : format(&arena, "%s%s", dashes, forms[form].flag));
        return mb_fail(error, MB_BAD_INPUT, "%s%s needs %s", dashes, companions[i].name,
                       join(&arena, takers, " or "));
    }
    return given->bound == 0 || given->bound >= 1 ||
           mb_fail(error, MB_BAD_INPUT, "%sbound is a factor, so it must be at least 1", dashes);
}

bool check_outside_options(const outside_options *given, const char *dashes, mb_error *error)
{
    EACH (single, given->parts)
        if (single->line && single->form != given->form)
            return mb_fail(error, MB_BAD_INPUT,
                           "the parts of one solver must have one form, and not both --%s and --%s",
                           flag_of_form(given->form), flag_of_form(single->form));
    return check_companions(given, given->line ? 1U << given->form : 0, dashes, error);
}

/* A maze that was pasted with the code round it is only a maze to a program that is given it. */
static void keep_only_tiles(file_style *style)
{
    style->head = style->tail = "";
    style->head_slots = style->tail_slots = (slot_list){0};
    style->between_rows = "\n";
}

static bool choose_example(mb_arena *arena, const outside_options *given, const char *first_file,
                           const input_options *how, grid_file *found, mb_error *error)
{
    const char *own = own_input(arena, given);
    if (given->like)
        return read_example(arena, own, how, found, error);
    const bool reads_files = given->form == COMMAND || given->form == FUNCTION;
    mb_error
        ignored; /* the first may hold anything, and the second is refused when it is checked */
    if (!own || !read_example(arena, own, how, found, &ignored) ||
        (!found->board.text && MB_MIN(found->size.width, found->size.height) < 2)) {
        if (!first_file || !reads_files || !read_example(arena, first_file, how, found, &ignored) ||
            found->style.kind == MOVING_AI_MAP || !found->style.example)
            *found = (grid_file){0};
        if (found->style.is_pasted)
            keep_only_tiles(&found->style);
    }
    found->rules = found->style.example ? found->rules : NULL;
    if (!found->rules && puzzle_of(how->rules)->tiles)
        found->style = puzzle_of(how->rules)->style;
    return true;
}

bool find_example(mb_arena *arena, const outside_options *given, const char *first_file,
                  const input_options *how, grid_file *found, mb_error *error)
{
    if (!choose_example(arena, given, first_file, how, found, error))
        return false;
    const puzzle *own = puzzle_of(how->rules);
    if (own->draw_like)
        own->draw_like(how->rules, found->board.tiles ? &found->board : NULL);
    return true;
}

/* --like is among the flags of the style. */
static const char *flags_of(mb_arena *arena, const outside_options *given)
{
    text flags = {.arena = arena};
    putf(&flags, " --%s %s", flag_of_form(given->form), for_shell(arena, given->line));
    for (size_t i = 0; i < MB_COUNT(companions); i++)
        if (companion_of(given, i) && !equal(companions[i].name, "like"))
            putf(&flags, " --%s %s", companions[i].name, for_shell(arena, companion_of(given, i)));
    EACH (other, given->other_files)
        putf(&flags, " --input-file.%zu %s", other->part, for_shell(arena, other->path));
    if (!given->dir && !equal(folder_of_solver(given), ".") && given->form != GPPC_ENTRY)
        putf(&flags, " --dir %s", for_shell(arena, given->folder)); /* that of its suite */
    if (given->bound > 1)
        putf(&flags, " --bound %.10g", given->bound);
    put(&flags, given->style.flags ? given->style.flags : "");
    return string_of(&flags);
}

void *new_outside_runner(size_t size, const runner_kind *kind, const outside_options *given,
                         const mb_ruleset *rules, answer_options options)
{
    runner *self = new_runner(size, kind, NULL, options);
    self->identifier = given->line;
    self->flags = flags_of(&self->lasting, given);
    self->rules = rules;
    self->promised.style = given->style;
    self->bound = given->bound;
    return self;
}

void shield_accounts(void)
{
    static const char no_session[] = "none-under-mazebench";
    const char *session = getenv("AOC_SESSION"), *path = getenv("PYTHONPATH");
    if (session && equal(session, no_session))
        return;
    setenv("AOC_SESSION", no_session, true);
    setenv("ADVENT_OF_CODE_SESSION", no_session, true);
    SCRATCH_ARENA(arena);
    const char *clients = shipped_folder(&arena, "clients");
    if (clients)
        setenv(
            "PYTHONPATH",
            format(&arena, "%s/stand-ins%s%s", clients, path && *path ? ":" : "", path ? path : ""),
            true);
}
