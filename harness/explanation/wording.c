/* What the user is told about a slow solver. It assumes no complexity theory, and no sentence says
 * more than the evidence shows. */
#include <math.h>

#include "harness/explanation/explanation.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/table.h"

static const char *name_of(const explanation *self)
{
    return self->with.test.tested->name;
}

static phrase as_work(double work, work_unit which)
{
    return which == EXPANDED ? as_count(work) : as_duration(work);
}

const char *work_text(const explanation *self, run_cost taken, work_unit which)
{
    const meter *with = &self->with;
    mb_arena *arena = with->test.arena;
    const double work = work_of(with, taken, which);
    if (taken.ending == CRASHED)
        return "it failed";
    if (is_stopped(taken.ending) && !is_stopped_at_work(with, taken))
        return "it only waited";
    if (is_stopped(taken.ending) && !is_clear(with, taken, which))
        return "not told";
    if (is_stopped(taken.ending))
        return format(arena, "over %s", as_work(to_digits(work, 2, floor), which).text);
    return is_clear(with, taken, which)
               ? format(arena, "%s", as_work(work, which).text)
               : format(arena, "under %s", as_work(least_clear_work(with, which), which).text);
}

static const char *heading_of(work_unit which)
{
    return which == EXPANDED ? "states expanded" : "CPU time";
}

static const char *size_of_rung(mb_arena *arena, const rung *one)
{
    return format(arena, "%s tiles", as_count(one->area).text);
}

static void add_work(const explanation *self, table *rows, const char *maze, run_cost taken)
{
    if (taken.ending == NOT_ASKED)
        return;
    add_cell(rows, maze);
    add_cell(rows, work_text(self, taken, self->with.unit));
    add_cell(rows, taken.ending == OUT_OF_MEMORY ? "(out of memory)"
                   : is_stopped(taken.ending)    ? "(stopped)"
                                                 : "");
}

static void say_work(const explanation *self)
{
    const meter *with = &self->with;
    mb_arena *arena = with->test.arena;
    const worst_found *search = &self->search;
    table rows = new_table(arena, format(arena, "<maze|>%s|<", heading_of(with->unit)));
    add_work(self, &rows, "this one", self->shown.taken);
    add_work(self, &rows, "a typical one of its size", search->typical);
    add_work(self, &rows,
             format(arena, "the hardest of %s", counted(search->random_count, "random one").text),
             search->hardest_random);
    say_table(&rows);
    say("\nThis one has %s%s, or positions that a search can be in.\nA sound search takes up each "
        "state once at most.\n",
        has_path(self) ? "" : "no path, and ", counted(self->states, "state").text);
    if (with->unit == CPU_NS)
        say("Times leave out its start-up of %s.\n", as_duration(with->start_up_ns).text);
}

static void say_maze(const explanation *self, const mb_maze *maze, const panel *view)
{
    say("\n");
    if (!fits_terminal(size_of(maze)))
        return;
    say_panel(self->with.test.arena, maze, view);
    say("\n");
}

static void say_shown(const explanation *self)
{
    const hard_maze *shown = &self->shown;
    const panel view = panel_of_explanation(self);
    say("\n%s, at %dx%d%s%s:\n",
        self->search.random_count > 0 ? "The hardest maze found"
        : shown->plan                 ? "A maze that shows it"
        : self->stalled.kind == HAS_GROWN || self->stalled.kind == IS_UNREPEATED
            ? "That maze"
            : "The smallest maze found that shows it",
        shown->maze.width, shown->maze.height, shown->plan ? ", is " : "",
        shown->plan ? shown->plan->name : "");
    say_maze(self, &maze_in_hand(&self->with)->maze, &view);
    say_work(self);
}

static const char *growth_text(mb_arena *arena, const growth *rise)
{
    static const char *const kinds[] = {[UNMEASURED] = "",
                                        [IN_PROPORTION] = "in proportion",
                                        [BY_A_LEAP] = "by a leap",
                                        [BY_DOUBLING] = "by doubling"};
    return rise->kind == AS_A_POWER ? format(arena, "as a power (%.1f)", rise->exponent)
                                    : kinds[rise->kind];
}

