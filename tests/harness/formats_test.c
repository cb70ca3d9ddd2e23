#include "tests/support/support.h"

#include "harness/formats/write.h"
#include "harness/input/defaults.h"
#include "harness/puzzle/promises.h"

static bool try_reading(mb_span file, reading_request request, grid_file *read, mb_error *error)
{
    request.usual = usual_rules_by_tiles();
    return read_grid_file(&test_arena, file, &request, read, error);
}

static grid_file read_with(mb_span file, reading_request request)
{
    grid_file read;
    mb_error error;
    if (!try_reading(file, request, &read, &error))
        fail_msg("%zu:%zu: %s\n%s", error.line, error.column, error.message, file.bytes);
    if (read.is_tidy)
        read.board = board_of(&test_arena, &read.maze);
    return read;
}

static const char *plainly(const grid_file *read)
{
    return write_board(&test_arena, &(file_style){0}, read->rules, &read->board).bytes;
}

/* All of them are this maze, and are written back byte for byte. */
static const char walkable[] = "S.#.\n#...\n..#E\n";
static const char *const walkable_files[] = {
    "A # \n#   \n  #B\n",
    "3 4\nA.#.\n#...\n..#B",
    "4,3\nS.#.\n#...\n..#G\n",
    "S * \n*   \n  *E\n",
    "P % \n%   \n  %.\n",
    "0010\n1000\n0010\n",
    "1,1,0,1\n0,1,1,1\n1,1,0,1\n",
    "0;0;1;0;\n1;0;0;0;\n0;0;1;0;\n",
    "0\t0\t1\t0\n1\t0\t0\t0\n0\t0\t1\t0",
    "\"0\",\"0\",\"1\",\"0\"\n\"1\",\"0\",\"0\",\"0\"\n\"0\",\"0\",\"1\",\"0\"\n",
    "3 4\n0 0 1 0\n1 0 0 0\n0 0 1 0\n",
    "A . # .\n# . . .\n. . # B\n",
    "[[0,0,1,0],[1,0,0,0],[0,0,1,0]]",
    "{\"name\": \"a\", \"grid\": [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]]}\n",
    "grid = np.array([[0., 0., 1., 0.],\n  [1., 0., 0., 0.],\n  [0., 0., 1., 0.]])\n",
    "3\n4\nA.#.\n#...\n..#B\n",
    "vec![vec![0, 0, 1, 0], vec![1, 0, 0, 0], vec![0, 0, 1, 0]]",
    "  [0,0,1,0],\n  [1,0,0,0],\n  [0,0,1,0]\n",
    "[[0 0 1 0]\n [1 0 0 0]\n [0 0 1 0]]\n",
    "int maze[3][4] = {\n {0, 0, 1, 0},\n {1, 0, 0, 0},\n {0, 0, 1, 0},\n};\n",
    "((True, True, False, True), (False, True, True, True), (True, True, False, True))",
    "[0, 0, -1, 0],\n[-1, 0, 0, 0],\n[0, 0, -1, 0]\n",
    "[['A', '.', '#', '.'], ['#', '.', '.', '.'], ['.', '.', '#', 'B']]",
    "[\n  \"A.#.\",\n  \"#...\",\n  \"..#B\"\n]\n",
    "maze = 'A.#.\\n#...\\n..#B\\n';\n",
    "s = \"A.#.\\n\" +\n    \"#...\\n\" +\n    \"..#B\";\n",
    "maze = '''\nA.#.\n#...\n..#B\n'''\n",
};

TEST(each_format_gives_the_maze_and_is_written_back_as_it_was)
{
    for (size_t i = 0; i < MB_COUNT(walkable_files); i++) {
        const grid_file read = read_with(span_from(walkable_files[i]), (reading_request){0});
        assert_string_equal(plainly(&read), walkable);
        assert_string_equal(read.rules->core.name, "grid4");
        assert_string_equal(write_board(&test_arena, &read.style, read.rules, &read.board).bytes,
                            walkable_files[i]);
    }
}

