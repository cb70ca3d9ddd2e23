#include "tests/support/support.h"

#include <math.h>

#include "harness/answer/outcome.h"

mb_arena test_arena;
static mb_proof *proof;
static mb_workspace *workspaces[64];

int free_shared(void **state)
{
    (void)state;
    for (size_t i = 0; i < MB_COUNT(workspaces); i++)
        mb_workspace_free(workspaces[i]);
    mb_proof_free(proof);
    mb_arena_free(&test_arena);
    return 0;
}

mb_maze maze_of(const char *rules, const char *drawing)
{
    mb_maze maze;
    mb_error error;
    if (!mb_read_text(&(mb_reader){&test_arena, rules ? mb_rules_find(rules) : NULL},
                      span_from(drawing), &maze, &error))
        fail_msg("%zu:%zu: %s\n%s", error.line, error.column, error.message, drawing);
    return maze;
}

mb_canvas generated(mb_recipe recipe)
{
    mb_canvas canvas;
    mb_error error;
    if (!mb_generate(&recipe, &test_arena, &canvas, &error))
        fail_msg("%s", error.message);
    return canvas;
}

mb_canvas scattered(mb_random *random, const char *rules, int32_t width, int32_t height,
                    uint32_t walls)
{
    const mb_rules *own = mb_rules_find(rules);
    mb_canvas canvas;
    assert_true(mb_canvas_create(&canvas, width, height, own->floor, &test_arena, &(mb_error){0}));
    for (int32_t i = 0; i < width * height; i++) {
        const uint32_t roll = mb_random_below(random, 100);
        if (roll < walls || (own->slides && roll >= 94))
            *mb_canvas_at(&canvas, i % width, i / width) = roll < walls ? '#' : 'x';
    }
    const int32_t start = mb_random_between(random, 0, width * height - 1);
    const int32_t goal =
        (start + mb_random_between(random, 1, width * height - 1)) % (width * height);
    *mb_canvas_at(&canvas, start % width, start / width) = 'S';
    *mb_canvas_at(&canvas, goal % width, goal / width) = 'E';
    return canvas;
}

mb_path path_of(const char *letters)
{
    static const char names[] = "rdlu";
    uint8_t *moves = NEW(&test_arena, uint8_t, strlen(letters));
    for (size_t i = 0; letters[i]; i++)
        moves[i] = (uint8_t)(strchr(names, letters[i]) - names);
    return (mb_path){moves, strlen(letters)};
}

mb_answer proven(const mb_maze *maze)
{
    mb_answer truth = {0};
    mb_error error;
    proof = proof ? proof : must(mb_proof_create());
    if (!mb_prove(proof, maze, &truth, &error))
        fail_msg("%s", error.message);
    return truth;
}

mb_result solved(const char *solver, const mb_maze *maze, mb_request request)
{
    size_t index = 0;
    while (!equal(mb_solver_at(index)->name, solver))
        index++;
    if (!workspaces[index])
        workspaces[index] = must(mb_workspace_create(mb_solver_at(index)));
    const mb_result prepared = mb_prepare(workspaces[index], maze, &request);
    return prepared.status == MB_SOLVED ? mb_solve(workspaces[index], maze, &request) : prepared;
}

mb_verdict verdict_on(const char *solver, const mb_maze *maze, mb_answer truth)
{
    const mb_solver *own = mb_solver_find(solver);
    const mb_request request = {.want_path = true,
                                .want_tiles = maze->rules->has_tiles && own->counts_tiles};
    const mb_result result = solved(solver, maze, request);
    const outcome said = outcome_of(&result, own, &request);
    assert_int_equal(said.ending, ANSWERED);
    return mb_judge(maze, truth, &said.claim);
}

void assert_right(const char *solver, const mb_maze *maze, mb_answer truth)
{
    const mb_verdict verdict = verdict_on(solver, maze, truth);
    mb_canvas canvas;
    if (verdict != MB_RIGHT && mb_canvas_of_maze(&canvas, maze, &test_arena, &(mb_error){0}))
        fail_msg("%s%s: %s\n%s", solver,
                 format(&test_arena, " under %s, turns at %ju, facing %u", maze->rules->name,
                        (uintmax_t)maze->turn_cost, maze->facing),
                 mb_verdict_text(verdict), canvas.bytes);
    assert_int_equal(verdict, MB_RIGHT);
}

void assert_contains(const char *whole, const char *part)
{
    if (!strstr(whole, part))
        fail_msg("'%s' is not in '%s'", part, whole);
}

void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%.10g is not within %g of %.10g", value, tolerance, expected);
}