static void say_ladders(const explanation *self)
{
    mb_arena *arena = self->with.test.arena;
    table rows =
        new_table(arena, format(arena, "<on|>up to|>%s|<it grows", heading_of(self->unit)));
    EACH (steps, self->evidence.ladders) {
        const growth rise = growth_of(&self->with, steps, self->unit);
        const rung *top =
            rise.kind == UNMEASURED ? &steps->rungs.items[steps->rungs.count - 1] : rise.high;
        add_cell(&rows, steps->plan->name);
        add_cell(&rows, size_of_rung(arena, top));
        add_cell(&rows, work_text(self, top->taken, self->unit));
        add_cell(&rows, growth_text(arena, &rise));
    }
    const rung *closed = &self->evidence.closed;
    if (closed->taken.ending != NOT_ASKED) {
        add_cell(&rows, no_way_out.name);
        add_cell(&rows, size_of_rung(arena, closed));
        add_cell(&rows, is_stopped(closed->taken.ending) ? "it does not end" : "it ends");
        end_row(&rows);
    }
    say("\n");
    say_table(&rows);
}

/* To the one digit that an estimate deserves. */
static const char *rough_duration(mb_arena *arena, double ns)
{
    static const struct {
        const char *name;
        double seconds;
    } spans[] = {{"day", 86400}, {"hour", 3600}, {"minute", 60}, {"second", 1}};
    if (ns > 1e9 * 365 * spans->seconds)
        return "more than a year";
    for (size_t i = 0; i < MB_COUNT(spans); i++)
        if (ns >= 1e9 * spans[i].seconds)
            return format(
                arena, "about %s",
                counted((uint64_t)to_digits(1e-9 * ns / spans[i].seconds, 1, round), spans[i].name)
                    .text);
    return ns < 1e6 ? "under a millisecond"
                    : format(arena, "about %.0f ms", to_digits(1e-6 * ns, 1, round));
}

static void say_estimate(const explanation *self)
{
    const extent real = self->real_size;
    say("At %s%dx%d, such a maze would take %s. That is an estimate.",
        real_size(self->with.test.rules).width > 0 ? "the real size, " : "", real.width,
        real.height, rough_duration(self->with.test.arena, estimate_ns(self)));
    const size_t count = self->yardstick.rungs.count;
    const rung *last = count > 0 ? &self->yardstick.rungs.items[count - 1] : NULL;
    if (last && last->area == (double)real.width * real.height)
        say(" Our Dijkstra takes %s.", as_duration(last->taken.spent[CPU_NS]).text);
    say("\n");
}

static void say_growth(const explanation *self)
{
    const growth *rise = &self->rise;
    if (!self->steepest) {
        say("\nThe runs that it finished are too short, or too alike, to tell how its work "
            "grows.\n");
        return;
    }
    mb_arena *arena = self->with.test.arena;
    const char *where = self->steepest->plan->name;
    if (rise->kind >= BY_A_LEAP)
        say("\n%s\nOn %s, it went from %s at %s to %s at %s.\n",
            rise->kind == BY_DOUBLING
                ? "Its work grows by doubling: every few tiles that a maze gains can double it."
                : "Its work leaps, too suddenly to tell steep growth from an endless loop.",
            where, work_text(self, rise->low->taken, self->unit), size_of_rung(arena, rise->low),
            work_text(self, rise->high->taken, self->unit), as_count(rise->high->area).text);
    else if (rise->kind == AS_A_POWER)
        say("\nIts work grows as a power: on %s, 10 times the tiles take about %s times the "
            "work.\n",
            where, as_count(to_digits(pow(10, rise->exponent), 2, round)).text);
    else
        say("\nIts work grows in proportion to the maze, or nearly, even on %s.\n", where);
    if (has_estimate(self))
        say_estimate(self);
}

static void say_fix(mb_arena *arena, const slow_model *cause, const char *indent)
{
    strings lines = {0};
    split(arena, cause->fix, "\n", &lines);
    EACH (line, lines)
        say("%s%s\n", indent, *line);
}

static size_t say_plausible(const explanation *self)
{
    size_t count = 0;
    EACH (named, self->evidence.suspects) {
        if (!named->is_plausible)
            continue;
        if (count++ == 0)
            say("\nThese causes fit, and no maze was found that tells them apart:\n");
        say("  - %s (%s).\n", named->model->summary, named->model->name);
        say_fix(self->with.test.arena, named->model, "    ");
    }
    return count;
}

/* A count can show waste that does not grow. */
static void say_no_growth(const explanation *self)
{
    const double visits = self->shown.taken.spent[EXPANDED] / (double)MB_MAX(self->states, 1);
    if (visits < 2)
        say("\nNothing was found: no maze made the work of %s outgrow the maze.\n", name_of(self));
    else
        say("\nOn the hardest maze it takes up each state about %s times, where once would do.\n"
            "No cause was found, since that waste was not seen to grow with the maze.\n",
            as_count(to_digits(visits, 2, round)).text);
}

