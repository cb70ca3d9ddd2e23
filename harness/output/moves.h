/* Moves as people and programs spell them: udlr, NESW, ^>v<, arrows, or words such as "up" and
 * "north-east". */
#ifndef OUTPUT_MOVES_H
#define OUTPUT_MOVES_H

#include "harness/support/text.h"
#include "maze/ruleset.h"

typedef enum spelling {
    PUNCTUATION,
    OTHER_WORD,
    LETTERS,
    COMPASS,
    ARROWS,
    WORDS,
    POINTS, /* of a whole path, and never of a piece */
    SPELLING_COUNT
} spelling;

/* A word, or else one character. */
typedef struct piece {
    mb_span source;
    spelling spelling;
    uint8_t named; /* the one move that it is a name of; or MB_NO_MOVE */
} piece;

/* The text must not be empty. */
piece take_piece(const mb_ruleset *rules, mb_span *rest);

/* The moves that the pieces of a text spell. Where the rules have a move called "ne", that word is
 * still north and then east if `joins_letters`. */
mb_path spell_moves(mb_arena *arena, const mb_ruleset *rules, mb_span source, bool joins_letters);

/* Whether the text has a word of several moves, such as "nnee". */
bool has_joined_letters(const mb_ruleset *rules, mb_span source);

#endif
