/* The search begins with random mazes, each family and each design. It then edits the hardest, and
 * keeps an edit unless the work falls (Lemieux and others, "PerfFuzz", 2018). Where runs are long
 * or edits are lost in a large maze, it does that at a smaller size first, and repeats the result
 * to fill the large one (Wei and others, "Singularity", 2018). */
#include "harness/slowness/search.h"

#include <math.h>

#include "harness/aiming/mutation.h"
#include "harness/support/clock.h"

enum { RANDOM_MAZES = 300, VARIED_MAZES = 100, FEWEST_RANDOM_MAZES = 3, RANDOM_STOPS = 2 };
enum { MOST_EDITS = 40000, EDITS_FOR_A_TILE = 200, SIDE_FOR_EDITS = 33, LEAST_SIDE = 7 };

/* What a stage may spend, in states expanded. Making and proving a maze counts as so many for each
 * of its tiles. */
static const double work_on_random = 1e8, work_on_edits = 3e8, work_for_a_tile = 8;

/* Of a run at the smaller size. */
static const double short_allowance = 0.2;

/* The share by which an edit may lower counted work, at first. */
static const double greatest_fall = 0.05;

/* A time must be longer by this factor to count as longer. */
static const double least_gain = 1.1;

/* The search at one size. */
typedef struct searcher {
    meter *with;
    extent size;
    double allowance, most_allowance;
    uint64_t started_ns;
    double seconds; /* from then, after which the stage in hand ends */
    worst_found *found;
    hard_maze best;
    variety seen;
    double spent; /* in the stage in hand */
} searcher;

double last_allowance(const meter *with)
{
    const double longest_ns = 2e9;
    return with->unit == EXPANDED ? 8 : fmax(longest_ns / work_limit(with, CPU_NS), 1);
}

static bool is_timed_out(const searcher *self)
{
    const bool is_late = seconds_since(self->started_ns) > self->seconds;
    self->found->is_out_of_time |= is_late;
    return is_late;
}

static bool has_stopped_it(const searcher *self)
{
    return is_stopped(self->best.taken.ending);
}

/* The two take turns, so that a change in the machine's speed cannot pass for a gain. */
static bool is_confirmed(searcher *self, hard_maze *rival)
{
    enum { TURNS = 2 };
    meter *with = self->with;
    run_cost held = {NOT_ASKED};
    for (uint32_t turn = 0; turn < TURNS; turn++) {
        take_maze(with, self->best.maze);
        confirm(with, self->allowance, &held);
        take_maze(with, rival->maze);
        confirm(with, self->allowance, &rival->taken);
        if (rank_of(with, rival->taken) <= least_gain * rank_of(with, held))
            return false;
    }
    return true;
}

static bool displaces_best(searcher *self, hard_maze *rival)
{
    const meter *with = self->with;
    const double own = rank_of(with, rival->taken), best = rank_of(with, self->best.taken);
    if (own < 0 || has_stopped_it(self))
        return false;
    if (with->unit == EXPANDED || best < 0 || is_stopped(rival->taken.ending))
        return own > best;
    return own > least_gain * best && is_confirmed(self, rival);
}

/* A maze on which the solver is stopped gets the longest run, as do all that follow it. */
static run_cost measure_patiently(searcher *self)
{
    const run_cost taken = measure(self->with, self->allowance);
    if (!is_stopped(taken.ending) || self->allowance >= self->most_allowance)
        return taken;
    self->allowance = self->most_allowance;
    return measure(self->with, self->allowance);
}

/* Runs the solver on the maze if it is legal, and keeps it if it is the hardest so far. */
static run_cost offer(searcher *self, mb_board maze, const design *plan)
{
    meter *with = self->with;
    const bool is_legal = same_size(size_of_board(&maze), self->size) && take_maze(with, maze);
    self->spent += work_for_a_tile * puzzle_of(with->test.rules)->cost *
                   (double)(is_legal ? effort_of(&maze_in_hand(with)->maze) : mb_board_area(&maze));
    hard_maze rival = {maze, is_legal ? measure_patiently(self) : (run_cost){NOT_ASKED}, plan};
    self->spent += rival.taken.spent[EXPANDED];
    if (displaces_best(self, &rival)) {
        rival.maze = copy_board(with->test.arena, maze);
        self->best = rival;
    }
    return rival.taken;
}

