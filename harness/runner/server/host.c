#include "harness/runner/server/host.h"

#include "harness/runner/command/sandbox.h"
#include "harness/runner/grids.h"
#include "harness/runner/profile.h"
#include "harness/runner/server/answers.h"
#include "harness/support/clock.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

bool open_host(host *self, const outside_options *given, const char *line, mb_error *error)
{
    runner *base = &self->base;
    catch_signals();
    shield_accounts();
    memcpy(self->argv, (const char *[]){"/bin/sh", "-c", line, NULL}, sizeof self->argv);
    self->link.process = (job){self->argv, given->folder, .bytes = base->options.request.bytes};
    base->stages =
        (self->speaks->is_our_client ? 0 : 1U << PREPARING) | 1U << SOLVING | 1U << SOLVING_EACH;
    if (!given->dir)
        return true;
    self->scratch = make_scratch_folder(&base->lasting, error);
    if (!self->scratch)
        return false;
    self->link.process.folder = path_in(&base->lasting, self->scratch, "copy");
    return copy_folder(given->dir, self->link.process.folder, error);
}

void close_host(runner *base)
{
    host *self = (host *)base;
    close_session(&self->link);
    remove_scratch_folder(self->scratch);
    mb_arena_free(&self->for_work);
}

static json_t *request_to_greet(const mb_ruleset *rules)
{
    SCRATCH_ARENA(arena);
    json_t *settings = json_object();
    EACH_SETTING (own, rules)
        json_object_set_new(settings, own->key, json_from(setting_as_json(&arena, own)));
    return json_pack("{sssisoso}", "op", "hello", "protocol", PROTOCOL_VERSION, "rules",
                     json_text(rules->core.name), "settings", settings);
}

bool greet(host *self)
{
    if (is_open(&self->link))
        return true;
    if (self->base.work)
        memset(self->is_held, 0, count_with_warm_ups(self->base.work) * sizeof(bool));
    const json_t *reply =
        ask(&self->link, request_to_greet(self->base.rules), self->base.options.request.seconds);
    if (reply && json_number_value(json_object_get(reply, "protocol")) != (double)PROTOCOL_VERSION)
        reply = reject_reply(&self->link, "its reply to \"hello\" must have \"protocol\": 1");
    if (reply && self->speaks->read_greeting)
        self->speaks->read_greeting(self, reply);
    return reply != NULL;
}

bool start_host(runner *base, ending *end, mb_error *error)
{
    host *self = (host *)base;
    if (greet(self))
        return true;
    const outcome *failure = &self->link.failure;
    const job *process = &self->link.process;
    *end = failure->ending;
    if (!may_go_on(error))
        return false;
    if (was_not_started(process))
        return mb_fail(error, MB_CANNOT_FINISH, "%s cannot be run:%s", self->base.name,
                       last_words(process, &self->link.arena));
    return mb_fail(error, MB_CANNOT_FINISH, "%s did not start under the %s rules: %s%s",
                   self->base.name, self->base.rules->core.name,
                   failure->detail ? failure->detail : "it ran out of memory",
                   failure->ending == HUNG && !self->speaks->is_our_client
                       ? ". It must flush its output after each reply"
                       : "");
}

bool load_host(runner *base, mb_error *error)
{
    (void)error;
    host *self = (host *)base;
    mb_arena_reset(&self->for_work);
    self->is_held = NEW(&self->for_work, bool, count_with_warm_ups(base->work));
    base->waited_ns = NEW(&self->for_work, double, base->work->queries.count);
    self->answering_seconds = 0;
    self->preparing = self->solving = (stage_pace){0};
    return true;
}

size_t grid_of_query(const host *self, size_t index)
{
    return self->has_grid_for_each_query ? index : query_at(self->base.work, index)->source;
}

static json_t *request_about(size_t grid, const char *op, json_t *fields)
{
    json_t *request = json_pack("{sssI}", "op", op, "grid", (json_int_t)grid);
    json_object_update_new(request, fields);
    return request;
}

json_t *request_to_load(const host *self, size_t index)
{
    SCRATCH_ARENA(arena);
    json_t *fields = self->speaks->write_load(self, &arena, query_at(self->base.work, index));
    return request_about(grid_of_query(self, index), "load", fields);
}

json_t *request_to_prepare(const host *self, size_t index)
{
    return request_about(grid_of_query(self, index), "prepare", json_object());
}

