/* A case's mazes and budgets. */
#include "harness/input/defaults.h"
#include "harness/input/load.h"
#include "harness/input/proofs.h"
#include "harness/input/queries.h"
#include "harness/input/random_queries.h"
#include "harness/support/console.h"
#include "harness/timing/planner.h"

enum { PROCESS_MAZES = 7, MOST_CELLS = 1 << 30 };

static const double default_timeout = 10;

const entrant *find_entrant(const bench_case *planned, const char *name)
{
    EACH (who, planned->entrants)
        if (equal(who->name, name))
            return who;
    return NULL;
}

static double timeout_of(const bench_case *planned)
{
    return planned->study->timeout > 0 ? planned->study->timeout : default_timeout;
}

double outside_timeout_of(const bench_case *planned)
{
    return MB_MAX(timeout_of(planned), 1);
}

size_t outside_bytes_of(const bench_case *planned)
{
    enum { MIB_FOR_THE_PROCESS = 64 };
    const uint64_t mebibytes = planned->study->memory;
    return mebibytes > 0 ? (mebibytes + MIB_FOR_THE_PROCESS) << 20 : default_outside_bytes();
}

mb_request request_of(const bench_case *planned, const mb_solver *solver)
{
    const options *study = planned->study;
    return (mb_request){.want_path = true,
                        .want_tiles = study->tiles,
                        .seconds = timeout_of(planned),
                        .bytes = study->memory > 0 ? study->memory << 20 : default_bytes(solver)};
}

/* Enough that the branch predictor cannot learn them: 64 up to 141x141, and 3 from 651x651. */
static uint64_t count_mazes(const bench_case *planned)
{
    const uint64_t cells = (uint64_t)planned->size.width * (uint64_t)planned->size.height;
    const uint64_t most = MB_MAX(64 / puzzle_of(planned->rules)->cost, 8);
    const uint64_t usual = MB_MIN(MB_MAX(most * most * 141 * 141 / 64 / cells, 3), most);
    const uint64_t count = planned->study->mazes ? planned->study->mazes : usual;
    return planned->kind == PICTURE_CASE   ? 1
           : planned->kind == PROCESS_CASE ? MB_MIN(count, PROCESS_MAZES)
                                           : count;
}

bool add_study_file(batch *work, const char *path, const options *study, const input_options *how,
                    mb_error *error)
{
    return study->queries > 0
               ? add_random_queries(work, path, study->queries, study->seed, how, error)
               : add_file(work, path, how, error);
}

static bool add_mazes(const bench_case *planned, batch *work, mb_error *error)
{
    const options *study = planned->study;
    input_options how = study->how; /* files are read as they were planned */
    if (study->family || part_of(planned->rules) > 0)
        how.rules = planned->rules;
    if (!study->family) {
        const size_t most = planned->kind == PROCESS_CASE ? PROCESS_MAZES : SIZE_MAX;
        bool ok = true;
        mute_notes(true); /* their warnings came with the plan */
        for (size_t i = 0; ok && i < MB_MIN(planned->files.count, most); i++)
            ok = add_study_file(work, planned->files.items[i], study, &how, error);
        mute_notes(false);
        return ok;
    }
    mb_recipe recipe = {study->family, planned->size.width, planned->size.height, study->seed,
                        study->loops};
    if (study->queries > 0 && planned->kind == SOLVE_CASE)
        return add_generated_map(work, &recipe, study->queries, &how, error);
    const uint64_t count = count_mazes(planned);
    if (count * (uint64_t)recipe.width * (uint64_t)recipe.height > MOST_CELLS)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: too many mazes of this size: the limit is %d cells in all", planned->id,
                       MOST_CELLS);
    for (uint64_t i = 0; i < count; i++, recipe.seed++)
        if (!add_generated(work, &recipe, &how, error))
            return false;
    return true;
}

static uint64_t hash_tiles(uint64_t hash, const query *asked)
{
    const size_t usual_width = mb_has_values(asked->rules) ? 2 : 1;
    EACH_POINT (at, &asked->maze.grid) {
        const mb_value value = mb_value_at(&asked->maze, at);
        const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                                 (uint8_t)(value >> 24)};
        hash = hash_bytes(hash, bytes, value > MB_MAX_WEIGHT ? 4 : usual_width);
    }
    return hash;
}

/* By what the mazes are, and not by how their files were saved. Stored results are matched by this,
 * so it never changes for a case that an earlier release could run. */
static uint64_t hash_inputs(const batch *work, const options *study)
{
    uint64_t hash = HASH_START;
    size_t last_source = SIZE_MAX;
    EACH (asked, work->queries) {
        const char *input = mb_text_of(&asked->maze);
        hash = hash_query(hash, work, asked, study->how.changed, study->tiles, study->paths);
        if (asked->source != last_source)
            hash = hash_tiles(hash, asked);
        if (input)
            hash = hash_bytes(hash, input, strlen(input));
        last_source = asked->source;
    }
    return hash;
}

/* Zero if they differ. */
static extent common_size(const batch *work)
{
    const extent first = size_of(&work->queries.items->maze);
    EACH (asked, work->queries)
        if (!same_size(size_of(&asked->maze), first))
            return (extent){0};
    return first;
}

bool load_case(mb_arena *arena, const bench_case *planned, batch *work, record *begun,
               mb_error *error)
{
    static const char *const kinds[] = {
        [SOLVE_CASE] = "solve", [PICTURE_CASE] = "picture", [PROCESS_CASE] = "process"};
    const puzzle *own = puzzle_of(planned->rules);
    if (!add_mazes(planned, work, error) ||
        !prove_on_all_cores(work, planned->is_map ? show_progress : NULL, error))
        return false;
    *begun = blank_record();
    begun->rows.capacity = 2 * planned->entrants.count + 1; /* with their repeats, and a twin */
    begun->rows.items = NEW(arena, row, begun->rows.capacity);
    begun->id = planned->id;
    begun->study = planned->study_name;
    begun->kind = kinds[planned->kind];
    begun->rules = planned->rules->core.name;
    begun->script_hash = own->hash ? hash_text(arena, own->hash) : "";
    begun->unproved = rests_on_script(planned->rules);
    begun->settings = join(arena, unusual_settings(arena, planned->rules), " ");
    begun->family = planned->study->family ? planned->study->family->name : "";
    begun->inputs = hash_text(arena, hash_inputs(work, planned->study));
    begun->set = planned->set ? planned->set : "";
    const extent size = planned->is_map || own->retext ? common_size(work) : planned->size;
    begun->width = size.width;
    begun->height = size.height;
    begun->mazes = (double)work->queries.count;
    begun->maps = work->sources.items->is_map ? (double)work->sources.count : 0;
    begun->timeout = timeout_of(planned);
    begun->tiles = planned->study->tiles;
    begun->paths = planned->study->paths;
    EACH (asked, work->queries) {
        begun->cells += (double)area_of(&asked->maze) / begun->mazes;
        if (own->lists_states && !planned->rules->computes_answer)
            begun->graph_ns += asked->build_ns / begun->mazes;
    }
    return true;
}
