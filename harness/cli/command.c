#include "harness/cli/command.h"

#include "harness/input/plugin.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/outputs.h"

extern const command solve_command, gen_command, check_command, verify_command, shrink_command,
    worst_command, bench_command, plot_command, report_command, compare_command, merge_command,
    list_command;

static const command *const commands[] = {&solve_command,   &gen_command,    &check_command,
                                          &verify_command,  &shrink_command, &worst_command,
                                          &bench_command,   &plot_command,   &report_command,
                                          &compare_command, &merge_command,  &list_command};

const command *command_at(size_t index)
{
    return index < MB_COUNT(commands) ? commands[index] : NULL;
}

const command *find_command(const char *name)
{
    for (size_t i = 0; i < MB_COUNT(commands); i++)
        if (equal(commands[i]->name, name))
            return commands[i];
    return NULL;
}

void put_overview(text *out)
{
    put(out, "mazebench tells whether a maze solver is right, and how fast it is.\n\n"
             "Usage: mazebench COMMAND [ARGUMENTS] [OPTIONS]\n\n");
    for (size_t i = 0; i < MB_COUNT(commands); i++)
        putf(out, "  %-9s%s\n", commands[i]->name, commands[i]->summary);
    put(out, "\nExamples:\n"
             "  mazebench check --cmd 'python3 day16.py' --input-file input.txt\n"
             "  mazebench gen puzzle --size 21 | mazebench solve - --show\n"
             "  mazebench bench quick --out run && mazebench report run\n\n"
             "'mazebench COMMAND --help' tells more, and 'mazebench --version' the version.\n"
             "Exit status: 0 done; 1 a wrong answer, a crash or a regression; 2 bad usage or\n"
             "input; 3 could not finish.\n");
}

static void put_flags(text *out, const flag_group *group)
{
    putf(out, "\n%s:\n", group->title);
    EACH (item, group->flags) {
        const option_entry *each = *item;
        const char *letter = each->letter ? format(out->arena, "-%c, ", each->letter) : "";
        putf(out, "  %-21s%s\n",
             format(out->arena, "%s--%s %s", letter, each->name, each->value ? each->value : ""),
             each->help);
    }
}

void put_help(text *out, const command *chosen)
{
    putf(out, "Usage: mazebench %s %s%s[OPTIONS]\n\n%s\n", chosen->name, chosen->arguments,
         *chosen->arguments ? " " : "", chosen->description);
    put(out, "\nExamples:\n");
    strings examples = {0};
    split(out->arena, chosen->examples, "\n", &examples);
    EACH (line, examples)
        putf(out, "  %s\n", *line);
    const flag_groups groups = group_flags(out->arena, chosen->flags);
    EACH (group, groups)
        put_flags(out, group);
}

conclusion well_unless_strict(const options *given, const char *lack, mb_error *error)
{
    return well_if(!given->strict || !lack ||
                   mb_fail(error, MB_CANNOT_FINISH, "%s, and --strict was given", lack));
}

bool check_outputs_of(const options *given, mb_error *error)
{
    EACH (plugin, given->plugins)
        note_input(split_plugin_argument(given->arena, *plugin).path);
    const bool loads_index = given->index && exists(given->index);
    if (loads_index)
        note_input(given->index);
    const char *const named[] = {given->output, given->picture, given->animation, given->dot,
                                 loads_index ? NULL : given->index};
    strings paths = {0};
    for (size_t i = 0; i < MB_COUNT(named); i++)
        if (named[i] && !equal(named[i], "-"))
            PUSH(given->arena, paths, named[i]);
    return check_named_outputs(paths, error);
}

const char *command_line(const options *given, const char *omitted)
{
    const option_list flags = flags_named(given->arena, omitted);
    text line = {.arena = given->arena};
    put(&line, "mazebench");
    for (size_t i = 1; i < given->words.count; i++) {
        const char *word = given->words.items[i];
        const size_t length = strcspn(word, "=");
        const option_entry *match = NULL;
        EACH (item, flags)
            if (equal(format(given->arena, "--%s", (*item)->name),
                      copy_span(given->arena, (mb_span){word, length})))
                match = *item;
        if (match)
            i += match->value && word[length] == '\0';
        else
            putf(&line, " %s", for_shell(given->arena, word));
    }
    return line.bytes;
}
