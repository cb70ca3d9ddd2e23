/* The flags and the verdict of --against. The work is that of any other check. */

#include <inttypes.h>

#include "harness/check/sampling.h"
#include "harness/cli/checking.h"
#include "harness/counterexample/counterexample.h"
#include "harness/input/load.h"
#include "harness/puzzle/texts.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/signals.h"
#include "maze/base/limits.h"

typedef struct comparison {
    const options *given;
    command_pair both;
    checker check;
    const char *example;       /* the file that the random grids are like */
    bool has_texts, has_grids; /* as its inputs, or in them */
    uint64_t answered_files;
    counterexample found;
} comparison;

static const char *noun_of(const comparison *self)
{
    return self->has_texts ? "input" : "grid";
}

/* A text without a grid is as high as it has lines. */
static const char *size_of_input(const comparison *self, extent size)
{
    return self->has_grids || size.width == 0
               ? size_text(self->given->arena, size)
               : format(self->given->arena, "%s", counted((uint64_t)size.height, "line").text);
}

static bool check_flags(const options *given, mb_error *error)
{
    strings allowed = {0};
    split(given->arena,
          "cmd against dir input-file like pattern timeout memory jobs strict random seed size out "
          "no-shrink patience json",
          " ", &allowed);
    EACH (flag, given->flags)
        if (!contains(allowed, flag->option->name) || flag->part > 0)
            return mb_fail(error, MB_BAD_INPUT,
                           "--%s%s does not go with --against, which compares two programs and "
                           "knows no rules",
                           flag->option->name, flag->part > 0 ? " for one part" : "");
    if (!check_single_outside(given, error))
        return false;
    if (!given->outside.line)
        return mb_fail(error, MB_BAD_INPUT,
                       "--against needs --cmd, the program to compare it with");
    const char *lines = format(given->arena, "%s %s", given->outside.line, given->against);
    if (strstr(lines, "{from}") || strstr(lines, "{to}"))
        return mb_fail(error, MB_BAD_INPUT,
                       "{from} and {to} do not go with --against, which knows no start or goal");
    return (int64_t)given->size.width * given->size.height <= MOST_TILES_AGAINST ||
           mb_fail(error, MB_BAD_INPUT, "--size: with --against the limit is %s",
                   counted(MOST_TILES_AGAINST, "tile").text);
}

static bool find_files(comparison *self, mb_error *error)
{
    const outside_options *asked = &self->given->outside;
    mb_arena *arena = self->given->arena;
    strings *paths = &self->check.files;
    if (!expand_folders(arena, self->given->arguments, paths, error))
        return false;
    const char *own = asked->input_file && asked->dir
                          ? path_in(arena, asked->dir, asked->input_file)
                          : asked->input_file;
    if (paths->count == 0 && (asked->like || (own && exists(own))))
        PUSH(arena, *paths, asked->like ? asked->like : own);
    if (paths->count == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "--against draws grids like one of yours: name your puzzle's input as FILE, "
                       "or with --like FILE");
    /* A shrunk grid is too small to show which answers go together, so its repeat has --like. */
    self->example = asked->like && self->check.random_count == 0 ? asked->like : paths->items[0];
    return true;
}

/* Whatever its name, it is no map and no scenario. */
static bool add_grid(const comparison *self, batch *work, const char *path, mb_error *error)
{
    mb_span content;
    return read_file(&work->arena, path, MB_MAX_FILE_BYTES, &content, error) &&
           add_maze_file(work, path, content, &self->check.how, error);
}

/* A shrunk text may look like a grid, so the example says how the other files are read. */
static bool read_files(comparison *self, mb_error *error)
{
    checker *check = &self->check;
    batch *trials = &self->both.trials;
    SCRATCH_BATCH(other);
    const bool is_first = equal(self->example, check->files.items[0]);
    if (!add_grid(self, is_first ? trials : &other, self->example, error))
        return false;
    const query *example = (is_first ? trials : &other)->queries.items;
    const mb_board board = board_of(&other.arena, &example->maze);
    self->has_texts = board.text != NULL;
    self->has_grids = holds_grid(example->rules, &board);
    check->how.rules = self->has_texts ? example->rules : check->how.rules;
    PUSH(check->arena, check->random.rules, example->rules);
    if (guess_behind(check))
        note("%s is not just a grid. The inputs %s.", self->example, guess_behind(check));
    for (size_t i = is_first; i < check->files.count; i++)
        if (!add_grid(self, trials, check->files.items[i], error))
            return false;
    return true;
}

