/* A batch is the unit of work: some sources (text mazes and maps), and the queries asked of them.
 */
#ifndef BATCH_H
#define BATCH_H

#include "generators/generator.h"
#include "harness/support/text.h"
#include "maze/referee/referee.h"

/* How files are to be read. */
typedef struct setting {
    const mb_rules *rules; /* NULL to tell them from each file */
    mb_cost turn_cost;
    mb_direction facing;
    const char *map;           /* for scenarios, in place of the one that they name; or NULL */
    const mb_point *from, *to; /* the query on a bare map; or NULL */
} setting;

#define DEFAULT_SETTING ((setting){.turn_cost = MB_DEFAULT_TURN_COST, .facing = MB_EAST})

typedef struct source {
    mb_span text;
    bool is_map;
    const char *path; /* NULL unless it came from a file */
    mb_recipe recipe; /* its family is NULL unless it was generated */
} source;

typedef struct query {
    mb_maze maze;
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
bool add_maze(batch *work, source origin, const setting *how, mb_error *error);

bool add_generated(batch *work, const mb_recipe *recipe, const setting *how, mb_error *error);

/* A reader that prints its warnings under the file's name, or none for NULL. */
mb_reader reader_for(mb_arena *arena, const mb_rules *rules, const char *path);

/* Sets every query's truth, and warns of scenario lines that publish another length. */
bool prove_batch(batch *work, mb_proof *proof, mb_error *error);
bool prove_query(query *asked, mb_proof *proof, mb_error *error);

/* "maze.txt", "arena.scen:12", or the command that generates the maze. */
const char *query_name(mb_arena *arena, const batch *work, const query *asked);

/* The flags that make another command read a maze as this one was read, each after a space. */
const char *maze_flags(mb_arena *arena, const mb_maze *maze);

static inline size_t area_of(const mb_maze *maze)
{
    return (size_t)maze->grid.width * (size_t)maze->grid.height;
}

#endif
