/* Runs gnuplot. It exits 0 on a full disk, so its output is captured and the files are written
 * here. */
#include "harness/report/gnuplot.h"

#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/process.h"
#include "harness/support/signals.h"

enum { GNUPLOT_SECONDS = 60 };

bool draw_chart(mb_arena *arena, const chart *drawn, medium kind, mb_span *image, mb_error *error)
{
    catch_signals();
    const char *scratch = require_tool("gnuplot", error) ? make_scratch_folder(arena, error) : NULL;
    if (!scratch)
        return false;
    job task = {(const char *[]){"gnuplot", "-d", "chart.gp", NULL}, scratch,
                .seconds = GNUPLOT_SECONDS};
    const bool ok = write_file(path_in(arena, scratch, "chart.gp"),
                               gnuplot_commands(arena, drawn, kind), error) &&
                    run_job(&task, arena, error);
    remove_scratch_folder(scratch);
    if (ok && (!job_succeeded(&task) || task.output.length == 0))
        return mb_fail(error, MB_CANNOT_FINISH, "gnuplot could not draw the chart %s (%s):%s",
                       drawn->name, describe_status(task.end.status).text,
                       last_words(&task, arena));
    *image = span_of(&task.output);
    return ok;
}

static bool write_chart(mb_arena *arena, const chart *drawn, medium kind, const char *stem,
                        mb_span *image, mb_error *error)
{
    static const char *const endings[] = {[SVG] = "svg", [PNG] = "png", [PDF] = "pdf"};
    return draw_chart(arena, drawn, kind, image, error) &&
           write_file(format(arena, "%s.%s", stem, endings[kind]), *image, error);
}

bool write_charts(mb_arena *arena, chart_list charts, const char *folder, bool with_png,
                  bool with_pdf, mb_error *error)
{
    if (charts.count > 0 && !(require_tool("gnuplot", error) && make_folders(folder, error)))
        return false;
    for (size_t i = 0; i < charts.count; i++) {
        chart *drawn = &charts.items[i];
        const char *stem = path_in(arena, folder, drawn->name);
        mb_span other = {0};
        if (!write_file(format(arena, "%s.gp", stem), gnuplot_commands(arena, drawn, SVG), error) ||
            !write_chart(arena, drawn, SVG, stem, &drawn->svg, error) ||
            (with_png && !write_chart(arena, drawn, PNG, stem, &other, error)) ||
            (with_pdf && !write_chart(arena, drawn, PDF, stem, &other, error)))
            return false;
        show_progress("drawing", i + 1, charts.count);
    }
    return true;
}
