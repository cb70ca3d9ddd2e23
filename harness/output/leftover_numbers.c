/* A number is passed over if its label or its value shows that it is something else. Failing that,
 * much depends on whether an answer is still missing: if one is, any number may be it. */
#include <math.h>

#include "harness/output/drawings.h"
#include "harness/output/labels.h"
#include "harness/output/leftovers.h"
#include "harness/support/escape.h"
#include "maze/formats/lines.h"

enum { FEW_ANSWERS = 16 };

typedef struct number_review {
    const read_output *read;
    const numeral *used[FEW_ANSWERS]; /* as figures, or as the answers to other parts */
    size_t used_count, path_moves;
    const char *missing;          /* the name of an answer that the output may yet hold; or NULL */
    bool lacks_cost, lacks_tiles; /* which that is, if either */
} number_review;

typedef struct leftover {
    const numeral *number;
    label label;
    bool is_constant, is_valued_like_answer;
} leftover;

static bool is_used(const number_review *self, const numeral *number)
{
    for (size_t i = 0; i < self->used_count; i++)
        if (self->used[i] == number)
            return true;
    return false;
}

static bool precedes_answers(const number_review *self, const numeral *number)
{
    for (size_t i = 0; i < self->used_count; i++)
        if (self->used[i] < number)
            return false;
    return self->used_count > 0;
}

/* The answer that has the same words before it, and after it; or NULL. */
static const numeral *namesake_of(const number_review *self, const leftover *left)
{
    const numeral *namesake = NULL;
    for (size_t i = 0; i < self->used_count && left->label.topic != NO_WORDS; i++)
        if (self->used[i]->anchors[BY_SHAPE] == left->number->anchors[BY_SHAPE] &&
            self->used[i]->anchors[BY_WORD_AFTER] == left->number->anchors[BY_WORD_AFTER] &&
            (!namesake || label_of(NULL, self->used[i]).hint == left->label.hint))
            namesake = self->used[i];
    return namesake;
}

static bool repeats_answer(const number_review *self, const numeral *number)
{
    for (size_t i = 0; i < self->used_count; i++)
        if (fabs(self->used[i]->value - number->value) <=
            (number->unit < 1 || self->used[i]->unit < 1 ? 0.01 : 0))
            return true;
    return false;
}

static bool is_end(const mb_maze *maze, const numeral *first, const numeral *second)
{
    for (size_t i = 0; i < 4; i++) {
        const mb_point end = mb_point_of(&maze->grid, i & 1 ? maze->goal : maze->start);
        const double x = end.x + (i > 1), y = end.y + (i > 1);
        if ((first->value == x && second->value == y) || (first->value == y && second->value == x))
            return true;
    }
    return false;
}

static bool gives_size_or_end(const number_review *self, const numeral *number)
{
    const mb_maze *maze = &self->read->asked->maze;
    const numeral_list all = self->read->numerals;
    const numeral *next = number + 1 < all.items + all.count ? number + 1 : NULL;
    const numeral *last = number > all.items ? number - 1 : NULL;
    return number->value == maze->grid.width || number->value == maze->grid.height ||
           (next && !is_used(self, next) && is_end(maze, number, next)) ||
           (last && !is_used(self, last) && is_end(maze, last, number));
}

/* Without a cost, a "distance" that only counts the moves may well be meant as one. */
static bool counts_path(const number_review *self, const leftover *left)
{
    const label *seen = &left->label;
    const double moves = (double)self->path_moves, value = left->number->value;
    const bool may_count_either =
        seen->counts_places || (seen->topic != NO_WORDS && !self->lacks_cost);
    return moves > 0 && (value == moves ? may_count_either || seen->counts_moves
                                        : value == moves + 1 && may_count_either);
}

/* "path: None" or a bare [], beside a cost. */
static bool denies_path(const number_review *self, const leftover *left)
{
    const topic about = left->label.topic;
    return isinf(left->number->value) && !self->read->asked->rules->computes_answer &&
           (about == LENGTH || (about == NO_WORDS && !self->missing));
}

/* No cost is between 0 and 1; and beside a whole answer, a bare fraction is no second one. */
static bool is_time(const number_review *self, const leftover *left)
{
    const double value = left->number->value;
    return value != floor(value) && (left->label.is_time || (value > 0 && value < 1) ||
                                     (!self->missing && left->label.topic == NO_WORDS &&
                                      is_whole_figure(self->read->asked->rules, 0)));
}

