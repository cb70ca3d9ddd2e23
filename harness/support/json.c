#include "harness/support/json.h"

#include <math.h>

#include "harness/support/console.h"
#include "harness/support/escape.h"

json_t *json_text(const char *string)
{
    json_t *value = string ? json_string(string) : json_null();
    if (!value) {
        mb_arena arena = {0};
        value = must(json_string(valid_utf8(&arena, string)));
        mb_arena_free(&arena);
    }
    return value;
}

void set_text(json_t *object, const char *key, const char *string)
{
    json_object_set_new(object, key, json_text(string));
}

void set_whole(json_t *object, const char *key, uint64_t number)
{
    json_object_set_new(object, key, json_integer((json_int_t)MB_MIN(number, INT64_MAX)));
}

void set_real(json_t *object, const char *key, double number)
{
    json_object_set_new(object, key, isfinite(number) ? json_real(number) : json_null());
}

static int append(const char *bytes, size_t length, void *out)
{
    put_bytes(out, bytes, length);
    return 0;
}

void put_json_line(text *out, json_t *object)
{
    json_dump_callback(object, append, out, JSON_COMPACT | JSON_REAL_PRECISION(15));
    put_char(out, '\n');
    json_decref(object);
}

void say_json(json_t *object)
{
    mb_arena arena = {0};
    text line = {.arena = &arena};
    put_json_line(&line, object);
    say("%s", line.bytes);
    mb_arena_free(&arena);
}
