/* Which charts a run gets, and what is on them. */
#include "harness/report/studio.h"
#include "harness/support/escape.h"

/* What a chart shows of a row. */
typedef struct quantity {
    const char *name, *label;
    scale scale;
    estimate (*of)(mb_arena *arena, const record *one, const row *entry);
} quantity;

static estimate time_of(mb_arena *arena, const record *one, const row *entry)
{
    return estimate_of(headline_times(arena, one, entry));
}

static estimate work_of(mb_arena *arena, const record *one, const row *entry)
{
    (void)arena, (void)one;
    return exactly(entry->expanded);
}

static estimate memory_of(mb_arena *arena, const record *one, const row *entry)
{
    (void)arena, (void)one;
    return exactly(solve_bytes(entry) > 0 ? solve_bytes(entry) + entry->prepared_bytes : 0);
}

static const quantity quantities[] = {
    {"time", "time", DURATIONS, time_of},
    {"work", "states expanded", COUNTS, work_of},
    {"memory", "peak memory", BYTES, memory_of},
};

curve new_curve(const studio *at, const row *entry)
{
    curve made = {row_label(at->arena, entry), .is_dashed = entry->role == AS_REPEAT};
    while (made.style < at->solvers.count && !equal(at->solvers.items[made.style], entry->solver))
        made.style++;
    return made;
}

void add_mark(const studio *at, curve *line, mark point)
{
    if (point.x > 0 && point.y > 0) /* a logarithmic axis has no place for the rest */
        PUSH(at->arena, line->marks, point);
}

void add_curve(const studio *at, chart *drawn, curve line)
{
    if (line.marks.count > 0 || line.aside.x > 0)
        PUSH(at->arena, drawn->curves, line);
}

void add_chart(studio *at, chart drawn, const char *stem, const char *suffix)
{
    if (drawn.curves.count == 0)
        return;
    const char *name = format(at->arena, "%s-%s", for_file_name(at->arena, stem), suffix);
    drawn.name = add_unique_name(at->arena, &at->names, name, "-", "");
    PUSH(at->arena, at->charts, drawn);
}

static const char *label_for(const studio *at, const record *one, const quantity *shown)
{
    if (shown->scale != DURATIONS)
        return shown->label;
    return format(at->arena, "time per %s, with 95%% interval",
                  equal(one->kind, "process") ? "process"
                  : one->maps > 0             ? "query"
                                              : "maze");
}

/* A solver with no figure of memory has no mark, so the title names it. */
static void tell_unknown_memory(const studio *at, chart *drawn, const record *one,
                                const quantity *shown)
{
    strings names = {0};
    EACH (entry, one->rows)
        if (shown->scale == BYTES && is_timed(entry) && !is_second_timing(entry) &&
            solve_bytes(entry) == 0)
            PUSH(at->arena, names, entry->solver);
    if (names.count > 0)
        drawn->title =
            format(at->arena, "%s (unknown for %s)", drawn->title, join(at->arena, names, ", "));
}

static void chart_by_size(studio *at, const group *study, const quantity *shown)
{
    const record *first = study->cases.items[0];
    chart drawn = {.title = format(at->arena, "%s: %s against size", study->study, shown->label),
                   .study = study,
                   .x = {"size", SIZES},
                   .y = {label_for(at, first, shown), shown->scale},
                   .aside_label = "gave up"};
    EACH (one, study->cases)
        PUSH(at->arena, drawn.sizes,
             (tick){(*one)->cells, (*one)->width == (*one)->height
                                       ? format(at->arena, "%.0f", (*one)->width)
                                       : case_label(at->arena, *one)});
    EACH (entrant, study->entrants) {
        curve line = new_curve(at, *entrant);
        EACH (item, study->cases) {
            const record *one = *item;
            const row *entry = find_row_like(one, *entrant);
            const estimate value =
                entry && is_timed(entry) ? shown->of(at->arena, one, entry) : exactly(0);
            add_mark(at, &line, (mark){one->cells, value.median, value.low, value.high});
            if (entry && gave_up(entry) && line.aside.x == 0 && shown->scale == DURATIONS &&
                one->timeout > 0)
                line.aside = (mark){one->cells, 1e9 * one->timeout};
        }
        add_curve(at, &drawn, line);
    }
    tell_unknown_memory(at, &drawn, first, shown);
    add_chart(at, drawn, study->study, shown->name);
}

static void chart_of_case(studio *at, const group *study, const record *one, const quantity *shown)
{
    chart drawn = {.title = format(at->arena, "%s: %s%s", one->id, shown->label,
                                   equal(one->kind, "process") ? ", by hyperfine" : ""),
                   .study = study,
                   .x = {label_for(at, one, shown), shown->scale},
                   .y = {"", NAMES},
                   .aside_label = "start-up alone"};
    EACH (entry, one->rows) {
        if (!is_timed(entry) || (entry->role == AS_TWIN && shown->scale != DURATIONS))
            continue;
        curve line = new_curve(at, entry);
        const estimate value = shown->of(at->arena, one, entry);
        add_mark(at, &line, (mark){value.median, 1, value.low, value.high});
        line.aside.x = estimate_of(entry->startup_ns).median;
        add_curve(at, &drawn, line);
    }
    tell_unknown_memory(at, &drawn, one, shown);
    add_chart(at, drawn, one->id, shown->name);
}

