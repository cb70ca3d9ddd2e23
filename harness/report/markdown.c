/* The report as a summary in Markdown. */
#include "harness/report/report.h"
#include "harness/results/agreement.h"
#include "harness/support/escape.h"

static void put_headed_table(text *out, const char *heading, table shown)
{
    putf(out, "\n## %s\n\n", for_markdown(out->arena, heading));
    put_markdown_table(out, &shown);
}

static void put_list(text *out, strings lines)
{
    EACH (line, lines)
        putf(out, "%s- %s\n", line == lines.items ? "\n" : "", for_markdown(out->arena, *line));
}

static void put_chapter(text *out, const report *content, const chapter *part)
{
    mb_arena *arena = out->arena;
    const group *study = part->study;
    EACH (each, part->tables)
        put_headed_table(out, each->heading, each->rows);
    if (part->advice.choices.count > 0)
        putf(out, "\n%s\n", for_markdown(arena, part->advice.lead));
    put_list(out, part->advice.choices);
    if (part->rules)
        putf(out, "\n%s\n", for_markdown(arena, part->rules));
    const strings notes = table_notes(arena, study);
    EACH (each, notes)
        putf(out, "\n%s\n", *each);
    for (size_t i = part->first_chart; i < part->end_chart && content->has_images; i++) {
        const chart *drawn = &content->charts.items[i];
        if (study->is_set || ends_with(drawn->name, "-time"))
            putf(out, "\n![%s](" PLOTS_FOLDER "/%s.svg)\n", for_markdown(arena, drawn->title),
                 drawn->name);
    }
}

mb_span markdown_report(mb_arena *arena, const report *content)
{
    const run *whole = content->whole;
    text out = {.arena = arena};
    putf(&out, "# mazebench: %s\n\n**%s**\n", for_markdown(arena, whole->head.title),
         agreement_text(arena, agreement_of(whole)));
    put_list(&out, caveats_of(arena, whole));
    putf(&out, "\n%s\n", for_markdown(arena, ranking_explained));
    EACH (part, content->chapters)
        if (!equal(part->study->kind, "picture"))
            put_chapter(&out, content, part);
    put_headed_table(&out, "Terms", terms_table(arena));
    put_headed_table(&out, "Machine and command", machine_table(arena, &whole->head));
    return span_of(&out);
}
