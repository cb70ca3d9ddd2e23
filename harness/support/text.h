/* Building and comparing strings. */
#ifndef TEXT_H
#define TEXT_H

#include <string.h>

#include "harness/support/memory.h"
#include "maze/formats/read.h"

/* Bytes that grow, always followed by a NUL. Start one as `text out = {.arena = arena}`. */
typedef struct text {
    mb_arena *arena;
    char *bytes;
    size_t length, capacity;
} text;

/* Makes the text longer, and returns the new part for the caller to fill. */
char *extend(text *out, size_t length);
void cut_to(text *out, size_t length);

void put_bytes(text *out, const void *bytes, size_t length);
void put(text *out, const char *string);
void put_char(text *out, char character);
void put_repeated(text *out, char character, size_t count);
void putf(text *out, const char *pattern, ...) MB_PRINTF(2, 3);

char *format(mb_arena *arena, const char *pattern, ...) MB_PRINTF(2, 3);
char *copy_span(mb_arena *arena, mb_span span);

static inline const char *string_of(const text *out)
{
    return out->bytes ? out->bytes : "";
}

static inline mb_span span_of(const text *out)
{
    return (mb_span){string_of(out), out->length};
}

static inline mb_span span_from(const char *string)
{
    return (mb_span){string, strlen(string)};
}

static inline bool equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static inline bool has_prefix(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

/* In either case. */
bool ends_with(const char *string, const char *suffix);
bool contains(strings list, const char *string);

/* In either case. The words stand between spaces, and one that ends in a hyphen stands for all that
 * begin so. */
bool is_among(mb_span word, const char *words);

void add_once(mb_arena *arena, strings *list, const char *string);
void addf(mb_arena *arena, strings *list, const char *pattern, ...) MB_PRINTF(3, 4);

/* Appends the parts between separators, without blanks at their ends. Empty parts are left out. */
void split(mb_arena *arena, const char *string, const char *separators, strings *parts);
const char *join(mb_arena *arena, strings parts, const char *separator);
const char *in_words(mb_arena *arena, strings parts); /* "a, b and c" */

/* FNV-1a, to tell whether bytes have changed. Chain calls from HASH_START. */
#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
const char *hash_text(mb_arena *arena, uint64_t hash);

#endif
