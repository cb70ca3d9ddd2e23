#include "harness/output/paths.h"

#include <stdlib.h>

#include "harness/output/context.h"

printed_path read_listing(mb_arena *arena, const path_format *way, const mb_maze *maze,
                          const listing *found)
{
    const mb_path path = found->spelling == POINTS
                             ? walk_points(arena, maze, &found->points, way->reading).path
                             : fit_moves(arena, maze,
                                         spell_moves(arena, mb_ruleset_of(maze->rules),
                                                     found->source, way->joins_letters),
                                         false);
    return (printed_path){found, path, mb_replay_path(maze, path)};
}

/* Of two that cost the same, one may be a stray: a list of tiles, or the goal's position. */
static bool is_better(mb_span output, const printed_path *one, const printed_path *other)
{
    if (one->replay.cost != other->replay.cost)
        return one->replay.cost < other->replay.cost;
    const bool is_presented = is_presented_as_path(output, one->source);
    if (is_presented != is_presented_as_path(output, other->source))
        return is_presented;
    return one->source->length > other->source->length;
}

printed_path find_arriving_path(mb_arena *arena, const path_format *way, const mb_maze *maze,
                                mb_span output, listing_list all)
{
    printed_path best = {0};
    EACH (found, all) {
        if (found->spelling != way->spelling)
            continue;
        const printed_path read = read_listing(arena, way, maze, found);
        if (read.replay.arrives && (!best.source || is_better(output, &read, &best)))
            best = read;
    }
    return best;
}

bool is_abridged(const printed_path *printed)
{
    const mb_replay *replay = &printed->replay;
    return printed->source && is_cut_short(printed->source) && !replay->arrives &&
           replay->legal_moves == printed->path.length;
}

bool is_legend(const mb_ruleset *rules, const listing *found, hash_list constants)
{
    if (found->length != rules->core.directions || !has_hash(constants, hash_of_listing(found)))
        return false;
    EACH (step, found->points)
        if (abs(step->x) > 1 || abs(step->y) > 1)
            return false;
    if (found->spelling == POINTS)
        return true;
    SCRATCH_ARENA(arena);
    const mb_path moves = spell_moves(&arena, rules, found->source, false);
    for (size_t i = 0; i < moves.length; i++)
        if (memchr(moves.moves, moves.moves[i], i))
            return false;
    return !has_joined_letters(rules, found->source);
}

/* Then the ends alone may well be the whole path. */
static bool are_ends_adjacent(const mb_maze *maze)
{
    const mb_point from = mb_point_of(&maze->grid, maze->start),
                   to = mb_point_of(&maze->grid, maze->goal);
    return abs(from.x - to.x) <= 1 && abs(from.y - to.y) <= 1;
}

bool is_position(const mb_maze *maze, mb_span output, const listing *found)
{
    return found->spelling == POINTS &&
           (found->length == 1 || is_pair_of_ends(maze, &found->points)) &&
           !(is_in_brackets(output, found->source) &&
             (is_presented_as_path(output, found) || are_ends_adjacent(maze)));
}

/* One that is cut short comes first, since the rest of it may follow as another. */
static const listing *find_longest(const path_format *way, hash_list constants, const mb_maze *maze,
                                   mb_span output, listing_list all)
{
    const listing *longest = NULL;
    EACH (found, all) {
        const bool is_example = !way->is_constant && has_hash(constants, hash_of_listing(found));
        if (is_example || is_position(maze, output, found))
            continue;
        if (is_cut_short(found))
            return found;
        longest = !longest || found->length > longest->length ? found : longest;
    }
    return longest;
}

printed_path find_path(mb_arena *arena, const path_format *way, hash_list constants,
                       const mb_maze *maze, mb_span output, listing_list all)
{
    listing_list labelled = {0};
    EACH (found, all)
        if (found->spelling == way->spelling &&
            (!way->label || way->label == hash_of_label(output, found)))
            PUSH(arena, labelled, *found);
    const printed_path arriving = find_arriving_path(arena, way, maze, output, labelled);
    if (arriving.source)
        return arriving;
    const listing *longest = find_longest(way, constants, maze, output, labelled);
    /* A label may change with the maze after all, as "1 step" does. */
    printed_path read = longest ? read_listing(arena, way, maze, longest)
                                : find_arriving_path(arena, way, maze, output, all);
    if (!read.source) { /* the start may be a goal */
        read.path = fit_moves(arena, maze, (mb_path){0}, false);
        read.replay = mb_replay_path(maze, read.path);
    }
    return read;
}
