/* Walks all that a script could change, breadth first. The order of a table's keys is Lua's own,
 * which stays the same for as long as the table does. */
#include "harness/script/sandbox.h"

typedef struct hasher {
    lua_State *lua;
    int met;           /* the place on the stack of a table: the queue, and the set of its items */
    lua_Integer count; /* of that queue */
    uint64_t hash;
} hasher;

static void mix(hasher *self, uint64_t word)
{
    self->hash = (self->hash ^ self->hash >> 29 ^ word) * UINT64_C(0x9e3779b97f4a7c15);
}

static void enqueue(hasher *self, int index)
{
    lua_State *lua = self->lua;
    lua_pushvalue(lua, index);
    if (lua_rawgetp(lua, self->met, lua_topointer(lua, -1)) == LUA_TNIL) {
        lua_pushboolean(lua, true);
        lua_rawsetp(lua, self->met, lua_topointer(lua, -3));
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, self->met, ++self->count);
    }
    lua_pop(lua, 2);
}

/* The library's functions lead to much, and none of it is the script's. */
static bool has_own_upvalues(lua_State *lua, int function)
{
    if (!lua_getupvalue(lua, function, 1))
        return false;
    lua_pop(lua, 1);
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &about);
    return !equal(about.source, PRELUDE_CHUNK);
}

static void meet(hasher *self, int index)
{
    lua_State *lua = self->lua;
    if (lua_isinteger(lua, index)) {
        mix(self, (uint64_t)lua_tointeger(lua, index));
        return;
    }
    const int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *bytes = lua_tolstring(lua, index, &length);
        mix(self, hash_bytes(HASH_START, bytes, length));
    } else if (type == LUA_TNUMBER) {
        mix(self,
            hash_bytes(HASH_START, &(lua_Number){lua_tonumber(lua, index)}, sizeof(lua_Number)));
    } else if (type == LUA_TUSERDATA) { /* the place that string.gmatch has come to */
        mix(self, hash_bytes(HASH_START, lua_touserdata(lua, index), lua_rawlen(lua, index)));
    } else if (type == LUA_TTABLE || type == LUA_TFUNCTION) {
        mix(self, (uintptr_t)lua_topointer(lua, index));
        if (type == LUA_TTABLE || has_own_upvalues(lua, index))
            enqueue(self, index);
    } else {
        mix(self, HASH_START + (uint64_t)(type + lua_toboolean(lua, index)));
    }
}

/* Of the table or the function on top of the stack. */
static void meet_contents(hasher *self)
{
    lua_State *lua = self->lua;
    if (lua_istable(lua, -1))
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            meet(self, -2);
            meet(self, -1);
        }
    else
        for (int i = 1; lua_getupvalue(lua, -1, i); i++, lua_pop(lua, 1))
            meet(self, -1);
}

uint64_t fingerprint(lua_State *lua, int first, int last)
{
    enum { USUAL_COUNT = 32 };
    lua_createtable(lua, USUAL_COUNT, USUAL_COUNT);
    hasher self = {lua, lua_gettop(lua), .hash = box_of(lua)->random.state};
    for (int index = first; index <= last; index++)
        meet(&self, index);
    for (lua_Integer done = 0; done < self.count; lua_pop(lua, 1)) {
        lua_rawgeti(lua, self.met, ++done);
        meet_contents(&self);
        note_progress();
    }
    lua_pop(lua, 1);
    return self.hash;
}
