/* A Lua state with no files, processes, modules or binary chunks, and caps on time and memory. */
#ifndef SCRIPT_SANDBOX_H
#define SCRIPT_SANDBOX_H

#include <lauxlib.h>

#include "harness/script/heap.h"
#include "harness/script/script.h"

enum {
    MOST_VARIABLES = 8, /* of a state */
    MOST_VALUES = MB_COORDINATES + MOST_VARIABLES,
    MOST_MOVES = 250,
    STACK_ROOM = 64 /* that a work may count on */
};

#define PRELUDE_CHUNK "=prelude"

typedef struct sandbox {
    lua_State *lua;
    const char *path;
    bool is_whole; /* as in `script` */
    lua_memory memory;
    mb_random random; /* behind math.random */
    size_t lines_printed;
    strings warnings;        /* that have been given */
    bool has_faulty_mistake; /* which has been told */
    bool is_muted;           /* print() does nothing, for the rest of this work */
    bool is_past_limit;      /* so the error in hand is no fault of the input's */
    bool is_broken;          /* it was stopped in the middle of Lua's own code */
} sandbox;

sandbox *box_of(lua_State *lua);

/* Runs the script, and keeps what prelude.lua makes of its table. */
bool open_sandbox(sandbox *box, const char *path, mb_span source, bool is_whole, mb_error *error);

enum { DESCRIPTION = 1 }; /* the place of that table on the stack of a work */

/* A work, which may raise errors. */
typedef void sandboxed(lua_State *lua, void *context);

/* The work finds Lua as it was when the script had just been run, whatever work came between. */
bool run_sandboxed(sandbox *box, sandboxed *work, void *context, uint64_t seed, mb_error *error);

/* Long work calls this between its calls into the script, each of which has a few seconds. */
void note_progress(void);
void allow_long_call(void); /* the next may take all the time that is left */

/* Raise an error at the line where the function at this index is defined; or at none, for 0. */
_Noreturn void blame(lua_State *lua, int function, const char *pattern, ...) MB_PRINTF(3, 4);
_Noreturn void exceed_limit(lua_State *lua, const char *pattern, ...) MB_PRINTF(2, 3);

/* Says it on standard error, once for each script. */
void warn_of(lua_State *lua, const char *message);

/* A hash of all that can be reached from these places on the stack, and of the random numbers. If
 * it is the same later in the same work, nothing has been stored. It is in fingerprint.c. */
uint64_t fingerprint(lua_State *lua, int first, int last);

/* The rest are in values.c. */

/* The value at this index, which must be a whole number in the range. */
lua_Integer whole_at(lua_State *lua, int index, lua_Integer least, lua_Integer most, int function,
                     const char *what);

/* The same for a field, and for an item, of the table on top of the stack. */
int32_t whole_field(lua_State *lua, const char *name, int32_t least, int32_t most,
                    const char *what);
int32_t whole_item(lua_State *lua, int index, int32_t least, int32_t most, const char *what);

bool flag_field(lua_State *lua, const char *name);

/* Push the tables that a script knows as `maze` and `maze.settings`. */
void push_maze(lua_State *lua, const mb_ruleset *rules, const mb_board *board);
void push_settings(lua_State *lua, const mb_ruleset *rules);

/* Its number; or 1 if the rules stand for all their parts. */
void push_part(lua_State *lua, const mb_ruleset *rules);

/* Pushes a maze of the board's tiles alone, whatever its text. */
void push_tiles(lua_State *lua, const mb_ruleset *rules, const mb_board *board);

/* Gives the board the tiles of the maze on top of the stack, which this function of the script has
 * made. Of an endless world it gets those from `least` to `most`. */
void read_tiles(lua_State *lua, const mb_ruleset *rules, const char *maker, mb_point least,
                mb_point most, mb_arena *arena, mb_board *board);

/* Makes the board of the input on top of the stack, and puts its maze there instead. It is in
 * texts.c. */
void read_text(lua_State *lua, const mb_ruleset *rules, mb_arena *arena, mb_board *board);

/* A setting's value, or a point with x and y, from a field of the table on top of the stack. */
uint64_t setting_field(lua_State *lua, const char *name, bool is_point, const char *what);

/* The code of the answer at this index: see answer_codes.h. */
mb_cost code_at(lua_State *lua, int index);

#endif
