/* Each format is a template of a program's output: $C stands for the cost, $T for the tiles, $L for
 * the steps of a path, $M for the maze and $R for a number that means nothing. */
#include "harness/output/format.h"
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
    const output_format way = {.prints_moves = true, .spelling = LETTERS};
    query asked = proved_query("ice", "S  \n  E\n");
    for (size_t i = 0; i < MB_COUNT(right); i++)
        assert_int_equal(fault_in(&way, &asked, span_from(right[i])), NO_FAULT);
    assert_int_equal(fault_in(&way, &asked, span_from("rlrd")), WRONG_COST);
    assert_int_equal(fault_in(&way, &asked, span_from("['u', 'r']")), WRONG_PATH);
    assert_int_equal(fault_in(&way, &asked, span_from("[]")), WRONG_COST);
    asked = proved_query("ice", "S #E\n");
    assert_int_equal(fault_in(&way, &asked, span_from("null")), NO_FAULT);
    assert_int_equal(fault_in(&way, &asked, span_from("[]")), NO_FAULT);
    assert_int_equal(fault_in(&way, &asked, span_from("['r', 'r']")), WRONG_PATH);
}

RUN_TESTS(CASE(answers_are_found_amid_whatever_else_is_printed),
          CASE(output_without_an_answer_teaches_nothing),
          CASE(no_path_is_understood_however_it_is_said),
          CASE(ice_moves_are_read_in_the_usual_spellings_and_any_best_path_will_do))
