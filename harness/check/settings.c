#include "harness/check/settings.h"

#include <inttypes.h>

uint32_t unfixed_settings(const mb_ruleset *rules, ruleset_list changed)
{
    const mb_ruleset *by_flags = with_settings(changed, with_usual_settings(rules));
    uint32_t places = settings_in_input(rules);
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++)
        places &= ~((uint32_t)by_flags->settings[i].is_given << i);
    return places;
}

uint32_t settings_told_to(const runner *tested)
{
    return tested->solver ? UINT32_MAX : tested->told_settings;
}

void note_settings(settings_tried *tried, const mb_ruleset *rules)
{
    if (settings_in_input(rules) == 0)
        return;
    for (size_t i = 0; i < MB_MOST_SETTINGS; i++) {
        const uint64_t value = rules->settings[i].value;
        tried->least[i] = tried->rules ? MB_MIN(tried->least[i], value) : value;
        tried->most[i] = MB_MAX(tried->most[i], value);
    }
    tried->rules = tried->rules ? tried->rules : rules;
}

static const char *range_text(mb_arena *arena, const settings_tried *tried, size_t place)
{
    const char *key = tried->rules->settings[place].key;
    const uint64_t least = tried->least[place], most = tried->most[place];
    mb_setting setting = tried->rules->settings[place];
    setting.value = least;
    const mb_spelling first = mb_spell_setting(&setting);
    if (least < most)
        return setting.is_point ? format(arena, "%s at various points", key)
                                : format(arena, "%s from %s to %" PRIu64, key, first.text, most);
    if (tried->untold >> place & 1)
        return format(arena, "only %s=%s, since it is not told %s with each maze", key, first.text,
                      key);
    return format(arena, "only %s=%s", key, first.text);
}

const char *settings_text(mb_arena *arena, const settings_tried *tried)
{
    strings ranges = {0};
    for (size_t i = 0; tried->rules && i < MB_MOST_SETTINGS; i++)
        if (settings_in_input(tried->rules) >> i & 1)
            PUSH(arena, ranges, range_text(arena, tried, i));
    return ranges.count > 0 ? join(arena, ranges, "; ") : NULL;
}
