/* Each format is a template of a program's output: $C stands for the cost, $T for the tiles, $L for
 * the steps of a path, $M for the maze and $R for a number that means nothing. */
#include <math.h>

#include "generators/families.h"
#include "harness/output/format.h"
#include "harness/output/given_path.h"
#include "tests/support/support.h"

enum { TRIALS = 14 };

static mb_random noise = {5};

static query proved_query(const char *rules, const char *drawing)
{
    query asked = {maze_of(rules, drawing), mb_ruleset_find(rules)};
    asked.truth = proven(&asked.maze);
    return asked;
}

static query query_of(uint64_t seed)
{
    const int32_t side = 7 + 2 * (int32_t)(seed % 10);
    const mb_recipe recipe = {mb_family_find("puzzle"), side, side, seed, seed % 2 ? 300 : 40};
    return proved_query("reindeer", generated(recipe).bytes);
}

static mb_span printed(const char *template, const query *asked, mb_answer said)
{
    text out = {.arena = &test_arena};
    mb_canvas canvas;
    mb_canvas_of_maze(&canvas, &asked->maze, &test_arena, &(mb_error){0});
    for (const char *at = template; *at; at++) {
        const char code = (char)(*at == '$' ? *++at : '\0');
        const uint64_t number = code == 'C'   ? said.cost
                                : code == 'T' ? said.tiles
                                : code == 'L' ? said.cost % 1000
                                              : mb_random_below(&noise, 90);
        put(&out, code == 'M' ? canvas.bytes
                  : code      ? format(&test_arena, "%ju", (uintmax_t)number)
                              : format(&test_arena, "%c", *at));
    }
    return plain_output(&test_arena, span_of(&out));
}

/* Every third answer is wrong by `slip`, and every one by `bias`. */
static learning_result learn(const char *template, mb_cost slip, mb_cost bias, output_format *way)
{
    query *queries = NEW(&test_arena, query, TRIALS);
    trial_output outputs[TRIALS];
    for (size_t i = 0; i < TRIALS; i++) {
        queries[i] = query_of(i);
        const mb_answer truth = queries[i].truth;
        const mb_cost error = bias + (i % 3 == 0 ? slip : 0);
        outputs[i] =
            (trial_output){&queries[i], truth.cost % 1000,
                           printed(template, &queries[i],
                                   (mb_answer){truth.cost + error, truth.tiles + error % 1000})};
    }
    return learn_format(&test_arena, (trial_output_list){outputs, TRIALS}, false, way);
}

static fault fault_in(const output_format *way, const query *asked, mb_span output)
{
    const outcome said = read_answer(&test_arena, way, asked, output);
    return fault_of(asked, &said);
}

TEST(answers_are_found_amid_whatever_else_is_printed)
{
    static const char *const templates[] = {
        "Part 1: $C\nPart 2: $T\n",
        "$C\n$T\n",
        "$T $C",
        "($C, $T)\n",
        "{ star1: \033[33m$C\033[39m, star2: \033[33m$T\033[39m }\n",
        "Part 2: $T\n",
        "$C\n",
        "[$R ms] p1=$C\r\n[$R.$R s] p2=$T\r\nElapsed: $R\n",
        "$M\n$C.0\n$M$T tiles, seen $R\n",
        "Part 1: 7036\nPart 2: 45\nPart 1: $C\nPart 2: $T\n",
        "$C\n$T\nexample:\n7036\n45\n",
        "score $C in $L steps\n",
        "$C $L\n",
        "Day 16 of 2024\nPart 1\n$C\n($Rµs)\nPart 2\n$T\n($Rµs)\n",
    };
    for (size_t i = 0; i < 3 * MB_COUNT(templates); i++) {
        const char *template = templates[i / 3];
        output_format way;
        if (i % 3 > 0 && strstr(template, "$L"))
            continue;
        assert_int_equal(learn(template, i % 3 == 1 ? 4 : 0, i % 3 == 2, &way), LEARNT);
        if (way.has_figure[0] != !!strstr(template, "$C") ||
            way.has_figure[1] != !!strstr(template, "$T"))
            fail_msg("%s: %s", template, way.summary);
        for (uint64_t seed = 100; seed < 120; seed++) {
            const query asked = query_of(seed);
            const mb_answer truth = asked.truth;
            assert_int_equal(fault_in(&way, &asked, printed(template, &asked, truth)), NO_FAULT);
            assert_int_equal(
                fault_in(&way, &asked,
                         printed(template, &asked, (mb_answer){truth.cost + 2, truth.tiles})),
                way.has_figure[0] ? WRONG_COST : NO_FAULT);
            assert_int_equal(
                fault_in(&way, &asked,
                         printed(template, &asked, (mb_answer){truth.cost, truth.tiles + 2})),
                way.has_figure[1] ? WRONG_TILES : NO_FAULT);
        }
    }
}

