#include "harness/support/cgroup.h"
#include "harness/support/files.h"
#include "tests/support/support.h"

static const char *const limits[][2] = {
    {"jobs/memory.max", "5000\n"},
    {"jobs/7/memory.max", "max\n"},
    {"jobs/7/step: 1/memory.max", "4000\n"},
    {"jobs/8/memory.max", "6000\n"},
    {"free/memory.max", "max\n"},
    {"memory/memory.limit_in_bytes", "9000\n"},
    {"memory/slurm/memory.limit_in_bytes", "3000\n"},
    {"memory/slurm/job/memory.limit_in_bytes", "9223372036854771712\n"},
    {"cpu,memory/both/memory.limit_in_bytes", "2000\n"},
};

TEST(the_least_limit_of_a_group_and_those_above_it_holds)
{
    static const struct {
        const char *membership;
        size_t limit;
    } processes[] = {
        {"0::/jobs/7/step: 1\n", 4000},
        {"0::/jobs/7\n", 5000},
        {"0::/jobs/8\n", 5000},
        {"0::/free\n", SIZE_MAX},
        {"0::/\n", SIZE_MAX},
        {"5:cpu:/jobs\n4:memory:/slurm/job\n0::/free\n", 3000},
        {"4:memory:/docker/not-mounted\n", 9000},
        {"4:memory:/\n", 9000},
        {"3:cpu,memory:/both\n", 2000},
        {"1:name=memory:/slurm\n", SIZE_MAX},
        {"no colon\n1:\n::\n", SIZE_MAX},
        {"", SIZE_MAX},
    };
    mb_error error;
    const char *mounts = make_scratch_folder(&test_arena, &error);
    for (size_t i = 0; i < MB_COUNT(limits); i++) {
        const char *path = path_in(&test_arena, mounts, limits[i][0]);
        assert_true(make_folders(folder_of(&test_arena, path), &error) &&
                    write_file(path, span_from(limits[i][1]), &error));
    }
    for (size_t i = 0; i < MB_COUNT(processes); i++)
        assert_int_equal(cgroup_memory_limit(processes[i].membership, mounts), processes[i].limit);
    remove_scratch_folder(mounts);
}

RUN_TESTS(CASE(the_least_limit_of_a_group_and_those_above_it_holds))
