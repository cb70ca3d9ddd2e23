#include "harness/report/tables.h"

#include "harness/results/sets.h"
#include "harness/support/units.h"

const char *case_heading(mb_arena *arena, const record *one)
{
    const char *size = *one->family ? format(arena, " of %s", case_label(arena, one)) : "";
    const char *supply =
        one->maps > 0 ? format(arena, "%s on %s", counted((uint64_t)one->mazes, "query").text,
                               counted((uint64_t)one->maps, "map").text)
                      : format(arena, "%s", counted((uint64_t)one->mazes, "maze").text);
    const char *graph = one->graph_ns > 0 ? format(arena, "; its graph takes %s more to build",
                                                   as_duration(one->graph_ns).text)
                                          : "";
    return format(arena, "%s: %s%s%s%s%s%s%s", one->id, supply, size, *one->rules ? ", " : "",
                  one->rules, *one->rules ? " rules" : "", one->tiles ? ", with tiles" : "", graph);
}

const char *group_heading(mb_arena *arena, const group *study)
{
    const record *one = study->cases.items[0];
    const char *measure = equal(study->kind, "process") ? "time of a whole process"
                          : one->maps > 0               ? "time per query"
                          : *one->script_hash           ? "time per search, once its graph is built"
                                                        : "time per maze";
    const char *supply =
        study->is_set ? format(arena, "%s on %s, ", counted(count_queries(study), "query").text,
                               counted(study->cases.count, "map").text)
                      : "";
    return format(arena, "%s: %s (%s%s rules%s%s)", study->study, measure, supply, one->rules,
                  one->tiles ? ", with tiles" : "", one->paths ? ", with paths" : "");
}

static const char *status_text(const row *entry)
{
    return equal(entry->status, "timeout")  ? "gave up"
           : equal(entry->status, "memory") ? "out of memory"
                                            : entry->status;
}

static const char *ratio_text(mb_arena *arena, const record *one, const row *entry)
{
    const bool is_twin = entry->role == AS_TWIN;
    const row *rival = is_twin || entry->role == AS_REPEAT ? find_row(one, entry->solver)
                                                           : fastest_row(arena, one);
    if (!rival || rival == entry || !is_timed(rival))
        return rival == entry ? "fastest" : "";
    const estimate ratio =
        paired_ratio(headline_times(arena, one, entry), headline_times(arena, one, rival));
    if (!is_twin && !is_clear_difference(ratio, noise_floor(arena, one)))
        return "no clear difference";
    const char *figures = format(arena, "%sx (%s to %s)", as_ratio(ratio.median).text,
                                 as_ratio(ratio.low).text, as_ratio(ratio.high).text);
    return is_twin                    ? format(arena, "noise floor: %s", figures)
           : entry->role == AS_REPEAT ? format(arena, "%s of its own", figures)
                                      : figures;
}

static const char *memory_text(mb_arena *arena, const row *entry)
{
    const double bytes = solve_bytes(entry);
    if (bytes == 0)
        return "unknown";
    return format(arena, "%s%s", bytes > entry->peak_bytes ? "~" : "", as_bytes(bytes).text);
}

typedef struct columns {
    bool is_process, prepares, is_bounded, is_counted, has_steps;
} columns;

static void add_preparation(table *sheet, const record *one, const row *entry)
{
    const bool prepares = entry->prepare_ns.count > 0;
    const double queries = prepares ? break_even_queries(sheet->arena, one, entry) : 0;
    add_cell(sheet, prepares ? as_duration(preparation_ns(one, entry)).text : "");
    add_cell(sheet, prepares ? as_bytes(entry->prepared_bytes).text : "");
    if (one->maps > 0)
        add_cell(sheet, queries > 0 ? counted((uint64_t)queries, "query").text
                        : prepares  ? "-"
                                    : "");
}

static void add_timed_cells(table *sheet, const record *one, const row *entry, columns shown)
{
    mb_arena *arena = sheet->arena;
    const estimate time = estimate_of(headline_times(arena, one, entry));
    add_cell(sheet, as_duration(time.median).text);
    add_cell(sheet,
             format(arena, "%s to %s", as_duration(time.low).text, as_duration(time.high).text));
    add_cell(sheet, ratio_text(arena, one, entry));
    if (shown.is_process)
        add_cell(sheet, entry->startup_ns.count > 0
                            ? as_duration(estimate_of(entry->startup_ns).median).text
                            : "");
    else
        add_cell(sheet, entry->expanded > 0 ? as_count(entry->expanded).text : "");
    if (shown.is_counted)
        add_cell(sheet, entry->instructions > 0 ? as_count(entry->instructions).text : "");
    add_cell(sheet, memory_text(arena, entry));
    if (shown.prepares)
        add_preparation(sheet, one, entry);
    if (shown.is_bounded)
        add_cell(sheet, entry->bound > 1
                            ? format(arena, "%.4f (bound %g)", entry->cost_ratio, entry->bound)
                            : "");
    if (entry->first_steps_ns.count > 0) {
        add_cell(sheet, as_duration(estimate_of(entry->first_steps_ns).median).text);
        add_cell(sheet, as_duration(estimate_of(entry->longest_call_ns).median).text);
    }
}

