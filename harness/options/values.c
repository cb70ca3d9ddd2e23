#include "harness/options/values.h"

#include <math.h>
#include <strings.h>

#include "harness/support/files.h"

enum { LONGEST_LIST = 100, MOST_SHARDS = 10000 };

/* Every parser has this signature, and few need all of it. */
#define PARSER(name)                                                                         \
    bool name(__attribute__((unused)) mb_arena *arena, const assignment *given, void *field, \
              __attribute__((unused)) mb_error *error)

PARSER(as_switch)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < MB_COUNT(words); i++)
        if (strcasecmp(given->text ? given->text : "yes", words[i]) == 0) {
            *(bool *)field = i % 2 == 1;
            return true;
        }
    return mb_fail(error, MB_BAD_INPUT, "expected yes or no, not '%s'", given->text);
}

PARSER(as_any_text)
{
    *(const char **)field = given->text;
    return true;
}

static bool set_string(const char **field, const char *value, mb_error *error)
{
    *field = value;
    return *value || mb_fail(error, MB_BAD_INPUT, "the value is empty");
}

PARSER(as_string)
{
    return set_string(field, given->text, error);
}

PARSER(as_command)
{
    return set_string(field, given->raw, error);
}

PARSER(as_outside)
{
    outside_options *outside = field;
    for (solver_form form = 0; form < FORM_COUNT; form++)
        if (equal(flag_of_form(form), given->option->name))
            outside->form = form;
    const bool is_for_shell = outside->form == COMMAND || outside->form == SERVER;
    return set_string(&outside->line, is_for_shell ? given->raw : given->text, error);
}

PARSER(as_path)
{
    return set_string(
        field, given->folder ? path_in(arena, given->folder, given->text) : given->text, error);
}

/* Studies start from copies of the same defaults, so a list must move before it is added to. */
static strings *unshared(strings *list)
{
    list->capacity = list->count;
    return list;
}

PARSER(as_one_more)
{
    strings *list = unshared(field);
    PUSH(arena, *list, given->text);
    return true;
}

/* A flag adds to the names, which may hold spaces. A key replaces those of [suite]. */
PARSER(as_names)
{
    strings *names = unshared(field);
    if (!given->folder) {
        split(arena, given->text, ",", names);
        return names->count > 0 || mb_fail(error, MB_BAD_INPUT, "no name is given");
    }
    *names = (strings){0};
    split(arena, given->text, ", \t", names);
    return names->count <= LONGEST_LIST ||
           mb_fail(error, MB_BAD_INPUT, "too many items: the limit is %d", LONGEST_LIST);
}

/* One path, which may hold anything; or several, between commas or else between spaces. */
PARSER(as_files)
{
    const char *whole =
        exists(path_in(arena, given->folder, given->raw)) ? given->raw : given->text;
    const bool is_one = exists(path_in(arena, given->folder, whole));
    strings names = {0}, *files = unshared(field);
    split(arena, whole, is_one ? "" : strchr(whole, ',') ? "," : " \t", &names);
    EACH (name, names) {
        const char *path = path_in(arena, given->folder, *name);
        if (!exists(path))
            return fail_on_file(error, MB_BAD_INPUT, "read", path);
        PUSH(arena, *files, path);
    }
    return true;
}

PARSER(as_whole)
{
    return parse_whole(given->text, given->option->least, given->option->most, field, error);
}

PARSER(as_positive)
{
    return parse_positive(given->text, (double)given->option->most, field, error);
}

PARSER(as_loops)
{
    double percent = 0;
    if (!parse_positive(given->text, 100, &percent, error))
        return false;
    *(uint32_t *)field = (uint32_t)ceil(10 * percent - 1e-6); /* 0.3 is a hair above 3 / 10 */
    return true;
}

PARSER(as_extent)
{
    return parse_extent(given->text, field, error);
}

PARSER(as_extents)
{
    strings words = {0};
    extent_list *sizes = field;
    *sizes = (extent_list){0};
    if (!as_names(arena, given, &words, error))
        return false;
    EACH (word, words) {
        extent size;
        if (!parse_extent(*word, &size, error))
            return false;
        EACH (earlier, *sizes)
            if (same_size(*earlier, size))
                return mb_fail(error, MB_BAD_INPUT, "the size %s is given twice", *word);
        PUSH(arena, *sizes, size);
    }
    return true;
}

PARSER(as_processes)
{
    process_timing *processes = field;
    *processes = (process_timing){.is_wanted = true};
    return as_switch(arena, given, &processes->is_wanted, error) ||
           as_extents(arena, given, &processes->sizes, error);
}

PARSER(as_point)
{
    uint64_t pair[2];
    if (!parse_pair(given->text, ",", pair) || pair[0] > INT32_MAX || pair[1] > INT32_MAX)
        return mb_fail(error, MB_BAD_INPUT,
                       "expected X,Y, counted from 0,0 at the top left, not '%s'", given->text);
    *(given_point *)field = (given_point){true, {(int32_t)pair[0], (int32_t)pair[1]}};
    return true;
}

PARSER(as_shard)
{
    uint64_t pair[2];
    if (!parse_pair(given->text, "/", pair) || pair[0] < 1 || pair[0] > pair[1] ||
        pair[1] > MOST_SHARDS)
        return mb_fail(error, MB_BAD_INPUT,
                       "expected I/N, with I from 1 to N and N at most %d, not '%s'", MOST_SHARDS,
                       given->text);
    *(shard *)field = (shard){(uint32_t)pair[0], (uint32_t)pair[1]};
    return true;
}

/* In a suite, a script is found from the suite's folder. */
static const char *name_or_path(mb_arena *arena, const assignment *given)
{
    return given->folder && ends_with(given->text, ".lua")
               ? path_in(arena, given->folder, given->text)
               : given->text;
}

PARSER(as_rules)
{
    return (*(const mb_ruleset **)field = find_rules(name_or_path(arena, given), error)) != NULL;
}

PARSER(as_family)
{
    return (*(const mb_family **)field = find_family(name_or_path(arena, given), error)) != NULL;
}

PARSER(as_setting)
{
    return change_setting(arena, field, given->option->name, given->text, error);
}

PARSER(as_settings)
{
    return assign_setting(arena, field, given->text, error);
}