TEST(output_without_an_answer_teaches_nothing)
{
    output_format way;
    assert_int_equal(learn("Part 1: 7036 in $R ms\n", 0, 0, &way), NEVER_CHANGES);
    assert_int_equal(learn("done\n", 0, 0, &way), NO_ANSWER_FOUND);
}

TEST(no_path_is_understood_however_it_is_said)
{
    static const char *const ways[] = {
        "None",       "inf",      "-1",           "0",
        "2147483647", "Infinity", "null",         "9223372036854775807",
        "1e+308",     "99999",    "no path found"};
    output_format way;
    learn("Part 1: 7036\nPart 1: $C\nPart 2: $T\n", 0, 0, &way);
    const query shut = proved_query("reindeer", "S.#E\n");
    const query open = query_of(1);
    for (size_t i = 0; i < MB_COUNT(ways); i++) {
        const mb_span output =
            span_from(format(&test_arena, "Part 1: 7036\nPart 1: %s\nPart 2: 0\n", ways[i]));
        assert_int_equal(fault_in(&way, &shut, output), NO_FAULT);
        assert_int_equal(fault_in(&way, &open, output), WRONG_COST);
    }
    assert_int_equal(fault_in(&way, &shut, span_from("Part 1: 7036\nPart 1: 3\nPart 2: 4\n")),
                     WRONG_COST);
    assert_int_equal(fault_in(&way, &open, span_from("oops\n")), NO_ANSWER);
}

TEST(ice_moves_are_read_in_the_usual_spellings_and_any_best_path_will_do)
{
    static const char *const right[] = {"['r', 'd']",
                                        "[\n  \"d\",\n  \"r\"\n]",
                                        "RD",
                                        "down right",
                                        "Right\nDown\n",
                                        "ES",
                                        ">v",
                                        "→ ↓",
                                        "r -> d",
                                        "example: l u\nmine: r,d (2 moves, 0.1 s)",
                                        "S  \n  E\n1. east\n2. south\n"};
    static const spelling spellings[MB_COUNT(right)] = {
        LETTERS, LETTERS, LETTERS, WORDS, WORDS, COMPASS, ARROWS, WORDS, LETTERS, LETTERS, WORDS};
    output_format way = {.has_path = true};
    query asked = proved_query("ice", "S  \n  E\n");
    for (size_t i = 0; i < MB_COUNT(right); i++) {
        way.path.spelling = spellings[i];
        assert_int_equal(fault_in(&way, &asked, span_from(right[i])), NO_FAULT);
    }
    way.path.spelling = LETTERS;
    assert_int_equal(fault_in(&way, &asked, span_from("rlrd")), WRONG_COST);
    assert_int_equal(fault_in(&way, &asked, span_from("['u', 'r']")), WRONG_PATH);
    assert_int_equal(fault_in(&way, &asked, span_from("[]")), WRONG_COST);
    asked = proved_query("ice", "S #E\n");
    assert_int_equal(fault_in(&way, &asked, span_from("null")), NO_FAULT);
    assert_int_equal(fault_in(&way, &asked, span_from("[]")), NO_FAULT);
    assert_int_equal(fault_in(&way, &asked, span_from("['r', 'r']")), WRONG_PATH);
}

