#include "harness/runner/server/answers.h"

#include <math.h>

#include "harness/output/format.h"
#include "harness/output/given_path.h"
#include "harness/output/labels.h"
#include "harness/output/waypoints.h"
#include "harness/support/escape.h"

static const double length_tolerance = 1e-4;

uint64_t count_in(const json_t *reply, const char *key)
{
    const double value = json_number_value(json_object_get(reply, key));
    return value > 0 && value < 0x1p62 ? (uint64_t)value : 0;
}

static outcome bad_reply(mb_arena *arena, const char *key, const char *expected)
{
    return (outcome){UNREADABLE,
                     .detail = format(arena, "in its reply, \"%s\" must be %s", key, expected)};
}

static bool read_coordinate(const json_t *number, int32_t *coordinate)
{
    const double value = json_number_value(number);
    *coordinate = (int32_t)fmin(fmax(value, INT32_MIN / 2.0), INT32_MAX / 2.0);
    return json_is_number(number) && value == floor(value);
}

static bool read_points(mb_arena *arena, const json_t *path, point_list *points)
{
    for (size_t i = 0; i < json_array_size(path); i++) {
        const json_t *pair = json_array_get(path, i);
        mb_point next;
        if (json_array_size(pair) != 2 || !read_coordinate(json_array_get(pair, 0), &next.x) ||
            !read_coordinate(json_array_get(pair, 1), &next.y))
            return false;
        PUSH(arena, *points, next);
    }
    return json_is_array(path);
}

static bool read_letters(mb_arena *arena, const mb_maze *maze, const char *letters, mb_path *path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    if (puzzle_of(rules)->has_free_moves)
        return parse_moves(arena, letters, maze, path, &(mb_error){0});
    uint8_t *moves = NEW(arena, uint8_t, strlen(letters));
    for (*path = (mb_path){moves}; *letters; letters++) {
        uint8_t move = 0;
        while (move < rules->core.directions && rules->moves[move].letter != *letters)
            move++;
        if (move == rules->core.directions)
            return false;
        moves[path->length++] = move;
    }
    return true;
}

outcome read_json_path(mb_arena *arena, const query *asked, const json_t *path)
{
    point_list points = {0};
    mb_path moves;
    if (json_is_null(path))
        return no_path;
    if (read_points(arena, path, &points))
        return outcome_of_waypoints(arena, &asked->maze, &points);
    if (json_is_string(path) && read_letters(arena, &asked->maze, json_string_value(path), &moves))
        return outcome_of_path(&asked->maze, moves);
    return bad_reply(arena, "path", "a list of [x, y], or a string of u, d, l and r");
}

/* The first figure may always be called "cost", or under a script "answer". */
static const char *key_of_figure(const json_t *reply, const mb_ruleset *rules, size_t figure)
{
    const char *name = figure_name(rules, figure);
    if (name && json_object_get(reply, name))
        return name;
    if (figure == 0 && json_object_get(reply, "cost"))
        return "cost";
    return figure == 0 && puzzle_of(rules)->has_free_moves && json_object_get(reply, "answer")
               ? "answer"
               : NULL;
}

/* As a program would print it; or NULL. */
static const char *spell_value(mb_arena *arena, const json_t *value)
{
    if (json_is_number(value))
        return format(arena, "%.17g", json_number_value(value));
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    if (!json_is_array(value))
        return json_string_value(value);
    strings items = {0};
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!json_is_number(json_array_get(value, i)))
            return NULL;
        addf(arena, &items, "%.17g", json_number_value(json_array_get(value, i)));
    }
    return join(arena, items, ",");
}

static outcome read_computed(mb_arena *arena, const query *asked, const json_t *reply,
                             const char *key)
{
    const char *answer = spell_value(arena, json_object_get(reply, key));
    return answer
               ? outcome_of_answer(asked, answer)
               : bad_reply(arena, key, "a number, a string, a boolean, a list of numbers or null");
}

