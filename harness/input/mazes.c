/* The library's reader has the first try, since it is quick and its guesses are those of release
 * 1.0. The readers in formats/ take whatever it cannot. */
#include "harness/input/mazes.h"

#include "harness/input/defaults.h"
#include "harness/input/doubts.h"
#include "harness/input/puzzles.h"
#include "harness/support/console.h"
#include "harness/support/escape.h"
#include "harness/support/files.h"
#include "maze/base/limits.h"

typedef struct reading {
    mb_arena *arena, *scratch; /* the maze is in the first; all else in the second */
    const char *name;
    bool is_plain; /* then `maze` is set, and otherwise `other` */
    mb_maze maze;
    grid_file other;
    strings notes;
} reading;

static void keep_warning(void *context, size_t line, const char *message)
{
    reading *self = context;
    PUSH(self->scratch, self->notes,
         format(self->scratch, "%s:%zu: note: %s", self->name, line, message));
}

static bool read_either_way(reading *self, mb_span content, const input_options *how,
                            bool is_example, mb_error *error)
{
    const bool has_weights = how->rules && how->rules->has_weights;
    const mb_reader reader = {self->arena, how->rules ? &how->rules->core : NULL, keep_warning,
                              self};
    const bool may_be_plain = !has_legend(&how->named) && !(has_weights && is_example) &&
                              !(how->rules && how->rules->script);
    self->is_plain = may_be_plain && mb_read_text(&reader, content, &self->maze, error);
    if (self->is_plain && (has_weights || !may_be_wrapped(content)))
        return true;

    const reading_request request = {
        how->rules, usual_rules_by_tiles(), how->named, how->from, how->to, is_example};
    mb_error refusal;
    if (!read_grid_file(self->scratch, content, &request, &self->other, &refusal)) {
        if (!may_be_plain || has_weights || !self->other.looks_plain || how->from.is_given)
            *error = refusal;
        return self->is_plain;
    }
    if (self->is_plain && !self->other.style.is_pasted && self->other.style.size == NO_SIZE)
        return true;
    self->is_plain = false;
    self->notes.count = 0;
    EACH (each, self->other.notes)
        PUSH(self->scratch, self->notes, format(self->scratch, "%s: note: %s", self->name, *each));
    return true;
}

/* A query for each part. */
static bool add_puzzle(batch *work, const reading *self, source origin, const mb_ruleset *rules,
                       mb_error *error)
{
    const ruleset_list parts = parts_of(self->scratch, rules);
    const char *breach = NULL;
    if (!find_breach(rules, &self->other.board, self->scratch, &breach, error))
        return false;
    if (breach)
        return mb_fail(error, MB_BAD_INPUT, "this is no grid for the %s rules: it %s",
                       rules->core.name, breach);
    EACH (part, parts)
        if (!add_board(work, &self->other.board, *part, origin, error))
            return false;
    return true;
}

static bool add_reading(batch *work, reading *self, source origin, const input_options *how,
                        mb_error *error)
{
    if (how->rules && how->rules->script)
        return add_puzzle(work, self, origin, rules_or(how, NULL), error);
    if (!self->is_plain) {
        if (!add_board(work, &self->other.board, rules_or(how, self->other.rules), origin, error))
            return false;
        last_query(work)->hides_ends |= self->other.style.ends != BY_MARKS || how->from.is_given;
        return true;
    }
    query asked = {self->maze, rules_or(how, mb_ruleset_of(self->maze.rules)),
                   .hides_ends = how->from.is_given};
    return (!how->from.is_given || move_ends(&asked.maze, how->from.at, how->to.at, error)) &&
           add_query(work, asked, origin, error);
}

bool add_maze_file(batch *work, const char *path, mb_span content, const input_options *how,
                   mb_error *error)
{
    mb_arena scratch = {0};
    reading self = {&work->arena, &scratch, equal(path, "-") ? "standard input" : path};
    const bool ok = read_either_way(&self, content, how, false, error) &&
                    add_reading(work, &self, (source){content, .path = path}, how, error);
    if (ok) {
        EACH (each, self.notes)
            note("%s", *each);
        voice_doubts(&work->arena, self.name, last_query(work), how);
    }
    mb_arena_free(&scratch);
    return ok || locate(error, self.name);
}

static bool read_map_example(mb_arena *arena, mb_span content, const input_options *how,
                             example *found, mb_error *error)
{
    mb_grid grid;
    if (!mb_read_map(&(mb_reader){arena}, content, &grid, error))
        return false;
    *found = (example){{MOVING_AI_MAP, .ends = NOT_SHOWN, .flags = ""},
                       rules_or(how, default_map_rules()),
                       {grid.width, grid.height}};
    return true;
}

static bool read_maze_example(mb_arena *arena, const char *path, mb_span content,
                              const input_options *how, example *found, mb_error *error)
{
    reading self = {arena, arena, path};
    if (!read_either_way(&self, content, how, true, error))
        return false;
    if (!self.is_plain) {
        const mb_board *board = &self.other.board;
        *found = (example){self.other.style,
                           rules_or(how, self.other.rules),
                           {board->width, board->height},
                           self.notes};
        return true;
    }
    const char last = content.bytes[content.length - 1]; /* which in UTF-16 may be NUL */
    *found = (example){{.lacks_last_newline = !strchr("\r\n", last)},
                       rules_or(how, mb_ruleset_of(self.maze.rules)),
                       {self.maze.grid.width, self.maze.grid.height}};
    return true;
}

bool read_example(mb_arena *arena, const char *path, const input_options *how, example *found,
                  mb_error *error)
{
    mb_span content;
    if (!read_file(arena, path, MB_MAX_FILE_BYTES, &content, error))
        return false;
    const bool is_map =
        !(how->rules && how->rules->script) && mb_is_map(&(mb_reader){arena}, content);
    if (!(is_map ? read_map_example(arena, content, how, found, error)
                 : read_maze_example(arena, path, content, how, found, error)))
        return locate(error, path);
    file_style *style = &found->style;
    if (style->kind != PLAIN_TEXT) {
        style->example = path;
        style->flags = format(arena, " --like %s%s", for_shell(arena, path), style->flags);
    }
    return true;
}
