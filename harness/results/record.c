/* Each struct's fields are listed once, and that list both writes and reads them. */
#include "harness/results/record.h"

#include <math.h>

#include "harness/input/shard.h"

typedef enum field_type { STRING, NUMBER, FLAG, NUMBERS, STRINGS } field_type;

typedef struct field {
    const char *name;
    field_type type;
    size_t offset;
} field;

/* clang-format off */
#define FIELD(owner, name) {#name, _Generic((owner){0}.name, const char *: STRING, double: NUMBER, \
                                            bool: FLAG, series: NUMBERS, strings: STRINGS), \
                            offsetof(owner, name)}
/* clang-format on */

static const field row_fields[] = {
    FIELD(row, solver),
    {"role", STRING, offsetof(row, role_word)},
    FIELD(row, status),
    FIELD(row, detail),
    FIELD(row, answers),
    FIELD(row, passes),
    FIELD(row, expanded),
    FIELD(row, relaxed),
    FIELD(row, peak_frontier),
    FIELD(row, peak_bytes),
    FIELD(row, prepared_bytes),
    FIELD(row, bound),
    FIELD(row, cost_ratio),
    FIELD(row, parse_ns),
    FIELD(row, prepare_ns),
    FIELD(row, solve_ns),
    FIELD(row, startup_ns),
    FIELD(row, length_ns),
    FIELD(row, path),
    FIELD(row, explored),
    FIELD(row, right),
    FIELD(row, wrong),
    FIELD(row, unfinished),
    FIELD(row, instructions),
    FIELD(row, waits),
    FIELD(row, plugin),
    FIELD(row, resident_bytes),
    FIELD(row, first_steps_ns),
    FIELD(row, longest_call_ns),
    FIELD(row, query_ns),
    FIELD(row, explored_after),
    FIELD(row, route),
    FIELD(row, first_ns),
    FIELD(row, query_expanded),
    FIELD(row, repeat_speedup),
    FIELD(row, was_cold),
    FIELD(row, excluded),
    FIELD(row, warning),
    {NULL},
};

static const field record_fields[] = {
    FIELD(record, id),
    FIELD(record, study),
    FIELD(record, kind),
    FIELD(record, rules),
    FIELD(record, settings),
    FIELD(record, family),
    FIELD(record, inputs),
    FIELD(record, width),
    FIELD(record, height),
    FIELD(record, mazes),
    FIELD(record, maps),
    FIELD(record, cells),
    FIELD(record, moves),
    FIELD(record, timeout),
    FIELD(record, tiles),
    FIELD(record, paths),
    FIELD(record, calibration_ns),
    FIELD(record, lengths),
    FIELD(record, maze),
    FIELD(record, descheduled),
    {"script", STRING, offsetof(record, script_hash)},
    FIELD(record, graph_ns),
    FIELD(record, unproved),
    FIELD(record, set),
    FIELD(record, query_lengths),
    FIELD(record, characters),
    FIELD(record, walls),
    FIELD(record, tile_count),
    {NULL},
};

static const field header_fields[] = {
    FIELD(header, suite),        FIELD(header, title),
    FIELD(header, command),      FIELD(header, started),
    FIELD(header, plan),         FIELD(header, build),
    FIELD(header, version),      FIELD(header, commit),
    FIELD(header, compiler),     FIELD(header, flags),
    FIELD(header, cpu_path),     FIELD(header, processor),
    FIELD(header, system),       FIELD(header, cores),
    FIELD(header, memory_bytes), FIELD(header, load),
    FIELD(header, clock_ns),     FIELD(header, shard),
    FIELD(header, shards),       FIELD(header, cases),
    FIELD(header, warnings),     {NULL},
};

static const char *const role_names[] = {
    [AS_SOLVER] = "solver", [AS_PROGRAM] = "program", [AS_TWIN] = "twin", [AS_REPEAT] = "repeated"};

const char *role_name(const row *entry)
{
    return entry->role == AS_OTHER ? entry->role_word : role_names[entry->role];
}

