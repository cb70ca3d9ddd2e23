#include "tests/support/support.h"

#include <math.h>

#include "harness/formats/bitmap.h"
#include "harness/formats/image_writer.h"
#include "harness/formats/read.h"
#include "harness/formats/write.h"
#include "harness/input/defaults.h"

/* Pictures are drawn in these inks, a character for each. */
static const char inks[] = "#.SEwfgybr";
static const uint8_t colours[][3] = {
    {0, 0, 0},       {255, 255, 255}, {0, 171, 28},   {255, 0, 0},   {200, 200, 200},
    {220, 220, 220}, {128, 128, 128}, {220, 200, 60}, {60, 90, 200}, {178, 34, 34}};

static const char marked[] = "#########\n"
                             "#S#.....#\n"
                             "#.#.###.#\n"
                             "#...#...#\n"
                             "#####.###\n"
                             "#......E#\n"
                             "#########\n";
static const char gapped[] = "#S#######\n"
                             "#.#.....#\n"
                             "#.#.###.#\n"
                             "#...#...#\n"
                             "#####.###\n"
                             "#.......#\n"
                             "#######E#\n";

/* What is zero is left out. */
typedef struct look {
    const char *swaps; /* pairs of a tile and the ink for it */
    double side;
    int32_t margin, line, dot; /* widths; a line is along the top and left of each tile */
    char margin_ink, line_ink;
} look;

static char ink_at(const char *maze, extent tiles, look how, mb_point at)
{
    const mb_point tile = {(int32_t)(at.x / how.side), (int32_t)(at.y / how.side)},
                   within = {at.x - tile.x * (int32_t)how.side, at.y - tile.y * (int32_t)how.side};
    if (at.x < 0 || at.y < 0 || tile.x >= tiles.width || tile.y >= tiles.height)
        return how.margin_ink;
    if (how.line && (within.x < how.line || within.y < how.line))
        return how.line_ink;
    const int32_t inset = ((int32_t)how.side - how.dot) / 2;
    const region dot = {inset, inset, inset + how.dot - 1, inset + how.dot - 1};
    char ink = maze[tile.y * (tiles.width + 1) + tile.x];
    if (how.dot && strchr("SE", ink) && !is_within(dot, within))
        ink = '.';
    for (const char *swap = how.swaps; swap && *swap; swap += 2)
        if (*swap == ink)
            return swap[1];
    return ink;
}

static mb_span drawn(const char *maze, look how)
{
    const size_t width = strcspn(maze, "\n");
    const extent tiles = {(int32_t)width, (int32_t)(strlen(maze) / (width + 1))},
                 size = {(int32_t)ceil(tiles.width * how.side) + 2 * how.margin,
                         (int32_t)ceil(tiles.height * how.side) + 2 * how.margin};
    text pixels = {.arena = &test_arena};
    EACH_WITHIN (at, ((region){0, 0, size.width - 1, size.height - 1})) {
        const char ink = ink_at(maze, tiles, how, (mb_point){at.x - how.margin, at.y - how.margin});
        put_char(&pixels, (char)(strchr(inks, ink) - inks));
    }
    return encode_png(&test_arena, size, (const uint8_t *)pixels.bytes, colours[0],
                      MB_COUNT(colours));
}

static grid_file last;

/* The maze in plain tiles, or else the refusal. */
static const char *reading_of(mb_span file, reading_request request)
{
    mb_error error;
    request.usual = usual_rules_by_tiles();
    if (!read_grid_file(&test_arena, file, &request, &last, &error))
        return format(&test_arena, "%s", error.message);
    return write_board(&test_arena, &(file_style){0}, last.rules, &last.board).bytes;
}

static const char *guessed(const char *maze, look how)
{
    return reading_of(drawn(maze, how), (reading_request){0});
}

static const char *notes(void)
{
    return join(&test_arena, last.notes, "\n");
}

static reading_request between(mb_point from, mb_point to, int32_t tile)
{
    return (reading_request){.from = {true, from}, .to = {true, to}, .tile = tile};
}

TEST(tiles_are_found_at_any_scale_in_any_margin)
{
    static const double sides[] = {1, 2, 3, 8, 7.4};
    for (size_t i = 0; i < MB_COUNT(sides); i++)
        for (int32_t margin = 0; margin < 10; margin++)
            for (const char *ink = ".b#"; *ink; ink++) {
                look how = {NULL, sides[i], margin, .margin_ink = *ink};
                if (*ink != '#')
                    assert_string_equal(guessed(marked, how), marked);
                how.swaps = "S.E.";
                assert_string_equal(guessed(gapped, how), gapped);
            }
}

TEST(a_guess_and_a_margin_are_told)
{
    guessed(marked, (look){NULL, 8, 3, .margin_ink = '.'});
    assert_contains(notes(), "add --tile 8");
    assert_contains(notes(), "the tile 0,0 is at the pixel 3,3");
    assert_contains(notes(), "green, at 1,1, for the start, and red, at 7,5");
}

