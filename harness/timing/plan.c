#include "harness/timing/plan.h"

#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/files.h"

typedef struct planner {
    mb_arena *arena;
    const suite *wishes;
    const roster *known;
    strings chosen;
    plan *made;
} planner;

static void note_down(const planner *now, const char *fact)
{
    now->made->hash = hash_bytes(now->made->hash, fact, strlen(fact) + 1);
}

static const outside_command *find_command_named(const suite *wishes, const char *name)
{
    EACH (candidate, wishes->commands)
        if (equal(candidate->name, name))
            return candidate;
    return NULL;
}

static bool is_mentioned(const suite *wishes, const char *name)
{
    EACH (section, wishes->studies)
        if (contains(section->solvers, name) || contains(section->optional, name))
            return true;
    return false;
}

/* Plugins and commands that the suite does not place join every study that they can. */
static bool joins_unasked(const planner *now, const study *section, const char *name, bool is_ours)
{
    if (now->chosen.count > 0)
        return false;
    return contains(section->optional, name) ||
           (is_ours ? section->solvers.count == 0 : !is_mentioned(now->wishes, name));
}

static bool choose_entrants(const planner *now, bench_case *planned, mb_error *error)
{
    const study *section = planned->terms;
    const strings names = now->chosen.count > 0 ? now->chosen : section->solvers;
    const bool may_pass_over =
        now->chosen.count > 0 && now->wishes->path; /* they may suit another study */
    for (size_t i = 0; i < names.count; i++) {
        if (find_command_named(now->wishes, names.items[i]) ||
            contains((strings){names.items, i}, names.items[i]))
            continue;
        const mb_solver *solver = find_solver(now->known, names.items[i], error);
        if (solver && check_ability(solver, planned->rules, section->tiles, error))
            PUSH(now->arena, planned->solvers, solver);
        else if (!solver || !may_pass_over)
            return false;
    }
    EACH (item, now->known->all) {
        const mb_solver *solver = *item;
        const bool is_ours = !is_plugin(now->known, solver);
        const bool is_usual = !is_ours || contains(section->optional, solver->name) ||
                              (!solver->fix && !solver->is_slow);
        if (is_usual && !contains(names, solver->name) &&
            joins_unasked(now, section, solver->name, is_ours) &&
            check_ability(solver, planned->rules, section->tiles, error))
            PUSH(now->arena, planned->solvers, solver);
    }
    EACH (outside, now->wishes->commands)
        if ((contains(names, outside->name) || joins_unasked(now, section, outside->name, false)) &&
            (!outside->rules || outside->rules == planned->rules))
            PUSH(now->arena, planned->commands, outside);
    return planned->solvers.count + planned->commands.count > 0 || may_pass_over;
}

static void add_case(const planner *now, bench_case planned, case_kind kind, const char *label)
{
    static const char *const infixes[] = {
        [SOLVE_CASE] = "", [PICTURE_CASE] = "picture/", [PROCESS_CASE] = "process/"};
    planned.kind = kind;
    planned.commands.count = kind == PROCESS_CASE ? planned.commands.count : 0;
    if (planned.solvers.count + planned.commands.count == 0)
        return;
    planned.id = format(now->arena, "%s/%s%s", planned.terms->name, infixes[kind], label);
    const char *id = planned.id;
    size_t copies = 1;
    EACH (earlier, now->made->cases)
        if (equal(earlier->id, planned.id))
            planned.id = format(now->arena, "%s (%zu)", id, ++copies);
    PUSH(now->arena, now->made->cases, planned);

    note_down(now, planned.id);
    EACH (solver, planned.solvers)
        note_down(now, (*solver)->name);
    EACH (item, planned.commands) {
        const program_terms *terms = &(*item)->terms;
        note_down(now, format(now->arena, "%s %s %s %s", (*item)->name, terms->command,
                              terms->input_file ? terms->input_file : "",
                              terms->pattern ? terms->pattern : ""));
    }
}

static void add_sizes(const planner *now, bench_case planned, case_kind kind, extent_list sizes)
{
    EACH (size, sizes) {
        planned.size = *size;
        add_case(now, planned, kind, format(now->arena, "%dx%d", size->width, size->height));
    }
}

