#include <sys/stat.h>

#include "harness/input/plugin.h"
#include "harness/support/files.h"
#include "tests/support/support.h"

/* Opening a pipe that has no writer never ends. */
TEST(a_plugin_that_hangs_on_loading_is_refused)
{
    mb_error error;
    const char *folder = make_scratch_folder(&test_arena, &error);
    const char *path = path_in(&test_arena, folder, "stuck.so");
    assert_int_equal(mkfifo(path, 0600), 0);
    assert_null(open_plugin(&test_arena, path, 0.01, &error));
    remove_scratch_folder(folder);
    assert_int_equal(error.kind, MB_BAD_INPUT);
    assert_contains(error.message, "stuck.so: cannot load the plugin: it hangs");
}

RUN_TESTS(CASE(a_plugin_that_hangs_on_loading_is_refused))
