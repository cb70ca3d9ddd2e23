/* Reading the value of a rule set's setting. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "maze/formats/lines.h"
#include "maze/ruleset.h"

const mb_setting *mb_find_setting(const mb_ruleset *rules, const char *key)
{
    for (size_t i = 0; i < MB_MOST_SETTINGS && rules->settings[i].key; i++)
        if (strcmp(rules->settings[i].key, key) == 0)
            return &rules->settings[i];
    return NULL;
}

static bool read_number(const mb_setting *setting, const char *value, uint64_t *number,
                        mb_error *error)
{
    if (!mb_parse_whole((mb_span){value, strlen(value)}, number) || *number > setting->most)
        return mb_fail(error, MB_BAD_INPUT,
                       "expected a whole number from 0 to %" PRIu64 ", not '%s'", setting->most,
                       value);
    return true;
}

static bool read_coordinate(mb_span digits, int32_t *coordinate)
{
    const bool is_negative = digits.length > 0 && *digits.bytes == '-';
    uint64_t size = 0;
    const bool ok =
        mb_parse_whole((mb_span){digits.bytes + is_negative, digits.length - is_negative}, &size);
    *coordinate = (int32_t)(is_negative ? -size : size);
    return ok && size <= INT32_MAX;
}

static bool read_point(const char *value, uint64_t *number, mb_error *error)
{
    const char *comma = strchr(value, ',');
    mb_point at;
    if (!comma || !read_coordinate((mb_span){value, (size_t)(comma - value)}, &at.x) ||
        !read_coordinate((mb_span){comma + 1, strlen(comma + 1)}, &at.y))
        return mb_fail(error, MB_BAD_INPUT, "expected X,Y, not '%s'", value);
    *number = mb_pack_point(at);
    return true;
}

/* The start of a word will do, in either case. */
static bool read_word(const mb_setting *setting, const char *value, uint64_t *number,
                      mb_error *error)
{
    for (size_t i = 0; *value && setting->words[i]; i++)
        if (strncasecmp(value, setting->words[i], strlen(value)) == 0) {
            *number = i % (setting->most + 1);
            return true;
        }
    char choices[256] = "";
    for (size_t i = 0; i <= setting->most; i++) {
        const size_t used = strlen(choices);
        const char *separator = i == 0 ? "" : i < setting->most ? ", " : " or ";
        snprintf(choices + used, sizeof choices - used, "%s%s", separator, setting->words[i]);
    }
    return mb_fail(error, MB_BAD_INPUT, "expected %s, not '%s'", choices, value);
}

mb_spelling mb_spell_setting(const mb_setting *setting)
{
    mb_spelling made;
    const mb_point at = mb_unpack_point(setting->value);
    if (setting->words)
        snprintf(made.text, sizeof made.text, "%s", setting->words[setting->value]);
    else if (setting->is_point)
        snprintf(made.text, sizeof made.text, "%d,%d", at.x, at.y);
    else
        snprintf(made.text, sizeof made.text, "%" PRIu64, setting->value);
    return made;
}

void mb_choose_setting(mb_ruleset *rules, size_t place, uint64_t value)
{
    rules->settings[place].value = value;
    if (rules->follow_settings)
        rules->follow_settings(rules);
}

bool mb_change_setting(mb_ruleset *rules, const char *key, const char *value, mb_error *error)
{
    const mb_setting *setting = mb_find_setting(rules, key);
    uint64_t number = 0;
    const bool is_read = setting->words      ? read_word(setting, value, &number, error)
                         : setting->is_point ? read_point(value, &number, error)
                                             : read_number(setting, value, &number, error);
    if (!is_read)
        return false;
    const size_t place = (size_t)(setting - rules->settings);
    mb_choose_setting(rules, place, number);
    rules->settings[place].is_given = true;
    return true;
}
