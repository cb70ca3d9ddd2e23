/* Reads an answer out of a program's output, given its format. */
#include <math.h>

#include "harness/output/answers.h"
#include "harness/output/context.h"
#include "harness/output/format.h"
#include "harness/output/leftovers.h"
#include "harness/output/meaning.h"
#include "harness/support/escape.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

/* Stands for a number that is no count. It is no maze's answer, and no model's. */
#define NO_COUNT (UINT64_C(1) << 62)

static bool says_no_path(mb_arena *arena, mb_span output)
{
    const numeral_list all = find_numerals(arena, output);
    EACH (found, all)
        if (isinf(found->value) || found->value == -1)
            return true;
    return false;
}

static outcome unreadable(mb_arena *arena, mb_span output)
{
    const size_t tail = MB_MIN(output.length, 100);
    return (outcome){UNREADABLE,
                     .detail = tail == 0
                                   ? "there is no output"
                                   : format(arena, "its output ends '%s'",
                                            printable(arena, output.bytes + output.length - tail))};
}

/* With no answer in its place, a program means "no path" if it says so, or if there is none. */
static outcome read_absence(mb_arena *arena, const query *asked, mb_span output)
{
    if (asked->rules->computes_answer && mb_trim(output).length == 0 &&
        equal(spell_code(arena, asked->truth.cost), ""))
        return outcome_of_answer(asked, "");
    const bool means_no_path = asked->truth.cost == MB_INFINITE || says_no_path(arena, output);
    return means_no_path ? no_path : unreadable(arena, output);
}

static outcome read_stated(mb_arena *arena, const selection *how, mb_span output)
{
    const answer_list all = find_answers(arena, output);
    if (all.count == 0)
        return unreadable(arena, output);
    return (outcome){ANSWERED,
                     {{means_none(all.items) ? MB_INFINITE : 0}},
                     .stated = select_answers(arena, how, all)};
}

/* A guess from above. */
static double dearest_move_in(const query *asked)
{
    const mb_ruleset *rules = asked->rules;
    const double usual = rules->penalty ? 2 * (double)rules->penalty(&asked->maze) + 1 : 1e3;
    if (!mb_has_values(rules))
        return usual;
    const mb_weights *weights = mb_weights_of(&asked->maze.grid);
    return fmax(usual,
                2 * fmax(-heaviness_of(rules, weights->least), heaviness_of(rules, weights->most)));
}

/* Programs say "no path" with -1, 0, the largest integer, 999999999 and the like. But under a
 * script a path may well cost 0, and its dearest move any other amount too. */
static bool stands_for_no_path(const output_format *learnt, const query *asked,
                               const numeral *found)
{
    enum { BILLION = 1000000000 };
    if (found->text)
        return states_answer(found, MB_INFINITE);
    if (asked->truth.cost != MB_INFINITE &&
        found->value == figure_of(asked->rules, asked->truth, 0).real)
        return false;
    if (asked->rules->objective == MB_DEAREST)
        return found->value < 0 || found->value > UINT32_MAX || is_stock_for_none(found->value);
    if (found->value == 0 && puzzle_of(asked->rules)->has_free_moves)
        return asked->truth.cost == MB_INFINITE;
    const double dearest = (double)area_of(&asked->maze) * dearest_move_in(asked);
    if (found->value <= 0 || found->value > fmax(dearest, BILLION - 2))
        return true;
    return asked->truth.cost == MB_INFINITE &&
           (found->value > fmin(dearest, BILLION - 2) || is_near_power_of_ten(found->value, 1e4) ||
            has_hash(learnt->constants, hash_of_numeral(found)));
}

/* Whether all that it says is "true", or one number that might well be a cost. */
static bool may_claim_path(const read_output *read)
{
    const mb_span whole = mb_trim(read->output);
    const numeral *only = read->numerals.count == 1 ? read->numerals.items : NULL;
    return is_among(whole, "true yes") || (only && only->source.length == whole.length &&
                                           !stands_for_no_path(read->learnt, read->asked, only));
}