static table check_table(mb_arena *arena, const record *one)
{
    table sheet = new_table(arena, "<solver|>right|>wrong|>unfinished");
    EACH (entry, one->rows) {
        add_cell(&sheet, entry->solver);
        add_cell(&sheet, as_count(entry->right).text);
        add_cell(&sheet, as_count(entry->wrong).text);
        add_cell(&sheet, as_count(entry->unfinished).text);
    }
    return sheet;
}

table case_table(mb_arena *arena, const record *one)
{
    if (equal(one->kind, "check"))
        return check_table(arena, one);
    columns shown = {equal(one->kind, "process"), .is_counted = has_instructions(one)};
    EACH (entry, one->rows) {
        shown.prepares |= entry->prepare_ns.count > 0;
        shown.is_bounded |= entry->bound > 1;
        shown.has_steps |= entry->first_steps_ns.count > 0;
    }
    table sheet = new_table(
        arena,
        format(arena, "<solver|>%s|>95%% interval|<against the fastest|>%s|%s>memory|%s%s%s%s",
               shown.is_process ? "per process"
               : one->maps > 0  ? "per query"
                                : "per maze",
               shown.is_process ? "start-up" : "expanded", shown.is_counted ? ">instructions|" : "",
               shown.prepares ? ">preparation|>kept|" : "",
               shown.prepares && one->maps > 0 ? ">pays after|" : "",
               shown.is_bounded ? ">cost ratio|" : "",
               shown.has_steps ? ">first 20 steps|>longest call" : ""));
    EACH (entry, one->rows) {
        add_cell(&sheet, row_label(arena, entry));
        if (is_timed(entry))
            add_timed_cells(&sheet, one, entry, shown);
        else
            add_cell(&sheet, status_text(entry));
        end_row(&sheet);
    }
    return sheet;
}

const char *slowness_text(mb_arena *arena, const group *study, const standing *place)
{
    if (place->slowness == 0)
        return "unranked";
    return format(arena, "%s%sx", place->finished < study->cases.count ? "> " : "",
                  as_ratio(place->slowness).text);
}

static const char growth_explained[] =
    "Growth is the power of n, the number of cells, fitted to the four largest sizes finished.\n"
    "It is no proof of complexity: the sizes are few, and time also rises as mazes outgrow the\n"
    "caches. Work, the states expanded, is the better guide to the algorithm.";

static bool shows_growth(const group *study)
{
    return study->is_by_size && study->cases.count >= LEAST_SIZES_FITTED;
}

static const char *growth_text(mb_arena *arena, double exponent)
{
    return exponent != 0 ? format(arena, "n^%.2f", exponent) : "";
}

void add_time_cell(table *sheet, const record *one, const row *entrant)
{
    const row *entry = find_row_like(one, entrant);
    add_cell(sheet, !entry            ? ""
                    : is_timed(entry) ? as_duration(median_time(sheet->arena, one, entry)).text
                                      : status_text(entry));
}

static table ranking_table(mb_arena *arena, const group *study)
{
    table sheet = new_table(arena, "<solver|>slowness");
    EACH (one, study->cases)
        add_column(&sheet, '>', case_label(arena, *one));
    if (shows_growth(study)) {
        add_column(&sheet, '>', "time growth");
        add_column(&sheet, '>', "work growth");
    }
    const ranking order = rank_group(arena, study);
    EACH (place, order) {
        add_cell(&sheet, ranked_label(arena, place->entrant));
        add_cell(&sheet, slowness_text(arena, study, place));
        EACH (one, study->cases)
            add_time_cell(&sheet, *one, place->entrant);
        if (shows_growth(study)) {
            add_cell(&sheet, growth_text(arena, place->time_exponent));
            add_cell(&sheet, growth_text(arena, place->work_exponent));
        }
        end_row(&sheet);
    }
    if (study->cases.items[0]->graph_ns > 0) {
        add_cell(&sheet, "(building the graph)");
        add_cell(&sheet, "");
        EACH (one, study->cases)
            add_cell(&sheet, as_duration((*one)->graph_ns).text);
        end_row(&sheet);
    }
    return sheet;
}

table group_table(mb_arena *arena, const group *study, const char *baseline)
{
    return study->is_set            ? set_table(arena, study, baseline)
           : study->cases.count > 1 ? ranking_table(arena, study)
                                    : case_table(arena, study->cases.items[0]);
}

const char *table_explained(const group *study)
{
    return study->is_set ? set_explained : shows_growth(study) ? growth_explained : NULL;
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
    table sheet = new_table(arena, "<of this run|<value");
    for (size_t i = 0; i < MB_COUNT(facts); i++) {
        add_cell(&sheet, facts[i][0]);
        add_cell(&sheet, facts[i][1]);
    }
    return sheet;
}

strings fault_lines(mb_arena *arena, const run *whole)
{
    strings lines = {0};
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (is_faulty(entry))
                PUSH(arena, lines,
                     format(arena, "%s: %s: %s, %s", one->id, row_label(arena, entry),
                            entry->status, entry->detail));
    return lines;
}