static void blank_strings(void *owner, const field *fields)
{
    for (; fields->name; fields++)
        if (fields->type == STRING)
            *(const char **)((char *)owner + fields->offset) = "";
}

row blank_row(void)
{
    row made = {0};
    blank_strings(&made, row_fields);
    return made;
}

record blank_record(void)
{
    record made = {0};
    blank_strings(&made, record_fields);
    return made;
}

header blank_header(void)
{
    header made = {0};
    blank_strings(&made, header_fields);
    return made;
}

/* Three decimals are far below the noise of any time in nanoseconds, and keep the lines short. */
static json_t *json_of_number(double value)
{
    value = value >= 1e4  ? round(value)
            : value >= 10 ? round(value * 1e3) / 1e3
                          : round(value * 1e6) / 1e6;
    return value == round(value) && value < 0x1p53 ? json_integer((json_int_t)value)
                                                   : json_real(value);
}

/* NULL for a blank one. */
static json_t *json_of_field(const void *place, field_type type)
{
    if (type == STRING)
        return **(const char *const *)place ? json_text(*(const char *const *)place) : NULL;
    if (type == NUMBER)
        return *(const double *)place != 0 ? json_of_number(*(const double *)place) : NULL;
    if (type == FLAG)
        return *(const bool *)place ? json_true() : NULL;
    json_auto_t *array = must(json_array());
    if (type == NUMBERS) {
        EACH (value, *(const series *)place)
            json_array_append_new(array, json_of_number(*value));
    } else {
        EACH (value, *(const strings *)place)
            json_array_append_new(array, json_text(*value));
    }
    return json_array_size(array) > 0 ? json_incref(array) : NULL;
}

static json_t *with_fields(json_t *object, const void *owner, const field *fields)
{
    for (; fields->name; fields++) {
        json_t *value = json_of_field((const char *)owner + fields->offset, fields->type);
        if (value)
            json_object_set_new(must(object), fields->name, value);
    }
    return object;
}

json_t *json_of_header(const header *head)
{
    return with_fields(json_pack("{sssi}", "record", "run", "format", RESULTS_FORMAT), head,
                       header_fields);
}

json_t *json_of_record(const record *one)
{
    json_t *object = with_fields(json_pack("{ss}", "record", "case"), one, record_fields),
           *rows = json_array();
    EACH (entry, one->rows) {
        row stored = *entry;
        stored.role_word = role_name(entry);
        json_array_append_new(rows, with_fields(json_object(), &stored, row_fields));
    }
    json_object_set_new(object, "rows", rows);
    return object;
}

static bool is_amount(const json_t *value)
{
    return json_is_number(value) && json_number_value(value) >= 0 &&
           json_number_value(value) <= 1e18;
}

static bool read_field(mb_arena *arena, const json_t *value, void *place, field_type type)
{
    if (type == STRING && json_is_string(value))
        *(const char **)place = format(arena, "%s", json_string_value(value));
    else if (type == NUMBER && is_amount(value))
        *(double *)place = json_number_value(value);
    else if (type == FLAG && json_is_boolean(value))
        *(bool *)place = json_is_true(value);
    else if (type < NUMBERS || !json_is_array(value))
        return false;
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *item = json_array_get(value, i);
        if (type == NUMBERS && is_amount(item))
            PUSH(arena, *(series *)place, json_number_value(item));
        else if (type == STRINGS && json_is_string(item))
            addf(arena, place, "%s", json_string_value(item));
        else
            return false;
    }
    return true;
}

static bool read_fields(mb_arena *arena, const json_t *object, void *owner, const field *fields,
                        mb_error *error)
{
    static const char *const expected[] = {[STRING] = "a string",
                                           [NUMBER] = "a number that is not negative",
                                           [FLAG] = "true or false",
                                           [NUMBERS] = "an array of numbers that are not negative",
                                           [STRINGS] = "an array of strings"};
    for (; fields->name; fields++) {
        const json_t *value = json_object_get(object, fields->name);
        if (value && !json_is_null(value) &&
            !read_field(arena, value, (char *)owner + fields->offset, fields->type))
            return mb_fail(error, MB_BAD_INPUT, "\"%s\" must be %s", fields->name,
                           expected[fields->type]);
    }
    return true;
}