/* For a program that prints no number. */
static outcome read_path_alone(const read_output *read)
{
    const printed_path *printed = &read->path;
    const mb_span output = read->output;
    if (is_abridged(printed))
        return (outcome){UNREADABLE, .detail = "its path is cut short by '...'"};
    const bool is_stray = /* as "see" is */
        !printed->replay.arrives && printed->source && printed->source->length < 4 &&
        says_no_path(read->arena, output);
    if (!is_missing(printed) && !is_stray)
        return outcome_of_path(&read->asked->maze, printed->path);
    const bool is_silent = output.bytes[strspn(output.bytes, " \n\"'")] == '\0';
    outcome said =
        is_silent && output.length > 0 ? no_path : read_absence(read->arena, read->asked, output);
    if (said.ending == ANSWERED && may_claim_path(read))
        add_entry(read->arena, &said.unused,
                  (account_entry){NOT_JUDGED, "the answer where there is no path",
                                  format(read->arena, "'%.40s' is no usual way to say that",
                                         copy_span(read->arena, mb_trim(output)))});
    return said;
}

static bool is_count(double value)
{
    return value >= 0 && value < NO_COUNT && is_nearly_whole(value);
}

static uint64_t whole_of(const numeral *found)
{
    return is_count(found->value) ? (uint64_t)round(found->value) : NO_COUNT;
}

/* Two decimals or more may also have been cut off. With none, it would hide a wrong step. */
bool is_rounding_of(mb_figure figure, const numeral *found)
{
    const double slack = fmax(fmin(found->unit, 0.01), found->unit < 1 ? found->unit / 2 : 0);
    return !figure.is_whole && fabs(found->value - figure.real) <= slack + 1e-5 * figure.real;
}

/* The answer whose figures are the ones found, and otherwise those of the given one. */
static mb_answer answer_from(const mb_ruleset *rules, mb_answer answer,
                             const numeral *const found[MOST_FIGURES])
{
    mb_figures stated = figures_of(rules, answer);
    bool differs = answer.cost == MB_INFINITE;
    for (size_t i = 0; i < MOST_FIGURES; i++) {
        if (found[i] && is_tiles_figure(rules, i)) {
            answer.tiles = whole_of(found[i]);
        } else if (found[i] && !is_rounding_of(stated.figure[i], found[i])) {
            stated.figure[i].whole = whole_of(found[i]);
            stated.figure[i].real = found[i]->value;
            differs = true;
        }
    }
    answer.cost = differs ? rules->cost_of_figures(&stated) : answer.cost;
    return answer;
}

/* A path that arrives gives the figures that are left out, and the digits that are. */
outcome outcome_of_figures(const query *asked, const numeral *const found[MOST_FIGURES],
                           const mb_path *path)
{
    const mb_replay replay = path ? mb_replay_path(&asked->maze, *path) : (mb_replay){0};
    const mb_answer implied = {replay.arrives ? replay.cost : asked->truth.cost,
                               asked->truth.tiles};
    outcome said = {ANSWERED,
                    {answer_from(asked->rules, implied, found), .has_path = path != NULL,
                     .has_tiles = asked->rules->core.has_tiles && found[TILES_FIGURE],
                     .path = path ? *path : (mb_path){0}}};
    for (size_t i = 0; i < MOST_FIGURES; i++) {
        said.omits_figure[i] = !found[i] && !replay.arrives;
        if (found[i] && is_whole_figure(asked->rules, i) && !is_count(found[i]->value))
            said.no_counts[i] = found[i]->value;
    }
    return said;
}

outcome outcome_of_answer(const query *asked, const char *answer)
{
    return (outcome){
        ANSWERED, {{code_of_sole_answer(answer, asked->truth.cost)}}, .spelling = answer};
}

/* The numbers outside the path. An empty list gets a star as a full one does, so that the labels
 * after it stay the same. */
static numeral_list numerals_beside(mb_arena *arena, const query *asked, const listing *path,
                                    mb_span output, const answer_forms *forms)
{
    const char *start = path ? path->source.bytes : NULL;
    if (path && path->length == 0)
        output = span_from(
            format(arena, "%.*s[*%s", (int)(start - output.bytes), output.bytes, start + 1));
    return find_numerals_in(
        arena, without_points(arena, output, &asked->maze, start, forms->has[A_LIST]), forms);
}

/* Under a script, whether the program may well be right though this path is not. It may be another
 * part's; or a piece of the whole, cut off by a move in a spelling that is not known. And beside a
 * wrong cost that it does not explain, it would only hide the cause. */
static bool is_path_in_doubt(const read_output *read, const numeral *cost)
{
    const query *asked = read->asked;
    const listing *found = read->path.source;
    const mb_replay *replay = &read->path.replay;
    if (!puzzle_of(asked->rules)->has_free_moves ||
        (replay->arrives && replay->cost == asked->truth.cost))
        return false;
    const bool hides_cause =
        whole_of(cost) != asked->truth.cost && !(replay->arrives && replay->cost == whole_of(cost));
    const bool may_be_piece = !replay->arrives && read->learnt->path.spelling != POINTS &&
                              !has_plain_moves(&asked->maze, false) &&
                              (!found || !is_presented_as_path(read->output, found) ||
                               found->source.bytes[found->source.length] == '.');
    return hides_cause || may_be_piece || (found && is_path_of_other_part(read, found));
}

