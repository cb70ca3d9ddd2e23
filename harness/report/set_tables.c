/* The tables of a set of maps. They are meant for a paper, so a column has one unit, which is in
 * its title, and a table's times per query all have the same. */
#include "harness/report/tables.h"

typedef struct set_units {
    unit time, preparation, memory;
} set_units;

static set_units units_for(mb_arena *arena, const set_summary *all)
{
    series times = {0}, preparations = {0}, bytes = {0};
    EACH (own, all->standings) {
        PUSH(arena, times, own->mean_ns.median);
        PUSH(arena, preparations, own->preparation_ns);
        PUSH(arena, bytes, own->most_bytes);
    }
    return (set_units){duration_unit(times.items, times.count),
                       duration_unit(preparations.items, preparations.count),
                       byte_unit(bytes.items, bytes.count)};
}

static void add_column_in(table *out, const char *title, unit common)
{
    add_column(out, '>', format(out->arena, "%s (%s)", title, common.name));
}

static void add_means(table *out, const set_standing *own, set_units units)
{
    mb_arena *arena = out->arena;
    add_cell(out, in_unit(own->mean_ns.median, units.time).text);
    add_cell(out, format(arena, "%s to %s", in_unit(own->mean_ns.low, units.time).text,
                         in_unit(own->mean_ns.high, units.time).text));
    add_cell(out, own->speedup > 0 ? format(arena, "%sx", as_ratio(own->speedup).text) : "");
    add_cell(out, in_unit(own->repeated_ns, units.time).text);
    add_cell(out, own->expanded > 0 ? as_ratio(own->expanded).text : "");
    add_cell(out, own->entrant->bound > 1 ? format(arena, "%.4f", own->cost_ratio) : "");
    add_cell(out, in_unit(own->preparation_ns, units.preparation).text);
    add_cell(out, own->most_bytes > 0 ? in_unit(own->most_bytes, units.memory).text : "unknown");
}

static table means_table(mb_arena *arena, const set_summary *all, set_units units)
{
    table out = new_table(arena, "<solver|>maps");
    add_column_in(&out, "mean", units.time);
    add_column(&out, '>', "95% interval");
    add_column(&out, '>', format(arena, "speed-up (over %s)", all->baseline));
    add_column_in(&out, "repeated", units.time);
    add_column(&out, '>', "expanded");
    add_column(&out, '>', "cost ratio");
    add_column_in(&out, "preparation", units.preparation);
    add_column_in(&out, "memory", units.memory);
    EACH (own, all->standings) {
        add_cell(&out, ranked_label(arena, own->entrant));
        add_cell(&out, own->maps == all->set->cases.count ? as_count((double)own->maps).text
                       : own->maps > 0                    ? format(arena, "only %zu", own->maps)
                                                          : "none");
        if (own->maps > 0)
            add_means(&out, own, units);
        end_row(&out);
    }
    drop_blank_columns(&out, 1);
    return out;
}

static table spread_table(mb_arena *arena, const set_summary *all, unit time)
{
    static const struct {
        const char *title;
        size_t percent;
    } percentiles[] = {{"median", 50}, {"90%", 90}, {"99%", 99}, {"slowest", 100}};
    table out = new_table(arena, "<solver");
    for (size_t i = 0; i < MB_COUNT(percentiles); i++)
        add_column_in(&out, percentiles[i].title, time);
    add_column(&out, '>', "speed-up (map by map)");
    EACH (own, all->standings) {
        if (own->maps == 0)
            continue;
        const series gains = own->speedups;
        add_cell(&out, ranked_label(arena, own->entrant));
        for (size_t i = 0; i < MB_COUNT(percentiles); i++)
            add_cell(&out,
                     in_unit(quantile(own->query_ns, percentiles[i].percent, 100), time).text);
        if (gains.count > 0 && !equal(own->entrant->solver, all->baseline))
            add_cell(&out, format(arena, "%sx to %sx", as_ratio(gains.items[0]).text,
                                  as_ratio(gains.items[gains.count - 1]).text));
        end_row(&out);
    }
    drop_blank_columns(&out, 1);
    return out;
}

static const char *set_heading(mb_arena *arena, const group *set, const char *subject)
{
    return format(arena, "%s: %s (%s on %s, %s)", set->name, subject,
                  counted(count_queries(set), "query").text, counted(set->cases.count, "map").text,
                  conditions_text(arena, set->cases.items[0]));
}

static void add_summary(mb_arena *arena, table_list *tables, const set_summary *all,
                        set_units units, const char *scope, const char *suffix)
{
    PUSH(arena, *tables,
         (headed_table){set_heading(arena, all->set, format(arena, "time per query%s", scope)),
                        means_table(arena, all, units), suffix});
    const table spread = spread_table(arena, all, units.time);
    if (spread.columns > 1)
        PUSH(arena, *tables,
             (headed_table){
                 format(arena, "%s: percentiles of the time per query%s", all->set->name, scope),
                 spread, format(arena, "%s-percentiles", suffix)});
}

table_list set_tables(mb_arena *arena, const set_summary *all)
{
    table_list tables = {0};
    const set_units units = units_for(arena, all);
    add_summary(arena, &tables, all, units, "", "");
    const set_summary *common = over_common_maps(arena, all);
    if (common)
        add_summary(arena, &tables, common, units, " on the maps that all these finished",
                    "-common");
    return tables;
}

static unit unit_of_maps(mb_arena *arena, const group *set)
{
    series times = {0};
    EACH (one, set->cases)
        EACH (entry, (*one)->rows)
            if (is_timed(entry))
                PUSH(arena, times, median_time(arena, *one, entry));
    return duration_unit(times.items, times.count);
}

headed_table maps_table(mb_arena *arena, const group *set)
{
    const unit time = unit_of_maps(arena, set);
    table out = new_table(arena, "<map|>size|>queries");
    EACH (entrant, set->entrants)
        add_column_in(&out, row_label(arena, *entrant), time);
    EACH (item, set->cases) {
        const record *one = *item;
        add_cell(&out, case_label(arena, one));
        add_cell(&out, one->width > 0 ? format(arena, "%.0fx%.0f", one->width, one->height) : "");
        add_cell(&out, as_count(one->mazes).text);
        EACH (entrant, set->entrants) {
            const row *entry = find_row_like(one, *entrant);
            add_cell(&out, !entry            ? ""
                           : is_timed(entry) ? in_unit(median_time(arena, one, entry), time).text
                                             : status_text(entry));
        }
    }
    return (headed_table){set_heading(arena, set, "time per query on each map"), out, "-maps"};
}
