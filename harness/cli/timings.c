#include "harness/cli/timings.h"

#include "harness/report/tables.h"
#include "harness/results/agreement.h"
#include "harness/results/payback.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"

static void say_headed_table(headed_table shown)
{
    say("%s\n", printable(shown.rows.arena, shown.heading));
    say_table(&shown.rows);
    say("\n");
}

static void warn_of_remembering(mb_arena *arena, const run *whole)
{
    const strings warnings = remembering_warnings(arena, whole);
    EACH (line, warnings)
        note("warning: %s", printable(arena, *line));
}

static void say_advice(mb_arena *arena, const record *one)
{
    const advice given = advice_for(arena, one);
    if (given.choices.count > 0)
        say("\n%s\n", printable(arena, given.lead));
    EACH (line, given.choices)
        say("  %s\n", printable(arena, *line));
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
                say_headed_table(case_table(arena, *one));
        table_list tables = study->is_by_size ? ranking_tables(arena, study) : (table_list){0};
        if (study->is_set) {
            const set_summary all = summarise_set(arena, study, baseline);
            tables = set_tables(arena, &all);
        }
        EACH (each, tables)
            say_headed_table(*each);
        const strings own_notes = table_notes(arena, study);
        EACH (each, own_notes)
            add_once(arena, &notes, *each);
    }
    EACH (each, notes)
        say("%s\n\n", *each);
    warn_of_remembering(arena, whole);
    const strings faults = fault_lines(arena, whole);
    EACH (line, faults)
        say("%s\n", printable(arena, *line));
    say("%s\n", agreement_text(arena, agreement_of(whole)));
    EACH (study, groups)
        if (study->cases.count == 1)
            say_advice(arena, study->cases.items[0]);
}

static void set_estimate(json_t *line, const char *key, estimate made)
{
    json_object_set_new(line, key,
                        json_pack("{sfsfsfsf}", "min", made.min, "median", made.median, "low",
                                  made.low, "high", made.high));
}

/* What is told of the rounds of one row, or of a solver's rows in several cases. */
typedef struct stage_times {
    size_t rounds;
    estimate parse, prepare, solve, first, startup, net;
} stage_times;

static json_t *json_of_row(const row *entry, stage_times times, double mazes)
{
    json_t *line = must(json_object());
    set_text(line, "solver", entry->solver);
    set_text(line, "status", entry->status);
    set_whole(line, "mazes", (uint64_t)mazes);
    set_whole(line, "rounds", times.rounds);
    set_estimate(line, "parse_ns", times.parse);
    set_estimate(line, "prepare_ns", times.prepare);
    set_estimate(line, "solve_ns", times.solve);
    if (times.first.median > 0)
        set_estimate(line, "first_ns", times.first);
    if (times.startup.median > 0)
        set_estimate(line, "startup_ns", times.startup);
    if (times.net.median > 0)
        set_estimate(line, "net_ns", times.net);
    set_real(line, "expanded", entry->expanded);
    set_whole(line, "peak_bytes", (uint64_t)entry->peak_bytes);
    set_whole(line, "prepared_bytes", (uint64_t)entry->prepared_bytes);
    if (entry->instructions > 0)
        set_real(line, "instructions", entry->instructions);
    if (entry->plugin)
        set_whole_or_null(line, "resident_bytes", (uint64_t)entry->resident_bytes);
    if (entry->bound > 1)
        set_real(line, "cost_ratio", entry->cost_ratio);
    if (entry->excluded)
        set_flag(line, "excluded", true);
    if (*entry->detail)
        set_text(line, "detail", entry->detail);
    return line;
}

static stage_times times_of(mb_arena *arena, const record *one, const row *entry)
{
    return (stage_times){solving_times(entry).count,     estimate_of(entry->parse_ns),
                         estimate_of(entry->prepare_ns), estimate_of(entry->solve_ns),
                         estimate_of(entry->first_ns),   estimate_of(entry->startup_ns),
                         net_time(arena, one, entry)};
}