static outcome read_figures(read_output *read)
{
    const output_format *learnt = read->learnt;
    const query *asked = read->asked;
    const printed_path *printed = &read->path;
    const bool is_pathless = asked->truth.cost == MB_INFINITE;
    const bool lacks_path = learnt->has_path && is_missing(printed) && !is_pathless;
    const size_t first = learnt->has_figure[0] ? 0 : 1;
    const numeral *leading = numeral_in(read->numerals, learnt->slots[first]);
    if (lacks_path && leading && isinf(leading->value)) /* the path's None has taken its place */
        KEEP_IF(each, read->numerals, !isinf(each->value));
    const numeral **found = read->figures;
    for (size_t i = 0; i < MOST_FIGURES; i++)
        found[i] = learnt->has_figure[i] ? numeral_in(read->numerals, learnt->slots[i]) : NULL;
    leading = found[first];
    const bool counts_only_ends = leading && is_pathless && first == 1 && leading->value <= 2;
    if (counts_only_ends || (leading && stands_for_no_path(learnt, asked, leading)))
        return no_path;
    if (!leading || (learnt->has_figure[1] && !found[1] && !is_pathless))
        return read_absence(read->arena, asked, read->output);

    if (learnt->has_path && is_path_in_doubt(read, leading)) {
        read->path = (printed_path){0};
        return outcome_of_figures(asked, found, NULL);
    }
    const bool is_judged = lacks_path || (!is_missing(printed) && !is_abridged(printed));
    return outcome_of_figures(asked, found, is_judged ? &printed->path : NULL);
}

/* With nothing to print for this part, a program may leave another's answer in its place. */
static bool is_of_other_part(const read_output *read, const numeral *found)
{
    return read->asked->truth.cost == MB_INFINITE && read->learnt->other_parts.count > 0 &&
           read->numerals.count == 1 && found->label.length == 0 && !found->text;
}

static outcome read_computed(read_output *read)
{
    const numeral *found = read->figures[0] = numeral_in(read->numerals, read->learnt->slots[0]);
    if (!found || is_of_other_part(read, found))
        return read_absence(read->arena, read->asked, read->output);
    answer_forms forms = read->learnt->own_forms;
    note_answer(&forms, read->asked->truth.cost);
    return (outcome){ANSWERED, {{code_of_numeral(&forms, found, read->asked->truth.cost)}}};
}

outcome read_answer(mb_arena *arena, const output_format *learnt, const query *asked,
                    mb_span output)
{
    if (selects_any(&learnt->stated))
        return read_stated(arena, &learnt->stated, output);
    read_output read = {arena, learnt, asked, output,
                        .listings = find_listings(arena, &asked->maze, output)};
    if (learnt->has_path)
        read.path =
            find_path(arena, &learnt->path, learnt->constants, &asked->maze, output, read.listings);
    answer_forms forms = learnt->forms;
    if (asked->rules->computes_answer)
        note_answer(&forms, asked->truth.cost);
    read.numerals = numerals_beside(arena, asked, read.path.source, output, &forms);
    outcome said = asked->rules->computes_answer                    ? read_computed(&read)
                   : learnt->has_figure[0] || learnt->has_figure[1] ? read_figures(&read)
                                                                    : read_path_alone(&read);
    if (puzzle_of(asked->rules)->has_free_moves && read.figures[0] && !learnt->has_path)
        said.spelling = copy_span(arena, read.figures[0]->source);
    if (said.ending == ANSWERED && said.claim.answer.cost != MB_INFINITE) {
        account_for_numbers(&read, &said.unused);
        said.has_best_listing = account_for_listings(&read, &said.unused);
        account_for_unlisted_states(arena, &asked->maze, &said);
    }
    return said;
}

bool raises_no_path(mb_span errors)
{
    static const char *const phrases[] = {"no solution", "No solution", "no path", "No path"};
    const mb_span said = mb_trim_end(errors);
    const char *last_line = line_up_to(said.bytes, end_of_span(said) - (said.length > 0)).bytes;
    for (size_t i = 0; i < MB_COUNT(phrases); i++)
        if (strstr(last_line, phrases[i]))
            return true;
    return false;
}