/* Whether the label's words make it the answer that is missing, or a part that the rules lack. */
static bool names_unread_answer(const number_review *self, const label *seen)
{
    const mb_ruleset *rules = self->read->asked->rules;
    uint32_t figures = seen->figures;
    if (puzzle_of(rules)->part_count > 1)
        return self->missing && (!seen->hint || seen->hint == part_of(rules));
    if (seen->hint)
        figures = 1U << (seen->hint - 1);
    for (size_t i = 0; i < MOST_FIGURES; i++)
        figures &= ~((uint32_t)(self->read->figures[i] != NULL) << i);
    return figures != 0;
}

/* The functions that follow give the reason to pass a number over, or NULL. */

static const char repeats[] = "it repeats an answer";
static const char names_another[] = "its label names something else";
static const char is_a_length[] = "it is a length, which the rules do not ask for";
static const char describes_input[] = "it describes the maze or the path";

static const char *why_answer_passed_over(const number_review *self, const leftover *left)
{
    /* While an answer is missing, the same words may serve for both, unless they tell which. */
    if (names_unread_answer(self, &left->label) ||
        (self->missing && !left->label.figures && !left->label.hint))
        return NULL;
    if (repeats_answer(self, left->number))
        return repeats;
    const numeral *namesake = namesake_of(self, left);
    if (!namesake)
        return NULL;
    if (left->is_constant)
        return "it never changes, so it is an example's";
    return namesake > left->number ? "a later one replaces it" : NULL;
}

/* "Expanded" may be said of nodes or of a map. So a label alone is a reason only if the value is
 * unlike the answer; and where the answer is a cost, only if the label says nothing more. */
static const char *why_passed_over_while_missing(const number_review *self, const leftover *left)
{
    const label *seen = &left->label;
    const mb_span words = mb_trim(seen->words);
    const bool is_in_prose =
        seen->topic != NO_WORDS && words.length > 0 && !strchr(":=", words.bytes[words.length - 1]);
    const bool says_more = seen->topics & ~(1U << ASIDE | 1U << WORK);
    if (left->is_valued_like_answer || (seen->hint && names_unread_answer(self, seen)))
        return NULL;
    if (is_no_answer(seen) && !(self->lacks_cost && says_more))
        return names_another;
    if (seen->topic == LENGTH && self->lacks_tiles && !seen->counts_places)
        return is_a_length;
    if (left->is_constant && is_in_prose && precedes_answers(self, left->number))
        return "it is in a title";
    return NULL;
}

static const char *why_passed_over_when_all_found(const number_review *self, const leftover *left)
{
    const output_format *learnt = self->read->learnt;
    const topic about = left->label.topic;
    if (repeats_answer(self, left->number))
        return repeats;
    if (is_no_answer(&left->label))
        return names_another;
    if (about == LENGTH)
        return learnt->counts_steps ? NULL : is_a_length;
    if (left->is_constant && about != OPTIMUM)
        return "it never changes";
    if (left->is_valued_like_answer && about != NO_WORDS)
        return NULL;
    if (precedes_answers(self, left->number))
        return "it comes before the answer";
    return about == UNKNOWN_TOPIC ? "it is neither named nor valued like an answer" : NULL;
}

static const char *why_passed_over(const number_review *self, const leftover *left)
{
    const read_output *read = self->read;
    const label *seen = &left->label;
    const bool is_like_answer = seen->topic == ANSWER || namesake_of(self, left);
    if (is_time(self, left))
        return "it is a time";
    if (seen->is_fixed && left->is_constant)
        return "it never changes, so it is an example's or a setting";
    if (read->learnt->lacks_other_part && !self->missing &&
        seen->hint != part_of(read->asked->rules))
        return "it is left to the check of another part";
    if (left->number->value == (double)area_of(&read->asked->maze))
        return describes_input;
    if (is_like_answer)
        return why_answer_passed_over(self, left);
    if (denies_path(self, left))
        return NULL;
    if (gives_size_or_end(self, left->number) || counts_path(self, left))
        return describes_input;
    return self->missing ? why_passed_over_while_missing(self, left)
                         : why_passed_over_when_all_found(self, left);
}

