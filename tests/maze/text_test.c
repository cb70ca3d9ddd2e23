#include "tests/support/support.h"

static const char clean[] = "#####\n#..E#\n#S#.#\n#####\n";

static const char *redrawn(mb_maze maze)
{
    mb_canvas canvas;
    assert_true(mb_canvas_of_maze(&canvas, &maze, &test_arena, &(mb_error){0}));
    return canvas.bytes;
}

static void keep_warning(void *context, size_t line, const char *message)
{
    putf(context, "%zu: %s\n", line, message);
}

static const char *warnings_for(mb_span file, const char *expected_maze)
{
    text warnings = {.arena = &test_arena};
    mb_maze maze;
    mb_error error;
    if (!mb_read_text(&(mb_reader){&test_arena, NULL, keep_warning, &warnings}, file, &maze,
                      &error))
        fail_msg("%s", error.message);
    assert_string_equal(redrawn(maze), expected_maze);
    return string_of(&warnings);
}

TEST(ordinary_files_give_the_clean_maze_and_say_what_was_skipped)
{
    static const char *const files[][2] = {
        {"#####\r\n#..E#\r\n#S#.#\r\n#####\r\n", ""},
        {"#####\r#..E#\r#S#.#\r#####", ""},
        {"\xef\xbb\xbf#####\n#..E#\n#S#.#\n#####", ""},
        {"#####  \n#..e#\t\n#s#.#\n#####\n\n\n", ""},
        {"\n\n#####\n#..E#\n#S#.#\n#####\n", "1: skipped a blank line"},
        {"Day 16 input\n#####\n#..E#\n#S#.#\n#####\n", "1: skipped a title"},
        {"# My maze\n\n```text\n#####\n#..E#\n#S#.#\n#####\n```\n", "3: skipped a Markdown fence"},
        {"    #####\n    #..E#\n    #S#.#\n    #####\n", "1: skipped the indentation"},
        {"#####\n#..E# // the end\n#S#.#\n#####\n", "2: skipped // comments"},
        {"#####\n#..E#\n#S#.#\n###\n", "4: padded 1 short row with wall"},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++)
        assert_contains(warnings_for(span_from(files[i][0]), clean), files[i][1]);
    assert_string_equal(warnings_for(span_from(clean), clean), "");
}

static mb_span as_utf16(const uint16_t *units, bool is_big_endian)
{
    text file = {.arena = &test_arena};
    for (; *units; units++) {
        put_char(&file, (char)(is_big_endian ? *units >> 8 : *units));
        put_char(&file, (char)(is_big_endian ? *units : *units >> 8));
    }
    return span_of(&file);
}

TEST(utf16_is_read_in_both_byte_orders_with_or_without_a_mark)
{
    static const uint16_t marked[] = u"\ufeff#####\n#..E#\n#S#.#\n#####\n";
    for (int is_big_endian = 0; is_big_endian < 2; is_big_endian++) {
        warnings_for(as_utf16(marked, is_big_endian), clean);
        warnings_for(as_utf16(marked + 1, is_big_endian), clean);
    }
}

TEST(a_surrogate_pair_is_one_character_and_half_of_one_spoils_no_title)
{
    mb_error error;
    assert_false(mb_read_text(&(mb_reader){&test_arena}, as_utf16(u"S.\U0001f98c.E", false),
                              &(mb_maze){0}, &error));
    assert_contains(error.message, "U+1F98C");
    warnings_for(as_utf16(u"Day \xdd8c 16 \xd83e\n#####\n#..E#\n#S#.#\n#####\n", false), clean);
}

TEST(a_map_is_known_wherever_its_head_cuts_a_surrogate_pair)
{
    for (size_t place = 250; place < 260; place++) {
        uint16_t units[300] = u"type octile\n";
        for (size_t i = strlen("type octile\n"); i < place; i++)
            units[i] = ' ';
        memcpy(units + place, u"\U0001f98c", 2 * sizeof *units);
        assert_true(mb_is_map(&(mb_reader){&test_arena}, as_utf16(units, false)));
    }
}

TEST(ice_keeps_its_blank_rows_and_is_padded_with_ice)
{
    assert_contains(warnings_for(span_from("S X\n\n#\xc2\xa0"
                                           "E\n   \n"),
                                 "S x\n   \n# E\n   \n"),
                    "with ice");
    assert_contains(warnings_for(span_from("\nS E\n"), "S E\n"), "skipped an empty line");
}

TEST(bad_files_are_refused_with_line_column_and_cause)
{
    static const struct {
        const char *file;
        size_t line, column;
        const char *cause;
    } files[] = {
        {"", 1, 1, "empty"},
        {"..E\n", 1, 1, "no start"},
        {"\nS..\n", 2, 1, "no end"},
        {"S.E\n..E\n", 2, 3, "a second 'E'"},
        {"S..\n.?E\n", 2, 2, "'?' is not a tile"},
        {"##o##\n#S.E#\n", 1, 3, "'o' is not a tile"},
        {"S\t E\n", 1, 2, "a tab"},
        {"S.E\n\nS.E\n", 3, 1, "a second maze"},
        {"S..\n\n..E\n", 2, 1, "a blank line"},
        {"#SE#\n", 1, 1, "--rules"},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        mb_error error;
        assert_false(mb_read_text(&(mb_reader){&test_arena}, span_from(files[i].file),
                                  &(mb_maze){0}, &error));
        assert_contains(error.message, files[i].cause);
        assert_int_equal(error.line, files[i].line);
        assert_int_equal(error.column, files[i].column);
    }
}

/* A title sends a file down the careful path. */
TEST(the_vector_reader_and_the_careful_one_agree_at_every_width)
{
    mb_random random = {1};
    for (int32_t width = 2; width < 270; width++) {
        const char *rules = width % 2 ? "ice" : "reindeer";
        const mb_canvas canvas = scattered(&random, rules, width, 1 + width % 5, 30);
        assert_string_equal(redrawn(maze_of(rules, canvas.bytes)), canvas.bytes);
        assert_string_equal(
            redrawn(maze_of(rules, format(&test_arena, "A title\n%s", canvas.bytes))),
            canvas.bytes);
        const int32_t x = mb_random_between(&random, 0, width - 1);
        mb_error error;
        *mb_canvas_at(&canvas, x, 0) = '-';
        assert_false(mb_read_text(&(mb_reader){&test_arena, mb_rules_find(rules)},
                                  mb_canvas_text(&canvas), &(mb_maze){0}, &error));
        assert_int_equal(error.column, x + 1);
    }
}

RUN_TESTS(CASE(ordinary_files_give_the_clean_maze_and_say_what_was_skipped),
          CASE(utf16_is_read_in_both_byte_orders_with_or_without_a_mark),
          CASE(a_surrogate_pair_is_one_character_and_half_of_one_spoils_no_title),
          CASE(a_map_is_known_wherever_its_head_cuts_a_surrogate_pair),
          CASE(ice_keeps_its_blank_rows_and_is_padded_with_ice),
          CASE(bad_files_are_refused_with_line_column_and_cause),
          CASE(the_vector_reader_and_the_careful_one_agree_at_every_width))
