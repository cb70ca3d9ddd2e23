/* Turns a picture record back into a scene, for the page. */
#include "harness/picture/replay.h"
#include "harness/report/report.h"
#include "harness/results/picture.h"
#include "harness/support/escape.h"

static panel panel_of(mb_arena *arena, const mb_maze *maze, const row *entry)
{
    panel view = {.title = entry->solver,
                  .best = restore_route(arena, maze, entry),
                  .best_label = "the path found",
                  .explored = restore_trail(arena, maze, entry),
                  .expanded = (uint64_t)entry->expanded};
    /* A solver that gave up has stored no count, but its trail tells how far it came. */
    if (view.explored.count > 0 && entry->explored_after.count > 0)
        view.expanded =
            MB_MAX(view.expanded, view.explored.items[view.explored.count - 1].expanded);
    view.caption = is_ok(entry)     ? search_caption(arena, &view)
                   : gave_up(entry) ? "gave up"
                                    : entry->status;
    return view;
}

/* Without autocomplete, or Back would restore the slider and not the pictures. */
static void put_controls(text *out, const replay_clock *clock)
{
    strings readings = {0};
    for (uint32_t frame = 0; frame <= LAST_FRAME; frame++)
        PUSH(out->arena, readings, clock_reading(out->arena, clock, frame));
    putf(
        out,
        "<div class=\"controls\" hidden><button>Play</button><input type=\"range\" max=\"%d\" "
        "autocomplete=\"off\" aria-label=\"Progress of the searches\" data-readings=\"%s\"><output "
        "aria-live=\"off\"></output></div>\n",
        LAST_FRAME, join(out->arena, readings, "|"));
}

void put_exploration(text *out, const record *one)
{
    mb_arena *arena = out->arena;
    mb_maze maze;
    if (one->rows.count == 0 || !restore_maze(arena, one, &maze))
        return;
    scene view = {&maze};
    bool can_replay = MB_MAX(maze.grid.width, maze.grid.height) <= LONGEST_REPLAYED_SIDE;
    EACH (entry, one->rows) {
        PUSH(arena, view.panels, panel_of(arena, &maze, entry));
        can_replay &= !*entry->explored || entry->explored_after.count > 0;
    }
    view.clock = can_replay ? clock_for(arena, &view) : NULL;
    putf(out, "<h3>How each solver explores</h3>\n<div%s>", view.clock ? " class=\"replay\"" : "");
    if (view.clock)
        put_controls(out, view.clock);
    put(out, "<div class=\"panels\">\n");
    EACH (part, view.panels)
        putf(out, "<div role=\"img\" aria-label=\"%s: %s\">%s</div>\n",
             for_markup(arena, part->title), for_markup(arena, part->caption),
             panel_as_svg(arena, &view, part).bytes);
    putf(out, "</div>%s</div>\n", legend_as_svg(arena, &view).bytes);
}