TEST(ordinary_changes_to_a_file_change_nothing_and_are_noted)
{
    static const char *const files[][2] = {
        {"\xef\xbb\xbf"
         "A.#.\r\n#...\r\n..#B\r\n\r\n",
         "rows of characters"},
        {"My first maze\n\n0,0,1,0\n1,0,0,0\n0,0,1,0\n", "skipped a title"},
        {"```\nA.#.\n#...\n..#B\n```\n", "Markdown fence"},
        {"sep=;\n0;0;1;0\n1.0;0;0;0\n0;0;1;0\n", "CSV"},
        {"// such as [[0,0],[0,0]]\n0 0 1 0\n1 0 0 0\n0 0 1 0\n", "skipped // comments"},
        {"> A.#.\n> #...\n> ..#B\n", "skipped the >"},
        {"  A.#.  \n  #...\n  ..#B\t\n", "indentation"},
        {"A.#.\n\n#...\n\n..#B\n", "blank line after each row"},
        {"A #\n#\n  #B\n", "padded 2 short rows with floor"},
        {"0\u00a00\u00a01\u00a00\n1\u00a00\u00a00\u00a00\n0\u00a00\u00a01\u00a00\n",
         "spaced values"},
        {"A\u00a0.\u00a0#\u00a0.\n#\u00a0.\u00a0.\u00a0.\n.\u00a0.\u00a0#\u00a0B\n",
         "spaced values"},
        {"A.#. //\n#... // 1\n..#B // 2\n", "skipped // comments"},
        {"\u250c\u2500 Level one \u2500\u2510\nS.#.\n#...\n..#E\n", "skipped a title"},
        {"7036 45\nS.#.\n#...\n..#E\n", "skipped a title"},
        {"[[0,0,1,0], // top\n [1,0,0,0], # middle\n [0,0,1,0]]", "took 0 for floor"},
        {"[[0,0,1,0],\n // [1,1,1,1],\n [1,0,0,0],\n [0,0,1,0]]", ":2: note: skipped comments"},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        const grid_file read = read_with(span_from(files[i][0]), (reading_request){0});
        assert_string_equal(plainly(&read), walkable);
        assert_contains(join(&test_arena, read.notes, "\n"), files[i][1]);
    }
}

TEST(flags_name_characters_and_numbers)
{
    static const struct {
        const char *file;
        legend named;
    } files[] = {
        {"aoxo\nxooo\nooxb\n", {"x", NULL, "a", "b"}},
        {"S.T.\n#O..\n..#E\n", {"T", "O"}},
        {"S\u2b1c\u2b1b\ufe0f\u2b1c\n\u2b1b\u2b1c\u2b1c\u2b1c\n\u2b1c\u2b1c\u2b1bE\n", {"\u2b1b"}},
        {"2,0,10,0\n1,0,0,0\n0,0,1,3\n", {"1,10", NULL, "2", "3"}},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        const grid_file read =
            read_with(span_from(files[i].file), (reading_request){.named = files[i].named});
        assert_string_equal(plainly(&read), walkable);
    }
}

TEST(spaces_at_the_edge_are_floor_and_a_size_above_two_columns_is_no_row)
{
    const grid_file spaces = read_with(span_from("   \nA#B\n###\n"), (reading_request){0});
    assert_string_equal(plainly(&spaces), "...\nS#E\n###\n");
    const grid_file narrow = read_with(span_from("3 2\n1 2\n3 4\n5 6\n"), (reading_request){0});
    assert_string_equal(plainly(&narrow), "12\n34\n56\n");
}

TEST(a_row_that_is_all_indent_is_floor_and_ends_with_no_space)
{
    const grid_file read = read_with(span_from("A# \n  #B \n  \n  ## \n"), (reading_request){0});
    assert_string_equal(plainly(&read), "S#.\n#E.\n...\n##.\n");
    assert_null(strstr(join(&test_arena, read.notes, "\n"), "every row ends"));
}

TEST(a_size_in_the_text_round_a_matrix_is_that_of_each_maze)
{
    const grid_file model = read_with(span_from("int a2[1][2] = {{0, 0}};"), (reading_request){0});
    const grid_file other = read_with(span_from("0\n0\n0\n"), (reading_request){0});
    assert_string_equal(write_board(&test_arena, &model.style, model.rules, &other.board).bytes,
                        "int a2[3][1] = {{0}, {0}, {0}};");
}

