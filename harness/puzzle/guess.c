#include "harness/puzzle/guess.h"

#include "harness/formats/alphabet.h"
#include "harness/likeness/lookalikes.h"
#include "harness/puzzle/scripted_texts.h"
#include "maze/base/bits.h"
#include "maze/rules/promises.h"

bool has_habit(const script *loaded, const mb_promise *habit)
{
    const mb_promise *const *promise = loaded->rules.testing->promises;
    while (*promise && *promise != habit)
        promise++;
    return *promise != NULL;
}

/* Among walls, the simplest tile is as likely as all the others together. */
inferred_promises pattern_of_habits(mb_arena *arena, const script *loaded)
{
    const mb_alphabet *tiles = loaded->rules.alphabet;
    inferred_promises made = {.border = has_habit(loaded, &mb_promise_walled) && *tiles->walls,
                              .wall = first_wall(tiles),
                              .is_square = has_habit(loaded, &mb_promise_square)};
    const int64_t kinds = MB_MIN(tiles->count, FEW_TILES);
    LIST(mb_value) ground = {0};
    for (int64_t i = 0; i < kinds; i++) {
        const mb_value tile = (mb_value)(1 + i * (tiles->count - 1) / MB_MAX(kinds - 1, 1));
        if (is_tile_among(tiles->marks, tiles, tile))
            PUSH(arena, made.marks, (rare_mark){tile});
        else
            PUSH(arena, ground, tile);
    }
    EACH (tile, ground)
        add_ground(arena, &made, *tile,
                   tile == ground.items && *tiles->walls ? (uint32_t)ground.count : 1);
    return made;
}

static bool is_in_border(mark_range range, int32_t border)
{
    return (range.kind == FROM_FIRST || range.kind == FROM_LAST) && range.offset < border;
}

/* A range that the script states counts for more than the one count of an example. */
static void free_counts(mb_arena *arena, const script *loaded, inferred_promises *like)
{
    EACH (range, loaded->marks) {
        if (range->least == range->most)
            continue;
        if (!is_reserved(like, range->tile))
            PUSH(arena, like->marks, (rare_mark){range->tile});
        EACH (mark, like->marks)
            if (mark->tile == range->tile) {
                mark->has_any_count = true;
                mark->is_dispensable = !is_in_border(mark->across, like->border) &&
                                       !is_in_border(mark->down, like->border);
            }
    }
}

input_guess *begin_guess(mb_arena *arena, const script *loaded)
{
    input_guess *guess = NEW(arena, input_guess, 1);
    *guess = (input_guess){arena, loaded};
    if (loaded->has_generator)
        return guess;
    inferred_promises habits = pattern_of_habits(arena, loaded);
    free_counts(arena, loaded, &habits);
    if ((habits.border || habits.is_square) && habits.ground.count > 0)
        PUSH(arena, guess->own, habits);
    guess->patterns = guess->own;
    return guess;
}

/* Whether the least and the greatest other tile would each break a promise there. */
static bool is_promised(const script *loaded, const mb_board *board, mb_point at)
{
    SCRATCH_ARENA(arena);
    const mb_board other = copy_board(&arena, *board);
    const mb_value own = *mb_board_at(board, at), last = (mb_value)loaded->rules.alphabet->count;
    const mb_value tried[] = {own == 1 ? 2 : 1, own == last ? last - 1 : last};
    bool is_breach = last > 1 && !loaded->has_texts;
    for (size_t i = 0; is_breach && i < MB_COUNT(tried); i++) {
        const char *breach = NULL;
        *mb_board_at(&other, at) = tried[i];
        ask_for_breach(loaded, &loaded->rules, &other, &arena, &breach, &(mb_error){0});
        is_breach = breach != NULL;
    }
    return is_breach;
}

/* Where nothing else shows the ends, they are likely to be the corners: never on a wall, and
 * perhaps on just one tile, which chance would seldom put there. */
static void keep_corners(mb_arena *arena, const script *loaded, inferred_promises *like)
{
    const mb_alphabet *tiles = loaded->rules.alphabet;
    const mb_board *board = &like->example;
    if (like->border || like->marks.count > 0 || tiles->has_ends || mb_board_area(board) == 1)
        return;
    const mb_value first = board->tiles[0], last = *mb_board_at(board, mb_last_tile(board));
    const bool are_open =
        *tiles->walls && !is_wall_tile(tiles, first) && !is_wall_tile(tiles, last);
    if (are_open || is_promised(loaded, board, (mb_point){0, 0}))
        PUSH(arena, like->marks, (rare_mark){first, {FROM_FIRST}, {FROM_FIRST}, .is_gap = true});
    if (are_open || is_promised(loaded, board, mb_last_tile(board)))
        PUSH(arena, like->marks, (rare_mark){last, {FROM_LAST}, {FROM_LAST}, .is_gap = true});
}

/* An example may be smaller than a real input, and so lack one of its habits. */
static void add_habits(const script *loaded, inferred_promises *like)
{
    const mb_alphabet *tiles = loaded->rules.alphabet;
    like->is_square |= has_habit(loaded, &mb_promise_square);
    if (like->border || !has_habit(loaded, &mb_promise_walled) || !*tiles->walls)
        return;
    like->border = 1;
    like->wall = first_wall(tiles);
    EACH (mark, like->marks) {
        mark->across.offset++;
        mark->down.offset++;
    }
}

static inferred_promises pattern_of(const input_guess *guess, const mb_board *board)
{
    const mb_alphabet *tiles = guess->loaded->rules.alphabet;
    mb_board copy = copy_board(guess->arena, *board);
    copy.text = NULL;
    inferred_promises like = infer_promises(guess->arena, &copy, tiles);
    keep_corners(guess->arena, guess->loaded, &like);
    add_habits(guess->loaded, &like);
    free_counts(guess->arena, guess->loaded, &like);
    return like;
}

