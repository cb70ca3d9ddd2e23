#include "harness/puzzle/guess_draws.h"

#include "harness/formats/alphabet.h"
#include "harness/likeness/lookalikes.h"
#include "harness/puzzle/scripted_texts.h"
#include "maze/base/bits.h"

enum { SIMPLEST = 1 }; /* of a script's characters */

typedef struct value_range {
    mb_value least, most;
} value_range;

static value_range range_of_ground(const inferred_promises *like)
{
    value_range found = {UINT32_MAX, 0};
    EACH (each, like->ground)
        found = (value_range){MB_MIN(found.least, each->tile), MB_MAX(found.most, each->tile)};
    return found;
}

/* Numbers from all of a wide range are never equal, small or extreme. So some grids keep to the
 * example's range, or to a narrow one round the simplest number or at either end. */
static value_range draw_range(const inferred_promises *like, const mb_alphabet *tiles,
                              mb_random *random)
{
    const value_range all = {1, (mb_value)tiles->count};
    if (tiles->count <= FEW_TILES || mb_random_percent(random, 40))
        return all;
    if (mb_random_percent(random, 25))
        return range_of_ground(like);
    const mb_value centre = mb_random_percent(random, 70)   ? simplest_tile(tiles)
                            : mb_random_percent(random, 70) ? all.most
                                                            : all.least;
    const mb_value reach = 1U << mb_random_below(random, mb_highest_bit(all.most));
    return (value_range){centre - MB_MIN(reach, centre - 1), MB_MIN(centre + reach, all.most)};
}

static mb_value draw_any_ground(const inferred_promises *like, value_range range, mb_random *random)
{
    const mb_value tile = range.least + mb_random_below(random, range.most - range.least + 1);
    return is_reserved(like, tile) ? like->ground.items->tile : tile;
}

/* Each grid has its own share of one favourite tile. A few have no other, and so the most ties. */
static void draw_varied_ground(const inferred_promises *like, const mb_alphabet *tiles,
                               const mb_board *board, mb_random *random)
{
    const value_range range = draw_range(like, tiles, random);
    const mb_value favourite = draw_any_ground(like, range, random);
    const uint32_t lot = mb_random_below(random, 50), share = lot < 45 ? lot : 100;
    for (size_t i = 0; i < mb_board_area(board); i++)
        board->tiles[i] =
            mb_random_percent(random, share) ? favourite : draw_any_ground(like, range, random);
}

static bool may_have_corridors(const inferred_promises *like, const mb_alphabet *tiles)
{
    if (!*tiles->walls)
        return mb_is_numeric(tiles) && !*tiles->marks;
    return is_ground(like, first_wall(tiles)) && is_ground(like, SIMPLEST) &&
           !is_wall_tile(tiles, SIMPLEST);
}

/* Scattered walls seldom make a path wind, so these are the walls of a maze with a few loops. It
 * is turned over, so that its longest corridors lead from the top left. Among numbers, the greatest
 * is the wall. */
static void draw_corridors(mb_arena *arena, const inferred_promises *like, const mb_alphabet *tiles,
                           const mb_board *board, mb_random *random)
{
    const int32_t margin = 1 - like->border;
    const mb_value wall = *tiles->walls ? first_wall(tiles) : (mb_value)tiles->count;
    mb_recipe recipe = {mb_any_family_find("puzzle"), MB_MAX(board->width + 2 * margin, 5) | 1,
                        MB_MAX(board->height + 2 * margin, 5) | 1, mb_random_next(random)};
    recipe.loops = 1 + mb_random_below(random, 100);
    mb_board maze;
    if (!built_in_puzzle.draw(&recipe, NULL, NULL, arena, &maze, &(mb_error){0}))
        return;
    EACH_POINT (at, board) {
        mb_value *tile = mb_board_at(board, at);
        if (*mb_board_at(&maze, (mb_point){at.x + margin, maze.height - 1 - margin - at.y}) ==
            MB_WALL)
            *tile = wall;
        else if (!*tiles->walls)
            *tile = MB_MIN(simplest_tile(tiles) + mb_random_below(random, 2), wall);
        else if (is_wall_tile(tiles, *tile))
            *tile = SIMPLEST;
    }
}

/* On two tiles that are no walls, if a few tries find them. */
static bool place_ends(const mb_alphabet *tiles, mb_board *board, mb_random *random)
{
    enum { TRIES = 50 };
    mb_point *const ends[] = {&board->start, &board->goal};
    for (uint32_t i = 0; i < TRIES; i++) {
        bool are_open = true;
        for (size_t k = 0; k < MB_COUNT(ends); k++) {
            ends[k]->x = mb_random_between(random, 0, board->width - 1);
            ends[k]->y = mb_random_between(random, 0, board->height - 1);
            are_open &= !is_wall_tile(tiles, *mb_board_at(board, *ends[k]));
        }
        if (are_open && !mb_same_point(board->start, board->goal))
            return true;
    }
    return false;
}

