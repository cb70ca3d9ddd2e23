/* jansson, made to take any bytes as a string and any uint64_t as a number, and to write one object
 * a line. */
#ifndef JSON_H
#define JSON_H

#include <jansson.h>

#include "harness/support/text.h"

/* JSON null for NULL. */
json_t *json_text(const char *string);

/* From JSON that we have written ourselves. */
json_t *json_from(const char *written);

void set_text(json_t *object, const char *key, const char *string);
void set_texts(json_t *object, const char *key, strings list);
void set_flag(json_t *object, const char *key, bool flag);
void set_whole(json_t *object, const char *key, uint64_t number);
void set_whole_or_null(json_t *object, const char *key, uint64_t number); /* null for 0 */
void set_real(json_t *object, const char *key, double number);

/* Each takes over the object. */
void put_json_line(text *out, json_t *object);
void say_json(json_t *object);

#endif
