/* The report as one page. */
#include "harness/report/report.h"
#include "harness/results/agreement.h"
#include "harness/support/escape.h"
#include "solvers/registry.h"

extern const char page_css[], page_js[];

/* As an image, an SVG can run no code and its ids cannot clash with another's. */
static void put_image(text *out, const chart *drawn)
{
    put(out, "<picture><source media=\"(max-width: 36rem)\" srcset=\"");
    put_data_uri(out, "image/svg+xml", drawn->narrow_svg);
    putf(out, "\"><img alt=\"%s\" src=\"", for_markup(out->arena, drawn->title));
    put_data_uri(out, "image/svg+xml", drawn->svg);
    put(out, "\"></picture>\n");
}

static void put_headed_table(text *out, headed_table shown)
{
    putf(out, "<h3>%s</h3>\n", for_markup(out->arena, shown.heading));
    put_html_table(out, &shown.rows);
}

static void put_list(text *out, strings lines)
{
    if (lines.count == 0)
        return;
    put(out, "<ul>\n");
    EACH (line, lines)
        putf(out, "<li>%s</li>\n", for_markup(out->arena, *line));
    put(out, "</ul>\n");
}

static void put_details(text *out, const group *study)
{
    if (study->is_set) {
        const table maps = maps_table(out->arena, study).rows;
        put(out, "<details><summary>The time per query on each map</summary>\n");
        put_html_table(out, &maps);
        put(out, "</details>\n");
    }
    put(out, "<details><summary>Intervals, ratios, work and memory for each case</summary>\n");
    EACH (one, study->cases)
        put_headed_table(out, case_table(out->arena, *one));
    put(out, "</details>\n");
}

static void put_chapter(text *out, const report *content, const chapter *part)
{
    const group *study = part->study;
    if (equal(study->kind, "picture")) {
        put_exploration(out, study->cases.items[0]);
        return;
    }
    EACH (each, part->tables)
        put_headed_table(out, *each);
    if (equal(study->kind, "check"))
        return;
    if (part->advice.choices.count > 0)
        putf(out, "<p>%s</p>\n", for_markup(out->arena, part->advice.lead));
    put_list(out, part->advice.choices);
    const strings notes = table_notes(out->arena, study);
    EACH (each, notes)
        putf(out, "<p>%s</p>\n", *each);
    put(out, "<div class=\"charts\">\n");
    for (size_t i = part->first_chart; i < part->end_chart && content->has_images; i++)
        put_image(out, &content->charts.items[i]);
    put(out, "</div>\n");
    if (study->cases.count > 1)
        put_details(out, study);
}

/* The chapters of one study. */
typedef struct page_section {
    const char *id, *study;
    strings rules;
    text body;
} page_section;

typedef struct section_list {
    LIST(page_section) all;
    name_index places;
} section_list;

static page_section *section_of(mb_arena *arena, section_list *sections, const chapter *part)
{
    const size_t place = place_name(arena, &sections->places, part->study->name);
    if (place == sections->all.count)
        PUSH(arena, sections->all,
             (page_section){format(arena, "study-%zu", place + 1), part->study->name,
                            .body = {.arena = arena}});
    return &sections->all.items[place];
}

static void put_section(text *out, const page_section *own)
{
    putf(out,
         "<h2 id=\"%s\">%s <small><a href=\"#terms\">terms</a> <a href=\"#top\">top</a></small>"
         "</h2>\n",
         own->id, for_markup(out->arena, own->study));
    EACH (sentence, own->rules)
        putf(out, "<p>%s</p>\n", for_markup(out->arena, *sentence));
    put(out, string_of(&own->body));
}

/* Commands are timed in another way than the rest, so a run that has any ranks each kind apart. */
typedef enum solver_class { ALL_SOLVERS, COMMANDS, OTHER_OUTSIDERS, BUILT_IN } solver_class;

static bool is_ranked_among(const chapter *part, const row *entrant, solver_class wanted)
{
    if (wanted == COMMANDS)
        return entrant->role == AS_PROGRAM;
    if (entrant->role != AS_SOLVER || !equal(part->study->kind, "solve"))
        return false;
    return wanted == ALL_SOLVERS ||
           wanted == (mb_solver_find(entrant->solver) ? BUILT_IN : OTHER_OUTSIDERS);
}

static bool has_commands(const run *whole)
{
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (entry->role == AS_PROGRAM)
                return true;
    return false;
}

/* Each solver with its slowness, in the order of the chapter's own table. In a class many may be
 * unranked, and they would hide the slowest. */
