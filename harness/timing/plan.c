/* Lays each study out as cases. A family gives one for each size. Among files, each map, scenario
 * or grid with random queries is a case, and so are all the text mazes under one rule set. Pictures
 * and whole processes are further cases of the same mazes. */
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/timing/planner.h"

/* --resume and `merge` go by the hash, so neither these facts nor their order may change. */
static void hash_fact(const planner *self, const char *fact)
{
    self->made->hash = hash_bytes(self->made->hash, fact, strlen(fact) + 1);
}

static void hash_study(const planner *self, const options *study)
{
    hash_fact(self, format(self->arena, "%s %ju %ju %ju %ju %u %g %g %d %d %s",
                           study->family ? study->family->name : "", (uintmax_t)study->mazes,
                           (uintmax_t)study->queries, (uintmax_t)study->seed,
                           (uintmax_t)study->memory, study->loops, study->timeout, study->seconds,
                           study->tiles, study->paths, join(self->arena, study->repeated, " ")));
}

static void hash_file(const planner *self, batch *read)
{
    EACH (origin, read->sources)
        self->made->hash = hash_bytes(self->made->hash, origin->text.bytes, origin->text.length);
    EACH (asked, read->queries)
        hash_fact(self, format(&read->arena, "%u %u", asked->maze.start, asked->maze.goal));
}

static void hash_entrant(const planner *self, const entrant *who, const mb_ruleset *rules)
{
    if (who->solver) {
        hash_fact(self, who->name);
        return;
    }
    const outside_options own = outside_for_part(self->arena, &who->outside->values.outside, rules);
    hash_fact(self, format(self->arena, "%s %s %s %s", who->name, own.line,
                           own.input_file ? own.input_file : "", own.pattern ? own.pattern : ""));
    if (own.build)
        hash_fact(self, own.build);
    if (own.form != COMMAND || own.bound > 0)
        hash_fact(self, format(self->arena, "%s %s %g", flag_of_form(own.form),
                               own.arguments ? own.arguments : "", own.bound));
}

static bool has_form(const bench_case *planned, solver_form form)
{
    EACH (who, planned->entrants)
        if (who->outside && who->outside->values.outside.form == form)
            return true;
    return false;
}

static bool times_processes(const bench_case *planned)
{
    return planned->study->processes.is_wanted || has_form(planned, COMMAND);
}

/* A command is timed as a whole process, and the other outside forms beside our solvers. */
static bool belongs_in(const entrant *who, case_kind kind)
{
    return who->solver ||
           kind == (who->outside->values.outside.form == COMMAND ? PROCESS_CASE : SOLVE_CASE);
}

/* Adds a copy of the draft with the entrants that belong in this kind of case, if there are any. */
static void add_case(planner *self, const bench_case *draft, case_kind kind, const char *label)
{
    static const char *const infixes[] = {
        [SOLVE_CASE] = "", [PICTURE_CASE] = "picture/", [PROCESS_CASE] = "process/"};
    bench_case planned = *draft;
    planned.kind = kind;
    planned.entrants = (entrant_list){0};
    EACH (who, draft->entrants)
        if (belongs_in(who, kind))
            PUSH(self->arena, planned.entrants, *who);
    if (planned.entrants.count == 0)
        return;
    if (has_form(draft, GPPC_ENTRY)) { /* which always builds its path, so every solver must */
        options *study = duplicate(self->arena, draft->study, sizeof *study);
        study->paths = true;
        planned.study = study;
    }
    const char *id = format(self->arena, "%s/%s%s", planned.study_name, infixes[kind], label);
    planned.id = add_unique_name(self->arena, &self->ids, id, " (", ")");
    PUSH(self->arena, self->made->cases, planned);

    hash_fact(self, planned.id);
    hash_fact(self, rules_flags(self->arena, planned.rules));
    EACH (who, planned.entrants)
        hash_entrant(self, who, planned.rules);
}

static void add_sizes(planner *self, bench_case draft, case_kind kind, extent_list sizes)
{
    EACH (size, sizes) {
        draft.size = *size;
        add_case(self, &draft, kind, format(self->arena, "%dx%d", size->width, size->height));
    }
}

static bool plan_family(planner *self, bench_case draft, mb_error *error)
{
    const options *study = draft.study;
    draft.rules = rules_of_family(study);
    draft.is_map = study->queries > 0;
    if (draft.is_map && (!draft.rules->core.reads_maps || study->processes.is_wanted))
        return mb_fail(error, MB_BAD_INPUT,
                       "queries are for the %s rules, and not for whole processes",
                       names_of_map_rules(self->arena));
    if ((draft.is_map && !check_family(study->family, draft.rules, error)) ||
        !choose_entrants(self, &draft, error))
        return false;
    add_sizes(self, draft, SOLVE_CASE, study->sizes);
    add_sizes(self, draft, PICTURE_CASE, picture_sizes(study));
    if (times_processes(&draft))
        add_sizes(self, draft, PROCESS_CASE,
                  study->processes.sizes.count > 0 ? study->processes.sizes : study->sizes);
    return true;
}

/* Reads the file, to learn the draft's rules and whether it is a map. */
static bool examine_file(planner *self, const char *path, bench_case *draft, mb_error *error)
{
    SCRATCH_BATCH(read);
    if (!add_study_file(&read, path, draft->study, &draft->study->how, error))
        return false;
    hash_file(self, &read);
    warn_of_repeated_queries(self, path, &read);
    draft->rules = read.queries.items->rules;
    draft->is_map = read.sources.items->is_map;
    PUSH(self->arena, draft->files, path);
    return true;
}

