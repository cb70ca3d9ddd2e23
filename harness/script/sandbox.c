/* A script cannot catch an error, since it has no pcall and no coroutines; nor run code later,
 * since it has no metatables. Time is kept by a timer on the processor's clock and not by a hook,
 * which would slow every instruction. The timer sets the hook once it is needed. If that never
 * fires, Lua is stuck in its own C code, such as a pattern that backtracks, and the timer jumps out
 * of it. */
#include "harness/script/sandbox.h"

#include <lualib.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#include "harness/support/console.h"
#include "harness/support/signals.h"
#include "maze/formats/lines.h"

enum {
    MOST_MIB = 256,
    SECONDS_FOR_A_CALL = 3,
    SECONDS_IN_ALL = 120,
    TICKS_A_SECOND = 4,
    MOST_LINES = 1000,
    MOST_WARNINGS = 20
};

#define CHUNK "script"

extern const char prelude_source[], spelling_source[], moves_source[], mazes_source[],
    walks_source[], inputs_source[];

static struct {
    lua_State *volatile lua;
    volatile sig_atomic_t ticks, ticks_in_call, is_allocating;
    sigjmp_buf escape;
} watch;

sandbox *box_of(lua_State *lua)
{
    void *box = NULL;
    lua_getallocf(lua, &box);
    return box;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    lua_memory *memory = &((sandbox *)context)->memory;
    const size_t others = memory->bytes - (block ? old_size : 0);
    if (size > ((size_t)MOST_MIB << 20) - others)
        return NULL;
    watch.is_allocating = true;
    void *moved = resize_block(memory, block, size);
    watch.is_allocating = false;
    return moved;
}

MB_PRINTF(3, 0)
static _Noreturn void raise_message(lua_State *lua, int function, const char *pattern,
                                    va_list values)
{
    char message[512];
    vsnprintf(message, sizeof message, pattern, values);
    lua_Debug frame = {0};
    lua_checkstack(lua, 2);
    if (function != 0 && lua_isfunction(lua, function)) {
        lua_pushvalue(lua, function);
        lua_getinfo(lua, ">S", &frame);
    }
    if (frame.linedefined > 0)
        lua_pushfstring(lua, CHUNK ":%d: %s", frame.linedefined, message);
    else
        lua_pushstring(lua, message);
    lua_error(lua);
    abort(); /* which Lua's header does not say is never reached */
}

void blame(lua_State *lua, int function, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    raise_message(lua, function, pattern, values);
}

void exceed_limit(lua_State *lua, const char *pattern, ...)
{
    va_list values;
    va_start(values, pattern);
    box_of(lua)->is_past_limit = true;
    raise_message(lua, 0, pattern, values);
}

static bool is_out_of_time(void)
{
    return watch.ticks > SECONDS_IN_ALL * TICKS_A_SECOND;
}

static void stop_script(lua_State *lua, lua_Debug *frame)
{
    (void)frame;
    if (stop_signal())
        exceed_limit(lua, "interrupted");
    if (is_out_of_time())
        exceed_limit(lua, "the script is too slow: the limit for one grid is %d s", SECONDS_IN_ALL);
    exceed_limit(lua, "this seems to loop for ever: the limit for one call is %d s",
                 SECONDS_FOR_A_CALL);
}

/* NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c): Lua allows its hook to be set from a signal */
static void tick(int signal_number)
{
    (void)signal_number;
    if (!watch.lua)
        return;
    watch.ticks++;
    watch.ticks_in_call++;
    if (watch.ticks_in_call > SECONDS_FOR_A_CALL * TICKS_A_SECOND || is_out_of_time() ||
        stop_signal())
        lua_sethook(watch.lua, stop_script, LUA_MASKCOUNT, 1);
    if (watch.ticks_in_call > (SECONDS_FOR_A_CALL + 1) * TICKS_A_SECOND && !watch.is_allocating)
        siglongjmp(watch.escape, 1);
}
/* NOLINTEND(bugprone-signal-handler,cert-sig30-c) */

