/* What the user is told about a counterexample. No sentence says more than the evidence shows. */
#include "harness/counterexample/counterexample.h"
#include "harness/diagnosis/other_rules.h"
#include "harness/puzzle/texts.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "maze/formats/lines.h"

static const char *noun_for(const counterexample *found)
{
    return found->original.seen.maze.text ? "input" : "maze";
}

static void say_shrinking(const counterexample *found)
{
    const mb_board was = found->original.seen.maze, is = found->small.maze;
    const phrase runs = counted(found->shrinking_runs, "run");
    if (found->shrinking == NOT_SHRUNK && is.tiles && is_shrunk(found))
        say("\nA smaller maze that it should not finish either is %dx%d.\n", is.width, is.height);
    if (found->shrinking == NOT_SHRUNK || found->shrinking_seconds == 0 || !is.tiles)
        return;
    const char *from = size_in_words(found->test.arena, &was),
               *to = size_in_words(found->test.arena, &is);
    if (found->shrinking != SHRINKING_FAILED && equal(from, to))
        say("Shrinking left it at %s after %s.\n", to, runs.text);
    else
        say("%s from %s to %s in %s.\n",
            found->shrinking == SHRINKING_FAILED ? "Interrupted, having shrunk it" : "Shrunk", from,
            to, runs.text);
    if (found->shrinking == SHRINKING_OUT_OF_TIME)
        say("Shrinking ran out of time after %.3g s, so a smaller %s may exist; --patience "
            "allows more.\n",
            found->shrinking_seconds, noun_for(found));
    if (found->around.size.width <= is.width)
        return;
    say("The file has it at the top right of %dx%d tiles of wall; it is shown cropped.\n",
        found->around.size.width, found->around.size.height);
    if (found->around.ends)
        say("There a corridor leads to it from S, which the figures here leave out.\n");
}

void say_how_it_was_found(const counterexample *found)
{
    const char *name = found->test.tested->name;
    say_shrinking(found);
    if (!is_deterministic(found))
        say("Run again on that %s, %s failed %u of %u times, and gave %s: it is not "
            "deterministic.\n",
            noun_for(found), name, found->failed_reruns, found->reruns,
            counted(found->results.count, "different result").text);
    if (found->asked && is_shrunk(found) && failure_of(found->asked, found->said) != NO_FAULT)
        say("There %s %s\n", name, fault_text(found->test.arena, found->asked, found->said));
    if (found->original.kind == STATE_LEAK)
        say("State leaks between calls: it fails there after the same earlier calls, and not\n"
            "as the first call of a fresh process. Look for a global, a mutable default argument,\n"
            "an attribute of the class or a cache that one call leaves for the next.\n");
}

void say_input(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
               const mb_board *maze)
{
    enum { MOST_LINES = 60, LINES_OF_A_LONG_TEXT = 5, LONGEST_LINE = 200 };
    const size_t count = maze->text ? lines_in(maze->text) : 0;
    const size_t most = count > MOST_LINES ? LINES_OF_A_LONG_TEXT : SIZE_MAX;
    mb_lines lines = {write_input(arena, style, rules, maze)};
    for (mb_span line; lines.number < most && mb_lines_next(&lines, &line);) {
        const size_t length = maze->text ? MB_MIN(line.length, LONGEST_LINE) : line.length;
        const char *shown = copy_span(arena, (mb_span){line.bytes, length});
        say("%s%s%s\n", length > 0 ? "    " : "", maze->text ? printable(arena, shown) : shown,
            length < line.length ? " ..." : "");
    }
    if (count > most)
        say("    ... and %s\n", counted(count - most, "more line").text);
}

/* A text is what the program must be given, and the panel is what the script makes of it. */
static void say_maze(const counterexample *found)
{
    const experiment *test = &found->test;
    const mb_board *maze = &found->small.maze;
    const bool fits = fits_terminal(size_of_board(maze));
    if (maze->text || (fits && !has_referee(test->rules))) {
        say("\n");
        say_input(test->arena, &(file_style){0}, test->rules, maze);
    }
    if (fits && has_referee(test->rules)) {
        const panel view = panel_of_counterexample(found);
        say(maze->text ? "\nThe script makes this of it:\n\n" : "\n");
        say_panel(test->arena, &found->asked->maze, &view);
    }
    if (fits || maze->text)
        say("\n");
}

