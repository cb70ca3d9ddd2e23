/* Parts of a longer text. None of these copies it. */
#ifndef SPANS_H
#define SPANS_H

#include "harness/support/text.h"

#define DIGITS "0123456789"

static inline mb_span span_between(const char *start, const char *end)
{
    return (mb_span){start, (size_t)(end - start)};
}

static inline const char *end_of_span(mb_span part)
{
    return part.bytes + part.length;
}

static inline bool same_bytes(mb_span one, mb_span other)
{
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

/* The longer text must end in NUL. */
static inline bool has_only(mb_span part, const char *characters)
{
    return strspn(part.bytes, characters) >= part.length;
}

/* The text from the start of this place's line, but from no earlier than `first`. */
static inline mb_span line_up_to(const char *first, const char *place)
{
    const char *start = place;
    while (start > first && start[-1] != '\n')
        start--;
    return span_between(start, place);
}

static inline uint64_t hash_of_span(mb_span part)
{
    return hash_bytes(HASH_START, part.bytes, part.length);
}

#endif
