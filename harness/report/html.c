#include "harness/report/page.h"
#include "harness/report/tables.h"
#include "harness/support/escape.h"

static const char style[] =
    "body{font:16px/1.5 system-ui,sans-serif;color:#1a1a1a;background:#fff;max-width:76rem;"
    "margin:0 auto;padding:1rem;overflow-wrap:anywhere}\n"
    "h2{margin-top:2.5rem;border-bottom:1px solid #ccc}h3{font-size:1rem}\n"
    ".verdict{padding:.75rem 1rem;border-left:6px solid "
    "#0072b2;background:#e8f3fa;font-weight:600}\n"
    ".verdict.bad{border-color:#d55e00;background:#fdeee3}\n"
    ".wide{overflow-x:auto}table{border-collapse:collapse;font-size:.9rem;margin:.5rem 0}\n"
    "th,td{padding:.2rem .6rem;text-align:left;white-space:nowrap;border-bottom:1px solid "
    "#e4e4e4}\n"
    ".number{text-align:right;font-variant-numeric:tabular-nums}#machine "
    "td+td{white-space:normal}\n"
    ".charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,34rem),1fr));"
    "gap:1rem;margin:1rem 0;align-items:start}\n"
    "img{max-width:100%;height:auto}summary{cursor:pointer;color:#005a8c}a{color:#005a8c}\n"
    "nav a{margin-right:1rem;display:inline-block}\n";

/* As an image, an SVG can run no script and its ids cannot clash with another's. */
static void put_image(text *out, const char *description, mb_span svg)
{
    putf(out, "<img alt=\"%s\" src=\"", for_markup(out->arena, description));
    put_data_uri(out, "image/svg+xml", svg);
    put(out, "\">\n");
}

static void put_cases(text *out, const group *study)
{
    EACH (one, study->cases) {
        putf(out, "<h3>%s</h3>\n", for_markup(out->arena, case_heading(out->arena, *one)));
        const table sheet = case_table(out->arena, *one);
        put_html_table(out, &sheet);
    }
}

static void put_timings(text *out, const report *content, const group *study)
{
    mb_arena *arena = out->arena;
    putf(out, "<h3>%s</h3>\n", for_markup(arena, group_heading(arena, study)));
    const table order = study->cases.count > 1 ? ranking_table(arena, study)
                                               : case_table(arena, study->cases.items[0]);
    put_html_table(out, &order);
    if (shows_growth(study))
        putf(out, "<p>%s</p>\n", growth_explained);
    put(out, "<div class=\"charts\">\n");
    const chart_list charts = charts_of(content->charts, study);
    EACH (drawn, charts)
        if (content->images)
            put_image(out, drawn->title, content->images[drawn - content->charts.items]);
    put(out, "</div>\n");
    if (study->cases.count == 1)
        return;
    put(out,
        "<details><summary>Intervals, paired ratios, work and memory for each case</summary>\n");
    put_cases(out, study);
    put(out, "</details>\n");
}

static void put_group(text *out, const report *content, const group *study)
{
    if (equal(study->kind, "check")) {
        put_cases(out, study);
    } else if (!equal(study->kind, "picture")) {
        put_timings(out, content, study);
    } else {
        const mb_span picture = exploration_picture(out->arena, study->cases.items[0]);
        put(out, "<h3>How each solver explores</h3>\n");
        if (picture.length > 0)
            put_image(out, "One maze, as each solver explored it", picture);
    }
}

/* A row for each solver and a column for each study, so that one table ranks them all. */
static table overview(mb_arena *arena, const report *content)
{
    table sheet = new_table(arena, "<slowness");
    LIST(ranking) rankings = {0};
    LIST(const group *) studies = {0};
    strings labels = {0};
    EACH (study, content->groups) {
        if (!equal(study->kind, "solve"))
            continue;
        add_column(&sheet, '>', study->study);
        PUSH(arena, studies, study);
        PUSH(arena, rankings, rank_group(arena, study));
        EACH (place, rankings.items[rankings.count - 1])
            if (equal(place->entrant->role, "solver") && !contains(labels, place->entrant->solver))
                PUSH(arena, labels, place->entrant->solver);
    }
    EACH (label, labels) {
        add_cell(&sheet, *label);
        for (size_t i = 0; i < rankings.count; i++) {
            const char *cell = "";
            EACH (place, rankings.items[i])
                if (equal(row_label(arena, place->entrant), *label))
                    cell = slowness_text(arena, studies.items[i], place);
            add_cell(&sheet, cell);
        }
    }
    return sheet;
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
         title, style, title);
    putf(out, "<p class=\"verdict%s\">%s</p>\n<ul>\n",
         totals.faults > 0 || totals.answers == 0 ? " bad" : "", agreement_text(arena, totals));
    const strings caveats = caveats_of(arena, whole);
    EACH (line, caveats)
        putf(out, "<li>%s</li>\n", for_markup(arena, *line));
    put(out, content->images
                 ? ""
                 : "<li>The charts are missing, because gnuplot could not draw them.</li>\n");
    put(out, "</ul>\n<nav>");
    for (size_t i = 0; i < studies.count; i++)
        putf(out, "<a href=\"#study-%zu\">%s</a> ", i + 1, for_markup(arena, studies.items[i]));
    put(out, "<a href=\"#machine\">machine and command</a></nav>\n");
    const table sheet = overview(arena, content);
    if (sheet.columns > 1) {
        put(out, "<h2>Ranking</h2>\n");
        put_html_table(out, &sheet);
        putf(out, "<p>%s</p>\n", for_markup(arena, ranking_explained));
    }
}

mb_span html_report(mb_arena *arena, const report *content)
{
    text out = {.arena = arena};
    strings studies = {0};
    name_index places = {0};
    text *sections = NEW(arena, text, content->groups.count);
    EACH (study, content->groups) {
        const size_t place = place_name(arena, &places, study->study);
        if (place == studies.count) {
            PUSH(arena, studies, study->study);
            sections[place].arena = arena;
        }
        put_group(&sections[place], content, study);
    }
    put_top(&out, content, studies);
    for (size_t i = 0; i < studies.count; i++) {
        putf(&out, "<h2 id=\"study-%zu\">%s</h2>\n", i + 1, for_markup(arena, studies.items[i]));
        put(&out, string_of(&sections[i]));
    }
    put(&out, "<section id=\"machine\"><h2>Machine and command</h2>\n");
    const table machine = machine_table(arena, &content->whole->head);
    put_html_table(&out, &machine);
    put(&out, "</section>\n</body></html>\n");
    return span_of(&out);
}
