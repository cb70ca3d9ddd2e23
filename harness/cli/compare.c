#include <math.h>

#include "harness/cli/command.h"
#include "harness/cli/race.h"
#include "harness/results/gate.h"
#include "harness/results/store.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/table.h"

static const double default_threshold = 12;

/* In percent. */
static double threshold_of(const options *given)
{
    return given->threshold > 0 ? given->threshold : default_threshold;
}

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
    set_text(line, "outcome", ruling_name(found->speed));
    if (found->old_instructions > 0) {
        set_real(line, "old_instructions", found->old_instructions);
        set_real(line, "new_instructions", found->new_instructions);
    }
    say_json(line);
}

static const char *amount_text(mb_arena *arena, double ns, double instructions)
{
    if (instructions > 0)
        return format(arena, "%s instructions", as_count(round(instructions)).text);
    return ns > 0 ? format(arena, "%s", as_duration(ns).text) : "";
}

static const char *verdict_text(mb_arena *arena, const finding *found)
{
    const char *verdict = ruling_name(found->speed);
    if (is_regression(found->kind))
        verdict = format(arena, "REGRESSION: %s", change_name(found->kind));
    else if (found->kind == FASTER)
        verdict = format(arena, "%s: faster", verdict);
    return format(arena, "%s%s%s", verdict, *found->detail ? ": " : "", found->detail);
}

static void add_finding(table *out, const finding *found)
{
    mb_arena *arena = out->arena;
    add_cell(out, found->subject);
    add_cell(out, found->solver);
    add_cell(out, amount_text(arena, found->old_ns, found->old_instructions));
    add_cell(out, amount_text(arena, found->new_ns, found->new_instructions));
    add_cell(out, change_text(arena, found->ratio));
    add_cell(out, verdict_text(arena, found));
}

static bool is_conclusive(const comparison *all)
{
    return all->inconclusive == 0 && all->gaps.count == 0;
}

static void say_as_json(const comparison *all)
{
    EACH (found, all->findings)
        say_finding_as_json(found);
    json_t *line = json_object();
    set_whole(line, "compared", all->findings.count);
    set_whole(line, "regressions", all->regressions);
    set_real(line, "drift", all->drift);
    set_whole(line, "inconclusive", all->inconclusive);
    set_whole(line, "missing", all->gaps.count);
    set_flag(line, "conclusive", is_conclusive(all));
    say_json(line);
}

static void say_as_text(const options *given, const comparison *all)
{
    table out = new_table(given->arena, "<case|<solver|>old|>new|>change|<verdict");
    EACH (found, all->findings)
        add_finding(&out, found);
    say_table(&out);
    say("\n%s in %s.",
        all->regressions > 0 ? counted(all->regressions, "regression").text
        : is_conclusive(all) ? "No regression"
                             : "Inconclusive: nothing is proved slower",
        counted(all->findings.count, "comparison").text);
    if (all->regressions == 0 && is_conclusive(all))
        say(" The threshold for times is %g%%.", threshold_of(given));
    if (all->inconclusive > 0)
        say(" Too noisy to tell: %zu.", all->inconclusive);
    if (all->gaps.count > 0)
        say(" The comparison is incomplete; the warnings say what is missing.");
    if (all->drift > 0)
        say(" The calibration load drifted by %+.1f%%.", 100 * all->drift - 100);
    say("\n");
    if (all->inconclusive > 0)
        say("To decide, race the two with bench --baseline, or make both runs with "
            "--instructions.\n");
    if (all->regressions == 0 && !is_conclusive(all) && !given->strict)
        say(STRICT_WOULD_FAIL);
}

static conclusion execute(const options *given, mb_error *error)
{
    mb_arena *arena = given->arena;
    run before, after;
    if (!read_run(arena, given->arguments.items[0], &before, error) ||
        !read_run(arena, given->arguments.items[1], &after, error))
        return FAILED;
    const comparison all = compare_runs(arena, &before, &after, threshold_of(given) / 100);
    EACH (remark, all.remarks)
        note("warning: %s", printable(arena, *remark));
    EACH (gap, all.gaps)
        note("warning: %s", printable(arena, *gap));
    if (all.findings.count == 0)
        return well_if(mb_fail(error, MB_CANNOT_FINISH,
                               "nothing was compared: the runs have no solver on the same mazes"));

    if (given->json)
        say_as_json(&all);
    else
        say_as_text(given, &all);
    if (all.regressions > 0)
        return FOUND_FAULT;
    return well_unless_strict(given, is_conclusive(&all) ? NULL : "the comparison is inconclusive",
                              error);
}

const command compare_command = {
    .name = "compare",
    .arguments = "OLD NEW",
    .summary = "fail if a run is slower than an earlier one, works more, or answers otherwise",
    .description =
        "Compares two runs of one suite, solver by solver, and exits 1 on a regression.\n"
        "Each is slower, not slower, or too noisy to tell. Instructions are compared where\n"
        "both runs counted them; otherwise times. Unless a fixed load shows that the machine\n"
        "was steady in both runs, only a very large change in time is decided.",
    .flags = "threshold strict json",
    .examples = "mazebench compare before after",
    .least_arguments = 2,
    .most_arguments = 2,
    .run = execute,
};
