/* Lists the states of a walk: some starts, and the functions that say where each move leads. Lua
 * has it as a table, which walks.lua makes. The functions that take Lua may raise errors. */
#ifndef SCRIPT_EXPLORE_H
#define SCRIPT_EXPLORE_H

#include "harness/script/sandbox.h"
#include "harness/script/states.h"

enum { MOST_COST = 1000000000 };

typedef struct step_taken {
    int32_t cost, values[MOST_VALUES];
} step_taken;

typedef struct explorer {
    int walk; /* the place of that table on Lua's stack */
    uint32_t move_count;
    mb_objective objective;
    bool sees_cost, has_goals, has_estimate;
    int32_t least[MOST_VALUES], most[MOST_VALUES]; /* of x, y and each variable */

    state_list found;
    mb_state first_goal; /* that was found; or 0 */
    mb_arena scratch;

    /* The script's last reply. */
    bool is_goal;
    uint32_t estimate;

    bool has_wavered;       /* it gave two answers to one question */
    struct explorer *older; /* in the list of those that are open */
} explorer;

/* For the walk on top of the stack, which must stay there. It goes to the head of the list, so that
 * it can be closed even after an error. */
explorer *open_explorer(lua_State *lua, explorer **list);
void close_newest_explorer(explorer **list);

/* Lists every state that costs no more than the cheapest goal, and then more until there are
 * `enough`. A `limit` other than MB_INFINITE counts as a goal of that cost. */
void explore(lua_State *lua, explorer *self, mb_cost limit, size_t enough);

/* Pushes the walk's fields that the next two need on top, and returns the place of the first. */
int push_fields(lua_State *lua, const explorer *self);

/* Fills in the explorer's reply. */
void ask_about(lua_State *lua, explorer *self, int fields, mb_state state);

/* False if the move is not allowed. The state is reached `delay` later than it could be. */
bool ask_for_step(lua_State *lua, const explorer *self, int fields, mb_state state, uint32_t move,
                  mb_cost delay, step_taken *step);

/* Pushes one of the walk's functions, so that it can be blamed, and returns its place. */
int push_function(lua_State *lua, int walk, const char *name);

/* The rest are in recheck.c. Each raises an error if the script has broken its word. */

/* Puts the questions about the states below `end` again, last first. */
void ask_again(lua_State *lua, explorer *self, mb_state end);

/* The estimates must be consistent, and if `step` sees the cost, a delay must not help. */
void check_assumptions(lua_State *lua, explorer *self);

#endif
