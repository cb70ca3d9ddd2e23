#include "harness/options/ini.h"
#include "tests/support/support.h"

/* Every section and entry with its line, or else the error. */
static const char *parsed(const char *file)
{
    ini_file sections;
    mb_error error;
    if (!parse_ini(&(mb_reader){&test_arena}, span_from(file), &sections, &error))
        return format(&test_arena, "%zu:%zu: %s", error.line, error.column, error.message);
    text out = {.arena = &test_arena};
    EACH (section, sections) {
        putf(&out, "%zu[%s]", section->line, section->name);
        EACH (entry, section->entries)
            putf(&out, "%zu(%s|%s)", entry->line, entry->key, entry->value);
    }
    return string_of(&out);
}

TEST(entries_keep_their_lines_and_their_whole_values)
{
    assert_string_equal(parsed("Title: mine\n; a\n# b\n// c\n```\n\f\n"
                               "Turn_Cost = 5\n"
                               "[ empty ] ; d\n"
                               "[next]\n"
                               "  run: a=1 ; b #c\n"
                               "  files =\n"),
                        "1[]7(turn-cost|5)8[empty]9[next]10(run|a=1 ; b #c)11(files|)");
}

TEST(the_first_bad_line_is_named)
{
    assert_contains(parsed("[a]\nwords\n[b"), "2:1: expected 'key = value'");
    assert_contains(parsed("[a]\nwords ; x = 1"), "2:1: expected 'key = value'");
    assert_contains(parsed("\n[abc"), "2:4: this heading has no ']'");
    assert_contains(parsed("[a] b"), "1:1: a heading is a name");
}

TEST(a_line_may_have_65536_bytes)
{
    text line = {.arena = &test_arena};
    put(&line, "k=");
    put_repeated(&line, 'v', 65534);
    assert_string_equal(parsed(line.bytes), format(&test_arena, "1[]1(k|%s)", line.bytes + 2));
    put_char(&line, 'v');
    assert_contains(parsed(line.bytes), "longer than the limit");
}

RUN_TESTS(CASE(entries_keep_their_lines_and_their_whole_values), CASE(the_first_bad_line_is_named),
          CASE(a_line_may_have_65536_bytes))
