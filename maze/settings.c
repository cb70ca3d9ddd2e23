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

static bool set_to_number(mb_setting *setting, const char *value, mb_error *error)
{
    uint64_t number = 0;
    if (!mb_parse_whole((mb_span){value, strlen(value)}, &number) || number > setting->most)
        return mb_fail(error, MB_BAD_INPUT,
                       "expected a whole number from 0 to %" PRIu64 ", not '%s'", setting->most,
                       value);
    setting->value = number;
    return true;
}

/* The start of a word will do, in either case. */
static bool set_to_word(mb_setting *setting, const char *value, mb_error *error)
{
    for (size_t i = 0; *value && setting->words[i]; i++)
        if (strncasecmp(value, setting->words[i], strlen(value)) == 0) {
            setting->value = i % (setting->most + 1);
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

bool mb_change_setting(mb_ruleset *rules, const char *key, const char *value, mb_error *error)
{
    mb_setting *setting = &rules->settings[mb_find_setting(rules, key) - rules->settings];
    return (setting->words ? set_to_word : set_to_number)(setting, value, error);
}
