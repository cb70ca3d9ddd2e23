#include "harness/runner/framed.h"

typedef struct framed_runner {
    runner base;
    runner *inner;
    frame around;
    batch framed;
    mb_proof *proof;
} framed_runner;

const mb_promise *promise_on_ends_among(const mb_promise *const *promises, size_t most)
{
    for (size_t i = 0; i < most && promises[i]; i++)
        if (promises[i]->place_of_end)
            return promises[i];
    return NULL;
}

static mb_board frame_maze(mb_arena *arena, mb_board maze, frame around, size_t *lead_in)
{
    const int32_t left = around.size.width - maze.width;
    *lead_in = 0;
    if (left <= 0 || maze.height > around.size.height)
        return maze;
    mb_board whole = new_board(arena, around.size.width, around.size.height);
    for (int32_t y = 0; y < maze.height; y++)
        memcpy(mb_board_at(&whole, (mb_point){left, y}), mb_board_at(&maze, (mb_point){0, y}),
               (size_t)maze.width * sizeof *maze.tiles);
    whole.start = (mb_point){maze.start.x + left, maze.start.y};
    whole.goal = (mb_point){maze.goal.x + left, maze.goal.y};
    if (around.ends)
        *lead_in =
            lead_end(&whole, &whole.start, around.ends->place_of_end(mb_last_tile(&whole), false));
    return whole;
}

mb_board put_in_frame(mb_arena *arena, mb_board maze, frame around)
{
    return frame_maze(arena, maze, around, &(size_t){0});
}

/* Takes off the answer whatever the corridor adds to the truth. */
static outcome without_lead_in(outcome said, mb_answer framed, mb_answer small, size_t steps)
{
    mb_claim *claim = &said.claim;
    if (said.ending != ANSWERED || claim->answer.cost == MB_INFINITE || small.cost == MB_INFINITE)
        return said;
    claim->answer.cost -= MB_MIN(claim->answer.cost, framed.cost - small.cost);
    claim->answer.tiles -= MB_MIN(claim->answer.tiles, framed.tiles - small.tiles);
    if (claim->path.length >= steps && steps > 0)
        claim->path = (mb_path){claim->path.moves + steps, claim->path.length - steps};
    return said;
}

static bool answer(runner *self, size_t index, mb_error *error)
{
    (void)index;
    framed_runner *own = (framed_runner *)self;
    const batch *work = self->work;
    batch *framed = &own->framed;
    size_t *lead_ins = NEW(&self->for_batch, size_t, work->queries.count);
    clear_batch(framed);
    for (size_t i = 0; i < work->queries.count; i++) {
        const query *asked = &work->queries.items[i];
        const mb_board whole = frame_maze(&framed->arena, board_of(&framed->arena, &asked->maze),
                                          own->around, &lead_ins[i]);
        if (!add_board(framed, &whole, asked->rules, (source){0}, error))
            return false;
    }
    own->inner->options = self->options;
    if (!prove_batch(framed, own->proof, error) || !load_batch(own->inner, framed, 0, error))
        return false;
    const outcome *said = get_answers(own->inner, &self->for_batch, error);
    for (size_t i = 0; said && i < work->queries.count; i++) {
        self->outcomes[i] = without_lead_in(said[i], framed->queries.items[i].truth,
                                            work->queries.items[i].truth, lead_ins[i]);
        self->is_pending[i] = false;
    }
    return said != NULL;
}

static void close_framed(runner *self)
{
    framed_runner *own = (framed_runner *)self;
    free_batch(&own->framed);
    mb_proof_free(own->proof);
}

runner *open_framed(runner *inner, frame around)
{
    framed_runner *own = new_runner(sizeof *own, NULL, NULL, inner->options);
    runner *self = &own->base;
    runner_kind *kind = duplicate(&self->lasting, inner->kind, sizeof *kind);
    kind->learn = NULL;
    kind->load = NULL;
    kind->answer = answer;
    kind->close = close_framed;
    self->kind = kind;
    self->name = inner->name;
    self->rules = inner->rules;
    self->promised = inner->promised;
    self->slowest_seconds = inner->slowest_seconds;
    own->inner = inner;
    own->around = around;
    own->proof = new_proof();
    return self;
}
