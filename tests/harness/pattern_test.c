#include "harness/output/pattern.h"

#include <ctype.h>

#include "tests/support/support.h"

static bool finds(const char *source, const char *output)
{
    pattern compiled;
    assert_true(compile_pattern(&compiled, source, &(mb_error){0}));
    const bool is_found = matched_groups(&test_arena, &compiled, span_from(output)).length > 0;
    free_pattern(&compiled);
    return is_found;
}

TEST(an_escape_means_the_same_bytes_alone_and_in_a_list)
{
    for (const char *letter = "dDsSwW"; *letter; letter++)
        for (int byte = 1; byte < 256; byte++) {
            const int class = tolower(*letter);
            const bool is_in_class = class == 'd'   ? isdigit(byte)
                                     : class == 's' ? isspace(byte)
                                                    : isalnum(byte) || byte == '_';
            const bool is_meant = is_in_class == (class == *letter);
            const char output[] = {(char)byte, '\0'};
            assert_int_equal(finds(format(&test_arena, "\\%c", *letter), output), is_meant);
            assert_int_equal(finds(format(&test_arena, "[\\%c]", *letter), output), is_meant);
            assert_int_equal(finds(format(&test_arena, "[^\\%c]", *letter), output), !is_meant);
        }
}

TEST(a_list_ends_only_at_its_own_bracket)
{
    assert_true(finds("^[[:alpha:]\\d]+=\\d$", "a1b=2"));
    assert_true(finds("^[]\\d]+$", "1]2"));
    assert_true(finds("^[^]\\d]\\d$", "a1"));
    assert_false(finds("^[^]\\d]+$", "a1"));
    assert_true(finds("^[[\\d]+$", "[1"));
    assert_true(finds("a[\\s\\S]*b", "a,\n;b"));
}

RUN_TESTS(CASE(an_escape_means_the_same_bytes_alone_and_in_a_list),
          CASE(a_list_ends_only_at_its_own_bracket))
