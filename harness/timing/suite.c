#include "harness/timing/suite.h"

#include <strings.h>

#include "harness/input/roster.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/system.h"
#include "harness/timing/keys.h"
#include "maze/formats/lines.h"

static bool check_study(const study *section, mb_error *error)
{
    if ((section->family != NULL) == (section->files.count > 0) ||
        (section->family && section->sizes.count == 0))
        return mb_fail(error, MB_BAD_INPUT, "a study needs a family with sizes, or else files");
    if (!section->family)
        return (section->picture.width == 0 && section->queries == 0 &&
                section->process_sizes.count == 0) ||
               mb_fail(error, MB_BAD_INPUT,
                       "picture, queries and sizes of processes need a family");
    const extent_list lists[] = {section->sizes,
                                 section->process_sizes,
                                 {(extent *)&section->picture, section->picture.width > 0}};
    for (size_t i = 0; i < MB_COUNT(lists); i++)
        EACH (size, lists[i])
            if (!mb_check_recipe(&(mb_recipe){section->family, size->width, size->height,
                                              .loops = section->loops > 0},
                                 error))
                return false;
    return check_family(section->family, rules_of_family(section), error);
}

static bool add_study(mb_arena *arena, const ini_section *section, study defaults, suite *parsed,
                      mb_error *error)
{
    defaults.name = *section->name ? section->name : parsed->name;
    defaults.line = section->line;
    defaults.files.capacity = defaults.files.count; /* so that adding to them copies them */
    if (!apply_section(arena, parsed->path, section, study_keys, &defaults, NULL, error))
        return false;
    PUSH(arena, parsed->studies, defaults);
    return check_study(&defaults, error) ||
           mb_fail_at(error, section->line, 1, "[%.100s]: %s", defaults.name, error->message);
}

static bool add_command(mb_arena *arena, const ini_section *section, suite *parsed, mb_error *error)
{
    outside_command added = {copy_span(arena, mb_trim(span_from(strchr(section->name, ' ')))),
                             section->line};
    if (!apply_section(arena, parsed->path, section, command_keys, &added, NULL, error))
        return false;
    if (!added.terms.command)
        return mb_fail_at(error, section->line, 1, "a command needs a line 'run = ...'");
    added.terms.folder = folder_of(arena, parsed->path);
    if (added.terms.input_file && !added.terms.dir)
        added.terms.dir = added.terms.folder;
    PUSH(arena, parsed->commands, added);
    return true;
}

static bool holds_defaults(const ini_section *section)
{
    return !*section->name || strcasecmp(section->name, "suite") == 0;
}

static bool read_sections(mb_arena *arena, ini_file sections, suite *parsed, mb_error *error)
{
    study defaults = BLANK_STUDY;
    strings names = {0};
    EACH (section, sections) {
        if (contains(names, section->name))
            return mb_fail_at(error, section->line, 1, "there is already a section [%.100s]",
                              section->name);
        PUSH(arena, names, section->name);
        if (holds_defaults(section) && !apply_section(arena, parsed->path, section, study_keys,
                                                      &defaults, &parsed->title, error))
            return false;
    }
    EACH (section, sections) {
        const bool is_command = strncasecmp(section->name, "command ", 8) == 0;
        if (!holds_defaults(section) &&
            !(is_command ? add_command(arena, section, parsed, error)
                         : add_study(arena, section, defaults, parsed, error)))
            return false;
    }
    return parsed->studies.count > 0 ||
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

const char *shipped_suites(mb_arena *arena, const char *invoked_as)
{
    const char *folder = folder_of(arena, own_path(arena, invoked_as));
    const char *in_build = path_in(arena, folder, "share/suites");
    return real_path(arena, is_folder(in_build)
                                ? in_build
                                : path_in(arena, folder, this_build.installed_suites));
}
