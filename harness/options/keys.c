#include "harness/options/keys.h"

#include "harness/support/console.h"
#include "harness/support/files.h"

static const char *key_of(const option_entry *option)
{
    return option->key ? option->key : option->name;
}

static const option_entry *find_key(option_list allowed, const char *key)
{
    EACH (option, allowed)
        if (equal(key_of(*option), key))
            return *option;
    return NULL;
}

static bool refuse_key(mb_arena *arena, option_list allowed, const char *key, mb_error *error)
{
    strings keys = {0};
    EACH (option, allowed)
        PUSH(arena, keys, key_of(*option));
    return mb_fail(error, MB_BAD_INPUT, "there is no key '%.100s' here; choose from %s", key,
                   join(arena, keys, ", "));
}

static bool apply_entry(const char *path, const ini_entry *entry, option_list allowed,
                        options *values, mb_error *error)
{
    mb_arena *arena = values->arena;
    size_t part = 0;
    const char *key = without_part(arena, entry->key, &part);
    const assignment given = {find_key(allowed, key), plain_value(arena, entry->value),
                              entry->value, folder_of(arena, path), part};
    if (!given.option)
        return refuse_key(arena, allowed, entry->key, error);
    if (!*given.text)
        return mb_fail(error, MB_BAD_INPUT, "%s has no value", entry->key);
    return apply_assignment(values, &given, error) || explain(error, entry->key);
}

bool apply_section(const char *path, const ini_section *section, const char *names, options *values,
                   const char **title, mb_error *error)
{
    const option_list allowed = options_named(values->arena, names);
    strings seen = {0};
    EACH (entry, section->entries)
        if (chooses_rules(find_key(allowed, entry->key)) &&
            !apply_entry(path, entry, allowed, values, error))
            return mb_fail_at(error, entry->line, 1, "%s", error->message);
    EACH (entry, section->entries) {
        const option_entry *option = find_key(allowed, entry->key);
        if (contains(seen, entry->key))
            return mb_fail_at(error, entry->line, 1, "%.100s is given twice in this section",
                              entry->key);
        if (!option || !option->may_repeat)
            PUSH(values->arena, seen, entry->key);
        if (title && equal(entry->key, "title"))
            *title = entry->value;
        else if (!apply_entry(path, entry, allowed, values, error))
            return mb_fail_at(error, entry->line, 1, "%s", error->message);
    }
    return true;
}
