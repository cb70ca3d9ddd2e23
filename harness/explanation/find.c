/* The work: all that runs the solver. */
#include <math.h>

#include "harness/explanation/explanation.h"
#include "harness/likeness/text_layout.h"
#include "harness/puzzle/texts.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"

static const double seconds_to_profile = 1;

static bool has_rows(const mb_ruleset *rules, const mb_board *sample)
{
    SCRATCH_ARENA(arena);
    const text_layout layout = find_layout(&arena, sample->text, size_of_board(sample));
    return grid_in(&layout) && holds_grid(rules, sample);
}

const char *why_work_is_unknown(const mb_ruleset *rules, const mb_board *sample)
{
    if (rules->computes_answer)
        return "the script computes the answer, which is no single search";
    return sample->text && !has_rows(rules, sample)
               ? "the input holds no grid to edit or to make larger"
               : NULL;
}

static double area_of_size(extent size)
{
    return (double)size.width * size.height;
}

static bool has_dear_steps(slow_suspect_list suspects)
{
    return suspects.count > 0 && suspects.items->model->marks == MARKS_ONCE;
}

/* A count of states does not show what each of them costs. */
static void choose_steepest(explanation *self, extent size)
{
    const meter *with = &self->with;
    const extent real = real_size(with->test.rules);
    self->real_size = real.width > 0 ? real : size;
    self->unit = has_dear_steps(self->evidence.suspects) ? CPU_NS : with->unit;
    self->steepest = steepest_ladder(with, self->evidence.ladders, self->unit,
                                     fmax(area_of_size(self->real_size), area_of_size(size)));
    if (self->steepest)
        self->rise = growth_of(with, self->steepest, self->unit);
}

static double estimate_ns_at(const explanation *self, double area)
{
    const growth *rise = &self->rise;
    const double ns_for_each = work_of(&self->with, rise->high->taken, CPU_NS) / rise->high_work;
    return ns_for_each * estimate_work(rise, area);
}

double estimate_ns(const explanation *self)
{
    return estimate_ns_at(self, area_of_size(self->real_size));
}

mb_board small_hang(const explanation *self)
{
    const meter *with = &self->with;
    const rung *seen = &self->stalled.small;
    if (self->stalled.kind == IS_ENDLESS)
        return seen->maze;
    if (self->stalled.kind != HAS_GROWN || self->rise.kind != BY_DOUBLING ||
        !self->steepest->plan->build)
        return (mb_board){0};
    double area = self->rise.high->area;
    while (estimate_ns_at(self, area) < 1e11 * with->usual.request.seconds) /* a hundredfold */
        area *= 1.1;
    const mb_board made = draw_design(self->steepest->plan, with, with->test.arena, area);
    return (double)mb_board_area(&made) < seen->area ? made : (mb_board){0};
}

static void add_yardstick_rung(explanation *self, runner *dijkstra, double area, mb_board maze)
{
    enum { RUNS = 3 };
    meter *with = &self->with;
    rung made = {area, maze, {ANSWERED, {0, HUGE_VAL}}};
    if (!take_maze(with, maze))
        return;
    for (uint32_t i = 0; i < RUNS; i++) {
        outcome said;
        with->has_failed = !load_batch(dijkstra, &with->test.work, 0, with->error) ||
                           !get_answer(dijkstra, 0, &said, with->error);
        if (with->has_failed)
            return;
        made.taken.spent[EXPANDED] = (double)said.counters.expanded;
        made.taken.spent[CPU_NS] = fmin(made.taken.spent[CPU_NS], said.cpu_ns);
    }
    PUSH(with->test.arena, self->yardstick.rungs, made);
}

static void measure_yardstick(explanation *self)
{
    meter *with = &self->with;
    runner *dijkstra =
        open_local(mb_solver_find("dijkstra"), (answer_options){.wants_cpu_time = true});
    self->yardstick.plan = self->steepest->plan;
    EACH (one, self->steepest->rungs)
        add_yardstick_rung(self, dijkstra, one->area, one->maze);
    add_yardstick_rung(
        self, dijkstra, area_of_size(self->real_size),
        fill_with_design(self->steepest->plan, with, with->test.arena, self->real_size));
    close_runner(dijkstra);
}

static bool is_slow_at_all(const explanation *self)
{
    return self->rise.kind >= AS_A_POWER || is_stopped(self->shown.taken.ending);
}