TEST(grid_lines_of_any_colour_are_skipped)
{
    for (const char *ink = "#.gb"; *ink; ink++)
        for (int32_t line = 1; line <= 3; line++) {
            look how = {NULL, 12, .line = line, .line_ink = *ink};
            assert_string_equal(guessed(marked, how), marked);
            how.swaps = "S.E.";
            assert_string_equal(
                reading_of(drawn(marked, how), between((mb_point){1, 1}, (mb_point){7, 5}, 12)),
                marked);
        }
}

TEST(an_end_may_be_a_dot)
{
    for (int32_t dot = 1; dot < 9; dot++)
        assert_string_equal(guessed(marked, (look){NULL, 9, .dot = dot}), marked);
}

TEST(the_lighter_of_two_shades_is_floor)
{
    static const char *const pairs[] = {"", ".f", "#g", "#b.y", "#w.f"};
    for (size_t i = 0; i < MB_COUNT(pairs); i++)
        for (int32_t side = 1; side <= 4; side += 3) {
            assert_string_equal(guessed(marked, (look){pairs[i], side}), marked);
            assert_contains(notes(), "for wall, and the lighter");
        }
}

TEST(given_ends_are_in_pixels_unless_a_tile_is_given)
{
    const mb_span file = drawn(marked, (look){"S.E.", 4});
    reading_of(file, between((mb_point){5, 5}, (mb_point){29, 21}, 0));
    assert_int_equal(last.board.width, 36);
    assert_contains(notes(), "are in pixels; it seems to have tiles of 4 pixels, and --tile 4");
    assert_contains(reading_of(file, between((mb_point){1, 1}, (mb_point){7, 5}, 0)), "--tile 4");
    assert_string_equal(reading_of(file, between((mb_point){1, 1}, (mb_point){7, 5}, 4)), marked);
    assert_contains(reading_of(file, (reading_request){.tile = 3}), "does not divide into tiles");
    const mb_span lined = drawn(marked, (look){"S.E.", 6, .line = 1, .line_ink = '#'});
    assert_contains(reading_of(lined, between((mb_point){9, 9}, (mb_point){45, 33}, 0)),
                    "lines bar the way");
}

TEST(an_empty_room_is_not_taken_for_a_few_large_tiles)
{
    const char *room = "###########\n#.........#\n#.S.......#\n#.........#\n#.........#\n"
                       "#.........#\n#.........#\n#.........#\n#.......E.#\n#.........#\n"
                       "###########\n";
    assert_string_equal(guessed(room, (look){NULL, 1}), room);
}

/* Each wall becomes this thick, and each passage this wide. */
static const char *stretched(const char *maze, extent wall, extent passage)
{
    text out = {.arena = &test_arena};
    strings rows = {0};
    split(&test_arena, maze, "\n", &rows);
    for (size_t y = 0; y < rows.count; y++)
        for (int32_t copy = 0; copy < (y % 2 ? passage : wall).height; copy++) {
            for (size_t x = 0; rows.items[y][x]; x++)
                put_repeated(&out, rows.items[y][x], (size_t)(x % 2 ? passage : wall).width);
            put_char(&out, '\n');
        }
    return out.bytes;
}

TEST(thin_walls_and_oblong_tiles_are_refused)
{
    for (int32_t wall = 1; wall <= 4; wall++) {
        const char *thin = stretched(gapped, (extent){wall, wall}, (extent){12, 12});
        const mb_span file = drawn(thin, (look){"S.E.", 1, 2, .margin_ink = '.'});
        assert_contains(reading_of(file, (reading_request){0}), "thin lines");
        assert_contains(reading_of(file, between((mb_point){0, 0}, (mb_point){3, 2}, 12 + wall)),
                        "thin lines");
    }
    const char *oblong = stretched(gapped, (extent){4, 8}, (extent){4, 8});
    assert_contains(guessed(oblong, (look){"S.E.", 1}), "shows no larger tiles");
}

TEST(a_drawn_solution_is_refused_even_if_a_longer_way_is_left)
{
    const char *only_way = "#.###\n#bb.#\n##b##\n##.##\n",
               *best_way = "#.#####\n#b....#\n#b###.#\n#b....#\n#.#####\n",
               *loop = "#######\n#.....#\n#b###.#\n#b###.#\n#.....#\n#######\n";
    assert_contains(guessed(only_way, (look){NULL, 1}), "drawn solution");
    assert_contains(guessed(best_way, (look){NULL, 1}), "drawn solution");
    assert_contains(guessed(best_way, (look){NULL, 5}), "#3c5ac8, at the pixel 7,7");
    assert_contains(
        reading_of(drawn(loop, (look){NULL, 1}), between((mb_point){1, 1}, (mb_point){1, 4}, 0)),
        "drawn solution");
}

TEST(a_pond_or_unseen_ground_is_still_wall)
{
    assert_string_equal(guessed("#.###\n#..b#\n#.bb#\n#.###\n", (look){NULL, 1}),
                        "#S###\n#..##\n#.###\n#E###\n");
    assert_string_equal(reading_of(span_from("P2 4 1 255 254 205 254 0"),
                                   between((mb_point){0, 0}, (mb_point){2, 0}, 0)),
                        "S#E#\n");
}

