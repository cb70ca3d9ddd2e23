#include "maze/rules/rules.h"

const mb_move mb_compass_moves[8] = {
    [MB_EAST] = {"east", {1, 0}, '>', 'r'},
    [MB_SOUTH] = {"south", {0, 1}, 'v', 'd'},
    [MB_WEST] = {"west", {-1, 0}, '<', 'l'},
    [MB_NORTH] = {"north", {0, -1}, '^', 'u'},
    [MB_SOUTH_EAST] = {"south-east", {1, 1}, '\\', .abbreviations = {"se", "dr"}},
    [MB_SOUTH_WEST] = {"south-west", {-1, 1}, '/', .abbreviations = {"sw", "dl"}},
    [MB_NORTH_WEST] = {"north-west", {-1, -1}, '\\', .abbreviations = {"nw", "ul"}},
    [MB_NORTH_EAST] = {"north-east", {1, -1}, '/', .abbreviations = {"ne", "ur"}},
};

mb_repeated_move mb_steps_between(mb_point from, mb_point to)
{
    const int32_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    if (across > 0 && down > 0 && across != down)
        return (mb_repeated_move){MB_NO_MOVE, 1};
    return (mb_repeated_move){(uint8_t)mb_direction_between(from, to),
                              (size_t)MB_MAX(across, down)};
}

mb_figures mb_plain_cost(mb_cost cost)
{
    return (mb_figures){1, {mb_whole_figure("cost", cost)}};
}

mb_cost mb_cost_of_plain(const mb_figures *figures)
{
    return figures->figure[0].whole;
}
