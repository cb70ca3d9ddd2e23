#include "harness/report/chart.h"

#include "harness/support/escape.h"

curve *add_curve(const chart_maker *self, chart *drawn, const row *entry)
{
    curve made = {ranked_label(self->arena, entry), .is_dashed = entry->role == AS_REPEAT};
    while (made.style < self->solvers.count &&
           !equal(self->solvers.items[made.style], entry->solver))
        made.style++;
    PUSH(self->arena, drawn->curves, made);
    return &drawn->curves.items[drawn->curves.count - 1];
}

void add_mark(const chart_maker *self, curve *line, mark point)
{
    if (point.x > 0 && point.y > 0) /* a logarithmic axis has no place for the rest */
        PUSH(self->arena, line->marks, point);
}

void add_chart(chart_maker *self, chart drawn, const char *stem, const char *suffix)
{
    KEEP_IF(line, drawn.curves, line->marks.count > 0 || line->aside.x > 0);
    if (drawn.curves.count == 0)
        return;
    const char *name = format(self->arena, "%s-%s", for_file_name(self->arena, stem), suffix);
    drawn.name = add_unique_name(self->arena, &self->names, name, "-", "");
    PUSH(self->arena, self->charts, drawn);
}