static bool plan_family(const planner *now, const study *section, mb_error *error)
{
    bench_case planned = {.terms = section, .rules = rules_of_family(section)};
    if (section->queries > 0 && (!planned.rules->reads_maps || section->times_processes))
        return mb_fail(error, MB_BAD_INPUT,
                       "queries are for the octile and grid4 rules, and not for whole processes");
    if (!choose_entrants(now, &planned, error))
        return false;
    add_sizes(now, planned, SOLVE_CASE, section->sizes);
    add_sizes(now, planned, PICTURE_CASE,
              (extent_list){(extent *)&section->picture, section->picture.width > 0});
    if (section->queries == 0 && (section->times_processes || planned.commands.count > 0))
        add_sizes(now, planned, PROCESS_CASE,
                  section->process_sizes.count > 0 ? section->process_sizes : section->sizes);
    return true;
}

/* Each scenario or map is a case, and so are all the text mazes under one rule set. */
static bool plan_file(const planner *now, const study *section, const char *path,
                      bench_case texts[MB_RULES_COUNT], mb_error *error)
{
    batch work = {0};
    bool ok = add_file(&work, path, &section->how, error);
    if (ok) {
        EACH (origin, work.sources)
            now->made->hash = hash_bytes(now->made->hash, origin->text.bytes, origin->text.length);
        EACH (asked, work.queries)
            note_down(now, format(&work.arena, "%u %u", asked->maze.start, asked->maze.goal));
        const mb_rules *rules = work.queries.items->maze.rules;
        bench_case own = {.terms = section, .rules = rules},
                   *planned = work.sources.items->is_map ? &own : &texts[rules->id];
        PUSH(now->arena, planned->files, path);
        ok = planned != &own || choose_entrants(now, planned, error);
        if (ok && planned == &own)
            add_case(now, own, SOLVE_CASE, base_name(path));
    }
    free_batch(&work);
    return ok;
}

static bool plan_files(const planner *now, const study *section, mb_error *error)
{
    strings files = {0};
    bench_case texts[MB_RULES_COUNT];
    for (size_t id = 0; id < MB_RULES_COUNT; id++)
        texts[id] = (bench_case){.terms = section, .rules = mb_rules_at(id)};
    if (!expand_folders(now->arena, section->files, &files, error))
        return false;
    EACH (path, files)
        if (!plan_file(now, section, *path, texts, error))
            return false;
    for (bench_case *planned = texts; planned < texts + MB_RULES_COUNT; planned++) {
        if (planned->files.count > 0 && !choose_entrants(now, planned, error))
            return false;
        add_case(now, *planned, SOLVE_CASE, planned->rules->name);
        if (section->times_processes || planned->commands.count > 0)
            add_case(now, *planned, PROCESS_CASE, planned->rules->name);
    }
    return true;
}

static bool plan_study(const planner *now, const study *section, mb_error *error)
{
    note_down(now, format(now->arena, "%s %s %ju %u %ju %ju %ju %ju %g %g %g %d %d %s",
                          section->family ? section->family->name : "",
                          section->how.rules ? section->how.rules->name : "",
                          (uintmax_t)section->how.turn_cost, section->how.facing,
                          (uintmax_t)section->mazes, (uintmax_t)section->queries,
                          (uintmax_t)section->seed, (uintmax_t)section->memory, section->loops,
                          section->timeout, section->seconds, section->tiles, section->paths,
                          join(now->arena, section->repeated, " ")));
    EACH (name, section->repeated)
        if (!find_solver(now->known, *name, error))
            return false;
    if (!(section->family ? plan_family : plan_files)(now, section, error))
        return false;
    return now->made->cases.count <= MOST_CASES ||
           mb_fail(error, MB_BAD_INPUT, "too many cases: the limit is %d", MOST_CASES);
}

static void put_processes_last(mb_arena *arena, plan *made)
{
    const plan mixed = *made;
    *made = (plan){.hash = mixed.hash};
    for (uint32_t turn = 0; turn < 2; turn++)
        EACH (planned, mixed.cases)
            if ((planned->kind == PROCESS_CASE) == (turn == 1))
                PUSH(arena, made->cases, *planned);
}

bool make_plan(mb_arena *arena, const suite *wishes, const roster *known, strings chosen,
               plan *made, mb_error *error)
{
    *made = (plan){.hash = HASH_START};
    const planner now = {arena, wishes, known, chosen, made};
    EACH (outside, wishes->commands)
        if (find_solver(known, outside->name, error))
            return mb_fail(error, MB_BAD_INPUT, "%s:%zu: there is already a solver called '%s'",
                           wishes->path, outside->line, outside->name);
    EACH (section, wishes->studies)
        if (!plan_study(&now, section, error))
            return wishes->path && explain(error, format(arena, "%s:%zu: [%s]", wishes->path,
                                                         section->line, section->name));
    put_processes_last(arena, made);
    return made->cases.count > 0 ||
           mb_fail(error, MB_BAD_INPUT, "none of those solvers works under the rules of any study");
}
