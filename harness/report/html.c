#include "harness/report/report.h"
#include "harness/support/escape.h"

extern const char page_css[], page_js[];

/* As an image, an SVG can run no code and its ids cannot clash with another's. */
static void put_image(text *out, const chart *drawn)
{
    putf(out, "<div class=\"wide\"><img alt=\"%s\" src=\"", for_markup(out->arena, drawn->title));
    put_data_uri(out, "image/svg+xml", drawn->svg);
    put(out, "\"></div>\n");
}

static void put_cases(text *out, const group *study)
{
    EACH (one, study->cases) {
        putf(out, "<h3>%s</h3>\n", for_markup(out->arena, case_heading(out->arena, *one)));
        const table rows = case_table(out->arena, *one);
        put_html_table(out, &rows);
    }
}

static void put_timings(text *out, const report *content, const chapter *part)
{
    mb_arena *arena = out->arena;
    const group *study = part->study;
    putf(out, "<h3>%s</h3>\n", for_markup(arena, group_heading(arena, study)));
    put_html_table(out, &part->summary);
    if (table_explained(study))
        putf(out, "<p>%s</p>\n", table_explained(study));
    put(out, "<div class=\"charts\">\n");
    for (size_t i = part->first_chart; i < part->end_chart && content->has_images; i++)
        put_image(out, &content->charts.items[i]);
    put(out, "</div>\n");
    if (study->cases.count == 1)
        return;
    if (study->is_set) {
        const table maps = maps_table(arena, study);
        put(out, "<details><summary>The time per query on each map</summary>\n");
        put_html_table(out, &maps);
        put(out, "</details>\n");
    }
    put(out,
        "<details><summary>Intervals, paired ratios, work and memory for each case</summary>\n");
    put_cases(out, study);
    put(out, "</details>\n");
}

static void put_chapter(text *out, const report *content, const chapter *part)
{
    if (equal(part->study->kind, "check"))
        put_cases(out, part->study);
    else if (equal(part->study->kind, "picture"))
        put_exploration(out, part->study->cases.items[0]);
    else
        put_timings(out, content, part);
}

/* A row for each study, since there may be many: its three quickest solvers, and its slowest. */
static void put_overview(text *out, const report *content)
{
    enum { PLACES = 4 };
    mb_arena *arena = out->arena;
    table overview = new_table(arena, "<study|<first|<second|<third|<last");
    bool omits_some = false;
    EACH (part, content->chapters) {
        const group *study = part->study;
        if (!equal(study->kind, "solve"))
            continue;
        strings places = {0};
        const ranking order = rank_group(arena, study);
        EACH (place, order)
            if (place->entrant->role == AS_SOLVER)
                addf(arena, &places, "%s %s", ranked_label(arena, place->entrant),
                     slowness_text(arena, study, place));
        add_cell(&overview, study->study);
        for (size_t i = 0; i < MB_MIN(places.count, PLACES); i++)
            add_cell(&overview, places.items[i + 1 < PLACES ? i : places.count - 1]);
        end_row(&overview);
        omits_some |= places.count > PLACES;
    }
    if (overview.cells.count == overview.columns)
        return;
    put(out, "<h2>Ranking by slowness</h2>\n");
    put_html_table(out, &overview);
    if (omits_some)
        put(out,
            "<p>Solvers between the third and the last are only in their study's table.</p>\n");
    putf(out, "<p>%s</p>\n", for_markup(arena, ranking_explained));
}

static void put_top(text *out, const report *content, strings studies)
{
    mb_arena *arena = out->arena;
    const run *whole = content->whole;
    const char *title = for_markup(arena, whole->head.title);
    const agreement totals = agreement_of(whole);
    putf(out,
         "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<title>mazebench: %s</title>\n<style>\n%s</style></head><body>\n<h1>mazebench: %s</h1>\n",
         title, page_css, title);
    putf(out, "<p class=\"verdict%s\">%s</p>\n<ul>\n",
         totals.faults > 0 || totals.answers == 0 ? " bad" : "", agreement_text(arena, totals));
    const strings caveats = caveats_of(arena, whole);
    EACH (line, caveats)
        putf(out, "<li>%s</li>\n", for_markup(arena, *line));
    if (!content->has_images)
        put(out, "<li>The charts are missing, because gnuplot could not draw them.</li>\n");
    put(out, "</ul>\n<nav>");
    for (size_t i = 0; i < studies.count; i++)
        putf(out, "<a href=\"#study-%zu\">%s</a> ", i + 1, for_markup(arena, studies.items[i]));
    put(out, "<a href=\"#machine\">machine and command</a></nav>\n");
    put_overview(out, content);
}

mb_span html_report(mb_arena *arena, const report *content)
{
    text out = {.arena = arena};
    strings studies = {0};
    name_index places = {0};
    text *sections = NEW(arena, text, content->chapters.count);
    EACH (part, content->chapters) {
        const size_t place = place_name(arena, &places, part->study->study);
        if (place == studies.count) {
            PUSH(arena, studies, part->study->study);
            sections[place].arena = arena;
        }
        put_chapter(&sections[place], content, part);
    }
    put_top(&out, content, studies);
    for (size_t i = 0; i < studies.count; i++) {
        putf(&out, "<h2 id=\"study-%zu\">%s</h2>\n", i + 1, for_markup(arena, studies.items[i]));
        put(&out, string_of(&sections[i]));
    }
    put(&out, "<section id=\"machine\"><h2>Machine and command</h2>\n");
    const table machine = machine_table(arena, &content->whole->head);
    put_html_table(&out, &machine);
    putf(&out, "</section>\n<script>\n%s</script></body></html>\n", page_js);
    return span_of(&out);
}
