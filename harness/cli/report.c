#include "harness/cli/command.h"
#include "harness/report/page.h"
#include "harness/report/tables.h"
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

static bool publish(mb_arena *arena, const char *folder, const char *name, mb_span content,
                    mb_error *error)
{
    const char *path = path_in(arena, folder, name);
    if (!write_file(path, content, error))
        return false;
    say("%s\n", path);
    return true;
}

/* Without gnuplot the tables are still written, and then the failure is told. */
static bool write_report(const options *given, mb_error *error)
{
    mb_arena *arena = given->arena;
    run whole;
    const char *folder = given->out ? given->out : run_folder(arena, given->arguments.items[0]);
    if (!read_run(arena, given->arguments.items[0], &whole, error) || !make_folders(folder, error))
        return false;
    report content = {&whole, group_records(arena, &whole)};
    content.charts = make_charts(arena, &whole, content.groups);
    mb_span *images = NULL;
    mb_error undrawn;
    if (write_charts(arena, content.charts, path_in(arena, folder, PLOTS_FOLDER), given->png,
                     &images, &undrawn))
        content.images = images;
    text csv = {.arena = arena};
    const table sheet = export_table(arena, &whole);
    put_csv_table(&csv, &sheet);
    if (!may_go_on(error) ||
        !publish(arena, folder, "report.html", html_report(arena, &content), error) ||
        !publish(arena, folder, "report.md", markdown_report(arena, &content), error) ||
        !publish(arena, folder, "results.csv", span_of(&csv), error))
        return false;
    return content.images ||
           mb_fail(error, undrawn.kind, "the report has no charts: %s", undrawn.message);
}

static conclusion execute(const options *given, mb_error *error)
{
    return well_if(write_report(given, error));
}

const command report_command = {
    .name = "report",
    .arguments = "DIR",
    .summary = "write a run up as one HTML page, a Markdown summary and CSV",
    .description = "Writes report.html, report.md, results.csv and the charts for the run in DIR,\n"
                   "there or in --out. The page needs no other file and no network.",
    .flags = "png out",
    .examples = "mazebench report run",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
