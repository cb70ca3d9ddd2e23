#include "harness/cli/answers.h"

#include "harness/support/answer_codes.h"

static json_t *json_of_point(mb_point point)
{
    return json_pack("[ii]", point.x, point.y);
}

void set_part(json_t *object, const mb_ruleset *rules)
{
    if (rules && part_of(rules) > 0)
        set_whole(object, "part", part_of(rules));
}

json_t *json_of_query(const query *asked)
{
    const mb_maze *maze = &asked->maze;
    json_t *object = must(json_object());
    set_text(object, "file", asked->file);
    if (asked->scenario) {
        set_whole(object, "line", asked->scenario->line);
        set_real(object, "published", asked->scenario->length);
    }
    if (asked->hides_ends) {
        json_object_set_new(object, "from", json_of_point(mb_point_of(&maze->grid, maze->start)));
        json_object_set_new(object, "to", json_of_point(mb_point_of(&maze->grid, maze->goal)));
    }
    set_text(object, "rules", maze->rules->name);
    set_part(object, asked->rules);
    if (asked->other_reading)
        set_text(object, "ambiguous", asked->other_reading);
    return object;
}

static json_t *json_of_code(mb_cost code)
{
    return is_text_code(code) ? json_text(text_of_code(code)) : json_integer(number_of_code(code));
}

void set_answer(json_t *object, const mb_ruleset *rules, mb_answer answer, bool with_tiles)
{
    const bool exists = answer.cost != MB_INFINITE;
    mb_figures all = figures_of(rules, answer);
    all.count -= rules->core.has_tiles && !with_tiles;
    for (const mb_figure *figure = all.figure; figure < all.figure + all.count; figure++) {
        if (!exists)
            set_text(object, figure->name, NULL);
        else if (rules->computes_answer)
            json_object_set_new(object, figure->name, json_of_code(answer.cost));
        else if (figure->is_whole)
            set_whole(object, figure->name, figure->whole);
        else
            set_real(object, figure->name, figure->real);
    }
}

static bool has_letters(const mb_ruleset *rules)
{
    for (size_t i = 0; i < rules->core.directions; i++)
        if (!rules->moves[i].letter)
            return false;
    return true;
}

json_t *json_of_path(mb_arena *arena, const mb_maze *maze, mb_path path)
{
    const mb_ruleset *rules = mb_ruleset_of(maze->rules);
    if (has_letters(rules)) {
        char *letters = NEW(arena, char, path.length + 1);
        for (size_t i = 0; i < path.length; i++)
            letters[i] =
                (char)(path.moves[i] < rules->core.directions ? rules->moves[path.moves[i]].letter
                                                              : '?');
        return must(json_stringn_nocheck(letters, path.length));
    }
    json_t *points = must(json_array());
    const route way = route_of(arena, maze, path);
    EACH (point, way)
        json_array_append_new(points, json_of_point(mb_in_world(maze, *point)));
    return points;
}
