/* Hardly any bytes have the right checksum and fit a map. So an input is also read as changes to a
 * true index, whose checksum is then made right again. What loads is not queried, since only the
 * loader is meant to be safe on a forged file. */
#include "solvers/fast/prepared/index_file.h"
#include "solvers/workspace.h"
#include "tests/fuzz/fuzz.h"

/* How an input begins. The rest of it flips bits from the start of the index. */
typedef struct forgery {
    uint8_t kibibytes; /* the true index's budget, which decides what kind it is; 0 for none */
    uint8_t cut[2];    /* bytes to take off its end, lowest first */
} forgery;

static mb_maze hall_of_pillars(mb_arena *arena)
{
    mb_maze maze = {.rules = mb_rules_find("octile")};
    require(mb_grid_create(&maze.grid, 3, 90, arena, &(mb_error){0}));
    for (mb_point at = {0, 0}; at.y < maze.grid.height; at.y++)
        for (at.x = 0; at.x < maze.grid.width; at.x++)
            if (at.x != 1 || at.y % 30 != 1)
                mb_set_bit(maze.grid.open, mb_cell_at(&maze.grid, at));
    return maze;
}

/* A refusal must blame the file, and what loads must be saved again at the same length. */
static void try_file(mb_arena *arena, mb_workspace *workspace, const mb_maze *maze, mb_span file)
{
    mb_error error = {0};
    if (mb_load_index(workspace, maze, file, &error))
        require(mb_save_index(workspace, arena).length == file.length);
    else
        require(error.kind == MB_BAD_INPUT && error.message[0] != '\0');
}

static mb_span forge(mb_arena *arena, mb_span saved, size_t cut, mb_span flips)
{
    const size_t length = saved.length - cut % (saved.length - sizeof(uint64_t));
    char *file = mb_allocate(arena, length, 1);
    require(file);
    memcpy(file, saved.bytes, length);
    for (size_t i = 0; i < MB_MIN(length, flips.length); i++)
        file[i] = (char)(file[i] ^ flips.bytes[i]);
    mb_seal_index(file, length);
    return (mb_span){file, length};
}

static void try_input(mb_arena *arena, mb_span input)
{
    forgery how;
    if (input.length < sizeof how)
        return;
    memcpy(&how, input.bytes, sizeof how);
    const mb_span flips = {input.bytes + sizeof how, input.length - sizeof how};
    const mb_request budget = {.bytes = (size_t)how.kibibytes << 10};
    const mb_maze maze = hall_of_pillars(arena);
    mb_workspace *workspace = mb_workspace_create(mb_solver_find("fast-indexed"));
    try_file(arena, workspace, &maze, input);
    if (mb_prepare(workspace, &maze, &budget).status == MB_SOLVED) {
        const mb_span saved = mb_save_index(workspace, arena);
        try_file(arena, workspace, &maze,
                 forge(arena, saved, how.cut[0] + 256U * how.cut[1], flips));
    }
    mb_workspace_free(workspace);
}
