/* A list that was not read as the path is fine if it is a best path too. Any other is passed over
 * only if nothing presents it as a path, and it could be prose, a drawing or a place. */
#include <ctype.h>

#include "harness/input/proofs.h"
#include "harness/output/context.h"
#include "harness/output/drawings.h"
#include "harness/output/labels.h"
#include "harness/output/leftovers.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

static bool overlap(mb_span one, mb_span other)
{
    return one.bytes < end_of_span(other) && other.bytes < end_of_span(one);
}

static bool is_best_path(mb_arena *arena, const query *asked, const listing *found)
{
    if (why_paths_go_unjudged(asked->rules))
        return false;
    for (size_t i = 0; i < (found->spelling == POINTS ? READING_COUNT : 2); i++) {
        const path_format way = {found->spelling, reading_at(i), .joins_letters = i == 1};
        const mb_replay replay = read_listing(arena, &way, &asked->maze, found).replay;
        if (replay.arrives && replay.cost == asked->truth.cost)
            return true;
    }
    return false;
}

bool is_path_of_other_part(const read_output *read, const listing *found)
{
    const mb_ruleset *own = read->asked->rules;
    for (size_t part = 1; part <= puzzle_of(own)->part_count; part++) {
        const mb_ruleset *rules = with_value(own, 0, part);
        if (part == part_of(own) || why_paths_go_unjudged(rules))
            continue;
        SCRATCH_BATCH(other);
        SCRATCH_PROOF(proof);
        mb_error ignored;
        const mb_board board = board_of(&other.arena, &read->asked->maze);
        if (add_board(&other, &board, rules, (source){0}, &ignored) &&
            prove_query(last_query(&other), proof, &ignored) &&
            is_best_path(&other.arena, last_query(&other), found))
            return true;
    }
    return false;
}

static bool ends_in_text_of(const listing *found, const numeral *answer)
{
    mb_span rest = found->source;
    while (rest.length > 0 && strchr(" \n)]}", rest.bytes[rest.length - 1]))
        rest.length--;
    return answer && answer->text && answer->source.length <= rest.length &&
           same_bytes(mb_after(rest, rest.length - answer->source.length), answer->source);
}

/* An answer may be a point or a word of moves, and may end a column of such guesses. */
static bool is_answer(const read_output *read, const listing *found)
{
    EACH (where, read->learnt->other_parts)
        if (ends_in_text_of(found, numeral_in(read->numerals, *where)))
            return true;
    return ends_in_text_of(found, read->figures[0]);
}

