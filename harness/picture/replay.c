#include "harness/picture/replay.h"

#include <math.h>

#include "harness/support/units.h"

/* One very slow search would leave the others a frame or two. So the clock runs evenly until all
 * have finished that take at most this many times as long as the quickest, and then speeds up. */
enum { MOST_EVEN_SPAN = 20, EVEN_FRAMES = 80 };

const replay_clock *clock_for(mb_arena *arena, const scene *view)
{
    uint64_t least = UINT64_MAX, most = 0, even = 0;
    EACH (part, view->panels)
        if (part->explored.count > 0) {
            least = MB_MIN(least, MB_MAX(part->expanded, LAST_FRAME));
            most = MB_MAX(most, part->expanded);
        }
    if (most == 0)
        return NULL;
    EACH (part, view->panels)
        if (part->explored.count > 0 && part->expanded / MOST_EVEN_SPAN <= least)
            even = MB_MAX(even, part->expanded);
    even = MB_MAX(even, 1);
    const uint32_t frames = even == most ? LAST_FRAME : EVEN_FRAMES;
    replay_clock *clock = NEW(arena, replay_clock, 1);
    for (uint32_t frame = 0; frame < LAST_FRAME; frame++) {
        const double beyond = (double)(frame - MB_MIN(frame, frames)) / (LAST_FRAME - EVEN_FRAMES);
        clock->expanded[frame] = (uint64_t)((double)even * MB_MIN(frame, frames) / frames *
                                            pow((double)most / (double)even, beyond));
    }
    clock->expanded[LAST_FRAME] = most;
    return clock;
}

uint32_t frame_of(const replay_clock *clock, uint64_t expanded)
{
    uint32_t frame = 0;
    while (frame < LAST_FRAME && clock->expanded[frame] < expanded)
        frame++;
    return frame;
}

const char *clock_reading(mb_arena *arena, const replay_clock *clock, uint32_t frame)
{
    return format(arena, "after %s", counted(clock->expanded[frame], "expansion").text);
}

const char *search_caption(mb_arena *arena, const panel *view)
{
    const phrase count = as_count((double)view->expanded);
    return view->explored.count > 0 ? format(arena, "%s expanded", count.text)
           : view->expanded > 0     ? format(arena, "%s expanded; no order to show", count.text)
                                    : "no count or order to show";
}

panel panel_of_search(mb_arena *arena, const query *asked, const char *solver,
                      const outcome *result)
{
    panel view = {.title = format(arena, "%s: %s", solver, outcome_text(arena, asked, result)),
                  .best_label = "the path found",
                  .explored = result->explored,
                  .expanded = result->counters.expanded};
    view.caption = search_caption(arena, &view);
    if (result->claim.has_path)
        view.best = route_of(arena, &asked->maze, result->claim.path);
    return view;
}
