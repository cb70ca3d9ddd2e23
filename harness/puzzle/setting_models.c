#include "harness/puzzle/setting_models.h"

#include "harness/puzzle/rulesets.h"
#include "solvers/flawed/flawed.h"

typedef struct slipped_solver {
    mb_solver solver;
    const mb_ruleset *rules;
    size_t place; /* of the setting */
    bool is_above;
} slipped_solver;

/* A setting that is a part of the input is the maze's own. Past its range there is no answer. */
static void solve(mb_search *search)
{
    const slipped_solver *self = search->request.context;
    const puzzle *own = puzzle_of(self->rules);
    mb_ruleset rules = *(own->takes_settings ? mb_ruleset_of(search->maze->rules) : self->rules);
    const mb_setting *setting = &rules.settings[self->place];
    const mb_board board = board_of(search->arena, search->maze);
    mb_maze mistaken;
    search->timed_out = setting->value == (self->is_above ? setting->most : 0);
    if (search->timed_out)
        return;
    mb_choose_setting(&rules, self->place,
                      self->is_above ? setting->value + 1 : setting->value - 1);
    search->timed_out = !own->build(&mistaken, &board, &rules, search->arena, &(mb_error){0});
    if (search->timed_out)
        return;
    mb_put_under(&mistaken, &rules);
    if (own->solve_other)
        own->solve_other(search, &mistaken);
    else
        mb_solve_instead(search, &mistaken);
}

static model slipped_model(mb_arena *arena, const mb_ruleset *rules, size_t place, bool is_above)
{
    const char *key = rules->settings[place].key, *way = is_above ? "more" : "less";
    const slipped_solver made = {
        {MB_SOLVER_INTERFACE, format(arena, "flawed-%s-one-%s", key, way),
         format(arena, "`%s` is in effect one %s than it should be", key, way), MB_UNDER_ANY_RULES,
         .fix = "Look at where it is used, for a < that should be <= or a 1 that is added or left "
                "out.",
         .solve = solve},
        rules,
        place,
        is_above};
    return (model){duplicate(arena, &made, sizeof made), 1, 1, .has_other_graph = true,
                   .yields = true};
}

void add_setting_models(mb_arena *arena, const mb_ruleset *rules, model_list *models)
{
    const size_t first = puzzle_of(rules)->part_count > 0 ? 1 : 0;
    for (size_t place = first; place < MB_MOST_SETTINGS && rules->settings[place].key; place++)
        if (!rules->settings[place].words && !rules->settings[place].is_point) {
            PUSH(arena, *models, slipped_model(arena, rules, place, false));
            PUSH(arena, *models, slipped_model(arena, rules, place, true));
        }
}
