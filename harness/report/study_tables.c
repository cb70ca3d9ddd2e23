/* The ranking that sums up a study's cases, and the notes on a group's tables. */
#include "harness/report/tables.h"

static const char *ranking_heading(mb_arena *arena, const group *study)
{
    const record *one = study->cases.items[0];
    return format(arena, "%s: time per %s%s (%s)", study->name, timed_unit(one),
                  one->graph_ns > 0 ? ", once its graph is built" : "",
                  conditions_text(arena, one));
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

static void add_time_cell(table *out, const record *one, const row *entrant)
{
    const row *entry = find_row_like(one, entrant);
    add_cell(out, !entry            ? ""
                  : is_timed(entry) ? as_duration(median_time(out->arena, one, entry)).text
                                    : status_text(entry));
}

/* The mean over the cases that an inexact solver finished. */
static const char *mean_cost_ratio_text(mb_arena *arena, const group *study, const row *entrant)
{
    series ratios = {0};
    EACH (one, study->cases) {
        const row *entry = find_row_like(*one, entrant);
        if (is_timed(entry) && entry->bound > 1)
            PUSH(arena, ratios, entry->cost_ratio);
    }
    return ratios.count > 0 ? format(arena, "%.4f", arithmetic_mean(ratios)) : "";
}

static headed_table ranking_table(mb_arena *arena, const group *study, ranking order)
{
    table out = new_table(arena, "<solver|>slowness");
    EACH (one, study->cases)
        add_column(&out, '>', case_label(arena, *one));
    if (shows_growth(study)) {
        add_column(&out, '>', "time growth");
        add_column(&out, '>', "work growth");
    }
    const size_t fixed = out.columns;
    add_column(&out, '>', "cost ratio");
    EACH (place, order) {
        add_cell(&out, ranked_label(arena, place->entrant));
        add_cell(&out, slowness_text(arena, study, place));
        EACH (one, study->cases)
            add_time_cell(&out, *one, place->entrant);
        if (shows_growth(study)) {
            add_cell(&out, growth_text(arena, place->time_exponent));
            add_cell(&out, growth_text(arena, place->work_exponent));
        }
        add_cell(&out, mean_cost_ratio_text(arena, study, place->entrant));
    }
    if (study->cases.items[0]->graph_ns > 0) {
        add_cell(&out, "(building the graph)");
        add_cell(&out, "");
        EACH (one, study->cases)
            add_cell(&out, as_duration((*one)->graph_ns).text);
        end_row(&out);
    }
    drop_blank_columns(&out, fixed);
    return (headed_table){ranking_heading(arena, study), out, ""};
}

static headed_table net_table(mb_arena *arena, const group *study, ranking order)
{
    table out = new_table(arena, "<solver");
    EACH (one, study->cases)
        add_column(&out, '>', case_label(arena, *one));
    EACH (place, order) {
        if (place->finished == 0)
            continue;
        add_cell(&out, ranked_label(arena, place->entrant));
        EACH (one, study->cases) {
            const row *entry = find_row_like(*one, place->entrant);
            add_cell(&out, entry ? net_time_text(arena, *one, entry).text : "");
        }
    }
    return (headed_table){format(arena, "%s: time per process, net of start-up", study->name), out,
                          "-net"};
}

table_list ranking_tables(mb_arena *arena, const group *study)
{
    const ranking order = rank_group(arena, study);
    table_list tables = {0};
    PUSH(arena, tables, ranking_table(arena, study, order));
    if (equal(study->kind, "process") && order.count > 0 && order.items->finished > 0)
        PUSH(arena, tables, net_table(arena, study, order));
    return tables;
}

static const char net_explained[] =
    "Start-up is a command's time on a 5x5 maze. A time net of it is a dash where the two cannot\n"
    "be told apart. Ranks go by the whole time.";

static const char set_explained[] =
    "Means and percentiles are over all the queries of the maps that a solver finished. The\n"
    "speed-up is the baseline's time over its own, on the maps that both finished. Preparation is\n"
    "the mean for a map, and memory the most for any map, with what was kept from preparing it.";

strings table_notes(mb_arena *arena, const group *study)
{
    strings notes = {0};
    if (study->is_set)
        PUSH(arena, notes, set_explained);
    if (shows_growth(study))
        PUSH(arena, notes, growth_explained);
    if (equal(study->kind, "process"))
        PUSH(arena, notes, net_explained);
    return notes;
}
