#include "harness/report/page.h"
#include "harness/report/tables.h"
#include "harness/support/escape.h"
#include "harness/support/units.h"

const char ranking_explained[] = "Slowness is the geometric mean, over a study's cases, of a "
                                 "solver's time divided by the fastest "
                                 "exact solver's. Where a solver gave up, only the time that it "
                                 "had is counted, so its figure is a "
                                 "lower bound (>) and it ranks below those that finished more.";

static bool are_all_processes(strings ids)
{
    EACH (id, ids)
        if (!strstr(*id, "/process/"))
            return false;
    return true;
}

strings caveats_of(mb_arena *arena, const run *whole)
{
    strings lines = fault_lines(arena, whole);
    const strings missing = missing_cases(arena, whole);
    if (missing.count > 0)
        PUSH(arena, lines,
             format(arena, "The run is unfinished: it lacks %s%s.",
                    counted(missing.count, "case").text,
                    are_all_processes(missing) ? " of whole processes, which need hyperfine" : ""));
    if (whole->head.shards > 0)
        PUSH(arena, lines,
             format(arena, "This is only shard %.0f of %.0f.", whole->head.shard,
                    whole->head.shards));
    EACH (warning, whole->head.warnings)
        PUSH(arena, lines, *warning);
    return lines;
}

static void put_group(text *out, const report *content, const group *study)
{
    mb_arena *arena = out->arena;
    if (equal(study->kind, "picture"))
        return;
    const bool is_single = study->cases.count == 1 || equal(study->kind, "check");
    EACH (one, study->cases) {
        if (!is_single && one > study->cases.items)
            break;
        putf(out, "\n## %s\n\n",
             for_markdown(arena,
                          is_single ? case_heading(arena, *one) : group_heading(arena, study)));
        const table sheet = is_single ? case_table(arena, *one) : ranking_table(arena, study);
        put_markdown_table(out, &sheet);
    }
    if (shows_growth(study))
        putf(out, "\n%s\n", growth_explained);
    const chart_list charts = charts_of(content->charts, study);
    EACH (drawn, charts)
        if (content->images && ends_with(drawn->name, "-time"))
            putf(out, "\n![%s](" PLOTS_FOLDER "/%s.svg)\n", for_markdown(arena, drawn->title),
                 drawn->name);
}

mb_span markdown_report(mb_arena *arena, const report *content)
{
    const run *whole = content->whole;
    text out = {.arena = arena};
    putf(&out, "# mazebench: %s\n\n**%s**\n\n", for_markdown(arena, whole->head.title),
         agreement_text(arena, agreement_of(whole)));
    const strings caveats = caveats_of(arena, whole);
    EACH (line, caveats)
        putf(&out, "- %s\n", for_markdown(arena, *line));
    putf(&out, "%s%s\n", caveats.count > 0 ? "\n" : "", for_markdown(arena, ranking_explained));
    EACH (study, content->groups)
        put_group(&out, content, study);
    put(&out, "\n## Machine and command\n\n");
    const table machine = machine_table(arena, &whole->head);
    put_markdown_table(&out, &machine);
    return span_of(&out);
}