/* A program that prints a path. In its template $C is the first figure, $T the tiles, $L the steps,
 * $P the path, $M the maze with the path drawn in, $S and $E the ends, and $O the tiles on all best
 * paths. In that of a point, X and Y are its coordinates and # is its place in the list. */
typedef struct printer {
    const char *rules, *template;
    const char *point; /* or "letter", "name" or "short name", for moves */
    const char *between;
    unsigned habits;
    const char *summary; /* a part of it */
} printer;

enum {
    OMITS_START = 1,
    REPEATS_AT_TURNS = 2,
    CORNERS_ONLY = 4,
    EVERY_TILE = 8,
    BACKWARDS = 16,
    FROM_ONE = 32
};

typedef enum flaw { NO_FLAW, STOPS_SHORT, PRINTS_NO_PATH, COST_TOO_HIGH } flaw;

typedef struct solved_maze {
    query asked;
    mb_path best;
    route tiles; /* on all best paths */
} solved_maze;

/* The first few are the trial mazes. */
static solved_maze *solved_maze_of(const char *name, int32_t index)
{
    const mb_ruleset *rules = mb_ruleset_find(name);
    const mb_recipe recipe =
        mb_recipe_of(mb_family_find(rules->testing->family),
                     rules->testing->trial_maze(index % TRIALS), 1000 + (uint64_t)index);
    solved_maze *made = NEW(&test_arena, solved_maze, 1);
    made->asked = (query){maze_of(name, generated(recipe).bytes), rules};
    const mb_maze *maze = &made->asked.maze;
    mb_proof *proof = new_proof();
    assert_true(prove_query(&made->asked, proof, &(mb_error){0}));
    assert_true(mb_proof_path(proof, (mb_path){0}, &test_arena, &made->best));
    /* One best path in order, as a search would list it; repeats stand for the other tiles. */
    made->tiles = route_of(&test_arena, maze, made->best);
    const size_t on_one_path = made->tiles.count;
    for (size_t i = on_one_path; i < made->asked.truth.tiles; i++)
        PUSH(&test_arena, made->tiles, made->tiles.items[i % on_one_path]);
    mb_proof_free(proof);
    return made;
}

static const char *points_text(const printer *style, route points)
{
    text out = {.arena = &test_arena};
    const int32_t origin = !!(style->habits & FROM_ONE);
    for (size_t i = 0; i < points.count; i++) {
        const mb_point point = points.items[style->habits & BACKWARDS ? points.count - 1 - i : i];
        put(&out, i > 0 ? style->between : "");
        for (const char *at = style->point; *at; at++)
            if (strchr("XY#", *at))
                putf(&out, "%d", *at == '#' ? (int)i : origin + (*at == 'X' ? point.x : point.y));
            else
                put_char(&out, *at);
    }
    return string_of(&out);
}

static const char *path_text(const printer *style, const query *asked, mb_path path)
{
    const route stops = route_of(&test_arena, &asked->maze, path);
    route points = {0};
    strings names = {0};
    if (!(style->habits & OMITS_START))
        PUSH(&test_arena, points, stops.items[0]);
    for (size_t i = 0; i < path.length; i++) {
        const mb_move *move = &asked->rules->moves[path.moves[i]];
        const char *initial = format(&test_arena, "%c", move->name[0]);
        PUSH(&test_arena, names,
             equal(style->point, "letter") ? format(&test_arena, "%c", move->letter - 'a' + 'A')
             : equal(style->point, "name") ? move->name
             : move->abbreviations[0]      ? move->abbreviations[0]
                                           : initial);
        const bool turns = i + 1 == path.length || path.moves[i + 1] != path.moves[i];
        for (mb_point at = stops.items[i]; !mb_same_point(at, stops.items[i + 1]);) {
            at = (mb_point){at.x + move->step.x, at.y + move->step.y};
            const bool is_stop = mb_same_point(at, stops.items[i + 1]);
            if (style->habits & CORNERS_ONLY ? turns : is_stop || style->habits & EVERY_TILE)
                PUSH(&test_arena, points, at);
        }
        if (turns && style->habits & REPEATS_AT_TURNS)
            PUSH(&test_arena, points, stops.items[i + 1]);
    }
    return strchr(style->point, 'X') ? points_text(style, points)
                                     : join(&test_arena, names, style->between);
}

