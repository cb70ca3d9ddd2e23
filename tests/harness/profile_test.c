/* Each program has one line that takes nearly all its time, and most never end. */
#include "harness/runner/profile.h"

#include <stdlib.h>

#include "harness/runner/outside.h"
#include "harness/support/files.h"
#include "tests/support/support.h"

static const char python_search[] = "def solve(*_):\n"
                                    "    seen = list(range(5000))\n"
                                    "    while True:\n"
                                    "        if -1 in seen:\n"
                                    "            break\n"
                                    "        abs(1)\n";

static const char javascript_search[] = "function solve() {\n"
                                        "  const seen = Array.from({ length: 5e4 }, String);\n"
                                        "  for (let key = 0; ; key--) {\n"
                                        "    if (seen.includes(`${key}!`)) break;\n"
                                        "  }\n"
                                        "}\n";

static const char *folder;

static int make_folder(__attribute__((unused)) void **state)
{
    folder = make_scratch_folder(&test_arena, &(mb_error){0});
    return folder == NULL;
}

static int remove_folder(__attribute__((unused)) void **state)
{
    remove_scratch_folder(folder);
    return 0;
}

static void write_program(const char *name, const char *start, const char *rest)
{
    const char *path = path_in(&test_arena, folder, name);
    const char *content = format(&test_arena, "%s%s", start, rest);
    assert_true(make_folders(folder_of(&test_arena, path), &(mb_error){0}));
    assert_true(write_file(path, span_from(content), &(mb_error){0}));
}

/* It runs in a copy of the folder. */
static hot_lines profile_of(solver_form form, const char *line, double seconds)
{
    const mb_maze maze = maze_of("grid4", "S.\n.E\n");
    const query asked = {maze, mb_ruleset_of(maze.rules)};
    const answer_options options = {.request = {.seconds = 60, .bytes = 200 << 20}};
    mb_error error;
    runner *tested = open_outside((outside_options){line, form, folder, .jobs = 1}, asked.rules,
                                  options, &error);
    hot_lines found = {0};
    if (!tested || !profile_solver(tested, &asked, seconds, &test_arena, &found, &error))
        fail_msg("%s", error.message);
    close_runner(tested);
    return found;
}

/* A busy machine may need longer to get as far as the line. */
static hot_line assert_dearest(solver_form form, const char *line, const char *file,
                               uint32_t number)
{
    for (int tenths = 4; tenths < 100; tenths *= 2) {
        const hot_lines found = profile_of(form, line, tenths / 10.0);
        if (found.count == 0)
            continue;
        assert_string_equal(found.items[0].file, file);
        assert_int_equal(found.items[0].number, number);
        return found.items[0];
    }
    fail_msg("%s gave no profile", line);
    return (hot_line){"", .source = ""};
}

TEST(an_operator_is_charged_to_its_own_line_in_a_file_of_any_name)
{
    write_program("it's \"\xc3\xa9\"\n.py", python_search, "solve()\n");
    const hot_line dearest = assert_dearest(COMMAND, "python3 it*.py", "it's \"\xc3\xa9\"\n.py", 4);
    assert_string_equal(dearest.source, "if -1 in seen:");
}

TEST(a_module_is_profiled_in_a_thread_and_leaves_no_cache)
{
    write_program("lib/search.py", python_search, "");
    write_program("main.py", "import threading, lib.search\n",
                  "threading.Thread(target=lib.search.solve).start()\n");
    assert_dearest(COMMAND, format(&test_arena, "cd '%s' && python3 main.py", folder),
                   path_in(&test_arena, folder, "lib/search.py"), 4);
    assert_false(exists(path_in(&test_arena, folder, "lib/__pycache__")));
}

TEST(the_standard_library_is_charged_to_the_line_that_calls_it)
{
    write_program("copies.py", "import copy\ndef solve(*_):\n    while True:\n",
                  "        copy.deepcopy([[0] * 50] * 50)\n");
    assert_dearest(FUNCTION, "copies.py:solve", "copies.py", 4);
}

TEST(a_notebook_has_lines_in_each_cell)
{
    write_program("day.ipynb", "{\"cells\": [{\"cell_type\": \"code\", \"source\": ",
                  "\"def solve(*_):\\n  while True:\\n    sum(range(9999))\"}]}");
    const hot_line dearest = assert_dearest(FUNCTION, "day.ipynb:solve", "day.ipynb, cell 1", 3);
    assert_string_equal(dearest.source, "sum(range(9999))");
}

TEST(a_program_that_runs_out_of_memory_has_a_profile)
{
    write_program("grows.py", "kept = []\nwhile True:\n", "    kept.append(list(range(9999)))\n");
    const hot_lines found = profile_of(COMMAND, "python3 grows.py", 60);
    assert_true(found.count > 0 && found.items[0].number == 3);
}

TEST(another_sitecustomize_still_runs)
{
    write_program("site/sitecustomize.py", python_search, "");
    write_program("main.py", "import sitecustomize\n", "sitecustomize.solve()\n");
    setenv("PYTHONPATH", "site", true);
    assert_dearest(COMMAND, "python3 main.py", "site/sitecustomize.py", 4);
    unsetenv("PYTHONPATH");
}

TEST(javascript_is_profiled_as_a_command_and_as_a_function)
{
    if (!find_in_path(&test_arena, "node"))
        skip();
    write_program("a #1.js", javascript_search, "solve();\n");
    assert_dearest(COMMAND, "node 'a #1.js' {}", "a #1.js", 4);
    write_program("search.mjs", "export ", javascript_search);
    assert_dearest(FUNCTION, "search.mjs:solve", "search.mjs", 4);
}

TEST(a_package_is_charged_to_the_line_that_calls_it)
{
    if (!find_in_path(&test_arena, "node"))
        skip();
    write_program("node_modules/search.js", javascript_search, "exports.solve = solve;\n");
    write_program("main.js", "const search = require('search');\n", "search.solve();\n");
    assert_dearest(COMMAND, "node main.js", "main.js", 2);
}

TEST(other_languages_give_no_lines_and_are_not_waited_for)
{
    assert_int_equal(profile_of(COMMAND, "sleep 86400", 86400).count, 0);
}

#define IN_FOLDER(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

RUN_TESTS(IN_FOLDER(an_operator_is_charged_to_its_own_line_in_a_file_of_any_name),
          IN_FOLDER(a_module_is_profiled_in_a_thread_and_leaves_no_cache),
          IN_FOLDER(the_standard_library_is_charged_to_the_line_that_calls_it),
          IN_FOLDER(a_notebook_has_lines_in_each_cell),
          IN_FOLDER(a_program_that_runs_out_of_memory_has_a_profile),
          IN_FOLDER(another_sitecustomize_still_runs),
          IN_FOLDER(javascript_is_profiled_as_a_command_and_as_a_function),
          IN_FOLDER(a_package_is_charged_to_the_line_that_calls_it),
          IN_FOLDER(other_languages_give_no_lines_and_are_not_waited_for))
