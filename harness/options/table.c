#include "harness/options/values.h"
#include "harness/support/spans.h"
#include "maze/base/limits.h"

enum {
    MOST_SECONDS = 1000000,
    MOST_MIB = 1000000,
    MOST_BOUND = 1000000,
    MOST_MAZES_IN_A_CASE = 100000
};

#define AT(field) offsetof(options, field)

static const option_entry table[] = {
    {"against", "COMMAND", "a second program: find a grid on which it and --cmd disagree",
     as_command, AT(against)},
    {"animate", "FILE.svg", "draw the searches side by side, expanding at one rate", as_string,
     AT(animation)},
    {"answer", "N", "the answer to judge; 'N M' for both of its numbers, or 'none'", as_string,
     AT(answer)},
    {"anywhere", NULL, "use mazes unlike the real puzzle's: S and E anywhere, any shape", as_switch,
     AT(anywhere)},
    {"args", "A,B", "the function's arguments, such as matrix,from,to (default: the puzzle's)",
     as_string, AT(outside.arguments)},
    {"baseline", "NAME", "the solver to compare the others with; bench exits 1 if one is slower",
     as_string, AT(baseline)},
    {"bound", "FACTOR", "let the outside solver's cost be this many times the best", as_positive,
     AT(outside.bound), .most = MOST_BOUND},
    {"call", "FILE:NAME", "a Python or JavaScript function to test, or Class.method", as_outside,
     AT(outside)},
    {"cmd", "COMMAND",
     "a shell command to test; the maze is its input, {} its path, {from} {to} its ends",
     as_outside, AT(outside), .key = "run"},
    {"dir", "DIR", "run the command in a scratch copy of this folder (default .)", as_path,
     AT(outside.dir)},
    {"dot", "FILE", "write the state graph as Graphviz DOT; - for standard output", as_string,
     AT(dot)},
    {"exhaustive", "WxH", "check every maze of this size", as_extent, AT(exhaustive)},
    {"facing", "WAY", "the heading at the start: east (default), south, west or north", as_setting,
     AT(how.changed)},
    {"family", "NAME", "draw random mazes from this family alone", as_family, AT(family)},
    {"floor", "CHARS", "the file's own floor: characters, or numbers between commas", as_string,
     AT(how.named.floor)},
    {"from", "X,Y", "the start, whatever the file marks", as_point, AT(how.from)},
    {"goal", "CHARS", "the file's own mark for the goal", as_string, AT(how.named.goal)},
    {"gppc", "PATH", "a competition entry to test: its built program, run", as_outside,
     AT(outside)},
    {"help", NULL, "show this help", as_switch, AT(help), .letter = 'h'},
    {"index", "FILE", "for fast-indexed: load the map's index from here, or else save it here",
     as_string, AT(index)},
    {"input-file", "PATH", "where in that folder the command reads its maze", as_string,
     AT(outside.input_file)},
    {"instructions", NULL, "also count each solver's instructions, with valgrind", as_switch,
     AT(instructions)},
    {"jobs", "N", "copies of the command to run at once (default: one for each core)", as_whole,
     AT(jobs), 1, 256, .letter = 'j'},
    {"json", NULL, "print one JSON object a line", as_switch, AT(json)},
    {"like", "FILE", "write mazes as this file is written (default: your own file)", as_path,
     AT(outside.like)},
    {"loops", "PERCENT", "the share of inner walls to open, for the puzzle family", as_loops,
     AT(loops)},
    {"map", "PATH", "the map for a scenario, or the folder that holds its maps", as_string,
     AT(how.map)},
    {"memory", "MIB", "the memory budget for one solve", as_whole, AT(memory), 1, MOST_MIB},
    {"no-shrink", NULL, "keep a failing maze as it is", as_switch, AT(no_shrink)},
    {"out", "DIR", "the folder to write to", as_string, AT(out)},
    {"output", "FILE", "write here, not to standard output; NAME.map also gets a scenario",
     as_string, AT(output), .letter = 'o'},
    {"part", "N", "one part of a puzzle (default: each)", as_setting, AT(how.changed)},
    {"path", "MOVES", "the path to judge, such as uurr; for a scenario, a file of paths",
     as_any_text, AT(path)},
    {"paths", NULL, "include finding the path, and not only its cost, in the time", as_switch,
     AT(paths)},
    {"patience", "SECONDS", "the most time for shrinking (default 45), or for the search of worst",
     as_positive, AT(patience), .most = MOST_SECONDS},
    {"pattern", "REGEX", "where the answers are in the output, with a group for each", as_command,
     AT(outside.pattern)},
    {"pdf", NULL, "write each chart as PDF too", as_switch, AT(pdf)},
    {"picture", "FILE", "draw a picture, as FILE.svg or FILE.png", as_string, AT(picture)},
    {"plugin", "LIB.so", "add its solvers; NAME=LIB.so renames them; may be repeated", as_one_more,
     AT(plugins)},
    {"png", NULL, "write each chart as PNG too", as_switch, AT(png)},
    {"queries", "N", "how many random queries to ask on each map or grid (for gen, default 200)",
     as_whole, AT(queries), 1, MB_MAX_QUERIES},
    {"random", "N", "check N random mazes, however many fail (default: up to 300)", as_whole,
     AT(random), 0, UINT64_C(1000000000000)},
    {"real", NULL, "draw a puzzle's grids only like its real inputs", as_switch, AT(real)},
    {"resume", NULL, "go on with the run in the --out folder", as_switch, AT(resume)},
    {"rules", "NAME", "a rule set or puzzle from 'list', or FILE.lua (default: guessed)", as_rules,
     AT(how.rules)},
    {"seconds", "S", "the time to spend on each solver in each case", as_positive, AT(seconds),
     .most = MOST_SECONDS},
    {"seed", "N", "the seed of the random choices (default 1)", as_whole, AT(seed), 0, UINT64_MAX},
    {"serve", "COMMAND", "a long-lived program to test, which speaks the line protocol", as_outside,
     AT(outside)},
    {"set", "KEY=VALUE", "change a setting of the rules; 'list' shows them", as_settings,
     AT(how.changed), .may_repeat = true},
    {"shard", "I/N", "do only part I of N, counted from 1", as_shard, AT(shard)},
    {"show", NULL, "draw the maze and the path in the terminal", as_switch, AT(show)},
    {"size", "N|WxH", "the size in tiles, any border included", as_extent, AT(size)},
    {"solver", "NAME", "the same as --solvers", as_names, AT(solvers)},
    {"solvers", "A,B", "the solvers, between commas", as_names, AT(solvers)},
    {"start", "CHARS", "the file's own mark for the start", as_string, AT(how.named.start)},
    {"strict", NULL, "exit 3, and not 0, if the result is incomplete or inconclusive", as_switch,
     AT(strict)},
    {"terminal", NULL, "draw the charts in the terminal, and write no files", as_switch,
     AT(terminal)},
    {"threshold", "PERCENT", "the least slowdown that counts (default 12; in a race, 5)",
     as_positive, AT(threshold), .most = 100},
    {"tile", "N", "the side of an image's tiles in pixels; points and costs are then in tiles",
     as_whole, AT(how.tile), 1, MB_MAX_SIDE},
    {"tiles", NULL, "also count the tiles that lie on any best path", as_switch, AT(tiles)},
    {"timeout", "SECONDS", "the time budget for one solve (default 10; none for solve)",
     as_positive, AT(timeout), .most = MOST_SECONDS},
    {"to", "X,Y", "the goal, whatever the file marks", as_point, AT(how.to)},
    {"trace", NULL, "print each state as the solver expands it", as_switch, AT(trace)},
    {"turn-cost", "N", "the cost of a quarter turn (default 1000)", as_setting, AT(how.changed)},
    {"unsolvable", NULL, "wall the ends off from each other", as_switch, AT(unsolvable)},
    {"verify", NULL, "have the referee prove the answer", as_switch, AT(verify)},
    {"wall", "CHARS", "the file's own walls: characters, or numbers between commas", as_string,
     AT(how.named.wall)},

    /* Only in suites, so they have no help. */
    {"build", .parse = as_command, AT(outside.build)},
    {"build-timeout", .parse = as_positive, AT(outside.build_seconds), .most = MOST_SECONDS},
    {"files", .parse = as_files, AT(files), .may_repeat = true},
    {"mazes", .parse = as_whole, AT(mazes), 1, MOST_MAZES_IN_A_CASE},
    {"optional", .parse = as_names, AT(optional)},
    {"picture-size", .parse = as_extent, AT(picture_size), .key = "picture"},
    {"processes", .parse = as_processes, AT(processes)},
    {"repeated", .parse = as_names, AT(repeated)},
    {"sizes", .parse = as_extents, AT(sizes)},
};

