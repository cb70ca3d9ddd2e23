/* Independent draws give variety. Pieces of the example, with a few tiles changed, keep the
 * structure that frequencies cannot show: corridors, regions and slopes. Each makes about half. */
#include "harness/likeness/lookalikes.h"

#include <stdlib.h>

enum { TILES_FOR_A_MARK = 3 };

static mb_value commonest(const inferred_promises *like)
{
    return like->ground.items->tile;
}

static uint32_t count_free_axes(const rare_mark *mark)
{
    return (uint32_t)(mark->across.kind == ANY_PLACE) + (mark->down.kind == ANY_PLACE);
}

mb_maze_shape shape_round(const inferred_promises *like, int32_t width, int32_t height)
{
    const mb_board *example = &like->example;
    const int32_t marks = (int32_t)like->marks.count;
    int32_t on_edges = 0;
    height = like->is_square ? width : height;
    EACH (mark, like->marks)
        on_edges += count_free_axes(mark) < 2;
    for (; width * height < TILES_FOR_A_MARK * marks || MB_MIN(width, height) < on_edges; width++)
        height++;
    if (example->height == 1 && !like->is_square)
        return (mb_maze_shape){width + marks, 1};
    if (example->width == 1 && !like->is_square)
        return (mb_maze_shape){1, width + marks};
    const int32_t odd = like->has_odd_sides;
    return (mb_maze_shape){(width + 2 * like->border) | odd, (height + 2 * like->border) | odd};
}

mb_maze_shape shape_like(const inferred_promises *like, uint64_t index, mb_random *random)
{
    const mb_board *example = &like->example;
    if (index % FULL_SIZE_EVERY == FULL_SIZE_EVERY - 1)
        return (mb_maze_shape){example->width, example->height};
    const int32_t most = mb_random_percent(random, 70) ? 9 : 20;
    const int32_t width = mb_random_between(random, 3, most);
    return shape_round(like, width, like->is_square ? width : mb_random_between(random, 3, most));
}

static bool is_in_range(mark_range range, int32_t place, int32_t side, int32_t border)
{
    if (range.kind == ANY_PLACE)
        return place >= border && place < side - border;
    if (range.kind == IN_MIDDLE)
        return 2 * place + 1 == side;
    return (range.kind == FROM_FIRST ? place : side - 1 - place) == range.offset;
}

static bool may_stand(const inferred_promises *like, const rare_mark *mark, const mb_board *board,
                      mb_point at)
{
    return is_in_range(mark->across, at.x, board->width, like->border) &&
           is_in_range(mark->down, at.y, board->height, like->border);
}

static bool find_mark(const inferred_promises *like, const rare_mark *mark, const mb_board *board,
                      mb_point *at)
{
    for (at->y = 0; at->y < board->height; at->y++)
        for (at->x = 0; at->x < board->width; at->x++)
            if (*mb_board_at(board, *at) == mark->tile &&
                (!mark->is_gap || may_stand(like, mark, board, *at)))
                return true;
    return false;
}

typedef struct placement {
    const rare_mark *mark;
    mb_point near;
} placement;

typedef LIST(placement) placement_list;

static bool place_mark(const inferred_promises *like, placement wanted, const mb_board *board,
                       const mb_board *taken)
{
    mb_point best = {0};
    int32_t least = INT32_MAX;
    EACH_POINT (at, board) {
        const int32_t distance = abs(at.x - wanted.near.x) + abs(at.y - wanted.near.y);
        const bool is_free = !*mb_board_at(taken, at) || (wanted.mark->is_gap && !like->border);
        if (distance < least && is_free && may_stand(like, wanted.mark, board, at)) {
            least = distance;
            best = at;
        }
    }
    *mb_board_at(board, best) = *mb_board_at(taken, best) = wanted.mark->tile;
    return least < INT32_MAX;
}