static const char *drawn_path(const query *asked, mb_path path)
{
    mb_canvas canvas;
    mb_canvas_of_maze(&canvas, &asked->maze, &test_arena, &(mb_error){0});
    const route stops = route_of(&test_arena, &asked->maze, path);
    for (size_t i = 1; i < path.length; i++)
        canvas.bytes[stops.items[i].y * (canvas.width + 1) + stops.items[i].x] =
            asked->rules->moves[path.moves[i]].arrow;
    return canvas.bytes;
}

static mb_span output_of(const printer *style, const solved_maze *maze, flaw wrong)
{
    const query *asked = &maze->asked;
    const mb_path path = {maze->best.moves, maze->best.length - (wrong == STOPS_SHORT)};
    const double figure = figure_of(asked->rules, asked->truth, 0).real + (wrong == COST_TOO_HIGH);
    const route stops = route_of(&test_arena, &asked->maze, maze->best);
    text out = {.arena = &test_arena};
    for (const char *at = style->template; *at; at++) {
        const char code = (char)(*at == '$' ? *++at : '\0');
        if (code == 'C')
            putf(&out, "%.*f", figure == floor(figure) ? 0 : 2, figure);
        else if (code == 'T' || code == 'L')
            putf(&out, "%zu", code == 'T' ? (size_t)asked->truth.tiles : path.length);
        else if (code == 'P')
            put(&out, wrong == PRINTS_NO_PATH ? "" : path_text(style, asked, path));
        else if (code == 'S' || code == 'E')
            put(&out,
                points_text(style, (route){&stops.items[code == 'S' ? 0 : stops.count - 1], 1}));
        else if (code)
            put(&out, code == 'M' ? drawn_path(asked, path) : points_text(style, maze->tiles));
        else
            put_char(&out, *at);
    }
    return plain_output(&test_arena, span_of(&out));
}

static output_format format_of(const printer *style, flaw wrong)
{
    trial_output outputs[TRIALS];
    for (int32_t i = 0; i < TRIALS; i++) {
        const solved_maze *maze = solved_maze_of(style->rules, i);
        outputs[i] = (trial_output){&maze->asked, maze->best.length, output_of(style, maze, wrong)};
    }
    output_format way;
    const learning_result result =
        learn_format(&test_arena, (trial_output_list){outputs, TRIALS}, false, &way);
    if (result != LEARNT || (style->summary && !strstr(way.summary, style->summary)))
        fail_msg("%s\nlearnt: %s", outputs[0].output.bytes, way.summary);
    return way;
}

static void assert_fault(const printer *style, const output_format *way, flaw wrong, fault expected)
{
    for (int32_t i = TRIALS; i < 2 * TRIALS; i++) {
        const solved_maze *maze = solved_maze_of(style->rules, i);
        const mb_span output = output_of(style, maze, wrong);
        const fault found = fault_in(way, &maze->asked, output);
        if (found != expected && (maze->best.length > 2 || expected == NO_FAULT))
            fail_msg("%s\n%s; learnt: %s", output.bytes, fault_name(found), way->summary);
    }
}

