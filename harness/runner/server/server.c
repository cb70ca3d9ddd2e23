/* The runner of --serve: a long-lived program that speaks the line protocol. */
#include "harness/puzzle/graph_walk.h"
#include "harness/runner/grids.h"
#include "harness/runner/server/answers.h"
#include "harness/runner/server/host.h"

static json_t *write_load(const host *self, mb_arena *arena, const query *asked)
{
    (void)self;
    grid_writer *write = has_numeric_tiles(asked->rules) ? grid_as_matrix : grid_as_rows;
    json_t *fields =
        json_pack("{sisiso}", "width", asked->maze.grid.width, "height", asked->maze.grid.height,
                  "rows", json_from(write(arena, &(file_style){.ends = NOT_SHOWN}, &asked->maze)));
    if (mb_text_of(&asked->maze))
        set_text(fields, "text", mb_text_of(&asked->maze));
    return fields;
}

static json_t *write_solve(const host *self, const query *asked, bool wants_path)
{
    const mb_maze *maze = &asked->maze;
    const mb_point from = mb_point_of(&maze->grid, maze->start),
                   to = mb_point_of(&maze->grid, maze->goal);
    const puzzle *own = puzzle_of(asked->rules);
    json_t *fields = own->finds_own_ends
                         ? json_object()
                         : json_pack("{s[ii]s[ii]}", "from", from.x, from.y, "to", to.x, to.y);
    set_flag(fields, "path", wants_path && !why_paths_go_unjudged(asked->rules));
    set_flag(fields, "tiles", self->base.options.request.want_tiles);
    return fields;
}

static outcome read_reply(const host *self, mb_arena *arena, const query *asked,
                          const json_t *reply)
{
    const outcome said = read_served_answer(arena, asked, reply);
    const bool lacks_tiles = self->base.options.request.want_tiles && !said.claim.has_tiles &&
                             said.ending == ANSWERED && said.claim.answer.cost != MB_INFINITE;
    return lacks_tiles ? (outcome){UNREADABLE, .detail = "its reply has no \"tiles\""} : said;
}

static bool learn(runner *self, extent like, trial_findings *found, mb_error *error)
{
    (void)like;
    return start_host(self, &found->ending, error);
}

static bool answer(runner *self, size_t index, mb_error *error)
{
    (void)index;
    EACH (asked, self->work->queries)
        if (asked->file && same_rules(self->rules, asked->rules) &&
            count_changed_settings(self->rules, asked->rules) > 0)
            return mb_fail(error, MB_BAD_INPUT,
                           "%s: a server is told its settings once, and this file states others: "
                           "check it by itself",
                           asked->file);
    return answer_in_turn((host *)self, outcome_of_query, error);
}

static const dialect server_dialect = {write_load, write_solve, read_reply};

static const runner_kind server_kind = {
    .relies_on_promises = true,
    .batch_size = 16,
    .most_hangs = 16,
    .learn = learn,
    .load = load_host,
    .answer = answer,
    .time = time_host,
    .profile = profile_host,
    .close = close_host,
};

runner *open_server(outside_options given, const mb_ruleset *rules, answer_options options,
                    mb_error *error)
{
    host *self = new_outside_runner(sizeof *self, &server_kind, &given, rules, options);
    self->base.name = "the server";
    self->speaks = &server_dialect;
    if (open_host(self, &given, given.line, error))
        return &self->base;
    close_runner(&self->base);
    return NULL;
}
