#include "harness/report/report.h"
#include "harness/cli/command.h"
#include "harness/puzzle/catalogue.h"
#include "harness/results/picture.h"
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

/* Release 1.1 stored neither a script's tiles nor its routes. They can be had again from the
 * catalogue, if its script is as it was. No other script that stored results name is ever run. */
static void upgrade_picture(mb_arena *arena, record *one)
{
    mb_error error;
    const puzzle *own = contains(catalogue_names(arena), one->rules)
                            ? find_puzzle(one->rules, false, &error)
                            : NULL;
    if (!own || !equal(hash_text(arena, own->hash), one->script_hash))
        return;
    store_tiles(own->rules, one);
    const mb_ruleset *rules = with_stored_settings(arena, one, own->rules);
    grid_file read;
    SCRATCH_BATCH(work);
    if (rules && own->read(arena, span_from(one->maze), &(reading_request){rules}, &read, &error) &&
        add_board(&work, &read.board, rules, (source){0}, &error))
        EACH (entry, one->rows)
            store_route(arena, &work.queries.items->maze, entry);
}

static bool publish(mb_arena *arena, const char *folder, const char *name, mb_span content,
                    mb_error *error)
{
    const char *path = path_in(arena, folder, name);
    if (!write_file(path, content, error))
        return false;
    say("%s\n", path);
    return true;
}

/* Standard output has just the three files that scripts may count on. */
static bool export_more(mb_arena *arena, const report *content, const char *folder, mb_error *error)
{
    const mb_span queries = queries_csv(arena, content->whole);
    const char *tables = path_in(arena, folder, "tables"),
               *path = path_in(arena, folder, "queries.csv");
    if (!write_latex_tables(arena, content, tables, error) ||
        (queries.length > 0 && !write_file(path, queries, error)))
        return false;
    note("The tables for LaTeX are in %s%s%s.", tables,
         queries.length > 0 ? ", and the time of each query in " : "",
         queries.length > 0 ? path : "");
    return true;
}

/* Without gnuplot the tables are still written, and then the failure is told. */
static bool write_report(const options *given, mb_error *error)
{
    mb_arena *arena = given->arena;
    run whole;
    const char *folder = given->out ? given->out : run_folder(arena, given->arguments.items[0]);
    report content;
    if (!read_run(arena, given->arguments.items[0], &whole, error) ||
        !begin_report(arena, &whole, given->baseline, &content, error) ||
        !make_folders(folder, error))
        return false;
    EACH (one, whole.records)
        if (equal(one->kind, "picture") && lacks_tiles(one))
            upgrade_picture(arena, one);
    mb_error undrawn;
    content.has_images = write_charts(arena, content.charts, path_in(arena, folder, PLOTS_FOLDER),
                                      given->png, given->pdf, &undrawn);
    if (!may_go_on(error) ||
        !publish(arena, folder, "report.html", html_report(arena, &content), error) ||
        !publish(arena, folder, "report.md", markdown_report(arena, &content), error) ||
        !publish(arena, folder, "results.csv", results_csv(arena, &whole), error) ||
        !export_more(arena, &content, folder, error))
        return false;
    return content.has_images ||
           mb_fail(error, undrawn.kind, "the report has no charts: %s", undrawn.message);
}

static conclusion execute(const options *given, mb_error *error)
{
    return well_if(write_report(given, error));
}

const command report_command = {
    .name = "report",
    .arguments = "DIR",
    .summary = "write a run up as one HTML page, and as Markdown, CSV and LaTeX",
    .description =
        "Writes report.html, report.md, results.csv, the charts and the LaTeX tables for\n"
        "the run in DIR, there or in --out. A run on maps also gets queries.csv. The page\n"
        "needs no other file and no network.",
    .flags = "baseline png pdf out",
    .examples = "mazebench report run\nmazebench report run --baseline jps --pdf",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
