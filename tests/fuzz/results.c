#include "harness/report/report.h"
#include "harness/results/gate.h"
#include "harness/results/store.h"
#include "tests/fuzz/fuzz.h"

/* Whatever opens must go through every reader, and show no slowdown against itself. */
static void try_input(mb_arena *arena, mb_span input)
{
    run whole;
    if (!parse_run(arena, input, "fuzz", &whole, &(mb_error){0}))
        return;
    report content;
    begin_report(arena, &whole, NULL, &content, &(mb_error){0});
    EACH (drawn, content.charts) {
        gnuplot_commands(arena, drawn, SVG);
        gnuplot_commands(arena, drawn, NARROW_SVG);
    }
    require(!strstr(strstr(html_report(arena, &content).bytes, "<script") + 1, "<script"));
    markdown_report(arena, &content);
    results_csv(arena, &whole);
    sets_csv(arena, &content);
    queries_csv(arena, &whole);
    const comparison itself = compare_runs(arena, &whole, &whole, 0.1);
    EACH (found, itself.findings)
        require(found->kind != SLOWER);
}
