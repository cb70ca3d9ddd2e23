/* Terrain in which each tile's weight is drawn by itself. */
#include "generators/terrain.h"

/* As in the inputs of Advent of Code 2021, day 15, where 9 and 1 are the commonest. */
static void draw_risk(const mb_board *board, mb_random *random)
{
    static const uint32_t percents[] = {13, 9, 7, 6, 7, 8, 10, 15, 25};
    for (size_t i = 0; i < mb_board_area(board); i++) {
        mb_value digit = 1;
        for (uint32_t roll = mb_random_below(random, 100); roll >= percents[digit - 1]; digit++)
            roll -= percents[digit - 1];
        board->tiles[i] = digit;
    }
}

static void draw_rubble(const mb_board *board, mb_random *random)
{
    for (size_t i = 0; i < mb_board_area(board); i++) {
        const mb_value digit = (mb_value)mb_random_between(random, 1, 9);
        board->tiles[i] = mb_random_percent(random, 25) ? 0 : digit;
    }
}

/* Each length in bits is as likely as another, so that light and heavy tiles are both common. */
static void draw_steep(const mb_board *board, mb_random *random)
{
    for (size_t i = 0; i < mb_board_area(board); i++) {
        const int32_t least = 1 << mb_random_between(random, 0, 15);
        board->tiles[i] = (mb_value)mb_random_between(random, least, 2 * least - 1);
    }
}

const mb_terrain mb_terrain_risk = {
    {"risk", "random digits from 1 to 9, and no walls", MB_OTHER_RULES, 3, 3}, draw_risk};

const mb_terrain mb_terrain_rubble = {
    {"rubble", "random digits, and 25% walls", MB_OTHER_RULES, 3, 3}, draw_rubble};

const mb_terrain mb_terrain_steep = {
    {"steep", "random weights from 1 to 65,535", MB_OTHER_RULES, 3, 3}, draw_steep};
