/* A run as files for other programs: CSV and LaTeX. */
#include "harness/report/report.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"

static void add_words(table *rows, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_cell(rows, words[i]);
}

/* Zero stands for what was not measured, and is left blank. */
static void add_numbers(table *rows, const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_cell(rows, numbers[i] > 0 ? format(rows->arena, "%.12g", numbers[i]) : "");
}

static mb_span as_csv(const table *rows)
{
    text out = {.arena = rows->arena};
    put_csv_table(&out, rows);
    return span_of(&out);
}

static void add_export_row(table *rows, const record *one, const row *entry)
{
    const estimate time = headline_time(rows->arena, one, entry);
    const char *const words[] = {one->id,     one->study,    one->kind,        one->rules,
                                 one->family, entry->solver, role_name(entry), entry->status};
    const double numbers[] = {one->width,
                              one->height,
                              one->mazes,
                              (double)solving_times(entry).count,
                              time.median,
                              time.low,
                              time.high,
                              time.min,
                              median_of(entry->parse_ns),
                              median_of(entry->prepare_ns),
                              median_of(entry->solve_ns),
                              median_of(entry->startup_ns),
                              entry->expanded,
                              entry->relaxed,
                              entry->peak_frontier,
                              solve_bytes(entry),
                              entry->prepared_bytes,
                              entry->cost_ratio,
                              entry->instructions,
                              median_of(entry->first_ns),
                              entry->repeat_speedup,
                              net_time(rows->arena, one, entry).median};
    add_words(rows, words, MB_COUNT(words));
    add_numbers(rows, numbers, MB_COUNT(numbers));
    add_cell(rows, entry->excluded ? entry->detail : "");
}

/* The columns that release 1.0 lacked are only there if they have something to show. */
mb_span results_csv(mb_arena *arena, const run *whole)
{
    table rows = new_table(
        arena,
        "<case|<study|<kind|<rules|<family|<solver|<role|<status|>width|>height|>mazes|>rounds|"
        ">median_ns|>low_ns|>high_ns|>min_ns|>parse_ns|>prepare_ns|>solve_ns|>startup_ns|"
        ">expanded|>relaxed|>peak_frontier|>peak_bytes|>prepared_bytes|>cost_ratio");
    const size_t fixed = rows.columns;
    add_column(&rows, '>', "instructions");
    add_column(&rows, '>', "first_ns");
    add_column(&rows, '>', "repeat_speedup");
    add_column(&rows, '>', "net_ns");
    add_column(&rows, '<', "excluded_for");
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (!equal(one->kind, "picture"))
                add_export_row(&rows, one, entry);
    drop_blank_columns(&rows, fixed);
    return as_csv(&rows);
}

static void add_set_rows(table *rows, const set_summary *all, const char *scope)
{
    EACH (own, all->standings) {
        const char *const words[] = {all->set->name, scope, own->entrant->solver,
                                     role_name(own->entrant), all->baseline};
        const double numbers[] = {(double)own->maps,
                                  own->queries,
                                  own->mean_ns.median,
                                  own->mean_ns.low,
                                  own->mean_ns.high,
                                  own->speedup,
                                  own->repeated_ns,
                                  quantile(own->query_ns, 50, 100),
                                  quantile(own->query_ns, 90, 100),
                                  quantile(own->query_ns, 99, 100),
                                  quantile(own->query_ns, 100, 100),
                                  own->expanded,
                                  own->cost_ratio,
                                  own->preparation_ns,
                                  own->most_bytes};
        add_words(rows, words, MB_COUNT(words));
        add_numbers(rows, numbers, MB_COUNT(numbers));
    }
}

mb_span sets_csv(mb_arena *arena, const report *content)
{
    table rows = new_table(
        arena, "<set|<over|<solver|<role|<baseline|>maps|>queries|>mean_ns|>low_ns|>high_ns|"
               ">speedup|>repeated_ns|>p50_ns|>p90_ns|>p99_ns|>max_ns|>expanded|>cost_ratio|"
               ">prepare_ns_per_map|>memory_bytes");
    EACH (part, content->chapters) {
        if (!part->study->is_set)
            continue;
        add_set_rows(&rows, &part->set, "finished");
        const set_summary *common = over_common_maps(arena, &part->set);
        if (common)
            add_set_rows(&rows, common, "common");
    }
    return rows.cells.count > rows.columns ? as_csv(&rows) : span_from("");
}

static void put_queries(text *out, const record *one, const row *entry, bool with_expanded)
{
    mb_arena *arena = out->arena;
    const char *names =
        format(arena, "%s,%s,%s", for_csv(arena, one->id),
               for_csv(arena, *one->set ? one->set : one->study), for_csv(arena, entry->solver));
    for (size_t i = 0; i < MB_MIN(entry->query_ns.count, one->query_lengths.count); i++) {
        putf(out, "%s,%zu,%.10g,%.0f%s", names, i + 1, one->query_lengths.items[i],
             entry->query_ns.items[i], with_expanded ? "," : "");
        if (i < entry->query_expanded.count)
            putf(out, "%.0f", entry->query_expanded.items[i]);
        put_char(out, '\n');
    }
}

/* There may be millions of lines, so they are written without a table. */
mb_span queries_csv(mb_arena *arena, const run *whole)
{
    bool with_expanded = false;
    EACH (one, whole->records)
        EACH (entry, one->rows)
            with_expanded |= entry->query_expanded.count > 0;
    text out = {.arena = arena};
    putf(&out, "case,set,solver,query,length,time_ns%s\n", with_expanded ? ",expanded" : "");
    const size_t heading_length = out.length;
    EACH (one, whole->records)
        EACH (entry, one->rows)
            put_queries(&out, one, entry, with_expanded);
    return out.length > heading_length ? span_of(&out) : span_from("");
}

static void add_latex_table(headed_table shown, const char *stem, name_index *taken,
                            output_list *files)
{
    mb_arena *arena = shown.rows.arena;
    text out = {.arena = arena};
    putf(&out, "%% %s\n", for_latex(arena, shown.heading));
    put_latex_table(&out, &shown.rows);
    const char *name =
        add_unique_name(arena, taken, format(arena, "%s%s", stem, shown.suffix), "-", "");
    add_output(arena, files, format(arena, "%s.tex", name), span_of(&out),
               "% *\n% Needs \\usepackage{booktabs*}\n");
}

void add_latex_tables(mb_arena *arena, const report *content, const char *folder,
                      output_list *files)
{
    name_index names = {0};
    EACH (part, content->chapters) {
        const group *study = part->study;
        if (equal(study->kind, "picture") || equal(study->kind, "check"))
            continue;
        const char *stem = path_in(arena, folder, for_file_name(arena, study->name));
        stem = equal(study->kind, "process") ? format(arena, "%s-process", stem) : stem;
        EACH (each, part->tables)
            add_latex_table(*each, stem, &names, files);
        if (study->is_set)
            add_latex_table(maps_table(arena, study), stem, &names, files);
    }
}