TEST(three_values_are_weights)
{
    const grid_file read = read_with(span_from("1 0 65535\n2 3 4.0\n"), (reading_request){0});
    assert_string_equal(read.rules->core.name, "weighted");
    assert_string_equal(plainly(&read), "1,0,65535\n2,3,4\n");
    const grid_file marked =
        read_with(span_from("S9#\n.2E\n"), (reading_request){mb_ruleset_find("weighted")});
    assert_string_equal(plainly(&marked), "190\n121\n");
}

TEST(a_refusal_has_the_place_the_cause_and_the_remedy)
{
    static const struct {
        const char *file;
        size_t line, column;
        const char *words;
    } files[] = {
        {"A.#\n.?B\n", 2, 2, "'?' is no known tile. The file does not show"},
        {"A.#\nA.B\n", 2, 1, "a second start"},
        {"A.#\n...\n", 1, 1, "no goal: mark it"},
        {"A.#\n\n..B\n", 2, 1, "a blank line"},
        {"..#\n...\n", 1, 1, "give --from X,Y"},
        {"3 3\nA.#\n..B\n", 1, 1, "2 rows of 3 tiles follow"},
        {"3 3\nS.E\n...\n", 1, 1, "2 rows of 3 tiles follow"},
        {"S.\u200b\n..E\n", 1, 3, "(U+200B) is no known tile"},
        {"0,1\n0,1\n", 1, 1, "corners differ: choose with --wall"},
        {"11111\n10001\n10101\n10001\n11111\n", 1, 1, "border may be either"},
        {"0,1,0\n0,0\n0,0,0\n", 2, 1, "has 2 tiles, but the first has 3"},
        {"0,1,0\n0,,0\n", 2, 3, "an empty cell"},
        {"0,1,2\n0,0,1\n1,0,0\n", 1, 1, "number the columns"},
        {"1,2,3\n0,1,0\n0,0,0\n", 1, 1, "number the columns"},
        {"1 1 1 1\n1 2 0 1\n1 0 3 1\n", 2, 3, "a mark or a weight"},
        {"A.#.\n..#B\n.ab.\n", 3, 2, "'a' is no known tile"},
        {"[0,0],\n[0,1],\n...\n[0,0]\n", 3, 1, "expected another row"},
        {"1,2\n3,65536\n", 2, 3, "from 1 to 65535"},
        {"1,2\n-1,4\n", 2, 1, "add --wall -1"},
        {"1,2\n2.5,4\n", 2, 1, "whole numbers"},
        {"[[0,1],\n [0,0]", 1, 1, "not closed"},
        {"a = [[0,0]]\nb = [[0,0]]", 2, 5, "a second matrix"},
        {"[\"A.\",\n \".B\"", 1, 2, "not closed"},
        {"<map>\n<layer/></map>", 1, 1, "Tiled maps"},
        {"+---+\n|   |\n+---+\n", 1, 1, "--rules cells"},
        {"P5 2 2 255\n.", 0, 0, "cut short"},
        {"P2 2 1 9\n1 10\n", 0, 0, "pixel at 1,0"},
        {"P5 20000 20000 255\n", 0, 0, "too large"},
        {"\x89PNG\r\n", 0, 0, "damaged"},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        mb_error error;
        assert_false(
            try_reading(span_from(files[i].file), (reading_request){0}, &(grid_file){0}, &error));
        assert_contains(error.message, files[i].words);
        assert_int_equal(error.line, files[i].line);
        assert_int_equal(error.column, files[i].column);
    }
}

TEST(only_near_white_is_floor_and_two_gaps_are_the_ends)
{
    const char file[] = "P2 # a map\n4 3 1000\n0 1000 0 800\n0 910 1000 0\n800 0 1000 0\n";
    const grid_file read = read_with(span_from(file), (reading_request){0});
    assert_string_equal(plainly(&read), "#S##\n#..#\n##E#\n");
    assert_int_equal(read.style.ends, BY_GAPS);
}

static void assert_reads_back(const input_promises *promised, const grid_file *model, legend named,
                              const char *family, uint64_t seed)
{
    mb_recipe recipe = {mb_any_family_find(family), 5 + (int32_t)(seed % 9),
                        5 + (int32_t)(seed % 4), seed, .anywhere = seed % 2};
    mb_board board;
    mb_error error;
    assert_true(built_in_puzzle.draw(&recipe, NULL, promised, &test_arena, &board, &error));
    assert_true(check_writable(promised, model->rules, &board, &error));
    const mb_span file = write_board(&test_arena, &promised->style, model->rules, &board);
    const grid_file again = read_with(file, (reading_request){model->rules, .named = named});
    assert_true(same_board(&again.board, &board));
}

