#include "harness/report/report.h"

#include "harness/support/units.h"

const char ranking_explained[] =
    "Slowness is a solver's time divided by the fastest exact solver's, as a geometric mean over "
    "a study's cases. Where a solver gave up, only the time that it had is counted. Its figure is "
    "then a lower bound (>), and it ranks below those that finished more.";

strings caveats_of(mb_arena *arena, const run *whole)
{
    strings lines = fault_lines(arena, whole);
    const strings missing = missing_cases(arena, whole);
    bool are_processes = true;
    EACH (id, missing)
        are_processes &= strstr(*id, "/process/") != NULL;
    if (missing.count > 0)
        addf(arena, &lines, "The run is unfinished: it lacks %s%s.",
             counted(missing.count, "case").text,
             are_processes ? " of whole processes, which need hyperfine" : "");
    if (whole->head.shards > 0)
        addf(arena, &lines, "This is only shard %.0f of %.0f.", whole->head.shard,
             whole->head.shards);
    APPEND(arena, lines, whole->head.warnings);
    return lines;
}

table machine_table(mb_arena *arena, const header *head)
{
    const char *const facts[][2] = {
        {"processor", format(arena, "%s, %s, %s path", head->processor,
                             counted((uint64_t)head->cores, "core").text, head->cpu_path)},
        {"system", format(arena, "%s, %s of memory, load %.1f at the start", head->system,
                          as_bytes(head->memory_bytes).text, head->load)},
        {"build", format(arena, "mazebench %s, commit %s, %s, %s", head->version, head->commit,
                         head->compiler, head->flags)},
        {"started", head->started},
        {"command", head->command},
    };
    table out = new_table(arena, "<of this run|<value");
    for (size_t i = 0; i < MB_COUNT(facts); i++) {
        add_cell(&out, facts[i][0]);
        add_cell(&out, facts[i][1]);
    }
    return out;
}

static chapter make_chapter(chart_maker *maker, const group *study, const char *baseline,
                            bool charts_each_map)
{
    mb_arena *arena = maker->arena;
    chapter made = {study, .first_chart = maker->charts.count};
    if (study->is_set) {
        const set_summary all = summarise_set(arena, study, baseline);
        made.summary = set_table(arena, &all);
        chart_set(maker, &all);
    } else {
        made.summary = study->cases.count > 1 ? ranking_table(arena, study)
                                              : case_table(arena, study->cases.items[0]);
    }
    if (study->is_set ? charts_each_map
                      : equal(study->kind, "solve") || equal(study->kind, "process"))
        chart_study(maker, study);
    made.end_chart = maker->charts.count;
    return made;
}

bool begin_report(mb_arena *arena, const run *whole, const char *baseline, report *content,
                  mb_error *error)
{
    enum { FEW_MAPS = 4 }; /* which get charts of their own beside those of their set */
    chart_maker maker = {arena, solvers_of(arena, whole)};
    if (baseline && !contains(maker.solvers, baseline))
        return mb_fail(error, MB_BAD_INPUT,
                       "--baseline: this run has no solver called '%.100s'; choose from %s",
                       baseline, join(arena, maker.solvers, ", "));
    const group_list groups = group_records(arena, whole);
    size_t maps = 0;
    EACH (study, groups)
        maps += study->is_set ? study->cases.count : 0;
    *content = (report){whole};
    EACH (study, groups)
        PUSH(arena, content->chapters, make_chapter(&maker, study, baseline, maps <= FEW_MAPS));
    content->charts = maker.charts;
    return true;
}
