/* Charts as data, and how they are made from records. gnuplot.h draws them. */
#ifndef CHART_H
#define CHART_H

#include "harness/results/sets.h"

typedef enum scale {
    DURATIONS, /* nanoseconds */
    BYTES,
    COUNTS,
    FACTORS,
    RATIOS,      /* near 1, and linear */
    PERCENTAGES, /* linear */
    SIZES,       /* cells, with a tick for each case */
    NAMES        /* a line for each curve */
} scale;

typedef struct axis {
    const char *label;
    scale scale;
    double zero_at; /* where a logarithmic axis shows "none"; or 0 */
} axis;

typedef struct mark {
    double x, y;
    double low, high; /* the interval of y; or under NAMES, of x */
} mark;

typedef struct curve {
    const char *label;
    size_t style; /* the same for one solver in every chart of a run */
    bool is_dashed;
    LIST(mark) marks;
    series dots; /* under NAMES: the values that the mark sums up */
    mark aside;  /* where the solver gave up; or under NAMES, its start-up. Zero if none. */
} curve;

typedef struct tick {
    double at;
    const char *label;
} tick;

typedef LIST(tick) tick_list;

typedef struct chart {
    const char *name; /* for its files */
    const char *title;
    axis x, y;
    tick_list sizes;
    LIST(curve) curves;
    const char *aside_label;
    curve front;             /* the Pareto front, the quickest first */
    mb_span svg, narrow_svg; /* once it is drawn */
} chart;

typedef LIST(chart) chart_list;

/* Collects the charts of a run. */
typedef struct chart_maker {
    mb_arena *arena;
    strings solvers; /* in the order of their styles */
    chart_list charts;
    name_index names; /* of the charts, which all differ */
} chart_maker;

/* The curve lasts until the next is added. */
curve *add_curve(const chart_maker *self, chart *drawn, const row *entry);

/* Each leaves out what would not show. */
void add_mark(const chart_maker *self, curve *line, mark point);
void add_chart(chart_maker *self, chart drawn, const char *stem, const char *suffix);

/* Add the charts of a study's cases, and those that sum up a set of maps. */
void chart_study(chart_maker *self, const group *study);
void chart_set(chart_maker *self, const set_summary *all);

#endif