static bool is_flat(const inferred_promises *like)
{
    return MB_MIN(like->example.width, like->example.height) == 1;
}

/* Tells whether the board's tiles are to be learnt from. */
static bool add_text(const input_guess *guess, const mb_board *board, text_guess_list *texts)
{
    mb_arena *arena = guess->arena;
    if (!board->text)
        return true;
    const mb_board copy = copy_board(arena, *board);
    const text_pattern *like =
        learn_text(arena, layout_by_script(arena, guess->loaded, &guess->loaded->rules, &copy));
    const bool has_own_tiles =
        has_grid(like) && equal(text_of_lines(arena, grid_in(&like->layout)->lines),
                                rows_like(arena, like, guess->loaded->rules.alphabet, board));
    PUSH(arena, *texts, (text_guess){like, has_own_tiles});
    return has_own_tiles;
}

/* An example of one row is an edge case, unless all are so. */
void learn_from_example(input_guess *guess, const mb_board *board)
{
    if (guess->loaded->has_generator)
        return;
    if (!guess->has_examples)
        guess->own.count = 0; /* that of the habits alone */
    guess->has_examples = true;
    if (add_text(guess, board, &guess->own_texts))
        PUSH(guess->arena, guess->own, pattern_of(guess, board));
    bool are_all_flat = true;
    EACH (like, guess->own)
        are_all_flat &= is_flat(like);
    KEEP_IF(like, guess->own, are_all_flat || !is_flat(like));
    guess->texts = guess->own_texts;
    guess->patterns = guess->own;
}

bool has_usual_outline(const script *loaded, const mb_board *board)
{
    if (has_habit(loaded, &mb_promise_walled) && !is_walled(board, &loaded->rules))
        return false;
    return !has_habit(loaded, &mb_promise_square) || board->width == board->height;
}

void base_on_file(input_guess *guess, const mb_board *board)
{
    const bool has_outline = has_habit(guess->loaded, &mb_promise_walled) ||
                             has_habit(guess->loaded, &mb_promise_square);
    guess->has_real_file = board && has_outline && has_usual_outline(guess->loaded, board);
    guess->has_file = board && !guess->loaded->has_generator;
    guess->patterns = guess->has_file ? (pattern_list){0} : guess->own;
    guess->texts = guess->has_file ? (text_guess_list){0} : guess->own_texts;
    if (guess->has_file && add_text(guess, board, &guess->texts))
        PUSH(guess->arena, guess->patterns, pattern_of(guess, board));
}

bool guesses_path(const input_guess *guess)
{
    return (guess->has_examples || guess->has_file) && !guess->loaded->may_lack_path;
}

static bool has_shape_of(const inferred_promises *like, const mb_board *board)
{
    return (!like->is_square || board->width == board->height) &&
           (!like->has_odd_sides || board->width % 2 + board->height % 2 == 2);
}

static bool keeps_pattern(mb_arena *arena, const inferred_promises *like, const mb_board *board)
{
    const mb_board mended = copy_board(arena, *board);
    return has_shape_of(like, board) && mend_like(arena, like, board, &mended) &&
           same_tiles(board, &mended);
}

static bool fits_any_text(mb_arena *arena, const input_guess *guess, const char *input)
{
    text_layout layout;
    EACH (each, guess->texts)
        if (follow_layout(arena, &each->like->layout, input, 0, &layout) &&
            keeps_traits(arena, each->like, &layout))
            return true;
    return guess->texts.count == 0;
}

bool fits_guess(mb_arena *arena, const input_guess *guess, const mb_board *board)
{
    if (!fits_any_text(arena, guess, board->text))
        return false;
    EACH (like, guess->patterns)
        if (keeps_pattern(arena, like, board))
            return true;
    return guess->patterns.count == 0;
}

bool mend_by_guess(mb_arena *arena, const input_guess *guess, const mb_board *before,
                   const mb_board *edited)
{
    EACH (like, guess->patterns)
        if (keeps_pattern(arena, like, before))
            return has_shape_of(like, edited) && mend_like(arena, like, before, edited);
    return true;
}

static void keep_shared(strings *shared, strings own, bool is_first)
{
    *shared = is_first ? own : *shared;
    KEEP_IF(trait, *shared, contains(own, *trait));
}

const char *guess_text(mb_arena *arena, const input_guess *guess)
{
    enum { MOST_TOLD = 8 };
    const char *basis = guess->has_file       ? "are drawn like your file"
                        : guess->has_examples ? "are drawn like the script's examples"
                                              : "are random tiles";
    strings shared = {0};
    EACH (like, guess->patterns)
        keep_shared(&shared, traits_of_grid(arena, guess->loaded->rules.alphabet, like),
                    like == guess->patterns.items);
    shared.count = MB_MIN(shared.count, MOST_TOLD);
    strings of_texts = {0};
    EACH (each, guess->texts)
        keep_shared(&of_texts, traits_of_text(arena, each->like), each == guess->texts.items);
    APPEND(arena, shared, of_texts);
    if (guesses_path(guess))
        PUSH(arena, shared,
             guess->texts.count > 0 || guess->loaded->parts.items->computes_answer
                 ? "an answer to each part"
                 : "a path to the goal");
    bool is_out_of_scale = false;
    EACH (sample, guess->loaded->examples)
        is_out_of_scale |= sample->settings.count > 0 && guess->texts.count > 0 && !guess->has_file;
    return format(
        arena, "%s%s%s%s", basis, shared.count > 0 ? ", and keep: " : "", join(arena, shared, ", "),
        is_out_of_scale ? ". An example has its own settings, so under others they may be "
                          "unlike a real input; --like gives one"
                        : "");
}
