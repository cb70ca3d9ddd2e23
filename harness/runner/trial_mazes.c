#include "harness/runner/trial_mazes.h"

#include <math.h>

#include "harness/runner/framed.h"
#include "harness/support/answer_codes.h"
#include "harness/support/signals.h"

enum { FIRST_SEED = 1000, USUAL_DRAWS = 4, MOST_DRAWS = 12, TILES_FOR_ALL_DRAWS = 1 << 15 };

void clear_trials(trial_set *all)
{
    clear_batch(&all->work);
    *all = (trial_set){all->work};
}

static bool can_draw(const mb_family *family, mb_maze_shape shape)
{
    return shape.width >= family->min_width && shape.height >= family->min_height;
}

/* The shape's own, unless it is too small for that. */
static const mb_family *family_for(const mb_ruleset *rules, mb_maze_shape shape)
{
    const mb_family *own = shape.family ? mb_any_family_find(shape.family) : usual_family(rules);
    const mb_family *other = NULL;
    for (size_t i = 0; !can_draw(own, shape) && (other = mb_any_family_at(i)); i++)
        if (mb_family_suits(other, rules) && can_draw(other, shape))
            return other;
    return own;
}

static mb_maze_shape shape_of_trial(const mb_ruleset *rules, int32_t place, extent size)
{
    mb_maze_shape shape = rules->testing->trial_maze(place);
    shape.width = size.width ? size.width : shape.width;
    shape.height = size.height ? size.height : shape.height;
    return shape;
}

/* Open fields of one size nearly all have one answer, where corridors do not. */
static mb_maze_shape with_other_family(const mb_ruleset *rules, mb_maze_shape shape, uint64_t salt)
{
    const mb_maze_shape fair = rules->testing->fair_maze(salt, &(mb_random){salt});
    shape.family = fair.family;
    shape.loops = fair.loops;
    return shape;
}

bool can_be_framed(const runner *tested)
{
    return tested->promised.only_size.width > 0 && !puzzle_of(tested->rules)->tiles &&
           !fixes_ends(promised_to(tested), tested->rules);
}

static bool draw_maze(batch *work, const runner *tested, mb_maze_shape shape, uint64_t salt,
                      mb_error *error)
{
    const mb_recipe recipe =
        mb_recipe_of(family_for(tested->rules, shape), shape, FIRST_SEED + salt);
    const test_request request = {tested->rules, .promised = promised_to(tested)};
    const extent only = tested->promised.only_size;
    if (!can_be_framed(tested) || same_size(only, (extent){shape.width, shape.height}))
        return add_test_maze(work, &recipe, request, error);
    SCRATCH_BATCH(small);
    if (!add_test_maze(&small, &recipe, request, error))
        return false;
    const mb_board whole = put_in_frame(
        &small.arena, board_of(&small.arena, &last_query(&small)->maze),
        (frame){only, promise_on_ends_among(tested->rules->testing->promises, SIZE_MAX)});
    return add_board(work, &whole, tested->rules, (source){0}, error);
}

bool add_trial_maze(batch *work, const runner *tested, int32_t place, extent size, mb_error *error)
{
    return draw_maze(work, tested, shape_of_trial(tested->rules, place, size), (uint64_t)place,
                     error);
}

static bool prove_trial(mb_arena *arena, query *asked, trial *proved, mb_error *error)
{
    SCRATCH_PROOF(proof);
    const mb_ruleset *rules = asked->rules;
    if (!prove_query(asked, proof, error))
        return false;
    mb_path best = {0};
    *proved =
        (trial){mb_proof_path(proof, best, arena, &best) ? count_moves(&asked->maze, best) : 0};
    if (puzzle_of(rules)->part_count > 1 &&
        !prove_parts(arena, rules, board_of(arena, &asked->maze), &proved->parts, error))
        return false;
    EACH (cost, proved->parts)
        PUSH(arena, proved->truths, real_of_code(*cost));
    for (size_t i = 0; proved->parts.count == 0 && i < MOST_FIGURES && figure_name(rules, i); i++)
        PUSH(arena, proved->truths,
             asked->truth.cost == MB_INFINITE ? HUGE_VAL : figure_of(rules, asked->truth, i).real);
    return true;
}

/* How little the trial adds to those before it; 0 if all its answers are new. */
static size_t sameness_of(const trial *drawn, const trial *earlier, size_t count)
{
    enum { SAME_AS_EARLIER = 1, SAME_AS_OTHER_PART = 3, NO_PATH = 100 };
    const double *truths = drawn->truths.items;
    size_t sameness = 0;
    for (size_t i = 0; i < drawn->truths.count; i++) {
        sameness += isinf(truths[i]) ? NO_PATH : 0;
        for (size_t k = 0; k < count; k++)
            sameness += earlier[k].truths.items[i] == truths[i] ? SAME_AS_EARLIER : 0;
        for (size_t k = i + 1; k < drawn->parts.count; k++)
            sameness += truths[k] == truths[i] ? SAME_AS_OTHER_PART : 0;
    }
    return sameness;
}

/* The best of a few draws, and of fewer where they are dear. */
bool add_trial(trial_set *all, const runner *tested, int32_t place, extent size, mb_error *error)
{
    batch *work = &all->work;
    const size_t index = work->queries.count;
    const mb_maze_shape usual = shape_of_trial(tested->rules, place, size);
    size_t least = SIZE_MAX, tiles = 0;
    for (uint64_t draw = 0; least > 0 && draw < MOST_DRAWS && tiles < TILES_FOR_ALL_DRAWS; draw++) {
        const uint64_t salt = index + draw * (MB_COUNT(all->each) + 1);
        const mb_maze_shape shape =
            draw < USUAL_DRAWS ? usual : with_other_family(tested->rules, usual, salt);
        trial drawn;
        if (!draw_maze(work, tested, shape, salt, error))
            return draw > 0 && may_go_on(error); /* a script may give up on some seeds */
        query *asked = last_query(work);
        if (!prove_trial(&work->arena, asked, &drawn, error))
            return false;
        tiles += area_of(&asked->maze) * puzzle_of(tested->rules)->cost;
        const size_t sameness = sameness_of(&drawn, all->each, index);
        if (sameness < least) {
            least = sameness;
            all->each[index] = drawn;
            work->sources.items[index] = work->sources.items[asked->source];
            work->queries.items[index] = *asked;
            work->queries.items[index].source = index;
        }
        work->queries.count = work->sources.count = index + 1;
    }
    return true;
}
