/* How a program states its answers. That is learnt from its outputs for the trial mazes, a few
 * small ones with known answers, and is then used to read the rest. */
#ifndef OUTPUT_FORMAT_H
#define OUTPUT_FORMAT_H

#include "harness/answer/outcome.h"
#include "harness/output/numbers.h"
#include "harness/output/pairing.h"
#include "harness/output/paths.h"

typedef struct output_format {
    bool has_path;
    path_format path;
    bool has_figure[MOST_FIGURES];
    slot slots[MOST_FIGURES];
    answer_forms forms;     /* of the answers to all parts, if a script computes any */
    answer_forms own_forms; /* of those to this part */
    hash_list constants; /* of the numbers and listings that never change: an example's answers */
    LIST(slot) other_parts; /* of the puzzle, which have checks of their own */
    bool lacks_other_part;
    hash_list answer_like; /* the BY_SHAPE anchors of other numbers with values like an answer's */
    bool counts_steps;     /* the cost was always the number of moves */
    selection stated;      /* in place of all those, where a judge states the truth */
    const char *summary;   /* for the user */
    account unused;        /* of the trial outputs, if no answer was found in them */
} output_format;

static inline bool is_learnt(const output_format *learnt)
{
    return learnt->has_path || learnt->has_figure[0] || learnt->has_figure[1];
}

/* What a program printed for a trial maze. */
typedef struct trial_output {
    const query *asked;
    size_t steps; /* of a best path */
    mb_span output;
    cost_list parts; /* the answer to each, if the puzzle has several */
} trial_output;

typedef LIST(trial_output) trial_output_list;

typedef enum learning_result { LEARNT, NEVER_CHANGES, NO_ANSWER_FOUND } learning_result;

/* There must be an output. `insists` lets a number stand for the tiles, or for one part of several,
 * on weaker evidence. An output that never changes may still get a format. */
learning_result learn_format(mb_arena *arena, trial_output_list outputs, bool insists,
                             output_format *learnt);

/* The query's truth must be known: it stands in for any figure that the program leaves out. */
outcome read_answer(mb_arena *arena, const output_format *learnt, const query *asked,
                    mb_span output);

/* The answer that these figures state, beside this path. Any of them may be NULL. */
outcome outcome_of_figures(const query *asked, const numeral *const found[MOST_FIGURES],
                           const mb_path *path);

/* Where a script computes the answer: that of a text which is nothing else. */
outcome outcome_of_answer(const query *asked, const char *answer);

/* Whether the number is a real figure as a program may print it: rounded, or summed in floats. */
bool is_rounding_of(mb_figure figure, const numeral *found);

/* Whether the last line of a failure says so, as that of `raise Exception("no solution")` does. The
 * text must end in NUL. */
bool raises_no_path(mb_span errors);

static inline uint64_t hash_of_numeral(const numeral *found)
{
    return hash_bytes(HASH_START, &found->value, sizeof found->value);
}

#endif
