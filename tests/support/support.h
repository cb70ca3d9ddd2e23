/* What the C tests share. Everything here fails the running test rather than return an error. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "generators/generator.h"
#include "harness/support/text.h"
#include "maze/base/random.h"
#include "maze/referee/referee.h"
#include "solvers/solver.h"

#define RUN_TESTS(...)                                                \
    int main(void)                                                    \
    {                                                                 \
        const struct CMUnitTest tests[] = {__VA_ARGS__};              \
        return cmocka_run_group_tests(tests, NULL, free_shared) != 0; \
    }
#define TEST(name) static void name(__attribute__((unused)) void **state)
#define CASE(name) cmocka_unit_test(name)

extern mb_arena test_arena;
int free_shared(void **state);

/* `rules` may be NULL, to tell them from the text. */
mb_maze maze_of(const char *rules, const char *drawing);
mb_canvas generated(mb_recipe recipe);

/* Each tile is wall with this chance in 100; on ice some are rough. S and E are anywhere. */
mb_canvas scattered(mb_random *random, const char *rules, int32_t width, int32_t height,
                    uint32_t walls);

mb_path path_of(const char *letters); /* r d l u */
mb_answer proven(const mb_maze *maze);

/* In a workspace that the solver keeps from call to call. */
mb_result solved(const char *solver, const mb_maze *maze, mb_request request);
mb_verdict verdict_on(const char *solver, const mb_maze *maze, mb_answer truth);

/* With its path and its tiles. Prints the maze if the answer is wrong. */
void assert_right(const char *solver, const mb_maze *maze, mb_answer truth);

void assert_contains(const char *whole, const char *part);
void assert_near(double value, double expected, double tolerance);

#endif