TEST(a_maze_drawn_for_a_style_reads_back_as_itself)
{
    const grid_file gaps =
        read_with(span_from("P2 3 3 1\n0 1 0\n0 1 0\n0 1 0\n"), (reading_request){0});
    for (uint64_t seed = 0; seed < 20; seed++) {
        for (size_t i = 0; i < MB_COUNT(walkable_files); i++) {
            const grid_file model = read_with(span_from(walkable_files[i]), (reading_request){0});
            const char *wall = model.style.tiles.wall;
            const legend named = {*model.style.quote ? (char[]){wall[1], '\0'} : wall};
            assert_reads_back(&(input_promises){model.style}, &model, named, "field", seed);
        }
        for (file_kind kind = PNG_IMAGE; kind <= TEXT_PGM; kind++)
            assert_reads_back(&(input_promises){{kind, .ends = BY_GAPS}}, &gaps, (legend){0},
                              "puzzle", seed);
        const grid_file digits = read_with(span_from("2\n12\n39\n"), (reading_request){0});
        assert_reads_back(&(input_promises){digits.style}, &digits, (legend){0}, "steep", seed);
    }
}

static grid_file any_grid(const char *file)
{
    grid_file read;
    mb_error error;
    if (!read_any_grid(&test_arena, span_from(file), "grid", &read, &error))
        fail_msg("%zu:%zu: %s\n%s", error.line, error.column, error.message, file);
    return read;
}

TEST(any_grid_is_written_back_without_what_was_skipped)
{
    static const struct {
        const char *file;
        extent size;
        const char *written; /* NULL for the file itself */
    } files[] = {
        {"// a\n[\"]#\n", {4, 2}},
        {"Title\n#...#", {5, 2}},
        {"3 3\n0 1\n1 0\n", {2, 3}},
        {"a,b\nc,d\n", {2, 2}},
        {"a\t \n \td\n", {2, 2}},
        {"10 20\n30 40\n", {5, 2}},
        {"[[10,-2],[3,4]]\n", {2, 2}},
        {"  a\n   \n", {3, 2}},
        {"\u2b1b\ufe0f\u00a0 \n", {4, 1}},
        {"\xe9\n\xa0\n", {1, 2}},
        {"\xef\xbb\xbf\r\nab\r\ncd\r\n \r\n\t", {2, 2}, "ab\ncd\n"},
        {"My grid\n.#\n#.\n", {2, 2}, ".#\n#.\n"},
        {"My grid\nabc\ndef\n", {3, 2}, "abc\ndef\n"},
        {"Day 16\n.//a\n//bc\n", {4, 2}, ".//a\n//bc\n"},
        {"#S.E# // row\n", {5, 1}, "#S.E#\n"},
        {"  S x\n// mid\n#   #\n  E  \n", {5, 3}, "  S x\n#   #\n  E  \n"},
        {"My maze\n|-7F\nF-7|\n", {4, 2}, "|-7F\nF-7|\n"},
        {"2 4\n.#..\n#...\n", {4, 2}},
        {"1 20\n300 4\n", {2, 2}},
        {"grid = [['a', 1], ['b', 2]]\n# end", {2, 2}},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        const grid_file read = any_grid(files[i].file);
        assert_int_equal(read.size.width, files[i].size.width);
        assert_int_equal(read.size.height, files[i].size.height);
        assert_string_equal(
            write_in_alphabet(&test_arena, &read.style, &read.symbols, NULL, &read.board).bytes,
            files[i].written ? files[i].written : files[i].file);
    }
}