static bool plan_map(planner *self, bench_case draft, mb_error *error)
{
    const char *path = draft.files.items[0];
    draft.set = self->wishes->path ? NULL : folder_of(self->arena, path);
    if (!choose_entrants(self, &draft, error))
        return false;
    add_case(self, &draft, SOLVE_CASE, base_name(path));
    return true;
}

/* Gathers those of the texts, a draft for each file, that are under these rules. */
static bool plan_texts(planner *self, bench_case draft, case_list texts, const mb_ruleset *rules,
                       mb_error *error)
{
    EACH (single, texts)
        if (same_rules(single->rules, rules)) {
            draft.rules = single->rules;
            PUSH(self->arena, draft.files, single->files.items[0]);
        }
    if (draft.files.count == 0)
        return true;
    if (!choose_entrants(self, &draft, error))
        return false;
    add_case(self, &draft, SOLVE_CASE, draft.rules->core.name);
    if (times_processes(&draft))
        add_case(self, &draft, PROCESS_CASE, draft.rules->core.name);
    return true;
}

static bool plan_files(planner *self, bench_case blank, mb_error *error)
{
    strings files = {0};
    case_list texts = {0};
    if (!(blank.study->queries > 0 ? expand_folders_to_grids : expand_folders)(
            self->arena, blank.study->files, &files, error))
        return false;
    EACH (path, files) {
        bench_case draft = blank;
        if (!examine_file(self, *path, &draft, error) ||
            (draft.is_map && !plan_map(self, draft, error)))
            return false;
        if (!draft.is_map)
            PUSH(self->arena, texts, draft);
    }
    const ruleset_list all = all_rulesets(self->arena);
    EACH (rules, all)
        if (!plan_texts(self, blank, texts, *rules, error))
            return false;
    return true;
}

static bool plan_study(planner *self, const section *named, mb_error *error)
{
    const options *study = &named->values;
    hash_study(self, study);
    EACH (name, study->repeated)
        if (!find_solver(self->known, *name, error))
            return false;
    const bench_case blank = {.study_name = named->name, .study = study};
    const size_t earlier = self->made->cases.count;
    if (!(study->family ? plan_family : plan_files)(self, blank, error))
        return false;
    const case_list all = self->made->cases;
    const bool has_warned = study->how.rules && study->how.rules->computes_answer;
    if (all.count == earlier && !has_warned)
        warn_of_omission(self, &blank, "all its cases", "nothing can run in them");
    else
        warn_of_idle_keys(self, named->keys, (case_list){all.items + earlier, all.count - earlier},
                          format(self->arena, " in [%s]", named->name));
    return all.count <= MOST_CASES ||
           mb_fail(error, MB_BAD_INPUT, "too many cases: the limit is %d", MOST_CASES);
}

/* Each part of a puzzle is a study of its own. */
static bool plan_each_part(planner *self, const section *named, mb_error *error)
{
    const options *study = &named->values;
    const mb_ruleset *rules = study->family ? rules_of_family(study) : study->how.rules;
    if (puzzle_of(rules)->part_count == 0)
        return plan_study(self, named, error);
    const ruleset_list parts = parts_of(self->arena, rules_or(&study->how, rules));
    hash_fact(self, hash_text(self->arena, puzzle_of(rules)->hash));
    EACH (part, parts) {
        section *own = duplicate(self->arena, named, sizeof *named);
        own->values.how.rules = *part;
        if (parts.count > 1)
            own->name = format(self->arena, "%s, part %zu", named->name, part_of(*part));
        if (!plan_study(self, own, error))
            return false;
    }
    return true;
}

static name_index placed_names(mb_arena *arena, const suite *wishes)
{
    name_index names = {0};
    EACH (study, wishes->studies) {
        EACH (name, study->values.solvers)
            add_name(arena, &names, *name);
        EACH (name, study->values.optional)
            add_name(arena, &names, *name);
    }
    return names;
}

static case_list with_processes_last(mb_arena *arena, case_list mixed)
{
    case_list sorted = {0};
    EACH (planned, mixed)
        if (planned->kind != PROCESS_CASE)
            PUSH(arena, sorted, *planned);
    EACH (planned, mixed)
        if (planned->kind == PROCESS_CASE)
            PUSH(arena, sorted, *planned);
    return sorted;
}

bool make_plan(mb_arena *arena, const suite *wishes, const roster *known, strings chosen,
               plan *made, mb_error *error)
{
    *made = (plan){.hash = HASH_START};
    planner self = {arena, wishes, known, chosen, made, placed_names(arena, wishes)};
    EACH (outside, wishes->commands)
        if (outside->line > 0 && find_solver(known, outside->name, error))
            return mb_fail(error, MB_BAD_INPUT, "%s:%zu: there is already a solver called '%s'",
                           wishes->path, outside->line, outside->name);
    EACH (study, wishes->studies)
        if (!plan_each_part(&self, study, error))
            return wishes->path && explain(error, format(arena, "%s:%zu: [%s]", wishes->path,
                                                         study->line, study->name));
    warn_of_absentees(&self);
    warn_of_idle_keys(&self, wishes->keys, made->cases, " in [suite]");
    warn_of_idle_keys(&self, wishes->flags, made->cases, " on the command line");
    made->cases = with_processes_last(arena, made->cases);
    return made->cases.count > 0 ||
           mb_fail(error, MB_BAD_INPUT, "none of those solvers works under the rules of any study");
}
