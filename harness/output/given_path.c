#include "harness/output/given_path.h"

#include <stdlib.h>

#include "harness/output/moves.h"
#include "harness/support/spans.h"

bool parse_moves(mb_arena *arena, const char *spelled, const mb_maze *maze, mb_path *path,
                 mb_error *error)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    for (mb_span rest = span_from(spelled); rest.length > 0;) {
        const piece next = take_piece(rules, &rest);
        if (next.spelling == OTHER_WORD || strchr(DIGITS, next.source.bytes[0]))
            return mb_fail(
                error, MB_BAD_INPUT, "'%.*s', at character %td, is not a move such as %s or %s",
                (int)MB_MIN(next.source.length, 40), next.source.bytes,
                next.source.bytes - spelled + 1, rules->moves[0].name, rules->moves[1].name);
    }
    const mb_span all = span_from(spelled);
    const bool joins_letters = puzzle_of(rules)->has_free_moves && has_joined_letters(rules, all);
    *path = fit_moves(arena, maze, spell_moves(arena, rules, all, joins_letters), true);
    return true;
}

/* False unless one list holds every number in the text. */
static bool parse_list(mb_arena *arena, const char *spelled, const mb_maze *maze, point_list *list)
{
    const char *rest = spelled;
    return take_point_list(arena, span_from(spelled), &rest, maze, list) &&
           strpbrk(spelled, DIGITS) >= list->source.bytes && !strpbrk(rest, DIGITS);
}

static bool take_number(const char **rest, int32_t *value)
{
    char *end = NULL;
    const size_t gap = strcspn(*rest, DIGITS);
    *rest += gap;
    const bool is_negative = gap > 1 && (*rest)[-1] == '-' && strchr(" \n,([", (*rest)[-2]);
    *value = coordinate_of(strtoull(*rest, &end, 10), is_negative);
    const bool is_found = end > *rest;
    *rest = end;
    return is_found;
}

/* Numbers two by two, however they are laid out. */
static bool parse_pairs(mb_arena *arena, const char *rest, point_list *list, mb_error *error)
{
    *list = (point_list){0};
    for (mb_point next; take_number(&rest, &next.x);) {
        if (!take_number(&rest, &next.y))
            return mb_fail(error, MB_BAD_INPUT, "the last point has an X but no Y");
        PUSH(arena, *list, next);
    }
    return true;
}

/* A wrong path may get further by luck when it is shifted or turned round, so such a reading must
 * also put its first point on the start. */
static bool is_credible(const mb_maze *maze, const point_list *list, point_reading reading)
{
    return !(reading.is_reversed || reading.counts_from_one) ||
           is_start(maze, tile_at(list, reading, 0));
}

static given_path read_points(mb_arena *arena, const mb_maze *maze, const point_list *list)
{
    given_path best = {0};
    size_t furthest = 0;
    for (size_t i = 0; i < READING_COUNT; i++) {
        point_reading reading = reading_at(i);
        reading.is_row_first |= list->names_rows;
        reading.shows_waits = puzzle_of_maze(maze)->has_free_moves;
        const walk tried = walk_points(arena, maze, list, reading);
        if (mb_replay_path(maze, tried.path).arrives)
            return (given_path){tried.path, reading};
        if (i == 0 || (tried.reached > furthest && is_credible(maze, list, reading))) {
            best = (given_path){tried.path, reading};
            furthest = tried.reached;
        }
    }
    return best;
}

bool parse_path(mb_arena *arena, const char *spelled, const mb_maze *maze, given_path *parsed,
                mb_error *error)
{
    *parsed = (given_path){0};
    point_list list = {0};
    if (!parse_list(arena, spelled, maze, &list)) {
        const bool is_only_numbers =
            spelled[strspn(spelled, DIGITS ",;()[]-> \t\r\n")] == '\0' && strpbrk(spelled, DIGITS);
        if (!is_only_numbers)
            return parse_moves(arena, spelled, maze, &parsed->path, error);
        if (!parse_pairs(arena, spelled, &list, error))
            return false;
    }
    *parsed = read_points(arena, maze, &list);
    return true;
}
