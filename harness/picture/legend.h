/* The symbols of a picture, and the legend that explains those that a scene uses. */
#ifndef LEGEND_H
#define LEGEND_H

#include "harness/picture/painter.h"
#include "harness/support/units.h"

/* For squares of this side. */
stroke best_pen(double side);
stroke wrong_pen(double side);

void draw_ring(const painter *brush, spot centre, double radius, ink colour);
void draw_cross(const painter *brush, spot centre, double radius);

int32_t label_width(const char *words); /* 0 for NULL */

extent legend_size(mb_arena *arena, const scene *view);
void draw_legend(mb_arena *arena, const scene *view, const painter *brush, spot at);

#endif
