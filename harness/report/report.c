#include "harness/report/report.h"

#include "harness/results/agreement.h"
#include "harness/results/rules.h"

const char ranking_explained[] =
    "Slowness is a solver's time divided by the fastest exact solver's, as a geometric mean over "
    "a study's cases. Where a solver gave up, only the time that it had is counted. Its figure is "
    "then a lower bound (>), and it ranks below those that finished more. On a set of maps, "
    "slowness compares the mean times of the solvers that finished them all.";

static table table_of_pairs(mb_arena *arena, const char *heading, const char *const pairs[][2],
                            size_t count)
{
    table out = new_table(arena, heading);
    for (size_t i = 0; i < count; i++) {
        add_cell(&out, pairs[i][0]);
        add_cell(&out, pairs[i][1]);
    }
    return out;
}

table terms_table(mb_arena *arena)
{
    static const char *const terms[][2] = {
        {"per query", "Each query is asked once, of a solver that has been asked none of them. "
                      "Releases 1.0 and 1.1 asked them over and over."},
        {"repeated", "The time when the same is asked over and over, which warms the caches."},
        {"95% interval", "Where the median of the rounds would lie if there were many more."},
        {"second copy",
         "The quickest solver that prepares in under 50 ms, timed again in a process of its own."},
        {"noise floor", "How far that copy's time is from the original's, though they are the "
                        "same. A ratio within it is \"no clear difference\"."},
        {"expanded", "The states that a search took up, on average. It is blank for a solver that "
                     "does not count them."},
        {"memory", "The most that solving needed. Charts and sets of maps add what was kept."},
        {"~", "The solver allocates for itself, so this is how much its process grew."},
        {"kept", "The memory that a solver holds on to after preparing."},
        {"pays after", "The queries after which preparing has saved as much time as it took, "
                       "against the fastest exact solver that does not prepare. A dash means that "
                       "it never does, or that there is no such solver."},
        {"inexact", "The solver need not find the best path."},
        {"cost ratio", "The cost of its paths over the best, on average."},
        {"failed check", "The program gave a wrong answer or crashed in the check that comes "
                         "before timing, so it is not timed."},
        {"may remember", "The solver is so much quicker when asked again that it may be giving "
                         "stored answers, so a time from repeats is not ranked."},
    };
    return table_of_pairs(arena, "<term|<meaning", terms, MB_COUNT(terms));
}

strings caveats_of(mb_arena *arena, const run *whole)
{
    strings lines = fault_lines(arena, whole);
    const strings missing = missing_cases(arena, whole);
    bool are_processes = true;
    EACH (id, missing)
        are_processes &= strstr(*id, "/process/") != NULL;
    if (missing.count > 0)
        addf(arena, &lines, "The run is unfinished: it lacks %s%s.",
             counted(missing.count, "case").text,
             are_processes ? " of whole processes, which need hyperfine" : "");
    if (whole->head.shards > 0)
        addf(arena, &lines, "This is only shard %.0f of %.0f.", whole->head.shard,
             whole->head.shards);
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (*entry->warning)
                add_once(arena, &lines, entry->warning);
    const strings remembering = remembering_warnings(arena, whole);
    APPEND(arena, lines, remembering);
    APPEND(arena, lines, whole->head.warnings);
    return lines;
}

table machine_table(mb_arena *arena, const header *head)
{
    const char *const facts[][2] = {
        {"processor", format(arena, "%s, %s, %s path", head->processor,
                             counted((uint64_t)head->cores, "core").text, head->cpu_path)},
        {"system", format(arena, "%s, %s of memory, load %.1f at the start", head->system,
                          as_bytes(head->memory_bytes).text, head->load)},
        {"build", format(arena, "mazebench %s, commit %s, %s, %s", head->version, head->commit,
                         head->compiler, head->flags)},
        {"started", head->started},
        {"command", head->command},
    };
    return table_of_pairs(arena, "<of this run|<value", facts, MB_COUNT(facts));
}

static chapter make_chapter(chart_maker *maker, const group *study, const char *baseline,
                            bool charts_each_map)
{
    mb_arena *arena = maker->arena;
    const record *first = study->cases.items[0];
    chapter made = {study, .rules = rules_sentence(arena, first),
                    .first_chart = maker->charts.count};
    if (study->is_set) {
        made.set = summarise_set(arena, study, baseline);
        made.tables = set_tables(arena, &made.set);
        chart_set(maker, &made.set);
    } else if (study->cases.count == 1 || equal(study->kind, "check")) {
        EACH (one, study->cases)
            PUSH(arena, made.tables, case_table(arena, *one));
        made.advice = advice_for(arena, first);
    } else {
        made.tables = ranking_tables(arena, study);
    }
    if (study->is_set ? charts_each_map
                      : equal(study->kind, "solve") || equal(study->kind, "process"))
        chart_study(maker, study);
    made.end_chart = maker->charts.count;
    return made;
}

bool begin_report(mb_arena *arena, const run *whole, const char *baseline, report *content,
                  mb_error *error)
{
    enum { FEW_MAPS = 4 }; /* which get charts of their own beside those of their set */
    chart_maker maker = {arena, solvers_of(arena, whole)};
    if (baseline && !contains(maker.solvers, baseline))
        return mb_fail(error, MB_BAD_INPUT,
                       "--baseline: this run has no solver called '%.100s'; choose from %s",
                       baseline, join(arena, maker.solvers, ", "));
    const group_list groups = group_records(arena, whole);
    size_t maps = 0;
    EACH (study, groups)
        maps += study->is_set ? study->cases.count : 0;
    *content = (report){whole};
    EACH (study, groups)
        PUSH(arena, content->chapters, make_chapter(&maker, study, baseline, maps <= FEW_MAPS));
    content->charts = maker.charts;
    return true;
}
