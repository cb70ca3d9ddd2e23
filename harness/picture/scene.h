/* What a picture shows: one maze, in one or more panels. */
#ifndef SCENE_H
#define SCENE_H

#include "harness/answer/route.h"
#include "harness/formats/cell_tiles.h"
#include "harness/puzzle/puzzle.h"
#include "harness/support/text.h"
#include "maze/board.h"

/* Every part may be left zero. */
typedef struct panel {
    const char *title, *caption;
    route best, wrong;
    const char *best_label, *wrong_label;
    const mb_point *parting; /* where the wrong route leaves every best one */
    const uint64_t *tiles;   /* a plane of the tiles on best paths */
    const uint64_t *counted; /* a plane of those that something else took for them */
    const char *counter;     /* what that was */
    trail explored;
    uint64_t expanded; /* in all */
} panel;

typedef struct replay_clock replay_clock;

typedef struct scene {
    const mb_maze *maze;
    LIST(panel) panels;
    const replay_clock *clock; /* if the searches are to be replayed, which needs SVG */
} scene;

/* Whether its walls lie between its cells, so that its tiles are drawn as lines. */
static inline bool has_thin_walls(const mb_maze *maze)
{
    return are_tiles_of_cells(puzzle_of_maze(maze)->tiles);
}

/* Whether its tiles are shown by their shades and their spelling. */
static inline bool shows_values(const mb_maze *maze)
{
    return mb_has_values(mb_ruleset_of(maze->rules)) && !has_thin_walls(maze);
}

/* For such a maze: the most characters in a tile. */
int32_t widest_tile(const mb_maze *maze);

/* The goal, and then the start. A script may have many of each, so they are those of the best
 * route, or none. */
route ends_to_draw(const mb_maze *maze, const panel *view, mb_point ends[2]);

/* The tiles on best paths, as a plane. */
const uint64_t *tiles_of_proof(mb_arena *arena, const mb_maze *maze, const mb_proof *proof);

/* Sets the panel's best route from the proof; with `wrong`, also that route and where they part. */
void contrast_paths(mb_arena *arena, const mb_maze *maze, const mb_proof *proof,
                    const mb_path *wrong, panel *view);

static inline bool fits_terminal(extent size)
{
    return size.width <= 160 && size.height <= 60;
}

/* Characters, with a legend, and with colour if the terminal wants it. */
void say_panel(mb_arena *arena, const mb_maze *maze, const panel *view);

/* With a clock it plays by itself, unless the viewer has asked for reduced motion. */
mb_span scene_as_svg(mb_arena *arena, const scene *view);

/* For a page to lay out and to play: each element that has a `data-from` belongs to that frame and
 * to all later ones. */
mb_span panel_as_svg(mb_arena *arena, const scene *view, const panel *part);
mb_span legend_as_svg(mb_arena *arena, const scene *view);

mb_span scene_as_png(mb_arena *arena, const scene *view);

/* Fails unless the name ends in .svg or .png. */
bool check_picture_name(const char *path, mb_error *error);
bool write_picture(mb_arena *arena, const scene *view, const char *path, mb_error *error);

#endif
