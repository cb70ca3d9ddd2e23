/* Which parts of a puzzle a check tries, and on which of the user's files. */
#include "harness/cli/checking.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "harness/support/name_index.h"

typedef struct chooser {
    const options *given;
    const checker *blank;
    name_index paths;    /* of the files that have been read */
    LIST(size_t) owners; /* for each, what part_of_file() gives */
} chooser;

static size_t read_owner(input_options how, const mb_ruleset *rules, const char *path)
{
    SCRATCH_ARENA(arena);
    how.rules = rules;
    grid_file read;
    return read_example(&arena, path, &how, &read, &(mb_error){0})
               ? only_part_for(read.rules, &read.board)
               : 0;
}

/* The only part that it is an input of, as when it has been edited for that one; or else 0. */
static size_t part_of_file(chooser *self, const mb_ruleset *rules, const char *path)
{
    mb_arena *arena = self->given->arena;
    if (!path || !puzzle_of(rules)->edit || is_read_once(path))
        return 0;
    const size_t place = place_name(arena, &self->paths, path);
    if (place == self->owners.count)
        PUSH(arena, self->owners, read_owner(self->given->how, rules, path));
    return self->owners.items[place];
}

static strings files_only_for(chooser *self, const mb_ruleset *rules, size_t part)
{
    strings chosen = {0};
    EACH (path, self->blank->files)
        if (part_of_file(self, rules, *path) == part)
            PUSH(self->given->arena, chosen, *path);
    return chosen;
}

static const char *input_for(const options *given, const mb_ruleset *part)
{
    const outside_options own = outside_for_part(given->arena, &given->outside, part);
    return own_input(given->arena, &own);
}

static bool is_asked_for(chooser *self, const mb_ruleset *part)
{
    const size_t number = part_of(part);
    return has_options_for(&self->given->outside, number) ||
           part_of_file(self, part, input_for(self->given, part)) == number ||
           files_only_for(self, part, number).count > 0;
}

/* A lone number that is mostly wrong may as well be meant for a usual part. Whoever has chosen a
 * part needs no advice on another. */
static bool is_printed(const chooser *self, const mb_ruleset *part, bool gives_advice)
{
    const size_t number = part_of(part);
    const part_sighting seen = look_for_part(self->given, *self->blank, part);
    if (seen == NEVER_CHANGES_ANSWER && gives_advice)
        hint_at_other_file(number);
    if (seen != MOSTLY_WRONG)
        return seen == OFTEN_RIGHT;
    if (look_for_part(self->given, *self->blank, with_value(part, 0, 1)) != NOT_PRINTED)
        return true;
    if (gives_advice)
        note(
            "Its answer is taken for that to part 1. If it is meant for part %zu, give --part %zu.",
            number, number);
    return false;
}

/* A server is told its part, so it prints no other. */
static bool needs_optional_parts(chooser *self, const mb_ruleset *rules)
{
    const outside_options *program = &self->given->outside;
    const bool may_print_any = program->form == COMMAND || program->form == FUNCTION;
    for (size_t number = puzzle_of(rules)->part_count + 1;
         program->line && number <= count_all_parts(rules); number++) {
        const mb_ruleset *part = with_value(rules, 0, number);
        if (is_asked_for(self, part) ||
            (may_print_any && is_printed(self, part, !rules->settings[0].is_given)))
            return true;
    }
    return false;
}

/* Even for one part, a program that also works out an optional one needs inputs that suit both: on
 * others it may crash or hang in code that is not being checked. */
static ruleset_list parts_in_play(chooser *self)
{
    const options *given = self->given;
    const mb_ruleset *rules = given->how.rules;
    if (!rules && given->family && puzzle_of(mb_family_rules(given->family))->part_count > 0)
        rules = mb_family_rules(given->family);
    rules = rules ? rules_or(&given->how, rules) : NULL;
    if (rules && needs_optional_parts(self, rules)) {
        const bool is_chosen = rules->settings[0].is_given || given->wants_verdict_alone;
        rules = with_optional_parts(rules, is_chosen ? part_of(rules) : 0);
    }
    return parts_of(given->arena, rules);
}

/* Built-in solvers are left the parts that they can answer, if there are any. */
static ruleset_list parts_to_answer(const options *given, ruleset_list all)
{
    ruleset_list searched = {0};
    EACH (part, all)
        if (given->outside.line || !*part || !(*part)->computes_answer)
            PUSH(given->arena, searched, *part);
    if (searched.count > 0 && searched.count < all.count)
        note("Only a program can be checked on an answer that the script computes, so %s left out.",
             searched.count + 1 < all.count ? "such parts are" : "that part is");
    return searched.count > 0 ? searched : all;
}

/* A part that has files of its own takes no others. */
static strings files_for(chooser *self, const mb_ruleset *part)
{
    const strings own = files_only_for(self, part, part_of(part));
    return own.count > 0 ? own : files_only_for(self, part, 0);
}

/* Or NULL. */
static const char *why_left_out(chooser *self, part_check part)
{
    const options *given = self->given;
    const char *input = input_for(given, part.rules);
    const size_t owner = part_of_file(self, part.rules, input);
    if (given->outside.line && !outside_for_part(given->arena, &given->outside, part.rules).line)
        return "no program is given for it";
    if (owner > 0 && owner != part_of(part.rules))
        return format(given->arena, "%s is an input of part %zu alone", input, owner);
    const bool has_lost_files = self->blank->files.count > 0 && part.files.count == 0;
    return has_lost_files ? "none of the files is an input of it" : NULL;
}

part_check_list choose_parts(const options *given, const checker *blank, account *left_out)
{
    chooser self = {given, blank};
    const ruleset_list all = parts_to_answer(given, parts_in_play(&self));
    part_check_list chosen = {0};
    account passed = {0};
    for (size_t i = 0; all.count > 1 && i < all.count; i++) {
        const part_check part = {all.items[i], files_for(&self, all.items[i])};
        const char *why = why_left_out(&self, part);
        const char *name = format(given->arena, "part %zu", part_of(part.rules));
        if (why)
            add_entry(given->arena, &passed, (account_entry){NOT_GIVEN, name, why});
        else
            PUSH(given->arena, chosen, part);
    }
    if (chosen.count > 0)
        add_entries(given->arena, left_out, passed);
    else /* there is just one, or else its check will say what is wrong */
        PUSH(given->arena, chosen, (part_check){all.items[0], blank->files});
    return chosen;
}
