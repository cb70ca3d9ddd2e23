#include "harness/runner/command/lanes.h"

#include "harness/runner/command/sandbox.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/outputs.h"
#include "harness/support/signals.h"
#include "harness/support/spans.h"

/* The setting that stands here in braces, if it is a part of the input; or NULL. */
static const mb_setting *setting_at(mb_arena *arena, const char *command, const mb_maze *maze)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const char *end =
        *command == '{' && puzzle_of(rules)->takes_settings ? strchr(command, '}') : NULL;
    return end ? mb_find_setting(rules, copy_span(arena, span_between(command + 1, end))) : NULL;
}

/* A {} that the user has put in quotes gets no second pair. */
const char *fill_in(mb_arena *arena, const char *command, const char *path, const mb_maze *maze)
{
    text out = {.arena = arena};
    while (*command) {
        const bool is_quoted = has_prefix(command, "'{}'") || has_prefix(command, "\"{}\"");
        const bool is_from = has_prefix(command, "{from}");
        const mb_setting *setting = setting_at(arena, command, maze);
        if (is_quoted || has_prefix(command, "{}")) {
            put(&out, for_shell(arena, path));
            command += is_quoted ? 4 : 2;
        } else if (setting) {
            put(&out, setting_value(arena, setting));
            command = strchr(command, '}') + 1;
        } else if (is_from || has_prefix(command, "{to}")) {
            const mb_point end = mb_point_of(&maze->grid, is_from ? maze->start : maze->goal);
            putf(&out, "%d,%d", end.x, end.y);
            command = strchr(command, '}') + 1;
        } else {
            put_char(&out, *command++);
        }
    }
    return string_of(&out);
}

/* A program may go by the ending of its file's name. */
static const char *extension_for(const file_style *style)
{
    const char *own = style->example ? strrchr(base_name(style->example), '.') : NULL;
    return own ? own : extension_of(style);
}

static bool open_lane(command_runner *self, size_t index, mb_error *error)
{
    mb_arena *arena = &self->base.lasting;
    const outside_options *command = &self->command;
    lane *own = &self->lanes[index];
    own->maze =
        format(arena, "%s/maze-%zu%s", self->scratch, index, extension_for(&command->style));
    own->folder = command->folder;
    if (command->dir || command->input_file || command->other_files.count > 0) {
        own->folder = format(arena, "%s/" COPY_PREFIX "%zu", self->scratch, index);
        if (!copy_folder(folder_of_solver(command), own->folder, error))
            return false;
    }
    if (command->input_file) {
        own->maze = path_in(arena, own->folder, command->input_file);
        if (is_folder(own->maze) || ends_with(own->maze, "/"))
            return mb_fail(error, MB_BAD_INPUT, "the input file, %s, is a folder",
                           command->input_file);
    }
    EACH (other, command->other_files)
        if (!make_folders(folder_of(arena, path_in(arena, own->folder, other->path)), error))
            return false;
    own->argv[0] = "/bin/sh";
    own->argv[1] = "-c";
    return make_folders(folder_of(arena, own->maze), error);
}

static bool read_other_files(command_runner *self, mb_error *error)
{
    mb_arena *arena = &self->base.lasting;
    const outside_options *command = &self->command;
    other_file *kept = self->other_files = NEW(arena, other_file, command->other_files.count);
    EACH (other, command->other_files) {
        if (!check_inner_path(other->path, error))
            return false;
        const char *path = path_in(arena, folder_of_solver(command), other->path);
        const input_options how = {.rules = with_value(self->base.rules, 0, other->part)};
        grid_file read;
        *kept++ = (other_file){earlier_content(arena, path),
                               read_example(arena, path, &how, &read, &(mb_error){0}) &&
                                   read.style.is_edited};
    }
    return true;
}

bool open_lanes(command_runner *self, mb_error *error)
{
    const outside_options *command = &self->command;
    if ((command->input_file && !check_inner_path(command->input_file, error)) ||
        !read_other_files(self, error))
        return false;
    catch_signals();
    shield_accounts();
    self->scratch = make_scratch_folder(&self->base.lasting, error);
    self->lanes = NEW(&self->base.lasting, lane, command->jobs);
    for (size_t i = 0; i < command->jobs; i++)
        if (!self->scratch || !open_lane(self, i, error))
            return false;
    return true;
}

