#include "harness/cli/class/screening.h"

#include "harness/cli/class/grade.h"
#include "harness/cli/class/submissions.h"
#include "harness/runner/building.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/outputs.h"
#include "harness/support/signals.h"

/* An outside solver that is to be timed. */
typedef struct program {
    const section *named;
    screening_result built;
    size_t last_build; /* the place of the last program whose build is the same as its own */
    uint64_t files;    /* from hash_named_files(), just after that build */
} program;

typedef LIST(program) program_list;

/* What has come of each check, by the solver's name and the rules. */
typedef struct screening {
    const options *given;
    name_index checks;
    LIST(screening_result) results;
} screening;

/* It gets its mazes written as in the case, and as much time and memory. */
static options options_for_case(const options *given, const bench_case *planned,
                                const section *outside)
{
    const options *study = planned->study;
    options own = options_for_one(given, outside->values.outside);
    own.how = with_own_legend(outside, study->how);
    own.how.rules = planned->rules;
    own.tiles = study->tiles;
    own.seed = study->seed;
    own.timeout = study->timeout > 0 ? outside_timeout_of(planned) : 0;
    own.memory = study->memory > 0 ? outside_bytes_of(planned) >> 20 : 0;
    own.outside.build = NULL;
    own.shard = (shard){0};
    own.likely_size = planned->size;
    own.wants_verdict_alone = own.adds_random_mazes = true;
    if (planned->files.count > 0 && !planned->is_map)
        own.arguments = (strings){planned->files.items, 1};
    else if (planned->files.count > 0 && study->queries > 0 && own.outside.form == FUNCTION &&
             !own.outside.like)
        own.outside.like = planned->files.items[0];
    return own;
}

/* Of the files that the words of its line name, such as ./a.out. */
static uint64_t hash_named_files(const outside_options *outside)
{
    SCRATCH_ARENA(arena);
    strings words = {0};
    split(&arena, outside->line, " \t'\":;", &words);
    uint64_t hash = HASH_START;
    EACH (word, words) {
        const mb_span content =
            earlier_content(&arena, path_in(&arena, folder_of_solver(outside), *word));
        hash = hash_bytes(hash, content.bytes, content.length);
    }
    return hash;
}

static screening_result build(mb_arena *arena, const section *named)
{
    const outside_options *outside = &named->values.outside;
    build_result built;
    mb_error error;
    if (!build_solver(arena, outside, &built, &error))
        built.failure = format(arena, "%s", error.message);
    if (built.failure && built.log)
        note("warning: %s did not build:\n%s", named->name, built.log);
    return (screening_result){built.failure ? "unbuilt" : NULL, built.failure};
}

static const outside_options *options_of(const program *one)
{
    return &one->named->values.outside;
}

static bool have_same_build(const outside_options *one, const outside_options *other)
{
    return one->build && other->build && equal(one->build, other->build) &&
           equal(folder_of_solver(one), folder_of_solver(other));
}

static bool are_run_alike(const outside_options *one, const outside_options *other)
{
    if (!equal(one->line, other->line))
        return false;
    SCRATCH_ARENA(arena);
    const char *folder = real_path(&arena, folder_of_solver(one)),
               *other_folder = real_path(&arena, folder_of_solver(other));
    return folder && other_folder && equal(folder, other_folder);
}

/* A line such as `java Main` names no file, but it too can run only the later build. */
static bool is_replaced(const program *one, program_list all)
{
    const outside_options *own = options_of(one);
    if (!own->build || one->built.status)
        return false;
    for (const program *later = one + 1; later < all.items + all.count; later++)
        if (options_of(later)->build && !later->built.status &&
            !have_same_build(own, options_of(later)) && are_run_alike(own, options_of(later)))
            return true;
    return hash_named_files(own) != one->files;
}

