#include "harness/options/flags.h"

#include <getopt.h>
#include <stdio.h>

#include "harness/support/console.h"
#include "harness/support/spans.h"

enum { ARGUMENT = 1, FIRST_LONG_CODE = 256 };

flag_groups group_flags(mb_arena *arena, const char *names)
{
    strings lines = {0};
    split(arena, format(arena, "%s help", names), "\n", &lines);
    flag_groups groups = {0};
    EACH (line, lines) {
        const char *colon = strchr(*line, ':');
        const char *title = colon ? copy_span(arena, span_between(*line, colon)) : "Options";
        PUSH(arena, groups, (flag_group){title, options_named(arena, colon ? colon + 1 : *line)});
    }
    return groups;
}

option_list flags_named(mb_arena *arena, const char *names)
{
    option_list all = {0};
    const flag_groups groups = group_flags(arena, names);
    EACH (each, groups)
        APPEND(arena, all, each->flags);
    return all;
}

static phrase spell_flag(const assignment *flag)
{
    phrase made;
    snprintf(made.text, sizeof made.text, flag->part ? "--%s.%zu" : "--%s", flag->option->name,
             flag->part);
    return made;
}

static bool apply_flag(options *values, const assignment *flag, mb_error *error)
{
    return apply_assignment(values, flag, error) || explain(error, spell_flag(flag).text);
}

static bool refuse_second(const assignment *first, const assignment *second, mb_error *error)
{
    return mb_fail(error, MB_BAD_INPUT,
                   "%s is given twice, as '%.200s' and as '%.200s'; give one at a time%s",
                   spell_flag(first).text, first->text, second->text,
                   first->part == 0 && may_differ_by_part(first->option)
                       ? ", or end the flag in .1 or .2 for one part of a puzzle"
                       : "");
}

static bool add_flag(options *given, assignment flag, mb_error *error)
{
    EACH (earlier, given->flags)
        if (overrides(&flag, earlier))
            return refuse_second(earlier, &flag, error);
    PUSH(given->arena, given->flags, flag);
    return true;
}

/* getopt knows no such flags as --cmd.2. The option is NULL if the word is none. */
static assignment flag_for_part(mb_arena *arena, option_list allowed, const char *word)
{
    const size_t length = strcspn(word, "=");
    assignment flag = {.text = word[length] ? word + length + 1 : NULL};
    const char *name = without_part(arena, copy_span(arena, (mb_span){word, length}), &flag.part);
    EACH (option, allowed)
        if (flag.part > 0 && equal(name, format(arena, "--%s", (*option)->name)))
            flag.option = *option;
    return flag;
}

static bool take_flag(option_list allowed, int code, const char *word, char **argv, options *given,
                      mb_error *error)
{
    if (code == ':')
        return mb_fail(error, MB_BAD_INPUT, "%s needs a value", word);
    for (size_t i = 0; i < allowed.count; i++) {
        const option_entry *option = allowed.items[i];
        if (code != option->letter && code != FIRST_LONG_CODE + (int)i)
            continue;
        const char *value = option->value ? optarg : NULL;
        return add_flag(given, (assignment){option, value, value}, error);
    }
    assignment flag = flag_for_part(given->arena, allowed, word);
    if (flag.option) {
        if (!flag.text && argv[optind])
            flag.text = argv[optind++];
        flag.raw = flag.text;
        return flag.text ? add_flag(given, flag, error)
                         : mb_fail(error, MB_BAD_INPUT, "%s needs a value", word);
    }
    const char *command = given->words.items[1];
    return mb_fail(
        error, MB_BAD_INPUT,
        "%s has no option %.200s; see 'mazebench %s --help' (a file of such a name can follow --)",
        command, word, command);
}

/* Without --rules, a setting is for whichever rule sets have it. */
static bool check_settings(const options *given, mb_error *error)
{
    const mb_ruleset *rules = given->how.rules;
    EACH (flag, given->flags) {
        if (!rules || !equal(flag->option->name, "set"))
            continue;
        const char *key = copy_span(given->arena, (mb_span){flag->text, strcspn(flag->text, "=")});
        if (!mb_find_setting(rules, key))
            return mb_fail(error, MB_BAD_INPUT,
                           "--set: the %s rules have no setting '%s'; see 'mazebench list'",
                           rules->core.name, key);
    }
    return true;
}

