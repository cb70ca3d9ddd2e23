#include "harness/cli/verify_paths.h"

#include "harness/cli/answers.h"
#include "harness/output/given_path.h"
#include "harness/output/waypoints.h"
#include "harness/runner/server/answers.h"
#include "harness/support/console.h"
#include "harness/support/files.h"
#include "maze/formats/lines.h"

enum { LARGEST_FILE = 1 << 30, MOST_FAULTS_SHOWN = 20 };

typedef struct path_line {
    mb_span text;
    size_t number;
} path_line;

typedef LIST(path_line) path_lines;

/* If any line is an entry's, the others are its chatter. */
static bool find_path_lines(mb_arena *arena, const char *path, path_lines *found, mb_error *error)
{
    mb_span content;
    mb_lines lines;
    if (!read_file(arena, path, LARGEST_FILE, &content, error))
        return false;
    if (!mb_lines_open(&lines, &(mb_reader){arena}, content, error))
        return locate(error, path);
    path_lines filled = {0}, of_entry = {0};
    entry_line parsed = {0};
    for (mb_span line; mb_lines_next_filled(&lines, &line);) {
        path_lines *kind = parse_entry_line(arena, line, &parsed) ? &of_entry : &filled;
        PUSH(arena, *kind, (path_line){line, lines.number});
    }
    *found = of_entry.count > 0 ? of_entry : filled;
    return true;
}

bool holds_entry_line(mb_arena *arena, const char *path)
{
    path_lines lines = {0};
    return exists(path) && find_path_lines(arena, path, &lines, &(mb_error){0}) &&
           lines.count > 0 && parse_entry_line(arena, lines.items->text, &(entry_line){0});
}

static bool read_path_line(mb_arena *arena, mb_span line, const query *asked, outcome *said,
                           mb_error *error)
{
    const mb_maze *maze = &asked->maze;
    entry_line of_entry = {0};
    if (parse_entry_line(arena, line, &of_entry)) {
        *said = outcome_of_waypoints(arena, maze, &of_entry.points);
        return is_line_for(&of_entry, maze) ||
               mb_fail(error, MB_BAD_INPUT,
                       "this path is from %d,%d to %d,%d, which are not the ends of %s:%zu",
                       of_entry.start.x, of_entry.start.y, of_entry.goal.x, of_entry.goal.y,
                       asked->file, asked->scenario->line);
    }
    json_auto_t *value =
        json_loadb(line.bytes, line.length, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    *said = json_is_object(value)      ? read_served_answer(arena, asked, value)
            : mb_is_word(line, "none") ? no_path
                                       : read_json_path(arena, asked, value);
    given_path spelled;
    if (said->ending == ANSWERED)
        return true;
    if (!parse_path(arena, copy_span(arena, line), maze, &spelled, error))
        return false;
    *said = outcome_of_path(maze, spelled.path);
    return true;
}

static void tell_verdict(const options *given, mb_arena *arena, const batch *work,
                         const query *asked, const outcome *said, size_t earlier_faults)
{
    const mb_verdict verdict = mb_judge(&asked->maze, asked->truth, &said->claim);
    if (given->json) {
        json_t *line = json_of_query(asked);
        set_flag(line, "right", verdict == MB_RIGHT);
        set_text(line, "verdict", mb_verdict_text(verdict));
        set_answer(line, asked->rules, asked->truth, false);
        if (verdict != MB_RIGHT)
            set_text(line, "detail", fault_text(arena, asked, said));
        say_json(line);
    } else if (verdict != MB_RIGHT && earlier_faults < MOST_FAULTS_SHOWN) {
        say("%s: it %s\n", query_name(arena, work, asked), fault_text(arena, asked, said));
    }
}

static void tell_total(const options *given, size_t count, size_t faults)
{
    if (given->json)
        say_json(json_pack("{sIsIsb}", "checked", (json_int_t)count, "wrong", (json_int_t)faults,
                           "right", faults == 0));
    else if (faults > 0)
        say("Wrong: %s of %s%s.\n", as_count((double)faults).text, counted(count, "path").text,
            faults > MOST_FAULTS_SHOWN ? "; --json lists them all" : "");
    else
        say("Right: %s, each legal and %s.\n", counted(count, "path").text,
            given->outside.bound > 1 ? "within the bound" : "optimal");
}

conclusion verify_paths(const options *given, const batch *work, mb_error *error)
{
    path_lines lines = {0};
    if (!find_path_lines(given->arena, given->path, &lines, error))
        return FAILED;
    if (lines.count != work->queries.count)
        return well_if(mb_fail(error, MB_BAD_INPUT,
                               "%s has %s, but the scenario has %s; give one a line, and 'none' "
                               "where there is no path",
                               given->path, counted(lines.count, "path").text,
                               counted(work->queries.count, "query").text));
    outcome *all = NEW(given->arena, outcome, lines.count);
    SCRATCH_ARENA(scratch);
    for (size_t i = 0; i < lines.count; i++, mb_arena_reset(&scratch)) {
        if (!read_path_line(&scratch, lines.items[i].text, &work->queries.items[i], &all[i], error))
            return well_if(
                explain(error, format(&scratch, "%s:%zu", given->path, lines.items[i].number)));
        all[i] = copy_outcome(given->arena, all[i]);
        all[i].claim.bound = given->outside.bound;
    }
    size_t faults = 0;
    for (size_t i = 0; i < lines.count; i++, mb_arena_reset(&scratch)) {
        tell_verdict(given, &scratch, work, &work->queries.items[i], &all[i], faults);
        faults += fault_of(&work->queries.items[i], &all[i]) != NO_FAULT;
    }
    tell_total(given, lines.count, faults);
    return faults > 0 ? FOUND_FAULT : ALL_WELL;
}
