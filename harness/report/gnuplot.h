/* Draws charts with gnuplot. */
#ifndef GNUPLOT_H
#define GNUPLOT_H

#include "harness/report/chart.h"
#include "harness/support/outputs.h"

#define PLOTS_FOLDER "plots"

typedef enum medium { SVG, PNG, PDF, TERMINAL, NARROW_SVG /* for a phone */ } medium;

mb_span gnuplot_commands(mb_arena *arena, const chart *drawn, medium kind);
bool draw_chart(mb_arena *arena, const chart *drawn, medium kind, mb_span *image, mb_error *error);

/* Sets each chart's `svg`, and adds it to the files as NAME.svg under `folder`, with its commands
 * as NAME.gp. It also adds NAME.png and NAME.pdf, if those are wanted. */
bool add_charts(mb_arena *arena, chart_list charts, const char *folder, bool with_png,
                bool with_pdf, output_list *files, mb_error *error);

/* Sets each chart's `narrow_svg`. */
bool draw_narrow_charts(mb_arena *arena, chart_list charts, mb_error *error);

#endif
