#include "harness/support/excerpt.h"
#include "tests/support/support.h"

/* Lines that are numbered from 1, and arrive one by one. */
static const char *excerpt_of(int32_t lines, int32_t width)
{
    text written = {.arena = &test_arena};
    for (int32_t line = 1; line <= lines; line++) {
        putf(&written, "%-*d\n\n", width, line);
        drop_middle(&written);
        assert_true(written.length < 9000);
    }
    return outer_lines(&test_arena, span_of(&written));
}

TEST(a_few_lines_are_shown_whole)
{
    assert_string_equal(excerpt_of(0, 0), "");
    assert_string_equal(excerpt_of(2, 0), "\n    1\n    2");
    assert_null(strstr(excerpt_of(12, 0), "..."));
}

TEST(many_lines_are_shown_by_their_two_ends)
{
    assert_string_equal(excerpt_of(9999, 0),
                        "\n    1\n    2\n    3\n    4\n    5\n    6\n    ..."
                        "\n    9994\n    9995\n    9996\n    9997\n    9998\n    9999");
}

TEST(long_lines_leave_room_in_a_message_for_the_last)
{
    const char *shown = excerpt_of(50, 300);
    assert_true(strlen(shown) <= 750);
    assert_contains(shown, "\n    1 ");
    assert_contains(shown, "\n    ...\n    50 ");
}

RUN_TESTS(CASE(a_few_lines_are_shown_whole), CASE(many_lines_are_shown_by_their_two_ends),
          CASE(long_lines_leave_room_in_a_message_for_the_last))