static void say_cause(const explanation *self)
{
    const slow_model *cause = self->evidence.cause;
    if (is_stopped(self->evidence.closed.taken.ending) && self->stalled.kind != IS_ENDLESS)
        say("On a tiny maze with no path it does not end at all, which is an endless loop.\n");
    if (cause) {
        say("\nLikely cause: %s (%s).\n  No other known cause fits the table above.\nFix:\n",
            cause->summary, cause->name);
        say_fix(self->with.test.arena, cause, "  ");
    } else if (say_plausible(self) > 0) {
        return;
    } else if (self->rise.kind >= AS_A_POWER && !self->evidence.has_designs) {
        say("\nThis puzzle has only random mazes, which cannot tell the causes of slowness "
            "apart.\n");
    } else if (self->rise.kind >= AS_A_POWER) {
        say("\nNone of the known causes of slowness fits.\n");
    } else if (self->stalled.kind == NO_STALL) {
        say_no_growth(self);
    }
}

static void say_endless(const explanation *self)
{
    const stall *stalled = &self->stalled;
    const rung *small = &stalled->small;
    say("\nThat is %s, and not slow growth: %s does not finish a maze of %dx%d%s,\n"
        "where trying every path takes only %s.\n",
        is_stopped_at_work(&self->with, small->taken) ? "an endless loop" : "an endless wait",
        name_of(self), small->maze.width, small->maze.height,
        stalled->lacks_path ? " that has no path" : "",
        counted((uint64_t)stalled->all_paths, "step").text);
    SCRATCH_BATCH(work);
    if (!same_board(&small->maze, &self->shown.maze) &&
        add_board(&work, &small->maze, self->with.test.rules, (source){0}, &(mb_error){0}))
        say_maze(self, &work.queries.items->maze, &(panel){0});
}

static void say_stall(const explanation *self)
{
    const stall *stalled = &self->stalled;
    if (stalled->kind == IS_ENDLESS)
        say_endless(self);
    else if (stalled->kind == IS_UNREPEATED)
        say("\nAsked again, %s finished that maze in %s.\n", name_of(self),
            as_duration(1e9 * stalled->small.taken.seconds).text);
    else if (stalled->kind == HAS_GROWN)
        say("\nIt did not finish, and the way its work grows is enough to explain that.%s\n",
            self->rise.kind == IN_PROPORTION ? " It may only need a larger --timeout or --memory."
                                             : "");
    else if (stalled->kind == IS_UNEXPLAINED)
        say("\nNo growth that was measured explains why it %s.\n",
            stalled->small.taken.ending == OUT_OF_MEMORY ? "ran out of memory"
            : is_stopped_at_work(&self->with, stalled->small.taken)
                ? "did not finish. It may loop for ever"
                : "did not finish. It hardly worked, so it may sleep, or wait for input");
}

static void say_lines(const explanation *self)
{
    mb_arena *arena = self->with.test.arena;
    if (self->lines.count > 0)
        say("\nWhere the time goes:\n");
    EACH (line, self->lines)
        say("  %3.0f%%  %s:%u  %s\n", 100 * line->share, printable(arena, line->file), line->number,
            printable(arena, line->source));
}

static void say_files(const explanation *self)
{
    const maze_files *files = &self->files;
    if (files->maze)
        say("\nMaze:     %s%s\n", files->maze, files->ends);
    if (files->picture)
        say("Picture:  %s (and .png)\n", files->picture);
    if (self->chart_file)
        say("Chart:    %s (and .png)\n", self->chart_file);
}

void say_explanation(const explanation *self)
{
    const bool is_of_hang = self->search.random_count == 0;
    if (is_of_hang)
        say_stall(self);
    if (has_maze_in_hand(&self->with))
        say_shown(self);
    if (!is_of_hang)
        say_stall(self);
    if (self->evidence.ladders.count > 0) {
        say_ladders(self);
        const bool is_only_endless = self->stalled.kind == IS_ENDLESS &&
                                     self->rise.kind != BY_DOUBLING && !self->evidence.cause;
        if (!is_only_endless) {
            say_growth(self);
            say_cause(self);
        }
    }
    say_lines(self);
    if (self->with.beyond_sides)
        say("\nThis is not held against it, since real inputs are smaller: %s\n",
            self->with.beyond_sides);
    say_files(self);
}
