/* A listing is a stretch of a program's output that could be a path: a list of points, or a run of
 * moves in one spelling with only punctuation, digits and space between them. */
#ifndef OUTPUT_LISTINGS_H
#define OUTPUT_LISTINGS_H

#include "harness/output/moves.h"
#include "harness/output/points.h"

typedef struct listing {
    mb_span source;
    spelling spelling;
    size_t length;     /* in moves or points */
    point_list points; /* if that is its spelling */
} listing;

typedef LIST(listing) listing_list;

/* A run over several lines is listed whole, and line by line too. The marks in a drawn maze are
 * left out; and of thousands of listings, those in the middle. The output must end in NUL. */
listing_list find_listings(mb_arena *arena, const mb_maze *maze, mb_span output);

static inline uint64_t hash_of_listing(const listing *found)
{
    return hash_bytes(HASH_START, found->source.bytes, found->source.length);
}

#endif
