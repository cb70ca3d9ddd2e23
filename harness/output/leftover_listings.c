/* A list that is not the one read as the path is fine if it is a best path too. Otherwise it is
 * passed over only if nothing presents it as a path, and it could be prose, a drawing or a place.
 */
#include "harness/output/context.h"
#include "harness/output/drawings.h"
#include "harness/output/labels.h"
#include "harness/output/leftovers.h"

static bool overlap(mb_span one, mb_span other)
{
    return one.bytes < other.bytes + other.length && other.bytes < one.bytes + one.length;
}

static bool is_best_path(const read_output *read, const listing *found)
{
    for (size_t i = 0; i < (found->spelling == POINTS ? READING_COUNT : 2); i++) {
        const path_format way = {found->spelling, reading_at(i), .joins_letters = i == 1};
        const mb_replay replay = read_listing(read->arena, &way, &read->asked->maze, found).replay;
        if (replay.arrives && replay.cost == read->asked->truth.cost)
            return true;
    }
    return false;
}

static bool may_be_path(const read_output *read, drawing_list drawings, const listing *found)
{
    enum { FEWEST_POINTS = 3, FEWEST_MOVES = 5 };
    const bool is_constant = has_hash(read->learnt->constants, hash_of_listing(found));
    const label seen = label_in(read->asked->rules, text_before(read->output, found));
    if (found->length == 0 || is_english(found) ||
        (is_constant && (seen.is_fixed || read->learnt->has_path)) ||
        is_legend(read->asked->rules, found, read->learnt->constants))
        return false;
    if (is_set_out_as_path(read->output, found))
        return true;
    if (is_no_answer(&seen))
        return false;
    if (is_in_brackets(read->output, found->source) &&
        (found->length > 1 || found->spelling == POINTS))
        return true;
    if (found->spelling == POINTS)
        return found->length >= FEWEST_POINTS;
    return found->length >= FEWEST_MOVES && !is_in_drawing(drawings, found->source.bytes);
}

static const char *why_unjudged(const read_output *read, const listing *found)
{
    if (puzzle_of(read->asked->rules)->has_free_moves)
        return PATHS_OF_PUZZLES;
    if (is_cut_short(found))
        return "it is cut short by '...'";
    if (found->spelling == POINTS && is_set_of_tiles(&read->asked->maze, &found->points))
        return "a list of points in the output is not in the order of a path";
    return format(
        read->arena, "%s list of %s in the output may be meant as a path, and is no best one",
        read->learnt->has_path ? "another" : "a", found->spelling == POINTS ? "points" : "moves");
}

/* A run over several lines is listed line by line too, and counts only as a whole. */
static bool is_part_of_next(listing_list all, const listing *found)
{
    for (const listing *next = found + 1; next < all.items + all.count; next++)
        if (next->source.bytes <= found->source.bytes)
            return overlap(next->source, found->source);
    return false;
}

bool account_for_listings(const read_output *read, account *unused)
{
    const mb_maze *maze = &read->asked->maze;
    const bool can_replay = !puzzle_of(read->asked->rules)->has_free_moves;
    const listing *judged = is_abridged(&read->path) ? NULL : read->path.source;
    const listing_list all = find_listings(read->arena, maze, read->output);
    const drawing_list drawings = find_drawings(read->arena, read->output, maze);
    bool has_best = false;
    EACH (found, all) {
        if ((judged && overlap(judged->source, found->source)) ||
            !may_be_path(read, drawings, found) || is_part_of_next(all, found))
            continue;
        if (!can_replay || !is_best_path(read, found)) {
            add_entry(read->arena, unused,
                      (account_entry){NOT_JUDGED, "path", why_unjudged(read, found)});
            break;
        }
        has_best = true;
    }
    return has_best;
}
