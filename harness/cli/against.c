#include "harness/cli/against.h"

#include <inttypes.h>

#include "harness/against/search.h"
#include "harness/against/shrinking.h"
#include "harness/input/load.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "harness/support/json.h"
#include "harness/support/signals.h"

enum { DEFAULT_GRIDS = 300, MOST_JOBS_UNASKED = 16, MOST_CELLS = 1 << 22 };
enum { MOST_ROWS_SHOWN = 40, MOST_COLUMNS_SHOWN = 100 };
static const double default_seconds = 10, default_patience = 45;

typedef struct comparison {
    const options *given;
    program_pair both;
    grid_search search;
    const char *model_path;
    grid_shrinking small;
    const char *shrinking; /* how that ended */
    const char *change;    /* see repeat_run() */
    const char *file, *repeat;
} comparison;

static bool check_flags(const options *given, mb_error *error)
{
    strings allowed = {0};
    split(given->arena,
          "cmd against dir input-file like pattern timeout memory jobs strict random seed size out "
          "no-shrink patience json",
          " ", &allowed);
    EACH (flag, given->flags)
        if (!contains(allowed, flag->option->name))
            return mb_fail(error, MB_BAD_INPUT,
                           "--%s does not go with --against, which compares two programs and "
                           "knows no rules",
                           flag->option->name);
    if (!given->outside.line)
        return mb_fail(error, MB_BAD_INPUT,
                       "--against needs --cmd, the program to compare it with");
    const char *lines = format(given->arena, "%s %s", given->outside.line, given->against);
    if (strstr(lines, "{from}") || strstr(lines, "{to}"))
        return mb_fail(error, MB_BAD_INPUT,
                       "{from} and {to} do not go with --against, which knows no start or goal");
    return (int64_t)given->size.width * given->size.height <= MOST_CELLS ||
           mb_fail(error, MB_BAD_INPUT, "--size: with --against the limit is %s",
                   counted(MOST_CELLS, "cell").text);
}

static const grid_habits *read_habits(mb_arena *arena, const char *path, mb_error *error)
{
    char_grid grid;
    if (!read_char_grid(arena, path, &grid, error))
        return NULL;
    const grid_habits habits = habits_of(arena, &grid);
    return duplicate(arena, &habits, sizeof habits);
}

static bool read_files(comparison *self, mb_error *error)
{
    const options *given = self->given;
    const outside_options *asked = &given->outside;
    mb_arena *arena = given->arena;
    strings paths = {0};
    if (!expand_folders(arena, given->arguments, &paths, error))
        return false;
    const char *own = asked->input_file && asked->dir
                          ? path_in(arena, asked->dir, asked->input_file)
                          : asked->input_file;
    if (paths.count == 0 && (asked->like || (own && exists(own))))
        PUSH(arena, paths, asked->like ? asked->like : own);
    if (paths.count == 0)
        return mb_fail(error, MB_BAD_INPUT,
                       "--against draws grids like one of yours: name your puzzle's input as FILE, "
                       "or with --like FILE");
    for (size_t i = 0; i < paths.count; i++) {
        const grid_habits *habits = read_habits(arena, paths.items[i], error);
        if (!habits)
            return false;
        PUSH(arena, self->search.files, (grid_run){paths.items[i], habits, habits->model});
    }
    /* A shrunk grid is too small to show which answers go together, so its repeat has --like. */
    const bool learns_from_other = asked->like && self->search.random_count == 0;
    self->model_path = learns_from_other ? asked->like : paths.items[0];
    self->search.model = equal(self->model_path, paths.items[0])
                             ? self->search.files.items->habits
                             : read_habits(arena, self->model_path, error);
    return self->search.model != NULL;
}

static bool open_both(comparison *self, mb_error *error)
{
    const options *given = self->given;
    self->both = (program_pair){{given->outside.line, given->against},
                                given->timeout > 0 ? given->timeout : default_seconds,
                                given->memory > 0 ? given->memory << 20 : default_outside_bytes()};
    outside_options asked = given->outside;
    asked.style.example = self->model_path; /* for the ending of its name */
    asked.jobs = given->jobs > 0 ? given->jobs : MB_MIN(mb_thread_count(), MOST_JOBS_UNASKED);
    return open_programs(&self->both, asked, error);
}

