#include "harness/aiming/mutation.h"

#include "harness/shrink/edits.h"

static size_t count_tiles(const mb_board *maze, mb_value tile)
{
    size_t count = 0;
    for (size_t i = 0; i < mb_board_area(maze); i++)
        count += maze->tiles[i] == tile;
    return count;
}

/* The count of kinds, if it is none of them. */
static size_t place_of_kind(const variety *seen, mb_value tile)
{
    size_t place = 0;
    while (place < seen->kind_count && seen->kinds[place].tile != tile)
        place++;
    return place;
}

static void note_kinds(variety *seen, const mb_board *maze)
{
    for (size_t i = 0; i < mb_board_area(maze) && seen->kind_count < MOST_KINDS_OF_TILE; i++)
        if (place_of_kind(seen, maze->tiles[i]) == seen->kind_count)
            seen->kinds[seen->kind_count++] = (kind_of_tile){maze->tiles[i], .fewest = SIZE_MAX};
    for (kind_of_tile *kind = seen->kinds; kind < seen->kinds + seen->kind_count; kind++) {
        const size_t count = count_tiles(maze, kind->tile);
        kind->fewest = count > 0 ? MB_MIN(kind->fewest, count) : kind->fewest;
        kind->most = MB_MAX(kind->most, count);
    }
}

void note_variety(mb_arena *arena, variety *seen, const mb_board *maze)
{
    if (!seen->varies) {
        seen->first = copy_board(arena, *maze);
        seen->varies = NEW(arena, bool, mb_board_area(maze));
    }
    if (maze->width != seen->first.width || maze->height != seen->first.height)
        return;
    seen->ends_vary |= !mb_same_point(maze->start, seen->first.start) ||
                       !mb_same_point(maze->goal, seen->first.goal);
    for (size_t i = 0; i < mb_board_area(maze); i++)
        seen->varies[i] |= maze->tiles[i] != seen->first.tiles[i];
    note_kinds(seen, maze);
}

static bool is_counted(const variety *seen, mb_value tile)
{
    enum { SCARCE = 4 };
    const size_t place = place_of_kind(seen, tile);
    return place == seen->kind_count || seen->kinds[place].most <= SCARCE ||
           seen->kinds[place].most == seen->kinds[place].fewest;
}

bool keeps_counted_tiles(const variety *seen, const mb_board *one, const mb_board *other)
{
    for (size_t i = 0; i < mb_board_area(one); i++) {
        const mb_value changed[] = {one->tiles[i], other->tiles[i]};
        for (size_t k = 0; changed[0] != changed[1] && k < MB_COUNT(changed); k++)
            if (is_counted(seen, changed[k]) &&
                count_tiles(one, changed[k]) != count_tiles(other, changed[k]))
                return false;
    }
    return true;
}

typedef struct mutation {
    const variety *seen;
    mb_board maze;
    mb_random *random;
} mutation;

static bool may_change(const mutation *self, mb_point at)
{
    const mb_board *maze = &self->maze;
    return at.x >= 0 && at.y >= 0 && at.x < maze->width && at.y < maze->height &&
           self->seen->varies[mb_board_at(maze, at) - maze->tiles];
}

/* The draws are in statements of their own, so that every compiler makes them in one order. */
static mb_point point_within(mutation *self, mb_point low, mb_point high)
{
    const int32_t x = mb_random_between(self->random, low.x, high.x);
    return (mb_point){x, mb_random_between(self->random, low.y, high.y)};
}

static mb_point any_point(mutation *self)
{
    return point_within(self, (mb_point){0, 0}, mb_last_tile(&self->maze));
}

static mb_value any_kind(mutation *self)
{
    return self->seen->kinds[mb_random_below(self->random, (uint32_t)self->seen->kind_count)].tile;
}

/* One to four, often close together, as when a door is moved. */
static void change_tiles(mutation *self)
{
    enum { MOST_TRIES = 40, NEAR = 2 };
    int32_t left = mb_random_between(self->random, 1, 4);
    mb_point last = any_point(self);
    for (uint32_t i = 0; left > 0 && i < MOST_TRIES; i++) {
        const mb_point at = mb_random_percent(self->random, 70)
                                ? point_within(self, (mb_point){last.x - NEAR, last.y - NEAR},
                                               (mb_point){last.x + NEAR, last.y + NEAR})
                                : any_point(self);
        const mb_value tile = any_kind(self);
        if (!may_change(self, at) || *mb_board_at(&self->maze, at) == tile)
            continue;
        *mb_board_at(&self->maze, at) = tile;
        last = at;
        left--;
    }
}

/* This is how a mark moves, where it is one of the puzzle's own tiles. */
static void swap_tiles(mutation *self)
{
    const mb_point one = any_point(self), other = any_point(self);
    if (!may_change(self, one) || !may_change(self, other))
        return;
    const mb_value tile = *mb_board_at(&self->maze, one);
    *mb_board_at(&self->maze, one) = *mb_board_at(&self->maze, other);
    *mb_board_at(&self->maze, other) = tile;
}

/* Fills it with one kind of tile, or with what lies an even number of tiles away, so that a part
 * that is hard can spread. */
static void change_box(mutation *self, mb_board before)
{
    const mb_point corner = any_point(self), far = any_point(self), origin = any_point(self);
    const int32_t part = 2 << mb_random_below(self->random, 3);
    const bool is_copy = mb_random_percent(self->random, 60);
    const mb_value filling = any_kind(self);
    const mb_point shift = {(origin.x - corner.x) & ~1, (origin.y - corner.y) & ~1};
    for (mb_point at = corner; at.y <= corner.y + 1 + far.y / part; at.y++)
        for (at.x = corner.x; at.x <= corner.x + 1 + far.x / part; at.x++) {
            const mb_point from = {at.x + shift.x, at.y + shift.y};
            if (may_change(self, at) && (!is_copy || may_change(self, from)))
                *mb_board_at(&self->maze, at) = is_copy ? *mb_board_at(&before, from) : filling;
        }
}

mb_board mutated(mb_arena *arena, const experiment *test, const variety *seen, mb_board maze,
                 bool is_coarse, mb_random *random)
{
    mutation self = {seen, copy_board(arena, maze), random};
    const uint32_t choice = mb_random_below(random, 20);
    if (choice < 2 && seen->ends_vary)
        return move_end(arena, test, maze, choice == 1, any_point(&self));
    if (choice < 5 || is_coarse)
        change_box(&self, maze);
    else if (choice < 7)
        swap_tiles(&self);
    else
        change_tiles(&self);
    const mb_board made = mended(arena, test, maze, self.maze);
    return !made.text || same_size(size_of_board(&made), size_of_board(&maze)) ? made
                                                                               : (mb_board){0};
}
