/* A batch is the unit of work: some sources (text mazes and maps), and the queries asked of them.
 */
#ifndef BATCH_H
#define BATCH_H

#include "harness/input/rulesets.h"

typedef struct place {
    bool is_given;
    mb_point at;
} place;

/* How files are to be read. Every part may be left zero. */
typedef struct input_options {
    const mb_ruleset *rules; /* or else they are told from each file */
    ruleset_list changed;    /* the rule sets whose settings the user has changed */
    const char *map;         /* for scenarios, in place of the one that they name */
    place from, to;          /* the query on a bare map */
} input_options;

/* The rules that were chosen, or else these, with the user's settings. */
static inline const mb_ruleset *rules_or(const input_options *how, const mb_ruleset *otherwise)
{
    return with_settings(how->changed, how->rules ? how->rules : otherwise);
}

typedef struct source {
    mb_span text;
    bool is_map;
    const char *path; /* NULL unless it came from a file */
    mb_recipe recipe; /* its family is NULL unless it was generated */
} source;

typedef struct query {
    mb_maze maze;
    const mb_ruleset *rules; /* with their settings */
    size_t source;
    const char *file;         /* that asks it: a maze, a map or a scenario; or NULL */
    const mb_query *scenario; /* its line there, or NULL */
    mb_answer truth;          /* once proved */
} query;

/* A zeroed batch is empty. */
typedef struct batch {
    mb_arena arena;
    LIST(source) sources;
    LIST(query) queries;
} batch;

/* Empties the batch, and keeps its memory for reuse. */
void clear_batch(batch *work);
void free_batch(batch *work);

/* Adds a text maze. Its text must outlive the batch's content. Warnings go to standard error, and
 * errors name the file. */
bool add_maze(batch *work, source origin, const input_options *how, mb_error *error);

bool add_generated(batch *work, const mb_recipe *recipe, const input_options *how, mb_error *error);

/* A reader that prints its warnings under the file's name, or none for NULL. */
mb_reader reader_for(mb_arena *arena, const mb_ruleset *rules, const char *path);

/* A proof that keeps within the memory budget, and fails at Ctrl-C. */
mb_proof *new_proof(void);

/* Sets every query's truth, and warns of scenario lines that publish another length. */
bool prove_batch(batch *work, mb_proof *proof, mb_error *error);
bool prove_query(query *asked, mb_proof *proof, mb_error *error);

/* "maze.txt", "arena.scen:12", or the command that generates the maze. */
const char *query_name(mb_arena *arena, const batch *work, const query *asked);

static inline size_t area_of(const mb_maze *maze)
{
    return (size_t)maze->grid.width * (size_t)maze->grid.height;
}

#endif
