/* A run as files for other programs: CSV and LaTeX. */
#include "harness/report/report.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"

static void add_export_row(table *rows, const record *one, const row *entry)
{
    const estimate time = headline_time(rows->arena, one, entry);
    const char *const words[] = {one->id,     one->study,    one->kind,        one->rules,
                                 one->family, entry->solver, role_name(entry), entry->status};
    const double numbers[] = {one->width,
                              one->height,
                              one->mazes,
                              (double)entry->solve_ns.count,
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
                              entry->instructions};
    for (size_t i = 0; i < MB_COUNT(words); i++)
        add_cell(rows, words[i]);
    for (size_t i = 0; i < rows->columns - MB_COUNT(words); i++)
        add_cell(rows, numbers[i] > 0 ? format(rows->arena, "%.12g", numbers[i]) : "");
}

/* The last column is only there if it has something to show. */
mb_span results_csv(mb_arena *arena, const run *whole)
{
    static const char headings[] =
        "<case|<study|<kind|<rules|<family|<solver|<role|<status|>width|>height|>mazes|>rounds|"
        ">median_ns|>low_ns|>high_ns|>min_ns|>parse_ns|>prepare_ns|>solve_ns|>startup_ns|"
        ">expanded|>relaxed|>peak_frontier|>peak_bytes|>prepared_bytes|>cost_ratio";
    bool has_counts = false;
    EACH (one, whole->records)
        has_counts |= has_instructions(one);
    table rows =
        new_table(arena, format(arena, "%s%s", headings, has_counts ? "|>instructions" : ""));
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (!equal(one->kind, "picture"))
                add_export_row(&rows, one, entry);
    text out = {.arena = arena};
    put_csv_table(&out, &rows);
    return span_of(&out);
}

/* There may be millions of lines, so they are written without a table. */
mb_span queries_csv(mb_arena *arena, const run *whole)
{
    text out = {.arena = arena};
    EACH (one, whole->records)
        EACH (entry, one->rows) {
            const char *names = format(arena, "%s,%s,%s", for_csv(arena, one->id),
                                       for_csv(arena, *one->set ? one->set : one->study),
                                       for_csv(arena, entry->solver));
            for (size_t i = 0; i < MB_MIN(entry->query_ns.count, one->query_lengths.count); i++)
                putf(&out, "%s%s,%zu,%.10g,%.0f\n",
                     out.length == 0 ? "case,set,solver,query,length,time_ns\n" : "", names, i + 1,
                     one->query_lengths.items[i], entry->query_ns.items[i]);
        }
    return span_of(&out);
}

static void add_latex_table(table rows, const group *study, const char *stem, name_index *taken,
                            output_list *files)
{
    mb_arena *arena = rows.arena;
    text out = {.arena = arena};
    putf(&out, "%% %s\n", for_latex(arena, group_heading(arena, study)));
    put_latex_table(&out, &rows);
    add_output(arena, files, format(arena, "%s.tex", add_unique_name(arena, taken, stem, "-", "")),
               span_of(&out), "% *\n% Needs \\usepackage{booktabs*}\n");
}

void add_latex_tables(mb_arena *arena, const report *content, const char *folder,
                      output_list *files)
{
    name_index names = {0};
    EACH (part, content->chapters) {
        const group *study = part->study;
        if (equal(study->kind, "picture") || equal(study->kind, "check"))
            continue;
        const char *stem = path_in(arena, folder, for_file_name(arena, study->study));
        stem = equal(study->kind, "process") ? format(arena, "%s-process", stem) : stem;
        add_latex_table(part->summary, study, stem, &names, files);
        if (study->is_set)
            add_latex_table(maps_table(arena, study), study, format(arena, "%s-maps", stem), &names,
                            files);
    }
}
