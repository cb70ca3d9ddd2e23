#include "harness/support/crash.h"

#include <signal.h>

#include "tests/support/support.h"

enum { FAILURE = 1 << 8 };

/* The first two of each are one crash on two mazes, and the others are not that crash. */
static const char *const messages[][4] = {
#define TRACE(folder, line, end)                                                            \
    "Traceback (most recent call last):\n  File \"" folder "/a.py\", line 9, in <module>\n" \
    "    go()\n  File \"" folder "/a.py\", line " line ", in go\n    x[y]\n" end "\n"
    {TRACE("/copy-0", "4", "KeyError: (1, 2)"), "#.#\n" TRACE("/copy-1", "4", "KeyError: 'S'"),
     TRACE("/copy-0", "4", "IndexError: (1, 2)"), TRACE("/copy-0", "5", "KeyError: (1, 2)")},
    {"TypeError: no '3'\n    at go (/x/a.js:4:7)\n",
     "TypeError: no '11'\n    at go (/y/a.js:4:7)\n",
     "RangeError: no '3'\n    at go (/x/a.js:4:7)\n",
     "TypeError: no '3'\n    at go (/x/b.js:4:7)\n"},
#define JAVA(type, line)                                                                          \
    "java.lang." type "\n\tat java.base/java.util.List.get(List.java:64)\n\tat A.go(A.java:" line \
    ")\n"
    {JAVA("IndexException: 3 of 3", "4"), JAVA("IndexException: 9 of 9", "4"),
     JAVA("NullPointerException", "4"), JAVA("IndexException: 3 of 3", "5")},
    {"panicked at src/main.rs:4:7:\nlen is 3\n", "panicked at src/main.rs:4:7:\nlen is 25\n",
     "panicked at src/main.rs:5:7:\nlen is 3\n", ""},
    {"maze-0.txt:3: bad tile 'x' at 0xaf\n", "maze-1.txt:12: bad tile 'y' at 0xbe\n",
     "maze-0.txt:3: queue is full\n", ""},
};

TEST(a_crash_is_known_by_its_type_and_place)
{
    for (size_t i = 0; i < MB_COUNT(messages); i++)
        for (size_t k = 1; k < MB_COUNT(messages[i]); k++)
            assert_int_equal(identify_crash(FAILURE, messages[i][0]) ==
                                 identify_crash(FAILURE, messages[i][k]),
                             k == 1);
}

TEST(a_signal_is_known_by_its_number)
{
    assert_true(identify_crash(SIGSEGV, "going up") == identify_crash(SIGSEGV, "going down"));
    assert_true(identify_crash(SIGSEGV, "") != identify_crash(SIGFPE, ""));
}

RUN_TESTS(CASE(a_crash_is_known_by_its_type_and_place), CASE(a_signal_is_known_by_its_number))
