#include "harness/cli/command.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/json.h"
#include "harness/support/table.h"
#include "harness/timing/suite.h"

/* One kind of thing, as a table or as JSON lines. */
typedef struct listing {
    const options *given;
    const char *kind;
    table sheet;
} listing;

static listing begin(const options *given, const char *kind, bool has_rules)
{
    return (listing){given, kind,
                     new_table(given->arena, format(given->arena, "<%s|%s<what it is", kind,
                                                    has_rules ? "<rules|" : ""))};
}

static void add(listing *list, const char *name, uint32_t rules, const char *summary)
{
    add_cell(&list->sheet, name);
    if (rules)
        add_cell(&list->sheet,
                 rules == MB_UNDER_ALL_RULES ? "all" : rules_names(list->given->arena, rules));
    add_cell(&list->sheet, summary ? summary : "");
    if (!list->given->json)
        return;
    json_t *line = json_object(), *names = json_array();
    set_text(line, "kind", list->kind);
    set_text(line, "name", name);
    set_text(line, "summary", summary);
    for (uint32_t id = 0; id < MB_RULES_COUNT; id++)
        if (rules & MB_UNDER(id))
            json_array_append_new(names, json_text(mb_rules_at(id)->name));
    json_object_set_new(line, "rules", names);
    say_json(line);
}

static void end(const listing *list)
{
    if (list->given->json)
        return;
    say_table(&list->sheet);
    say("\n");
}

static void list_solvers(const options *given, bool flawed)
{
    listing list = begin(given, flawed ? "flawed solver" : "solver", true);
    EACH (solver, given->known.all)
        if (((*solver)->fix != NULL) == flawed)
            add(&list, (*solver)->name, (*solver)->rules, (*solver)->summary);
    end(&list);
}

static bool list_suites(const options *given, mb_error *error)
{
    const char *folder = shipped_suites(given->arena, given->words.items[0]);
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
            add(&list, parsed.name, 0, parsed.title);
        else
            note("warning: %s", error->message);
    }
    end(&list);
    return true;
}

static conclusion execute(const options *given, mb_error *error)
{
    listing list = begin(given, "rule set", false);
    for (size_t i = 0; mb_rules_at(i); i++)
        add(&list, mb_rules_at(i)->name, 0, mb_rules_at(i)->summary);
    end(&list);
    list_solvers(given, false);
    list_solvers(given, true);
    list = begin(given, "family", true);
    for (size_t i = 0; mb_family_at(i); i++)
        add(&list, mb_family_at(i)->name, MB_UNDER(mb_family_at(i)->rules),
            mb_family_at(i)->summary);
    end(&list);
    return well_if(list_suites(given, error));
}

const command list_command = {
    .name = "list",
    .arguments = "",
    .summary = "list the rule sets, solvers, maze families and suites",
    .description = "Lists the rule sets, the solvers, the maze families and the shipped suites. A\n"
                   "family for the reindeer rules serves grid4 and octile too.",
    .flags = "plugin json",
    .examples = "mazebench list\nmazebench list --plugin mine.so --json",
    .run = execute,
};