static const char *repeat_command(const comparison *self)
{
    const options *given = self->given;
    mb_arena *arena = given->arena;
    strings kept = {0};
    split(arena, "cmd against dir input-file pattern timeout memory seed size", " ", &kept);
    text line = {.arena = arena};
    putf(&line, "mazebench check %s", for_shell(arena, self->file));
    EACH (flag, given->flags)
        if (contains(kept, flag->option->name))
            putf(&line, " --%s %s", flag->option->name, for_shell(arena, flag->text));
    const size_t *columns = self->both.how.columns;
    const bool was_learnt = columns[0] > 1 || columns[1] > 1 || self->both.how.from_end[0] ||
                            self->both.how.from_end[1] || !ends_with(self->model_path, ".txt");
    if (was_learnt && !equal(self->model_path, "-"))
        putf(&line, " --like %s", for_shell(arena, self->model_path));
    put(&line, " --random 0 --no-shrink");
    return line.bytes;
}

static bool write_grid(comparison *self, const char *stem, mb_error *error)
{
    mb_arena *arena = self->given->arena;
    const char *folder = self->given->out ? self->given->out : "mazebench-out";
    const char *first = path_in(arena, folder, stem);
    first = *first == '-' ? format(arena, "./%s", first) : first; /* or it would pass for a flag */
    const char *path = format(arena, "%s.txt", first);
    for (uint32_t number = 2; exists(path); number++)
        path = format(arena, "%s-%u.txt", first, number);
    if (!make_folders(folder, error) ||
        !write_file(path, write_char_grid(arena, &self->small.best.grid), error))
        return false;
    self->file = path;
    self->repeat = repeat_command(self);
    return true;
}

/* A signal ends this work, but what has been found is still written and told. */
static bool look_into(comparison *self, mb_error *error)
{
    const options *given = self->given;
    mb_arena *arena = given->arena;
    grid_shrinking *small = &self->small;
    small->best = self->search.found;
    bool ok = repeat_run(&self->both, arena, &small->best, &self->change, error);
    if (ok && !self->change && !given->no_shrink) {
        ok = shrink_disagreement(&self->both, arena,
                                 given->patience > 0 ? given->patience : default_patience, small,
                                 error) &&
             repeat_run(&self->both, arena, &small->best, &self->change, error);
        self->shrinking = small->is_out_of_time ? "out of time" : "finished";
    }
    self->shrinking = ok ? self->shrinking : "interrupted";
    if ((!ok && !stop_signal()) ||
        !write_grid(self, self->change ? "unsteady" : "counterexample", error))
        return false;
    return !self->change ||
           mb_fail(error, MB_CANNOT_FINISH,
                   "a program is not deterministic, so the two cannot be compared. If what "
                   "changes is no answer, --pattern can leave it out.\nOn the one grid %s, %s",
                   self->file, self->change);
}

static bool check_coverage(const comparison *self, mb_error *error)
{
    const grid_search *search = &self->search;
    const uint64_t enough = MB_MAX(search->drawn / 10, MB_MIN((search->drawn + 1) / 2, 10));
    if (search->checked == 0 || search->drawn_and_answered < enough)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "too few grids were answered by both programs to compare them: %" PRIu64
                       " of %" PRIu64 ".\nFirst, %s",
                       search->checked, search->checked + search->skipped, search->first_skip);
    return !self->given->strict || search->skipped == 0 ||
           mb_fail(error, MB_CANNOT_FINISH, "%s had no answer, and --strict was given.\nFirst, %s",
                   counted(search->skipped, "grid").text, search->first_skip);
}

static const char *answers_shown(const comparison *self, size_t side)
{
    return show_answers(self->given->arena, &self->both.how, side,
                        answers_from(&self->both, &self->small.best, side));
}

static const char *size_shown(const comparison *self, extent size)
{
    return size.width > 0 ? format(self->given->arena, "%dx%d", size.width, size.height) : NULL;
}

static void say_as_json(const comparison *self, const char *failure)
{
    const grid_search *search = &self->search;
    const bool is_found = self->file && !self->change;
    const char_grid *grid = &self->small.best.grid;
    json_t *line = json_object(), *answers = is_found ? json_object() : json_null();
    set_whole(line, "checked", search->checked);
    set_whole(line, "disagreements", self->change ? 0 : search->disagreements);
    set_whole(line, "skipped", search->skipped);
    set_whole(line, "without_path", search->without_path);
    set_whole(line, "seed", search->seed);
    set_text(line, "smallest", size_shown(self, search->smallest));
    set_text(line, "largest", size_shown(self, search->largest));
    set_text(line, "compared", search->compared);
    set_text(line, "counterexample", is_found ? self->file : NULL);
    set_text(line, "size", is_found ? size_shown(self, (extent){grid->width, grid->height}) : NULL);
    for (size_t side = 0; is_found && side < SIDES; side++)
        set_text(answers, side_name(side) + strlen("--"), answers_shown(self, side));
    json_object_set_new(line, "answers", answers);
    set_text(line, "shrinking", is_found ? self->shrinking : NULL);
    set_text(line, "repeat", is_found ? self->repeat : NULL);
    json_object_set_new(line, "deterministic",
                        self->file ? json_boolean(!self->change) : json_null());
    if (failure)
        set_text(line, "error", failure);
    say_json(line);
}