static json_t *json_of_case_row(mb_arena *arena, const record *one, const row *entry)
{
    json_t *line = json_of_row(entry, times_of(arena, one, entry), one->mazes);
    set_text(line, "case", one->id);
    set_text(line, "role", role_name(entry));
    set_text(line, "rules", one->rules);
    if (one->graph_ns > 0)
        set_real(line, "graph_ns", one->graph_ns);
    if (entry->repeat_speedup > 0)
        set_real(line, "repeat_speedup", entry->repeat_speedup);
    if (entry->first_steps_ns.count > 0) {
        set_estimate(line, "first_steps_ns", estimate_of(entry->first_steps_ns));
        set_estimate(line, "longest_call_ns", estimate_of(entry->longest_call_ns));
    }
    if (one->maps > 0 && entry->prepare_ns.count > 0) {
        set_real(line, "prepare_ns_per_map", preparation_time(one, entry).median);
        set_whole(line, "break_even_queries", (uint64_t)break_even_queries(arena, one, entry));
    }
    return line;
}

/* A mean over only some of the mazes would mislead, so it is zero if any case lacks the stage. */
static void pool_stage(estimate *mean, estimate part, double weight, double earlier_weight)
{
    const bool is_lacking = part.high == 0 || (earlier_weight > 0 && mean->high == 0);
    *mean = is_lacking ? (estimate){0} : blend_estimates(*mean, earlier_weight, part, weight);
}

static void pool_times(stage_times *total, stage_times part, double weight, double earlier_weight)
{
    total->rounds = earlier_weight > 0 ? MB_MIN(total->rounds, part.rounds) : part.rounds;
    pool_stage(&total->parse, part.parse, weight, earlier_weight);
    pool_stage(&total->prepare, part.prepare, weight, earlier_weight);
    pool_stage(&total->solve, part.solve, weight, earlier_weight);
    pool_stage(&total->first, part.first, weight, earlier_weight);
    pool_stage(&total->startup, part.startup, weight, earlier_weight);
    pool_stage(&total->net, part.net, weight, earlier_weight);
}

/* A built-in solver's processes are among its cases, but not in its means. */
static void say_pooled(mb_arena *arena, const run *whole, const char *solver)
{
    row total = blank_row();
    stage_times times = {0};
    json_t *cases = json_array();
    double mazes = 0;
    EACH (one, whole->records) {
        const row *program = find_row_like(one, &(row){solver, AS_PROGRAM});
        const row *entry = program ? program : find_row(one, solver);
        if (!entry)
            continue;
        json_array_append_new(cases, json_of_case_row(arena, one, entry));
        if (!program && equal(one->kind, "process"))
            continue;
        if (mazes == 0 || (!is_timed(entry) && !is_faulty(&total))) {
            total.solver = solver;
            total.status = entry->status;
            total.detail = entry->detail;
            total.excluded = entry->excluded;
        }
        pool_times(&times, times_of(arena, one, entry), one->mazes, mazes);
        total.expanded = blend(total.expanded, mazes, entry->expanded, one->mazes);
        total.cost_ratio = blend(total.cost_ratio, mazes, entry->cost_ratio, one->mazes);
        total.instructions = blend(total.instructions, mazes, entry->instructions, one->mazes);
        total.peak_bytes = MB_MAX(total.peak_bytes, entry->peak_bytes);
        total.prepared_bytes = MB_MAX(total.prepared_bytes, entry->prepared_bytes);
        total.resident_bytes = MB_MAX(total.resident_bytes, entry->resident_bytes);
        total.plugin |= entry->plugin;
        total.bound = entry->bound;
        mazes += one->mazes;
    }
    if (!equal(total.status, "ok")) /* as in pool_stage() */
        total.instructions = 0;
    json_t *line = json_of_row(&total, times, mazes);
    json_object_set_new(line, "cases", cases);
    say_json(line);
}

void say_timings_as_json(mb_arena *arena, const run *whole, bool is_pooled)
{
    warn_of_remembering(arena, whole);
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
    if (has_failures(totals))
        return FOUND_FAULT;
    return well_if(totals.answers > 0 || totals.give_ups == 0 ||
                   mb_fail(error, MB_CANNOT_FINISH, NONE_ANSWERED));
}
