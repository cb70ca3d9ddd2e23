/* Turns a picture record back into a scene. */
#include "harness/input/puzzles.h"
#include "harness/picture/scene.h"
#include "harness/report/page.h"
#include "harness/support/units.h"

static panel panel_of(mb_arena *arena, const mb_maze *maze, const row *entry)
{
    panel view = {.title = entry->solver, .best_label = "the path found"};
    if (!equal(entry->status, "ok"))
        view.caption = gave_up(entry) ? "gave up" : entry->status;
    else if (*entry->explored)
        view.caption = format(arena, "%s expanded", as_count(entry->expanded).text);
    else
        view.caption = "takes many states at once";

    const size_t length = strlen(entry->path),
                 cells = MB_MIN(strlen(entry->explored), area_of(maze));
    uint8_t *moves = NEW(arena, uint8_t, length);
    for (size_t i = 0; i < length; i++)
        moves[i] = (uint8_t)(entry->path[i] - '0');
    view.best = route_of(arena, maze, (mb_path){moves, length});
    for (int32_t tenth = '0'; tenth <= '9'; tenth++)
        for (int32_t i = 0; i < (int32_t)cells; i++)
            if (entry->explored[i] == tenth)
                PUSH(arena, view.explored,
                     mb_cell_at(&maze->grid,
                                (mb_point){i % maze->grid.width, i / maze->grid.width}));
    return view;
}

/* A report runs no script that stored results name, but those of the catalogue, and only if they
 * are as they were. */
static const mb_ruleset *rules_of(mb_arena *arena, const record *one)
{
    if (!*one->script)
        return mb_ruleset_find(one->rules);
    const script *puzzle = contains(catalogue_names(arena), one->rules)
                               ? find_puzzle(one->rules, false, &(mb_error){0})
                               : NULL;
    return puzzle && equal(hash_text(arena, puzzle->hash), one->script) &&
                   !puzzle->rules.alphabet->has_ends
               ? &puzzle->rules
               : NULL;
}

/* False if this release does not have the record's rules, or cannot read its maze. */
static bool read_maze(mb_arena *arena, const record *one, mb_maze *maze)
{
    const mb_ruleset *rules = rules_of(arena, one);
    ruleset_list changed = {0};
    strings assignments = {0};
    mb_error error;
    split(arena, one->settings, " ", &assignments);
    EACH (assignment, assignments)
        if (!assign_setting(arena, &changed, *assignment, &error))
            return false;
    if (!rules)
        return false;
    rules = with_settings(changed, rules);
    grid_file read;
    if (rules->script)
        return read_grid_file(arena, span_from(one->maze), &(reading_request){rules}, &read,
                              &error) &&
               build_maze(rules, &read.board, 0, arena, maze, &error);
    if (!mb_read_text(&(mb_reader){arena, &rules->core}, span_from(one->maze), maze, &error))
        return false;
    mb_put_under(maze, rules);
    return true;
}

mb_span exploration_picture(mb_arena *arena, const record *one)
{
    mb_maze maze;
    if (one->rows.count == 0 || !read_maze(arena, one, &maze))
        return (mb_span){0};
    scene view = {&maze};
    EACH (entry, one->rows)
        PUSH(arena, view.panels, panel_of(arena, &maze, entry));
    return scene_as_svg(arena, &view);
}
