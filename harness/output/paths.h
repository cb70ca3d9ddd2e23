/* How a program prints its path, and which listing in an output is that path. */
#ifndef OUTPUT_PATHS_H
#define OUTPUT_PATHS_H

#include "harness/output/listings.h"
#include "harness/output/walk.h"

typedef LIST(uint64_t) hash_list;

static inline bool has_hash(hash_list hashes, uint64_t hash)
{
    EACH (held, hashes)
        if (*held == hash)
            return true;
    return false;
}

typedef struct path_format {
    spelling spelling;
    point_reading reading; /* of points */
    bool joins_letters;    /* of moves: see spell_moves() */
    bool is_constant;      /* it was the same on every trial maze, and yet is no example's */
    uint64_t label;        /* its hash, if it is always the same; or 0 */
} path_format;

/* A listing, read in some format and replayed. */
typedef struct printed_path {
    const listing *source; /* NULL if there is no path */
    mb_path path;
    mb_replay replay;
} printed_path;

printed_path read_listing(mb_arena *arena, const path_format *way, const mb_maze *maze,
                          const listing *found);

/* Even then a script's path has the moves that lead through links to its start. */
static inline bool is_missing(const printed_path *printed)
{
    return !printed->source || printed->source->length == 0 || printed->path.length == 0;
}

/* Whether the program has printed only the beginning of its path, and that is legal. */
bool is_abridged(const printed_path *printed);

/* "Directions: up, down, left, right", or their steps. */
bool is_legend(const mb_ruleset *rules, const listing *found, hash_list constants);

/* A lone point, or the two ends, says where something is and not how to get there; but not as a
 * list of its own that is called a path. */
bool is_position(const mb_maze *maze, mb_span output, const listing *found);

/* The cheapest of an output's listings in this spelling that reaches the goal. */
printed_path find_arriving_path(mb_arena *arena, const path_format *way, const mb_maze *maze,
                                mb_span output, listing_list all);

/* Among the listings with the format's label: the cheapest that arrives, or else the longest that
 * is not an example's constant. Failing those, any in its spelling that arrives. */
printed_path find_path(mb_arena *arena, const path_format *way, hash_list constants,
                       const mb_maze *maze, mb_span output, listing_list all);

#endif
