/* Each size gives all its legal mazes if they are few, and otherwise a sample. A script that states
 * no least size gets its small examples instead. */
#include "harness/check/smallest.h"

#include "harness/check/exhaustive.h"
#include "harness/check/fairness.h"
#include "harness/support/signals.h"

enum { MOST_IN_ALL = 30, SHARE = 10, FEW_LEGAL = 4, SAMPLE = 2, FEW_CANDIDATES = 64, DRAWS = 8 };
enum { LEAST_DRAWN = 5 }; /* side of a script's random grids */

/* What is added to the least width and height. */
static const extent growths[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {3, 0},
                                 {0, 3}, {2, 1}, {1, 2}, {2, 2}, {7, 0}, {0, 7}};

typedef struct collector {
    mb_arena *arena;
    mix *from;
    const mb_ruleset *rules;
    mb_random random;
    mb_proof *proof;
    batch work;
} collector;

/* A puzzle with tiles of its own has its border put back when a board is mended. */
static bool needs_border(const collector *self)
{
    const input_promises *promised = self->from->promised;
    return promised && !puzzle_of(self->rules)->tiles &&
           (promised->style.is_walled || promised->style.ends == BY_GAPS);
}

static mb_board with_border(mb_arena *arena, const mb_board *inside)
{
    mb_board whole = new_board(arena, inside->width + 2, inside->height + 2);
    EACH_POINT (at, inside)
        *mb_board_at(&whole, (mb_point){at.x + 1, at.y + 1}) = *mb_board_at(inside, at);
    whole.start = (mb_point){inside->start.x + 1, inside->start.y + 1};
    whole.goal = (mb_point){inside->goal.x + 1, inside->goal.y + 1};
    return whole;
}

/* Where real inputs are told from merely legal ones, the promises are only habits. The user's own
 * file, if it is square, may be so for a reason. */
static bool is_legal(const collector *self, const query *asked)
{
    const puzzle *own = puzzle_of(self->rules);
    const input_promises *promised = self->from->promised;
    const extent size = size_of(&asked->maze);
    if (promised && promised->style.example && promised->style.is_square &&
        size.width != size.height)
        return false;
    if (!has_path_in_other_parts(asked))
        return false;
    if (own->draws_real_inputs)
        return !own->always_has_path || asked->truth.cost != MB_INFINITE;
    return is_fair(asked);
}

static bool is_known(const collector *self, const mb_board *board)
{
    EACH (known, self->from->smallest)
        if (same_board(&known->board, board))
            return true;
    return false;
}

/* Adds the last maze of the batch to the mix, if it is legal and new. */
static bool consider_last(collector *self, mb_error *error)
{
    query *asked = last_query(&self->work);
    if (!prove_query(asked, self->proof, error))
        return false;
    const mb_board board = board_of(self->arena, &asked->maze);
    if (is_legal(self, asked) && !is_known(self, &board))
        PUSH(self->arena, self->from->smallest, (small_maze){board, asked->rules});
    return true;
}

static bool consider_board(collector *self, mb_board wanted, mb_error *error)
{
    mb_arena *arena = &self->work.arena;
    mb_board board = copy_board(arena, wanted);
    const char *breach = NULL;
    if (!puzzle_of(self->rules)->mend(self->rules, self->from->promised, &wanted, &board, arena))
        return true;
    return find_breach(self->rules, &board, arena, &breach, error) &&
           (breach || (add_board(&self->work, &board, self->rules, (source){0}, error) &&
                       consider_last(self, error)));
}

static bool consider_nth(collector *self, extent size, uint64_t index, mb_error *error)
{
    mb_arena *arena = &self->work.arena;
    const mb_board inside = nth_board(arena, size, self->rules, index);
    return consider_board(self, needs_border(self) ? with_border(arena, &inside) : inside, error);
}

/* Few random tiles are legal where there are promises or marks, so then the generator draws. It may
 * give up on so small a size, or give a larger one. */
static bool consider_drawn(collector *self, extent size, mb_error *error)
{
    const mb_family *family = usual_family(self->rules);
    const uint64_t seed = mb_random_next(&self->random);
    if (!puzzle_of(self->rules)->family && !*self->rules->testing->promises)
        return consider_nth(self, size, seed, error);
    const mb_maze_shape shape = {size.width, size.height, .loops = 300,
                                 .anywhere = puzzle_of(self->rules)->draws_merely_legal,
                                 .unsolvable = puzzle_of(self->rules)->draws_merely_legal};
    const mb_recipe recipe = mb_recipe_of(family, shape, seed);
    const test_request request = {self->rules, self->from->varied, self->from->promised};
    if (!add_test_maze(&self->work, &recipe, request, &(mb_error){0}))
        return may_go_on(error);
    return !same_size(size_of(&last_query(&self->work)->maze), size) || consider_last(self, error);
}

static void keep_sample(collector *self, size_t first)
{
    small_maze *found = self->from->smallest.items + first;
    const size_t count = self->from->smallest.count - first;
    for (size_t i = 0; i < SAMPLE; i++) {
        const size_t other = i + mb_random_below(&self->random, (uint32_t)(count - i));
        const small_maze chosen = found[other];
        found[other] = found[i];
        found[i] = chosen;
    }
    self->from->smallest.count = first + SAMPLE;
}

static bool collect_size(collector *self, extent size, mb_error *error)
{
    const size_t first = self->from->smallest.count;
    const double count = count_every_maze(size, self->rules);
    const bool are_few = count <= FEW_CANDIDATES;
    clear_batch(&self->work);
    for (uint64_t i = 0; i < (are_few ? (uint64_t)count : DRAWS); i++)
        if (!(are_few ? consider_nth(self, size, i, error) : consider_drawn(self, size, error)))
            return false;
    if (self->from->smallest.count - first > (are_few || first == 0 ? FEW_LEGAL : SAMPLE))
        keep_sample(self, first);
    return true;
}

bool begin_with_smallest(mb_arena *arena, mix *from, uint64_t count, mb_error *error)
{
    const mb_ruleset *rules = from->rules.items[0];
    const extent least = {rules->testing->least_width, rules->testing->least_height};
    const bool has_any_shape = from->style == ANYWHERE && !puzzle_of(rules)->family;
    const bool is_narrow = from->size.width > 0 || from->family || from->is_only_real;
    if (has_any_shape || is_narrow || from->rules.count > 1)
        return true;
    const size_t most = (size_t)MB_MIN(count / SHARE, MOST_IN_ALL);
    SCRATCH_PROOF(proof);
    collector self = {arena, from, rules, {from->seed}, proof};
    bool ok = true;
    const bool has_least = least.width > 0 && least.height > 0;
    EACH (sample, puzzle_of(rules)->examples)
        if (!has_least && MB_MIN(sample->width, sample->height) < LEAST_DRAWN)
            ok = ok && consider_board(&self, *sample, error);
    for (size_t i = 0; ok && has_least && i < MB_COUNT(growths) && from->smallest.count < most; i++)
        ok = collect_size(
            &self, (extent){least.width + growths[i].width, least.height + growths[i].height},
            error);
    from->smallest.count = MB_MIN(from->smallest.count, most);
    free_batch(&self.work);
    return ok;
}