/* With a count from its range for each of the script's marks. Those that it lacks go anywhere. */
static inferred_promises draw_counts(mb_arena *arena, const script *loaded,
                                     const inferred_promises *like, int32_t area, mb_random *random)
{
    enum { TILES_FOR_A_MARK = 8 };
    inferred_promises made = *like;
    made.marks = (mark_list){0};
    APPEND(arena, made.marks, like->marks);
    EACH (range, loaded->marks) {
        const int32_t most = MB_MIN(range->most, area / TILES_FOR_A_MARK);
        int32_t left =
            range->least < most ? mb_random_between(random, range->least, most) : range->least;
        KEEP_IF(mark, made.marks, mark->tile != range->tile || left-- > 0);
        for (left = MB_MIN(left, area); left > 0; left--)
            PUSH(arena, made.marks, (rare_mark){range->tile});
    }
    return made;
}

static bool draw_by_pattern(mb_arena *arena, const script *loaded, const inferred_promises *like,
                            const mb_recipe *recipe, mb_board *board, mb_random *random)
{
    const mb_alphabet *tiles = loaded->rules.alphabet;
    const extent inside = {MB_MAX(recipe->width - 2 * like->border, 1),
                           MB_MAX(recipe->height - 2 * like->border, 1)};
    const inferred_promises marked =
        draw_counts(arena, loaded, like, inside.width * inside.height, random);
    const mb_maze_shape shape = shape_round(&marked, inside.width, inside.height);
    *board = new_board(arena, shape.width, shape.height);
    if (recipe->anywhere)
        draw_varied_ground(like, tiles, board, random);
    else
        draw_ground_like(like, board, random);
    if (recipe->anywhere && may_have_corridors(like, tiles) &&
        mb_random_percent(random, *tiles->walls ? 50 : 25))
        draw_corridors(arena, like, tiles, board, random);
    return finish_like(arena, &marked, board, random) &&
           (!tiles->has_ends || place_ends(tiles, board, random));
}

bool draw_by_guess(mb_arena *arena, const input_guess *guess, const mb_recipe *recipe,
                   mb_board *board)
{
    mb_random random = {recipe->seed};
    const inferred_promises *like =
        &guess->patterns.items[mb_random_below(&random, (uint32_t)guess->patterns.count)];
    return draw_by_pattern(arena, guess->loaded, like, recipe, board, &random);
}

/* A text that states one side is still square. */
static bool draw_any_tiles(mb_arena *arena, const input_guess *guess, const text_pattern *like,
                           mb_recipe recipe, mb_board *board, mb_random *random)
{
    inferred_promises any = pattern_of_habits(arena, guess->loaded);
    if (any.ground.count == 0)
        return draw_by_guess(arena, guess, &recipe, board);
    any.border = 0;
    any.is_square = like->like.is_square && like->layout.sizes.count == 1;
    recipe.anywhere = true;
    return draw_by_pattern(arena, guess->loaded, &any, &recipe, board, random);
}

/* The script may refuse nearly all wide numbers, so only half the wide texts have them. */
const char *draw_text_by_guess(mb_arena *arena, const input_guess *guess, const mb_recipe *recipe,
                               bool is_wide)
{
    mb_random random = {~recipe->seed};
    const text_guess *chosen =
        &guess->texts.items[mb_random_below(&random, (uint32_t)guess->texts.count)];
    const text_pattern *like =
        is_wide && mb_random_percent(&random, 50) ? widen_text(arena, chosen->like) : chosen->like;
    if (!has_grid(like))
        return draw_text(arena, like, NULL, draw_line_count(like, &random), &random);
    const mb_maze_shape shape = shape_round(&like->like, recipe->width, recipe->height);
    mb_board board = new_board(arena, shape.width, shape.height);
    const bool has_room = !chosen->has_own_tiles ? draw_like(arena, &like->like, &board, &random)
                          : is_wide ? draw_any_tiles(arena, guess, like, *recipe, &board, &random)
                                    : draw_by_guess(arena, guess, recipe, &board);
    if (!has_room)
        return NULL;
    const mb_alphabet *tiles =
        chosen->has_own_tiles ? guess->loaded->rules.alphabet : &like->grid.symbols;
    return draw_text(arena, like, rows_like(arena, like, tiles, &board), 0, &random);
}
