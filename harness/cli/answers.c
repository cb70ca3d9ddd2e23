#include "harness/cli/answers.h"

#include "harness/picture/scene.h"

static json_t *json_of_point(mb_point point)
{
    return json_pack("[ii]", point.x, point.y);
}

json_t *json_of_query(const batch *work, const query *asked)
{
    const mb_maze *maze = &asked->maze;
    json_t *object = must(json_object());
    set_text(object, "file", asked->file);
    if (asked->scenario) {
        set_whole(object, "line", asked->scenario->line);
        set_real(object, "published", asked->scenario->length);
    }
    if (work->sources.items[asked->source].is_map) {
        json_object_set_new(object, "from", json_of_point(mb_point_of(&maze->grid, maze->start)));
        json_object_set_new(object, "to", json_of_point(mb_point_of(&maze->grid, maze->goal)));
    }
    set_text(object, "rules", maze->rules->name);
    return object;
}

void set_answer(json_t *object, const mb_rules *rules, mb_answer answer, bool with_tiles)
{
    const bool exists = answer.cost != MB_INFINITE;
    mb_figures all = rules->figures(exists ? answer.cost : 0);
    if (with_tiles)
        all.figure[all.count++] = (mb_figure){"tiles", true, answer.tiles};
    for (const mb_figure *figure = all.figure; figure < all.figure + all.count; figure++) {
        if (!exists)
            set_text(object, figure->name, NULL);
        else if (figure->is_whole)
            set_whole(object, figure->name, figure->whole);
        else
            set_real(object, figure->name, figure->real);
    }
}

json_t *json_of_path(mb_arena *arena, const mb_maze *maze, mb_path path)
{
    if (maze->rules->directions == 4) {
        char *letters = NEW(arena, char, path.length + 1);
        for (size_t i = 0; i < path.length; i++)
            letters[i] = "rdlu?"[MB_MIN(path.moves[i], 4)];
        return must(json_stringn_nocheck(letters, path.length));
    }
    json_t *points = must(json_array());
    const route way = route_of(arena, maze, path);
    EACH (point, way)
        json_array_append_new(points, json_of_point(*point));
    return points;
}
