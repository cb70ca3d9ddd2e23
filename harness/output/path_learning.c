/* Each spelling is weighed on all the trial outputs, and so is each reading of points. The listings
 * in one are the program's path if they reach the goal on over a quarter of the mazes, or if most
 * outputs present them as a path.
 *
 * The tiles on all best paths are the danger: listed in the order of a search, they are a path on
 * every maze that has only one. The other mazes give them away.
 *
 * A script is only one way to state its puzzle. A right program may number the tiles otherwise, or
 * list only where it picks up the keys. So there it takes more to hold a program to a list. */
#include "harness/output/path_learning.h"

#include "harness/output/context.h"

/* The outputs that have each thing, in one format. */
typedef struct path_counts {
    path_format format;
    size_t arriving, best;             /* a listing that reaches the goal, and by a best path */
    size_t presented, sets, path_like; /* among the outputs in which none arrives */
    size_t constant, well_begun;       /* of those presented */
    size_t legal_moves;                /* in all the paths, to choose among readings that fail */
    size_t paths;                      /* from which the label was taken */
} path_counts;

static void note_path(path_counts *counts, const trial_output *trial, const printed_path *read)
{
    path_format *way = &counts->format;
    const uint64_t hash = hash_of_label(trial->output, read->source);
    way->label = counts->paths++ == 0 || way->label == hash ? hash : 0;
    way->joins_letters |=
        way->spelling != POINTS && has_joined_letters(trial->asked->rules, read->source->source);
    counts->legal_moves += read->replay.legal_moves;
}

/* What is among the listings of one output, when none arrives. */
typedef struct sighting {
    const listing *presented;
    bool has_set, has_path_like;
} sighting;

static sighting look_through(const trial_output *trial, listing_list all, spelling wanted,
                             hash_list constants)
{
    enum { FEWEST_PARTS = 3, MOST_LISTS = 2 };
    const mb_maze *maze = &trial->asked->maze;
    sighting seen = {0};
    size_t lists = 0;
    EACH (found, all) {
        if (found->spelling != wanted || is_position(maze, trial->output, found) ||
            is_legend(trial->asked->rules, found, constants))
            continue;
        if (found->points.count >= FEWEST_PARTS && is_set_of_tiles(maze, &found->points)) {
            seen.has_set = true;
            continue;
        }
        seen.has_path_like |=
            found->length >= FEWEST_PARTS && !has_hash(constants, hash_of_listing(found));
        if (is_presented_as_path(trial->output, found)) {
            seen.presented = found;
            lists += wanted == POINTS;
        }
    }
    if (lists > MOST_LISTS) /* they are the working: a queue at each step, say */
        seen.presented = NULL;
    return seen;
}

/* It sets out from the start a step at a time, so it is in the script's terms. Moves may fit one of
 * many starts by chance. */
static bool is_well_begun(const mb_maze *maze, const path_format *way, const printed_path *read)
{
    enum { FEWEST_MOVES = 2 };
    const point_list *points = &read->source->points;
    if (way->spelling != POINTS)
        return !has_several_starts(maze) && count_moves(maze, read->path) >= FEWEST_MOVES;
    return points->count > 0 && is_start(maze, tile_at(points, way->reading, 0)) &&
           2 * count_leaps(mb_ruleset_of(maze->rules), points) < points->count - 1;
}

