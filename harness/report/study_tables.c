/* The tables that sum up several cases: a ranking, and the two of a set of maps. */
#include "harness/report/tables.h"
#include "harness/support/units.h"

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

table ranking_table(mb_arena *arena, const group *study)
{
    table out = new_table(arena, "<solver|>slowness");
    EACH (one, study->cases)
        add_column(&out, '>', case_label(arena, *one));
    if (shows_growth(study)) {
        add_column(&out, '>', "time growth");
        add_column(&out, '>', "work growth");
    }
    const ranking order = rank_group(arena, study);
    EACH (place, order) {
        add_cell(&out, ranked_label(arena, place->entrant));
        add_cell(&out, slowness_text(arena, study, place));
        EACH (one, study->cases)
            add_time_cell(&out, *one, place->entrant);
        if (shows_growth(study)) {
            add_cell(&out, growth_text(arena, place->time_exponent));
            add_cell(&out, growth_text(arena, place->work_exponent));
        }
        end_row(&out);
    }
    if (study->cases.items[0]->graph_ns > 0) {
        add_cell(&out, "(building the graph)");
        add_cell(&out, "");
        EACH (one, study->cases)
            add_cell(&out, as_duration((*one)->graph_ns).text);
        end_row(&out);
    }
    return out;
}

static const char set_explained[] =
    "The mean and the median are over all the queries of the maps that a solver finished. The\n"
    "speed-up is the geometric mean over the maps that the baseline finished too. Preparation is\n"
    "the mean for a map, and memory the most for any map, with what was prepared.";

const char *table_explained(const group *study)
{
    return study->is_set ? set_explained : shows_growth(study) ? growth_explained : NULL;
}

static const char *duration_or_blank(mb_arena *arena, double nanoseconds)
{
    return nanoseconds > 0 ? format(arena, "%s", as_duration(nanoseconds).text) : "";
}

table set_table(mb_arena *arena, const set_summary *all)
{
    table out = new_table(arena, "<solver|>maps|>mean|>median");
    add_column(&out, '>', format(arena, "speed-up over %s", all->baseline));
    add_column(&out, '>', "least to most");
    add_column(&out, '>', "preparation");
    add_column(&out, '>', "memory");
    EACH (own, all->standings) {
        const series gains = own->speedups;
        add_cell(&out, ranked_label(arena, own->entrant));
        add_cell(&out, own->maps == all->set->cases.count ? as_count((double)own->maps).text
                                                          : format(arena, "only %zu", own->maps));
        add_cell(&out, duration_or_blank(arena, own->mean_ns));
        add_cell(&out, duration_or_blank(arena, own->median_ns));
        add_cell(&out,
                 gains.count > 0 ? format(arena, "%sx", as_ratio(geometric_mean(gains)).text) : "");
        add_cell(&out, gains.count > 0 && !equal(own->entrant->solver, all->baseline)
                           ? format(arena, "%s to %s", as_ratio(gains.items[0]).text,
                                    as_ratio(gains.items[gains.count - 1]).text)
                           : "");
        add_cell(&out, duration_or_blank(arena, own->preparation_ns));
        add_cell(&out, own->most_bytes > 0 ? as_bytes(own->most_bytes).text
                       : own->maps > 0     ? "unknown"
                                           : "");
    }
    return out;
}

table maps_table(mb_arena *arena, const group *set)
{
    table out = new_table(arena, "<map|>size|>queries");
    EACH (entrant, set->entrants)
        add_column(&out, '>', row_label(arena, *entrant));
    EACH (item, set->cases) {
        const record *one = *item;
        add_cell(&out, case_label(arena, one));
        add_cell(&out, one->width > 0 ? format(arena, "%.0fx%.0f", one->width, one->height) : "");
        add_cell(&out, as_count(one->mazes).text);
        EACH (entrant, set->entrants)
            add_time_cell(&out, one, *entrant);
    }
    return out;
}
