#include "harness/runner/server/session.h"

#include "harness/support/crash.h"
#include "harness/support/escape.h"
#include "harness/support/excerpt.h"
#include "maze/formats/lines.h"

static const char *quoted(mb_arena *arena, mb_span line)
{
    enum { LONGEST = 120 };
    return format(
        arena, "'%s%s'",
        printable(arena, copy_span(arena, (mb_span){line.bytes, MB_MIN(line.length, LONGEST)})),
        line.length > LONGEST ? "..." : "");
}

static const char *as_stray(mb_arena *arena, mb_span line)
{
    return format(arena, "it printed %s, which is no reply; all else must go to standard error",
                  quoted(arena, line));
}

static mb_span take_filled_line(mb_lines *lines)
{
    for (mb_span line; mb_lines_next(lines, &line);)
        if (mb_trim(line).length > 0)
            return mb_trim(line);
    return span_from("");
}

json_t *parse_reply(mb_arena *arena, mb_span output, json_int_t id, outcome *failure)
{
    mb_lines lines = {output};
    const mb_span line = take_filled_line(&lines), extra = take_filled_line(&lines);
    json_error_t flaw;
    json_auto_t *reply = json_loadb(line.bytes, line.length, JSON_DECODE_INT_AS_REAL, &flaw);
    const json_t *error = json_object_get(reply, "error");
    *failure = (outcome){UNREADABLE};
    if (!mb_starts_with(line, "{"))
        failure->detail = as_stray(arena, line);
    else if (!reply)
        failure->detail = format(arena, "its line %s is not JSON: %s, at character %d",
                                 quoted(arena, line), printable(arena, flaw.text), flaw.column);
    else if (json_number_value(json_object_get(reply, "id")) != (double)id)
        failure->detail = format(arena, "its line %s does not have the \"id\" of the request, %lld",
                                 quoted(arena, line), (long long)id);
    else if (extra.length > 0)
        failure->detail = as_stray(arena, extra);
    else if (json_is_string(error))
        *failure =
            (outcome){CRASHED,
                      .detail = format(arena, "it reported an error:%s",
                                       outer_lines(arena, span_from(json_string_value(error)))),
                      .crash = identify_crash(0, json_string_value(error))};
    else
        return json_incref(reply);
    return NULL;
}

void stop_session(session *self)
{
    stop_job(&self->process);
}

void close_session(session *self)
{
    stop_session(self);
    json_decref(self->reply);
    json_decref(self->history);
    mb_arena_free(&self->arena);
}

const json_t *reject_reply(session *self, const char *why)
{
    self->failure = (outcome){UNREADABLE, .detail = format(&self->arena, "%s", why)};
    stop_session(self);
    return NULL;
}

static bool start(session *self)
{
    mb_error error;
    mb_arena_reset(&self->arena);
    self->process.converses = true;
    if (start_job(&self->process, &self->arena, &error))
        return true;
    self->failure = (outcome){CRASHED, .detail = format(&self->arena, "%s", error.message)};
    return false;
}

static outcome explain_silence(session *self)
{
    const job *ended = &self->process;
    outcome failure = failure_of_job(&self->arena, ended);
    if (job_succeeded(ended))
        failure.detail = format(&self->arena, "it ended without a reply, with %s", failure.detail);
    else if (failure.ending == HUNG && ended->output.length > 0)
        failure.detail = format(&self->arena, "its reply %s had no newline after %g s",
                                quoted(&self->arena, span_of(&ended->output)), ended->seconds);
    return failure;
}

const json_t *ask(session *self, json_t *request, double seconds)
{
    SCRATCH_ARENA(scratch);
    text line = {.arena = &scratch};
    json_t *numbered = json_pack("{sI}", "id", ++self->last_id);
    if (!is_open(self))
        json_array_clear(self->history);
    if (self->history && !json_object_get(request, "requests"))
        json_array_append(self->history, request);
    json_object_update_new(numbered, request);
    put_json_line(&line, numbered);
    json_decref(self->reply);
    self->reply = NULL;

    job *process = &self->process;
    process->seconds = seconds;
    if (is_open(self) || start(self)) {
        if (exchange_line(process, span_of(&line)))
            self->reply =
                parse_reply(&self->arena, span_of(&process->output), self->last_id, &self->failure);
        else
            self->failure = explain_silence(self);
        cut_to(&process->output, 0);
    }
    if (!self->reply)
        stop_session(self);
    return self->reply;
}
