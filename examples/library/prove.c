/* Generates a maze, solves it, and has the referee prove the answer. It is valid as C and as C++.
 *
 *     cc prove.c $(pkg-config --cflags --libs mazebench)
 */
#include <inttypes.h>
#include <mazebench.h>
#include <stdio.h>

static bool solve_and_prove(mb_arena *arena, mb_workspace *workspace, mb_proof *proof,
                            mb_error *error)
{
    const mb_recipe recipe = {mb_family_find("puzzle"), 141, 141, 7};
    const mb_reader reader = {arena};
    mb_canvas canvas;
    mb_maze maze;
    mb_answer truth;
    if (!mb_generate(&recipe, arena, &canvas, error) ||
        !mb_read_text(&reader, mb_canvas_text(&canvas), &maze, error) ||
        !mb_prove(proof, &maze, &truth, error))
        return false;

    const mb_request request = {true, true}; /* the path and the tiles */
    mb_prepare(workspace, &maze, &request);
    const mb_result result = mb_solve(workspace, &maze, &request);
    const mb_claim claim = {{result.cost, result.tiles}, true, true, result.path};
    printf("cost %" PRIu64 ": %s\n", result.cost, mb_verdict_text(mb_judge(&maze, truth, &claim)));
    return true;
}

int main(void)
{
    mb_arena arena = {0};
    mb_error error;
    mb_workspace *workspace = mb_workspace_create(mb_solver_find("fast"));
    mb_proof *proof = mb_proof_create();
    const bool ok = workspace && proof ? solve_and_prove(&arena, workspace, proof, &error)
                                       : mb_fail_memory(&error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    mb_proof_free(proof);
    mb_workspace_free(workspace);
    mb_arena_free(&arena);
    return ok ? 0 : 1;
}