void note_progress(void)
{
    watch.ticks_in_call = 0;
}

void allow_long_call(void)
{
    watch.ticks_in_call = watch.ticks - (SECONDS_IN_ALL - SECONDS_FOR_A_CALL) * TICKS_A_SECOND;
}

/* NULL stops watching. */
static void keep_watch(lua_State *lua)
{
    const struct timeval period = {0, lua ? 1000000 / TICKS_A_SECOND : 0};
    watch.lua = lua;
    watch.ticks = watch.ticks_in_call = 0;
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
}

/* The innermost line of the script that is running; or 0. */
static int running_line(lua_State *lua)
{
    enum { DEEPEST = 50 };
    lua_Debug frame;
    for (int level = 0; level < DEEPEST && lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && equal(frame.short_src, CHUNK))
            return frame.currentline;
    return 0;
}

static bool has_line(const char *message)
{
    return mb_starts_with(span_from(message), CHUNK ":");
}

static int add_line(lua_State *lua)
{
    const char *message =
        lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error without a message";
    const char *past_place = strstr(message, ": ");
    if (past_place && mb_starts_with(span_from(message), "prelude:")) /* no place of the user's */
        message = past_place + 2;
    const int line = running_line(lua);
    if (line > 0 && !has_line(message))
        lua_pushfstring(lua, CHUNK ":%d: %s", line, message);
    else
        lua_pushstring(lua, message);
    return 1;
}

typedef struct task {
    sandboxed *work;
    void *context;
} task;

static int start_task(lua_State *lua)
{
    const task *own = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    luaL_checkstack(lua, STACK_ROOM, NULL);
    lua_getfield(lua, LUA_REGISTRYINDEX, CHUNK);
    own->work(lua, own->context);
    return 0;
}

/* With the script's path, and its line if the message has one. */
static const char *placed(mb_arena *arena, const sandbox *box, const char *message)
{
    return has_line(message) ? format(arena, "%s%s", box->path, message + strlen(CHUNK))
                             : format(arena, "%s: %s", box->path, message);
}

static bool report(const sandbox *box, int status, mb_error *error)
{
    if (status == LUA_ERRMEM)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "%s: the script is out of memory: the limit is %d MiB", box->path, MOST_MIB);
    SCRATCH_ARENA(arena);
    return mb_fail(error, box->is_past_limit ? MB_CANNOT_FINISH : MB_BAD_INPUT, "%s",
                   placed(&arena, box, lua_tostring(box->lua, -1)));
}

static bool run_watched(sandbox *box, sandboxed *work, void *context, mb_error *error)
{
    if (box->is_broken || sigsetjmp(watch.escape, 1)) {
        keep_watch(NULL);
        box->is_broken = true;
        return mb_fail(error, MB_CANNOT_FINISH,
                       "%s: one of Lua's own functions, such as a match of a pattern, passed the "
                       "limit of %d s",
                       box->path, SECONDS_FOR_A_CALL);
    }
    lua_State *lua = box->lua;
    box->is_past_limit = false;
    lua_settop(lua, 0);
    lua_pushcfunction(lua, add_line);
    lua_pushcfunction(lua, start_task);
    lua_pushlightuserdata(lua, &(task){work, context});
    keep_watch(lua);
    const int status = lua_pcall(lua, 1, 0, 1);
    keep_watch(NULL);
    lua_sethook(lua, NULL, 0, 0);
    return status == LUA_OK || report(box, status, error);
}

bool run_sandboxed(sandbox *box, sandboxed *work, void *context, uint64_t seed, mb_error *error)
{
    restore_snapshot(&box->memory);
    box->random = (mb_random){seed};
    box->is_muted = false;
    return run_watched(box, work, context, error);
}

