#include "harness/input/proofs.h"

#include <signal.h>

#include "harness/input/queries.h"
#include "harness/support/signals.h"
#include "tests/support/support.h"

enum { QUERIES = 300 };

static void fill_unproved(batch *work)
{
    const mb_recipe recipe = {mb_family_find("field"), 40, 40, 1};
    assert_true(add_generated_map(work, &recipe, QUERIES, &(input_options){0}, &(mb_error){0}));
}

/* Another thread may call the handler, where a test cannot fail. */
static struct {
    bool has_gone_wrong, has_ended;
    uint64_t done;
} told;

static void note_told(const char *activity, uint64_t done, uint64_t total)
{
    told.has_gone_wrong |= told.has_ended || (activity && (done <= told.done || total != QUERIES));
    told.has_ended = !activity;
    told.done = done;
}

TEST(each_query_gets_its_own_truth_and_progress_only_rises)
{
    SCRATCH_BATCH(work);
    fill_unproved(&work);
    assert_true(prove_on_all_cores(&work, note_told, &(mb_error){0}));
    EACH (asked, work.queries)
        assert_int_equal(asked->truth.cost, proven(&asked->maze).cost);
    assert_true(told.has_ended);
    assert_false(told.has_gone_wrong);
}

TEST(ctrl_c_stops_the_proofs)
{
    SCRATCH_BATCH(work);
    fill_unproved(&work);
    mb_error error;
    catch_signals();
    raise(SIGINT);
    assert_false(prove_on_all_cores(&work, NULL, &error));
    assert_string_equal(error.message, "interrupted");
    assert_true(forgive_interruption());
    release_signals();
}

RUN_TESTS(CASE(each_query_gets_its_own_truth_and_progress_only_rises),
          CASE(ctrl_c_stops_the_proofs))
