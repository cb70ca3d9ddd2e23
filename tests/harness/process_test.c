#include <pthread.h>
#include <unistd.h>

#include "harness/support/process.h"
#include "tests/support/support.h"

static void lose_the_core(void)
{
    usleep(200000);
}

TEST(a_job_is_timed_from_its_start_even_if_it_runs_before_its_parent_does)
{
    pthread_atfork(NULL, lose_the_core, NULL);
    job task = {(const char *[]){"sleep", "0.1", NULL}, .seconds = 60};
    assert_true(run_job(&task, &test_arena, &(mb_error){0}) && job_succeeded(&task));
    assert_true(task.elapsed >= 0.1);
}

RUN_TESTS(CASE(a_job_is_timed_from_its_start_even_if_it_runs_before_its_parent_does))
