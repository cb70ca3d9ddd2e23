/* Which charts a study gets, and what is on them. */
#include "harness/report/chart.h"
#include "harness/results/payback.h"

/* What a chart shows of a row. */
typedef struct quantity {
    const char *name, *label;
    scale scale;
} quantity;

static const quantity quantities[] = {{"time", "time", DURATIONS},
                                      {"work", "states expanded", COUNTS},
                                      {"memory", "peak memory", BYTES}};

static estimate value_of(mb_arena *arena, const record *one, const row *entry,
                         const quantity *shown)
{
    if (shown->scale == BYTES)
        return exactly(total_bytes(entry));
    return shown->scale == COUNTS ? exactly(entry->expanded) : headline_time(arena, one, entry);
}

static const char *label_for(const chart_maker *self, const record *one, const quantity *shown)
{
    if (shown->scale == DURATIONS)
        return format(self->arena, "time per %s, with 95%% interval", timed_unit(one));
    EACH (entry, one->rows)
        if (shown->scale == BYTES && entry->prepared_bytes > 0)
            return "peak memory, with what is kept";
    return shown->label;
}

/* A solver with no figure of memory has no mark, so the title names it. */
static void tell_unknown_memory(const chart_maker *self, chart *drawn, const record *one,
                                const quantity *shown)
{
    strings names = {0};
    EACH (entry, one->rows)
        if (shown->scale == BYTES && is_timed(entry) && !is_second_timing(entry) &&
            solve_bytes(entry) == 0)
            PUSH(self->arena, names, entry->solver);
    if (names.count > 0)
        drawn->title = format(self->arena, "%s (unknown for %s)", drawn->title,
                              join(self->arena, names, ", "));
}

static void chart_by_size(chart_maker *self, const group *study, const quantity *shown)
{
    const record *first = study->cases.items[0];
    chart drawn = {.title = format(self->arena, "%s: %s against size", study->name, shown->label),
                   .x = {"size", SIZES},
                   .y = {label_for(self, first, shown), shown->scale},
                   .aside_label = "gave up"};
    EACH (one, study->cases)
        PUSH(self->arena, drawn.sizes,
             (tick){(*one)->cells, (*one)->width == (*one)->height
                                       ? format(self->arena, "%.0f", (*one)->width)
                                       : case_label(self->arena, *one)});
    EACH (entrant, study->entrants) {
        curve *line = add_curve(self, &drawn, *entrant);
        EACH (item, study->cases) {
            const record *one = *item;
            const row *entry = find_row_like(one, *entrant);
            const estimate value =
                is_timed(entry) ? value_of(self->arena, one, entry, shown) : exactly(0);
            add_mark(self, line, (mark){one->cells, value.median, value.low, value.high});
            if (entry && gave_up(entry) && line->aside.x == 0 && shown->scale == DURATIONS &&
                one->timeout > 0)
                line->aside = (mark){one->cells, 1e9 * one->timeout};
        }
    }
    tell_unknown_memory(self, &drawn, first, shown);
    add_chart(self, drawn, study->name, shown->name);
}

static void chart_of_case(chart_maker *self, const record *one, const quantity *shown)
{
    chart drawn = {.title = format(self->arena, "%s: %s%s", one->id, shown->label,
                                   equal(one->kind, "process") ? ", by hyperfine" : ""),
                   .x = {label_for(self, one, shown), shown->scale},
                   .y = {"", NAMES},
                   .aside_label = "start-up alone"};
    EACH (entry, one->rows) {
        if (!is_timed(entry) || (entry->role == AS_TWIN && shown->scale != DURATIONS))
            continue;
        curve *line = add_curve(self, &drawn, entry);
        const estimate value = value_of(self->arena, one, entry, shown);
        add_mark(self, line, (mark){value.median, 1, value.low, value.high});
        line->aside.x = median_of(entry->startup_ns);
    }
    tell_unknown_memory(self, &drawn, one, shown);
    add_chart(self, drawn, one->id, shown->name);
}

static void chart_by_length(chart_maker *self, const record *one)
{
    chart drawn = {.title = format(self->arena, "%s: time against path length", one->id),
                   .x = {"path length (mean of each tenth of the queries)", COUNTS},
                   .y = {"time per query", DURATIONS}};
    EACH (entry, one->rows) {
        if (entry->role != AS_SOLVER)
            continue;
        curve *line = add_curve(self, &drawn, entry);
        const double factor = query_time_factor(self->arena, one, entry);
        for (size_t i = 0; i < MB_MIN(one->lengths.count, entry->length_ns.count); i++)
            add_mark(self, line, (mark){one->lengths.items[i], factor * entry->length_ns.items[i]});
    }
    add_chart(self, drawn, one->id, "length");
}

/* Where one line falls below another, preparing has paid. */
static void chart_of_payback(chart_maker *self, const record *one)
{
    chart drawn = {.title = format(self->arena, "%s: when preparation pays", one->id),
                   .x = {"queries on the map", COUNTS},
                   .y = {"preparation and all queries", DURATIONS}};
    bool prepares = false;
    EACH (entry, one->rows) {
        curve *line = add_curve(self, &drawn, entry);
        prepares |= entry->prepare_ns.count > 0;
        for (uint32_t queries = 1; queries <= 1 << 20 && is_timed_solver(entry); queries *= 4)
            add_mark(self, line,
                     (mark){queries, time_for_queries(self->arena, one, entry, queries)});
    }
    if (prepares)
        add_chart(self, drawn, one->id, "payback");
}

static void chart_of_tradeoff(chart_maker *self, const record *one)
{
    chart drawn = {.title = format(self->arena, "%s: cost against time", one->id),
                   .x = {format(self->arena, "time per %s", timed_unit(one)), DURATIONS},
                   .y = {"cost over the best cost, on average", RATIOS}};
    bool is_bounded = false;
    EACH (entry, one->rows) {
        is_bounded |= entry->bound > 1 && is_timed(entry);
        if (is_timed_solver(entry))
            add_mark(self, add_curve(self, &drawn, entry),
                     (mark){median_time(self->arena, one, entry), MB_MAX(entry->cost_ratio, 1)});
    }
    if (is_bounded)
        add_chart(self, drawn, one->id, "tradeoff");
}

void chart_study(chart_maker *self, const group *study)
{
    const bool is_process = equal(study->kind, "process"),
               is_by_size = study->is_by_size && !is_process;
    const size_t count = is_process ? 1 : MB_COUNT(quantities);
    for (size_t i = 0; i < count && is_by_size; i++)
        chart_by_size(self, study, &quantities[i]);
    EACH (one, study->cases) {
        for (size_t i = 0; i < count && !is_by_size; i++)
            chart_of_case(self, *one, &quantities[i]);
        if (is_by_size && one + 1 < study->cases.items + study->cases.count)
            continue; /* the largest size stands for the rest */
        if ((*one)->maps > 0) {
            chart_by_length(self, *one);
            chart_of_payback(self, *one);
        }
        chart_of_tradeoff(self, *one);
    }
}
