/* Warns of what a suite or a flag asks for and the plan leaves out. */
#include "harness/support/console.h"
#include "harness/timing/planner.h"

static void warn(planner *self, const char *sentence)
{
    if (!add_name(self->arena, &self->warned, sentence))
        return;
    PUSH(self->arena, self->made->warnings, sentence);
    note("warning: %s", sentence);
}

void warn_of_omission(planner *self, const bench_case *planned, const char *what, const char *why)
{
    warn(self, format(self->arena, "[%s] leaves out %s: %s.", planned->study_name, what, why));
}

void warn_of_repeated_queries(planner *self, const char *path, const batch *read)
{
    SCRATCH_ARENA(arena);
    name_index seen = {0};
    size_t repeats = 0;
    EACH (asked, read->queries)
        repeats += asked->scenario && !add_name(&arena, &seen,
                                                format(&arena, "%zu %u %u", (size_t)asked->source,
                                                       asked->maze.start, asked->maze.goal));
    if (100 * repeats > read->queries.count)
        warn(self, format(self->arena,
                          "%s: %zu of its %zu queries repeat an earlier one, so a solver that "
                          "remembers its answers gains on those.",
                          path, repeats, read->queries.count));
}

void warn_of_unmet_wishes(planner *self, const bench_case *planned)
{
    const options *study = planned->study;
    const bool has_solver = planned->entrants.count > 0 && planned->entrants.items->solver;
    EACH (name, study->repeated)
        if (!find_entrant(planned, *name))
            warn_of_omission(self, planned,
                             format(self->arena, "the repeats of %s under the %s rules", *name,
                                    planned->rules->core.name),
                             "it is not among the solvers there");
    if (planned->is_map && study->processes.is_wanted)
        warn_of_omission(self, planned, "whole processes on maps",
                         "they are timed only on text mazes");
    EACH (who, planned->entrants)
        if (planned->is_map && !planned->rules->core.reads_maps && who->solver &&
            who->solver->prepare)
            warn(self, format(self->arena,
                              "%s is prepared again within the time of each query, since under the "
                              "%s rules its preparation may depend on the ends.",
                              who->name, planned->rules->core.name));
    if (study->picture_size.width > 0 && !has_solver && !planned->rules->computes_answer)
        warn_of_omission(self, planned, "its picture", "it has no solver to draw");
    if (contains(self->wishes->flags, "tiles") && !study->tiles)
        warn_of_omission(self, planned, "--tiles", "its rules have no count of tiles");
}

static void warn_if_absent(planner *self, const char *name)
{
    EACH (planned, self->made->cases)
        if (find_entrant(planned, name))
            return;
    warn(self, format(self->arena, "%s is in no case, so it is neither checked nor timed.", name));
}

void warn_of_absentees(planner *self)
{
    EACH (name, self->chosen)
        warn_if_absent(self, *name);
    if (self->chosen.count > 0)
        return;
    EACH (solver, self->known->all)
        if (is_plugin(self->known, *solver))
            warn_if_absent(self, (*solver)->name);
    EACH (outside, self->wishes->commands)
        warn_if_absent(self, outside->name);
}

/* A case's origin: where its queries come from. */
enum { FAMILY_MAZES = 1, FAMILY_MAP = 2, MAZE_FILES = 4, MAP_FILE = 8, GRID_FILE = 16 };

static uint32_t origins_of(case_list cases)
{
    uint32_t origins = 0;
    EACH (planned, cases)
        if (planned->study->family)
            origins |= planned->is_map ? FAMILY_MAP : FAMILY_MAZES;
        else if (planned->study->queries > 0)
            origins |= GRID_FILE;
        else
            origins |= planned->is_map ? MAP_FILE : MAZE_FILES;
    return origins;
}

/* A key that only the cases of some origins heed. */
typedef struct narrow_key {
    const char *name, *scope;
    uint32_t origins;
} narrow_key;

static const narrow_key narrow_keys[] = {
    {"sizes", "a family", FAMILY_MAZES | FAMILY_MAP},
    {"seed", "a family or random queries", FAMILY_MAZES | FAMILY_MAP | GRID_FILE},
    {"loops", "a family", FAMILY_MAZES | FAMILY_MAP},
    {"mazes", "a family without queries", FAMILY_MAZES},
    {"from", "files without random queries", MAZE_FILES | MAP_FILE},
    {"to", "files without random queries", MAZE_FILES | MAP_FILE},
    {"wall", "files of mazes", MAZE_FILES | GRID_FILE},
    {"floor", "files of mazes", MAZE_FILES | GRID_FILE},
    {"start", "files of mazes", MAZE_FILES | GRID_FILE},
    {"goal", "files of mazes", MAZE_FILES | GRID_FILE},
    {"tile", "files of mazes", MAZE_FILES | GRID_FILE},
    {"map", "a scenario", MAP_FILE},
};

/* What the key is for, if none of the cases is that. Otherwise NULL. */
static const char *missed_scope(mb_arena *arena, const char *key, case_list cases)
{
    for (const narrow_key *narrow = narrow_keys; narrow < narrow_keys + MB_COUNT(narrow_keys);
         narrow++)
        if (equal(narrow->name, key))
            return narrow->origins & origins_of(cases) ? NULL : narrow->scope;
    EACH (planned, cases)
        if (mb_find_setting(planned->rules, key))
            return NULL;
    const ruleset_list all = all_rulesets(arena);
    EACH (rules, all)
        if (mb_find_setting(*rules, key))
            return "rules that have that setting";
    return NULL;
}

void warn_of_idle_keys(planner *self, strings keys, case_list cases, const char *where)
{
    EACH (key, keys) {
        const char *scope = cases.count > 0 ? missed_scope(self->arena, *key, cases) : NULL;
        if (scope)
            warn(self, format(self->arena, "'%s'%s has no effect: it is only for %s.", *key, where,
                              scope));
    }
}