TEST(a_path_is_learnt_in_its_spelling_and_judged_beside_any_number)
{
    static const printer styles[] = {
        {"reindeer", "[$P]\n", "[X, Y]", ", ", 0, "a list of points, as x, y"},
        {"reindeer", "[$P]\n", "(Y, X)", ", ", 0, "a list of points, as row, column"},
        {"reindeer", "$C\n[$P]\n", "(X, Y)", ", ", BACKWARDS, "x, y, from the goal to the start"},
        {"reindeer", "($C, [$P])", "(Y, X, 'E')", ", ", REPEATS_AT_TURNS, "row, column"},
        {"reindeer", "$P\n$C\n$T\n", "X,Y", " ", OMITS_START, "tiles is"},
        {"reindeer", "from $S to $E\n$P\n($C, $T)", "(X, Y)", "\n", CORNERS_ONLY, "tiles is"},
        {"reindeer", "tiles: $O\npath: [$P]\ncost: $C", "(X,Y)", " -> ", 0, "cost is"},
        {"reindeer", "$M\ncost $C\n$P\n", "name", "\n", 0, "a list of moves"},
        {"grid4", "$C\n$P\n", "Y X", "\n", FROM_ONE, "row, column, counted from 1"},
        {"grid4", "$P\n", "step #: X, Y", "\n", 0, "x, y"},
        {"grid4", "$P\n", "X,Y", ",", 0, "x, y"},
        {"grid4", "[$P]\n$C", "(np.int64(X), np.int64(Y))", ", ", 0, "x, y"},
        {"grid4", "[$P]", "{X Y}", " ", 0, "x, y"},
        {"grid4", "{\"path\": [$P], \"cost\": $C}", "{\"y\": Y, \"x\": X}", ", ", 0, "x, y"},
        {"grid4", "[\n$P\n]", "  {\n    \"col\": X,\n    \"row\": Y\n  }", ",\n", 0, "row, column"},
        {"grid4", "Some([$P])", "Point { r: Y, c: X }", ", ", 0, "row, column"},
        {"grid4", "[$P]", "Point(x=Y, y=X, g=7)", ", ", 0, "row, column"},
        {"grid4", "YES\n$C\n$P\n", "letter", "", 0, "a list of moves"},
        {"grid4", "Escaped in $C seconds\n[$P]\nTook 0 seconds\n", "(X, Y)", ", ", 0, "cost is"},
        {"octile", "$C\n$P\n", "name", " ", 0, "a list of moves"},
        {"octile", "$L steps: $P\n", "short name", ", ", 0, "a list of moves"},
        {"octile", "[$P] $C", "[X,Y]", ",", CORNERS_ONLY, "length is"},
        {"ice", "[$P]", "(X, Y)", ", ", 0, "x, y"},
        {"ice", "$C\n[$P]", "(Y, X)", ", ", EVERY_TILE, "row, column"},
        {"ice", "example: UURD\n$C moves: $P", "letter", "", 0, "moves is"},
    };
    for (const printer *style = styles; style < styles + MB_COUNT(styles); style++) {
        const output_format way = format_of(style, NO_FLAW);
        const bool has_cost = strstr(style->template, "$C");
        assert_int_equal(way.has_figure[0], has_cost);
        assert_int_equal(way.has_figure[1], !!strstr(style->template, "$T"));
        assert_fault(style, &way, NO_FLAW, NO_FAULT);
        assert_fault(style, &way, STOPS_SHORT, WRONG_PATH);
        if (has_cost) {
            assert_fault(style, &way, PRINTS_NO_PATH, WRONG_PATH);
            assert_fault(style, &way, COST_TOO_HIGH, WRONG_PATH);
        }
    }
}

TEST(what_is_plainly_meant_as_the_path_is_judged_though_it_never_arrives)
{
    static const printer styles[] = {
        {"reindeer", "$C\n$P\n", "letter", ""},
        {"reindeer", "$C\n$P\n", "name", " "},
        {"reindeer", "$C\n[$P]\n", "(Y, X)", ", "},
        {"reindeer", "Best route ($L steps):\n$P\nscore $C", "X,Y", "\n"},
        {"reindeer", "moves=$P cost=$C", "short name", ""},
        {"reindeer", "cost: $C\npath: uuuu\n", "letter", ""},
        {"reindeer", "cost: $C\npath: []\n", "letter", ""},
        {"grid4", "$C\n[(0, 0), (5, 5), (99, 2)]\n", "letter", ""},
        {"grid4", "{\"path\": \"$P\", \"cost\": $C}", "letter", ""},
    };
    for (const printer *style = styles; style < styles + MB_COUNT(styles); style++) {
        const output_format way = format_of(style, STOPS_SHORT);
        assert_fault(style, &way, STOPS_SHORT, WRONG_PATH);
    }
}

