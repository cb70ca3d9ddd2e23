#include <inttypes.h>

#include "playground/engine/engine.h"

void add_json(object *to, const char *key, const char *value)
{
    addf(to->arena, &to->members, "\"%s\":%s", key, value);
}

void add_text(object *to, const char *key, const char *string)
{
    add_json(to, key, string ? for_json(to->arena, string) : "null");
}

void add_flag(object *to, const char *key, bool flag)
{
    add_json(to, key, flag ? "true" : "false");
}

void add_number(object *to, const char *key, uint64_t number)
{
    add_json(to, key, format(to->arena, "%" PRIu64, number));
}

void add_array(object *to, const char *key, strings values)
{
    add_json(to, key, as_json_array(to->arena, values));
}

void add_route(object *to, const char *key, int32_t width, route path)
{
    strings places = {0};
    EACH (at, path)
        addf(to->arena, &places, "%" PRIu32, place_of(width, *at));
    add_array(to, key, places);
}

const char *object_as_json(const object *whole)
{
    return format(whole->arena, "{%s}", join(whole->arena, whole->members, ","));
}