option_list options_named(mb_arena *arena, const char *names)
{
    strings wanted = {0};
    split(arena, names, " ", &wanted);
    option_list found = {0};
    EACH (name, wanted)
        for (const option_entry *entry = table; entry < table + MB_COUNT(table); entry++)
            if (equal(entry->name, *name))
                PUSH(arena, found, entry);
    return found;
}

bool chooses_rules(const option_entry *option)
{
    return option && (option->parse == as_rules || option->parse == as_family);
}

bool changes_setting(const option_entry *option)
{
    return option->parse == as_setting || option->parse == as_settings;
}

bool names_outside_solver(const option_entry *option)
{
    return option && option->parse == as_outside;
}

bool may_differ_by_part(const option_entry *option)
{
    SCRATCH_ARENA(arena);
    const option_list fit =
        options_named(&arena, "cmd call serve dir input-file like pattern args");
    EACH (each, fit)
        if (*each == option)
            return true;
    return false;
}

const char *without_part(mb_arena *arena, const char *name, size_t *part)
{
    const char *dot = strrchr(name, '.');
    *part = dot && dot[1] >= '1' && dot[1] <= '9' && !dot[2] ? (size_t)(dot[1] - '0') : 0;
    return *part > 0 ? copy_span(arena, span_between(name, dot)) : name;
}

