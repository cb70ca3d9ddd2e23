#include "harness/answer/outcome.h"
#include "maze/formats/plain.h"
#include "tests/fuzz/fuzz.h"

/* What is read must read the same once redrawn, and the tuned solver must get it right. */
static void try_input(mb_arena *arena, mb_span input)
{
    mb_maze maze, again;
    mb_canvas drawn, redrawn;
    mb_error error;
    mb_read_plain_weights(input, arena, &maze.grid);
    if (!mb_read_text(&(mb_reader){arena, mb_rules_at(input.length % 6)}, input, &maze, &error)) {
        require(error.message[0] != '\0');
        return;
    }
    require(mb_canvas_of_maze(&drawn, &maze, arena, &error) &&
            mb_read_text(&(mb_reader){arena, maze.rules}, mb_canvas_text(&drawn), &again, &error) &&
            mb_canvas_of_maze(&redrawn, &again, arena, &error) &&
            equal(drawn.bytes, redrawn.bytes));

    const mb_solver *fast = mb_solver_find("fast");
    const mb_request request = {.want_path = true, .want_tiles = maze.rules->has_tiles};
    mb_workspace *workspace = mb_workspace_create(fast);
    mb_proof *proof = mb_proof_create();
    query asked = {maze};
    const mb_result result = mb_solve(workspace, &maze, &request);
    const outcome said = outcome_of(&result, fast, &request);
    require(prove_query(&asked, proof, &error) && fault_of(&asked, &said) == NO_FAULT);
    mb_proof_free(proof);
    mb_workspace_free(workspace);
}
