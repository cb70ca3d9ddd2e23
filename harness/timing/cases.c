/* A case's mazes and budgets. */
#include <math.h>

#include "harness/input/load.h"
#include "harness/input/queries.h"
#include "harness/support/console.h"
#include "harness/timing/plan.h"

enum { DEFAULT_TIMEOUT = 10, PROCESS_MAZES = 7, MOST_CELLS = 1 << 30 };

double timeout_of(const bench_case *planned)
{
    return planned->terms->timeout > 0 ? planned->terms->timeout : DEFAULT_TIMEOUT;
}

mb_request request_of(const bench_case *planned, const mb_solver *solver)
{
    const study *terms = planned->terms;
    return (mb_request){.want_path = true,
                        .want_tiles = terms->tiles,
                        .seconds = timeout_of(planned),
                        .bytes = terms->memory > 0 ? terms->memory << 20 : default_bytes(solver)};
}

/* Enough that the branch predictor cannot learn them: 64 up to 141x141, and 3 from 651x651. */
static uint64_t count_mazes(const bench_case *planned)
{
    const uint64_t cells = (uint64_t)planned->size.width * (uint64_t)planned->size.height;
    const uint64_t count = planned->terms->mazes
                               ? planned->terms->mazes
                               : MB_MIN(MB_MAX(UINT64_C(64) * 141 * 141 / cells, 3), 64);
    return planned->kind == PICTURE_CASE   ? 1
           : planned->kind == PROCESS_CASE ? MB_MIN(count, PROCESS_MAZES)
                                           : count;
}

static bool add_mazes(const bench_case *planned, batch *work, mb_error *error)
{
    const study *terms = planned->terms;
    setting how = terms->how;
    how.rules = planned->rules;
    if (!terms->family) {
        bool ok = true;
        mute_notes(true); /* their warnings came with the plan */
        for (size_t i = 0;
             ok && i < planned->files.count && (planned->kind != PROCESS_CASE || i < PROCESS_MAZES);
             i++)
            ok = add_file(work, planned->files.items[i], &how, error);
        mute_notes(false);
        return ok;
    }
    mb_recipe recipe = {terms->family, planned->size.width, planned->size.height, terms->seed,
                        (uint32_t)ceil(10 * terms->loops - 1e-6)};
    if (terms->queries > 0 && planned->kind == SOLVE_CASE)
        return add_generated_map(work, &recipe, terms->queries, &how, error);
    const uint64_t count = count_mazes(planned);
    if ((double)count * recipe.width * recipe.height > MOST_CELLS)
        return mb_fail(error, MB_BAD_INPUT,
                       "%s: too many mazes of this size: the limit is %d cells in all", planned->id,
                       MOST_CELLS);
    for (uint64_t i = 0; i < count; i++, recipe.seed++)
        if (!add_generated(work, &recipe, &how, error))
            return false;
    return true;
}

/* By what the mazes are, and not by how their files were saved. */
static uint64_t hash_inputs(const batch *work, const study *terms)
{
    uint64_t hash = HASH_START;
    size_t last_source = SIZE_MAX;
    EACH (asked, work->queries) {
        const mb_maze *maze = &asked->maze;
        const mb_point start = mb_point_of(&maze->grid, maze->start),
                       goal = mb_point_of(&maze->grid, maze->goal);
        const int64_t facts[] = {maze->rules->id, start.x,          start.y,
                                 goal.x,          goal.y,           (int64_t)maze->turn_cost,
                                 maze->facing,    maze->grid.width, maze->grid.height,
                                 terms->tiles,    terms->paths};
        hash = hash_bytes(hash, facts, sizeof facts);
        for (mb_point at = {0, 0}; asked->source != last_source && at.y < maze->grid.height; at.y++)
            for (at.x = 0; at.x < maze->grid.width; at.x++)
                hash = hash_bytes(hash, &(uint8_t){(uint8_t)mb_tile_at(&maze->grid, at)}, 1);
        last_source = asked->source;
    }
    return hash;
}

bool load_case(mb_arena *arena, const bench_case *planned, batch *work, record *begun,
               mb_error *error)
{
    static const char *const kinds[] = {
        [SOLVE_CASE] = "solve", [PICTURE_CASE] = "picture", [PROCESS_CASE] = "process"};
    mb_proof *proof = must(mb_proof_create());
    const bool ok = add_mazes(planned, work, error) && prove_batch(work, proof, error);
    mb_proof_free(proof);
    if (!ok)
        return false;
    *begun = blank_record();
    begun->id = planned->id;
    begun->study = planned->terms->name;
    begun->kind = kinds[planned->kind];
    begun->rules = planned->rules->name;
    begun->family = planned->terms->family ? planned->terms->family->name : "";
    begun->inputs = hash_text(arena, hash_inputs(work, planned->terms));
    begun->width = planned->size.width;
    begun->height = planned->size.height;
    begun->mazes = (double)work->queries.count;
    begun->maps = work->sources.items->is_map ? (double)work->sources.count : 0;
    begun->timeout = timeout_of(planned);
    begun->tiles = planned->terms->tiles;
    begun->paths = planned->terms->paths;
    EACH (asked, work->queries)
        begun->cells += (double)area_of(&asked->maze) / begun->mazes;
    return true;
}