bool header_from_json(mb_arena *arena, const json_t *object, header *head, mb_error *error)
{
    const json_int_t version = json_integer_value(json_object_get(object, "format"));
    if (version < 1)
        return mb_fail(error, MB_BAD_INPUT,
                       "these are not mazebench results: the first line gives no \"format\"");
    if (version > RESULTS_FORMAT)
        return mb_fail(error, MB_BAD_INPUT,
                       "these results are in format %lld, from a later mazebench; this one reads "
                       "up to format %d",
                       (long long)version, RESULTS_FORMAT);
    *head = blank_header();
    if (!read_fields(arena, object, head, header_fields, error))
        return false;
    return (head->shard <= head->shards && head->shards <= (double)MOST_CASES &&
            (head->shard >= 1 || head->shards == 0)) ||
           mb_fail(error, MB_BAD_INPUT, "\"shard\" must be from 1 to \"shards\"");
}

bool record_from_json(mb_arena *arena, const json_t *object, record *one, mb_error *error)
{
    *one = blank_record();
    const json_t *rows = json_object_get(object, "rows");
    if (!read_fields(arena, object, one, record_fields, error))
        return false;
    if (!*one->id || !*one->kind || !json_is_array(rows))
        return mb_fail(error, MB_BAD_INPUT, "a case needs an \"id\", a \"kind\" and \"rows\"");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        row entry = blank_row();
        if (!read_fields(arena, json_array_get(rows, i), &entry, row_fields, error))
            return false;
        if (!entry.solver || !entry.status || !*entry.solver || !*entry.status)
            return mb_fail(error, MB_BAD_INPUT, "a row needs a \"solver\" and a \"status\"");
        while (entry.role < AS_OTHER && !equal(entry.role_word, role_name(&entry)))
            entry.role++;
        if (find_row_like(one, &entry) || i == MOST_ROWS)
            return mb_fail(error, MB_BAD_INPUT,
                           "a case has at most %d rows, and only one for a solver in a role; here "
                           "is another for '%.100s'",
                           MOST_ROWS, entry.solver);
        PUSH(arena, one->rows, entry);
    }
    return true;
}

bool add_record(mb_arena *arena, run *whole, record one)
{
    if (!add_name(arena, &whole->ids, one.id))
        return false;
    PUSH(arena, whole->records, one);
    return true;
}

const record *find_record(const run *whole, const char *id)
{
    const size_t place = find_name(&whole->ids, id);
    return place == NO_PLACE ? NULL : &whole->records.items[place];
}

bool are_rows_alike(const row *one, const row *other)
{
    return equal(one->solver, other->solver) && equal(role_name(one), role_name(other));
}

const row *find_row_like(const record *one, const row *like)
{
    EACH (entry, one->rows)
        if (are_rows_alike(entry, like))
            return entry;
    return NULL;
}

const row *find_row(const record *one, const char *solver)
{
    return find_row_like(one, &(row){solver, AS_SOLVER});
}

strings solvers_of(mb_arena *arena, const run *whole)
{
    strings solvers = {0};
    EACH (one, whole->records)
        EACH (entry, one->rows)
            add_once(arena, &solvers, entry->solver);
    return solvers;
}

strings missing_cases(mb_arena *arena, const run *whole)
{
    const shard part = {(uint32_t)whole->head.shard, (uint32_t)whole->head.shards};
    strings missing = {0};
    for (size_t i = 0; i < whole->head.cases.count; i++)
        if (is_in_shard(part, i) && !find_record(whole, whole->head.cases.items[i]))
            PUSH(arena, missing, whole->head.cases.items[i]);
    return missing;
}