typedef LIST(run_cost) run_cost_list;

/* As `gen` makes them, which is like the real inputs. */
static bool add_usual(const searcher *self, batch *drawn, uint64_t index, mb_error *error)
{
    const experiment *test = &self->with->test;
    const mb_recipe recipe = {usual_family(test->rules), self->size.width, self->size.height,
                              RANDOM_MAZES * test->seed + index};
    return add_generated(drawn, &recipe,
                         &(input_options){test->rules, .promised = promised_to(test->tested)},
                         error);
}

/* As `check` makes them, which shows what else the rules allow. */
static bool add_varied(const searcher *self, batch *drawn, uint64_t index, mb_error *error)
{
    experiment *test = &self->with->test;
    mix from = {FAIR,
                test->seed,
                {&test->rules, 1},
                .size = self->size,
                .promised = promised_to(test->tested)};
    return narrow_mix(&from, error) && add_random_maze(drawn, &from, index, error);
}

typedef bool maze_supply(const searcher *self, batch *drawn, uint64_t index, mb_error *error);

/* It ends early if a maze cannot be made, and the error then says why. */
static run_cost_list offer_random(searcher *self, maze_supply *add, uint64_t count, mb_error *error)
{
    meter *with = self->with;
    run_cost_list costs = {0};
    SCRATCH_BATCH(drawn);
    self->spent = 0;
    for (uint64_t i = 0, stops = 0; i < count && stops < RANDOM_STOPS && !is_halted(with); i++) {
        if (i >= FEWEST_RANDOM_MAZES && (self->spent > work_on_random || is_timed_out(self)))
            break;
        tell_progress(with->test.progress, "trying random mazes; done", i, count);
        clear_batch(&drawn);
        if (!add(self, &drawn, i, error))
            break;
        const mb_board maze = board_of(&drawn.arena, &drawn.queries.items->maze);
        note_variety(with->test.arena, &self->seen, &maze);
        const run_cost taken = offer(self, maze, NULL);
        stops += is_stopped(taken.ending);
        if (rank_of(with, taken) >= 0)
            PUSH(with->test.arena, costs, taken);
    }
    return costs;
}

static void offer_design(searcher *self, const design *plan)
{
    SCRATCH_ARENA(arena);
    if (!has_stopped_it(self))
        offer(self, fill_with_design(plan, self->with, &arena, self->size),
              plan->build ? plan : NULL);
}

/* The likeliest to stop it come first. */
static void offer_all_kinds(searcher *self)
{
    static const design *const designs[] = {&tied_loops,    &open_room,  &untied_loops,
                                            &long_corridor, &bushy_tree, &thorny_stems,
                                            &no_way_out};
    const meter *with = self->with;
    for (size_t i = 0; i < MB_COUNT(designs) && (i < 2 || !is_timed_out(self)); i++)
        offer_design(self, designs[i]);
    const mb_family *family;
    for (size_t i = 0; (family = mb_any_family_at(i)) && !is_timed_out(self); i++)
        if (mb_family_suits(family, with->test.rules))
            offer_design(self, &(design){.family = family});
    if (!has_stopped_it(self) && !is_timed_out(self))
        offer_random(self, add_varied, with->unit == EXPANDED ? VARIED_MAZES : VARIED_MAZES / 10,
                     &(mb_error){0});
}

static bool can_be_edited(const searcher *self)
{
    const meter *with = self->with;
    return is_finished(self->best.taken) && is_clear(with, self->best.taken, with->unit) &&
           self->seen.varies && !is_halted(with) && !is_timed_out(self);
}

/* Counted work may fall a little at first, so that the search can leave a small peak (simulated
 * annealing). A time must rise, or noise would climb. */