TEST(floor_round_the_walls_stays_unless_the_gaps_are_the_ends)
{
    const char *room =
        ".........\n.#######.\n.#S#..E#.\n.#.#...#.\n.#.#...#.\n.#.###.#.\n.........\n";
    for (int32_t side = 1; side <= 4; side += 3) {
        assert_string_equal(guessed(room, (look){NULL, side}), room);
        assert_contains(notes(), "crop the image if it is a margin");
        assert_string_equal(guessed(gapped, (look){NULL, side, 4, .margin_ink = '.'}), gapped);
    }
    assert_string_equal(
        reading_of(drawn(room, (look){"S.E.", 4}), between((mb_point){2, 2}, (mb_point){6, 2}, 4)),
        room);
    assert_string_equal(reading_of(drawn(gapped, (look){"S.E.", 4, 4, .margin_ink = '.'}),
                                   between((mb_point){1, 0}, (mb_point){7, 6}, 4)),
                        gapped);
}

TEST(an_image_that_may_be_inverted_is_read_with_a_note)
{
    const char *shelves =
        ".........\n.#######.\n...S.....\n.#######.\n.....E...\n.#######.\n.........\n";
    assert_string_equal(guessed(shelves, (look){NULL, 4}), shelves);
    for (int32_t margin = 0; margin <= 8; margin += 8) {
        guessed(marked, (look){"#..#", 4, margin, .margin_ink = '#'});
        assert_contains(notes(), "invert the image");
    }
}

TEST(what_would_give_a_false_answer_is_refused)
{
    assert_contains(reading_of(drawn(marked, (look){"#..#S#E#", 4}),
                               between((mb_point){1, 1}, (mb_point){7, 5}, 4)),
                    "invert");
    assert_contains(guessed(marked, (look){"#r", 4}),
                    "#b22222, at the pixel 1,1, is too like a mark");
    assert_contains(guessed(marked, (look){"E.", 4}), "#00ab1c, at the pixel 5,5");
    assert_contains(guessed(marked, (look){"S.E.", 4}), "--from X,Y and --to X,Y, and --tile 4");
    assert_contains(
        guessed("..S....\n.#.###.\n.#...#.\n.###.#.\n.#...#.\n.#.###.\n..E....\n", (look){NULL, 3}),
        "outside the outer wall");
    text photograph = {.arena = &test_arena};
    put(&photograph, "P2 16 16 255");
    for (int32_t level = 0; level < 256; level++)
        putf(&photograph, " %d", level);
    assert_contains(
        reading_of(span_of(&photograph), between((mb_point){0, 15}, (mb_point){5, 15}, 0)),
        "photograph");
}

TEST(comments_and_line_ends_may_follow_the_header_of_a_pgm)
{
    static const char *const gaps[] = {"\n",     "\r\n",       "#c\n",  " # c\n",
                                       "#c\n\n", "\n#c\n#d\n", "#c\r\n"};
    for (size_t i = 0; i < MB_COUNT(gaps); i++) {
        const char *file = format(&test_arena, "P5 4 1 255%s\n\xff\xff\xff", gaps[i]);
        assert_string_equal(
            reading_of(span_from(file), between((mb_point){1, 0}, (mb_point){3, 0}, 0)), "#S.E\n");
    }
    assert_contains(reading_of(span_from("P5 2 2 255#cut\n.."), (reading_request){0}), "cut short");
    assert_contains(reading_of(span_from("P2 2 1 1 1 1 0"), (reading_request){0}), "more pixels");
}

TEST(a_maze_like_an_image_has_its_scale_and_marks)
{
    reading_of(drawn(marked, (look){NULL, 5}), (reading_request){.is_example = true});
    const file_style style = last.style;
    assert_string_equal(style.flags, " --tile 5");
    guessed(marked, (look){NULL, 1});
    const mb_span again = write_board(&test_arena, &style, last.rules, &last.board);
    assert_string_equal(reading_of(again, (reading_request){.tile = 5}), marked);
}

RUN_TESTS(CASE(tiles_are_found_at_any_scale_in_any_margin), CASE(a_guess_and_a_margin_are_told),
          CASE(grid_lines_of_any_colour_are_skipped), CASE(an_end_may_be_a_dot),
          CASE(the_lighter_of_two_shades_is_floor),
          CASE(given_ends_are_in_pixels_unless_a_tile_is_given),
          CASE(an_empty_room_is_not_taken_for_a_few_large_tiles),
          CASE(thin_walls_and_oblong_tiles_are_refused),
          CASE(a_drawn_solution_is_refused_even_if_a_longer_way_is_left),
          CASE(a_pond_or_unseen_ground_is_still_wall),
          CASE(floor_round_the_walls_stays_unless_the_gaps_are_the_ends),
          CASE(an_image_that_may_be_inverted_is_read_with_a_note),
          CASE(what_would_give_a_false_answer_is_refused),
          CASE(comments_and_line_ends_may_follow_the_header_of_a_pgm),
          CASE(a_maze_like_an_image_has_its_scale_and_marks))