bool overrides(const assignment *second, const assignment *first)
{
    const option_entry *option = first->option;
    if (option != second->option || first->part != second->part || !option->value ||
        equal(first->text, second->text))
        return false;
    if (option->parse == as_settings)
        return strncmp(first->text, second->text, strcspn(first->text, "=") + 1) == 0;
    return option->parse != as_one_more && option->parse != as_names &&
           (!names_outside_solver(option) || first->part > 0);
}

bool apply_assignment(options *values, const assignment *given, mb_error *error)
{
    const option_entry *option = given->option;
    outside_options *common = &values->outside;
    if (given->part == 0) {
        common->lacks_common_line &= !names_outside_solver(option);
        return option->parse(values->arena, given, (char *)values + option->offset, error);
    }
    if (!may_differ_by_part(option))
        return mb_fail(error, MB_BAD_INPUT, "it cannot differ from part to part");
    outside_options *single = options_of_part(values->arena, common, given->part);
    if (!option->parse(values->arena, given, (char *)single + (option->offset - AT(outside)),
                       error))
        return false;
    if (single->line && !common->line) {
        common->line = single->line;
        common->form = single->form;
        common->lacks_common_line = true;
    }
    return true;
}

mb_request request_from(const options *given, const mb_solver *solver, double default_seconds)
{
    return (mb_request){.want_tiles = given->tiles,
                        .seconds = given->timeout > 0 ? given->timeout : default_seconds,
                        .bytes = given->memory > 0 ? (size_t)given->memory << 20
                                                   : default_bytes(solver)};
}
