/* Three passes edit the maze: cutting out rows and columns, moving the ends along the best path,
 * and making tiles simpler. A subtle failure seldom survives a cut through a large maze, so a
 * fourth pass starts afresh from small random mazes, trying first those that fool some flawed
 * model.
 *
 * Candidates are queued and run a few at a time, and the first in the queue that fails is adopted.
 */
#include "harness/shrink/shrink.h"

#include <stdio.h>

#include "harness/shrink/edits.h"
#include "harness/shrink/witnesses.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"

enum { QUEUE = 8, CUTS_PER_WIDTH = 40, MOST_BOXES = 64, SMALL_AREA = 25 * 25, SEEN_BITS = 1 << 22 };

typedef struct shrinker {
    experiment *test;
    model_list models;
    mb_canvas best;
    mb_arena scratch; /* for candidates */
    uint64_t *seen;   /* a bit for each candidate's hash */
    mb_random random;
    uint64_t started_ns;
    double seconds;
    bool has_improved; /* since the pass in hand began */
    bool has_failed;
    mb_error *error;
} shrinker;

static int32_t area_of_canvas(mb_canvas maze)
{
    return maze.width * maze.height;
}

static bool is_over(const shrinker *self)
{
    return self->has_failed || seconds_since(self->started_ns) > self->seconds;
}

/* Whether a pass should stop proposing, because its candidates are out of date or time is up. */
static bool should_stop(const shrinker *self)
{
    return self->has_improved || is_over(self);
}

static void run_queue(shrinker *self)
{
    experiment *test = self->test;
    const outcome *outcomes = is_over(self) ? NULL : run_experiment(test, self->error);
    self->has_failed |= !outcomes && !is_over(self);
    for (size_t i = 0; outcomes && i < test->work.queries.count && !self->has_improved; i++) {
        const query *asked = &test->work.queries.items[i];
        const mb_span drawn = test->work.sources.items[asked->source].text;
        mb_set_bit(self->seen, hash_bytes(HASH_START, drawn.bytes, drawn.length) % SEEN_BITS);
        if (failure_of(asked, &outcomes[i]) == test->kind) {
            self->best = keep_canvas(test, &test->work, asked);
            self->has_improved = true;
        }
    }
    clear_batch(&test->work);
    char activity[48];
    snprintf(activity, sizeof activity, "shrinking, at %dx%d; seconds used", self->best.width,
             self->best.height);
    show_progress(activity, (uint64_t)seconds_since(self->started_ns), (uint64_t)self->seconds);
}

static void propose(shrinker *self, mb_canvas maze)
{
    const mb_span drawn = mb_canvas_text(&maze);
    bool is_added = false;
    if (maze.bytes && !should_stop(self) && !equal(maze.bytes, self->best.bytes) &&
        !mb_bit(self->seen, hash_bytes(HASH_START, drawn.bytes, drawn.length) % SEEN_BITS))
        self->has_failed = !offer_maze(self->test, maze, &is_added, self->error);
    if (self->test->work.queries.count == QUEUE || self->test->work.arena.used > 1 << 26)
        run_queue(self);
    mb_arena_reset(&self->scratch);
}

/* Runs what is still queued, and tells whether the proposals since the last call found anything. */
static bool settle(shrinker *self)
{
    run_queue(self);
    const bool has_improved = self->has_improved;
    self->has_improved = false;
    return has_improved;
}

/* Every place for a cut if they are few; else the two crops, and a sample of the rest. */
static void propose_cuts(shrinker *self, int32_t columns, int32_t rows)
{
    const int32_t border = limits_on_cuts(self->test) & MB_CUTS_INSIDE_BORDER ? 1 : 0;
    const int32_t across = columns ? self->best.width - 2 * border - columns + 1 : 1;
    const int32_t down = rows ? self->best.height - 2 * border - rows + 1 : 1;
    if (across < 1 + (columns > 0) || down < 1 + (rows > 0))
        return;
    const bool is_sampled = across * down > CUTS_PER_WIDTH && area_of_canvas(self->best) > 15 * 15;
    for (int32_t i = 0; i < (is_sampled ? CUTS_PER_WIDTH : across * down) && !should_stop(self);
         i++) {
        box cut = {i % across, i / across, columns, rows};
        if (is_sampled) {
            cut.x = i < 4 ? i % 2 * (across - 1) : mb_random_between(&self->random, 0, across - 1);
            cut.y = i < 4 ? i / 2 * (down - 1) : mb_random_between(&self->random, 0, down - 1);
        }
        cut.x += border;
        cut.y += border;
        propose(self, cut_out(&self->scratch, self->test, self->best, cut));
    }
}

static bool cut_pass(shrinker *self)
{
    const uint32_t limits = limits_on_cuts(self->test);
    const int32_t least = limits & MB_CUTS_IN_PAIRS ? 2 : 1;
    bool has_cut = false;
    for (int32_t count = 1 << mb_highest_bit((uint64_t)MB_MAX(self->best.width, self->best.height));
         count >= least && !is_over(self);) {
        if (limits & MB_CUTS_SQUARE) {
            propose_cuts(self, count, count);
        } else {
            propose_cuts(self, count, 0);
            propose_cuts(self, 0, count);
        }
        if (settle(self))
            has_cut = true;
        else
            count /= 2;
    }
    return has_cut;
}