static void edit(searcher *self)
{
    meter *with = self->with;
    mb_random random = {with->test.seed};
    SCRATCH_ARENA(arena);
    const double most_edits =
        fmin(MOST_EDITS, EDITS_FOR_A_TILE * (double)mb_board_area(&self->best.maze));
    SCRATCH_ARENA(held);
    hard_maze current = {self->best.maze, self->best.taken};
    self->spent = 0;
    for (uint32_t edits = 0; can_be_edited(self); edits++) {
        const double left = 1 - fmax(edits / most_edits, self->spent / work_on_edits);
        if (left <= 0)
            return;
        tell_progress(with->test.progress, "editing the hardest maze; seconds used",
                      (uint64_t)seconds_since(self->started_ns), (uint64_t)self->seconds);
        mb_arena_reset(&arena);
        const bool is_timed = with->unit == CPU_NS;
        const mb_board before = is_timed ? self->best.maze : current.maze;
        const mb_board maze = mutated(&arena, &with->test, &self->seen, before, is_timed, &random);
        if (!maze.tiles || same_board(&maze, &before))
            continue;
        const run_cost taken = offer(self, maze, NULL);
        self->found->edit_count += taken.ending != NOT_ASKED;
        const double fall = greatest_fall * left * mb_random_below(&random, 1000) / 1000;
        if (rank_of(with, taken) >= (1 - fall) * rank_of(with, current.taken)) {
            mb_arena_reset(&held);
            current = (hard_maze){copy_board(&held, maze), taken};
        }
    }
}

static void keep_pattern(const searcher *from)
{
    const hard_maze *best = &from->best;
    from->found->pattern =
        best->plan ? *best->plan : (design){"a hard pattern, repeated", .sample = best->maze};
}

static int32_t smaller_side(int32_t side)
{
    return (side * 2 / 3 - 1) | 1;
}

/* At the largest side at which every maze that it begins with is soon finished. */
static void find_pattern(const searcher *full, int32_t side)
{
    meter *with = full->with;
    for (; side >= LEAST_SIDE && !is_halted(with) && !is_timed_out(full);
         side = smaller_side(side)) {
        searcher small = {with,          {side, side}, short_allowance, 0, full->started_ns,
                          full->seconds, full->found};
        offer_all_kinds(&small);
        if (!is_finished(small.best.taken))
            continue;
        small.most_allowance = 1;
        edit(&small);
        if (is_clear(with, small.best.taken, with->unit))
            keep_pattern(&small);
        return;
    }
}

static run_cost median_cost(const meter *with, run_cost_list costs)
{
    EACH (one, costs) {
        size_t below = 0, above = 0;
        EACH (other, costs) {
            below += rank_of(with, *other) < rank_of(with, *one);
            above += rank_of(with, *other) > rank_of(with, *one);
        }
        if (2 * below <= costs.count && 2 * above <= costs.count)
            return *one;
    }
    return (run_cost){NOT_ASKED};
}

worst_found search_worst(meter *with, extent size, double seconds)
{
    worst_found found = {0};
    searcher full = {with, size, 1, 0, now_ns(), seconds / 4, &found};
    const run_cost_list costs = offer_random(&full, add_usual, RANDOM_MAZES, with->error);
    with->has_failed |= !full.seen.varies && !is_halted(with);
    found.random_count = costs.count;
    found.typical = median_cost(with, costs);
    found.hardest_random = full.best.taken;

    /* A random maze that it has not finished may need only a little more, so it must compete. */
    const hard_maze hardest_random = full.best;
    full.most_allowance = last_allowance(with);
    if (has_stopped_it(&full)) {
        full.allowance = full.most_allowance;
        full.best = (hard_maze){0};
    }
    full.seconds = 2 * seconds / 3;
    offer_all_kinds(&full);
    if (is_stopped(hardest_random.taken.ending) && !has_stopped_it(&full))
        offer(&full, hardest_random.maze, NULL);
    const int32_t side = MB_MIN(size.width, size.height);
    const bool is_counted = with->unit == EXPANDED;
    if ((has_stopped_it(&full) || (is_counted && side > SIDE_FOR_EDITS)) &&
        with->test.tested->promised.only_size.width == 0)
        find_pattern(&full, MB_MIN(smaller_side(side), is_counted ? SIDE_FOR_EDITS : side));
    if (found.pattern.sample.tiles)
        offer_design(&full, &found.pattern);

    full.seconds = seconds;
    edit(&full);
    if (is_counted && !found.pattern.name && full.best.maze.tiles)
        keep_pattern(&full);
    found.worst = full.best;
    return found;
}
