/* Moving AI scenarios: `version 1`, and then a line for each query with its bucket, map, the map's
 * width and height, the start's x and y, the goal's x and y, and the length of the best path. */
#include <math.h>
#include <string.h>

#include "maze/base/bits.h"
#include "maze/base/limits.h"
#include "maze/formats/lines.h"

enum { FIELDS = 9, LAST_NUMBERS = 7, LONGEST_LINE = 4096, MOST_WORDS = 64 };

static const char *const first_words[] = {"version", NULL};

bool mb_is_scenario(const mb_reader *reader, mb_span file)
{
    return mb_opens_with(reader->arena, file, first_words);
}

/* Reads digits with a point or a comma, whatever the locale. Lengths are published with 2 to 8
 * decimals or with 6 significant digits, and some are sums of a rounded square root of 2. */
static bool parse_length(mb_span word, mb_query *query)
{
    double digits = 0, unit = 1;
    size_t count = 0, marks = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.bytes[i];
        if (c == '.' || c == ',') {
            marks++;
        } else if (c >= '0' && c <= '9') {
            digits = 10 * digits + (c - '0');
            unit /= marks > 0 ? 10 : 1;
            count++;
        } else {
            return false;
        }
    }
    query->length = digits * unit;
    query->tolerance = fmin(unit, fmax(0.01, 1e-5 * query->length)) + 1e-6 * query->length;
    return count > 0 && count < 40 && marks <= 1;
}

typedef struct fields {
    mb_span line, words[MOST_WORDS];
    size_t count;
} fields;

static size_t column_of(const fields *all, mb_span word)
{
    return (size_t)(word.bytes - all->line.bytes) + 1;
}

static bool read_numbers(const fields *all, mb_query *query, mb_error *error)
{
    static const char *const names[] = {"width",   "height", "start x",
                                        "start y", "goal x", "goal y"};
    int32_t *const targets[] = {&query->width,   &query->height, &query->start.x,
                                &query->start.y, &query->goal.x, &query->goal.y};
    const mb_span *words = all->words + all->count - LAST_NUMBERS;
    for (size_t i = 0; i < 6; i++) {
        uint64_t value = 0;
        if (!mb_parse_whole(words[i], &value) || value > MB_MAX_SIDE)
            return mb_fail_at(error, query->line, column_of(all, words[i]),
                              "the %s must be a whole number from 0 to %d", names[i], MB_MAX_SIDE);
        *targets[i] = (int32_t)value;
        if (i >= 2 && *targets[i] >= *targets[i % 2])
            return mb_fail_at(error, query->line, column_of(all, words[i]),
                              "the %s, %d, is off the map, which is %dx%d", names[i], *targets[i],
                              query->width, query->height);
    }
    return parse_length(words[6], query) ||
           mb_fail_at(error, query->line, column_of(all, words[6]), "the length is not a number");
}

/* The map's name may hold spaces, so the numbers are counted from the end of the line. */
static bool read_query(mb_span line, const char *last_map, mb_arena *arena, mb_query *query,
                       mb_error *error)
{
    if (line.length > LONGEST_LINE)
        return mb_fail_at(error, query->line, 1, "the line is too long: the limit is %d bytes",
                          LONGEST_LINE);
    fields all = {.line = line};
    for (mb_span rest = line; rest.length > 0 && all.count < MOST_WORDS;)
        all.words[all.count++] = mb_take_word(&rest);
    uint64_t number = 0;
    if (all.count < FIELDS || all.count == MOST_WORDS ||
        (all.count > FIELDS && mb_parse_whole(all.words[all.count - LAST_NUMBERS - 1], &number)))
        return mb_fail_at(error, query->line, 1,
                          "expected 9 fields (bucket, map, width, height, start x and y, goal x "
                          "and y, length), but there are %zu",
                          all.count);
    if (!mb_parse_whole(all.words[0], &number))
        return mb_fail_at(error, query->line, 1, "the bucket must be a whole number");

    const mb_span last = all.words[all.count - LAST_NUMBERS - 1];
    const mb_span map = {all.words[1].bytes,
                         (size_t)(last.bytes - all.words[1].bytes) + last.length};
    query->map = last_map;
    if (strlen(last_map) != map.length || !mb_starts_with(map, last_map)) {
        char *name = mb_allocate_zeroed(arena, map.length + 1, 1);
        if (!name)
            return mb_fail_memory(error);
        query->map = memcpy(name, map.bytes, map.length);
    }
    return read_numbers(&all, query, error);
}

static bool read_version(mb_lines *lines, const mb_reader *reader, mb_error *error)
{
    mb_span line;
    if (!mb_lines_seek(lines, reader, first_words) || !mb_lines_next(lines, &line))
        return mb_fail_at(error, 1, 1, "a scenario begins with the line 'version 1'");
    mb_take_word(&line);
    line = mb_trim(line);
    return mb_is_word(line, "1") || mb_is_word(line, "1.0") || mb_is_word(line, "1,0") ||
           mb_fail_at(error, lines->number, 1, "only scenarios of version 1 can be read");
}

bool mb_read_scenario(const mb_reader *reader, mb_span file, mb_scenario *scenario, mb_error *error)
{
    mb_lines lines;
    if (!mb_lines_open(&lines, reader, file, error) || !read_version(&lines, reader, error))
        return false;
    size_t count = 0;
    mb_span line;
    for (mb_lines ahead = lines; mb_lines_next_filled(&ahead, &line);)
        if (++count > MB_MAX_QUERIES)
            return mb_fail_at(error, ahead.number, 1, "too many queries: the limit is %d",
                              MB_MAX_QUERIES);
    if (count == 0)
        return mb_fail_at(error, lines.number, 1, "the scenario has no queries");

    *scenario = (mb_scenario){mb_allocate(reader->arena, count, sizeof(mb_query)), count};
    if (!scenario->queries)
        return mb_fail_memory(error);
    for (mb_query *query = scenario->queries; mb_lines_next_filled(&lines, &line); query++) {
        *query = (mb_query){.line = lines.number};
        if (!read_query(line, query > scenario->queries ? query[-1].map : "", reader->arena, query,
                        error))
            return false;
    }
    return true;
}