static path_counts count_paths(const parsed_outputs *all, path_format way, hash_list constants)
{
    path_counts counts = {way};
    SCRATCH_ARENA(scratch);
    for (size_t i = 0; i < all->count; i++, mb_arena_reset(&scratch)) {
        const trial_output *trial = &all->trials[i];
        const mb_maze *maze = &trial->asked->maze;
        printed_path read =
            find_arriving_path(&scratch, &way, maze, trial->output, all->listings[i]);
        const bool could_be_chance =
            read.source && (read.source->length < 2 || is_pair_of_ends(maze, &read.source->points));
        if (read.source && !could_be_chance) {
            counts.arriving++;
            counts.best += read.replay.cost == trial->asked->truth.cost;
            note_path(&counts, trial, &read);
            continue;
        }
        const sighting seen = look_through(trial, all->listings[i], way.spelling, constants);
        counts.sets += seen.has_set && !seen.presented;
        counts.path_like += seen.has_path_like;
        if (seen.presented) {
            counts.presented++;
            counts.constant += has_hash(constants, hash_of_listing(seen.presented));
            read = read_listing(&scratch, &way, maze, seen.presented);
            counts.well_begun += is_well_begun(maze, &way, &read);
            note_path(&counts, trial, &read);
        }
    }
    counts.format.is_constant = counts.constant == all->count;
    return counts;
}

static path_ground ground_of(const path_counts *counts, size_t outputs)
{
    if (2 * counts->sets > outputs - counts->arriving)
        return IS_SET_OF_TILES;
    if (4 * counts->arriving > outputs)
        return OFTEN_ARRIVES;
    if (2 * (counts->arriving + counts->presented) > outputs)
        return IS_MEANT_AS_PATH;
    return 4 * (counts->arriving + counts->path_like) > outputs ? LOOKS_LIKE_PATH : NO_PATH_SEEN;
}

static bool fits_better(const path_counts *one, const path_counts *other)
{
    if (one->arriving != other->arriving)
        return one->arriving > other->arriving;
    if (one->best != other->best)
        return one->best > other->best;
    return one->legal_moves > other->legal_moves;
}

/* Under its best reading. */
static path_counts weigh_spelling(const parsed_outputs *all, spelling kind, hash_list constants)
{
    path_counts best = count_paths(all, (path_format){kind}, constants);
    for (size_t i = 1; kind == POINTS && i < READING_COUNT; i++) {
        const path_counts other = count_paths(all, (path_format){kind, reading_at(i)}, constants);
        best = fits_better(&other, &best) ? other : best;
    }
    return best;
}

static bool is_in_most_with_path(const parsed_outputs *all, size_t count)
{
    size_t with_path = 0;
    for (size_t i = 0; i < all->count; i++)
        with_path += all->trials[i].asked->truth.cost != MB_INFINITE;
    return 4 * count >= 3 * with_path;
}

static bool is_in_terms_of_script(const parsed_outputs *all, const path_counts *counts)
{
    if (is_in_most_with_path(all, counts->arriving))
        return true;
    for (size_t i = 0; i < all->count; i++)
        if (!has_plain_moves(&all->trials[i].asked->maze, counts->format.spelling == POINTS))
            return false;
    return is_in_most_with_path(all, counts->arriving + counts->well_begun);
}

path_evidence learn_path(const parsed_outputs *all, hash_list constants)
{
    path_counts best = {0};
    path_ground strongest = NO_PATH_SEEN;
    for (spelling kind = LETTERS; kind < SPELLING_COUNT; kind++) {
        const path_counts counts = weigh_spelling(all, kind, constants);
        const path_ground ground = ground_of(&counts, all->count);
        if (ground > strongest || (ground == strongest && fits_better(&counts, &best))) {
            best = counts;
            strongest = ground;
        }
    }
    if (strongest >= IS_MEANT_AS_PATH && puzzle_of(all->rules)->has_free_moves &&
        !is_in_terms_of_script(all, &best))
        strongest = LOOKS_LIKE_PATH;
    return (path_evidence){strongest, best.format, is_in_most_with_path(all, best.best)};
}

const char *describe_path(mb_arena *arena, const path_evidence *seen)
{
    if (seen->format.spelling != POINTS)
        return "a list of moves";
    if (seen->ground != OFTEN_ARRIVES) /* then the reading is only a guess */
        return "a list of points";
    return format(arena, "a list of points, %s", describe_reading(arena, seen->format.reading));
}
