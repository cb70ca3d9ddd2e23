/* One of several equal parts of a run. Items are dealt out in turn, like cards. */
#ifndef SHARD_H
#define SHARD_H

#include <stdbool.h>
#include <stdint.h>

typedef struct shard {
    uint32_t index, count; /* from 1; both 0 for the whole */
} shard;

static inline bool is_in_shard(shard part, uint64_t item)
{
    return part.count == 0 || item % part.count + 1 == part.index;
}

/* How many of the items from 0 to `items` - 1 are in it. */
static inline uint64_t size_of_shard(shard part, uint64_t items)
{
    return part.count == 0 ? items : (items + part.count - part.index) / part.count;
}

#endif