static bool may_be_path(const read_output *read, drawing_list drawings, const listing *found)
{
    enum { FEWEST_POINTS = 3, FEWEST_MOVES = 5 };
    const bool is_constant = has_hash(read->learnt->constants, hash_of_listing(found));
    const label seen = label_in(read->asked->rules, text_before(read->output, found));
    if (found->length == 0 || is_english(found) || is_answer(read, found) ||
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
    return found->length >= (seen.topic >= OPTIMUM ? 2 : FEWEST_MOVES) &&
           !is_in_drawing(drawings, found->source.bytes);
}

static const char *why_unjudged(const read_output *read, const listing *found)
{
    if (why_paths_go_unjudged(read->asked->rules))
        return why_paths_go_unjudged(read->asked->rules);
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

/* What has been found to be a path, whether it is the one that was read or another best one. */
typedef struct listing_review {
    const read_output *read;
    drawing_list drawings;
    LIST(mb_span) paths;
    size_t of_other_parts; /* among those */
} listing_review;

static bool touches_path(const listing_review *self, mb_span part)
{
    EACH (path, self->paths)
        if (overlap(*path, part))
            return true;
    return false;
}

/* These three tell why something is not judged, or give NULL. */

static const char *doubt_in_lists(listing_review *self)
{
    enum { MOST_PATHS = 64 };
    const read_output *read = self->read;
    EACH (found, read->listings) {
        if (touches_path(self, found->source) || !may_be_path(read, self->drawings, found) ||
            is_part_of_next(read->listings, found))
            continue;
        const bool is_of_other_part = is_path_of_other_part(read, found);
        if (self->paths.count == MOST_PATHS ||
            !(is_of_other_part || is_best_path(read->arena, read->asked, found)))
            return why_unjudged(read, found);
        self->of_other_parts += is_of_other_part;
        PUSH(read->arena, self->paths, found->source);
    }
    return NULL;
}

/* As in "go up, then go left", where other words part the moves. */
static const char *doubt_in_scattered_moves(listing_review *self)
{
    enum { FEWEST_MOVES = 9 }; /* more than a legend has */
    const read_output *read = self->read;
    text words = {.arena = read->arena};
    listing joined = {.spelling = WORDS};
    mb_span whole = {0};
    EACH (found, read->listings)
        if (found->spelling == WORDS && found->length == 1 && !touches_path(self, found->source) &&
            isalpha((uint8_t)*found->source.bytes)) {
            putf(&words, "%.*s ", (int)found->source.length, found->source.bytes);
            whole = span_between(joined.length++ == 0 ? found->source.bytes : whole.bytes,
                                 end_of_span(found->source));
        }
    joined.source = span_of(&words);
    if (joined.length > 1 && is_best_path(read->arena, read->asked, &joined))
        PUSH(read->arena, self->paths, whole);
    else if (joined.length >= FEWEST_MOVES)
        return why_unjudged(read, &joined);
    return NULL;
}

/* The rest of the line; or if that is blank, the lines below, up to a blank or a labelled one. */
static mb_span text_after(const char *colon)
{
    const char *start = colon + 1 + strspn(colon + 1, " "), *end = start + strcspn(start, "\n");
    const bool is_heading = start == end;
    for (size_t length;
         is_heading && *end && (length = strcspn(end + 1, "\n:")) > 0 && end[1 + length] != ':';)
        end += 1 + length;
    return mb_trim((mb_span){start + (is_heading && *start),
                             (size_t)(end - start) - (is_heading && end > start)});
}

/* Words and numbers; but a capital, or a character such as an arrow, is an item by itself. */
static size_t count_items(mb_span list)
{
    size_t count = 0;
    for (uint32_t last = ' ', next; list.length > 0; last = next) {
        next = mb_take_character(&list);
        count += next > 0x2000 || (next >= 'A' && next <= 'Z') || (last <= ',' && next > ',');
    }
    return count;
}

static bool has_listing(const listing_review *self, mb_span part)
{
    EACH (found, self->read->listings)
        if (found->length > 2 && overlap(found->source, part) &&
            is_presented_as_path(self->read->output, found))
            return true;
    return touches_path(self, part);
}

/* Whatever is called the path and is long, in a spelling or a language that is not known. */
static const char *doubt_in_labelled_text(const listing_review *self)
{
    enum { FEWEST_ITEMS = 12, LONGEST_LABEL = 40 };
    mb_lines lines = {self->read->output};
    for (mb_span line; mb_lines_next(&lines, &line);) {
        const char *colon = memchr(line.bytes, ':', MB_MIN(line.length, LONGEST_LABEL));
        if (!colon || !names_path(span_between(line.bytes, colon + 1)))
            continue;
        const mb_span list = text_after(colon);
        if (count_items(list) >= FEWEST_ITEMS && !has_listing(self, list) &&
            !is_in_drawing(self->drawings, list.bytes))
            return "the output has one in a spelling that cannot be read";
    }
    return NULL;
}

bool account_for_listings(const read_output *read, account *unused)
{
    listing_review self = {read, find_drawings(read->arena, read->output, &read->asked->maze)};
    if (read->path.source && !is_abridged(&read->path))
        PUSH(read->arena, self.paths, read->path.source->source);
    const char *why = doubt_in_lists(&self);
    why = why ? why : doubt_in_scattered_moves(&self);
    why = why ? why : doubt_in_labelled_text(&self);
    if (why)
        add_entry(read->arena, unused, (account_entry){NOT_JUDGED, "path", why});
    if (self.of_other_parts > 0)
        add_entry(read->arena, unused,
                  (account_entry){PASSED_OVER, "a path", "it is a best one for another part"});
    return self.paths.count > self.of_other_parts;
}