static void assert_not_judged(const printer *style, bool is_in_doubt)
{
    const output_format way = format_of(style, NO_FLAW);
    account all = {0};
    for (int32_t i = 0; i < TRIALS; i++) {
        const solved_maze *maze = solved_maze_of(style->rules, i);
        const outcome said =
            read_answer(&test_arena, &way, &maze->asked, output_of(style, maze, NO_FLAW));
        assert_int_equal(fault_of(&maze->asked, &said), NO_FAULT);
        add_entries(&test_arena, &all, said.unused);
    }
    if (way.has_path || is_complete(all) == is_in_doubt)
        fail_msg("%s: %s; %s", style->template, way.summary,
                 all.count ? all.items[all.count - 1].why : "");
}

TEST(what_is_plainly_no_path_is_passed_over)
{
    static const printer styles[] = {
        {"reindeer", "Path:\n$M\n$C\n$T\n", "letter"},
        {"reindeer", "$S $E\n$C\n", "(X, Y)"},
        {"reindeer", "(7036, 45)\n(11048, 64)\n($C, $T)\n", "letter"},
        {"reindeer", "example path: uurrdd\n7036\n$C\n$T", "letter"},
        {"reindeer", "path: see below\ndull\nroute: news\nnodes left: 3\n$C in 0.5 s", "letter"},
        {"reindeer", "Directions: up, down, left, right\n$C\n", "letter"},
        {"reindeer", "visited: $O\nscore $C in $L steps\n", "(X, Y)", ", "},
        {"reindeer", "Path: go $P\n$C\n", "name", ", go "},
        {"grid4", "Manhattan distance: 2\nTotal steps: $C\n", "letter"},
    };
    for (size_t i = 0; i < MB_COUNT(styles); i++)
        assert_not_judged(&styles[i], false);
}

TEST(what_may_be_a_path_or_an_answer_and_is_not_judged_leaves_the_check_incomplete)
{
    static const printer styles[] = {
        {"reindeer", "$C\n{$O}\n", "(X, Y)", ", "},
        {"reindeer", "$C\npath: [$O]\n", "(Y, X)", ", ", BACKWARDS},
        {"reindeer", "path: $S -> $E\n$S\n$E\n($C, $T)\n", "(Y, X)"},
        {"reindeer", "$C\npath: R3 U2\nmoves: left right forward\n", "letter"},
        {"reindeer", "$C $L\n", "letter"},
        {"ice", "Moves: $C\nTiles travelled: 0\n", "letter"},
        {"grid4", "Steps: $C\nSolution: RRD\n", "letter"},
        {"reindeer", "Score: $C\nOpen tiles: 1$T\n", "letter"},
        {"reindeer", "Score: $C\nCells on any shortest route: 1$L\n", "letter"},
        {"grid4", "Go up\nGo $P\nGo left\n$C\n", "name", "\nGo "},
        {"grid4", "Path: $P\n$C\n", "(X+Yj)", ", "},
        {"grid4", "$C\nPath: HHDDBBGGHHDDBB\n", "letter"},
        {"grid4", "$C\npath: (1, 1), (1, 2), (1, 3), ...\n", "letter"},
        {"grid4", "Part 1: $C\nPart 2: 1$L\n", "letter"},
        {"grid4", "dist=$C\nanswer: 1$L\n", "letter"},
    };
    for (size_t i = 0; i < MB_COUNT(styles); i++)
        assert_not_judged(&styles[i], true);
}