/* A best route through the maze in hand. It is empty if there is none. */
static route route_in_hand(shrinker *self, mb_arena *arena)
{
    experiment *test = self->test;
    route best = {0};
    bool is_added = false;
    self->has_failed |= !offer_maze(test, self->best, &is_added, self->error);
    if (is_added)
        best = best_route(arena, &test->work.queries.items->maze, test->proof, (mb_path){0});
    clear_batch(&test->work);
    return best;
}

static bool ends_pass(shrinker *self)
{
    if (promise_on_ends(self->test))
        return false;
    mb_arena arena = {0};
    const route way = route_in_hand(self, &arena);
    for (size_t steps = way.count / 2; steps > 0; steps /= 2) {
        propose(self, move_end(&self->scratch, self->test, self->best, 'S', way.items[steps]));
        propose(self, move_end(&self->scratch, self->test, self->best, 'E',
                               way.items[way.count - 1 - steps]));
    }
    mb_arena_free(&arena);
    return settle(self);
}

/* A solver that takes larger batches is cheaper to ask. */
static bool can_afford_every_tile(const shrinker *self)
{
    enum { TILES_PER_QUERY = 40 };
    return (size_t)area_of_canvas(self->best) <=
           TILES_PER_QUERY * self->test->tested->kind->batch_size;
}

/* Fills boxes, ever smaller, around the best route; and in a small maze, single tiles anywhere. */
static bool fill_pass(shrinker *self)
{
    mb_arena arena = {0};
    const route way = route_in_hand(self, &arena);
    const int32_t width = self->best.width, height = self->best.height;
    const mb_canvas spared = {width, height,
                              NEW(&arena, char, (size_t)(width + 1) * (size_t)height)};
    EACH (tile, way)
        *mb_canvas_at(&spared, tile->x, tile->y) = 1;
    bool has_filled = false;
    for (int32_t side = 2 << mb_highest_bit((uint64_t)MB_MAX(width, height)); side > 0; side /= 2) {
        const int32_t across = (width - 1) / side + 1, boxes = across * ((height - 1) / side + 1);
        if (boxes > MOST_BOXES && !can_afford_every_tile(self))
            break;
        for (int32_t i = 0; i < boxes && !is_over(self); i++) {
            const box area = {i % across * side, i / across * side, side, side};
            propose(self, simplify_box(&self->scratch, self->test, self->best, area,
                                       side > 1 ? &spared : NULL));
            has_filled |= settle(self);
        }
    }
    mb_arena_free(&arena);
    return has_filled;
}

static bool search_size(shrinker *self, extent size, uint64_t round)
{
    enum { WITNESS_TRIES = 2000, WITNESSES_EACH = 5, RANDOM_TRIES = 64 };
    experiment *test = self->test;
    mix from;
    canvas_list witnesses = {0};
    if (!mix_for(test, size, round, &from))
        return false;
    if (test->kind <= WRONG_TILES)
        self->has_failed |= !find_witnesses(test, self->models, &from, WITNESS_TRIES,
                                            WITNESSES_EACH, &witnesses, self->error);
    EACH (maze, witnesses)
        propose(self, *maze);
    for (uint64_t i = 0; i < (uint64_t)RANDOM_TRIES << round && !should_stop(self); i++) {
        batch drawn = {0};
        self->has_failed = !add_random_maze(&drawn, &from, WITNESS_TRIES + i, self->error);
        if (!self->has_failed)
            propose(self,
                    (mb_canvas){size.width, size.height, (char *)drawn.sources.items->text.bytes});
        free_batch(&drawn);
    }
    return settle(self);
}

static bool search_pass(shrinker *self, uint64_t round)
{
    const mb_shrinking *steps = &self->test->rules->shrinking;
    for (int32_t side = steps->least_side; side <= steps->most_side && !is_over(self);
         side += steps->side_step)
        if (side * side < area_of_canvas(self->best) &&
            search_size(self, (extent){side, side}, round))
            return true;
    return false;
}

static void edit_until_stuck(shrinker *self)
{
    for (bool has_changed = true; has_changed && !is_over(self);) {
        has_changed = cut_pass(self);
        while (ends_pass(self))
            has_changed = true;
        has_changed |= fill_pass(self);
    }
}

bool shrink_maze(experiment *test, model_list models, double seconds, mb_canvas *maze,
                 mb_error *error)
{
    enum { MOST_ROUNDS = 4 };
    shrinker self = {test,
                     models,
                     *maze,
                     .seen = NEW(test->arena, uint64_t, SEEN_BITS / 64),
                     .random = {test->seed},
                     .started_ns = now_ns(),
                     .seconds = seconds,
                     .error = error};
    clear_batch(&test->work);
    /* Each run of a large maze is dear, so try the cheap way first. */
    if (area_of_canvas(self.best) > SMALL_AREA)
        search_pass(&self, 0);
    for (uint64_t round = 1; round <= MOST_ROUNDS && !is_over(&self); round++) {
        edit_until_stuck(&self);
        if (search_pass(&self, round))
            edit_until_stuck(&self);
        if (area_of_canvas(self.best) <= test->rules->shrinking.small_area)
            break;
    }
    hide_progress();
    mb_arena_free(&self.scratch);
    *maze = self.best;
    return !self.has_failed;
}