static void take_end_as_setting(options *given, const char *key, given_point *end)
{
    const mb_ruleset *rules =
        given->how.rules || !given->family ? given->how.rules : mb_family_rules(given->family);
    const mb_setting *setting = rules ? mb_find_setting(rules, key) : NULL;
    if (end->is_given && setting && setting->is_point)
        end->is_given =
            !change_setting(given->arena, &given->how.changed, key,
                            format(given->arena, "%d,%d", end->at.x, end->at.y), &(mb_error){0});
}

void take_ends_as_settings(options *given)
{
    take_end_as_setting(given, "from", &given->how.from);
    take_end_as_setting(given, "to", &given->how.to);
}

static bool finish(options *given, mb_error *error)
{
    take_ends_as_settings(given);
    if (given->how.from.is_given != given->how.to.is_given)
        return mb_fail(error, MB_BAD_INPUT, "--from and --to go together");
    if (has_lines_for_parts(&given->outside) && outside_flags(given).count > 1)
        return mb_fail(error, MB_BAD_INPUT,
                       "with several solvers, a program for one part needs a suite, where the key "
                       "is such as run.2");
    return check_settings(given, error) &&
           load_roster(given->arena, given->plugins, &given->known, error);
}

/* A setting may be of a puzzle that a suite names, and the suite has not been read yet. */
static bool apply_all_but_settings(options *given, mb_error *error)
{
    options others = *given;
    others.flags = (assignment_list){0};
    EACH (flag, given->flags)
        if (!changes_setting(flag->option))
            PUSH(given->arena, others.flags, *flag);
    return apply_flags(&others, given, error);
}

bool parse_flags(option_list allowed, arguments_test *defers_settings, int argc, char **argv,
                 options *given, mb_error *error)
{
    struct option *long_options = NEW(given->arena, struct option, allowed.count + 1);
    text letters = {.arena = given->arena};
    put(&letters, "-:");
    for (size_t i = 0; i < allowed.count; i++) {
        const option_entry *known = allowed.items[i];
        long_options[i] =
            (struct option){known->name, known->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + (int)i};
        if (known->letter)
            putf(&letters, "%c%s", known->letter, known->value ? ":" : "");
    }
    opterr = 0;
    for (int code, at = 1;
         (code = getopt_long(argc, argv, letters.bytes, long_options, NULL)) != -1; at = optind) {
        if (code == ARGUMENT)
            PUSH(given->arena, given->arguments, optarg);
        else if (!take_flag(allowed, code, argv[at], argv, given, error))
            return false;
    }
    for (int i = optind; i < argc; i++)
        PUSH(given->arena, given->arguments, argv[i]);
    const bool ok = defers_settings && defers_settings(given) ? apply_all_but_settings(given, error)
                                                              : apply_flags(given, given, error);
    return ok && (given->help || finish(given, error));
}

assignment_list outside_flags(const options *given)
{
    assignment_list found = {0};
    EACH (flag, given->flags)
        if (names_outside_solver(flag->option) &&
            (flag->part == 0 || (given->outside.lacks_common_line && found.count == 0)))
            PUSH(given->arena, found, *flag);
    return found;
}

bool check_single_outside(const options *given, mb_error *error)
{
    const assignment_list outside = outside_flags(given);
    const assignment *first = outside.items;
    EACH (flag, outside) {
        if (flag->option != first->option)
            return mb_fail(error, MB_BAD_INPUT,
                           "--%s and --%s name two solvers; check one at a time",
                           first->option->name, flag->option->name);
        if (!equal(flag->text, first->text))
            return refuse_second(first, flag, error);
    }
    return true;
}

bool has_flag(const options *given, const char *name)
{
    EACH (flag, given->flags)
        if (equal(flag->option->name, name))
            return true;
    return false;
}

bool apply_flags(const options *given, options *values, mb_error *error)
{
    EACH (flag, given->flags)
        if (chooses_rules(flag->option) && !apply_flag(values, flag, error))
            return false;
    EACH (flag, given->flags)
        if (!chooses_rules(flag->option) && !apply_flag(values, flag, error))
            return false;
    return true;
}
