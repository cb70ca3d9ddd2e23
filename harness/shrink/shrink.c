/* Three passes edit the maze: cutting out rows and columns, moving the ends along the best path,
 * and making tiles simpler or lighter. A subtle failure seldom survives a cut through a large maze,
 * so a fourth pass starts afresh from small random mazes.
 *
 * An input that is a text has two more: dropping lines or parts of them, and lowering numbers.
 *
 * Candidates are queued and run a few at a time, and the first in the queue that fails is adopted.
 * Where a known mistake guides the search, only the candidates that fool it are worth a run. */
#include "harness/shrink/shrink.h"

#include "harness/puzzle/texts.h"
#include "harness/shrink/edits.h"
#include "harness/shrink/text_edits.h"
#include "harness/support/clock.h"
#include "harness/support/signals.h"

enum {
    QUEUE = 8,
    GUIDED_QUEUE = 2,
    CUTS_PER_WIDTH = 40,
    MOST_BOXES = 64,
    FEW_DRAWS = 8,
    TRIES_WITH_A_GUIDE = 3000, /* of plain mazes, for each size */
    SMALL_AREA = 25 * 25,
    SEEN_BITS = 1 << 22,
    MOST_QUEUED_BYTES = 1 << 26
};

typedef struct shrinker {
    experiment *test;
    const behaviour *guide; /* or NULL */
    observation *best;
    mb_arena scratch; /* for candidates */
    uint64_t *seen;   /* a bit for each candidate's hash */
    mb_random random;
    uint64_t started_ns;
    double seconds;
    bool has_improved;      /* since the pass in hand began */
    uint64_t vain_runs;     /* since the last improvement */
    bool keeps_other_parts; /* answerable, as they were at first */
    bool has_failed;
    mb_error *error;
} shrinker;

static int32_t area_of_board(mb_board maze)
{
    return maze.width * maze.height;
}

/* What shrinking makes less: its tiles, or the bytes of its text. */
static int32_t bulk_of(mb_board maze)
{
    return maze.text ? (int32_t)strlen(maze.text) : area_of_board(maze);
}

static bool is_out_of_time(const shrinker *self)
{
    return seconds_since(self->started_ns) > self->seconds;
}

/* A solver that takes larger batches is cheaper to ask, so it is asked for longer. */
static bool is_over(const shrinker *self)
{
    enum { VAIN_BATCHES = 12 };
    return self->has_failed || is_out_of_time(self) ||
           self->vain_runs > VAIN_BATCHES * self->test->tested->kind->batch_size;
}

/* Whether a pass should stop proposing, because its candidates are out of date or time is up. */
static bool should_stop(const shrinker *self)
{
    return self->has_improved || is_over(self);
}

static size_t hash_of(mb_board maze)
{
    if (maze.text)
        return hash_bytes(HASH_START, maze.text, strlen(maze.text)) % SEEN_BITS;
    const mb_point shape[] = {mb_last_tile(&maze), maze.start, maze.goal};
    return hash_bytes(hash_bytes(HASH_START, shape, sizeof shape), maze.tiles,
                      mb_board_area(&maze) * sizeof *maze.tiles) %
           SEEN_BITS;
}

static bool fails_alike(const shrinker *self, const query *asked, const outcome *said)
{
    const fault kind = self->test->kind;
    behaviour fitted = self->guide ? *self->guide : (behaviour){0};
    const bool gives_up_alike = kind == HANG && said->ending == self->best->said.ending;
    return (failure_of(asked, said) == kind || gives_up_alike) &&
           (kind != CRASH || said->crash == self->best->said.crash) &&
           (!self->guide || find_order(&fitted, asked, said, kind));
}

