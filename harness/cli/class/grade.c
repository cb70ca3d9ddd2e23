#include "harness/cli/class/grade.h"

#include "harness/cli/checking.h"
#include "harness/runner/building.h"
#include "harness/support/console.h"
#include "harness/support/excerpt.h"
#include "harness/support/signals.h"

static void add_promises(mb_arena *arena, strings *traits, const runner *tested)
{
    const input_promises *promised = promised_to(tested);
    if (!promised)
        return;
    const file_style *style = &promised->style;
    if (promised->only_size.width > 0)
        addf(arena, traits, "only %s", size_text(arena, promised->only_size));
    if (needs_square(style))
        PUSH(arena, *traits, "square");
    else if (style->example && puzzle_of(tested->rules)->draw_like)
        PUSH(arena, *traits, "the habits of its file");
    if (fixes_ends(promised, tested->rules))
        PUSH(arena, *traits, style->ends == BY_GAPS ? "ends in the border" : "ends in the corners");
    else if (style->is_walled)
        PUSH(arena, *traits, "a wall all round");
    if (tested->rules->has_weights && !allows_walls(promised, tested->rules))
        PUSH(arena, *traits, "no walls");
    if (tested->rules->has_weights && style->heaviest > 9)
        addf(arena, traits, "weights up to %u", style->heaviest);
}

/* "ice rules, only 20x20". Under one seed, programs for which this is equal get the same mazes. */
static const char *describe_mazes(const checker *check, const runner *tested)
{
    mb_arena *arena = check->arena;
    strings traits = {0};
    addf(arena, &traits, "%s rules", tested->rules->core.name);
    const strings settings = unusual_settings(arena, tested->rules);
    EACH (setting, settings)
        if (!has_prefix(*setting, "part="))
            PUSH(arena, traits, *setting);
    if (check->files.count > 0)
        addf(arena, &traits, "%s", counted(check->files.count, "file").text);
    if (check->settings.untold)
        PUSH(arena, traits, "settings not varied");
    add_promises(arena, &traits, tested);
    return join(arena, traits, ", ");
}

/* Of what a program said as it crashed, one line is kept. */
static void enter_detail(mb_arena *arena, grade *result, const failure *first)
{
    const mb_ruleset *rules = first->seen.rules;
    const char *told = first->description, *rest = strchr(told, '\n');
    const char *complaint = rest ? first_complaint(arena, span_from(rest)) : NULL;
    result->detail =
        complaint ? format(arena, "%.*s %s", (int)(rest - told), told, complaint) : told;
    result->where = puzzle_of(rules)->part_count > 1
                        ? format(arena, "%s, part %zu", first->name, part_of(rules))
                        : first->name;
}

void enter_part(grade *result, const checker *check)
{
    if (check->tallies.count == 0)
        return;
    const tally *score = check->tallies.items;
    const failure *stopped = &score->first_stopped;
    const failure_list failures = failures_to_examine(check->arena, score, false);
    result->right += score->right;
    result->wrong += count_wrong(score);
    result->unfinished += count_unfinished(score);
    if (check->offered > 0 && !result->mazes)
        result->mazes = describe_mazes(check, score->tested);
    if (result->failure != NO_FAULT)
        return;
    if (failures.count > 0) {
        result->failure = failures.items->kind;
        enter_detail(check->arena, result, failures.items);
    } else if (result->lapse == NOT_ASKED && stopped->name) {
        result->lapse = stopped->seen.said.ending;
        enter_detail(check->arena, result, stopped);
    } else if (result->lapse == NOT_ASKED && check->offered == 0) {
        result->lapse = score->trials.ending;
    }
}

static void enter_error(mb_arena *arena, grade *result, const mb_error *error)
{
    say("mazebench: %s\n", error->message);
    if (result->kind == AT_FAULT)
        return;
    result->kind = NOT_CHECKED;
    result->lapse = stop_signal() ? NOT_ASKED : result->lapse;
    result->detail = format(arena, "%s", error->message);
    result->where = NULL;
    result->was_refused = error->kind == MB_BAD_INPUT;
}

static bool build_and_check(const options *own, grade *result, mb_error *error)
{
    build_result built;
    if (!may_go_on(error) || !build_solver(own->arena, &own->outside, &built, error))
        return false;
    result->build_log = built.log;
    if (built.failure) {
        result->kind = NOT_BUILT;
        result->detail = built.failure;
        say("The build failed, so nothing was checked: %s\n", built.failure);
        return true;
    }
    const conclusion end = check_supply(own, result, error);
    result->kind = result->failure != NO_FAULT      ? AT_FAULT
                   : is_complete(result->unchecked) ? PASSED
                                                    : INCOMPLETE;
    return end != FAILED && (result->kind == AT_FAULT || may_go_on(error));
}

void grade_program(const options *own, grade *result)
{
    mb_error error = {0};
    begin_transcript(result->name);
    if (!build_and_check(own, result, &error))
        enter_error(own->arena, result, &error);
    result->report = end_transcript(own->arena);
}

const char *verdict_of(const grade *result)
{
    static const char *const names[] = {[PASSED] = "passed",
                                        [INCOMPLETE] = "incomplete",
                                        [NOT_CHECKED] = "not checked",
                                        [NOT_BUILT] = "build failed"};
    if (result->kind == AT_FAULT)
        return fault_name(result->failure);
    if (result->kind != PASSED && result->lapse == HUNG)
        return fault_name(HANG);
    if (result->kind != PASSED && result->lapse == OUT_OF_MEMORY)
        return "out of memory";
    return names[result->kind];
}

void free_grade(grade *result)
{
    EACH (summary, result->summaries)
        json_decref(*summary);
}