/* Dear steps show best on the largest maze that it was given. */
static void profile(explanation *self)
{
    meter *with = &self->with;
    const bool takes_ladder =
        self->steepest && self->rise.kind >= AS_A_POWER && is_finished(self->shown.taken);
    take_maze(with, takes_ladder ? self->steepest->rungs.items[self->steepest->rungs.count - 1].maze
                                 : self->shown.maze);
    if (has_maze_in_hand(with))
        with->has_failed =
            !profile_solver(with->test.tested, maze_in_hand(with), seconds_to_profile,
                            with->test.arena, &self->lines, with->error);
}

static void conclude(explanation *self)
{
    meter *with = &self->with;
    if (self->steepest && !is_halted(with))
        measure_yardstick(self);
    if (is_slow_at_all(self) && !is_halted(with))
        profile(self);
    take_maze(with, self->shown.maze);
    if (has_maze_in_hand(with))
        self->states = count_states(&maze_in_hand(with)->maze);
    end_progress(with->test.progress);
}

/* Of two mazes that it does not finish, the one whose work grows faster is taken for the harder. */
static void settle_stopped(explanation *self, extent size)
{
    meter *with = &self->with;
    if (self->rise.kind < AS_A_POWER || self->steepest->plan == self->shown.plan)
        return;
    const design *plan = self->steepest->plan;
    hard_maze rival = {fill_with_design(plan, with, with->test.arena, size), .plan = plan};
    if (take_maze(with, rival.maze))
        rival.taken = measure(with, last_allowance(with));
    if (is_stopped(rival.taken.ending))
        self->shown = rival;
}

static void explain_found(explanation *self, extent size)
{
    meter *with = &self->with;
    self->evidence = find_cause(with);
    if (self->search.pattern.name && self->evidence.ladders.count > 0)
        add_ladder(with, &self->evidence, &self->search.pattern, INT32_MAX);
    choose_steepest(self, size);
    if (is_stopped(self->shown.taken.ending))
        settle_stopped(self, size);
    if (is_stopped(self->shown.taken.ending))
        self->stalled = explain_stall(
            with, &self->evidence, (rung){area_of_size(size), self->shown.maze, self->shown.taken},
            0, SECONDS_TO_SHRINK_A_STALL);
    conclude(self);
}

static bool goes_on_after_interruption(explanation *self)
{
    const bool goes_on = self->shown.maze.tiles && self->with.has_failed && forgive_interruption();
    self->with.has_failed &= !goes_on;
    return goes_on;
}

void explain_worst(explanation *self, extent size, double seconds)
{
    self->search = search_worst(&self->with, size, seconds);
    self->shown = self->search.worst;
    self->search.is_out_of_time |= goes_on_after_interruption(self);
    explain_found(self, size);
    if (!goes_on_after_interruption(self))
        return;
    note("Interrupted, so the growth and the cause are left out.");
    *self = (explanation){self->with, .search = self->search, .shown = self->shown};
    conclude(self);
}

static hard_maze maze_to_show(const explanation *self)
{
    const rung *small = &self->stalled.small, *high = self->rise.high;
    return self->stalled.kind != IS_ENDLESS && self->rise.kind >= AS_A_POWER
               ? (hard_maze){high->maze, high->taken, self->steepest->plan}
               : (hard_maze){small->maze, small->taken};
}

void explain_hang(explanation *self, const failure *hang, double shrinking_seconds)
{
    meter *with = &self->with;
    const mb_board maze = hang->seen.maze;
    take_maze(with, maze);
    const rung again = {(double)mb_board_area(&maze), maze, measure(with, 1)};
    if (is_stopped_at_work(with, again.taken))
        self->evidence = find_cause(with);
    choose_steepest(self, size_of_board(&maze));
    const double spent_ns =
        hang->seen.said.ending == OUT_OF_MEMORY ? 0 : 1e9 * with->usual.request.seconds;
    self->stalled = explain_stall(with, &self->evidence, again, spent_ns,
                                  fmin(shrinking_seconds, SECONDS_TO_SHRINK_A_STALL));
    self->shown = maze_to_show(self);
    const extent size = size_of_board(&self->shown.maze);
    if (self->shown.plan &&
        take_maze(with, fill_with_design(&random_mazes, with, with->test.arena, size)))
        self->search.typical = measure(with, 1);
    conclude(self);
}