TEST(a_program_is_held_to_its_spelling_even_on_the_smallest_mazes)
{
    const output_format way = format_of(&(printer){"grid4", "[$P]\n$C", "(Y, X)", ", "}, NO_FLAW);
    const query bend = proved_query("grid4", "S.\n#E\n"), step = proved_query("grid4", "SE\n");
    assert_int_equal(fault_in(&way, &bend, span_from("[(0, 0), (0, 1), (1, 1)]\n2")), NO_FAULT);
    assert_int_equal(fault_in(&way, &bend, span_from("[(0, 0), (1, 0), (1, 1)]\n2")), WRONG_PATH);
    assert_int_equal(fault_in(&way, &bend, span_from("rd\n2")), WRONG_PATH);
    assert_int_equal(fault_in(&way, &bend, span_from("[(0, 0), (0, 1), ... 1 more]\n2")), NO_FAULT);
    assert_int_equal(fault_in(&way, &step, span_from("[(0, 1)]\n1")), NO_FAULT);
}

TEST(a_line_that_says_no_means_no_path)
{
    const output_format way =
        format_of(&(printer){"grid4", "YES\n$C\n$P\n", "letter", ""}, NO_FLAW);
    const query shut = proved_query("grid4", "S#E\n"), open = proved_query("grid4", "S.E\n");
    assert_int_equal(fault_in(&way, &shut, span_from("NO\n")), NO_FAULT);
    assert_int_equal(fault_in(&way, &open, span_from("NO\n")), WRONG_COST);
}

TEST(a_rounded_length_is_that_of_the_path_beside_it)
{
    const output_format way = format_of(&(printer){"octile", "$C\n$P", "name", " "}, NO_FLAW);
    const query open = proved_query("octile", "S.E\n...\n");
    const outcome said =
        read_answer(&test_arena, &way, &open, span_from("2.83\nsouth-east north-east"));
    assert_int_equal(mb_judge(&open.maze, open.truth, &said.claim), MB_TOO_DEAR);
}

TEST(a_length_is_judged_to_its_decimals)
{
    const output_format way = format_of(&(printer){"octile", "$C\n", "name"}, NO_FLAW);
    const query open = proved_query("octile", "S..\n...\n..E\n");
    assert_int_equal(fault_in(&way, &open, span_from("2.8")), NO_FAULT);
    assert_int_equal(fault_in(&way, &open, span_from("2.9")), WRONG_COST);
    assert_int_equal(fault_in(&way, &open, span_from("3")), WRONG_COST);
}

TEST(a_count_of_moves_that_is_called_the_distance_is_not_passed_over)
{
    const printer style = {"octile", "Path: [$P]\nShortest distance: $L\n", "(X, Y)", ", "};
    const output_format way = format_of(&style, NO_FLAW);
    account all = {0};
    for (int32_t i = 0; i < TRIALS; i++) {
        const solved_maze *maze = solved_maze_of(style.rules, i);
        const mb_span output = output_of(&style, maze, NO_FLAW);
        add_entries(&test_arena, &all, read_answer(&test_arena, &way, &maze->asked, output).unused);
    }
    assert_false(is_complete(all));
}

TEST(a_path_of_100000_moves_is_read_whole)
{
    enum { MOVES = 100000 };
    text row = {.arena = &test_arena}, out = row;
    putf(&row, "S");
    put_repeated(&row, '.', MOVES - 1);
    put(&row, "E\n");
    put(&out, "[");
    for (int x = 0; x <= MOVES; x++)
        putf(&out, "(%d, 0)%s", x, x < MOVES ? ", " : "]\n100000\n");
    const query far = proved_query("grid4", row.bytes);
    const output_format way = format_of(&(printer){"grid4", "[$P]\n$C", "(X, Y)", ", "}, NO_FLAW);
    const outcome said =
        read_answer(&test_arena, &way, &far, plain_output(&test_arena, span_of(&out)));
    assert_int_equal(said.claim.path.length, MOVES);
    assert_int_equal(fault_of(&far, &said), NO_FAULT);
}

