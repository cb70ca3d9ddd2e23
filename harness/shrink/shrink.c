/* Three passes edit the maze: cutting out rows and columns, moving the ends along the best path,
 * and filling corridors. A subtle failure seldom survives a cut through a large maze, so a fourth
 * pass starts afresh from small random mazes, trying first those that fool some flawed model.
 *
 * Candidates are queued and run a few at a time, and the first in the queue that fails is adopted.
 */
#include "harness/shrink/shrink.h"

#include <stdio.h>

#include "generators/random.h"
#include "harness/check/promises.h"
#include "harness/picture/scene.h"
#include "harness/shrink/edits.h"
#include "harness/support/clock.h"
#include "harness/support/console.h"

enum { QUEUE = 8, CUTS_PER_WIDTH = 40, MOST_BOXES = 64, SMALL_AREA = 25 * 25, SEEN_BITS = 1 << 22 };

typedef struct shrinker {
    lab *bench;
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

static bool is_over(const shrinker *now)
{
    return now->has_failed || seconds_since(now->started_ns) > now->seconds;
}

/* Whether a pass should stop proposing, because its candidates are out of date or time is up. */
static bool should_stop(const shrinker *now)
{
    return now->has_improved || is_over(now);
}

static void run_queue(shrinker *now)
{
    lab *bench = now->bench;
    const outcome *outcomes = is_over(now) ? NULL : run_experiment(bench, now->error);
    now->has_failed |= !outcomes && !is_over(now);
    for (size_t i = 0; outcomes && i < bench->work.queries.count && !now->has_improved; i++) {
        const query *asked = &bench->work.queries.items[i];
        const mb_span drawn = bench->work.sources.items[asked->source].text;
        mb_set_bit(now->seen, hash_bytes(HASH_START, drawn.bytes, drawn.length) % SEEN_BITS);
        if (failure_of(asked, &outcomes[i]) == bench->kind) {
            now->best = keep_canvas(bench, &bench->work, asked);
            now->has_improved = true;
        }
    }
    clear_batch(&bench->work);
    char activity[48];
    snprintf(activity, sizeof activity, "shrinking, at %dx%d; seconds used", now->best.width,
             now->best.height);
    show_progress(activity, (uint64_t)seconds_since(now->started_ns), (uint64_t)now->seconds);
}

static void propose(shrinker *now, mb_canvas maze)
{
    const mb_span drawn = mb_canvas_text(&maze);
    bool is_added = false;
    if (maze.bytes && !should_stop(now) && !equal(maze.bytes, now->best.bytes) &&
        !mb_bit(now->seen, hash_bytes(HASH_START, drawn.bytes, drawn.length) % SEEN_BITS))
        now->has_failed = !offer_maze(now->bench, maze, &is_added, now->error);
    if (now->bench->work.queries.count == QUEUE || now->bench->work.arena.used > 1 << 26)
        run_queue(now);
    mb_arena_reset(&now->scratch);
}

/* Runs what is still queued, and tells whether the proposals since the last call found anything. */
static bool settle(shrinker *now)
{
    run_queue(now);
    const bool has_improved = now->has_improved;
    now->has_improved = false;
    return has_improved;
}

/* Every place for a cut if they are few; else the two crops, and a sample of the rest. */
static void propose_cuts(shrinker *now, int32_t columns, int32_t rows)
{
    const int32_t border = now->bench->promises & WALLED ? 1 : 0;
    const int32_t across = columns ? now->best.width - 2 * border - columns + 1 : 1;
    const int32_t down = rows ? now->best.height - 2 * border - rows + 1 : 1;
    if (across < 1 + (columns > 0) || down < 1 + (rows > 0))
        return;
    const bool is_sampled = across * down > CUTS_PER_WIDTH && area_of_canvas(now->best) > 15 * 15;
    for (int32_t i = 0; i < (is_sampled ? CUTS_PER_WIDTH : across * down) && !should_stop(now);
         i++) {
        box cut = {i % across, i / across, columns, rows};
        if (is_sampled) {
            cut.x = i < 4 ? i % 2 * (across - 1) : mb_random_between(&now->random, 0, across - 1);
            cut.y = i < 4 ? i / 2 * (down - 1) : mb_random_between(&now->random, 0, down - 1);
        }
        cut.x += border;
        cut.y += border;
        propose(now, cut_out(&now->scratch, now->bench, now->best, cut));
    }
}

static bool cut_pass(shrinker *now)
{
    const uint32_t promises = now->bench->promises;
    const int32_t least = promises & ODD_SIDES ? 2 : 1;
    bool has_cut = false;
    for (int32_t count = 1 << mb_highest_bit((uint64_t)MB_MAX(now->best.width, now->best.height));
         count >= least && !is_over(now);) {
        if (promises & SQUARE) {
            propose_cuts(now, count, count);
        } else {
            propose_cuts(now, count, 0);
            propose_cuts(now, 0, count);
        }
        if (settle(now))
            has_cut = true;
        else
            count /= 2;
    }
    return has_cut;
}

/* A best route through the maze in hand. It is empty if there is none. */
static route best_route(shrinker *now, mb_arena *arena)
{
    lab *bench = now->bench;
    panel view = {0};
    bool is_added = false;
    now->has_failed |= !offer_maze(bench, now->best, &is_added, now->error);
    if (is_added)
        contrast_paths(arena, &bench->work.queries.items->maze, bench->proof, NULL, &view);
    clear_batch(&bench->work);
    return view.best;
}

static bool ends_pass(shrinker *now)
{
    if (now->bench->promises & CORNERS)
        return false;
    mb_arena arena = {0};
    const route way = best_route(now, &arena);
    for (size_t steps = way.count / 2; steps > 0; steps /= 2) {
        propose(now, move_end(&now->scratch, now->bench, now->best, 'S', way.items[steps]));
        propose(now, move_end(&now->scratch, now->bench, now->best, 'E',
                              way.items[way.count - 1 - steps]));
    }
    mb_arena_free(&arena);
    return settle(now);
}

/* Fills boxes, ever smaller, around the best route; and in a small maze, single tiles anywhere. */
static bool fill_pass(shrinker *now)
{
    mb_arena arena = {0};
    const route way = best_route(now, &arena);
    const int32_t width = now->best.width, height = now->best.height;
    const mb_canvas spared = {width, height,
                              NEW(&arena, char, (size_t)(width + 1) * (size_t)height)};
    EACH (tile, way)
        *mb_canvas_at(&spared, tile->x, tile->y) = 1;
    bool has_filled = false;
    for (int32_t side = 2 << mb_highest_bit((uint64_t)MB_MAX(width, height)); side > 0; side /= 2) {
        const int32_t across = (width - 1) / side + 1, boxes = across * ((height - 1) / side + 1);
        if (boxes > MOST_BOXES &&
            width * height > (now->bench->tested->outside ? 1 : 16) * SMALL_AREA)
            break;
        for (int32_t i = 0; i < boxes && !is_over(now); i++) {
            const box area = {i % across * side, i / across * side, side, side};
            propose(now, simplify_box(&now->scratch, now->bench, now->best, area,
                                      side > 1 ? &spared : NULL));
            has_filled |= settle(now);
        }
    }
    mb_arena_free(&arena);
    return has_filled;
}

static bool search_size(shrinker *now, extent size, uint64_t round)
{
    enum { WITNESS_TRIES = 2000, WITNESSES_EACH = 5, RANDOM_TRIES = 64 };
    lab *bench = now->bench;
    mix from;
    canvas_list witnesses = {0};
    if (!mix_for(bench, size, round, &from))
        return false;
    if (bench->kind <= WRONG_TILES)
        now->has_failed |= !find_witnesses(bench, now->models, &from, WITNESS_TRIES, WITNESSES_EACH,
                                           &witnesses, now->error);
    EACH (maze, witnesses)
        propose(now, *maze);
    for (uint64_t i = 0; i < (uint64_t)RANDOM_TRIES << round && !should_stop(now); i++) {
        batch drawn = {0};
        now->has_failed =
            !add_random_maze(&drawn, &from, WITNESS_TRIES + i, &bench->how, now->error);
        if (!now->has_failed)
            propose(now,
                    (mb_canvas){size.width, size.height, (char *)drawn.sources.items->text.bytes});
        free_batch(&drawn);
    }
    return settle(now);
}

static bool search_pass(shrinker *now, uint64_t round)
{
    const bool slides = now->bench->how.rules->slides;
    for (int32_t side = slides ? 3 : 5; side <= (slides ? 8 : 17) && !is_over(now);
         side += slides ? 1 : 2)
        if (side * side < area_of_canvas(now->best) &&
            search_size(now, (extent){side, side}, round))
            return true;
    return false;
}

static void edit_until_stuck(shrinker *now)
{
    for (bool has_changed = true; has_changed && !is_over(now);) {
        has_changed = cut_pass(now);
        while (ends_pass(now))
            has_changed = true;
        has_changed |= fill_pass(now);
    }
}

bool shrink_maze(lab *bench, model_list models, double seconds, mb_canvas *maze, mb_error *error)
{
    enum { MOST_ROUNDS = 4 };
    shrinker now = {bench,
                    models,
                    *maze,
                    .seen = NEW(bench->arena, uint64_t, SEEN_BITS / 64),
                    .random = {bench->seed},
                    .started_ns = now_ns(),
                    .seconds = seconds,
                    .error = error};
    const int32_t small_enough = bench->how.rules->slides ? 25 : 11 * 11;
    clear_batch(&bench->work);
    if (area_of_canvas(now.best) >
        SMALL_AREA) /* each run of a large maze is dear, so try the cheap way first */
        search_pass(&now, 0);
    for (uint64_t round = 1; round <= MOST_ROUNDS && !is_over(&now); round++) {
        edit_until_stuck(&now);
        if (search_pass(&now, round))
            edit_until_stuck(&now);
        if (area_of_canvas(now.best) <= small_enough)
            break;
    }
    hide_progress();
    mb_arena_free(&now.scratch);
    *maze = now.best;
    return !now.has_failed;
}
