/* The playground's engine is the library and the harness, compiled to WebAssembly. The page gives
 * it commands with the command line's flags, and gets JSON back. playground/page/types.d.ts
 * describes each reply. */
#ifndef ENGINE_H
#define ENGINE_H

#include "harness/options/flags.h"
#include "harness/support/escape.h"

/* The words are one to a line, the command's name first. The reply lasts until the next call. */
const char *run_command(const char *words);

/* The members of a JSON object, which are added one by one. */
typedef struct object {
    mb_arena *arena;
    strings members;
} object;

void add_json(object *to, const char *key, const char *value);
void add_text(object *to, const char *key, const char *string); /* null for NULL */
void add_flag(object *to, const char *key, bool flag);
void add_number(object *to, const char *key, uint64_t number);
void add_array(object *to, const char *key, strings values);
const char *object_as_json(const object *whole);

typedef bool page_command(const options *given, object *reply, mb_error *error);

page_command list_choices;                              /* choices.c */
page_command generate_maze, read_maze, write_maze_text; /* mazes.c */
page_command run_race, inspect_tile, draw_race;         /* race.c */
page_command check_function;                            /* check.c */

/* What the page's maze is to a command. It comes in the file "board", as 32-bit numbers: the width,
 * the height, the places of the start and the goal, and then the tiles. */
bool take_board(const options *given, mb_arena *arena, mb_board *board, mb_error *error);

/* The rules with their settings, and the board. Fails if it is too large for the page. */
bool add_maze(object *to, const mb_ruleset *rules, const mb_board *board, mb_error *error);

/* The page numbers the tiles row by row. */
static inline uint32_t place_of(int32_t width, mb_point at)
{
    return (uint32_t)(at.y * width + at.x);
}

void add_route(object *to, const char *key, int32_t width, route path);

/* The page's side, in imports.js. */

void page_progress(const char *activity, double done, double total);

typedef enum worker_ending { WORKER_RETURNED, WORKER_RAISED, WORKER_HUNG } worker_ending;

/* Each of these waits for the page, and gives a text that the caller frees. The first loads the
 * user's code in a new worker, and "returns" any error at its top level that was forgiven. The
 * second takes {"grid": ..., "arguments": [...]}. */
worker_ending page_start_worker(double seconds, char **text);
worker_ending page_call_function(const char *call, double seconds, char **text);
void page_stop_worker(void);

#endif