/* A word such as "Done", which nothing presents as an answer. */
static bool is_remark(const number_review *self, const leftover *left)
{
    const numeral *word = left->number;
    return word->form == A_WORD && left->is_constant && left->label.topic != ANSWER &&
           !is_known_word(&self->read->learnt->forms, word->source);
}

/* "the number after 'seen:'". */
static const char *name_of(mb_arena *arena, const leftover *left)
{
    const bool is_before = label_in(NULL, left->number->lead).topic != NO_WORDS;
    const mb_span words = is_before ? left->label.words : left->number->word_after;
    const char *noun = left->number->text ? "value" : "number";
    if (left->label.topic == NO_WORDS)
        return format(arena, "a %s with no label", noun);
    return format(arena, "the %s %s '%s'", noun, is_before ? "after" : "before",
                  printable(arena, copy_span(arena, mb_trim(words))));
}

static account_entry entry_for(const number_review *self, const leftover *left, const char *reason)
{
    mb_arena *arena = self->read->arena;
    const mb_ruleset *rules = self->read->asked->rules;
    const char *name = name_of(arena, left);
    if (reason)
        return (account_entry){PASSED_OVER, name, reason};
    if (denies_path(self, left))
        return (account_entry){NOT_JUDGED, "path",
                               "beside its cost, the output seems to say that there is none"};
    const char *shown = printable(arena, copy_span(arena, left->number->source));
    if (!self->missing)
        return (account_entry){NOT_JUDGED, name,
                               format(arena,
                                      "it may be an answer, such as %.40s, and is not the one that "
                                      "was judged; --pattern says which is meant",
                                      shown)};
    const char *remedy = puzzle_of(rules)->part_count > 1
                             ? format(arena, "--part %zu or --pattern", part_of(rules))
                         : self->lacks_tiles ? "--tiles or --pattern"
                                             : "--pattern";
    return (account_entry){NOT_JUDGED, self->missing,
                           format(arena,
                                  "%s, such as %.40s, may be meant as it, and then it is wrong; %s "
                                  "settles that",
                                  name, shown, remedy)};
}

static number_review begin_review(const read_output *read)
{
    const mb_ruleset *rules = read->asked->rules;
    number_review self = {read, .lacks_cost = !read->figures[0]};
    const printed_path *printed = &read->path;
    self.path_moves = count_moves(&read->asked->maze, printed->path) + printed->path.length -
                      printed->replay.legal_moves;
    for (size_t i = 0; i < MOST_FIGURES; i++)
        if (read->figures[i])
            self.used[self.used_count++] = read->figures[i];
    EACH (where, read->learnt->other_parts)
        if (self.used_count < FEW_ANSWERS && numeral_in(read->numerals, *where))
            self.used[self.used_count++] = numeral_in(read->numerals, *where);
    if (self.lacks_cost)
        self.missing = puzzle_of(rules)->part_count > 1
                           ? format(read->arena, "part %zu", part_of(rules))
                           : figure_name(rules, 0);
    else if (!read->figures[1])
        self.missing = figure_name(rules, 1);
    self.lacks_tiles = !self.lacks_cost && self.missing && rules->core.has_tiles;
    return self;
}

void account_for_numbers(const read_output *read, account *unused)
{
    const number_review self = begin_review(read);
    const drawing_list drawings =
        find_drawings(read->arena, read->numerals.source, &read->asked->maze);
    if (read->numerals.lacks_middle)
        add_entry(read->arena, unused,
                  self.missing ? (account_entry){NOT_JUDGED, self.missing,
                                                 "it may be in the middle of the output, which is "
                                                 "too full of numbers"}
                               : (account_entry){PASSED_OVER, "the middle of the output",
                                                 "it is too full of numbers"});
    EACH (number, read->numerals) {
        if (number->is_heading || is_used(&self, number))
            continue;
        const leftover left = {number, label_of(read->asked->rules, number),
                               has_hash(read->learnt->constants, hash_of_numeral(number)),
                               has_hash(read->learnt->answer_like, number->anchors[BY_SHAPE])};
        if (left.label.topic <= UNKNOWN_TOPIC && is_in_drawing(drawings, number->source.bytes))
            continue;
        if (is_remark(&self, &left))
            continue;
        const char *reason = why_passed_over(&self, &left);
        if (has_room_for(*unused, reason ? PASSED_OVER : NOT_JUDGED))
            add_entry(read->arena, unused, entry_for(&self, &left, reason));
    }
}
