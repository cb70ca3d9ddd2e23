#include "harness/slowness/meter.h"

#include <math.h>

#include "harness/slowness/designs.h"
#include "harness/support/clock.h"
#include "harness/support/signals.h"

static const double most_expanded = 1e6, most_ns = 6e8, start_ups_in_a_run = 12;
static const double clock_noise_ns = 1e6;

/* A maze that costs a plain search more than this gets a longer run in proportion. */
static const double ordinary_effort = 2e5;

static void learn_start_up(meter *self)
{
    enum { SIDE = 5, RUNS = 3 };
    SCRATCH_ARENA(arena);
    bool is_taken = take_maze(self, draw_design(&short_route, self, &arena, SIDE * SIDE));
    for (int32_t side = SIDE; !is_taken && side <= longest_side(self); side += 1 + side / 2)
        is_taken = take_maze(self, draw_design(&random_mazes, self, &arena, side * side));
    for (uint32_t i = 0; is_taken && i < RUNS; i++) {
        const run_cost taken = measure(self, 1);
        self->unit = taken.spent[EXPANDED] > 0 ? EXPANDED : CPU_NS;
        if (!is_finished(taken))
            break;
    }
}

void open_meter(meter *self, checker *check, tally *score, const mb_ruleset *rules, uint64_t seed,
                mb_error *error)
{
    runner *tested = score->tested;
    *self = (meter){{check->arena, tested, rules, HANG, .seed = seed, .progress = check->progress,
                     .proof = new_proof()},
                    check,
                    score,
                    CPU_NS,
                    .start_up_seconds = tested->quickest_seconds,
                    .judged_side = side_checked(rules),
                    .usual = tested->options,
                    .error = error};
    for (const mb_promise *const *promise = rules->testing->promises; *promise; promise++)
        PUSH(check->arena, self->test.promises, *promise);
    tested->options.hurry = NO_HURRY;
    tested->options.wants_cpu_time = tested->options.keeps_to_style = true;
    learn_start_up(self);
}

void release_solver(meter *self)
{
    self->test.tested->options = self->usual;
}

void free_meter(meter *self)
{
    free_proof(&self->test.proof);
    free_batch(&self->test.work);
}

bool is_halted(const meter *self)
{
    return self->has_failed || count_wrong(self->score) > self->score->faults[CRASH];
}

bool take_maze(meter *self, mb_board maze)
{
    experiment *test = &self->test;
    const char *breach = NULL;
    clear_batch(&test->work);
    if (!maze.tiles || self->has_failed)
        return false;
    self->has_failed = !may_go_on(self->error) ||
                       !find_breach(test->rules, &maze, &test->work.arena, &breach, self->error) ||
                       (!breach && !add_proved(test, &test->work, maze, self->error));
    return !self->has_failed && !breach && keeps_promises(maze_in_hand(self), test->promises);
}

double work_limit(const meter *self, work_unit which)
{
    return which == EXPANDED ? most_expanded
                             : fmax(most_ns, start_ups_in_a_run * self->start_up_ns);
}

/* One of our own solvers heeds a budget of work, which ends its run alike on every machine. */
void allow_work(meter *self, double allowance)
{
    const runner *tested = self->test.tested;
    mb_request *budget = &self->test.tested->options.request;
    const double seconds = 2 * self->start_up_seconds + 1e-9 * allowance * work_limit(self, CPU_NS);
    const bool is_counted = tested->solver && self->unit == EXPANDED;
    budget->work = (uint64_t)(allowance * work_limit(self, EXPANDED));
    budget->seconds = fmin(self->usual.request.seconds, is_counted ? HUGE_VAL : seconds);
}

/* False if the answer is at fault. */
static bool judge(meter *self, const outcome *said)
{
    mb_arena *arena = self->test.arena;
    const query *asked = maze_in_hand(self);
    const extent size = size_of(&asked->maze);
    const bool is_fair = keeps_promises(asked, self->test.promises);
    if (fault_of(asked, said) == NO_FAULT) {
        self->right += said->ending == ANSWERED;
        return true;
    }
    if (is_fair && MB_MIN(size.width, size.height) <= self->judged_side)
        enter_extra_failure(self->check, self->score, &self->test.work, asked, said);
    else if (is_fair && !self->beyond_sides)
        self->beyond_sides = format(arena, "At %dx%d, %s %s", size.width, size.height,
                                    self->test.tested->name, fault_text(arena, asked, said));
    return false;
}

static double lesser(double least, double value)
{
    return least > 0 ? fmin(least, value) : value;
}

run_cost measure(meter *self, double allowance)
{
    if (is_halted(self) || !has_maze_in_hand(self))
        return (run_cost){NOT_ASKED};
    allow_work(self,
               allowance * fmax(1, (double)effort_of(&maze_in_hand(self)->maze) / ordinary_effort));
    const uint64_t start_ns = now_ns();
    const outcome *said = run_experiment(&self->test, self->error);
    const double seconds = seconds_since(start_ns);
    self->has_failed = !said;
    if (!said)
        return (run_cost){NOT_ASKED};
    const run_cost taken = {
        judge(self, said) ? said->ending : CRASHED,
        {(double)said->counters.expanded, said->cpu_ns > 0 ? said->cpu_ns : 1e9 * seconds},
        seconds};
    if (is_finished(taken)) {
        self->start_up_ns = lesser(self->start_up_ns, taken.spent[CPU_NS]);
        self->start_up_seconds = lesser(self->start_up_seconds, seconds);
    }
    return taken;
}

void confirm(meter *self, double allowance, run_cost *taken)
{
    const run_cost again = measure(self, allowance);
    if (is_finished(again) && (!is_finished(*taken) || again.spent[CPU_NS] < taken->spent[CPU_NS]))
        *taken = again;
}

double work_of(const meter *self, run_cost taken, work_unit which)
{
    return which == EXPANDED ? taken.spent[which] : fmax(taken.spent[which] - self->start_up_ns, 0);
}

double rank_of(const meter *self, run_cost taken)
{
    return is_stopped(taken.ending) ? HUGE_VAL
           : is_finished(taken)     ? work_of(self, taken, self->unit)
                                    : -1;
}

double least_clear_work(const meter *self, work_unit which)
{
    return which == EXPANDED ? 1 : self->start_up_ns + clock_noise_ns;
}
