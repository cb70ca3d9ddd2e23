#include "harness/support/files.h"
#include "harness/support/system.h"
#include "maze/base/cgroup.h"
#include "maze/base/threads.h"
#include "tests/support/support.h"

static const char *const limits[][2] = {
    {"jobs/memory.max", "5000\n"},
    {"jobs/cpu.max", "400000 100000\n"},
    {"jobs/7/memory.max", "max\n"},
    {"jobs/7/cpu.max", "max 100000\n"},
    {"jobs/7/step: 1/memory.max", "4000\n"},
    {"jobs/7/step: 1/cpu.max", "75000 50000\n"},
    {"jobs/8/memory.max", "6000\n"},
    {"jobs/8/cpu.max", "800000 100000\n"},
    {"jobs/9/cpu.max", "1000 100000\n"},
    {"free/memory.max", "max\n"},
    {"free/cpu.max", "max 100000\n"},
    {"damaged/memory.max", ""},
    {"damaged/cpu.max", "100000\n"},
    {"memory/memory.limit_in_bytes", "9000\n"},
    {"memory/slurm/memory.limit_in_bytes", "3000\n"},
    {"memory/slurm/job/memory.limit_in_bytes", "9223372036854771712\n"},
    {"cpu,memory/both/memory.limit_in_bytes", "2000\n"},
    {"cpu,memory/both/cpu.cfs_quota_us", "250000\n"},
    {"cpu,memory/both/cpu.cfs_period_us", "100000\n"},
    {"cpuacct,cpu/cpu.cfs_quota_us", "-1\n"},
    {"cpuacct,cpu/cpu.cfs_period_us", "100000\n"},
    {"cpuacct,cpu/pod/cpu.cfs_quota_us", "100000\n"},
    {"cpuacct,cpu/pod/cpu.cfs_period_us", "20000\n"},
    {"cpuset/pod/cpu.cfs_quota_us", "100000\n"},
    {"cpuset/pod/cpu.cfs_period_us", "100000\n"},
};

static void plant(const char *folder, const char *name, const char *content)
{
    mb_error error;
    const char *path = path_in(&test_arena, folder, name);
    assert_true(make_folders(folder_of(&test_arena, path), &error) &&
                write_file(path, span_from(content), &error));
}

TEST(the_least_limit_of_a_group_and_those_above_it_holds)
{
    static const struct {
        const char *membership;
        size_t bytes, cores;
    } processes[] = {
        {"0::/jobs/7/step: 1\n", 4000, 2},
        {"0::/jobs/7\n", 5000, 4},
        {"0::/jobs/8\n", 5000, 4},
        {"0::/jobs/9\n", 5000, 1},
        {"0::/free\n", SIZE_MAX, SIZE_MAX},
        {"0::/damaged\n", SIZE_MAX, SIZE_MAX},
        {"0::/\n", SIZE_MAX, SIZE_MAX},
        {"5:cpu:/jobs\n4:memory:/slurm/job\n0::/free\n", 3000, SIZE_MAX},
        {"4:memory:/docker/not-mounted\n", 9000, SIZE_MAX},
        {"4:memory:/\n", 9000, SIZE_MAX},
        {"3:cpu,memory:/both\n", 2000, 3},
        {"3:cpuset:/pod\n2:cpuacct,cpu:/pod/absent\n", SIZE_MAX, 5},
        {"2:cpuacct,cpu:/\n", SIZE_MAX, SIZE_MAX},
        {"1:name=memory:/slurm\n", SIZE_MAX, SIZE_MAX},
        {"no colon\n1:\n::\n", SIZE_MAX, SIZE_MAX},
        {"", SIZE_MAX, SIZE_MAX},
    };
    mb_error error;
    const char *root = make_scratch_folder(&test_arena, &error);
    assert_int_equal(mb_cgroup_cores(root), SIZE_MAX); /* as on a system without groups */
    for (size_t i = 0; i < MB_COUNT(limits); i++)
        plant(path_in(&test_arena, root, "sys/fs/cgroup"), limits[i][0], limits[i][1]);
    for (size_t i = 0; i < MB_COUNT(processes); i++) {
        plant(root, "proc/self/cgroup", processes[i].membership);
        assert_int_equal(mb_cgroup_bytes(root), processes[i].bytes);
        assert_int_equal(mb_cgroup_cores(root), processes[i].cores);
    }
    remove_scratch_folder(root);
}

TEST(a_process_that_is_kept_to_one_core_starts_one_thread)
{
#ifndef __linux__
    skip(); /* only Linux has the mask */
#endif
    const uint32_t threads = mb_thread_count();
    const core_set before = stay_on_this_core();
    assert_int_equal(mb_core_count(), 1);
    assert_int_equal(mb_thread_count(), 1);
    allow_cores(before);
    assert_int_equal(mb_thread_count(), threads);
}

RUN_TESTS(CASE(the_least_limit_of_a_group_and_those_above_it_holds),
          CASE(a_process_that_is_kept_to_one_core_starts_one_thread))
