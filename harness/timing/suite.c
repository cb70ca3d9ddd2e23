#include "harness/timing/suite.h"

#include <strings.h>

#include "harness/input/defaults.h"
#include "harness/options/flags.h"
#include "harness/options/keys.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/name_index.h"
#include "maze/formats/lines.h"

static const char study_keys[] =
    "family sizes files solvers optional repeated rules set part turn-cost "
    "facing mazes queries seed loops tiles paths timeout memory seconds "
    "processes picture-size instructions wall floor start goal tile from to";
static const char command_keys[] =
    "cmd call serve gppc build build-timeout dir input-file like pattern args bound rules "
    "wall floor start goal tile";

const mb_ruleset *rules_of_family(const options *study)
{
    return rules_or(&study->how,
                    study->queries > 0 ? default_map_rules() : mb_family_rules(study->family));
}

void note_key(mb_arena *arena, strings *keys, const char *key, const char *value)
{
    if (!equal(key, "set")) {
        PUSH(arena, *keys, key);
        return;
    }
    strings assignments = {0};
    split(arena, value, " \t,\"", &assignments);
    EACH (item, assignments)
        if (strchr(*item, '='))
            PUSH(arena, *keys, copy_span(arena, (mb_span){*item, strcspn(*item, "=")}));
}

static void note_keys(mb_arena *arena, strings *keys, const ini_section *written)
{
    EACH (entry, written->entries)
        note_key(arena, keys, entry->key, entry->value);
}

static bool check_study(const options *study, mb_error *error)
{
    if ((study->family != NULL) == (study->files.count > 0) ||
        (study->family && study->sizes.count == 0))
        return mb_fail(error, MB_BAD_INPUT, "a study needs a family with sizes, or else files");
    if (study->how.from.is_given != study->how.to.is_given)
        return mb_fail(error, MB_BAD_INPUT, "from and to go together");
    if (!study->family)
        return (study->picture_size.width == 0 && study->processes.sizes.count == 0) ||
               mb_fail(error, MB_BAD_INPUT, "picture and sizes of processes need a family");
    const extent_list lists[] = {study->sizes, study->processes.sizes, picture_sizes(study)};
    for (size_t i = 0; i < MB_COUNT(lists); i++)
        EACH (size, lists[i])
            if (!mb_check_recipe(
                    &(mb_recipe){study->family, size->width, size->height, .loops = study->loops},
                    error))
                return false;
    return check_family(study->family, rules_of_family(study), error);
}

static bool add_study(mb_arena *arena, const ini_section *written, const options *defaults,
                      suite *parsed, mb_error *error)
{
    section study = {*written->name ? written->name : parsed->name, written->line, *defaults};
    if (!apply_section(parsed->path, written, study_keys, &study.values, NULL, error))
        return false;
    take_ends_as_settings(&study.values);
    note_keys(arena, &study.keys, written);
    PUSH(arena, parsed->studies, study);
    return check_study(&study.values, error) ||
           mb_fail_at(error, study.line, 1, "[%.100s]: %s", study.name, error->message);
}

static bool add_command(mb_arena *arena, const ini_section *written, suite *parsed, mb_error *error)
{
    section added = {copy_span(arena, mb_trim(span_from(strchr(written->name, ' ')))),
                     written->line, default_options(arena)};
    outside_options *command = &added.values.outside;
    if (!apply_section(parsed->path, written, command_keys, &added.values, NULL, error))
        return false;
    if (!command->line)
        return mb_fail_at(error, written->line, 1,
                          "a command needs a line 'run = ...', or else call, serve or gppc");
    size_t forms = 0;
    EACH (entry, written->entries)
        for (solver_form form = 0; form < FORM_COUNT; form++)
            forms += equal(entry->key, form == COMMAND ? "run" : flag_of_form(form));
    if (forms > 1)
        return mb_fail_at(error, written->line, 1,
                          "a command has only one of run, call, serve and gppc");
    if (!check_outside_options(command, "", error))
        return mb_fail_at(error, written->line, 1, "%s", error->message);
    command->folder = folder_of(arena, parsed->path);
    PUSH(arena, parsed->commands, added);
    return true;
}

