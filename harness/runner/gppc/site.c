/* The files and the runs of an entry. */
#include <stdio.h>
#include <sys/stat.h>

#include "harness/formats/write.h"
#include "harness/input/queries.h"
#include "harness/runner/gppc/entry.h"
#include "harness/support/excerpt.h"
#include "harness/support/files.h"

#define MAP_FILE "grid.map"
#define SCENARIO_FILE "grid.map.scen"
#define INDEX_FOLDER "index_data"
#define RESULT_FILE "result.csv"
#define OUTPUT_FILE "run.stdout"
#define ERRORS_FILE "run.stderr"

enum { BYTES_OF_A_POINT = 12, MOST_OUTPUT = 1 << 30 };

/* Leaves just the map and an empty index in its folder. */
static bool clear_site(const site *where, mb_error *error)
{
    SCRATCH_ARENA(arena);
    remove_scratch_folder(where->folder);
    text map = {.arena = &arena};
    put_map(&map, where->grid, (extent){where->grid->width, where->grid->height});
    return make_folders(path_in(&arena, where->folder, INDEX_FOLDER), error) &&
           write_file(path_in(&arena, where->folder, MAP_FILE), span_of(&map), error);
}

static job job_at(const entry_runner *self, const site *where, mb_arena *arena, const char *flag,
                  const char *scenario)
{
    const char *argv[] = {self->program, flag, MAP_FILE, scenario, NULL};
    return (job){duplicate(arena, argv, sizeof argv), where->folder,
                 .seconds = preparation_seconds(self->base.options.request.seconds),
                 .bytes = self->base.options.request.bytes, .is_timed = true};
}

static mb_span take_file(const job *ended, const char *name, mb_arena *arena)
{
    const char *path = path_in(arena, ended->folder, name);
    mb_span content;
    const bool is_read = read_file(arena, path, MOST_OUTPUT, &content, &(mb_error){0});
    remove(path);
    return is_read ? content : span_from("");
}

bool run_entry(job *task, mb_arena *arena, mb_error *error)
{
    if (!run_job(task, arena, error))
        return false;
    const mb_span output = take_file(task, OUTPUT_FILE, arena),
                  errors = take_file(task, ERRORS_FILE, arena);
    put_bytes(&task->output, output.bytes, output.length);
    put_bytes(&task->errors, errors.bytes, errors.length);
    drop_middle(&task->errors);
    return true;
}

static strings paths_under(mb_arena *arena, const char *top)
{
    strings paths = {0};
    PUSH(arena, paths, top);
    for (size_t i = 0; i < paths.count; i++) {
        struct stat status;
        strings names = {0};
        if (lstat(paths.items[i], &status) == 0 && S_ISDIR(status.st_mode))
            list_folder(arena, paths.items[i], &names, &(mb_error){0});
        EACH (name, names)
            PUSH(arena, paths, path_in(arena, paths.items[i], *name));
    }
    return paths;
}

static uint64_t weigh_index(const site *where)
{
    SCRATCH_ARENA(arena);
    uint64_t total = 0;
    const strings paths = paths_under(&arena, path_in(&arena, where->folder, INDEX_FOLDER));
    EACH (path, paths) {
        struct stat status;
        if (lstat(*path, &status) == 0 && !S_ISDIR(status.st_mode))
            total += (uint64_t)status.st_size;
    }
    return total;
}

bool make_index(entry_runner *self, site *where, mb_arena *arena, job *ended, mb_error *error)
{
    *ended = job_at(self, where, arena, "-pre", "none");
    const core_set cores = use_all_cores();
    const bool ok = clear_site(where, error) && run_entry(ended, arena, error);
    allow_cores(cores);
    where->indexing_ns = ended->taken.ns;
    where->index_bytes = weigh_index(where);
    where->indexed_paths = (name_index){0};
    const strings paths = paths_under(&self->for_work, where->folder);
    EACH (path, paths)
        add_name(&self->for_work, &where->indexed_paths, *path);
    return ok;
}

bool restore_site(entry_runner *self, site *where, mb_error *error)
{
    SCRATCH_ARENA(arena);
    const strings paths = paths_under(&arena, where->folder);
    EACH (path, paths)
        if (find_name(&where->indexed_paths, *path) == NO_PLACE)
            remove_scratch_folder(*path);
    return weigh_index(where) == where->index_bytes ||
           make_index(self, where, &arena, &(job){0}, error);
}

bool stage_queries(const entry_runner *self, const site *where, index_list queries,
                   const char *flag, mb_arena *arena, job *task, mb_error *error)
{
    text scenario = {.arena = arena};
    put(&scenario, SCENARIO_HEAD);
    EACH (index, queries) {
        const query *asked = query_at(self->base.work, *index);
        put_scenario_line(&scenario, MAP_FILE, &asked->maze, asked->truth.cost);
    }
    *task = job_at(self, where, arena, flag, SCENARIO_FILE);
    task->first_seconds = task->seconds; /* some entries prepare as they load */
    task->seconds = self->base.options.request.seconds;
    task->progress_file = path_in(arena, where->folder, RESULT_FILE);
    task->more_output =
        MB_MIN(queries.count * mb_cell_count(where->grid) * BYTES_OF_A_POINT, MOST_OUTPUT);
    remove(task->progress_file);
    return write_file(path_in(arena, where->folder, SCENARIO_FILE), span_of(&scenario), error);
}

entry_results take_results(const job *ended, mb_arena *arena)
{
    return parse_entry_results(arena, take_file(ended, RESULT_FILE, arena));
}
