/* What an explanation leaves: NAME.txt, its picture and the chart; and its fields in JSON. */
#include "harness/support/files.h"

#include <math.h>

#include "harness/explanation/explanation.h"
#include "harness/report/gnuplot.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

panel panel_of_explanation(const explanation *self)
{
    const experiment *test = &self->with.test;
    panel view = {.title = format(test->arena, "a hard maze for %s%s", test->tested->name,
                                  has_path(self) ? "" : ", with no path"),
                  .caption = format(test->arena, "%s%s, for %s",
                                    work_text(self, self->shown.taken, self->with.unit),
                                    self->with.unit == EXPANDED ? " expanded" : "",
                                    counted(self->states, "state").text)};
    contrast_paths(test->arena, &maze_in_hand(&self->with)->maze, test->proof, NULL, &view);
    return view;
}

/* The rest of the explanation stands without it. */
static bool write_chart(explanation *self, mb_error *error)
{
    mb_arena *arena = self->with.test.arena;
    const char *stem = file_beside(arena, &self->files, GROWTH_SUFFIX);
    const chart drawn = chart_of_growth(self, base_name(stem));
    mb_span svg, png;
    if (drawn.curves.count == 0)
        return true;
    if (!draw_chart(arena, &drawn, SVG, &svg, error) ||
        !draw_chart(arena, &drawn, PNG, &png, error)) {
        note("warning: there is no chart: %s", error->message);
        return may_go_on(error);
    }
    self->chart_file = format(arena, "%s.svg", stem);
    return write_file(self->chart_file, svg, error) &&
           write_file(format(arena, "%s.png", stem), png, error);
}

bool write_explanation(explanation *self, const char *folder, const char *name, mb_error *error)
{
    experiment *test = &self->with.test;
    if (!has_maze_in_hand(&self->with))
        return true;
    panel shown = panel_of_explanation(self);
    const query asked = *maze_in_hand(&self->with);
    return write_maze(test, test->tested, self->shown.maze, folder, name, &self->files, error) &&
           write_pictures(test->arena, &(scene){&asked.maze, {&shown, 1}}, &self->files, error) &&
           write_chart(self, error);
}

void set_slow_diagnosis(json_t *object, const explanation *self)
{
    json_t *list = json_array();
    EACH (named, self->evidence.suspects)
        json_array_append_new(list, json_of_suspect(named->model->name, named->explained, named->of,
                                                    named->is_plausible));
    set_text(object, "diagnosis", self->evidence.cause ? self->evidence.cause->name : NULL);
    json_object_set_new(object, "suspects", list);
}

static json_t *json_of_lines(hot_lines lines)
{
    json_t *list = json_array();
    EACH (line, lines) {
        json_t *object = json_object();
        set_text(object, "file", line->file);
        set_whole(object, "line", line->number);
        set_real(object, "share", line->share);
        json_array_append_new(list, object);
    }
    return list;
}

static void set_work(json_t *object, const char *key, const meter *with, run_cost taken)
{
    if (taken.ending != NOT_ASKED)
        set_whole(object, key, (uint64_t)work_of(with, taken, with->unit));
}

static void set_growth(json_t *object, const explanation *self)
{
    static const char *const kinds[] = {[IN_PROPORTION] = "proportion",
                                        [AS_A_POWER] = "power",
                                        [BY_A_LEAP] = "leap",
                                        [BY_DOUBLING] = "doubling"};
    const double longest_estimate_ns = 1e300;
    set_text(object, "growth", kinds[self->rise.kind]);
    if (self->rise.kind == AS_A_POWER)
        set_real(object, "exponent", self->rise.exponent);
    if (has_estimate(self))
        set_real(object, "estimate_ns", fmin(estimate_ns(self), longest_estimate_ns));
}

void set_explanation(json_t *object, const explanation *self)
{
    const meter *with = &self->with;
    set_slow_diagnosis(object, self);
    set_growth(object, self);
    set_flag(object, "endless", self->stalled.kind == IS_ENDLESS);
    json_object_set_new(object, "lines", json_of_lines(self->lines));
    set_text(object, "maze_picture", self->files.picture);
    set_text(object, "chart", self->chart_file);
    set_whole(object, "states", self->states);
    set_flag(object, "finished", is_finished(self->shown.taken));
    set_work(object, "typical", with, self->search.typical);
    set_text(object, "maze", self->files.maze);
    set_text(object, "unit", with->unit == EXPANDED ? "expanded" : "ns");
    set_work(object, "work", with, self->shown.taken);
    set_work(object, "random", with, self->search.hardest_random);
}
