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
    if (!(setting->words ? read_word : read_number)(setting, value, &number, error))
        return false;
    const size_t place = (size_t)(setting - rules->settings);
    mb_choose_setting(rules, place, number);
    rules->settings[place].is_given = true;
    return true;
}
