#include "harness/output/points.h"

#include <ctype.h>
#include <stdlib.h>

#include "harness/support/spans.h"
#include "maze/formats/lines.h"

#define BLANKS " \t\n"
#define QUOTES "\"'"
#define OPENERS "([{"
#define CLOSERS ")]}"

enum { HAS_X = 1, HAS_Y = 2, HAS_ROW = 4, HAS_COLUMN = 8 };

typedef struct written_point {
    mb_point point;
    const char *start, *end;
    char bracket;  /* that opens it; or NUL */
    unsigned keys; /* HAS_ bits */
} written_point;

/* The functions that read something return its end, or NULL if it is not there. */

static const char *past_token(const char *at)
{
    const char *end = at;
    while (isalnum((uint8_t)*end) || *end == '_' || *end == '.')
        end++;
    return end > at ? end : at + 1;
}

/* 12, -1 or 12.0; but not the 036 of 7,036. */
static const char *read_whole(const char *at, int32_t *value)
{
    const char *digits = at + (*at == '-'), *end = digits + strspn(digits, DIGITS);
    if (end == digits || (*digits == '0' && end - digits > 1))
        return NULL;
    *value = coordinate_of(strtoull(digits, NULL, 10), *at == '-');
    end += end[0] == '.' && end[1] == '0' ? 2 : 0;
    return isalnum((uint8_t)*end) || (*end == '.' && isdigit((uint8_t)end[1])) ? NULL : end;
}

/* x=1, or row": 2. */
static const char *read_keyed_number(const char *at, written_point *found)
{
    static const struct {
        const char *word;
        unsigned bit;
    } keys[] = {{"x", HAS_X},      {"y", HAS_Y},        {"r", HAS_ROW},        {"row", HAS_ROW},
                {"c", HAS_COLUMN}, {"col", HAS_COLUMN}, {"column", HAS_COLUMN}};
    const char *end = past_token(at);
    for (size_t i = 0; i < MB_COUNT(keys); i++)
        if (mb_is_word(span_between(at, end), keys[i].word)) {
            const bool is_first = keys[i].bit & (HAS_X | HAS_ROW);
            end = read_whole(end + strspn(end, "\"':=> "),
                             is_first ? &found->point.x : &found->point.y);
            found->keys |= end ? keys[i].bit : 0;
            return end;
        }
    return NULL;
}

static bool has_both_keys(const written_point *found)
{
    return found->keys == (HAS_X | HAS_Y) || found->keys == (HAS_ROW | HAS_COLUMN);
}

static const char *read_pair(const char *at, const char *separators, mb_point *pair)
{
    at = read_whole(at, &pair->x);
    const size_t gap = at ? strspn(at, separators) : 0;
    return gap > 0 ? read_whole(at + gap, &pair->y) : NULL;
}

/* Two numbers and perhaps a heading, or any fields among which are the two keys. */
static const char *read_bracketed(const char *at, written_point *found)
{
    if (!*at || !strchr(OPENERS, *at))
        return NULL;
    const char *close = at + 1 + strcspn(at + 1, OPENERS CLOSERS);
    if (!*close || !strchr(CLOSERS, *close))
        return NULL;
    *found = (written_point){.start = found->start, .bracket = *at};
    const char *rest = read_pair(at + 1 + strspn(at + 1, BLANKS), "," BLANKS, &found->point);
    if (rest) {
        rest += strspn(rest, "," BLANKS);
        rest += strcspn(rest, "," BLANKS CLOSERS);
        return rest + strspn(rest, "," BLANKS) == close ? close + 1 : NULL;
    }
    for (at++; at < close; at = past_token(at))
        read_keyed_number(at, found);
    return has_both_keys(found) ? close + 1 : NULL;
}

/* x=1 y=2, or a point with the name of its type: Point(1, 2), Point { x: 1, y: 2 }. */
static const char *read_worded(const char *at, written_point *found)
{
    const char *end = read_keyed_number(at, found);
    if (end) {
        end += strspn(end, ", ");
        end = isalpha((uint8_t)*end) ? read_keyed_number(end, found) : NULL;
        return has_both_keys(found) ? end : NULL;
    }
    end = past_token(at);
    return read_bracketed(end + (isupper((uint8_t)*at) && strncmp(end, " {", 2) == 0), found);
}

/* The text before this place on its line. Its `bytes` are NULL if that is long. */
static mb_span lead_of(mb_span whole, const char *at)
{
    enum { LONGEST = 40 };
    const char *start = at;
    for (; start > whole.bytes && start[-1] != '\n'; start--)
        if (at - start == LONGEST)
            return (mb_span){0};
    return span_between(start, at);
}

static bool ends_line(const char *at)
{
    at += strspn(at, " \t" CLOSERS);
    return *at == '\n' || *at == '\0';
}

/* 1,2 anywhere; "1, 2" unless more numbers follow; "1 2" only as a whole line. */
static const char *read_bare(mb_span whole, const char *at, mb_point *pair)
{
    const char *end = read_pair(at, ",", pair);
    if (end)
        return end;
    end = read_pair(at, ", \t", pair);
    if (!end || memchr(at, ',', (size_t)(end - at)))
        return end && *end != ',' ? end : NULL;
    const mb_span lead = lead_of(whole, at);
    return lead.bytes && mb_trim(lead).length == 0 && ends_line(end) ? end : NULL;
}

