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

TEST(utf16_is_read_in_both_byte_orders)
{
    for (size_t high = 0; high < 2; high++) {
        char bytes[2 + 2 * sizeof clean] = {0};
        bytes[high] = '\xfe';
        bytes[1 - high] = '\xff';
        for (size_t i = 0; clean[i]; i++)
            bytes[2 + 2 * i + 1 - high] = clean[i];
        warnings_for((mb_span){bytes, sizeof bytes - 2}, clean);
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
          CASE(utf16_is_read_in_both_byte_orders),
          CASE(ice_keeps_its_blank_rows_and_is_padded_with_ice),
          CASE(bad_files_are_refused_with_line_column_and_cause),
          CASE(the_vector_reader_and_the_careful_one_agree_at_every_width))