static void say_counts(const comparison *self)
{
    const grid_search *search = &self->search;
    const phrase checked = counted(search->checked, "grid");
    const char *seed =
        search->drawn > 0 ? format(search->arena, " (seed %" PRIu64 ")", search->seed) : "";
    if (search->disagreements > 0)
        say("The programs disagree on %s of %s that both answered%s.\n",
            as_count((double)search->disagreements).text, checked.text, seed);
    else
        say("No disagreement found on %s that both answered%s, from %s to %s.\n"
            "Other grids may tell them apart, and they may share a mistake.\n",
            checked.text, seed, size_shown(self, search->smallest),
            size_shown(self, search->largest));
    if (search->disagreements == search->checked && search->checked > 1)
        say("They never agree, so what was compared may not be their answers; --pattern picks "
            "those.\n");
    if (search->disagreements == 0 && 2 * search->without_path > search->checked)
        say("That says little: on %s of them the answer was none, as where there is no path.\n",
            as_count((double)search->without_path).text);
    if (search->skipped > 0)
        say("Skipped %s. First, %s\n", counted(search->skipped, "other grid").text,
            search->first_skip);
}

static void say_disagreement(const comparison *self)
{
    const grid_run *first = &self->search.found;
    const char_grid *grid = &self->small.best.grid;
    if (equal(self->shrinking, "skipped"))
        say("One is %s, of %dx%d.\n", first->name, grid->width, grid->height);
    else
        say("Shrunk %s from %dx%d to %dx%d, trying %s.\n", first->name, first->grid.width,
            first->grid.height, grid->width, grid->height, counted(self->small.tried, "grid").text);
    if (self->small.is_out_of_time)
        say("Time ran out; more --patience may make it smaller.\n");
    else if (equal(self->shrinking, "interrupted"))
        say("Interrupted, so this is the best so far.\n");
    if (grid->height <= MOST_ROWS_SHOWN && grid->width <= MOST_COLUMNS_SHOWN) {
        say("\n");
        for (int32_t y = 0; y < grid->height; y++) {
            const char_grid row = {grid->width, 1, cell_at(grid, 0, y), grid->separator, true};
            say("    %s", write_char_grid(self->given->arena, &row).bytes);
        }
    }
    say("\n");
    for (size_t side = 0; side < SIDES; side++)
        say("  %-9s gives %s  (%s)\n", side_name(side), answers_shown(self, side),
            self->both.lines[side]);
    say("\nGrid:     %s\nRepeat:   %s\n", self->file, self->repeat);
}

static conclusion compare_programs(const options *given, uint64_t random_count, mb_error *error)
{
    comparison self = {given, .shrinking = "skipped"};
    self.search = (grid_search){given->arena,
                                &self.both,
                                .random_count = random_count,
                                .seed = given->seed,
                                .size = given->size,
                                .may_stop_early = !has_flag(given, "random"),
                                .may_shorten_timeout = given->timeout == 0 && !given->size.width};
    bool ok = check_flags(given, error) && read_files(&self, error) && open_both(&self, error) &&
              search_grids(&self.search, error);
    const bool is_found = self.search.disagreements > 0;
    if (is_found && forgive_interruption()) {
        note("Interrupted, so moving on to the disagreement. Another Ctrl-C stops.");
        ok = true;
    }
    ok = ok && (is_found ? look_into(&self, error) : check_coverage(&self, error));
    if (given->json && (ok || error->kind != MB_BAD_INPUT))
        say_as_json(&self, ok ? NULL : error->message);
    if (!given->json && ok)
        say_counts(&self);
    if (!given->json && ok && is_found)
        say_disagreement(&self);
    close_programs(&self.both);
    return ok && is_found ? FOUND_FAULT : well_if(ok);
}

conclusion check_against(const options *given, mb_error *error)
{
    return compare_programs(given, has_flag(given, "random") ? given->random : DEFAULT_GRIDS,
                            error);
}

conclusion shrink_against(const options *given, mb_error *error)
{
    const conclusion end = compare_programs(given, 0, error);
    if (end == ALL_WELL)
        note("There is no disagreement to shrink.");
    return end;
}