static void run_queue(shrinker *self)
{
    experiment *test = self->test;
    const outcome *outcomes = is_over(self) ? NULL : run_experiment(test, self->error);
    self->has_failed |= !outcomes && !is_over(self);
    for (size_t i = 0; outcomes && i < test->work.queries.count && !self->has_improved; i++) {
        const query *asked = &test->work.queries.items[i];
        const mb_board maze = board_of(&test->work.arena, &asked->maze);
        mb_set_bit(self->seen, hash_of(maze));
        self->has_improved = fails_alike(self, asked, &outcomes[i]);
        self->vain_runs = self->has_improved ? 0 : self->vain_runs + 1;
        if (self->has_improved)
            *self->best = observation_of(test->arena, asked, &outcomes[i]);
    }
    const char *activity = format(&test->work.arena, "shrinking, at %s; seconds used",
                                  size_in_words(&test->work.arena, &self->best->maze));
    tell_progress(test->progress, activity, (uint64_t)seconds_since(self->started_ns),
                  (uint64_t)self->seconds);
    clear_batch(&test->work);
}

/* Under its likeliest order of ties or one of a few others. */
static bool fools_guide(const shrinker *self, const query *asked)
{
    enum { ORDERS_TRIED = 3 };
    const fault kind = self->test->kind;
    const outcome right = {ANSWERED, {asked->truth, .has_tiles = kind == WRONG_TILES}};
    behaviour tried = *self->guide;
    for (uint32_t i = 0; i < MB_MIN(ORDERS_TRIED, affordable_orders(tried.flawed, asked)); i++) {
        tried.order = (self->guide->order + 7 * i) % tried.flawed->orders;
        const outcome modelled = run_model(tried, asked, kind, NULL);
        if (kind == WRONG_PATH ? fault_of(asked, &modelled) != NO_FAULT
                               : !accounts_for(asked, &modelled, &right, kind))
            return true;
    }
    return false;
}

/* A puzzle with tiles of its own may state the size of its smallest input. */
static bool is_too_small(const shrinker *self, mb_board maze)
{
    const mb_ruleset *rules = self->test->rules;
    return puzzle_of(rules)->tiles &&
           (maze.width < MB_MIN(rules->testing->least_width, self->best->maze.width) ||
            maze.height < MB_MIN(rules->testing->least_height, self->best->maze.height));
}

static bool is_worth_a_run(const shrinker *self, const query *asked)
{
    return can_be_shown(&asked->maze) &&
           (!self->keeps_other_parts || has_path_in_other_parts(asked)) &&
           (!self->guide || fools_guide(self, asked));
}

static void enqueue(shrinker *self, mb_board maze)
{
    const bool is_added = !is_too_small(self, maze) && offer_maze(self->test, maze);
    self->has_failed = !may_go_on(self->error);
    if (is_added && !is_worth_a_run(self, last_query(&self->test->work))) {
        withdraw_maze(self->test);
        mb_set_bit(self->seen, hash_of(maze));
    }
}

/* With a guide most candidates that are run do fail, so a long queue would waste runs. */
static void propose(shrinker *self, mb_board maze)
{
    const batch *work = &self->test->work;
    if (maze.tiles && !should_stop(self) && !same_board(&maze, &self->best->maze) &&
        !mb_bit(self->seen, hash_of(maze)))
        enqueue(self, maze);
    if (work->queries.count == (self->guide ? GUIDED_QUEUE : QUEUE) ||
        work->arena.used > MOST_QUEUED_BYTES)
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
    const int32_t across = columns ? self->best->maze.width - 2 * border - columns + 1 : 1;
    const int32_t down = rows ? self->best->maze.height - 2 * border - rows + 1 : 1;
    if (across < 1 + (columns > 0) || down < 1 + (rows > 0))
        return;
    const bool is_sampled =
        across * down > CUTS_PER_WIDTH && area_of_board(self->best->maze) > 15 * 15;
    for (int32_t i = 0; i < (is_sampled ? CUTS_PER_WIDTH : across * down) && !should_stop(self);
         i++) {
        box cut = {i % across, i / across, columns, rows};
        if (is_sampled) {
            cut.x = i < 4 ? i % 2 * (across - 1) : mb_random_between(&self->random, 0, across - 1);
            cut.y = i < 4 ? i / 2 * (down - 1) : mb_random_between(&self->random, 0, down - 1);
        }
        cut.x += border;
        cut.y += border;
        propose(self, cut_out(&self->scratch, self->test, self->best->maze, cut));
    }
}

