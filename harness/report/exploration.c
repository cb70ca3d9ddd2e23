/* Turns a picture record back into a scene, for the page. */
#include <stdlib.h>

#include "harness/input/puzzles.h"
#include "harness/picture/replay.h"
#include "harness/picture/scene.h"
#include "harness/report/page.h"
#include "harness/support/escape.h"

static int by_time(const void *a, const void *b)
{
    const visit *one = a, *other = b;
    if (one->expanded != other->expanded)
        return one->expanded < other->expanded ? -1 : 1;
    return (one->cell > other->cell) - (one->cell < other->cell);
}

/* Without their times, the tiles are in the order of their tenths. */
static trail trail_of(mb_arena *arena, const mb_maze *maze, const row *entry)
{
    trail visits = {0};
    for (int32_t i = 0; i < (int32_t)area_of(maze) && entry->explored[i]; i++)
        if (entry->explored[i] != '.')
            PUSH(arena, visits,
                 (visit){mb_cell_at(&maze->grid,
                                    (mb_point){i % maze->grid.width, i / maze->grid.width}),
                         visits.count < entry->explored_after.count
                             ? (uint64_t)entry->explored_after.items[visits.count]
                             : (uint8_t)entry->explored[i]});
    if (visits.count > 0)
        qsort(visits.items, visits.count, sizeof *visits.items, by_time);
    return visits;
}

static panel panel_of(mb_arena *arena, const mb_maze *maze, const row *entry)
{
    panel view = {.title = entry->solver,
                  .best_label = "the path found",
                  .explored = trail_of(arena, maze, entry),
                  .expanded = (uint64_t)entry->expanded};
    if (view.explored.count > 0 &&
        entry->explored_after.count > 0) /* all that one that gave up has stored */
        view.expanded =
            MB_MAX(view.expanded, view.explored.items[view.explored.count - 1].expanded);
    view.caption = equal(entry->status, "ok") ? search_caption(arena, &view)
                   : gave_up(entry)           ? "gave up"
                                              : entry->status;
    const size_t length = strlen(entry->path);
    uint8_t *moves = NEW(arena, uint8_t, length);
    for (size_t i = 0; i < length; i++)
        moves[i] = (uint8_t)(entry->path[i] - '0');
    view.best = route_of(arena, maze, (mb_path){moves, length});
    return view;
}

/* A report runs no script that stored results name, but those of the catalogue, and only if they
 * are as they were. */
static const mb_ruleset *rules_of(mb_arena *arena, const record *one)
{
    if (!*one->script_hash)
        return mb_ruleset_find(one->rules);
    const script *puzzle = contains(catalogue_names(arena), one->rules)
                               ? find_puzzle(one->rules, false, &(mb_error){0})
                               : NULL;
    return puzzle && equal(hash_text(arena, puzzle->hash), one->script_hash) &&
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
        return read_in_alphabet(arena, span_from(one->maze), rules->alphabet, rules->core.name,
                                &(reading_request){0}, &read, &error) &&
               build_maze(rules, &read.board, 0, arena, maze, &error);
    if (!mb_read_text(&(mb_reader){arena, &rules->core}, span_from(one->maze), maze, &error))
        return false;
    mb_put_under(maze, rules);
    return true;
}

static void put_controls(text *out, const replay_clock *clock)
{
    strings readings = {0};
    for (uint32_t frame = 0; frame <= LAST_FRAME; frame++)
        PUSH(out->arena, readings, clock_reading(out->arena, clock, frame));
    putf(out,
         "<div class=\"controls\" hidden><button>Play</button><input type=\"range\" max=\"%d\" "
         "aria-label=\"Progress of the searches\" data-readings=\"%s\"><output "
         "aria-live=\"off\"></output></div>\n",
         LAST_FRAME, join(out->arena, readings, "|"));
}

void put_exploration(text *out, const record *one)
{
    mb_arena *arena = out->arena;
    mb_maze maze;
    if (one->rows.count == 0 || !read_maze(arena, one, &maze))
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
