#include "harness/output/waypoints.h"

#include "harness/output/walk.h"
#include "maze/formats/lines.h"

static const char *why_illegal(mb_arena *arena, const mb_maze *maze, mb_point from, mb_point to)
{
    const char *segment =
        format(arena, "the segment from %d,%d to %d,%d", from.x, from.y, to.x, to.y);
    if (puzzle_of_maze(maze)->has_free_moves)
        return format(arena, "no moves make %s", segment);
    if (!mb_inside(&maze->grid, to))
        return format(arena, "%s leaves the grid", segment);
    if (mb_ruleset_of(maze->rules)->moves_between(from, to).move == MB_NO_MOVE)
        return format(arena, "%s is neither straight nor diagonal", segment);
    return format(arena, "%s cannot be walked", segment);
}

static const char *why_no_start(mb_arena *arena, const mb_maze *maze, mb_point first)
{
    const mb_point start = mb_in_world(maze, mb_start_pose(maze).at);
    return mb_is_link(maze, mb_start_state(maze))
               ? format(arena, "it begins at %d,%d, which is no start", first.x, first.y)
               : format(arena, "it begins at %d,%d, and the start is %d,%d", first.x, first.y,
                        start.x, start.y);
}

outcome outcome_of_waypoints(mb_arena *arena, const mb_maze *maze, const point_list *points)
{
    static const uint8_t jump[] = {MB_NO_MOVE};
    const walk made = walk_points(arena, maze, points, (point_reading){0});
    if (points->count == 0 && !mb_replay_path(maze, made.path).arrives)
        return no_path;
    if (points->count > 0 && !is_start(maze, points->items[0]))
        return (outcome){ANSWERED,
                         {.has_path = true, .path = {jump, 1}},
                         .detail = why_no_start(arena, maze, points->items[0])};
    outcome said = outcome_of_path(maze, made.path);
    if (made.reached < points->count)
        said.detail =
            why_illegal(arena, maze, points->items[made.reached - 1], points->items[made.reached]);
    return said;
}

static bool parse_coordinate(mb_span word, int32_t *value)
{
    const bool is_negative = mb_starts_with(word, "-");
    uint64_t size = 0;
    if (!mb_parse_whole(mb_after(word, is_negative), &size))
        return false;
    *value = coordinate_of(size, is_negative);
    return true;
}

static bool is_verdict(mb_span word)
{
    return mb_is_word(word, "valid") || mb_starts_with(word, "invalid-");
}

/* The entry's own chatter may come before the four ends, on the same line. */
static bool take_ends(mb_span *rest, entry_line *parsed)
{
    mb_span last[4] = {{"", 0}, {"", 0}, {"", 0}, {"", 0}};
    for (mb_span word; !is_verdict(word = mb_take_word(rest));) {
        if (word.length == 0)
            return false;
        memmove(last, last + 1, sizeof last - sizeof *last);
        last[3] = word;
    }
    while (last[0].length > 0 && !parse_coordinate(last[0], &parsed->start.x))
        last[0] = mb_after(last[0], 1);
    return last[0].length > 0 && parse_coordinate(last[1], &parsed->start.y) &&
           parse_coordinate(last[2], &parsed->goal.x) && parse_coordinate(last[3], &parsed->goal.y);
}

bool parse_entry_line(mb_arena *arena, mb_span line, entry_line *parsed)
{
    uint64_t count = 0;
    if (!take_ends(&line, parsed) || !mb_parse_whole(mb_take_word(&line), &count))
        return false;
    for (parsed->points.count = 0; parsed->points.count < count;) {
        mb_point next;
        if (!parse_coordinate(mb_take_word(&line), &next.x) ||
            !parse_coordinate(mb_take_word(&line), &next.y))
            return false;
        PUSH(arena, parsed->points, next);
    }
    return mb_take_word(&line).length > 0;
}

bool is_line_for(const entry_line *line, const mb_maze *maze)
{
    return mb_same_point(line->start, mb_point_of(&maze->grid, maze->start)) &&
           mb_same_point(line->goal, mb_point_of(&maze->grid, maze->goal));
}
