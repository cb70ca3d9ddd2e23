#include "harness/report/report.h"
#include "harness/cli/command.h"
#include "harness/results/picture.h"
#include "harness/results/rules.h"
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

/* Release 1.1 stored neither a script's tiles nor its routes. They can be had again from the
 * catalogue, if its script is as it was. */
static void upgrade_picture(mb_arena *arena, record *one)
{
    mb_error error;
    const puzzle *own = catalogue_puzzle_of(arena, one);
    if (!own)
        return;
    store_tiles(own->rules, one);
    const mb_ruleset *rules = with_stored_settings(arena, one, own->rules);
    grid_file read;
    SCRATCH_BATCH(work);
    if (rules && own->read(arena, span_from(one->maze), &(reading_request){rules}, &read, &error) &&
        add_board(&work, &read.board, rules, (source){0}, &error))
        EACH (entry, one->rows)
            add_route_of_path(arena, &work.queries.items->maze, entry);
}

/* Adds the rest to the files, and writes them all. Standard output has just the three that scripts
 * may count on. */
static bool publish(mb_arena *arena, const report *content, const char *folder, output_list files,
                    mb_error *error)
{
    const char *page = path_in(arena, folder, "report.html"),
               *summary = path_in(arena, folder, "report.md"),
               *rows = path_in(arena, folder, "results.csv"),
               *tables = path_in(arena, folder, "tables");
    add_output(arena, &files, page, html_report(arena, content),
               "<!DOCTYPE html>*<title>mazebench: *<section id=\"machine\">*</html>\n");
    add_output(arena, &files, summary, markdown_report(arena, content),
               "# mazebench: *\n## Machine and command\n*|\n");
    add_output(arena, &files, rows, results_csv(arena, content->whole),
               "case,study,kind,rules,family,solver,role,status,*");
    text others = {.arena = arena};
    const mb_span sets = sets_csv(arena, content), times = queries_csv(arena, content->whole);
    if (sets.length > 0) {
        const char *path = path_in(arena, folder, "sets.csv");
        add_output(arena, &files, path, sets, "set,over,solver,role,baseline,*");
        putf(&others, ", the sets of maps in %s", path);
    }
    if (times.length > 0) {
        const char *path = path_in(arena, folder, "queries.csv");
        add_output(arena, &files, path, times, "case,set,solver,query,length,time_ns[,\n]*");
        putf(&others, ", and each query in %s", path);
    }
    add_latex_tables(arena, content, tables, &files);
    if (!write_outputs(files, error) || !make_folders(tables, error))
        return false;
    say("%s\n%s\n%s\n", page, summary, rows);
    note("The tables for LaTeX are in %s%s.", tables, string_of(&others));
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
        !begin_report(arena, &whole, given->baseline, &content, error))
        return false;
    EACH (one, whole.records)
        if (equal(one->kind, "picture") && lacks_tiles(one))
            upgrade_picture(arena, one);
    mb_error undrawn;
    output_list files = {0};
    content.has_images = add_charts(arena, content.charts, path_in(arena, folder, PLOTS_FOLDER),
                                    given->png, given->pdf, &files, &undrawn) &&
                         draw_narrow_charts(arena, content.charts, &undrawn);
    if (!may_go_on(error) || !publish(arena, &content, folder, files, error))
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
        "the run in DIR, there or in --out. A run on maps also gets queries.csv, and one\n"
        "on several gets sets.csv. The page needs no other file and no network.",
    .flags = "baseline png pdf out",
    .examples = "mazebench report run\nmazebench report run --baseline jps --pdf",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = execute,
};
