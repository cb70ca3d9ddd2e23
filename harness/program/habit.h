/* How a program states its answers: learnt from a few mazes, and then used to read the rest. */
#ifndef HABIT_H
#define HABIT_H

#include "harness/program/moves.h"
#include "harness/program/numbers.h"
#include "harness/worker/outcome.h"

/* An answer has up to two figures: cost and tiles, or moves and distance. */
enum { FIGURES = 2 };

typedef struct habit {
    bool prints_moves;
    spelling spelling;
    bool has_figure[FIGURES];
    slot slots[FIGURES];
    LIST(uint64_t)
    constants; /* hashes of the numbers and runs that never change: an example's answers */
    const char *summary; /* for the user */
} habit;

static inline bool is_learnt(const habit *way)
{
    return way->prints_moves || way->has_figure[0] || way->has_figure[1];
}

/* What a program printed for a solvable maze. */
typedef struct probe {
    const query *asked;
    size_t steps; /* of a best path */
    mb_span output;
} probe;

typedef enum lesson { LEARNT, NEVER_CHANGES, NO_ANSWER_FOUND } lesson;

/* `expects_tiles` lets a number stand for the tiles on weaker evidence. */
lesson learn_habit(mb_arena *arena, const probe *probes, size_t count, bool expects_tiles,
                   habit *way);

/* The query's truth must be known, since it stands in for any figure that the program leaves out.
 */
outcome read_answer(mb_arena *arena, const habit *way, const query *asked, mb_span output);

/* The name and the value of an answer's figure. The name is NULL if the rules have no such figure.
 */
mb_figure figure_of(const mb_rules *rules, mb_answer answer, size_t index);

static inline uint64_t hash_of_numeral(const numeral *found)
{
    return hash_bytes(HASH_START, &found->value, sizeof found->value);
}

static inline uint64_t hash_of_run(mb_path run)
{
    return hash_bytes(HASH_START, run.moves, run.length);
}

bool is_constant(const habit *way, uint64_t hash);

#endif
