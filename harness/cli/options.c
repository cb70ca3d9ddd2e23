#include "harness/cli/options.h"

#include <getopt.h>

#include "harness/support/console.h"
#include "maze/base/limits.h"

/* Every parser has this signature, and few need all of it. */
#define PARSER(name)                                                      \
    static bool name(__attribute__((unused)) options *given, void *field, \
                     __attribute__((unused)) const char *value,           \
                     __attribute__((unused)) mb_error *error)

PARSER(as_switch)
{
    *(bool *)field = true;
    return true;
}

PARSER(as_string)
{
    *(const char **)field = value;
    return *value || mb_fail(error, MB_BAD_INPUT, "the value is empty");
}

PARSER(as_moves)
{
    *(const char **)field = value;
    return true;
}

PARSER(as_one_more)
{
    PUSH(given->arena, *(strings *)field, value);
    return true;
}

PARSER(as_names)
{
    split(given->arena, value, ",", field);
    return ((strings *)field)->count > 0 || mb_fail(error, MB_BAD_INPUT, "no name is given");
}

static bool parse_number(number *field, const char *value, uint64_t least, uint64_t most,
                         mb_error *error)
{
    field->is_given = true;
    return parse_whole(value, least, most, &field->value, error);
}

PARSER(as_seed)
{
    return parse_number(field, value, 0, UINT64_MAX, error);
}

PARSER(as_mazes)
{
    return parse_number(field, value, 0, UINT64_C(1000000000000), error);
}

PARSER(as_amount)
{
    return parse_number(field, value, 1, MB_MAX_QUERIES, error);
}

PARSER(as_jobs)
{
    return parse_number(field, value, 1, 256, error);
}

PARSER(as_turn_cost)
{
    return parse_whole(value, 0, MB_MAX_TURN_COST, field, error);
}

PARSER(as_seconds)
{
    return parse_positive(value, 1e6, field, error);
}

PARSER(as_percent)
{
    return parse_positive(value, 100, field, error);
}

PARSER(as_extent)
{
    return parse_extent(value, field, error);
}

PARSER(as_facing)
{
    return parse_facing(value, field, error);
}

PARSER(as_rules)
{
    return (*(const mb_rules **)field = find_rules(value, error)) != NULL;
}

PARSER(as_family)
{
    return (*(const mb_family **)field = find_family(value, error)) != NULL;
}

PARSER(as_place)
{
    uint64_t pair[2];
    if (!parse_pair(value, ",", pair) || pair[0] > INT32_MAX || pair[1] > INT32_MAX)
        return mb_fail(error, MB_BAD_INPUT,
                       "expected X,Y, counted from 0,0 at the top left, not '%s'", value);
    *(place *)field = (place){true, {(int32_t)pair[0], (int32_t)pair[1]}};
    return true;
}

PARSER(as_shard)
{
    enum { MOST_SHARDS = 10000 };
    uint64_t pair[2];
    if (!parse_pair(value, "/", pair) || pair[0] < 1 || pair[0] > pair[1] || pair[1] > MOST_SHARDS)
        return mb_fail(error, MB_BAD_INPUT,
                       "expected I/N, with I from 1 to N and N at most %d, not '%s'", MOST_SHARDS,
                       value);
    *(shard *)field = (shard){(uint32_t)pair[0], (uint32_t)pair[1]};
    return true;
}

#define AT(field) offsetof(options, field)

