/* The runner of --call: a function, in a process of one of our clients.
 *
 * They speak a private variant of the line protocol, which may change in any release. There `load`
 * has the grid as a `value`, `solve` has the `arguments`, and a reply has what was `returned` or
 * `raised`. The reply to `hello` tells what went wrong as the file was loaded. */
#include "harness/runner/function/callee.h"
#include "harness/runner/server/host.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"

typedef struct function_runner {
    host server;
    callee called;
    json_t *earlier; /* the requests to the process that was last stopped */
} function_runner;

/* call.py imports from its own folder, which that variable would forbid. */
#define PYTHON "env PYTHONSAFEPATH= python3 -B"

static const struct {
    const char *extension, *interpreter, *client;
} languages[] = {
    {".py", PYTHON, "call.py"},   {".ipynb", PYTHON, "call.py"}, {".js", "node", "call.cjs"},
    {".cjs", "node", "call.cjs"}, {".mjs", "node", "call.cjs"},
};

static json_t *write_load(const host *self, mb_arena *arena, const query *asked)
{
    const signature *shape = &((const function_runner *)self)->called.shape;
    return json_pack("{so}", "value",
                     json_from(shape->write_grid(arena, &self->base.promised.style, &asked->maze)));
}

static json_t *write_solve(const host *self, const query *asked, bool wants_path)
{
    (void)wants_path;
    SCRATCH_ARENA(arena);
    const signature *shape = &((const function_runner *)self)->called.shape;
    return json_pack("{so}", "arguments", json_from(write_arguments(&arena, shape, asked)));
}

static const char *text_or_empty(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

static outcome read_reply(const host *self, mb_arena *arena, const query *asked,
                          const json_t *reply)
{
    return read_call(&((const function_runner *)self)->called, arena, asked,
                     text_or_empty(json_object_get(reply, "returned")),
                     json_string_value(json_object_get(reply, "raised")));
}

static void read_greeting(host *self, const json_t *reply)
{
    SCRATCH_ARENA(arena);
    const json_t *errors = json_object_get(reply, "errors");
    strings raised = {0};
    for (size_t i = 0; i < json_array_size(errors); i++)
        PUSH(&arena, raised, text_or_empty(json_array_get(errors, i)));
    note_loading_trouble(&((function_runner *)self)->called, raised,
                         text_or_empty(json_object_get(reply, "left_out")));
}

static const dialect function_dialect = {write_load, write_solve, read_reply, read_greeting,
                                         .is_our_client = true};

static bool has_been_called(const runner *tested)
{
    const session *link = &((const host *)tested)->link;
    return is_open(link) && json_array_size(link->history) > 1;
}

static void stop(runner *tested)
{
    function_runner *own = (function_runner *)tested;
    json_decref(own->earlier);
    own->earlier = json_copy(own->server.link.history);
    stop_session(&own->server.link);
}

static outcome replay(runner *tested, const query *last)
{
    host *self = (host *)tested;
    const json_t *earlier = ((function_runner *)tested)->earlier, *reply = NULL;
    stop_session(&self->link);
    bool is_alive = greet(self);
    for (size_t i = 1; is_alive && i < json_array_size(earlier); i++) { /* after "hello" */
        reply = ask(&self->link, json_incref(json_array_get(earlier, i)),
                    tested->options.request.seconds);
        is_alive = reply != NULL;
    }
    const outcome said =
        reply ? read_reply(self, &tested->for_batch, last, reply) : self->link.failure;
    stop_session(&self->link);
    return said;
}

static const callee_kind in_client = {start_host, outcome_of_query, has_been_called, stop, replay};

static bool learn(runner *self, extent like, trial_findings *found, mb_error *error)
{
    (void)like;
    return learn_from_trial_calls(&((function_runner *)self)->called, found, error);
}

static outcome confirmed_outcome(runner *self, mb_arena *arena, size_t index)
{
    return confirmed_call(&((function_runner *)self)->called, arena, index);
}

static bool answer(runner *self, size_t index, mb_error *error)
{
    (void)index;
    for (size_t i = 0; i < self->work->queries.count; i++) {
        const query *asked = &self->work->queries.items[i];
        if (!self->is_pending[i] || foregone_outcome(asked, false) || !asked->file)
            continue;
        const bool is_told = self->promised.is_told_ends;
        const mb_board board = is_told ? (mb_board){0} : board_of(&self->for_batch, &asked->maze);
        if (!is_told && !check_ends(&self->promised, asked->rules, &board, error))
            return explain(error, asked->file);
    }
    return answer_in_turn((host *)self, confirmed_outcome, error);
}

static void close_function(runner *self)
{
    close_host(self);
    json_decref(((function_runner *)self)->earlier);
    free_callee(&((function_runner *)self)->called);
}

static const runner_kind function_kind = {
    FUNCTION_TRAITS,   .learn = learn,          .load = load_host,       .answer = answer,
    .time = time_host, .profile = profile_host, .close = close_function,
};

/* The client talks on descriptors 3 and 4, so the function's own reading and printing do no harm.
 */
static const char *client_command(mb_arena *arena, const outside_options *given, mb_error *error)
{
    const char *colon = strrchr(given->line, ':'), *clients = shipped_folder(arena, "clients");
    const char *file =
        copy_span(arena, (mb_span){given->line, colon ? (size_t)(colon - given->line) : 0});
    const char *folder = folder_of_solver(given);
    size_t known = 0;
    while (known < MB_COUNT(languages) && !ends_with(file, languages[known].extension))
        known++;
    if (!colon || !colon[1] || known == MB_COUNT(languages))
        mb_fail(error, MB_BAD_INPUT,
                "expected FILE:FUNCTION with a file in Python or JavaScript, such as "
                "solve.py:Solution.minCost, not '%.200s'; other languages can use --serve or --cmd",
                given->line);
    else if (!exists(path_in(arena, folder, file)))
        fail_on_file(error, MB_BAD_INPUT, "read", path_in(arena, folder, file));
    else if (!clients)
        mb_fail(error, MB_CANNOT_FINISH, "the clients that come with mazebench are not beside it");
    else
        return format(arena, "exec %s %s %s %s 3<&0 4>&1 </dev/null >/dev/null",
                      languages[known].interpreter,
                      for_shell(arena, path_in(arena, clients, languages[known].client)),
                      for_shell(arena, file), for_shell(arena, colon + 1));
    return NULL;
}

runner *open_function(outside_options given, const mb_ruleset *rules, answer_options options,
                      mb_error *error)
{
    function_runner *own = new_outside_runner(sizeof *own, &function_kind, &given, rules, options);
    runner *self = &own->server.base;
    own->server.speaks = &function_dialect;
    own->server.link.history = json_array();
    const char *line = client_command(&self->lasting, &given, error);
    if (!line || !open_callee(&own->called, self, &in_client, &given, error) ||
        !open_host(&own->server, &given, line, error)) {
        close_runner(self);
        return NULL;
    }
    own->server.has_grid_for_each_query = ends_in(&self->promised.style, rules) != NOT_SHOWN;
    return self;
}
