#include "harness/cli/class/class.h"

#include "harness/cli/checking.h"
#include "harness/cli/class/feedback.h"
#include "harness/cli/class/gradebook.h"
#include "harness/cli/class/submissions.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"

static bool grade_each(submission_list all, grade_list grades, mb_error *error)
{
    for (size_t i = 0; i < all.count; i++) {
        options *own = &all.items[i].values;
        grade *result = &grades.items[i];
        own->out = result->folder;
        grade_program(own, result);
        if (result->has_new_feedback && !write_feedback(own->arena, result, error))
            return false;
        if (!stop_signal())
            note("[%zu/%zu] %s: %s", i + 1, all.count, printable(own->arena, result->name),
                 verdict_of(result));
    }
    return true;
}

/* Then the flags are at fault, and not the programs. */
static bool are_all_refused_alike(grade_list grades)
{
    EACH (result, grades)
        if (!result->was_refused || !equal(result->detail, grades.items->detail))
            return false;
    return true;
}

/* A run that is cut short, or in which the flags may have kept every program from its check, is
 * worth less than the one before it. */
static bool is_abortive(grade_list grades)
{
    bool was_any_refused = false, was_any_checked = false;
    EACH (result, grades) {
        was_any_refused |= result->was_refused;
        was_any_checked |= result->has_new_feedback;
    }
    return stop_signal() || (was_any_refused && !was_any_checked);
}

static bool tell_grades(const options *given, grade_list grades, uint64_t seed, mb_error *error)
{
    mb_arena *arena = given->arena;
    const char *path = grades_path(arena, out_folder(given));
    const bool keeps_earlier = exists(path) && is_abortive(grades);
    if (keeps_earlier)
        note("warning: %s is still that of the earlier run, as is the feedback of each program "
             "that was not checked now.",
             path);
    else if (!finish_feedback(given, grades, error))
        return false;
    if (given->json)
        say_grades_as_json(arena, grades, seed, keeps_earlier ? NULL : path);
    else
        say_grades(arena, grades, seed);
    if (!given->json && !keeps_earlier)
        say("\nGrades:   %s\nFeedback: %s\n", path,
            path_in(arena, out_folder(given), "*/report.txt"));
    return true;
}

/* As the gravest of the single checks would end, a fault being the gravest. */
static conclusion conclude(const options *given, grade_list grades, mb_error *error)
{
    if (!may_go_on(error))
        return FAILED;
    if (count_from(grades, AT_FAULT) > 0)
        return FOUND_FAULT;
    if (are_all_refused_alike(grades))
        return well_if(mb_fail(error, MB_BAD_INPUT, "%s", grades.items->detail));
    const size_t unchecked = count_from(grades, NOT_CHECKED);
    if (unchecked > 0)
        return well_if(mb_fail(error, MB_CANNOT_FINISH, "%s could not be checked",
                               counted(unchecked, "program").text));
    return well_unless_strict(
        given, count_from(grades, INCOMPLETE) > 0 ? CHECK_IS_INCOMPLETE : NULL, error);
}

conclusion check_several(const options *given, mb_error *error)
{
    submission_list all = {0};
    if (!list_submissions(given, &all, error))
        return FAILED;
    const grade_list grades = {NEW(given->arena, grade, all.count), all.count};
    for (size_t i = 0; i < all.count; i++)
        grades.items[i] = (grade){all.items[i].name, NOT_CHECKED};
    catch_signals();
    forgive_no_interruption();
    const bool ok = prepare_feedback(given, grades, error) && grade_each(all, grades, error) &&
                    tell_grades(given, grades, all.items->values.seed, error);
    EACH (result, grades)
        free_grade(result);
    return ok ? conclude(given, grades, error) : FAILED;
}