static const flag flags[] = {
    {"answer", "N", "the answer to judge; 'N M' for both of its numbers, or 'none'", as_string,
     AT(answer)},
    {"anywhere", NULL, "drop the real puzzle's promises: S and E anywhere, any shape", as_switch,
     AT(anywhere)},
    {"cmd", "COMMAND", "a shell command to test; the maze is its input, and {} its path", as_string,
     AT(cmd)},
    {"dir", "DIR", "the folder that the command runs in a scratch copy of (default .)", as_string,
     AT(dir)},
    {"dot", "FILE", "write the state graph as Graphviz DOT; - for standard output", as_string,
     AT(dot)},
    {"exhaustive", "WxH", "check every maze of this size", as_extent, AT(exhaustive)},
    {"facing", "WAY", "the heading at the start: east (default), south, west or north", as_facing,
     AT(how.facing)},
    {"family", "NAME", "draw random mazes from this family alone", as_family, AT(family)},
    {"from", "X,Y", "the start on a map", as_place, AT(from)},
    {"help", NULL, "show this help", as_switch, AT(help), 'h'},
    {"input-file", "PATH", "where in that copy the command reads its maze", as_string,
     AT(input_file)},
    {"jobs", "N", "copies of the command to run at once (default: one for each core)", as_jobs,
     AT(jobs), 'j'},
    {"json", NULL, "print one JSON object a line", as_switch, AT(json)},
    {"loops", "PERCENT", "the share of inner walls to open, for the puzzle family", as_percent,
     AT(loops)},
    {"map", "FILE", "the map for a scenario, in place of the one that it names", as_string,
     AT(how.map)},
    {"memory", "MIB", "the memory budget for one solve", as_amount, AT(memory)},
    {"no-shrink", NULL, "keep a failing maze as it is", as_switch, AT(no_shrink)},
    {"out", "DIR", "the folder to write to", as_string, AT(out)},
    {"output", "FILE", "write here, not to standard output; NAME.map also gets a scenario",
     as_string, AT(output), 'o'},
    {"path", "MOVES", "the path to judge, such as uurr or 'up, up, right'", as_moves, AT(path)},
    {"paths", NULL, "have the timed solves build their paths too", as_switch, AT(paths)},
    {"patience", "SECONDS", "stop shrinking after this long (default 45)", as_seconds,
     AT(patience)},
    {"pattern", "REGEX", "where the answers are in the output, with a group for each", as_string,
     AT(pattern)},
    {"picture", "FILE", "draw a picture, as FILE.svg or FILE.png", as_string, AT(picture)},
    {"plugin", "LIB.so", "add the solvers in this library; may be repeated", as_one_more,
     AT(plugins)},
    {"png", NULL, "write PNG as well as SVG", as_switch, AT(png)},
    {"queries", "N", "the number of queries in the scenario (default 200)", as_amount, AT(queries)},
    {"random", "N", "check N random mazes", as_mazes, AT(random)},
    {"resume", NULL, "go on with the run in the --out folder", as_switch, AT(resume)},
    {"rules", "NAME", "reindeer, ice, grid4 or octile (default: told from the maze)", as_rules,
     AT(how.rules)},
    {"seconds", "S", "the time to spend on each solver in each case", as_seconds, AT(seconds)},
    {"seed", "N", "names the random choices (default 1)", as_seed, AT(seed)},
    {"shard", "I/N", "do only part I of N, counted from 1", as_shard, AT(shard)},
    {"show", NULL, "draw the maze and the path in the terminal", as_switch, AT(show)},
    {"size", "N|WxH", "the size in tiles, any border included", as_extent, AT(size)},
    {"solver", "NAME", "the same as --solvers", as_names, AT(solvers)},
    {"solvers", "A,B", "the solvers, between commas", as_names, AT(solvers)},
    {"terminal", NULL, "draw the charts in the terminal, and write no files", as_switch,
     AT(terminal)},
    {"threshold", "PERCENT", "the least slowdown that counts (default 12)", as_percent,
     AT(threshold)},
    {"tiles", NULL, "the number of tiles on any best path is wanted", as_switch, AT(tiles)},
    {"timeout", "SECONDS", "the time budget for one solve (default 10; none for solve)", as_seconds,
     AT(timeout)},
    {"to", "X,Y", "the goal on a map", as_place, AT(to)},
    {"trace", NULL, "print each state as the solver expands it", as_switch, AT(trace)},
    {"turn-cost", "N", "the cost of a quarter turn (default 1000)", as_turn_cost,
     AT(how.turn_cost)},
    {"unsolvable", NULL, "wall the ends off from each other", as_switch, AT(unsolvable)},
    {"verify", NULL, "have the referee prove the answer", as_switch, AT(verify)},
};

flag_list flags_named(mb_arena *arena, const char *names)
{
    strings wanted = {0};
    split(arena, names, " ", &wanted);
    PUSH(arena, wanted, "help");
    flag_list found = {0};
    EACH (name, wanted)
        for (const flag *candidate = flags; candidate < flags + MB_COUNT(flags); candidate++)
            if (equal(candidate->name, *name))
                PUSH(arena, found, candidate);
    return found;
}

enum { ARGUMENT = 1, FIRST_LONG_CODE = 256 };

static bool take_flag(flag_list allowed, int code, const char *word, options *given,
                      mb_error *error)
{
    if (code == ':')
        return mb_fail(error, MB_BAD_INPUT, "%s needs a value", word);
    for (size_t i = 0; i < allowed.count; i++) {
        const flag *taken = allowed.items[i];
        if (code == taken->letter || code == FIRST_LONG_CODE + (int)i)
            return taken->parse(given, (char *)given + taken->offset, optarg, error) ||
                   explain(error, format(given->arena, "--%s", taken->name));
    }
    const char *command = given->words.items[1];
    return mb_fail(
        error, MB_BAD_INPUT,
        "%s has no option %.200s; see 'mazebench %s --help' (a file of such a name can follow --)",
        command, word, command);
}

static bool finish(options *given, mb_error *error)
{
    if (given->from.is_given != given->to.is_given)
        return mb_fail(error, MB_BAD_INPUT, "--from and --to go together");
    given->how.from = given->from.is_given ? &given->from.at : NULL;
    given->how.to = &given->to.at;
    if (!given->cmd && (given->dir || given->input_file || given->pattern))
        return mb_fail(error, MB_BAD_INPUT, "--dir, --input-file and --pattern need --cmd");
    return load_roster(given->arena, given->plugins, &given->known, error);
}

bool parse_options(flag_list allowed, int argc, char **argv, options *given, mb_error *error)
{
    struct option *long_options = NEW(given->arena, struct option, allowed.count + 1);
    text letters = {.arena = given->arena};
    put(&letters, "-:");
    for (size_t i = 0; i < allowed.count; i++) {
        const flag *known = allowed.items[i];
        long_options[i] =
            (struct option){known->name, known->value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + (int)i};
        if (known->letter)
            putf(&letters, "%c%s", known->letter, known->value ? ":" : "");
    }
    given->how = DEFAULT_SETTING;
    given->seed.value = 1;
    opterr = 0;
    for (int code, at = 1;
         (code = getopt_long(argc, argv, letters.bytes, long_options, NULL)) != -1; at = optind) {
        if (code == ARGUMENT)
            PUSH(given->arena, given->arguments, optarg);
        else if (!take_flag(allowed, code, argv[at], given, error))
            return false;
    }
    for (int i = optind; i < argc; i++)
        PUSH(given->arena, given->arguments, argv[i]);
    return given->help || finish(given, error);
}

mb_request request_from(const options *given, const mb_solver *solver, double default_seconds)
{
    return (mb_request){.want_tiles = given->tiles,
                        .seconds = given->timeout > 0 ? given->timeout : default_seconds,
                        .bytes = given->memory.is_given ? given->memory.value << 20
                                                        : default_bytes(solver)};
}
