/* What the trial outputs say about one slot being one answer. */
#ifndef EVIDENCE_H
#define EVIDENCE_H

#include "harness/output/format.h"
#include "harness/output/labels.h"

enum { MOST_TRIALS = 32 };

/* The trial outputs, with the numbers and the listings in each. */
typedef struct parsed_outputs {
    mb_arena *arena;
    const mb_ruleset *rules;
    const trial_output *trials;
    numeral_list *numerals; /* without the coordinates in lists of points */
    listing_list *listings;
    size_t count;
} parsed_outputs;

/* One of the numbers that a program may print. */
typedef struct target {
    size_t figure;
    size_t part; /* from 1, if the puzzle has several; or 0 */
} target;

/* Its place among them, from 1, and so the part that people call it. */
static inline size_t rank_of(target sought)
{
    return sought.part ? sought.part : sought.figure + 1;
}

/* The trial's right answer, as a cost or a code, and as the figure that would be printed. */
mb_cost code_sought(const trial_output *trial, target sought);
mb_figure truth_of(const trial_output *trial, target sought);

bool is_labelled_as(const label *words, target sought);

typedef struct evidence {
    slot where;
    const numeral *sample; /* its number in the first output that has it */
    label words;           /* beside that */
    int32_t naming;        /* 1 if they name the answer, and -1 if they name another */
    size_t present;        /* outputs that have it */
    bool varies;           /* not all of them have the same number there */
    bool counts_steps;     /* in each, it is the number of moves of a best path */
    /* The commonest small error of its numbers, which is 0 for a right program, and the outputs
     * that have it. Outputs with the same number there count as one, since that proves nothing. */
    double offset;
    size_t agreeing;
    /* The outputs in which it is right, alike or not. Of answers such as yes and no, many are. */
    size_t right;
} evidence;

evidence weigh_slot(const parsed_outputs *all, slot where, target sought);

/* Whether the number is the trial's answer, or misses it by no more than a likely slip. */
bool is_near_truth(const trial_output *trial, target sought, const numeral *found);

/* Whether the first is the better reason to take its slot as the answer. */
bool is_stronger(const evidence *one, const evidence *other);

/* "the number after 'Part 1:'". */
const char *describe_slot(const parsed_outputs *all, const evidence *seen);

#endif
