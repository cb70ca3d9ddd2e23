#include "harness/cli/command.h"
#include "harness/report/report.h"
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

static conclusion execute(const options *given, mb_error *error)
{
    mb_arena *arena = given->arena;
    const char *where = given->arguments.items[0];
    run whole;
    report content;
    if (!read_run(arena, where, &whole, error) ||
        !begin_report(arena, &whole, given->baseline, &content, error))
        return FAILED;
    const chart_list charts = content.charts;
    if (charts.count == 0)
        return well_if(mb_fail(error, MB_CANNOT_FINISH, "%s: there are no times to draw", where));
    const char *folder =
        given->out ? given->out : path_in(arena, run_folder(arena, where), PLOTS_FOLDER);
    mb_span drawing;
    output_list files = {0};
    if (!given->terminal &&
        !(add_charts(arena, charts, folder, given->png, given->pdf, &files, error) &&
          write_outputs(files, error)))
        return FAILED;
    EACH (drawn, charts) {
        if (given->terminal && !draw_chart(arena, drawn, TERMINAL, &drawing, error))
            return FAILED;
        say("%s\n", given->terminal ? drawing.bytes
                                    : format(arena, "%s.svg", path_in(arena, folder, drawn->name)));
    }
    return ALL_WELL;
}

const command plot_command = {
    .name = "plot",
    .arguments = "DIR",
    .summary = "draw a run's charts with gnuplot",
    .description =
        "Draws time, work and memory for each study of the run in DIR. The charts go to\n"
        "DIR/plots, or to --out, each beside a gnuplot script that you can edit.",
    .flags = "baseline png pdf terminal out",
    .examples = "mazebench plot run --png\nmazebench plot run --terminal",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
