#include <stdlib.h>

#include "harness/program/lanes.h"
#include "harness/program/sandbox.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

/* A {} that the user has put in quotes gets no second pair. */
static const char *with_path(mb_arena *arena, const char *command, const char *path)
{
    text out = {.arena = arena};
    while (*command) {
        const bool is_quoted =
            strncmp(command, "'{}'", 4) == 0 || strncmp(command, "\"{}\"", 4) == 0;
        if (is_quoted || strncmp(command, "{}", 2) == 0) {
            put(&out, for_shell(arena, path));
            command += is_quoted ? 4 : 2;
        } else {
            put_char(&out, *command++);
        }
    }
    return string_of(&out);
}

static bool open_lane(program *outside, size_t index, mb_error *error)
{
    mb_arena *arena = &outside->arena;
    const program_terms *terms = &outside->terms;
    lane *own = &outside->lanes[index];
    own->maze = format(arena, "%s/maze-%zu.txt", outside->scratch, index);
    own->folder = terms->folder;
    if (terms->dir || terms->input_file) {
        own->folder = format(arena, "%s/copy-%zu", outside->scratch, index);
        if (!copy_folder(terms->dir ? terms->dir : ".", own->folder, error))
            return false;
    }
    if (terms->input_file) {
        own->maze = path_in(arena, own->folder, terms->input_file);
        if (is_folder(own->maze) || ends_with(own->maze, "/"))
            return mb_fail(error, MB_BAD_INPUT, "the input file, %s, is a folder",
                           terms->input_file);
    }
    own->argv[0] = "/bin/sh";
    own->argv[1] = "-c";
    own->argv[2] = with_path(arena, terms->command, own->maze);
    return make_folders(folder_of(arena, own->maze), error);
}

static bool set_up(program *outside, mb_error *error)
{
    const program_terms *terms = &outside->terms;
    if (terms->input_file && !check_inner_path(terms->input_file, error))
        return false;
    if (terms->pattern) {
        pattern *filter = NEW(&outside->arena, pattern, 1);
        if (!compile_pattern(filter, terms->pattern, error))
            return false;
        outside->filter = filter;
    }
    catch_signals();
    outside->scratch = make_scratch_folder(&outside->arena, error);
    outside->lanes = NEW(&outside->arena, lane, terms->jobs);
    for (size_t i = 0; i < terms->jobs; i++)
        if (!outside->scratch || !open_lane(outside, i, error))
            return false;
    return true;
}

program *open_program(const program_terms *terms, mb_error *error)
{
    program *outside = must(calloc(1, sizeof *outside));
    outside->terms = *terms;
    if (set_up(outside, error))
        return outside;
    close_program(outside);
    return NULL;
}

void close_program(program *outside)
{
    if (!outside)
        return;
    remove_scratch_folder(outside->scratch);
    if (outside->filter)
        free_pattern(outside->filter);
    mb_arena_free(&outside->arena);
    free(outside);
}

program_terms *terms_of(program *outside)
{
    return &outside->terms;
}

double slowest_answer(const program *outside)
{
    return outside->slowest;
}

/* The program gets the maze as a tidy file, however the user's own was saved. */
bool stage_maze(program *outside, size_t lane_index, const query *asked, job *task, mb_error *error)
{
    const lane *own = &outside->lanes[lane_index];
    const mb_maze *maze = &asked->maze;
    if (maze->grid.water || maze->start == maze->goal || mb_has_end_in_wall(maze))
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: a command is given text mazes, which cannot show water, or ends that "
                       "coincide or are blocked",
                       asked->file);
    mb_arena arena = {0};
    mb_canvas canvas;
    const bool ok = mb_canvas_of_maze(&canvas, maze, &arena, error) &&
                    write_file(own->maze, mb_canvas_text(&canvas), error);
    mb_arena_free(&arena);
    *task = (job){own->argv, own->folder, own->maze, outside->terms.seconds, outside->terms.bytes};
    return ok;
}

bool run_lanes(program *outside, const batch *work, const bool *wanted, job_handler *handle,
               void *context, mb_error *error)
{
    const size_t count = outside->terms.jobs;
    mb_arena arena = {0};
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
                 stage_maze(outside, i, &work->queries.items[queries[i]], &jobs[i], error) &&
                 start_job(&jobs[i], &outputs[i], error);
        }
        ended = next_ended_job(jobs, count);
        if (ended && ended->ending != JOB_INTERRUPTED)
            handle(context, queries[ended - jobs], ended);
    }
    for (size_t i = 0; i < count; i++)
        mb_arena_free(&outputs[i]);
    mb_arena_free(&arena);
    return ok && may_go_on(error);
}

mb_span answers_in(mb_arena *arena, const program *outside, mb_span printed)
{
    const mb_span plain = plain_output(arena, printed);
    return outside->filter ? excerpt(arena, outside->filter, plain) : plain;
}

typedef struct hearing {
    program *outside;
    const batch *work;
    bool *wanted;
    outcome *outcomes;
    mb_arena *arena;
    size_t hangs;
} hearing;

static outcome outcome_of_job(const hearing *now, const query *asked, const job *ended)
{
    program *outside = now->outside;
    if (ended->ending == JOB_OUT_OF_TIME)
        return (outcome){
            HUNG,
            .detail = format(now->arena,
                             "it had no answer after %g s; if it is only slow, raise --timeout",
                             ended->seconds)};
    if (ended->ending == JOB_OUT_OF_MEMORY)
        return (outcome){OUT_OF_MEMORY};
    if (ended->ending == JOB_TOO_MUCH_OUTPUT)
        return (outcome){UNREADABLE,
                         .detail = format(now->arena, "it was stopped after %d MiB of output",
                                          JOB_OUTPUT_LIMIT >> 20)};
    if (ended->end.status != 0)
        return (outcome){CRASHED, .detail = format(now->arena, "%s%s",
                                                   describe_status(ended->end.status).text,
                                                   last_words(ended, now->arena))};

    mb_arena *scratch = ended->output.arena;
    const mb_span printed = span_of(outside->answers_on_stderr ? &ended->errors : &ended->output);
    outcome made =
        read_answer(scratch, &outside->way, asked, answers_in(scratch, outside, printed));
    made.claim.path.moves = duplicate(now->arena, made.claim.path.moves, made.claim.path.length);
    made.detail = made.detail ? format(now->arena, "%s", made.detail) : NULL;
    outside->slowest = MB_MAX(outside->slowest, ended->elapsed);
    return made;
}

static void hear(void *context, size_t index, const job *ended)
{
    hearing *now = context;
    const query *queries = now->work->queries.items;
    now->outcomes[index] = outcome_of_job(now, &queries[index], ended);
    if (now->outcomes[index].ending == HUNG && ++now->hangs >= HANGS_BORNE)
        for (size_t i = index + 1; i < now->work->queries.count; i++)
            now->wanted[i] &= area_of(&queries[i].maze) < area_of(&queries[index].maze);
}

bool ask_program(program *outside, const batch *work, bool *wanted, outcome *outcomes,
                 mb_arena *arena, mb_error *error)
{
    return run_lanes(outside, work, wanted, hear,
                     &(hearing){outside, work, wanted, outcomes, arena}, error);
}