/* Of a grid the report asks that only if most fail, but far less is known of a text. */
static void say_guess(const counterexample *found)
{
    const experiment *test = &found->test;
    const puzzle *own = puzzle_of(test->rules);
    const bool is_ours = is_shrunk(found) || !found->original.is_from_file;
    if (found->small.maze.text && is_ours && own->describe_guess(test->arena, test->rules))
        say("What is legal was guessed, so see that the puzzle allows this input. If it does not,\n"
            "%s.\n",
            has_referee(test->rules)
                ? "the solver may be right: give the script `promises` or `generate`"
                : "both programs may be right");
}

static const mb_solver *solver_of(const hypothesis *guess)
{
    return guess->best.flawed->solver;
}

static void say_fix(const counterexample *found, const hypothesis *guess, const char *indent)
{
    strings lines = {0};
    split(found->test.arena, solver_of(guess)->fix, "\n", &lines);
    EACH (line, lines)
        say("%s%s\n", indent, *line);
}

/* "gives the same wrong answer on 8 of them, but fails 1 maze that it gets right" */
static const char *record_of(const counterexample *found, const hypothesis *guess)
{
    text out = {.arena = found->test.arena};
    putf(&out, "%s on %zu of them",
         is_breakdown(found->test.kind) ? "finds no path" : "gives the same wrong answer",
         guess->explained);
    if (guess->contradicted > 0)
        putf(&out, ", but fails %s that %s gets right", counted(guess->contradicted, "maze").text,
             found->test.tested->name);
    return out.bytes;
}

static void say_evidence(const counterexample *found, const char *indent)
{
    const casebook *book = &found->inquiry.book;
    say("%sOf %s tried, %s fails in this way on %zu.", indent,
        counted(book->failures.count + book->successes.count, "maze").text,
        found->test.tested->name, book->failures.count);
}

static void say_cause(const counterexample *found)
{
    say("Likely cause: %s (%s).\n", found->suspects.items->words, solver_of(found->cause)->name);
    say_evidence(found, "  ");
    say(" This model %s.\n  No other known mistake fits as well.\nFix:\n",
        record_of(found, found->cause));
    say_fix(found, found->cause, "  ");
}

static void say_suspects(const counterexample *found)
{
    EACH (named, found->suspects) {
        say("  - %s (%s).\n    It %s.\n", named->words, solver_of(&named->fit)->name,
            record_of(found, &named->fit));
        if (named->is_plausible)
            say_fix(found, &named->fit, "    ");
    }
}

static void say_plausible(const counterexample *found)
{
    say_evidence(found, "");
    say(found->suspects.count > 1
            ? " These mistakes fit, and no maze was found that tells them apart:\n"
            : " One known mistake fits, but that is too little to be sure of it:\n");
    say_suspects(found);
}

static void say_no_match(const counterexample *found)
{
    say("None of the known mistakes matches its answers.%s%s\n", found->pattern ? " " : "",
        found->pattern ? found->pattern : "");
    if (found->suspects.count == 0)
        return;
    say_evidence(found, "");
    say(" It may have two mistakes, or only something like %s:\n",
        found->suspects.count > 1 ? "one of the closest matches" : "the closest match");
    say_suspects(found);
}

void say_diagnosis(const counterexample *found)
{
    if (!found->asked || !puzzle_of(found->test.rules)->models)
        return;
    if (found->fitting)
        say("Every answer of %s is right under %s, so it may have no bug.\nIf those are the rules "
            "meant, check it with%s.\nIf they are not, that difference is the bug.\n",
            found->test.tested->name, rules_text(found->test.arena, found->fitting),
            rules_flags(found->test.arena, found->fitting));
    else if (found->cause)
        say_cause(found);
    else if (found->suspects.count > 0 && found->suspects.items->is_plausible)
        say_plausible(found);
    else if (found->test.kind != HANG)
        say_no_match(found);
    const char *breaches = breaches_text(found->test.arena, found->asked);
    if (found->test.tested->kind->relies_on_promises && *breaches)
        say("The real puzzle never has such a maze: it %s.\n", breaches);
}

void say_counterexample(const counterexample *found)
{
    say_how_it_was_found(found);
    if (found->asked)
        say_maze(found);
    say_diagnosis(found);
    say_guess(found);
    if (found->files.maze)
        say("\n%-10s%s\n", found->small.maze.text ? "Input:" : "Maze:", found->files.maze);
    if (found->files.scenario)
        say("Scenario: %s\n", found->files.scenario);
    if (found->files.picture)
        say("Picture:  %s (and .png)\n", found->files.picture);
    if (found->repeat)
        say("Repeat:   %s\n", found->repeat);
}