TEST(any_grid_that_is_ragged_or_empty_is_refused)
{
    static const struct {
        const char *file;
        size_t line;
        const char *words;
    } files[] = {
        {"..\n..\n.\n..\n", 3, "has 1 tile, but the first has 2"},
        {"..\n..\n###\n", 3, "has 3 tiles"},
        {"abc\ndef\ngh\n", 3, "has 2 tiles"},
        {"....\n....\n.ab\n", 3, "has 3 tiles"},
        {"..\n\n..\n", 2, "a blank line"},
        {"", 0, "no grid"},
        {"\n\n", 0, "no grid"},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        mb_error error;
        assert_false(
            read_any_grid(&test_arena, span_from(files[i].file), "grid", &(grid_file){0}, &error));
        assert_contains(error.message, files[i].words);
        assert_int_equal(error.line, files[i].line);
    }
}

/* What people put round a maze. Each is a bit. */
enum {
    TITLE = 1 << 0,
    TEXT_BELOW = 1 << 1,
    FENCE = 1 << 2,
    SIZE = 1 << 3,
    COMMENT_AFTER_ROW = 1 << 4,
    COMMENT_LINE = 1 << 5,
    DOUBLE_SPACING = 1 << 6,
    LITERAL = 1 << 7,
    INDENT = 1 << 8,
    QUOTATION = 1 << 9,
    TRAILING_BLANKS = 1 << 10,
    BLANK_LINES = 1 << 11,
    WINDOWS = 1 << 12,
    EVERY_MIX = 1 << 13
};

/* A maze in these tiles: wall, floor, start and goal. */
static const char *decorated(const char *tiles, unsigned mix)
{
    static const char *const rows[] = {"000000000", "021101110", "010111030", "000000000"};
    strings lines = {0};
    const char *above[] = {mix & BLANK_LINES ? "" : NULL, mix & TITLE ? "# Our maze, day 16" : NULL,
                           mix & FENCE ? "```text" : NULL, mix & LITERAL ? "maze = \"\"\"" : NULL,
                           mix & SIZE ? "4 9" : NULL};
    const char *below[] = {mix & COMMENT_LINE ? "// That is all" : NULL,
                           mix & LITERAL ? "\"\"\"" : NULL, mix & FENCE ? "```" : NULL,
                           mix & TEXT_BELOW ? "The best path costs 7." : NULL,
                           mix & BLANK_LINES ? "" : NULL};
    for (size_t i = 0; i < MB_COUNT(above); i++)
        if (above[i])
            PUSH(&test_arena, lines, above[i]);
    for (size_t y = 0; y < MB_COUNT(rows); y++) {
        char *row = format(&test_arena, "%s", rows[y]);
        for (char *at = row; *at; at++)
            *at = tiles[*at - '0'];
        if (mix & DOUBLE_SPACING && y > 0)
            PUSH(&test_arena, lines, "");
        PUSH(&test_arena, lines,
             format(&test_arena, "%s%s%s%s", mix & INDENT ? "  " : "", row,
                    mix & TRAILING_BLANKS ? " " : "",
                    mix & COMMENT_AFTER_ROW && y % 3 == 0 ? " // row" : ""));
    }
    for (size_t i = 0; i < MB_COUNT(below); i++)
        if (below[i])
            PUSH(&test_arena, lines, below[i]);
    text file = {.arena = &test_arena};
    put(&file, mix & WINDOWS ? "\xef\xbb\xbf" : "");
    EACH (line, lines)
        putf(&file, "%s%s%s", mix & QUOTATION ? "> " : "", *line, mix & WINDOWS ? "\r\n" : "\n");
    return string_of(&file);
}

static void assert_same_rows(const char *file, const char *rows, const char *tiles)
{
    if (!equal(rows, decorated(tiles, 0)))
        fail_msg("this file:\n%s\nhas the rows:\n%s", file, rows);
}

static const char *in_characters(const mb_alphabet *tiles, const mb_board *board)
{
    const file_style bare = {OTHER_TEXT,           .head = "", .between_tiles = "",
                             .between_rows = "\n", .tail = "", .quote = ""};
    return write_in_alphabet(&test_arena, &bare, tiles, NULL, board).bytes;
}

