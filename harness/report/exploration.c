/* Turns a picture record back into a scene. */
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

mb_span exploration_picture(mb_arena *arena, const record *one)
{
    mb_maze maze;
    mb_error error;
    if (one->rows.count == 0 || !mb_read_text(&(mb_reader){arena, mb_rules_find(one->rules)},
                                              span_from(one->maze), &maze, &error))
        return (mb_span){0};
    scene view = {&maze};
    EACH (entry, one->rows)
        PUSH(arena, view.panels, panel_of(arena, &maze, entry));
    return scene_as_svg(arena, &view);
}
