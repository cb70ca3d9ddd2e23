#include "harness/output/listings.h"

#include "harness/puzzle/puzzle.h"
#include "harness/support/spans.h"
#include "maze/formats/lines.h"

typedef struct finder {
    mb_arena *arena;
    mb_span output;
    listing_list found;
} finder;

static void keep(finder *self, listing next)
{
    KEEP_ENDS(self->found, 1024);
    PUSH(self->arena, self->found, next);
}

/* Arrows, S and E against a wall or a floor tile. */
static bool is_drawn(mb_span output, const listing *run)
{
    const char *start = run->source.bytes, *end = start + run->source.length;
    return (run->spelling == ARROWS || run->spelling == COMPASS) &&
           ((start > output.bytes && strchr("#.", start[-1])) || end[strspn(end, ".")] == '#');
}

static void end_run(finder *self, listing *run)
{
    if (run->length > 0 && !is_drawn(self->output, run))
        keep(self, *run);
    *run = (listing){0};
}

static void extend_run(listing *run, piece next)
{
    const char *start = run->length > 0 ? run->source.bytes : next.source.bytes;
    run->source = span_between(start, end_of_span(next.source));
    run->spelling = next.spelling;
    run->length += next.spelling == WORDS ? 1 : next.source.length;
}

static bool interrupts(piece next, const listing *run)
{
    const char *at = next.source.bytes;
    if (next.spelling != PUNCTUATION)
        return next.spelling != run->spelling;
    return *at == ']' || *at == '#' || (at[0] == '.' && at[1] == '.');
}

/* A run of one line is not listed twice. */
static void end_runs(finder *self, listing *line, listing *whole)
{
    if (line->length == whole->length)
        line->length = 0;
    end_run(self, line);
    end_run(self, whole);
}

static void find_runs(finder *self, const mb_ruleset *rules)
{
    listing line = {0}, whole = {0};
    bool is_new_line = false;
    for (mb_span rest = self->output; rest.length > 0;) {
        const piece next = take_piece(rules, &rest);
        if (whole.length > 0 && interrupts(next, &whole))
            end_runs(self, &line, &whole);
        is_new_line |= next.source.bytes[0] == '\n';
        if (next.spelling >= LETTERS) {
            if (is_new_line)
                end_run(self, &line);
            is_new_line = false;
            extend_run(&line, next);
            extend_run(&whole, next);
        }
    }
    end_runs(self, &line, &whole);
}

static void find_point_lists(finder *self, const mb_maze *maze)
{
    point_list list = {0};
    const char *rest = self->output.bytes;
    while (take_point_list(self->arena, self->output, &rest, maze, &list))
        if (are_coordinates(&list, maze)) {
            listing found = {list.source, POINTS, list.count, list};
            found.points.items = duplicate(self->arena, list.items, list.count * sizeof(mb_point));
            found.points.capacity = list.count;
            keep(self, found);
        }
    for (const char *at = self->output.bytes; *at; at++)
        if (at[0] == '[' && at[1] == ']')
            keep(self, (listing){{at, 2}, POINTS});
}

static mb_span line_around(mb_span output, const char *at)
{
    return span_between(line_up_to(output.bytes, at).bytes, at + strcspn(at, "\n"));
}

/* A script's tiles may be letters too, and a program may print its maze, perhaps after an edit. */
static bool is_row_of_tiles(mb_arena *arena, const mb_maze *maze, mb_span line)
{
    const mb_alphabet *tiles = puzzle_of_maze(maze)->tiles;
    if (!tiles || !tiles->characters || !has_only(line, tiles->characters))
        return false;
    if (mb_has_any(line, tiles->walls))
        return true;
    const mb_board board = board_of(arena, maze);
    mb_lines rows = {write_plain(arena, mb_ruleset_of(maze->rules), &board)};
    line = mb_trim(line);
    for (mb_span row; mb_lines_next(&rows, &row);)
        if (same_bytes(mb_trim(row), line))
            return true;
    return false;
}

listing_list find_listings(mb_arena *arena, const mb_maze *maze, mb_span output)
{
    finder runs = {arena, output}, lists = runs;
    find_runs(&runs, mb_ruleset_of(maze->rules));
    KEEP_IF(run, runs.found, !is_row_of_tiles(arena, maze, line_around(output, run->source.bytes)));
    find_point_lists(&lists, maze);
    APPEND(arena, runs.found, lists.found);
    return runs.found;
}
