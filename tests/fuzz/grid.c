#include "harness/formats/cells.h"
#include "harness/formats/write.h"
#include "harness/input/defaults.h"
#include "maze/formats/plain.h"
#include "tests/fuzz/fuzz.h"

/* Whatever is read, in any format, must come back the same from a plain file, and must be fit to
 * write in its own style. */
static void try_maze(mb_arena *arena, mb_span input)
{
    static const legend legends[] = {{0}, {0}, {"1,x"}, {.floor = " ", .start = "2"}};
    const reading_request request = {
        mb_ruleset_at(input.length % 11),          usual_rules_by_tiles(),
        legends[input.length % MB_COUNT(legends)], {input.length % 3 == 0},
        {input.length % 3 == 0, {1, 1}},           input.length % 5 == 0};
    grid_file read;
    mb_error error = {0};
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

/* An alphabet's grid must come back the same from a plain file. */
static void try_alphabet(mb_arena *arena, mb_span input)
{
    static const mb_alphabet alphabets[] = {{"#.SE", .count = 4}, {.least = 0, .count = 1000}};
    const mb_alphabet *tiles = &alphabets[input.length % MB_COUNT(alphabets)];
    const reading_request request = {0};
    grid_file read, again;
    mb_error error = {0};
    if (!read_in_alphabet(arena, input, tiles, "own", &request, &read, &error)) {
        require(error.message[0] != '\0');
        return;
    }
    require(write_in_alphabet(arena, &read.style, tiles, NULL, &read.board).length > 0);
    const mb_span plain = write_in_alphabet(arena, &(file_style){0}, tiles, NULL, &read.board);
    require(read_in_alphabet(arena, plain, tiles, "own", &request, &again, &error) &&
            same_board(&again.board, &read.board));
}

/* Walls between cells must be fit to draw again. */
static void try_cells(mb_arena *arena, mb_span input)
{
    static const mb_alphabet tiles = {CELL_TILES, .count = sizeof CELL_TILES - 1, .has_ends = true};
    grid_file read;
    mb_error error = {0};
    if (read_in_alphabet(arena, input, &tiles, CELL_RULES, &(reading_request){0}, &read, &error))
        require(write_in_alphabet(arena, &read.style, &tiles, NULL, &read.board).length > 0);
    else
        require(error.message[0] != '\0');
}

/* Each tile of any grid must be one of its symbols. */
static void try_any_grid(mb_arena *arena, mb_span input)
{
    grid_file read;
    mb_error error = {0};
    if (!read_any_grid(arena, input, "grid", &read, &error)) {
        require(error.message[0] != '\0');
        return;
    }
    for (size_t i = 0; i < mb_board_area(&read.board); i++)
        require(read.board.tiles[i] >= 1 && read.board.tiles[i] <= read.symbols.count);
    require(write_in_alphabet(arena, &read.style, &read.symbols, NULL, &read.board).length > 0);
}

static void try_input(mb_arena *arena, mb_span input)
{
    try_maze(arena, input);
    try_alphabet(arena, input);
    try_cells(arena, input);
    try_any_grid(arena, input);
}