/* Paints the border, and places the marks, those with the least choice first. */
static bool add_border_and_marks(mb_arena *arena, const inferred_promises *like,
                                 placement_list placements, const mb_board *board)
{
    const mb_board taken = new_board(arena, board->width, board->height);
    EACH_POINT (at, board)
        if (depth_of(board, at) < like->border)
            *mb_board_at(board, at) = like->wall;
    for (uint32_t free_axes = 0; free_axes <= 2; free_axes++)
        EACH (wanted, placements)
            if (count_free_axes(wanted->mark) == free_axes &&
                !place_mark(like, *wanted, board, &taken))
                return false;
    return MB_MIN(board->width, board->height) > 2 * like->border;
}

/* A mark stays near where it is; or, if it was cut out, where it was. */
bool mend_like(mb_arena *arena, const inferred_promises *like, const mb_board *before,
               const mb_board *edited)
{
    placement_list placements = {0};
    EACH (mark, like->marks) {
        if (mark->is_dispensable)
            continue;
        mb_point at;
        if (find_mark(like, mark, edited, &at))
            *mb_board_at(edited, at) = mark->is_gap && like->border ? like->wall : commonest(like);
        else
            find_mark(like, mark, before, &at);
        PUSH(arena, placements, (placement){mark, at});
    }
    return add_border_and_marks(arena, like, placements, edited);
}

static int compare_with_share(const void *key, const void *item)
{
    const uint32_t *drawn = key;
    const ground_tile *kind = item;
    return *drawn < kind->before ? -1 : *drawn - kind->before >= kind->count;
}

static mb_value draw_ground(const inferred_promises *like, mb_random *random)
{
    const uint32_t drawn = mb_random_below(random, total_ground(like));
    const ground_tile *chosen =
        bsearch(&drawn, like->ground.items, like->ground.count, sizeof *chosen, compare_with_share);
    return chosen->tile;
}

/* An even shift keeps a maze's pillars on their rows and columns. */
static int32_t draw_shift(int32_t spare, mb_random *random)
{
    return spare > 0 ? mb_random_between(random, 0, spare) & ~1 : 0;
}

/* Beyond the example's end its inside is mirrored, which keeps neighbours together. */
static int32_t fold(int32_t place, int32_t side, int32_t border)
{
    const int32_t last = side - 2 * border - 1;
    if (place < border || last <= 0)
        return MB_MIN(place, side - 1 - border);
    const int32_t inner = (place - border) % (2 * last);
    return border + (inner <= last ? inner : 2 * last - inner);
}

static void copy_piece(const inferred_promises *like, const mb_board *board, mb_random *random)
{
    const mb_board *example = &like->example;
    const int32_t left = draw_shift(example->width - board->width, random);
    const int32_t top = draw_shift(example->height - board->height, random);
    EACH_POINT (at, board) {
        const mb_value tile =
            *mb_board_at(example, (mb_point){fold(left + at.x, example->width, like->border),
                                             fold(top + at.y, example->height, like->border)});
        *mb_board_at(board, at) = is_reserved(like, tile) ? commonest(like) : tile;
    }
    const uint32_t area = (uint32_t)mb_board_area(board);
    for (uint32_t changes = 1 + mb_random_below(random, 1 + area / 12); changes > 0; changes--) {
        const mb_value other = draw_ground(like, random);
        board->tiles[mb_random_below(random, area)] = other;
    }
}

bool finish_like(mb_arena *arena, const inferred_promises *like, const mb_board *board,
                 mb_random *random)
{
    placement_list placements = {0};
    EACH (mark, like->marks) {
        const int32_t x = mb_random_between(random, 0, board->width - 1);
        PUSH(arena, placements,
             (placement){mark, {x, mb_random_between(random, 0, board->height - 1)}});
    }
    return add_border_and_marks(arena, like, placements, board);
}

void draw_ground_like(const inferred_promises *like, const mb_board *board, mb_random *random)
{
    if (like->example.tiles && mb_random_percent(random, 50))
        copy_piece(like, board, random);
    else
        for (size_t i = 0; i < mb_board_area(board); i++)
            board->tiles[i] = draw_ground(like, random);
}

bool draw_like(mb_arena *arena, const inferred_promises *like, const mb_board *board,
               mb_random *random)
{
    draw_ground_like(like, board, random);
    return finish_like(arena, like, board, random);
}