static void chart_by_length(studio *at, const group *study, const record *one)
{
    chart drawn = {.title = format(at->arena, "%s: time against path length", one->id),
                   .study = study,
                   .x = {"path length (mean of each tenth of the queries)", COUNTS},
                   .y = {"time per query", DURATIONS}};
    EACH (entry, one->rows) {
        curve line = new_curve(at, entry);
        for (size_t i = 0;
             i < MB_MIN(one->lengths.count, entry->length_ns.count) && entry->role == AS_SOLVER;
             i++)
            add_mark(at, &line, (mark){one->lengths.items[i], entry->length_ns.items[i]});
        add_curve(at, &drawn, line);
    }
    add_chart(at, drawn, one->id, "length");
}

/* Where one line falls below another, preparing has paid. */
static void chart_of_payback(studio *at, const group *study, const record *one)
{
    chart drawn = {.title = format(at->arena, "%s: when preparation pays", one->id),
                   .study = study,
                   .x = {"queries on the map", COUNTS},
                   .y = {"preparation and all queries", DURATIONS}};
    bool prepares = false;
    EACH (entry, one->rows) {
        curve line = new_curve(at, entry);
        prepares |= entry->prepare_ns.count > 0;
        for (uint32_t queries = 1;
             queries <= 1 << 20 && is_timed(entry) && entry->role == AS_SOLVER; queries *= 4)
            add_mark(at, &line,
                     (mark){queries, preparation_ns(one, entry) +
                                         queries * time_of(at->arena, one, entry).median});
        add_curve(at, &drawn, line);
    }
    if (prepares)
        add_chart(at, drawn, one->id, "payback");
}

static void chart_of_tradeoff(studio *at, const group *study, const record *one)
{
    chart drawn = {.title = format(at->arena, "%s: cost against time", one->id),
                   .study = study,
                   .x = {one->maps > 0 ? "time per query" : "time per maze", DURATIONS},
                   .y = {"cost over the best cost, on average", RATIOS}};
    bool is_bounded = false;
    EACH (entry, one->rows) {
        curve line = new_curve(at, entry);
        is_bounded |= entry->bound > 1 && is_timed(entry);
        if (is_timed(entry) && entry->role == AS_SOLVER)
            add_mark(at, &line,
                     (mark){time_of(at->arena, one, entry).median, MB_MAX(entry->cost_ratio, 1)});
        add_curve(at, &drawn, line);
    }
    if (is_bounded)
        add_chart(at, drawn, one->id, "tradeoff");
}

static void chart_group(studio *at, const group *study)
{
    const bool is_process = equal(study->kind, "process"),
               is_by_size = study->is_by_size && !is_process;
    const size_t count = is_process ? 1 : MB_COUNT(quantities);
    for (size_t i = 0; i < count && is_by_size; i++)
        chart_by_size(at, study, &quantities[i]);
    EACH (one, study->cases) {
        for (size_t i = 0; i < count && !is_by_size; i++)
            chart_of_case(at, study, *one, &quantities[i]);
        if (is_by_size && one + 1 < study->cases.items + study->cases.count)
            continue; /* the largest size stands for the rest */
        if ((*one)->maps > 0) {
            chart_by_length(at, study, *one);
            chart_of_payback(at, study, *one);
        }
        chart_of_tradeoff(at, study, *one);
    }
}

chart_list make_charts(mb_arena *arena, const run *whole, group_list groups, const char *baseline)
{
    enum { FEW_MAPS = 4 }; /* which get charts of their own beside those of their set */
    studio at = {arena};
    size_t maps = 0;
    EACH (study, groups)
        maps += study->is_set ? study->cases.count : 0;
    EACH (one, whole->records)
        EACH (entry, one->rows)
            if (!contains(at.solvers, entry->solver))
                PUSH(arena, at.solvers, entry->solver);
    EACH (study, groups) {
        if (study->is_set)
            chart_set(&at, study, baseline);
        if (study->is_set ? maps <= FEW_MAPS
                          : equal(study->kind, "solve") || equal(study->kind, "process"))
            chart_group(&at, study);
    }
    return at.charts;
}

chart_list charts_of(chart_list all, const group *study)
{
    size_t first = 0;
    for (size_t end = all.count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (all.items[middle].study < study)
            first = middle + 1;
        else
            end = middle;
    }
    size_t count = 0;
    while (first + count < all.count && all.items[first + count].study == study)
        count++;
    return (chart_list){count > 0 ? all.items + first : NULL, count};
}
