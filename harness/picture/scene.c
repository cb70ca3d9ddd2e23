#include "harness/picture/scene.h"

#include "harness/support/files.h"

const uint64_t *tiles_of_proof(mb_arena *arena, const mb_maze *maze, const mb_proof *proof)
{
    uint64_t *plane = must(mb_grid_plane(&maze->grid, arena));
    EACH_POINT (at, &maze->grid)
        if (mb_proof_has_tile(proof, at))
            mb_set_bit(plane, mb_cell_at(&maze->grid, at));
    return plane;
}

void contrast_paths(mb_arena *arena, const mb_maze *maze, const mb_proof *proof,
                    const mb_path *wrong, panel *view)
{
    view->best = best_route(arena, maze, proof, wrong ? *wrong : (mb_path){0});
    view->best_label = "a best path";
    if (!wrong)
        return;
    view->wrong = route_of(arena, maze, *wrong);
    const route shared =
        route_of(arena, maze, (mb_path){wrong->moves, mb_proof_follow(proof, *wrong)});
    view->parting = &shared.items[shared.count - 1];
}

int32_t widest_tile(const mb_maze *maze)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    const mb_weights *weights = mb_weights_of(&maze->grid);
    return (int32_t)MB_MAX(strlen(spell_tile(rules, weights->least).text),
                           strlen(spell_tile(rules, weights->most).text));
}

route ends_to_draw(const mb_maze *maze, const panel *view, mb_point ends[2])
{
    const bool follows_path = puzzle_of_maze(maze)->finds_own_ends;
    if (follows_path && view->best.count == 0)
        return (route){0};
    ends[0] = follows_path ? view->best.items[view->best.count - 1]
                           : mb_point_of(&maze->grid, maze->goal);
    ends[1] = follows_path ? view->best.items[0] : mb_point_of(&maze->grid, maze->start);
    return (route){ends, 2};
}

bool check_picture_name(const char *path, mb_error *error)
{
    return ends_with(path, ".svg") || ends_with(path, ".png") ||
           mb_fail(error, MB_BAD_INPUT, "%s: a picture's name must end in .svg or .png", path);
}

bool write_picture(mb_arena *arena, const scene *view, const char *path, mb_error *error)
{
    return write_file(path, (ends_with(path, ".png") ? scene_as_png : scene_as_svg)(arena, view),
                      error);
}
