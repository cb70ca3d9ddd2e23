#include "harness/runner/command/input_file.h"

#include "harness/runner/command/clues.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/signals.h"

enum { MOST_TRIED = 6 };

static void advise_building(mb_arena *arena, const outside_options *given, const embedding *found,
                            mb_error *error)
{
    mb_fail(error, MB_CANNOT_FINISH,
            "the program's answer does not change with the maze, and %.200s compiles %.200s in. If "
            "that is its source, have it built for each maze: --cmd %s%s%.200s --input-file %.200s "
            "--timeout 60",
            found->source, found->file, for_shell(arena, found->command),
            given->dir ? " --dir " : "", given->dir ? for_shell(arena, given->dir) : "",
            for_shell(arena, found->file));
}

bool try_input_files(mb_arena *arena, outside_options given, solver_trial *try_solver,
                     void *context, runner **tested, trial_findings *found, mb_error *error)
{
    *tested = NULL;
    *found = (trial_findings){0};
    if (try_solver(context, given, tested, found, error))
        return true;
    if (!found->ignores_input)
        return false;
    const clues seen =
        gather_clues(arena, folder_of_solver(&given), given.line, found->missed_file);
    for (size_t i = 0; !given.input_file && i < MB_MIN(seen.files.count, MOST_TRIED); i++) {
        outside_options guess = given;
        guess.input_file = seen.files.items[i];
        guess.dir = given.dir ? given.dir : given.folder;
        guess.lacks_stdin = true;
        note("The program was not seen to read its standard input; trying %s.",
             printable(arena, guess.input_file));
        runner *retried = NULL;
        trial_findings again = {0};
        mb_error refusal;
        const bool works = try_solver(context, guess, &retried, &again, &refusal);
        if (again.follows_input) {
            note("Assumed --input-file %s; give it to save this search.",
                 printable(arena, for_shell(arena, guess.input_file)));
            close_runner(*tested);
            *tested = retried;
            *found = again;
            *error = works ? *error : refusal;
            return works;
        }
        close_runner(retried);
        if (!may_go_on(error))
            return false;
    }
    if (seen.compiled_in.file && !found->missed_file)
        advise_building(arena, &given, &seen.compiled_in, error);
    return false;
}