TEST(an_answer_between_two_large_drawings_is_found)
{
    const output_format way = format_of(&(printer){"grid4", "$MSteps: $C\n$M", "letter"}, NO_FLAW);
    const query open = proved_query("grid4", "S.E\n");
    text drawing = {.arena = &test_arena};
    put_repeated(&drawing, '#', 1 << 20);
    const char *output = format(&test_arena, "%s\nSteps: 2\n%s\n", drawing.bytes, drawing.bytes);
    assert_int_equal(fault_in(&way, &open, span_from(output)), NO_FAULT);
}

TEST(a_given_path_is_read_in_the_way_that_fits)
{
    static const char *const hook = "S..#\n##.#\nE...\n", *const rink = "S x \n#  E\n";
    static const struct {
        const char *rules, *maze, *spelled;
        size_t legal_moves;
        bool arrives;
        point_reading reading;
    } cases[] = {
        {"grid4", hook, "0 0 2 0 2 2 0 2", 6, true},
        {"grid4", hook, "x=2 y=0; x=2 y=2; x=0 y=2", 6, true},
        {"grid4", hook, "0,0 0,2 2,2 2,0", 6, true, {.is_row_first = true}},
        {"grid4", hook, "0,2 2,2 2,0 0,0", 6, true, {.is_reversed = true}},
        {"grid4", hook, "1,1 3,1 3,3 1,3", 6, true, {.counts_from_one = true}},
        {"grid4", hook, "0,0 0,1 0,2 0,3", 2, false, {.is_row_first = true}},
        {"grid4", hook, "0,0 1,0 1,1", 1, false},
        {"grid4", hook, "right-right-down-down-left-left", 6, true},
        {"octile", "S..\n...\n..E\n", "south-east, DownRight", 2, true},
        {"ice", rink, "0,0 2,0 3,0 3,1", 3, true},
        {"ice", rink, "0,0 1,0 2,0 3,0 3,1", 3, true},
        {"ice", rink, "0,0 1,0 1,1 3,1", 0, false},
        {"ice", rink, "0,0 3,0 3,1", 0, false},
    };
    for (size_t i = 0; i < MB_COUNT(cases); i++) {
        const mb_maze maze = maze_of(cases[i].rules, cases[i].maze);
        given_path given;
        assert_true(parse_path(&test_arena, cases[i].spelled, &maze, &given, &(mb_error){0}));
        const mb_replay replay = mb_replay_path(&maze, given.path);
        if (replay.legal_moves != cases[i].legal_moves || replay.arrives != cases[i].arrives)
            fail_msg("%s: %zu legal moves", cases[i].spelled, replay.legal_moves);
        assert_memory_equal(&given.reading, &cases[i].reading, sizeof given.reading);
    }
}

RUN_TESTS(CASE(answers_are_found_amid_whatever_else_is_printed),
          CASE(output_without_an_answer_teaches_nothing),
          CASE(no_path_is_understood_however_it_is_said),
          CASE(ice_moves_are_read_in_the_usual_spellings_and_any_best_path_will_do),
          CASE(a_path_is_learnt_in_its_spelling_and_judged_beside_any_number),
          CASE(what_is_plainly_meant_as_the_path_is_judged_though_it_never_arrives),
          CASE(what_is_plainly_no_path_is_passed_over),
          CASE(what_may_be_a_path_or_an_answer_and_is_not_judged_leaves_the_check_incomplete),
          CASE(a_program_is_held_to_its_spelling_even_on_the_smallest_mazes),
          CASE(a_line_that_says_no_means_no_path),
          CASE(a_rounded_length_is_that_of_the_path_beside_it),
          CASE(a_length_is_judged_to_its_decimals),
          CASE(a_count_of_moves_that_is_called_the_distance_is_not_passed_over),
          CASE(a_path_of_100000_moves_is_read_whole),
          CASE(an_answer_between_two_large_drawings_is_found),
          CASE(a_given_path_is_read_in_the_way_that_fits))