static bool holds_defaults(const ini_section *written)
{
    return !*written->name || strcasecmp(written->name, "suite") == 0;
}

static bool read_sections(mb_arena *arena, ini_file sections, suite *parsed, mb_error *error)
{
    options *defaults = &parsed->defaults;
    *defaults = default_options(arena);
    name_index names = {0};
    EACH (written, sections) {
        if (!add_name(arena, &names, written->name))
            return mb_fail_at(error, written->line, 1, "there is already a section [%.100s]",
                              written->name);
        if (!holds_defaults(written))
            continue;
        if (!apply_section(parsed->path, written, study_keys, defaults, &parsed->title, error))
            return false;
        note_keys(arena, &parsed->keys, written);
    }
    EACH (written, sections) {
        const bool is_command = strncasecmp(written->name, "command ", 8) == 0;
        if (!holds_defaults(written) &&
            !(is_command ? add_command(arena, written, parsed, error)
                         : add_study(arena, written, defaults, parsed, error)))
            return false;
    }
    const bool is_for_check =
        parsed->commands.count > 0 && defaults->sizes.count == 0 && defaults->files.count == 0;
    return parsed->studies.count > 0 || is_for_check ||
           add_study(arena, &(ini_section){"", 1}, defaults, parsed, error);
}

bool parse_suite(mb_arena *arena, mb_span content, const char *path, suite *parsed, mb_error *error)
{
    const char *base = base_name(path);
    *parsed = (suite){
        path, copy_span(arena, (mb_span){base, strlen(base) - (ends_with(base, ".ini") ? 4 : 0)})};
    parsed->title = parsed->name;
    const mb_reader reader = reader_for(arena, NULL, path);
    ini_file sections;
    return (parse_ini(&reader, content, &sections, error) &&
            read_sections(arena, sections, parsed, error)) ||
           locate(error, path);
}

/* An entry is called after its folder, and any other by its flag's value. */
static const char *name_of_outside(mb_arena *arena, const outside_options *outside)
{
    const char *path = outside->form == GPPC_ENTRY ? real_path(arena, outside->line) : NULL;
    if (!path)
        return outside->line;
    return base_name(equal(base_name(path), "run") ? folder_of(arena, path) : path);
}

void add_outside_flags(const options *given, suite *wishes)
{
    mb_arena *arena = given->arena;
    const assignment_list flags = outside_flags(given);
    name_index names = {0};
    EACH (solver, given->known.all)
        add_name(arena, &names, (*solver)->name);
    EACH (named, wishes->commands)
        add_name(arena, &names, named->name);
    EACH (flag, flags) {
        section added = {.values = default_options(arena)};
        outside_options *outside = &added.values.outside;
        apply_assignment(&added.values, flag, &(mb_error){0}); /* it was read once before */
        if (has_lines_for_parts(&given->outside))              /* so it is the only one */
            *outside = given->outside;
        *outside = with_companions(arena, *outside, &given->outside);
        added.name = add_unique_name(arena, &names, name_of_outside(arena, outside), "-", "");
        PUSH(arena, wishes->commands, added);
    }
}

const section *find_command_section(const suite *wishes, const char *name)
{
    EACH (command, wishes->commands)
        if (equal(command->name, name))
            return command;
    return NULL;
}

uint32_t forms_among(const suite *wishes, bool in_file)
{
    uint32_t forms = 0;
    EACH (command, wishes->commands)
        if (in_file || command->line == 0)
            forms |= 1U << command->values.outside.form;
    return forms;
}

input_options with_own_legend(const section *command, input_options of_study)
{
    const input_options *own = &command->values.how;
    if (has_legend(&own->named) || own->tile) {
        of_study.named = own->named;
        of_study.tile = own->tile;
    }
    return of_study;
}