json_t *request_to_solve(const host *self, size_t index, bool wants_path)
{
    const query *asked = query_at(self->base.work, index);
    return request_about(grid_of_query(self, index), "solve",
                         self->speaks->write_solve(self, asked, wants_path));
}

bool hand_over_grid(host *self, size_t index)
{
    if (!greet(self))
        return false;
    if (self->is_held[grid_of_query(self, index)])
        return true;
    const double seconds = preparation_seconds(self->base.options.request.seconds);
    if (!ask(&self->link, request_to_load(self, index), seconds))
        return false;
    if (!self->speaks->is_our_client) {
        const json_t *reply = ask(&self->link, request_to_prepare(self, index), seconds);
        if (!reply)
            return false;
        self->prepared_bytes = count_in(reply, "bytes");
    }
    self->is_held[grid_of_query(self, index)] = true;
    return true;
}

/* NULL if the link has failed. */
static const json_t *ask_query(host *self, size_t index)
{
    if (!hand_over_grid(self, index))
        return NULL;
    const json_t *reply = ask(&self->link, request_to_solve(self, index, true),
                              seconds_for(&self->base, query_at(self->base.work, index)));
    if (reply || is_stopped(self->link.failure.ending))
        note_duration(&self->base, &self->link.process);
    return reply;
}

/* The process that answers and is timed is left as it is. */
bool profile_host(runner *base, const query *asked, profiler *watcher, mb_error *error)
{
    const host *self = (host *)base;
    const dialect *speaks = self->speaks;
    if (foregone_outcome(asked, !speaks->is_our_client))
        return true;
    session link = {{self->argv, self->link.process.folder, .bytes = self->link.process.bytes}};
    attach_profiler(watcher, &link.process);
    const double seconds = watcher->seconds, to_greet = base->options.request.seconds;
    const bool is_ready =
        ask(&link, request_to_greet(base->rules), to_greet) &&
        ask(&link, request_about(0, "load", speaks->write_load(self, watcher->arena, asked)),
            seconds) &&
        (speaks->is_our_client || ask(&link, request_about(0, "prepare", json_object()), seconds));
    const bool ok = restart_profile(watcher, error);
    if (ok && is_ready)
        ask(&link, request_about(0, "solve", speaks->write_solve(self, asked, true)), seconds);
    close_session(&link);
    return ok && may_go_on(error);
}

static outcome ask_and_read(host *self, mb_arena *arena, size_t index)
{
    const json_t *reply = ask_query(self, index);
    if (!reply)
        return copy_outcome(arena, self->link.failure);
    SCRATCH_ARENA(scratch);
    outcome said = copy_outcome(
        arena,
        self->speaks->read_answer(self, &scratch, &self->base.work->queries.items[index], reply));
    said.prepared_bytes = self->prepared_bytes;
    if (said.ending == UNREADABLE)
        stop_session(&self->link);
    return said;
}

outcome outcome_of_query(runner *base, mb_arena *arena, size_t index)
{
    host *self = (host *)base;
    job *process = &self->link.process;
    process->is_timed = self->base.options.wants_cpu_time;
    if (!greet(self))
        return copy_outcome(arena, self->link.failure);
    const double before_ns = process->is_timed ? job_cpu_ns(process) : 0;
    outcome said = ask_and_read(self, arena, index);
    said.cpu_ns = process->is_timed ? job_cpu_ns(process) - before_ns : 0;
    return said;
}

bool answer_in_turn(host *self, outcome_finder *find, mb_error *error)
{
    runner *base = &self->base;
    const size_t count = base->work->queries.count;
    const uint64_t start = now_ns();
    for (size_t i = 0; i < count; i++) {
        if (!base->is_pending[i])
            continue;
        const outcome *foregone =
            foregone_outcome(&base->work->queries.items[i], !self->speaks->is_our_client);
        const outcome said = foregone ? *foregone : find(base, &base->for_batch, i);
        if (!may_go_on(error))
            return false;
        base->waited_ns[i] = foregone ? 0 : 1e9 * self->link.process.elapsed;
        settle_query(base, i, said);
    }
    self->answering_seconds = seconds_since(start);
    if (base->options.wants_resident_bytes)
        base->outcomes[count - 1].resident_bytes = job_bytes(&self->link.process);
    return true;
}