static bool open_both(comparison *self, mb_error *error)
{
    const options *given = self->given;
    outside_options asked = given->outside;
    asked.style.example = self->example; /* for the ending of its name */
    asked.jobs = jobs_for(given);
    self->check.how.rules =
        open_pair(&self->both, asked, given->against, program_options(given), error);
    return self->check.how.rules != NULL;
}

static bool learn(comparison *self, mb_error *error)
{
    const options *given = self->given;
    checker *check = &self->check;
    if (!begin_with_samples(check, &self->both, given->timeout == 0 && !given->size.width, error))
        return false;
    const tally *score = check->tallies.items;
    const batch *trials = score->trials.mazes;
    if (score->trials.summary)
        note("Comparing %s%s.", score->trials.summary,
             given->outside.pattern ? ", as --pattern finds them" : "");
    for (size_t i = 0; i < check->files.count; i++) {
        const outcome *said = &score->trials.outcomes[i];
        self->answered_files += said->ending == ANSWERED;
        if (said->ending != ANSWERED && trials->queries.count > 1)
            note("warning: a file is skipped: %s",
                 unanswered_text(check->arena, score->tested, trials, &trials->queries.items[i],
                                 said));
    }
    return true;
}

static const char *flags_to_compare_again(const comparison *self)
{
    mb_arena *arena = self->given->arena;
    text line = {.arena = arena};
    put(&line, flags_to_repeat(self->given, self->check.tallies.items->tested));
    EACH (flag, self->given->flags)
        if (equal(flag->option->name, "seed") || equal(flag->option->name, "size"))
            putf(&line, " --%s %s", flag->option->name, for_shell(arena, flag->text));
    bool needs_example = self->has_texts || !ends_with(self->example, ".txt");
    for (size_t side = 0; side < SIDES; side++) {
        const selection *how = &self->both.sides[side]->format.stated;
        needs_example |= how->columns > 1 || how->from_end;
    }
    if (needs_example && !is_read_once(self->example))
        putf(&line, " --like %s", for_shell(arena, self->example));
    put(&line, " --random 0");
    return line.bytes;
}

/* A disagreement that comes and goes is none, so it is confirmed before it is shrunk, and after. */
static bool look_into(comparison *self, mb_error *error)
{
    const options *given = self->given;
    counterexample *found = &self->found;
    const tally *score = self->check.tallies.items;
    begin_counterexample(found, given->arena, score, failure_of_kind(score, WRONG_COST),
                         given->seed, shrinking_seconds(given));
    found->test.progress = show_progress;
    bool ok = examine(found, error);
    if (ok && is_deterministic(found) && !given->no_shrink)
        ok = find_small_maze(found, error) && examine(found, error);
    ok = ok && write_maze_files(found, out_folder(given),
                                is_deterministic(found) ? "counterexample" : "unsteady",
                                flags_to_compare_again(self), error);
    return ok &&
           (is_deterministic(found) ||
            mb_fail(error, MB_CANNOT_FINISH,
                    "a program is not deterministic, so the two cannot be compared. If what "
                    "changes is no answer, --pattern can leave it out.\nOn the one %s %s, "
                    "they disagreed, and then:\n  %s",
                    noun_of(self), found->files.maze, join(given->arena, found->results, "\n  ")));
}

static bool check_coverage(const comparison *self, mb_error *error)
{
    const checker *check = &self->check;
    const char *first = check->tallies.items->first_unanswered;
    const uint64_t drawn = check->offered - check->files.count;
    const uint64_t enough = MB_MAX(drawn / 10, MB_MIN((drawn + 1) / 2, 10));
    if (check->checked == 0 || check->checked - self->answered_files < enough)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "too few %ss were answered by both programs to compare them: %" PRIu64
                       " of %" PRIu64 ".\nFirst, %s",
                       noun_of(self), check->checked, check->offered, first);
    return !self->given->strict || check->checked == check->offered ||
           mb_fail(error, MB_CANNOT_FINISH, "%s had no answer, and --strict was given.\nFirst, %s",
                   counted(check->offered - check->checked, noun_of(self)).text, first);
}

