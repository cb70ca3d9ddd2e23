#include "harness/cli/command.h"
#include "harness/puzzle/catalogue.h"
#include "harness/support/build.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/json.h"
#include "harness/support/table.h"
#include "harness/timing/suite.h"

/* One kind of thing, as a table or as JSON lines. */
typedef struct listing {
    const options *given;
    const char *kind;
    table lines;
} listing;

static listing begin(const options *given, const char *kind, bool has_rules)
{
    return (listing){given, kind,
                     new_table(given->arena, format(given->arena, "<%s|%s<what it is", kind,
                                                    has_rules ? "<rules|" : ""))};
}

static void add(listing *list, const char *name, ruleset_list rules, const char *summary)
{
    mb_arena *arena = list->given->arena;
    add_cell(&list->lines, name);
    if (rules.count > 0)
        add_cell(&list->lines, mb_ruleset_at(rules.count) ? rules_names(arena, rules) : "all");
    add_cell(&list->lines, summary ? summary : "");
    if (!list->given->json)
        return;
    json_t *line = json_object(), *names = json_array();
    set_text(line, "kind", list->kind);
    set_text(line, "name", name);
    set_text(line, "summary", summary);
    EACH (each, rules)
        json_array_append_new(names, json_text((*each)->core.name));
    json_object_set_new(line, "rules", names);
    say_json(line);
}

static void end(const listing *list)
{
    if (list->given->json)
        return;
    say_table(&list->lines);
    say("\n");
}

static void list_settings(const options *given)
{
    mb_arena *arena = given->arena;
    listing list = begin(given, "setting", true);
    const ruleset_list all = all_rulesets(arena);
    EACH (rules, all)
        EACH_SETTING (each, *rules)
            if (!equal(each->key, "part"))
                add(&list, each->key, (ruleset_list){rules, 1},
                    format(arena, "%s (default %s)", each->summary, setting_value(arena, each)));
    end(&list);
}

static void list_puzzles(const options *given)
{
    listing list = begin(given, "puzzle", false);
    const strings names = catalogue_names(given->arena);
    EACH (name, names) {
        mb_error error;
        const puzzle *found = find_puzzle(*name, false, &error);
        if (found)
            add(&list, *name, (ruleset_list){0},
                format(given->arena, "%s; from %s", found->rules->core.summary, found->source));
        else
            note("warning: %s", error.message);
    }
    end(&list);
}

static void list_families(const options *given)
{
    listing list = begin(given, "family", true);
    for (size_t i = 0; mb_any_family_at(i); i++) {
        const mb_family *family = mb_any_family_at(i);
        const mb_ruleset *rules = mb_family_rules(family);
        add(&list, family->name, (ruleset_list){&rules, 1}, family->summary);
    }
    end(&list);
}

static void list_solvers(const options *given, bool flawed)
{
    listing list = begin(given, flawed ? "flawed solver" : "solver", true);
    EACH (solver, given->known.all) {
        const ruleset_list rules = rules_of_solver(given->arena, *solver);
        if (((*solver)->fix != NULL) == flawed && rules.count > 0)
            add(&list, (*solver)->name, rules, (*solver)->summary);
    }
    end(&list);
}

static bool list_suites(const options *given, mb_error *error)
{
    const char *folder = shipped_folder(given->arena, "suites");
    strings names = {0};
    if (folder && !list_folder(given->arena, folder, &names, error))
        return false;
    listing list = begin(given, "suite", false);
    EACH (name, names) {
        const char *path = path_in(given->arena, folder, *name);
        mb_span content;
        suite parsed;
        if (!ends_with(path, ".ini"))
            continue;
        if (read_file(given->arena, path, LARGEST_SUITE, &content, error) &&
            parse_suite(given->arena, content, path, &parsed, error))
            add(&list, parsed.name, (ruleset_list){0}, parsed.title);
        else
            note("warning: %s", error->message);
    }
    end(&list);
    return true;
}

static conclusion execute(const options *given, mb_error *error)
{
    listing list = begin(given, "rule set", false);
    for (size_t i = 0; mb_ruleset_at(i); i++)
        add(&list, mb_ruleset_at(i)->core.name, (ruleset_list){0}, mb_ruleset_at(i)->core.summary);
    end(&list);
    list_puzzles(given);
    list_settings(given);
    list_solvers(given, false);
    list_solvers(given, true);
    list_families(given);
    return well_if(list_suites(given, error));
}

const command list_command = {
    .name = "list",
    .arguments = "",
    .summary = "list the rule sets, solvers, maze families and suites",
    .description =
        "Lists the rule sets and their settings, the solvers, the maze families and the\n"
        "shipped suites. A family also serves other rules that have the same tiles.",
    .flags = "plugin json",
    .examples = "mazebench list\nmazebench list --plugin mine.so --json",
    .run = execute,
};
