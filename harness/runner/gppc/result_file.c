#include "harness/runner/gppc/result_file.h"

#include <stdlib.h>

#include "maze/formats/lines.h"

enum { POINTS = 3, LENGTH, TOTAL = 6, FIRST_STEPS, LONGEST_CALL, COLUMNS };

static bool parse_amount(const char *field, double *amount)
{
    char *end;
    *amount = strtod(field, &end);
    return !*end && *amount >= 0 && *amount < 1e18;
}

entry_results parse_entry_results(mb_arena *arena, mb_span content)
{
    entry_results all = {0};
    mb_lines lines = {content};
    mb_span line;
    mb_lines_next(&lines, &line); /* the headings */
    for (strings fields = {0}; mb_lines_next(&lines, &line); fields.count = 0) {
        split(arena, copy_span(arena, line), ",", &fields);
        entry_result next;
        if (fields.count < COLUMNS || !parse_amount(fields.items[POINTS], &next.points) ||
            !parse_amount(fields.items[LENGTH], &next.length) ||
            !parse_amount(fields.items[TOTAL], &next.total_ns) ||
            !parse_amount(fields.items[FIRST_STEPS], &next.first_steps_ns) ||
            !parse_amount(fields.items[LONGEST_CALL], &next.longest_call_ns))
            break;
        PUSH(arena, all, next);
    }
    return all;
}

double reported_ns(entry_results rows)
{
    double total = 0;
    EACH (row, rows)
        total += row->total_ns;
    return total;
}