/* Each gets the maze too, so that no run spends its time on a real input. If the maze is none for
 * that part, the user's own file must do. */
static bool stage_other_files(const command_runner *self, lane *own, const query *asked,
                              const mb_board *board, mb_error *error)
{
    mb_arena *arena = &own->for_maze;
    const other_file *kept = self->other_files;
    EACH (other, self->command.other_files) {
        const mb_ruleset *rules = with_value(asked->rules, 0, other->part);
        file_style style = self->base.promised.style;
        style.is_edited = kept->is_edited;
        const char *breach = NULL;
        if (!find_breach(rules, board, arena, &breach, error) ||
            !write_file(path_in(arena, own->folder, other->path),
                        breach ? kept->content : write_input(arena, &style, rules, board), error))
            return false;
        kept++;
    }
    return true;
}

bool stage_maze(const command_runner *self, lane *own, const query *asked, job *task,
                mb_error *error)
{
    const runner *tested = &self->base;
    if (asked->maze.grid.water)
        return mb_fail(error, MB_BAD_INPUT, "%s: a command's mazes cannot show water", asked->file);
    mb_arena *arena = &own->for_maze;
    mb_arena_reset(arena);
    const mb_board board = board_of(arena, &asked->maze);
    if (!check_writable(&tested->promised, asked->rules, &board, error))
        return explain(error, asked->file ? asked->file : "a generated maze");
    own->argv[2] = fill_in(arena, self->command.line, own->maze, &asked->maze);
    *task = (job){own->argv,
                  own->folder,
                  self->command.lacks_stdin ? NULL : own->maze,
                  seconds_for(tested, asked),
                  tested->options.request.bytes,
                  .is_timed = tested->options.wants_cpu_time,
                  .watches_input = !is_learnt(&self->format)};
    return write_file(own->maze, write_input(arena, &tested->promised.style, asked->rules, &board),
                      error) &&
           stage_other_files(self, own, asked, &board, error);
}

bool run_lanes(const command_runner *self, const batch *work, const bool *wanted,
               job_handler *handle, void *context, mb_error *error)
{
    const size_t count = self->command.jobs;
    SCRATCH_ARENA(arena);
    job *jobs = NEW(&arena, job, count);
    size_t *queries = NEW(&arena, size_t, count), next = 0;
    mb_arena *outputs = NEW(&arena, mb_arena, count);
    bool ok = true;
    for (const job *ended = jobs; ended;) {
        for (size_t i = 0; i < count && ok; i++) {
            while (next < work->queries.count && !wanted[next])
                next++;
            if (jobs[i].child || next == work->queries.count)
                continue;
            mb_arena_reset(&outputs[i]);
            queries[i] = next++;
            ok = may_go_on(error) &&
                 stage_maze(self, &self->lanes[i], &work->queries.items[queries[i]], &jobs[i],
                            error) &&
                 start_job(&jobs[i], &outputs[i], error);
        }
        ended = next_ended_job(jobs, count);
        if (ended && ended->ending != JOB_INTERRUPTED)
            handle(context, queries[ended - jobs], ended);
    }
    for (size_t i = 0; i < count; i++)
        mb_arena_free(&outputs[i]);
    return ok && may_go_on(error);
}

mb_span answers_in(mb_arena *arena, const command_runner *self, const job *ended)
{
    const text *printed = self->answers_on_stderr ? &ended->errors : &ended->output;
    const mb_span plain = plain_output(arena, span_of(printed));
    return self->filter && !self->skips_filter ? matched_groups(arena, self->filter, plain) : plain;
}

outcome outcome_of_job(const command_runner *self, const query *asked, const job *ended)
{
    mb_arena *scratch = ended->output.arena;
    if (job_succeeded(ended))
        return read_answer(scratch, &self->format, asked, answers_in(scratch, self, ended));
    if (ended->ending == JOB_EXITED && asked->truth.cost == MB_INFINITE &&
        raises_no_path(span_of(&ended->errors)))
        return no_path;
    return failure_of_job(scratch, ended);
}

void close_lanes(command_runner *self)
{
    for (size_t i = 0; self->lanes && i < self->command.jobs; i++)
        mb_arena_free(&self->lanes[i].for_maze);
    remove_scratch_folder(self->scratch);
}
