#include "harness/timing/keys.h"

#include <strings.h>

#include "harness/input/roster.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/timing/suite.h"
#include "maze/base/limits.h"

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

struct key {
    const char *name;
    bool (*parse)(const entry_value *value, void *field, mb_error *error);
    size_t offset;
};

static const key of_studies[] = {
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

static const key of_commands[] = {
    {"run", as_command, offsetof(outside_command, terms.command)},
    {"dir", as_folder, offsetof(outside_command, terms.dir)},
    {"input-file", as_string, offsetof(outside_command, terms.input_file)},
    {"pattern", as_command, offsetof(outside_command, terms.pattern)},
    {"rules", as_rules, offsetof(outside_command, rules)},
    {NULL},
};

const key *const study_keys = of_studies, *const command_keys = of_commands;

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

bool apply_section(mb_arena *arena, const char *path, const ini_section *section, const key *keys,
                   void *target, const char **title, mb_error *error)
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