TEST(any_mix_of_decoration_gives_the_same_rows_whatever_the_tiles)
{
    static const struct {
        const char *tiles;
        legend named;
    } mazes[] = {
        {"#.SE"}, {"*.AB"}, {"1023", {"1", "0", "2", "3"}}, {"~-<=", {"~", "-", "<", "="}}};
    static const mb_alphabet alphabet = {"@_^$", .count = 4};
    for (unsigned mix = 0; mix < EVERY_MIX; mix++) {
        for (size_t i = 0; i < MB_COUNT(mazes); i++) {
            const char *file = decorated(mazes[i].tiles, mix);
            const grid_file read =
                read_with(span_from(file), (reading_request){.named = mazes[i].named});
            assert_same_rows(file, plainly(&read), "#.SE");
        }
        const char *file = decorated(alphabet.characters, mix);
        grid_file read;
        mb_error error;
        if (!read_in_alphabet(&test_arena, span_from(file), &alphabet, "own", &(reading_request){0},
                              &read, &error))
            fail_msg("%s\n%s", error.message, file);
        assert_same_rows(file, in_characters(&alphabet, &read.board), alphabet.characters);

        /* In a rectangle, what stands beside every row is tiles too. */
        const bool is_wider_rectangle =
            mix % INDENT == 0 && mix & (INDENT | QUOTATION | TRAILING_BLANKS);
        read = any_grid(file);
        if (!is_wider_rectangle)
            assert_same_rows(file, in_characters(&read.symbols, &read.board), alphabet.characters);
        mb_arena_free(&test_arena);
    }
}

TEST(no_row_is_taken_for_a_title_or_a_fence_and_no_tile_for_a_comment)
{
    static const struct {
        const char *file, *rows;
        legend named;
    } files[] = {
        {"#A.B# // a row\n#...#\n", "#S.E#\n#...#\n"},
        {"~~~\nS.E\n~~~\n", "###\nS.E\n###\n", {"~"}},
        {"S//.\n..//\n.//E\n", "S##.\n..##\n.##E\n", {.floor = "."}},
        {"S// // E\n", "S##.##.E\n", {.floor = " "}},
        {"One line\nand one more\nand a third\nA.B\n", "S.E\n"},
        {"> S.\n> \n> 23\n> \n> 2#\n> \n> E1\n\n", "11\n23\n20\n11\n"},
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        const grid_file read =
            read_with(span_from(files[i].file), (reading_request){.named = files[i].named});
        assert_string_equal(plainly(&read), files[i].rows);
    }
}

TEST(a_plain_maze_is_read_as_the_library_reads_it_and_has_no_style)
{
    static const char *const files[] = {
        "2024\n=====\n#s.E#\n#...#\n", "S.\n.E\npath: [[0, 0], [0, 1], [1, 1]]\n",
        "P2\n#####\n#S.E#\n",          "S X\n\n x\xc2\xa0\n  e\n \n",
        "  #S#\n  #.E  // end\n",      "\"\"\"\nA docstring\n\"\"\"\nS.E\n",
    };
    for (size_t i = 0; i < MB_COUNT(files); i++) {
        const grid_file read = read_with(span_from(files[i]), (reading_request){0});
        const mb_maze maze = maze_of(NULL, files[i]);
        const mb_board board = board_of(&test_arena, &maze);
        assert_true(same_board(&read.board, &board));
        assert_ptr_equal(&read.rules->core, maze.rules);
        assert_int_equal(read.style.kind, PLAIN_TEXT);
    }
}

RUN_TESTS(CASE(any_mix_of_decoration_gives_the_same_rows_whatever_the_tiles),
          CASE(no_row_is_taken_for_a_title_or_a_fence_and_no_tile_for_a_comment),
          CASE(a_plain_maze_is_read_as_the_library_reads_it_and_has_no_style),
          CASE(any_grid_is_written_back_without_what_was_skipped),
          CASE(any_grid_that_is_ragged_or_empty_is_refused),
          CASE(each_format_gives_the_maze_and_is_written_back_as_it_was),
          CASE(ordinary_changes_to_a_file_change_nothing_and_are_noted),
          CASE(flags_name_characters_and_numbers), CASE(three_values_are_weights),
          CASE(spaces_at_the_edge_are_floor_and_a_size_above_two_columns_is_no_row),
          CASE(a_row_that_is_all_indent_is_floor_and_ends_with_no_space),
          CASE(a_size_in_the_text_round_a_matrix_is_that_of_each_maze),
          CASE(a_refusal_has_the_place_the_cause_and_the_remedy),
          CASE(only_near_white_is_floor_and_two_gaps_are_the_ends),
          CASE(a_maze_drawn_for_a_style_reads_back_as_itself))