static bool build_programs(mb_arena *arena, program_list all, mb_error *error)
{
    for (size_t i = 0; i < all.count; i++) {
        all.items[i].built = build(arena, all.items[i].named);
        if (!may_go_on(error))
            return false;
        EACH (one, all)
            if (one->last_build == i && options_of(one)->build)
                one->files = hash_named_files(options_of(one));
    }
    EACH (one, all)
        if (is_replaced(one, all))
            return mb_fail(error, MB_BAD_INPUT,
                           "a later build replaces the program of [command %.100s], and all are "
                           "built before any is timed: give each its own dir, or another name for "
                           "what it builds",
                           one->named->name);
    return true;
}

static const program *find_program(program_list all, const section *named)
{
    EACH (one, all)
        if (one->named == named)
            return one;
    return NULL;
}

static void add_program(mb_arena *arena, program_list *all, const section *named)
{
    EACH (earlier, *all)
        if (have_same_build(options_of(earlier), &named->values.outside))
            earlier->last_build = all->count;
    PUSH(arena, *all, (program){named, .last_build = all->count});
}

bool build_entrants(const options *given, plan *planned, mb_error *error)
{
    program_list all = {0};
    for (size_t i = 0; i < planned->cases.count; i++)
        EACH (who, planned->cases.items[i].entrants)
            if (who->outside && is_in_shard(given->shard, i) && !find_program(all, who->outside))
                add_program(given->arena, &all, who->outside);
    if (!build_programs(given->arena, all, error))
        return false;
    EACH (one, planned->cases)
        EACH (who, one->entrants) {
            const program *own = find_program(all, who->outside);
            who->screened = own ? own->built : who->screened;
        }
    return true;
}

/* Only a fault excludes it. A hang may be no more than slowness, which its times will show. */
static screening_result check(const options *given, const bench_case *planned, const entrant *who)
{
    mb_arena *arena = given->arena;
    const options own = options_for_case(given, planned, who->outside);
    grade result = {who->name};
    grade_program(&own, &result);
    const char *detail =
        result.where ? format(arena, "on %s: %s", result.where, result.detail) : result.detail;
    if (result.kind == AT_FAULT)
        return (screening_result){result.failure == CRASH       ? "crash"
                                  : result.failure == NO_ANSWER ? "unreadable"
                                                                : "wrong",
                                  detail};
    if (!detail || stop_signal())
        return (screening_result){0};
    const char *warning = format(arena, "%s could not be checked in full under the %s rules: %s",
                                 who->name, planned->rules->core.name, detail);
    note("warning: %s", warning);
    return (screening_result){.warning = warning};
}

/* A server or an entry may be made for the very files that it is given, and may prepare for long on
 * each new grid. So it is taken for one of a class only where a suite gives it text mazes. */
static bool needs_check(const options *given, const bench_case *planned, const entrant *who)
{
    const solver_form form = who->outside->values.outside.form;
    if (has_flag(given, "random"))
        return given->random > 0;
    return form == COMMAND || form == FUNCTION || (who->outside->line > 0 && !planned->is_map);
}

static screening_result check_once(screening *self, const bench_case *planned, const entrant *who)
{
    mb_arena *arena = self->given->arena;
    const size_t place =
        place_name(arena, &self->checks,
                   format(arena, "%s\n%s", who->name, rules_flags(arena, planned->rules)));
    if (place == self->results.count)
        PUSH(arena, self->results, check(self->given, planned, who));
    return self->results.items[place];
}

bool check_entrants(const options *given, const run *whole, plan *planned, mb_error *error)
{
    screening self = {given};
    for (size_t i = 0; i < planned->cases.count; i++) {
        const bench_case *one = &planned->cases.items[i];
        if (!is_in_shard(given->shard, i) || find_record(whole, one->id))
            continue;
        EACH (who, one->entrants)
            if (who->outside && !who->screened.status && needs_check(given, one, who) &&
                !stop_signal())
                who->screened = check_once(&self, one, who);
    }
    return may_go_on(error);
}
