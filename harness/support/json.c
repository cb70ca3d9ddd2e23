#include "harness/support/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness/support/console.h"
#include "harness/support/escape.h"

json_t *json_text(const char *string)
{
    json_t *value = string ? json_string(string) : json_null();
    if (!value) {
        SCRATCH_ARENA(arena);
        value = must(json_string(valid_utf8(&arena, string)));
    }
    return value;
}

json_t *json_from(const char *written)
{
    return must(json_loads(written, JSON_DECODE_ANY, NULL));
}

void set_text(json_t *object, const char *key, const char *string)
{
    json_object_set_new(object, key, json_text(string));
}

void set_texts(json_t *object, const char *key, strings list)
{
    json_t *array = json_array();
    EACH (string, list)
        json_array_append_new(array, json_text(*string));
    json_object_set_new(object, key, array);
}

void set_flag(json_t *object, const char *key, bool flag)
{
    json_object_set_new(object, key, json_boolean(flag));
}

/* jansson's integers are signed. A larger number is held as a string of NUL and its digits, which
 * no other string can be, and put_json_line() takes the quotes off. */
static json_t *json_whole(uint64_t number)
{
    if (number <= INT64_MAX)
        return json_integer((json_int_t)number);
    char marked[32] = "";
    const int digits = snprintf(marked + 1, sizeof marked - 1, "%" PRIu64, number);
    return json_stringn(marked, 1 + (size_t)digits);
}

void set_whole(json_t *object, const char *key, uint64_t number)
{
    json_object_set_new(object, key, json_whole(number));
}

void set_whole_or_null(json_t *object, const char *key, uint64_t number)
{
    json_object_set_new(object, key, number > 0 ? json_whole(number) : json_null());
}

void set_real(json_t *object, const char *key, double number)
{
    json_object_set_new(object, key, isfinite(number) ? json_real(number) : json_null());
}

void put_json_line(text *out, json_t *object)
{
    static const char mark[] = "\"\\u0000";
    char *dumped = must(json_dumps(object, JSON_COMPACT | JSON_REAL_PRECISION(15)));
    const char *rest = dumped;
    for (const char *found; (found = strstr(rest, mark));) {
        const char *digits = found + strlen(mark);
        const size_t count = strcspn(digits, "\"");
        put_bytes(out, rest, (size_t)(found - rest));
        put_bytes(out, digits, count);
        rest = digits + count + 1;
    }
    putf(out, "%s\n", rest);
    free(dumped);
    json_decref(object);
}

void say_json(json_t *object)
{
    SCRATCH_ARENA(arena);
    text line = {.arena = &arena};
    put_json_line(&line, object);
    say("%s", line.bytes);
}
