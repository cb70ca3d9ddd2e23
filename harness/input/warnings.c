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

/* Every second row, or every second column. */
static bool are_odd_lines_spaces(const mb_maze *maze, bool rows)
{
    for (mb_point at = {0, rows}; at.y < maze->grid.height; at.y += 1 + rows)
        for (at.x = !rows; at.x < maze->grid.width; at.x += 1 + !rows)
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
    if (maze->grid.height >= 5 && are_odd_lines_spaces(maze, true))
        note("%s: note: every second row is blank, and counts as ice; remove those rows if the "
             "file is double-spaced",
             name);
    if (maze->grid.width >= 7 && maze->grid.height >= 3 && are_odd_lines_spaces(maze, false))
        note("%s: note: every second column is blank, and counts as ice; remove those columns if "
             "a space only follows each tile",
             name);
}

static bool has_rough_tile(const mb_grid *grid)
{
    for (size_t i = 0; grid->rough && i < mb_cell_count(grid) / 64; i++)
        if (grid->rough[i])
            return true;
    return false;
}

static const char *answer_to(mb_arena *arena, const mb_maze *maze)
{
    mb_workspace *workspace = must(mb_workspace_create(mb_solver_find("fast")));
    const mb_result result = mb_solve(workspace, maze, &(mb_request){0});
    mb_workspace_free(workspace);
    must_succeed(result.status != MB_MEMORY);
    if (result.status != MB_SOLVED)
        return "no path";
    const mb_figure first = maze->rules->figures(result.cost).figure[0];
    return first.is_whole ? format(arena, "%s %" PRIu64, first.name, first.whole)
                          : format(arena, "%s %.8f", first.name, first.real);
}

void tell_other_reading(mb_arena *arena, const char *name, query *asked, const query *other,
                        const char *flags, doubt had)
{
    asked->other = duplicate(arena, other, sizeof *other);
    asked->other_flags = flags;
    asked->other_reading =
        format(arena, "%s (%s) gives %s", had.name, flags, answer_to(arena, &other->maze));
    note("%s: note: this file is ambiguous, since %s; %s", name, had.why, asked->other_reading);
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
    if (!mb_space_is_tile(&asked->rules->core)) {
        if (!how->rules)
            warn_of_idle_settings(name, asked, how->changed);
        return;
    }
    warn_of_spaces(name, &asked->maze);
    if (how->rules || has_rough_tile(&asked->maze.grid))
        return;
    query on_foot = *asked;
    on_foot.rules = usual_rules_by_tiles().for_other_legends;
    mb_put_under(&on_foot.maze, on_foot.rules);
    const char *why =
        format(arena, "its spaces may be ice or floor. It is read as ice (--rules %s)",
               asked->rules->core.name);
    tell_other_reading(arena, name, asked, &on_foot,
                       format(arena, "--rules %s", on_foot.rules->core.name),
                       (doubt){why, "walking"});
}