static outcome read_figures(mb_arena *arena, const query *asked, const json_t *reply,
                            const outcome *walked)
{
    numeral stated[MOST_FIGURES];
    const numeral *found[MOST_FIGURES] = {0};
    for (size_t i = 0; i < MOST_FIGURES; i++) {
        const char *key = key_of_figure(reply, asked->rules, i);
        if (!key)
            continue;
        const json_t *value = json_object_get(reply, key);
        const double number = json_number_value(value);
        const bool is_whole = is_whole_figure(asked->rules, i);
        if (!json_is_number(value) || number < 0 || number > 0x1p62 ||
            (is_whole && number != floor(number)))
            return bad_reply(arena, key,
                             is_whole ? "a whole number that is not negative, or null for no path"
                                      : "a number that is not negative, or null for no path");
        stated[i] = (numeral){number, length_tolerance};
        found[i] = &stated[i];
    }
    outcome said = outcome_of_figures(asked, found, walked ? &walked->claim.path : NULL);
    if (walked && !found[0])
        said.claim.answer.cost = walked->claim.answer.cost;
    said.detail = walked ? walked->detail : NULL;
    return said;
}

/* A field that the protocol does not know may yet be meant as the answer. */
static bool may_be_answer(const mb_ruleset *rules, const json_t *reply, const char *key)
{
    const json_t *value = json_object_get(reply, key);
    if (!json_is_number(value))
        return false;
    for (size_t i = 0; i < MOST_FIGURES; i++) {
        const char *judged = key_of_figure(reply, rules, i);
        if (judged && json_equal(json_object_get(reply, judged), value))
            return false;
    }
    const topic about = label_in(rules, span_from(key)).topic;
    return about == ANSWER || (about == LENGTH && !key_of_figure(reply, rules, 0));
}

static void account_for_fields(mb_arena *arena, const mb_ruleset *rules, const json_t *reply,
                               account *unused)
{
    json_t *fields = (json_t *)reply; /* which Jansson does not change */
    for (void *at = json_object_iter(fields); at; at = json_object_iter_next(fields, at))
        if (may_be_answer(rules, reply, json_object_iter_key(at)))
            add_entry(arena, unused,
                      (account_entry){NOT_JUDGED,
                                      format(arena, "the field \"%.40s\"",
                                             printable(arena, json_object_iter_key(at))),
                                      "it may be an answer, and is not the one that was judged"});
}

/* A clause on why this path, which a server gives beside its answer, is left out; or NULL. */
static const char *why_left_out(mb_arena *arena, const query *asked, const json_t *path)
{
    if (why_paths_go_unjudged(asked->rules))
        return why_paths_go_unjudged(asked->rules);
    return puzzle_of(asked->rules)->has_free_moves &&
                   read_json_path(arena, asked, path).ending == UNREADABLE
               ? "it is neither a list of [x, y] nor a string of the script's moves"
               : NULL;
}

outcome read_served_answer(mb_arena *arena, const query *asked, const json_t *reply)
{
    const char *first = key_of_figure(reply, asked->rules, 0);
    const bool takes_path = !why_paths_go_unjudged(asked->rules);
    const json_t *path = json_object_get(reply, "path");
    const bool is_empty = json_array_size(path) + json_string_length(path) == 0;
    const char *left_out = first && !is_empty ? why_left_out(arena, asked, path) : NULL;
    if (left_out || !takes_path || (first && is_empty && puzzle_of(asked->rules)->has_free_moves))
        path = NULL;
    path = first && json_is_null(path) ? NULL : path;
    if (!first && !path)
        return (outcome){UNREADABLE, .detail = format(arena, "its reply has no \"%s\"%s",
                                                      figure_name(asked->rules, 0),
                                                      takes_path ? " and no \"path\"" : "")};
    outcome said = no_path;
    if (asked->rules->computes_answer && !json_is_null(json_object_get(reply, first))) {
        said = read_computed(arena, asked, reply, first);
    } else if (!first || !json_is_null(json_object_get(reply, first))) {
        said = path ? read_json_path(arena, asked, path) : said;
        if (said.ending == ANSWERED && (first || said.claim.has_path))
            said = read_figures(arena, asked, reply, path ? &said : NULL);
    }
    said.counters.expanded = count_in(reply, "expanded");
    if (left_out)
        add_entry(arena, &said.unused, (account_entry){NOT_JUDGED, "path", left_out});
    account_for_unlisted_states(arena, &asked->maze, &said);
    account_for_fields(arena, asked->rules, reply, &said.unused);
    return said;
}
