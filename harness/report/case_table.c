/* The table of one case. */
#include "harness/report/tables.h"
#include "harness/support/units.h"

const char *case_heading(mb_arena *arena, const record *one)
{
    const char *size = *one->family ? format(arena, " of %s", case_label(arena, one)) : "";
    const char *supply =
        one->maps > 0 ? format(arena, "%s on %s", counted((uint64_t)one->mazes, "query").text,
                               counted((uint64_t)one->maps, "map").text)
                      : format(arena, "%s", counted((uint64_t)one->mazes, "maze").text);
    const char *graph = one->graph_ns > 0 ? format(arena, "; its graph takes %s more to build",
                                                   as_duration(one->graph_ns).text)
                                          : "";
    return format(arena, "%s: %s%s%s%s%s%s%s", one->id, supply, size, *one->rules ? ", " : "",
                  one->rules, *one->rules ? " rules" : "", one->tiles ? ", with tiles" : "", graph);
}

const char *status_text(const row *entry)
{
    return equal(entry->status, "timeout")  ? "gave up"
           : equal(entry->status, "memory") ? "out of memory"
                                            : entry->status;
}

static const char *ratio_text(mb_arena *arena, const record *one, const row *entry)
{
    const bool is_twin = entry->role == AS_TWIN;
    const row *rival =
        is_second_timing(entry) ? find_row(one, entry->solver) : fastest_row(arena, one, true);
    if (!rival || rival == entry || !is_timed(rival))
        return rival == entry ? "fastest" : "";
    const estimate ratio = time_ratio(arena, one, entry, rival);
    if (!is_twin && !is_clear_difference(ratio, noise_floor(arena, one)))
        return "no clear difference";
    const char *figures = format(arena, "%sx (%s to %s)", as_ratio(ratio.median).text,
                                 as_ratio(ratio.low).text, as_ratio(ratio.high).text);
    return is_twin                    ? format(arena, "noise floor: %s", figures)
           : entry->role == AS_REPEAT ? format(arena, "%s of its own", figures)
                                      : figures;
}

static const char *memory_text(mb_arena *arena, const row *entry)
{
    const double bytes = solve_bytes(entry);
    if (bytes == 0)
        return "unknown";
    return format(arena, "%s%s", bytes > entry->peak_bytes ? "~" : "", as_bytes(bytes).text);
}

typedef struct columns {
    bool is_process, prepares, is_bounded, is_counted, has_steps;
} columns;

static void add_preparation(table *out, const record *one, const row *entry)
{
    const bool prepares = entry->prepare_ns.count > 0;
    const double queries = prepares ? break_even_queries(out->arena, one, entry) : 0;
    add_cell(out, prepares ? as_duration(preparation_ns(one, entry)).text : "");
    add_cell(out, prepares ? as_bytes(entry->prepared_bytes).text : "");
    if (one->maps > 0)
        add_cell(out, queries > 0 ? counted((uint64_t)queries, "query").text : prepares ? "-" : "");
}

static void add_timed_cells(table *out, const record *one, const row *entry, columns shown)
{
    mb_arena *arena = out->arena;
    const estimate time = headline_time(arena, one, entry);
    add_cell(out, as_duration(time.median).text);
    add_cell(out,
             format(arena, "%s to %s", as_duration(time.low).text, as_duration(time.high).text));
    add_cell(out, ratio_text(arena, one, entry));
    if (shown.is_process)
        add_cell(out,
                 entry->startup_ns.count > 0 ? as_duration(median_of(entry->startup_ns)).text : "");
    else
        add_cell(out, entry->expanded > 0 ? as_count(entry->expanded).text : "");
    if (shown.is_counted)
        add_cell(out, entry->instructions > 0 ? as_count(entry->instructions).text : "");
    add_cell(out, memory_text(arena, entry));
    if (shown.prepares)
        add_preparation(out, one, entry);
    if (shown.is_bounded)
        add_cell(out, entry->bound > 1
                          ? format(arena, "%.4f (bound %g)", entry->cost_ratio, entry->bound)
                          : "");
    if (entry->first_steps_ns.count > 0) {
        add_cell(out, as_duration(median_of(entry->first_steps_ns)).text);
        add_cell(out, as_duration(median_of(entry->longest_call_ns)).text);
    }
}

static table check_table(mb_arena *arena, const record *one)
{
    table out = new_table(arena, "<solver|>right|>wrong|>unfinished");
    EACH (entry, one->rows) {
        add_cell(&out, entry->solver);
        add_cell(&out, as_count(entry->right).text);
        add_cell(&out, as_count(entry->wrong).text);
        add_cell(&out, as_count(entry->unfinished).text);
    }
    return out;
}

table case_table(mb_arena *arena, const record *one)
{
    if (equal(one->kind, "check"))
        return check_table(arena, one);
    columns shown = {equal(one->kind, "process"), .is_counted = has_instructions(one)};
    EACH (entry, one->rows) {
        shown.prepares |= entry->prepare_ns.count > 0;
        shown.is_bounded |= entry->bound > 1;
        shown.has_steps |= entry->first_steps_ns.count > 0;
    }
    table out = new_table(
        arena,
        format(arena, "<solver|>per %s|>95%% interval|<against the fastest|>%s|%s>memory|%s%s%s%s",
               timed_unit(one), shown.is_process ? "start-up" : "expanded",
               shown.is_counted ? ">instructions|" : "",
               shown.prepares ? ">preparation|>kept|" : "",
               shown.prepares && one->maps > 0 ? ">pays after|" : "",
               shown.is_bounded ? ">cost ratio|" : "",
               shown.has_steps ? ">first 20 steps|>longest call" : ""));
    EACH (entry, one->rows) {
        add_cell(&out, row_label(arena, entry));
        if (is_timed(entry))
            add_timed_cells(&out, one, entry, shown);
        else
            add_cell(&out, status_text(entry));
        end_row(&out);
    }
    return out;
}

strings fault_lines(mb_arena *arena, const run *whole)
{
    strings lines = {0};
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (is_faulty(entry))
                addf(arena, &lines, "%s: %s: %s, %s", one->id, row_label(arena, entry),
                     entry->status, entry->detail);
    return lines;
}
