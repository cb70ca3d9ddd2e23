/* What mb_solve() does when mb_prepare() was not called, or failed. */
#include "solvers/search.h"
#include "tests/support/support.h"

TEST(an_unprepared_solver_answers_for_each_grid_that_it_is_given)
{
    const mb_maze open = maze_of("octile", "S..\n...\n..E\n"),
                  shut = maze_of("octile", "S..\n###\n..E\n");
    mb_workspace *workspace = mb_workspace_create(mb_solver_find("fast-prepared"));
    assert_int_equal(mb_solve(workspace, &open, &(mb_request){0}).cost, 2 * MB_OCTILE_DIAGONAL);
    assert_int_equal(mb_solve(workspace, &shut, &(mb_request){0}).status, MB_UNSOLVABLE);
    assert_int_equal(mb_solve(workspace, &open, &(mb_request){.bytes = 1}).status, MB_MEMORY);
    assert_int_equal(mb_solve(workspace, &open, &(mb_request){0}).status, MB_SOLVED);
    mb_workspace_free(workspace);
}

static void *prepare_at_length(mb_search *search, mb_arena *keep)
{
    ++*(int *)search->request.context;
    return mb_count_work(search, 1 << 20) ? keep : NULL;
}

static void solve_for_nothing(mb_search *search)
{
    mb_report_cost(search, 0);
}

TEST(a_preparation_stands_whether_it_succeeded_or_ran_out_of_time)
{
    const mb_solver solver = {MB_SOLVER_INTERFACE, .prepare = prepare_at_length,
                              .solve = solve_for_nothing};
    const mb_maze maze = maze_of("octile", "S.E\n");
    mb_workspace *workspace = mb_workspace_create(&solver);
    int preparations = 0;
    const mb_request ample = {.context = &preparations},
                     scant = {.work = 1, .context = &preparations};
    assert_int_equal(mb_prepare(workspace, &maze, &scant).status, MB_TIMEOUT);
    assert_int_equal(mb_solve(workspace, &maze, &ample).status, MB_TIMEOUT);
    assert_int_equal(mb_prepare(workspace, &maze, &ample).status, MB_SOLVED);
    assert_int_equal(mb_solve(workspace, &maze, &ample).status, MB_SOLVED);
    assert_int_equal(preparations, 2);
    mb_workspace_free(workspace);
}

RUN_TESTS(CASE(an_unprepared_solver_answers_for_each_grid_that_it_is_given),
          CASE(a_preparation_stands_whether_it_succeeded_or_ran_out_of_time))
