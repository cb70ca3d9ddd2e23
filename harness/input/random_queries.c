/* A component is all the ground that paths from one tile lead to. The pairs of tiles within each
 * are numbered, so different numbers give different queries, and none is tried and thrown away. */
#include "harness/input/random_queries.h"

#include <stdlib.h>

#include "harness/input/defaults.h"
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "maze/base/bits.h"

typedef struct component {
    const mb_cell *tiles;
    uint64_t count;
} component;

typedef LIST(component) component_list;

static uint64_t pairs_in(component joined)
{
    return joined.count * (joined.count - 1);
}

/* From ground, every move can be made backwards too, and none leads into water. */
static component flood(const mb_maze *maze, mb_cell first, uint64_t *seen, mb_cell *tiles)
{
    size_t count = 0;
    tiles[count++] = first;
    for (size_t head = 0; head < count; head++) {
        mb_edge edges[MB_MAX_SUCCESSORS];
        const size_t moves = maze->rules->successors(maze, tiles[head], edges);
        for (size_t i = 0; i < moves; i++)
            if (mb_claim_bit(seen, edges[i].state))
                tiles[count++] = edges[i].state;
    }
    return (component){tiles, count};
}

/* Those of two tiles or more. */
static component_list find_components(mb_arena *arena, const mb_maze *maze)
{
    component_list components = {0};
    uint64_t *seen = must(mb_grid_plane(&maze->grid, arena));
    mb_cell *unused = NEW(arena, mb_cell, area_of(maze));
    for (mb_cell cell = 0; cell < mb_cell_count(&maze->grid); cell++) {
        if (!mb_bit(maze->grid.open, cell) || !mb_claim_bit(seen, cell))
            continue;
        const component found = flood(maze, cell, seen, unused);
        unused += found.count;
        if (found.count > 1)
            PUSH(arena, components, found);
    }
    return components;
}

static int by_value(const void *a, const void *b)
{
    const uint64_t *one = a, *other = b;
    return (*one > *other) - (*one < *other);
}

/* Different numbers below `bound`, in order: sorted ones that may be equal, each raised by its
 * place. */
static uint64_t *draw_numbers(mb_arena *arena, size_t count, uint64_t bound, mb_random *random)
{
    uint64_t *numbers = NEW(arena, uint64_t, count);
    for (size_t i = 0; i < count; i++)
        numbers[i] = mb_random_next(random) % (bound - count + 1);
    qsort(numbers, count, sizeof *numbers, by_value);
    for (size_t i = 0; i < count; i++)
        numbers[i] += i;
    return numbers;
}

/* The numbers must be in order. */
static void set_ends(query *queries, const uint64_t *numbers, size_t count, const component *joined)
{
    uint64_t earlier_pairs = 0;
    for (size_t i = 0; i < count; i++) {
        while (numbers[i] - earlier_pairs >= pairs_in(*joined))
            earlier_pairs += pairs_in(*joined++);
        const uint64_t pair = numbers[i] - earlier_pairs;
        const uint64_t start = pair % joined->count, ahead = 1 + pair / joined->count;
        queries[i].maze.start = joined->tiles[start];
        queries[i].maze.goal = joined->tiles[(start + ahead) % joined->count];
    }
}

static void shuffle(query *queries, size_t count, mb_random *random)
{
    for (size_t i = 1; i < count; i++) {
        query *other = &queries[mb_random_below(random, (uint32_t)i + 1)];
        const query moved = queries[i];
        queries[i] = *other;
        *other = moved;
    }
}

bool add_random_queries(batch *work, const char *path, size_t count, uint64_t seed,
                        const input_options *how, mb_error *error)
{
    query asked;
    if (!add_as_map(work, path, how, &asked, error))
        return false;
    if (!how->rules)
        note("%s: note: the queries are under the %s rules; --rules chooses from %s", path,
             asked.rules->core.name, names_of_rules_with_free_ends(&work->arena));

    SCRATCH_ARENA(arena);
    const component_list components = find_components(&arena, &asked.maze);
    uint64_t pairs = 0;
    EACH (joined, components)
        pairs += pairs_in(*joined);
    if (pairs == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: no path joins two open tiles, so there is no query to ask", path);
    if (pairs < count)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: only %s different queries have a path, and %s are asked for", path,
                       as_count((double)pairs).text, as_count((double)count).text);

    asked.is_random = true;
    for (size_t i = 0; i < count; i++)
        PUSH(&work->arena, work->queries, asked);
    query *added = work->queries.items + work->queries.count - count;
    mb_random random = {seed};
    set_ends(added, draw_numbers(&arena, count, pairs, &random), count, components.items);
    shuffle(added, count, &random);
    return true;
}
