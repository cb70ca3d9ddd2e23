#include "harness/timing/suite.h"

#include <strings.h>

#include "harness/input/roster.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/system.h"
#include "harness/timing/ini.h"
#include "maze/base/limits.h"
#include "maze/formats/lines.h"

enum { LONGEST_LIST = 100, MOST_MAZES = 100000 };

typedef struct entry_value {
    mb_arena *arena;
    const char *folder; /* of the suite */
    const char *raw, *plain;
} entry_value;

#define PARSER(name) \
    static bool name(const entry_value *value, void *field, __attribute__((unused)) mb_error *error)

PARSER(as_command)
{
    *(const char **)field = value->raw;
    return true;
}

PARSER(as_string)
{
    *(const char **)field = value->plain;
    return true;
}

PARSER(as_folder)
{
    *(const char **)field = path_in(value->arena, value->folder, value->plain);
    return true;
}

PARSER(as_names)
{
    strings *names = field;
    *names = (strings){0};
    split(value->arena, value->plain, ", \t", names);
    return names->count <= LONGEST_LIST ||
           mb_fail(error, MB_BAD_INPUT, "too many items: the limit is %d", LONGEST_LIST);
}

/* One path, which may hold anything; or several, between commas or else between spaces. */
PARSER(as_files)
{
    strings names = {0};
    const char *whole =
        exists(path_in(value->arena, value->folder, value->raw)) ? value->raw : value->plain;
    const bool is_one = exists(path_in(value->arena, value->folder, whole));
    split(value->arena, whole, is_one ? "" : strchr(value->plain, ',') ? "," : " \t", &names);
    EACH (name, names) {
        const char *path = path_in(value->arena, value->folder, *name);
        if (!exists(path))
            return fail_on_file(error, MB_BAD_INPUT, "read", path);
        PUSH(value->arena, *(strings *)field, path);
    }
    return true;
}

PARSER(as_extent)
{
    return parse_extent(value->plain, field, error);
}

PARSER(as_extents)
{
    strings words;
    extent_list *sizes = field;
    *sizes = (extent_list){0};
    if (!as_names(value, &words, error))
        return false;
    EACH (word, words) {
        extent size;
        if (!parse_extent(*word, &size, error))
            return false;
        EACH (earlier, *sizes)
            if (earlier->width == size.width && earlier->height == size.height)
                return mb_fail(error, MB_BAD_INPUT, "the size %s is given twice", *word);
        PUSH(value->arena, *sizes, size);
    }
    return true;
}

PARSER(as_yes_or_no)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < MB_COUNT(words); i++)
        if (strcasecmp(value->plain, words[i]) == 0) {
            *(bool *)field = i % 2 == 1;
            return true;
        }
    return mb_fail(error, MB_BAD_INPUT, "expected yes or no, not '%s'", value->plain);
}

/* Its field is the whole study. */
PARSER(as_processes)
{
    study *section = field;
    section->process_sizes.count = 0;
    if (as_yes_or_no(value, &section->times_processes, error))
        return true;
    section->times_processes = true;
    return as_extents(value, &section->process_sizes, error);
}

PARSER(as_amount)
{
    return parse_whole(value->plain, 1, MOST_MAZES, field, error);
}

PARSER(as_seed)
{
    return parse_whole(value->plain, 0, UINT64_MAX, field, error);
}

PARSER(as_turn_cost)
{
    return parse_whole(value->plain, 0, MB_MAX_TURN_COST, field, error);
}

PARSER(as_seconds)
{
    return parse_positive(value->plain, 1e6, field, error);
}

PARSER(as_percent)
{
    return parse_positive(value->plain, 100, field, error);
}

PARSER(as_facing)
{
    return parse_facing(value->plain, field, error);
}

PARSER(as_rules)
{
    return (*(const mb_rules **)field = find_rules(value->plain, error)) != NULL;
}

PARSER(as_family)
{
    return (*(const mb_family **)field = find_family(value->plain, error)) != NULL;
}

typedef struct key {
    const char *name;
    bool (*parse)(const entry_value *value, void *field, mb_error *error);
    size_t offset;
} key;

static const key study_keys[] = {
    {"family", as_family, offsetof(study, family)},
    {"sizes", as_extents, offsetof(study, sizes)},
    {"files", as_files, offsetof(study, files)},
    {"solvers", as_names, offsetof(study, solvers)},
    {"optional", as_names, offsetof(study, optional)},
    {"repeated", as_names, offsetof(study, repeated)},
    {"rules", as_rules, offsetof(study, how.rules)},
    {"turn-cost", as_turn_cost, offsetof(study, how.turn_cost)},
    {"facing", as_facing, offsetof(study, how.facing)},
    {"mazes", as_amount, offsetof(study, mazes)},
    {"queries", as_amount, offsetof(study, queries)},
    {"seed", as_seed, offsetof(study, seed)},
    {"loops", as_percent, offsetof(study, loops)},
    {"tiles", as_yes_or_no, offsetof(study, tiles)},
    {"paths", as_yes_or_no, offsetof(study, paths)},
    {"timeout", as_seconds, offsetof(study, timeout)},
    {"memory", as_amount, offsetof(study, memory)},
    {"seconds", as_seconds, offsetof(study, seconds)},
    {"processes", as_processes, 0},
    {"picture", as_extent, offsetof(study, picture)},
    {NULL},
};

static const key command_keys[] = {
    {"run", as_command, offsetof(outside_command, terms.command)},
    {"dir", as_folder, offsetof(outside_command, terms.dir)},
    {"input-file", as_string, offsetof(outside_command, terms.input_file)},
    {"pattern", as_command, offsetof(outside_command, terms.pattern)},
    {"rules", as_rules, offsetof(outside_command, rules)},
    {NULL},
};

static bool apply_entry(const entry_value *value, const char *name, const key *keys, void *target,
                        mb_error *error)
{
    strings names = {0};
    for (; keys->name; keys++) {
        if (equal(keys->name, name) && !*value->plain)
            return mb_fail(error, MB_BAD_INPUT, "%s has no value", name);
        if (equal(keys->name, name))
            return keys->parse(value, (char *)target + keys->offset, error) || explain(error, name);
        PUSH(value->arena, names, keys->name);
    }
    return mb_fail(error, MB_BAD_INPUT, "there is no key '%.100s' here; choose from %s", name,
                   join(value->arena, names, ", "));
}

/* With `title`, that key is allowed too. */
static bool apply_section(mb_arena *arena, const char *path, const ini_section *section,
                          const key *keys, void *target, const char **title, mb_error *error)
{
    strings seen = {0};
    EACH (entry, section->entries) {
        const entry_value value = {arena, folder_of(arena, path), entry->value,
                                   plain_value(arena, entry->value)};
        if (contains(seen, entry->key))
            return mb_fail_at(error, entry->line, 1, "%.100s is given twice in this section",
                              entry->key);
        if (!equal(entry->key, "files"))
            PUSH(arena, seen, entry->key);
        if (title && equal(entry->key, "title"))
            *title = entry->value;
        else if (!apply_entry(&value, entry->key, keys, target, error))
            return mb_fail_at(error, entry->line, 1, "%s", error->message);
    }
    return true;
}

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
