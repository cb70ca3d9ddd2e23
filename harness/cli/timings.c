#include "harness/cli/timings.h"

#include "harness/report/tables.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"

static void say_headed_table(const char *heading, table shown)
{
    say("%s\n", printable(shown.arena, heading));
    say_table(&shown);
    say("\n");
}

/* A few maps also get their own tables, with the intervals. */
void say_timings(mb_arena *arena, const run *whole, const char *baseline)
{
    enum { FEW_MAPS = 6 };
    const group_list groups = group_records(arena, whole);
    strings notes = {0};
    EACH (study, groups) {
        const bool is_summed_up =
            study->is_by_size || (study->is_set && study->cases.count > FEW_MAPS);
        EACH (one, study->cases)
            if (has_instructions(*one) || (!is_summed_up && !equal(study->kind, "picture")))
                say_headed_table(case_heading(arena, *one), case_table(arena, *one));
        if (study->is_by_size)
            say_headed_table(group_heading(arena, study), ranking_table(arena, study));
        if (study->is_set) {
            const set_summary all = summarise_set(arena, study, baseline);
            say_headed_table(group_heading(arena, study), set_table(arena, &all));
        }
        if (table_explained(study) && !contains(notes, table_explained(study)))
            PUSH(arena, notes, table_explained(study));
    }
    EACH (each, notes)
        say("%s\n\n", *each);
    const strings faults = fault_lines(arena, whole);
    EACH (line, faults)
        say("%s\n", printable(arena, *line));
    say("%s\n", agreement_text(arena, agreement_of(whole)));
}

static void set_estimate(json_t *line, const char *key, series values)
{
    const estimate made = estimate_of(values);
    json_object_set_new(line, key,
                        json_pack("{sfsfsfsf}", "min", made.min, "median", made.median, "low",
                                  made.low, "high", made.high));
}

static json_t *json_of_row(const row *entry, double mazes)
{
    json_t *line = must(json_object());
    set_text(line, "solver", entry->solver);
    set_text(line, "status", entry->status);
    set_whole(line, "mazes", (uint64_t)mazes);
    set_whole(line, "rounds", entry->solve_ns.count);
    set_estimate(line, "parse_ns", entry->parse_ns);
    set_estimate(line, "prepare_ns", entry->prepare_ns);
    set_estimate(line, "solve_ns", entry->solve_ns);
    set_real(line, "expanded", entry->expanded);
    set_whole(line, "peak_bytes", (uint64_t)entry->peak_bytes);
    set_whole(line, "prepared_bytes", (uint64_t)entry->prepared_bytes);
    if (entry->instructions > 0)
        set_real(line, "instructions", entry->instructions);
    if (entry->plugin)
        set_whole_or_null(line, "resident_bytes", (uint64_t)entry->resident_bytes);
    if (entry->bound > 1)
        set_real(line, "cost_ratio", entry->cost_ratio);
    if (*entry->detail)
        set_text(line, "detail", entry->detail);
    return line;
}

static json_t *json_of_case_row(mb_arena *arena, const record *one, const row *entry)
{
    json_t *line = json_of_row(entry, one->mazes);
    set_text(line, "case", one->id);
    set_text(line, "role", role_name(entry));
    set_text(line, "rules", one->rules);
    if (one->graph_ns > 0)
        set_real(line, "graph_ns", one->graph_ns);
    if (entry->startup_ns.count > 0)
        set_estimate(line, "startup_ns", entry->startup_ns);
    if (entry->first_steps_ns.count > 0) {
        set_estimate(line, "first_steps_ns", entry->first_steps_ns);
        set_estimate(line, "longest_call_ns", entry->longest_call_ns);
    }
    if (one->maps > 0 && entry->prepare_ns.count > 0) {
        set_real(line, "prepare_ns_per_map", preparation_ns(one, entry));
        set_whole(line, "break_even_queries", (uint64_t)break_even_queries(arena, one, entry));
    }
    return line;
}

static void blend(double *mean, double value, double weight, double earlier_weight)
{
    *mean = (*mean * earlier_weight + value * weight) / (earlier_weight + weight);
}

/* A weighted mean, round by round, over the rounds that every case has. */
static void pool(mb_arena *arena, series *total, series part, double weight, double earlier_weight)
{
    for (size_t i = 0; i < part.count && earlier_weight == 0; i++)
        PUSH(arena, *total, 0);
    total->count = MB_MIN(total->count, part.count);
    for (size_t i = 0; i < total->count; i++)
        blend(&total->items[i], part.items[i], weight, earlier_weight);
}

static void say_pooled(mb_arena *arena, const run *whole, const char *solver)
{
    row total = blank_row();
    json_t *cases = json_array();
    double mazes = 0;
    EACH (one, whole->records) {
        const row *entry = find_row(one, solver);
        if (!entry)
            continue;
        if (mazes == 0 || (!is_timed(entry) && !is_faulty(&total))) {
            total.solver = solver;
            total.status = entry->status;
            total.detail = entry->detail;
        }
        pool(arena, &total.parse_ns, entry->parse_ns, one->mazes, mazes);
        pool(arena, &total.prepare_ns, entry->prepare_ns, one->mazes, mazes);
        pool(arena, &total.solve_ns, entry->solve_ns, one->mazes, mazes);
        blend(&total.expanded, entry->expanded, one->mazes, mazes);
        blend(&total.cost_ratio, entry->cost_ratio, one->mazes, mazes);
        blend(&total.instructions, entry->instructions, one->mazes, mazes);
        total.peak_bytes = MB_MAX(total.peak_bytes, entry->peak_bytes);
        total.prepared_bytes = MB_MAX(total.prepared_bytes, entry->prepared_bytes);
        total.resident_bytes = MB_MAX(total.resident_bytes, entry->resident_bytes);
        total.plugin |= entry->plugin;
        total.bound = entry->bound;
        mazes += one->mazes;
        json_array_append_new(cases, json_of_case_row(arena, one, entry));
    }
    if (!equal(total.status, "ok")) /* a mean over only some of the mazes would mislead */
        total.instructions = 0;
    json_t *line = json_of_row(&total, mazes);
    json_object_set_new(line, "cases", cases);
    say_json(line);
}

void say_timings_as_json(mb_arena *arena, const run *whole, bool is_pooled)
{
    if (is_pooled) {
        const strings solvers = solvers_of(arena, whole);
        EACH (solver, solvers)
            say_pooled(arena, whole, *solver);
        return;
    }
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (!equal(one->kind, "picture"))
                say_json(json_of_case_row(arena, one, entry));
}

conclusion conclude_run(const run *whole, mb_error *error)
{
    const agreement totals = agreement_of(whole);
    if (totals.faults > 0)
        return FOUND_FAULT;
    return well_if(totals.answers > 0 || totals.give_ups == 0 ||
                   mb_fail(error, MB_CANNOT_FINISH,
                           "no solver answered within its budget; raise --timeout or --memory"));
}
