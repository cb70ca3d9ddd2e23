/* Makes a design into a maze that suits the rules and the solver. */
#include "harness/slowness/designs.h"

#include <math.h>

#include "harness/runner/framed.h"
#include "harness/shrink/edits.h"
#include "harness/slowness/pen.h"
#include "maze/rules/promises.h"

enum { LEAST_SIDE = 5, SIDE_WITHOUT_A_REAL_ONE = 101 };

/* Here even a program in C spends clearly more on a dear step than on starting. */
enum { LONGEST_BUILT_SIDE = 401 };

const design random_mazes = {"a random maze"};

int32_t side_checked(const mb_ruleset *rules)
{
    const mb_testing *testing = rules->testing;
    int32_t longest = testing->large_count > 0 ? 0 : SIDE_WITHOUT_A_REAL_ONE;
    for (size_t i = 0; i < testing->large_count; i++) {
        const mb_maze_shape *large = &testing->large_mazes[i];
        longest = MB_MAX(longest, MB_MIN(large->width, large->height));
    }
    return longest;
}

int32_t longest_side(const meter *with)
{
    const extent only = with->test.tested->promised.only_size;
    return only.width > 0                       ? MB_MIN(only.width, only.height)
           : puzzle_of(with->test.rules)->tiles ? side_checked(with->test.rules)
                                                : LONGEST_BUILT_SIDE;
}

static mb_board drawn_at_random(const mb_family *family, const experiment *test, mb_arena *arena,
                                extent size)
{
    SCRATCH_BATCH(drawn);
    const mb_recipe recipe = {family ? family : usual_family(test->rules), size.width, size.height,
                              test->seed};
    const input_options how = {test->rules, .promised = promised_to(test->tested)};
    return add_generated(&drawn, &recipe, &how, &(mb_error){0})
               ? board_of(arena, &drawn.queries.items->maze)
               : (mb_board){0};
}

/* The first and the last line stay where they are, and the rest repeat with an even period, which
 * keeps a lattice. */
static int32_t line_of_sample(int32_t line, int32_t count, int32_t sample_count)
{
    const int32_t period = MB_MAX((sample_count - 2) & ~1, 1);
    return line + 1 == count ? sample_count - 1 : line == 0 ? 0 : 1 + (line - 1) % period;
}

/* An end keeps its distance from the nearer side. */
static int32_t line_of_end(int32_t line, int32_t count, int32_t sample_count)
{
    return 2 * line < sample_count ? MB_MIN(line, count - 1)
                                   : MB_MAX(count - sample_count + line, 0);
}

static mb_point place_of_end(mb_point end, extent size, const mb_board *sample)
{
    return (mb_point){line_of_end(end.x, size.width, sample->width),
                      line_of_end(end.y, size.height, sample->height)};
}

static mb_board repeated(mb_arena *arena, const mb_board *sample, extent size)
{
    mb_board whole = new_board(arena, size.width, size.height);
    EACH_POINT (at, &whole)
        *mb_board_at(&whole, at) =
            *mb_board_at(sample, (mb_point){line_of_sample(at.x, size.width, sample->width),
                                            line_of_sample(at.y, size.height, sample->height)});
    whole.start = place_of_end(sample->start, size, sample);
    whole.goal = place_of_end(sample->goal, size, sample);
    return whole;
}

/* For a solver whose ends are the first and the last corner. */
static void turn_upside_down(mb_board *board, mb_arena *arena)
{
    const mb_board drawn = copy_board(arena, *board);
    const int32_t bottom = board->height - 1;
    EACH_POINT (at, board)
        *mb_board_at(board, at) = *mb_board_at(&drawn, (mb_point){at.x, bottom - at.y});
    board->start.y = bottom - drawn.start.y;
    board->goal.y = bottom - drawn.goal.y;
}

/* Where moves slide, the corridors are rough, so that a move is a step there too. */
static mb_board built(const design *plan, const experiment *test, mb_arena *arena, extent size,
                      double room)
{
    if (puzzle_of(test->rules)->tiles || MB_MIN(size.width, size.height) < LEAST_SIDE)
        return (mb_board){0};
    pen own = {new_board(arena, size.width, size.height),
               .last = {(size.width - 3) / 2, (size.height - 3) / 2}, .room = room};
    EACH (promise, test->promises)
        own.needs_path |= *promise == &mb_promise_solvable;
    mb_board *board = &own.board;
    board->start = tile_of_node(&own, own.at);
    board->goal = tile_of_node(&own, own.last);
    plan->build(&own);
    if (mb_kind_of_tile(test->rules, MB_ROUGH))
        EACH_POINT (at, board)
            *mb_board_at(board, at) = *mb_board_at(board, at) == MB_WALL ? MB_WALL : MB_ROUGH;
    if (fixes_ends(promised_to(test->tested), test->rules))
        turn_upside_down(board, arena);
    return *board;
}

static mb_board made_at(const design *plan, const experiment *test, mb_arena *arena, extent size,
                        double room)
{
    mb_board made = plan->build          ? built(plan, test, arena, size, room)
                    : plan->sample.tiles ? repeated(arena, &plan->sample, size)
                                         : drawn_at_random(plan->family, test, arena, size);
    const extent only = test->tested->promised.only_size;
    if (plan->sample.text)
        made = mended(arena, test, plan->sample, made);
    if (!made.tiles || puzzle_of(test->rules)->tiles)
        return only.width == 0 || same_size(only, size) ? made : (mb_board){0};
    made = put_in_frame(arena, made, (frame){only, promise_on_ends(test)});
    EACH_POINT (at, &made)
        if (depth_of(&made, at) > 0 && (is_promised(test, at) || mb_is_end(&made, at)))
            *mb_board_at(&made, at) = MB_MAX(*mb_board_at(&made, at), MB_FLOOR);
    return mended(arena, test, made, made);
}

static int32_t side_for(double area)
{
    return MB_MAX((int32_t)ceil(sqrt(area)) | 1, LEAST_SIDE);
}

double area_drawn(const design *plan, double area)
{
    return plan->is_gradual ? round(area) : pow(side_for(area), 2);
}

/* The border and the way to E leave a gradual design the rest of its square. */
mb_board draw_design(const design *plan, const meter *with, mb_arena *arena, double area)
{
    const int32_t side = side_for(area);
    return made_at(plan, &with->test, arena, (extent){side, side},
                   pow(fmax(sqrt(area) - 5, 0) / 2, 2));
}

mb_board fill_with_design(const design *plan, const meter *with, mb_arena *arena, extent size)
{
    return made_at(plan, &with->test, arena, size, HUGE_VAL);
}
