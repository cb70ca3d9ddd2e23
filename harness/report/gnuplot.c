/* Runs gnuplot. It exits 0 on a full disk, so its output is captured and the files are written
 * by us. */
#include "harness/report/gnuplot.h"

#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/process.h"
#include "harness/support/signals.h"
#include "maze/formats/lines.h"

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
    if (kind == TERMINAL && mb_starts_with(*image, "\f")) /* which comes despite `nofeed` */
        *image = mb_after(*image, 1);
    return ok;
}

/* An image is known as ours by its width: 760 in SVG, and twice that in PNG. A PDF hides its own,
 * so it is known by the commands beside it. */
static const struct {
    const char *ending, *signature;
} media[] = {
    [SVG] = {"svg", "<?xml*<svg*width=\"760\"*Produced by GNUPLOT*"},
    [PNG] = {"png", "\x89PNG????????IHDR  \x05\xf0*"},
    [PDF] = {"pdf", "%PDF-*"},
};

static bool add_image(mb_arena *arena, chart *drawn, medium kind, const char *stem,
                      output_list *files, mb_error *error)
{
    output_file image = {format(arena, "%s.%s", stem, media[kind].ending)};
    if (!draw_chart(arena, drawn, kind, &image.content, error))
        return false;
    image.may_replace = has_signature(image.path, media[kind].signature) &&
                        (kind != PDF || exists(format(arena, "%s.gp", stem)));
    PUSH(arena, *files, image);
    if (kind == SVG)
        drawn->svg = image.content;
    return true;
}

bool add_charts(mb_arena *arena, chart_list charts, const char *folder, bool with_png,
                bool with_pdf, output_list *files, mb_error *error)
{
    if (charts.count > 0 && !require_tool("gnuplot", error))
        return false;
    for (size_t i = 0; i < charts.count; i++) {
        chart *drawn = &charts.items[i];
        const char *stem = path_in(arena, folder, drawn->name);
        add_output(arena, files, format(arena, "%s.gp", stem), gnuplot_commands(arena, drawn, SVG),
                   "# Draw again with: gnuplot *");
        if (!add_image(arena, drawn, SVG, stem, files, error) ||
            (with_png && !add_image(arena, drawn, PNG, stem, files, error)) ||
            (with_pdf && !add_image(arena, drawn, PDF, stem, files, error)))
            return false;
        show_progress("drawing", i + 1, charts.count);
    }
    return true;
}

bool draw_narrow_charts(mb_arena *arena, chart_list charts, mb_error *error)
{
    for (size_t i = 0; i < charts.count; i++) {
        chart *drawn = &charts.items[i];
        if (!draw_chart(arena, drawn, NARROW_SVG, &drawn->narrow_svg, error))
            return false;
        show_progress("drawing for phones", i + 1, charts.count);
    }
    return true;
}
