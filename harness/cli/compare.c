#include "harness/cli/command.h"
#include "harness/results/gate.h"
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/table.h"

static const double default_threshold = 12;

static void say_finding_as_json(const finding *found)
{
    json_t *line = json_object();
    set_text(line, "case", found->subject);
    set_text(line, "solver", found->solver);
    set_text(line, "change", change_name(found->kind));
    set_real(line, "old_ns", found->old_ns);
    set_real(line, "new_ns", found->new_ns);
    set_real(line, "ratio", found->ratio.median);
    set_real(line, "low", found->ratio.low);
    set_real(line, "high", found->ratio.high);
    set_text(line, "detail", found->detail);
    say_json(line);
}

static void add_finding(table *sheet, const finding *found)
{
    const bool has_times = found->ratio.median > 0;
    add_cell(sheet, found->subject);
    add_cell(sheet, found->solver);
    add_cell(sheet, has_times ? as_duration(found->old_ns).text : "");
    add_cell(sheet, has_times ? as_duration(found->new_ns).text : "");
    add_cell(sheet, has_times ? format(sheet->arena, "%+.1f%% (%+.1f to %+.1f)",
                                       100 * found->ratio.median - 100,
                                       100 * found->ratio.low - 100, 100 * found->ratio.high - 100)
                              : "");
    add_cell(sheet,
             format(sheet->arena, "%s%s%s%s", is_regression(found->kind) ? "REGRESSION: " : "",
                    change_name(found->kind), *found->detail ? ": " : "", found->detail));
}

static conclusion execute(const options *given, mb_error *error)
{
    mb_arena *arena = given->arena;
    run before, after;
    if (!read_run(arena, given->arguments.items[0], &before, error) ||
        !read_run(arena, given->arguments.items[1], &after, error))
        return FAILED;
    const comparison all =
        compare_runs(arena, &before, &after,
                     (given->threshold > 0 ? given->threshold : default_threshold) / 100);
    EACH (remark, all.remarks)
        note("warning: %s", printable(arena, *remark));
    if (all.findings.count == 0)
        return well_if(mb_fail(error, MB_CANNOT_FINISH,
                               "nothing was compared: the runs have no solver on the same mazes"));

    table sheet = new_table(arena, "<case|<solver|>old|>new|>change, less drift|<verdict");
    size_t regressions = 0;
    EACH (found, all.findings) {
        regressions += is_regression(found->kind);
        add_finding(&sheet, found);
        if (given->json)
            say_finding_as_json(found);
    }
    if (given->json) {
        say_json(json_pack("{sIsIsf}", "compared", (json_int_t)all.findings.count, "regressions",
                           (json_int_t)regressions, "drift", all.drift));
    } else {
        say_table(&sheet);
        say("\n%s in %s.",
            regressions > 0 ? counted(regressions, "regression").text : "No regression",
            counted(all.findings.count, "comparison").text);
        say(all.drift > 0 ? " The calibration load drifted by %+.1f%%, which is allowed for.\n"
                          : "\n",
            100 * all.drift - 100);
    }
    return regressions > 0 ? FOUND_FAULT : ALL_WELL;
}

const command compare_command = {
    .name = "compare",
    .arguments = "OLD NEW",
    .summary = "fail if a run is slower than an earlier one, works more, or answers otherwise",
    .description =
        "Compares two runs of one suite, solver by solver, and exits 1 on a regression.\n"
        "Times are taken relative to a fixed load that each run has timed, so a machine\n"
        "that was slower as a whole raises no alarm.",
    .flags = "threshold json",
    .examples = "mazebench compare before after",
    .least_arguments = 2,
    .most_arguments = 2,
    .run = execute,
};