static strings places_in(mb_arena *arena, const chapter *part, solver_class wanted)
{
    strings places = {0};
    EACH (own, part->set.standings) {
        const double slowness = set_slowness(&part->set, own);
        if (is_ranked_among(part, own->entrant, wanted))
            addf(arena, &places, "%s %s", ranked_label(arena, own->entrant),
                 slowness > 0 ? format(arena, "%sx", as_ratio(slowness).text) : "unranked");
    }
    const ranking order = part->study->is_set ? (ranking){0} : rank_group(arena, part->study);
    EACH (place, order)
        if (is_ranked_among(part, place->entrant, wanted) &&
            (place->slowness > 0 || wanted == ALL_SOLVERS))
            addf(arena, &places, "%s %s", ranked_label(arena, place->entrant),
                 slowness_text(arena, part->study, place));
    return places;
}

static void add_overview_row(table *overview, const chapter *part, solver_class wanted,
                             section_list *sections)
{
    enum { PLACES = 4 };
    static const char *const suffixes[] = {[ALL_SOLVERS] = "",
                                           [COMMANDS] = ": commands, per process",
                                           [OTHER_OUTSIDERS] = ": functions, servers and plugins",
                                           [BUILT_IN] = ": built-in solvers"};
    mb_arena *arena = overview->arena;
    const strings places = places_in(arena, part, wanted);
    if (places.count == 0)
        return;
    add_cell(overview, format(arena, "%s%s", part->study->name, suffixes[wanted]));
    addf(arena, &overview->links, "#%s", section_of(arena, sections, part)->id);
    for (size_t i = 0; i < MB_MIN(places.count, PLACES); i++)
        add_cell(overview, places.items[i + 1 < PLACES ? i : places.count - 1]);
    end_row(overview);
}

/* A row for each study, since there may be many: its three quickest solvers, and its slowest. */
static void put_overview(text *out, const report *content, section_list *sections)
{
    mb_arena *arena = out->arena;
    table overview = new_table(arena, "<study|<first|<second|<third|<last");
    const bool is_split = has_commands(content->whole);
    const solver_class last = is_split ? BUILT_IN : ALL_SOLVERS;
    for (solver_class each = is_split ? COMMANDS : ALL_SOLVERS; each <= last; each++)
        EACH (part, content->chapters)
            add_overview_row(&overview, part, each, sections);
    if (overview.links.count == 0)
        return;
    drop_blank_columns(&overview, 1);
    put(out, "<h2>Ranking by slowness</h2>\n");
    put_html_table(out, &overview);
    put(out, "<p>Each study's own table has all its solvers.</p>\n");
    if (is_split)
        put(out, "<p>A command's time is that of its whole process, so its figure compares only "
                 "with other commands'.</p>\n");
    putf(out, "<p>%s</p>\n", for_markup(arena, ranking_explained));
}

static void put_top(text *out, const report *content, const section_list *sections)
{
    mb_arena *arena = out->arena;
    const run *whole = content->whole;
    const char *title = for_markup(arena, whole->head.title);
    const agreement totals = agreement_of(whole);
    putf(out,
         "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<title>mazebench: %s</title>\n<style>\n%s</style></head><body id=\"top\">\n"
         "<h1>mazebench: %s</h1>\n",
         title, page_css, title);
    putf(out, "<p class=\"verdict%s\">%s</p>\n",
         has_failures(totals) || totals.answers == 0 ? " bad" : "", agreement_text(arena, totals));
    strings caveats = caveats_of(arena, whole);
    if (!content->has_images)
        PUSH(arena, caveats, "The charts are missing, because gnuplot could not draw them.");
    put_list(out, caveats);
    put(out, "<nav>");
    EACH (each, sections->all)
        putf(out, "<a href=\"#%s\">%s</a> ", each->id, for_markup(arena, each->study));
    put(out, "<a href=\"#terms\">terms</a> <a href=\"#machine\">machine and command</a></nav>\n");
}

static void put_appendix(text *out, const char *id, const char *title, table shown)
{
    putf(out, "<section id=\"%s\"><h2>%s <small><a href=\"#top\">top</a></small></h2>\n", id,
         title);
    put_html_table(out, &shown);
    put(out, "</section>\n");
}

mb_span html_report(mb_arena *arena, const report *content)
{
    section_list sections = {0};
    EACH (part, content->chapters) {
        page_section *own = section_of(arena, &sections, part);
        if (part->rules)
            add_once(arena, &own->rules, part->rules);
        put_chapter(&own->body, content, part);
    }
    text out = {.arena = arena};
    put_top(&out, content, &sections);
    put_overview(&out, content, &sections);
    EACH (each, sections.all)
        put_section(&out, each);
    put_appendix(&out, "terms", "Terms", terms_table(arena));
    put_appendix(&out, "machine", "Machine and command",
                 machine_table(arena, &content->whole->head));
    putf(&out, "<script>\n%s</script></body></html>\n", page_js);
    return span_of(&out);
}