static void say_as_json(const comparison *self, const char *why_failed)
{
    mb_arena *arena = self->given->arena;
    const checker *check = &self->check;
    const tally *score = check->tallies.count > 0 ? check->tallies.items : &(tally){0};
    const counterexample *found = &self->found;
    const observation *small = &found->small;
    const bool is_steady = is_deterministic(found), is_found = found->files.maze && is_steady;
    json_t *line = json_object(), *answers = is_found ? json_object() : json_null();
    set_whole(line, "checked", check->checked);
    set_whole(line, "disagreements", is_steady ? check->wrong : 0);
    set_whole(line, "skipped", check->offered - check->checked);
    set_whole(line, "without_path", score->pathless);
    set_whole(line, "seed", self->given->seed);
    set_text(line, "smallest", size_of_input(self, check->smallest));
    set_text(line, "largest", size_of_input(self, check->largest));
    set_text(line, "compared", score->trials.summary);
    set_text(line, "counterexample", is_found ? found->files.maze : NULL);
    set_text(line, "size", is_found ? size_of_input(self, size_of_board(&small->maze)) : NULL);
    if (is_found) {
        set_text(answers, "cmd", answers_text(arena, small->said.stated));
        set_text(answers, "against", answers_text(arena, small->stated));
    }
    json_object_set_new(line, "answers", answers);
    set_text(line, "shrinking", is_found ? shrinking_name(found->shrinking) : NULL);
    set_text(line, "repeat", is_found ? found->repeat : NULL);
    json_object_set_new(line, "deterministic",
                        found->files.maze ? json_boolean(is_steady) : json_null());
    if (why_failed)
        set_text(line, "error", why_failed);
    say_json(line);
}

static void say_counts(const comparison *self)
{
    const checker *check = &self->check;
    const tally *score = check->tallies.items;
    const phrase checked = counted(check->checked, noun_of(self));
    const char *seed = check->offered > check->files.count
                           ? format(check->arena, " (seed %" PRIu64 ")", self->given->seed)
                           : "";
    if (check->wrong > 0)
        say("The programs disagree on %s of %s that both answered%s.\n",
            as_count((double)check->wrong).text, checked.text, seed);
    else
        say("No disagreement found on %s that both answered%s, from %s to %s.\n"
            "Other %ss may tell them apart, and they may share a mistake.\n",
            checked.text, seed, size_of_input(self, check->smallest),
            size_of_input(self, check->largest), noun_of(self));
    if (check->wrong == check->checked && check->checked > 1)
        say("They never agree, so what was compared may not be their answers; --pattern picks "
            "those.\n");
    if (check->wrong == 0 && 2 * score->pathless > check->checked)
        say("That says little: on %s of them the answer was none, as where there is no path.\n",
            as_count((double)score->pathless).text);
    const char *other = format(check->arena, "other %s", noun_of(self));
    if (check->checked < check->offered)
        say("Skipped %s. First, %s\n", counted(check->offered - check->checked, other).text,
            score->first_unanswered);
}

static void say_verdict(const comparison *self)
{
    const failure *first = &self->found.original;
    say_counts(self);
    if (self->check.wrong == 0)
        return;
    say("\nFirst disagreement: %s\n  %s %s\n", first->name, self->found.test.tested->name,
        first->description);
    say_counterexample(&self->found);
}

conclusion compare_programs(const options *given, uint64_t random_count, mb_error *error)
{
    comparison self = {given, .has_grids = true,
                       .check = {given->arena, .progress = show_progress,
                                 .random_count = random_count,
                                 .random = {FAIR, given->seed, .size = given->size},
                                 .may_stop_early = !has_flag(given, "random")}};
    bool ok = check_flags(given, error) && find_files(&self, error) && open_both(&self, error) &&
              read_files(&self, error) && learn(&self, error) && run_check(&self.check, error);
    const bool is_found = ok && self.check.wrong > 0;
    if (is_found && forgive_interruption())
        note("Interrupted, so moving on to the disagreement. Another Ctrl-C stops.");
    ok = ok &&
         (is_found ? look_into(&self, error) : may_go_on(error) && check_coverage(&self, error));
    if (given->json && (ok || error->kind != MB_BAD_INPUT))
        say_as_json(&self, ok ? NULL : error->message);
    if (!given->json && ok)
        say_verdict(&self);
    if (is_found)
        end_counterexample(&self.found);
    close_pair(&self.both);
    return ok && is_found ? FOUND_FAULT : well_if(ok);
}