static int draw_number(lua_State *lua)
{
    const lua_Integer bound = whole_at(lua, 1, 1, INT32_MAX, 0, "the size of a random interval");
    lua_pushinteger(lua, mb_random_below(&box_of(lua)->random, (uint32_t)bound));
    return 1;
}

static int print_line(lua_State *lua)
{
    sandbox *box = box_of(lua);
    const char *line = luaL_checkstring(lua, 1);
    watch.is_allocating = true; /* as the C library may be */
    if (!box->is_muted && ++box->lines_printed <= MOST_LINES)
        note("%.1000s%s", line, box->lines_printed == MOST_LINES ? " (and no more is shown)" : "");
    watch.is_allocating = false;
    return 0;
}

void warn_of(lua_State *lua, const char *message)
{
    static mb_arena lasting;
    sandbox *box = box_of(lua);
    if (box->warnings.count == MOST_WARNINGS || contains(box->warnings, message))
        return;
    watch.is_allocating = true;
    addf(&lasting, &box->warnings, "%s", message);
    note("warning: %s", placed(&lasting, box, message));
    watch.is_allocating = false;
}

static int print_warning(lua_State *lua)
{
    warn_of(lua, luaL_checkstring(lua, 1));
    return 0;
}

static int blame_function(lua_State *lua)
{
    blame(lua, 1, "%s", luaL_checkstring(lua, 2));
}

static void load_text(lua_State *lua, mb_span source, const char *name)
{
    if (luaL_loadbufferx(lua, source.bytes, source.length, name, "t") != LUA_OK)
        lua_error(lua);
}

/* Pushes the script's globals, and the function that describes its table. */
static void run_prelude(lua_State *lua, mb_span source)
{
    static const luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                         {LUA_MATHLIBNAME, luaopen_math},
                                         {LUA_STRLIBNAME, luaopen_string},
                                         {LUA_TABLIBNAME, luaopen_table}};
    for (size_t i = 0; i < MB_COUNT(libraries); i++)
        luaL_requiref(lua, libraries[i].name, libraries[i].func, 1);
    load_text(lua, span_from(prelude_source), PRELUDE_CHUNK);
    lua_pushcfunction(lua, draw_number);
    lua_pushcfunction(lua, print_line);
    lua_pushcfunction(lua, print_warning);
    load_text(lua, span_from(spelling_source), "=spelling");
    lua_pushlstring(lua, source.bytes, source.length);
    lua_pushcfunction(lua, print_warning);
    lua_pushcfunction(lua, blame_function);
    lua_call(lua, 3, 1);
    const char *const modules[] = {moves_source, mazes_source, walks_source, inputs_source};
    const int first = lua_gettop(lua);
    for (int i = 0; i < (int)MB_COUNT(modules); i++) { /* each gets those before it */
        load_text(lua, span_from(modules[i]), PRELUDE_CHUNK);
        for (int earlier = first; earlier <= first + i; earlier++)
            lua_pushvalue(lua, earlier);
        lua_call(lua, i + 1, 1);
    }
    lua_call(lua, 4 + MB_COUNT(modules), 2);
}

static void run_script(lua_State *lua, void *source)
{
    run_prelude(lua, *(const mb_span *)source);
    load_text(lua, *(const mb_span *)source, "=" CHUNK);
    lua_pushvalue(lua, -3);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 1);
    lua_pushboolean(lua, box_of(lua)->is_whole);
    lua_call(lua, 2, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, CHUNK);
}

bool open_sandbox(sandbox *box, const char *path, mb_span source, bool is_whole, mb_error *error)
{
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = tick, .sa_flags = SA_RESTART}, NULL);
    *box = (sandbox){.path = path, .is_whole = is_whole};
    box->lua = must(lua_newstate(allocate, box));
    if (!run_watched(box, run_script, &source, error))
        return false;
    lua_gc(box->lua, LUA_GCCOLLECT);
    take_snapshot(&box->memory);
    return true;
}