static bool find_point(mb_span whole, const char *at, written_point *found)
{
    for (; *at; at = past_token(at)) {
        const bool is_sign = *at == '-' && (at == whole.bytes || !isdigit((uint8_t)at[-1]));
        *found = (written_point){.start = at};
        found->end = isalpha((uint8_t)*at)              ? read_worded(at, found)
                     : isdigit((uint8_t)*at) || is_sign ? read_bare(whole, at, &found->point)
                                                        : read_bracketed(at, found);
        if (found->end)
            return true;
    }
    return false;
}

/* Whichever way round it is, and from whichever number it counts. */
static bool could_be_tile(mb_point point, const mb_maze *maze)
{
    const mb_point first = mb_in_world(maze, (mb_point){0, 0}),
                   beyond = mb_in_world(maze, (mb_point){maze->grid.width, maze->grid.height});
    return MB_MIN(point.x, point.y) >= MB_MIN(first.x, first.y) &&
           MB_MAX(point.x, point.y) <= MB_MAX(beyond.x, beyond.y);
}

/* The same for "step 9: " as for "step 10: ". */
static uint64_t shape_of(mb_span lead)
{
    uint64_t shape = HASH_START;
    for (size_t i = 0; i < lead.length; i++)
        if (!strchr(DIGITS BLANKS OPENERS, lead.bytes[i]))
            shape = hash_bytes(shape, &lead.bytes[i], 1);
    return shape;
}

/* Whether each ends a line, the two lines are neighbours, and they begin alike. */
static bool are_on_like_lines(mb_span whole, const written_point *last, const written_point *next)
{
    const mb_span above = lead_of(whole, last->start), below = lead_of(whole, next->start);
    return above.bytes && below.bytes == last->end + strspn(last->end, " \t") + 1 &&
           shape_of(above) == shape_of(below) && ends_line(next->end);
}

static bool continues_list(mb_span whole, const mb_maze *maze, const written_point *last,
                           const written_point *next)
{
    if (next->bracket != last->bracket || next->keys != last->keys)
        return false;
    const size_t gap = (size_t)(next->start - last->end);
    const bool is_only_line_break =
        strspn(last->end, BLANKS) >= gap && memchr(last->end, '\n', gap);
    if (strspn(last->end, BLANKS QUOTES ",;-=>→") >= gap && !is_only_line_break)
        return true;
    return could_be_tile(last->point, maze) && could_be_tile(next->point, maze) &&
           are_on_like_lines(whole, last, next);
}

bool take_point_list(mb_arena *arena, mb_span whole, const char **rest, const mb_maze *maze,
                     point_list *list)
{
    written_point first, last, next;
    if (!find_point(whole, *rest, &first))
        return false;
    list->count = 0;
    next = first;
    do {
        last = next;
        PUSH(arena, *list, last.point);
    } while (find_point(whole, last.end, &next) && continues_list(whole, maze, &last, &next));
    list->source = span_between(first.start, last.end);
    list->names_rows = first.keys & HAS_ROW;
    *rest = last.end;
    return true;
}

bool are_coordinates(const point_list *list, const mb_maze *maze)
{
    enum { MOST_ANSWERS = 3 }; /* to two examples and the input */
    size_t tiles = 0;
    EACH (point, *list)
        tiles += could_be_tile(*point, maze);
    return list->count > MOST_ANSWERS || 2 * tiles > list->count;
}

bool is_in_brackets(mb_span whole, mb_span part)
{
    const char *start = part.bytes, *end = start + part.length;
    while (start > whole.bytes && strchr(BLANKS QUOTES, start[-1]))
        start--;
    return start > whole.bytes && start[-1] == '[' && end[strspn(end, BLANKS QUOTES)] == ']';
}

static bool is_surely_list(mb_span whole, const point_list *list)
{
    if (list->count == 1)
        return is_in_brackets(whole, list->source);
    return list->count > 2 || !memchr(list->source.bytes, '\n', list->source.length);
}

static bool may_be_answers(const point_list *list)
{
    const mb_span source = list->source;
    return list->count <= 2 || memchr(source.bytes, '\n', source.length) ||
           has_only(source, DIGITS ",-");
}

mb_span without_points(mb_arena *arena, mb_span whole, const mb_maze *maze, const char *path,
                       bool spares_answers)
{
    text out = {.arena = arena};
    point_list list = {0};
    const char *copied = whole.bytes;
    for (const char *rest = copied; take_point_list(arena, whole, &rest, maze, &list);)
        if (list.source.bytes == path ||
            (is_surely_list(whole, &list) && are_coordinates(&list, maze) &&
             !(spares_answers && may_be_answers(&list)))) {
            put_bytes(&out, copied, (size_t)(list.source.bytes - copied));
            put_char(&out, '*');
            copied = rest;
        }
    put(&out, copied);
    return span_of(&out);
}
