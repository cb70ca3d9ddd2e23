#include "harness/picture/painter.h"
#include "tests/support/support.h"

/* A bit for each dot, from this row down. */
static uint64_t dots_of(char character, int32_t first_row)
{
    uint64_t dots = 0;
    for (mb_point at = {0, first_row}; at.y < GLYPH_ROWS; at.y++)
        for (at.x = 0; at.x < GLYPH_COLUMNS; at.x++)
            dots = dots << 1 | glyph_has_dot(character, at);
    return dots;
}

TEST(no_two_printable_characters_look_alike)
{
    for (int one = ' '; one <= '~'; one++)
        for (int other = ' '; other < one; other++)
            if (dots_of((char)one, 0) == dots_of((char)other, 0))
                fail_msg("'%c' looks like '%c'", one, other);
}

TEST(only_the_letters_with_tails_hang_below_the_baseline)
{
    for (int letter = 'a'; letter <= 'z'; letter++)
        assert_int_equal(dots_of((char)letter, ROWS_ABOVE_BASELINE) != 0,
                         strchr("gjpqy", letter) != NULL);
}

TEST(any_other_byte_is_a_question_mark)
{
    for (const char *other = "\t\x7f\xc3"; *other; other++)
        assert_int_equal(dots_of(*other, 0), dots_of('?', 0));
}

RUN_TESTS(CASE(no_two_printable_characters_look_alike),
          CASE(only_the_letters_with_tails_hang_below_the_baseline),
          CASE(any_other_byte_is_a_question_mark))
