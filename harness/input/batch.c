#include "harness/input/batch.h"

#include <inttypes.h>
#include <math.h>

#include "harness/input/defaults.h"
#include "harness/support/console.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"

void clear_batch(batch *work)
{
    mb_arena_reset(&work->arena);
    *work = (batch){.arena = work->arena};
}

void free_batch(batch *work)
{
    mb_arena_free(&work->arena);
    *work = (batch){0};
}

static void print_warning(void *path, size_t line, const char *message)
{
    note("%s:%zu: note: %s", (const char *)path, line, message);
}

mb_reader reader_for(mb_arena *arena, const mb_ruleset *rules, const char *path)
{
    return (mb_reader){arena, rules ? &rules->core : NULL, path ? print_warning : NULL,
                       (void *)path};
}

bool add_maze(batch *work, source origin, const input_options *how, mb_error *error)
{
    const char *name = origin.path && equal(origin.path, "-") ? "standard input" : origin.path;
    const mb_reader reader = reader_for(&work->arena, how->rules, name);
    query asked = {.source = work->sources.count, .file = origin.path};
    if (!mb_read_text(&reader, origin.text, &asked.maze, error))
        return locate(error, name ? name : "a generated maze");
    asked.rules = rules_or(how, mb_ruleset_of(asked.maze.rules));
    mb_put_under(&asked.maze, asked.rules);
    PUSH(&work->arena, work->sources, origin);
    PUSH(&work->arena, work->queries, asked);
    return true;
}

bool add_generated(batch *work, const mb_recipe *recipe, const input_options *how, mb_error *error)
{
    const input_options own = {rules_or(how, mb_family_rules(recipe->family))};
    mb_canvas canvas;
    return mb_generate(recipe, &work->arena, &canvas, error) &&
           add_maze(work, (source){mb_canvas_text(&canvas), .recipe = *recipe}, &own, error);
}

static bool is_interrupted(void *unused)
{
    (void)unused;
    return stop_signal() != 0;
}

mb_proof *new_proof(void)
{
    mb_proof *proof = must(mb_proof_create());
    mb_proof_limit(proof, memory_budget());
    mb_proof_stop_when(proof, is_interrupted, NULL);
    return proof;
}

static void check_published(const query *asked)
{
    const mb_query *line = asked->scenario;
    if (mb_has_end_in_wall(&asked->maze)) {
        note("%s:%zu: warning: this line is at fault: its start or its goal is a blocked tile",
             asked->file, line->line);
    } else if (asked->truth.cost == MB_INFINITE) {
        if (line->length > 0)
            note("%s:%zu: warning: this line is at fault: it publishes a length, but there is no "
                 "path",
                 asked->file, line->line);
    } else if (asked->rules == default_map_rules()) {
        const double length = asked->maze.rules->figures(asked->truth.cost).figure[0].real;
        if (fabs(length - line->length) > line->tolerance)
            note("%s:%zu: warning: this line is at fault: it publishes the length %.10g, but the "
                 "proven best is %.6f",
                 asked->file, line->line, line->length, length);
    }
}

bool prove_query(query *asked, mb_proof *proof, mb_error *error)
{
    if (!mb_prove(proof, &asked->maze, &asked->truth, error))
        return false;
    if (asked->scenario)
        check_published(asked);
    return true;
}

bool prove_batch(batch *work, mb_proof *proof, mb_error *error)
{
    EACH (asked, work->queries)
        if (!may_go_on(error) || !prove_query(asked, proof, error))
            return false;
    return true;
}

const char *query_name(mb_arena *arena, const batch *work, const query *asked)
{
    if (asked->scenario)
        return format(arena, "%s:%zu", asked->file, asked->scenario->line);
    if (asked->file)
        return asked->file;
    const mb_recipe *recipe = &work->sources.items[asked->source].recipe;
    if (!recipe->family)
        return format(arena, "a maze of %dx%d", asked->maze.grid.width, asked->maze.grid.height);
    text name = {.arena = arena};
    putf(&name, "mazebench gen %s --size %dx%d --seed %" PRIu64, recipe->family->name,
         recipe->width, recipe->height, recipe->seed);
    if (recipe->loops > 0)
        putf(&name, " --loops %g", recipe->loops / 10.0);
    put(&name, recipe->anywhere ? " --anywhere" : "");
    put(&name, recipe->unsolvable ? " --unsolvable" : "");
    return name.bytes;
}
