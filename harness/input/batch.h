/* A query is a maze with its start, its goal and its rules. A batch is the unit of work: some
 * sources (text mazes and maps), and the queries asked of them. All of it is in its arena. */
#ifndef BATCH_H
#define BATCH_H

#include "harness/puzzle/rulesets.h"
#include "harness/puzzle/stated.h"
#include "harness/support/units.h"

/* How files are to be read. Every part may be left zero. */
typedef struct input_options {
    const mb_ruleset *rules;        /* or else they are told from each file */
    ruleset_list changed;           /* the rule sets whose settings the user has changed */
    const char *map;                /* for scenarios, in place of the one that they name */
    given_point from, to;           /* the ends, whatever the file says */
    legend named;                   /* the file's own tiles */
    const input_promises *promised; /* on mazes that are generated for a program */
    uint64_t tile;                  /* the side of one in an image's pixels */
} input_options;

/* The rules that were chosen, or else these, with the user's settings. */
static inline const mb_ruleset *rules_or(const input_options *how, const mb_ruleset *otherwise)
{
    return with_settings(how->changed, how->rules ? how->rules : otherwise);
}

typedef struct source {
    mb_span text;     /* a Moving AI map, or a plain file */
    bool is_map;      /* prepared once, for many queries; a plain file only if it has weights */
    const char *path; /* NULL unless it came from a file */
    mb_recipe recipe; /* its family is NULL unless it was generated */
    const char *like; /* the flags with which `gen` keeps the same promises; or NULL */
    bool is_scaled;   /* so its file is not this map */
} source;

typedef struct query {
    mb_maze maze;
    const mb_ruleset *rules; /* with their settings */
    size_t source;
    const char *file;          /* that asks it: a maze, a map or a scenario; or NULL */
    const mb_query *scenario;  /* its line there, or NULL */
    mb_answer truth;           /* once proved */
    answer_list stated;        /* by a judge, in place of that */
    const char *why_unjudged;  /* if the judge has given no answer; else NULL */
    double build_ns;           /* that it took to make its maze from a board */
    bool hides_ends;           /* its file does not mark them */
    bool is_random;            /* on a file's grid, so only its ends name it */
    bool is_merely_legal;      /* it was drawn, and not like a real input */
    bool is_contrived;         /* to bring out a rare mistake, so real inputs are unlike it */
    const char *other_reading; /* what its file might as well mean, with the answer; or NULL */
    const struct query *other; /* that reading, unproved */
    const char *other_flags;   /* that choose it */
} query;

/* A zeroed batch is empty. */
typedef struct batch {
    mb_arena arena;
    LIST(source) sources;
    LIST(query) queries;
    LIST(query) warm_ups; /* other queries on its maps, for a solver that is about to be timed */
} batch;

/* Empties the batch, and keeps its memory for reuse. */
void clear_batch(batch *work);
void free_batch(batch *work);

/* Declares one that is freed when its block is left. */
#define SCRATCH_BATCH(name) __attribute__((cleanup(free_batch))) batch name = {0}

static inline query *last_query(const batch *work)
{
    return &work->queries.items[work->queries.count - 1];
}

/* The warm-ups are numbered on from the last query. */
static inline size_t count_with_warm_ups(const batch *work)
{
    return work->queries.count + work->warm_ups.count;
}

static inline const query *query_at(const batch *work, size_t index)
{
    const size_t count = work->queries.count;
    return index < count ? &work->queries.items[index] : &work->warm_ups.items[index - count];
}

/* Adds a query that has its maze and its rules, with a source of its own, whose text must outlive
 * the batch's content. Fails if the maze is past a limit of the rules. */
bool add_query(batch *work, query asked, source origin, mb_error *error);

/* The same from a board, which is copied. It sets the source's text. */
bool add_board(batch *work, const mb_board *board, const mb_ruleset *rules, source origin,
               mb_error *error);

/* Fails if either is off the grid. */
bool move_ends(mb_maze *maze, mb_point start, mb_point goal, mb_error *error);

bool add_generated(batch *work, const mb_recipe *recipe, const input_options *how, mb_error *error);

/* The same for a check. Its query's rules may have other settings. */
bool add_test_maze(batch *work, const mb_recipe *recipe, test_request request, mb_error *error);

/* A reader that prints its warnings under the file's name, or none for NULL. */
mb_reader reader_for(mb_arena *arena, const mb_ruleset *rules, const char *path);

/* The referee takes one query at a time, and warns of a scenario's line that publishes another
 * length. A judge, the second program of --against, takes a whole batch. Each does nothing where
 * the puzzle has the other. */
bool prove_query(query *asked, mb_proof *proof, mb_error *error);
bool ask_judge(batch *work, mb_error *error);

/* The two halves of prove_query(). The first prints nothing, so any thread may call it. */
bool find_truth(query *asked, mb_proof *proof, mb_error *error);
void warn_of_faulty_line(const query *asked);

/* Gives every query its truth, in either way. */
bool prove_batch(batch *work, mb_proof *proof, mb_error *error);

static inline bool has_referee(const mb_ruleset *rules)
{
    return puzzle_of(rules)->prove != NULL;
}

/* "maze.txt", "arena.scen:12", "level.csv from 1,2 to 3,4", or the command that generates it. */
const char *query_name(mb_arena *arena, const batch *work, const query *asked);

#endif