static bool cut_pass(shrinker *self)
{
    const uint32_t limits = limits_on_cuts(self->test);
    const int32_t least = limits & MB_CUTS_IN_PAIRS ? 2 : 1;
    bool has_cut = false;
    for (int32_t count =
             1 << mb_highest_bit((uint64_t)MB_MAX(self->best->maze.width, self->best->maze.height));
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

/* A best route through the maze in hand. It is empty if there is none, or no referee. */
static route route_in_hand(shrinker *self, mb_arena *arena)
{
    experiment *test = self->test;
    route best = {0};
    if (offer_maze(test, self->best->maze) && has_referee(test->rules))
        best = best_route(arena, &test->work.queries.items->maze, test->proof, (mb_path){0});
    clear_batch(&test->work);
    return best;
}

static bool ends_pass(shrinker *self)
{
    const mb_ruleset *rules = self->test->rules;
    if (promise_on_ends(self->test) || fixes_ends(promised_to(self->test->tested), rules) ||
        puzzle_of(rules)->finds_own_ends)
        return false;
    SCRATCH_ARENA(arena);
    const route way = route_in_hand(self, &arena);
    for (size_t steps = way.count / 2; steps > 0; steps /= 2) {
        propose(self,
                move_end(&self->scratch, self->test, self->best->maze, false, way.items[steps]));
        propose(self, move_end(&self->scratch, self->test, self->best->maze, true,
                               way.items[way.count - 1 - steps]));
    }
    return settle(self);
}

/* A solver that takes larger batches is cheaper to ask. */
static bool can_afford_every_tile(const shrinker *self)
{
    enum { TILES_PER_QUERY = 40 };
    return (size_t)area_of_board(self->best->maze) <=
           TILES_PER_QUERY * self->test->tested->kind->batch_size;
}

/* Simplifies boxes, ever smaller, around the best route; and in a small maze, single tiles
 * anywhere. */
static bool fill_pass(shrinker *self, simplification how)
{
    SCRATCH_ARENA(arena);
    const route way = route_in_hand(self, &arena);
    const int32_t width = self->best->maze.width, height = self->best->maze.height;
    const mb_board spared = {width, height,
                             NEW(&arena, mb_value, mb_board_area(&self->best->maze))};
    EACH (tile, way)
        *mb_board_at(&spared, *tile) = 1;
    bool has_filled = false;
    for (int32_t side = 2 << mb_highest_bit((uint64_t)MB_MAX(width, height)); side > 0; side /= 2) {
        const int32_t across = (width - 1) / side + 1, boxes = across * ((height - 1) / side + 1);
        if (boxes > MOST_BOXES && !can_afford_every_tile(self))
            break;
        for (int32_t i = 0; i < boxes && !is_over(self); i++) {
            const box area = {i % across * side, i / across * side, side, side};
            propose(self, simplify_box(&self->scratch, self->test, self->best->maze, area, how,
                                       side > 1 ? &spared : NULL));
            has_filled |= settle(self);
        }
    }
    return has_filled;
}

/* The most that any tile has to lose. */
static mb_value greatest_excess(const shrinker *self)
{
    const mb_ruleset *rules = self->test->rules;
    const mb_board *maze = &self->best->maze;
    mb_value most = 0;
    for (const mb_value *tile = maze->tiles; tile < maze->tiles + mb_board_area(maze); tile++)
        most =
            MB_MAX(most, distance_between(*tile, puzzle_of(rules)->simplify(rules, *tile, TO_ONE)));
    return most;
}

/* A large number that cannot be halved comes down by ever smaller powers of two. */
static bool lower_pass(shrinker *self)
{
    enum { SMALL_EXCESS = 100 };
    bool has_lowered = fill_pass(self, TO_ONE);
    has_lowered |= fill_pass(self, TO_HALF);
    const mb_value excess = greatest_excess(self);
    const uint32_t powers = excess > SMALL_EXCESS ? mb_highest_bit(excess) : 1;
    for (simplification how = TO_ONE_LESS + powers - 1; how >= TO_ONE_LESS && !is_over(self); how--)
        has_lowered |= fill_pass(self, how);
    return has_lowered;
}

/* From the last to the first if they are few, and otherwise the last, the first and a sample. */
static void propose_drops(shrinker *self, piece_list all, size_t count)
{
    const uint32_t places = (uint32_t)((all.count - 1) / count + 1);
    for (uint32_t i = 0; i < MB_MIN(places, CUTS_PER_WIDTH) && !should_stop(self); i++) {
        uint32_t place = places - 1 - i;
        if (places > CUTS_PER_WIDTH && i > 0)
            place = i == 1 ? 0 : mb_random_below(&self->random, places);
        const size_t first = count * place;
        const piece_list gone = {all.items + first, MB_MIN(count, all.count - first)};
        propose(self, without_pieces(&self->scratch, self->test->rules, self->best->maze, gone));
    }
}

/* A text that must stay long gains nothing by the loss of a line or two. */
static bool drop_pass(shrinker *self, piece_kind kind)
{
    enum { MOST_PLACES = 4 * CUTS_PER_WIDTH };
    SCRATCH_ARENA(arena);
    piece_list all = pieces_of(&arena, self->test->rules, self->best->maze, kind);
    bool has_dropped = false;
    for (size_t count = (size_t)1 << mb_highest_bit(all.count | 1);
         all.count > 0 && count * MOST_PLACES >= all.count && !is_over(self);) {
        propose_drops(self, all, count);
        if (!settle(self)) {
            count /= 2;
            continue;
        }
        has_dropped = true;
        mb_arena_reset(&arena);
        all = pieces_of(&arena, self->test->rules, self->best->maze, kind);
    }
    return has_dropped;
}

/* Equal numbers may have to stay so, as at the ends of a wall. So they are tried together first. */
static bool lower_number(shrinker *self, text_number_list all, size_t index, uint32_t step)
{
    const text_number chosen = all.items[index];
    const int64_t value = lowered_number(chosen.value, step);
    if (value == chosen.value)
        return false;
    text_number_list equals = {0};
    EACH (each, all)
        if (each->value == chosen.value)
            PUSH(&self->scratch, equals, (text_number){each->spelling, value});
    const bool is_alone = equals.count == 1;
    propose(self, with_numbers(&self->scratch, self->test->rules, self->best->maze, equals));
    if (!is_alone)
        propose(self, with_numbers(&self->scratch, self->test->rules, self->best->maze,
                                   (text_number_list){&(text_number){chosen.spelling, value}, 1}));
    return settle(self);
}

/* An input that is one number may be a seed, which is unlike its neighbours. */
static bool count_up(shrinker *self, text_number only)
{
    enum { MOST_TRIED = 1000 };
    const int64_t end = MB_MIN(only.value, MOST_TRIED);
    for (only.value = 0; only.value < end && !should_stop(self); only.value++)
        propose(self, with_numbers(&self->scratch, self->test->rules, self->best->maze,
                                   (text_number_list){&only, 1}));
    return settle(self);
}

/* All by large steps, before any by a small one. */
static bool numbers_pass(shrinker *self)
{
    enum { MOST_NUMBERS = 200, STEPS = 52 };
    SCRATCH_ARENA(arena);
    text_number_list all = numbers_of(&arena, self->test->rules, self->best->maze);
    bool has_lowered = false;
    for (uint32_t step = 0; step < STEPS && all.count <= MOST_NUMBERS; step++)
        for (size_t i = 0; i < all.count; i++)
            while (i < all.count && !is_over(self) && lower_number(self, all, i, step)) {
                has_lowered = true;
                mb_arena_reset(&arena);
                all = numbers_of(&arena, self->test->rules, self->best->maze);
            }
    return (all.count == 1 && count_up(self, all.items[0])) || has_lowered;
}

/* A script may fail at so small a size; or draw larger inputs, which a few draws show. */
static bool search_size(shrinker *self, extent size, uint64_t round)
{
    const uint64_t tries_with_a_guide = TRIES_WITH_A_GUIDE / puzzle_of(self->test->rules)->cost;
    mix from = mix_for(self->test, size, round + 1);
    if (!narrow_mix(&from, &(mb_error){0}))
        return false;
    const uint64_t tries = self->guide ? tries_with_a_guide : self->test->tested->kind->batch_size;
    SCRATCH_BATCH(drawn);
    for (uint64_t i = 0, too_large = 0; i < tries && too_large < FEW_DRAWS && !should_stop(self);
         i++) {
        clear_batch(&drawn);
        if (!add_random_maze(&drawn, &from, i, &(mb_error){0}))
            break;
        const mb_board maze = board_of(&drawn.arena, &drawn.queries.items->maze);
        const bool is_smaller = bulk_of(maze) < bulk_of(self->best->maze);
        too_large = is_smaller ? 0 : too_large + 1;
        if (is_smaller)
            propose(self, maze);
    }
    return settle(self);
}

/* This and the next each get their own allowance of runs in vain. */
static bool search_afresh(shrinker *self, uint64_t round)
{
    self->vain_runs = 0;
    const mb_shrinking *steps = &self->test->rules->shrinking;
    if (!holds_grid(self->test->rules, &self->best->maze))
        return false;
    for (int32_t side = steps->least_side; side <= steps->most_side && !is_over(self);
         side += steps->side_step)
        if (side * side < area_of_board(self->best->maze) &&
            search_size(self, (extent){side, side}, round))
            return true;
    return false;
}

static bool edit_grid(shrinker *self)
{
    const experiment *test = self->test;
    bool has_changed = cut_pass(self);
    while (ends_pass(self))
        has_changed = true;
    if (allows_walls(promised_to(test->tested), test->rules))
        has_changed |= fill_pass(self, TO_SIMPLER_KIND);
    if (mb_has_values(test->rules))
        has_changed |= lower_pass(self);
    return has_changed;
}

/* Runs in vain on one part of a text say nothing of the next. */
static bool edit_text(shrinker *self)
{
    self->vain_runs = 0;
    bool has_changed = drop_pass(self, WHOLE_LINES);
    has_changed |= drop_pass(self, PARTS_OF_LINES);
    self->vain_runs = 0;
    has_changed |= holds_grid(self->test->rules, &self->best->maze) && edit_grid(self);
    self->vain_runs = 0;
    return numbers_pass(self) || has_changed;
}

static void edit_afresh(shrinker *self)
{
    self->vain_runs = 0;
    for (bool has_changed = true; has_changed && !is_over(self);)
        has_changed = self->best->maze.text ? edit_text(self) : edit_grid(self);
}

/* A program may work out every part, and crash where one has no answer. */
static bool has_all_answers(experiment *test, mb_board maze)
{
    const query *asked = add_proved(test, &test->work, maze, &(mb_error){0});
    return asked && has_path_in_other_parts(asked);
}

shrinking_end shrink_maze(experiment *test, const behaviour *guide, double seconds,
                          observation *best, mb_error *error)
{
    shrinker self = {test,
                     guide,
                     best,
                     .seen = NEW(test->arena, uint64_t, SEEN_BITS / 64),
                     .random = {test->seed},
                     .started_ns = now_ns(),
                     .seconds = seconds,
                     .keeps_other_parts = best->maze.text && has_all_answers(test, best->maze),
                     .error = error};
    clear_batch(&test->work);
    /* Starting afresh is the cheap way where each run is dear, or a guide does the searching. */
    if (guide || area_of_board(self.best->maze) > SMALL_AREA)
        search_afresh(&self, 0);
    edit_afresh(&self);
    for (uint64_t round = 1; area_of_board(self.best->maze) > test->rules->shrinking.small_area &&
                             search_afresh(&self, round);
         round++)
        edit_afresh(&self);
    if (guide && puzzle_of(test->rules)->may_shrink_past_promises &&
        area_of_board(self.best->maze) > test->rules->shrinking.small_area) {
        KEEP_IF(promise, test->promises, (*promise)->is_basic); /* the guide keeps the failure */
        edit_afresh(&self);
    }
    self.has_failed |= !may_go_on(error);
    end_progress(test->progress);
    mb_arena_free(&self.scratch);
    return self.has_failed         ? SHRINKING_FAILED
           : is_out_of_time(&self) ? SHRINKING_OUT_OF_TIME
                                   : SHRINKING_DONE;
}
