#include "harness/formats/write.h"
#include "harness/input/defaults.h"
#include "maze/formats/plain.h"
#include "tests/fuzz/fuzz.h"

/* Whatever is read, in any format, must come back the same from a plain file, and must be fit to
 * write in its own style. */
static void try_input(mb_arena *arena, mb_span input)
{
    static const legend legends[] = {{0}, {0}, {"1,x"}, {.floor = " ", .start = "2"}};
    const reading_request request = {
        mb_ruleset_at(input.length % 11),          usual_rules_by_tiles(),
        legends[input.length % MB_COUNT(legends)], {input.length % 3 == 0},
        {input.length % 3 == 0, {1, 1}},           input.length % 5 == 0};
    grid_file read;
    mb_error error;
    if (!read_grid_file(arena, input, &request, &read, &error)) {
        require(error.message[0] != '\0');
        return;
    }
    if (read.is_tidy)
        read.board = board_of(arena, &read.maze);
    mb_maze maze;
    require(mb_maze_of_board(&maze, &read.board, read.rules, arena, &error));
    const mb_span plain = write_board(arena, &(file_style){0}, read.rules, &read.board);
    require(mb_read_plain_grid(&(mb_reader){arena, &read.rules->core}, plain, &maze.grid, &error));
    const mb_board again = board_of(arena, &maze);
    require(same_board(&again, &read.board));
    require(write_board(arena, &read.style, read.rules, &read.board).length > 0);
}
