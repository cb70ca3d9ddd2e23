#include "harness/input/warnings.h"

#include <inttypes.h>

#include "harness/input/defaults.h"
#include "harness/support/console.h"
#include "solvers/solver.h"

static bool is_space(const mb_maze *maze, mb_point at)
{
    const mb_cell cell = mb_cell_at(&maze->grid, at);
    return mb_tile_at(&maze->grid, at) == MB_FLOOR && cell != maze->start && cell != maze->goal;
}

static bool are_odd_rows_spaces(const mb_maze *maze)
{
    for (mb_point at = {0, 1}; at.y < maze->grid.height; at.y += 2)
        for (at.x = 0; at.x < maze->grid.width; at.x++)
            if (!is_space(maze, at))
                return false;
    return true;
}

static void warn_of_spaces(const char *name, const mb_maze *maze)
{
    int32_t indent = 0;
    while (indent < maze->grid.width && is_space(maze, (mb_point){indent, 0}))
        indent++;
    for (int32_t y = 1; y < maze->grid.height; y++)
        for (int32_t x = 0; x < indent; x++)
            indent = is_space(maze, (mb_point){x, y}) ? indent : x;
    if (indent > 0 && maze->grid.height > 1)
        note("%s: note: all rows share an indent of %d, which counts as ice; remove it if it is no "
             "part of the maze",
             name, indent);
    if (maze->grid.height >= 5 && are_odd_rows_spaces(maze))
        note("%s: note: every second row is blank, and counts as ice; remove those rows if the "
             "file is double-spaced",
             name);
}

static bool has_rough_tile(const mb_grid *grid)
{
    for (size_t i = 0; grid->rough && i < mb_cell_count(grid) / 64; i++)
        if (grid->rough[i])
            return true;
    return false;
}

static const char *answer_on_foot(mb_arena *arena, mb_maze maze)
{
    const mb_ruleset *walking = usual_rules_by_tiles().for_other_legends;
    mb_put_under(&maze, walking);
    mb_workspace *workspace = must(mb_workspace_create(mb_solver_find("fast")));
    const mb_result result = mb_solve(workspace, &maze, &(mb_request){0});
    mb_workspace_free(workspace);
    must_succeed(result.status != MB_MEMORY);
    return format(arena, "walking (--rules %s) gives %s", walking->core.name,
                  result.status == MB_SOLVED ? format(arena, "cost %" PRIu64, result.cost)
                                             : "no path");
}

void warn_of_blocked_ends(const char *name, const mb_maze *maze)
{
    const mb_point ends[] = {mb_point_of(&maze->grid, maze->start),
                             mb_point_of(&maze->grid, maze->goal)};
    for (size_t i = 0; i < MB_COUNT(ends); i++)
        if (mb_tile_at(&maze->grid, ends[i]) == MB_WALL)
            note("%s: warning: %d,%d is a blocked tile", name, ends[i].x, ends[i].y);
}

/* Without --rules a setting goes to the rule sets that have it, and the file may be under none. */
static void warn_of_idle_settings(const char *name, const query *asked, ruleset_list changed)
{
    EACH (rules, changed)
        if (same_rules(*rules, asked->rules))
            return;
    if (changed.count > 0)
        note("%s: note: it is read under the %s rules, which have no such setting; --rules %s does",
             name, asked->rules->core.name, changed.items[0]->core.name);
}

void warn_of_other_readings(mb_arena *arena, const char *name, query *asked,
                            const input_options *how)
{
    warn_of_blocked_ends(name, &asked->maze);
    if (!how->rules && !mb_space_is_tile(&asked->rules->core))
        warn_of_idle_settings(name, asked, how->changed);
    if (!mb_space_is_tile(&asked->rules->core))
        return;
    warn_of_spaces(name, &asked->maze);
    if (how->rules || has_rough_tile(&asked->maze.grid))
        return;
    asked->other_reading = answer_on_foot(arena, asked->maze);
    note(
        "%s: note: this file is ambiguous, since its spaces may be ice or floor. It is read as ice "
        "(--rules %s); %s",
        name, asked->rules->core.name, asked->other_reading);
}
