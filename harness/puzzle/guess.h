/* A script without `generate` does not say what its inputs are like. That is guessed from its
 * examples, or from the user's own file, and from its habits. Each grid is drawn like one of them,
 * and so is about as sure to be legal. */
#ifndef PUZZLE_GUESS_H
#define PUZZLE_GUESS_H

#include "harness/likeness/text_pattern.h"
#include "harness/script/script.h"

typedef LIST(inferred_promises) pattern_list;

/* Of an input that is a text. Where its grid is just the script's tiles, that has a pattern among
 * the others, which knows more of them. */
typedef struct text_guess {
    const text_pattern *like;
    bool has_own_tiles;
} text_guess;

typedef LIST(text_guess) text_guess_list;

typedef struct input_guess {
    mb_arena *arena;
    const script *loaded;
    pattern_list own;      /* the script's. It has none if there is nothing to go by, or no need. */
    pattern_list patterns; /* in use: those, or the one of a file */
    text_guess_list own_texts, texts; /* likewise */
    bool has_examples, has_file;
    bool has_real_file; /* the user's has the shape and the border of the script's habits */
} input_guess;

input_guess *begin_guess(mb_arena *arena, const script *loaded);

/* Each copies the board. A file takes the place of the examples until the next, or until NULL. */
void learn_from_example(input_guess *guess, const mb_board *board);
void base_on_file(input_guess *guess, const mb_board *board);

/* Whether this promise is among the script's habits. */
bool has_habit(const script *loaded, const mb_promise *habit);

enum { FEW_TILES = 100 }; /* more than there are characters */

/* What the habits alone tell. Of many numbers, FEW_TILES stand for all, evenly from the least to
 * the most. */
inferred_promises pattern_of_habits(mb_arena *arena, const script *loaded);

/* Whether the board is square and walled, as far as those are the script's habits. */
bool has_usual_outline(const script *loaded, const mb_board *board);

/* Whether all that it has learnt from has a path, and nothing says that an input may lack one. */
bool guesses_path(const input_guess *guess);

/* Whether the board keeps one of the patterns, if there are any. */
bool fits_guess(mb_arena *arena, const input_guess *guess, const mb_board *board);

/* Makes an edited board keep a pattern that it kept before, if it did. False if it cannot. */
bool mend_by_guess(mb_arena *arena, const input_guess *guess, const mb_board *before,
                   const mb_board *edited);

/* Completes "The grids ...". */
const char *guess_text(mb_arena *arena, const input_guess *guess);

#endif
