/* The table of one case. */
#include <math.h>

#include "harness/report/tables.h"
#include "harness/results/payback.h"
#include "maze/referee/referee.h"

const char *conditions_text(mb_arena *arena, const record *one)
{
    return format(arena, "%s rules%s%s", one->rules, one->tiles ? ", with tiles" : "",
                  one->paths ? ", with paths" : "");
}

static const char *case_heading(mb_arena *arena, const record *one)
{
    text out = {.arena = arena};
    putf(&out, "%s: %s", one->id,
         counted((uint64_t)one->mazes, one->maps > 0 ? "query" : "maze").text);
    if (one->maps > 0)
        putf(&out, " on %s", counted((uint64_t)one->maps, "map").text);
    if (*one->family)
        putf(&out, " of %s", case_label(arena, one));
    if (*one->rules)
        putf(&out, ", %s", conditions_text(arena, one));
    if (one->graph_ns > 0)
        putf(&out, "; its graph takes %s more to build", as_duration(one->graph_ns).text);
    return out.bytes;
}

/* How a table's cell, and a sentence, say why a program was excluded. */
typedef struct exclusion_words {
    const char *brief;
    const char *clause; /* NULL if it failed its check, of which there is more to say */
} exclusion_words;

static exclusion_words words_for_exclusion(const row *entry)
{
    if (equal(entry->status, "unbuilt"))
        return (exclusion_words){"build failed", "its build failed"};
    if (equal(entry->status, "unchecked"))
        return (exclusion_words){"not checked", "it could not be started"};
    return (exclusion_words){"failed check"};
}

const char *status_text(const row *entry)
{
    if (entry->excluded)
        return words_for_exclusion(entry).brief;
    return equal(entry->status, "timeout")  ? "gave up"
           : equal(entry->status, "memory") ? "out of memory"
                                            : entry->status;
}

static const char *fastest_text(mb_arena *arena, const record *one, const row *fastest)
{
    EACH (entry, one->rows)
        if (is_timed_solver(entry) && entry->bound > 1 &&
            median_time(arena, one, entry) < median_time(arena, one, fastest))
            return "fastest exact";
    return "fastest";
}

static const char *ratio_text(mb_arena *arena, const record *one, const row *entry)
{
    const bool is_twin = entry->role == AS_TWIN;
    const row *rival =
        is_second_timing(entry) ? find_row(one, entry->solver) : fastest_row(arena, one, true);
    if (has_doubtful_time(entry))
        return "unranked";
    if (!is_timed(rival))
        return "";
    if (rival == entry)
        return fastest_text(arena, one, entry);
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

static phrase duration_or_blank(double nanoseconds)
{
    return nanoseconds > 0 ? as_duration(nanoseconds) : (phrase){""};
}

phrase net_time_text(mb_arena *arena, const record *one, const row *entry)
{
    const double net = net_time(arena, one, entry).median;
    return net > 0 || entry->startup_ns.count == 0 ? duration_or_blank(net) : (phrase){"-"};
}

static phrase payback_text(mb_arena *arena, const record *one, const row *entry)
{
    if (one->maps == 0 || entry->prepare_ns.count == 0)
        return (phrase){""};
    const double queries = break_even_queries(arena, one, entry);
    return queries > 0 ? counted((uint64_t)to_digits(queries, 2, round), "query") : (phrase){"-"};
}

static const char *cost_ratio_text(mb_arena *arena, const row *entry)
{
    if (entry->bound >= MB_NO_BOUND)
        return format(arena, "%.4f (no bound)", entry->cost_ratio);
    return entry->bound > 1 ? format(arena, "%.4f (bound %g)", entry->cost_ratio, entry->bound)
                            : "";
}

static const char later_columns[] =
    ">95% interval|<against the fastest|>repeated|>start-up|>net of start-up|>expanded|"
    ">instructions|>memory|>preparation|>kept|>pays after|>cost ratio|>first 20 steps|"
    ">longest call";

static void add_timed_cells(table *out, const record *one, const row *entry)
{
    mb_arena *arena = out->arena;
    const estimate time = headline_time(arena, one, entry);
    const bool prepares = entry->prepare_ns.count > 0;
    add_cell(out, as_duration(time.median).text);
    add_cell(out,
             format(arena, "%s to %s", as_duration(time.low).text, as_duration(time.high).text));
    add_cell(out, ratio_text(arena, one, entry));
    add_cell(out, duration_or_blank(repeated_time(entry)).text);
    add_cell(out, duration_or_blank(median_of(entry->startup_ns)).text);
    add_cell(out, net_time_text(arena, one, entry).text);
    add_cell(out, entry->expanded > 0 && !equal(one->kind, "process")
                      ? (entry->expanded < 1 ? as_ratio : as_count)(entry->expanded).text
                      : "");
    add_cell(out, entry->instructions > 0 ? as_count(entry->instructions).text : "");
    add_cell(out, memory_text(arena, entry));
    add_cell(out, prepares ? as_duration(preparation_time(one, entry).median).text : "");
    add_cell(out, prepares ? as_bytes(entry->prepared_bytes).text : "");
    add_cell(out, payback_text(arena, one, entry).text);
    add_cell(out, cost_ratio_text(arena, entry));
    add_cell(out, duration_or_blank(median_of(entry->first_steps_ns)).text);
    add_cell(out, duration_or_blank(median_of(entry->longest_call_ns)).text);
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

static table timing_table(mb_arena *arena, const record *one)
{
    table out =
        new_table(arena, format(arena, "<solver|>per %s|%s", timed_unit(one), later_columns));
    EACH (entry, one->rows) {
        add_cell(&out, row_label(arena, entry));
        if (is_timed(entry))
            add_timed_cells(&out, one, entry);
        else
            add_cell(&out, status_text(entry));
        end_row(&out);
    }
    drop_blank_columns(&out, 1);
    return out;
}

headed_table case_table(mb_arena *arena, const record *one)
{
    const bool is_check = equal(one->kind, "check");
    return (headed_table){case_heading(arena, one),
                          is_check ? check_table(arena, one) : timing_table(arena, one), ""};
}

static const char *exclusion_text(mb_arena *arena, const record *one, const row *entry)
{
    const char *clause = words_for_exclusion(entry).clause;
    if (clause)
        return format(arena, "%s is not ranked, since %s: %s", entry->solver, clause,
                      entry->detail);
    return format(arena, "%s is not ranked, since it failed its check under the %s rules: %s, %s",
                  entry->solver, one->rules, entry->status, entry->detail);
}

strings fault_lines(mb_arena *arena, const run *whole)
{
    strings lines = {0};
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (entry->excluded)
                add_once(arena, &lines, exclusion_text(arena, one, entry));
            else if (is_faulty(entry))
                addf(arena, &lines, "%s: %s: %s, %s", one->id, row_label(arena, entry),
                     entry->status, entry->detail);
    return lines;
}
