/* Every shape of output, by every corruption of one figure or of the path. No clean program may
 * fail or be left incomplete, and no corrupted one may pass as complete.
 *
 * In a shape, $1 and $2 are the two answers, $P is the path as points and $D as moves, $M is the
 * maze, $R a number that means nothing, and $F a time. */
#include <ctype.h>
#include <math.h>

#include "harness/input/load.h"
#include "harness/input/roster.h"
#include "harness/output/format.h"
#include "harness/puzzle/rulesets.h"
#include "tests/support/support.h"

enum { TRIALS = 14, MAZES = 2 * TRIALS };

typedef enum corruption {
    CLEAN,
    ZERO,     /* for a path: empty */
    CONSTANT, /* for a path: that of the first maze */
    NONE,
    DOUBLED,
    OTHER_ANSWER,  /* not for a path */
    FAR_OFF,       /* for a path: just its ends */
    A_LITTLE,      /* for a path: without its last move */
    RARELY_OFF,    /* the same, on one maze that is no trial */
    FRACTION,      /* for a path: its first half */
    OFTEN_MISSING, /* on one maze in three */
    MOSTLY_MISSING,
    CORRUPTION_COUNT
} corruption;

typedef struct solved_maze {
    query asked[2]; /* for each part */
    double answers[2];
    cost_list parts;
    mb_path best;
} solved_maze;

typedef struct subject {
    const char *rules;
    const char *const *shapes;
    size_t part_count;
    solved_maze mazes[MAZES];
} subject;

typedef struct program {
    const char *shape;
    char victim;
    corruption how;
} program;

static void solve_mazes(subject *self)
{
    mb_error error;
    const ruleset_list parts = parts_of(&test_arena, find_rules(self->rules, &error));
    self->part_count = parts.count;
    SCRATCH_PROOF(proof);
    SCRATCH_BATCH(work);
    for (int32_t i = 0, seed = 0; i < MAZES; seed++) {
        solved_maze *made = &self->mazes[i];
        const mb_ruleset *rules = parts.items[0];
        const mb_recipe recipe = mb_recipe_of(
            usual_family(rules), rules->testing->trial_maze(i % TRIALS), 1000 + (uint64_t)seed);
        clear_batch(&work);
        assert_true(add_generated(&work, &recipe, &(input_options){rules}, &error));
        const mb_board board = board_of(&test_arena, &last_query(&work)->maze);
        *made = (solved_maze){0};
        for (size_t part = parts.count; part-- > 0;) {
            query *asked = &made->asked[part];
            asked->rules = parts.items[part];
            assert_true(
                puzzle_of(rules)->build(&asked->maze, &board, asked->rules, &test_arena, &error));
            assert_true(prove_query(asked, proof, &error));
            made->answers[part] = figure_of(asked->rules, asked->truth, 0).real;
        }
        if (parts.count > 1)
            assert_true(prove_parts(&test_arena, rules, board, &made->parts, &error));
        else
            made->answers[1] = figure_of(rules, made->asked->truth, 1).real;
        i += mb_proof_path(proof, (mb_path){0}, &test_arena, &made->best) && made->best.length > 3;
    }
}

static bool is_left_out(corruption how, size_t index)
{
    return (how == OFTEN_MISSING && index % 3 == 1) || (how == MOSTLY_MISSING && index % 5 != 1);
}

static void put_number(text *out, double right, corruption how, size_t index)
{
    const double values[CORRUPTION_COUNT] = {[CLEAN] = right,
                                             [OTHER_ANSWER] = right,
                                             [CONSTANT] = 140,
                                             [DOUBLED] = 2 * right,
                                             [FAR_OFF] = 37 * right + 500,
                                             [A_LITTLE] = right + 1,
                                             [RARELY_OFF] = right + (index == MAZES - 1),
                                             [FRACTION] = right + 0.4,
                                             [OFTEN_MISSING] = right,
                                             [MOSTLY_MISSING] = right};
    if (how == NONE)
        put(out, "None");
    else if (!is_left_out(how, index))
        putf(out, "%.10g", values[how]);
}

static void put_path(text *out, const subject *self, size_t index, char code, corruption how)
{
    const solved_maze *maze = &self->mazes[how == CONSTANT ? 0 : index];
    const route stops = route_of(out->arena, &maze->asked->maze, maze->best);
    size_t moves = how == FRACTION ? maze->best.length / 2 : maze->best.length;
    moves -= how == A_LITTLE || (how == RARELY_OFF && index == MAZES - 1);
    if (how == NONE || is_left_out(how, index)) {
        put(out, how == NONE ? "None" : "");
        return;
    }
    put(out, "[");
    for (size_t copy = 0; how != ZERO && copy <= (how == DOUBLED); copy++)
        for (size_t i = 0; i < moves + (code == 'P'); i++) {
            if (how == FAR_OFF && i > 0 && i + (code != 'P') < moves)
                continue;
            put(out, i + copy > 0 ? ", " : "");
            if (code == 'P')
                putf(out, "[%d, %d]", stops.items[i].x, stops.items[i].y);
            else
                putf(out, "'%s'", maze->asked->rules->moves[maze->best.moves[i]].name);
        }
    put(out, "]");
}

static mb_span output_of(mb_arena *arena, const subject *self, program tested, size_t index)
{
    const solved_maze *maze = &self->mazes[index];
    mb_random noise = {index};
    text out = {.arena = arena};
    for (const char *at = tested.shape; *at; at++) {
        const char code = (char)(*at == '$' ? *++at : '\0');
        const corruption how = code == tested.victim ? tested.how : CLEAN;
        if (code == '1' || code == '2')
            put_number(&out, maze->answers[(code == '2') != (how == OTHER_ANSWER)], how, index);
        else if (code == 'P' || code == 'D')
            put_path(&out, self, index, code, how);
        else if (code == 'R')
            putf(&out, "%zu", 20000 + (size_t)mb_random_below(&noise, 9000));
        else if (code == 'F')
            putf(&out, "0.%04zu", 1 + (size_t)mb_random_below(&noise, 900));
        else if (code == 'M') {
            const mb_board board = board_of(arena, &maze->asked->maze);
            put(&out, write_plain(arena, maze->asked->rules, &board).bytes);
        } else
            put_char(&out, *at);
    }
    return span_of(&out);
}

/* Why it does not pass as complete; or NULL. */
static const char *objection_to(mb_arena *arena, const subject *self, program tested)
{
    account all = {0};
    size_t learnt_parts = 0;
    for (size_t part = 0; part < self->part_count; part++) {
        trial_output outputs[MAZES];
        for (size_t i = 0; i < MAZES; i++)
            outputs[i] = (trial_output){&self->mazes[i].asked[part], self->mazes[i].best.length,
                                        output_of(arena, self, tested, i), self->mazes[i].parts};
        output_format way;
        learn_format(arena, (trial_output_list){outputs, TRIALS}, false, &way);
        add_entries(arena, &all, way.unused);
        learnt_parts += is_learnt(&way);
        size_t with_path = 0;
        for (size_t i = 0; i < MAZES && is_learnt(&way); i++) {
            const outcome said = read_answer(arena, &way, outputs[i].asked, outputs[i].output);
            if (fault_of(outputs[i].asked, &said) != NO_FAULT)
                return fault_text(arena, outputs[i].asked, &said);
            add_entries(arena, &all, said.unused);
            with_path += said.claim.has_path || said.has_best_listing;
        }
        if (with_path % MAZES != 0)
            return "some answers have no path";
    }
    EACH (entry, all)
        if (entry->kind == NOT_JUDGED)
            return format(arena, "%s: %s", entry->what, entry->why);
    return learnt_parts == 0 ? "no answer was found" : NULL;
}

static void try_shapes(const char *rules, const char *const *shapes)
{
    subject *self = NEW(&test_arena, subject, 1);
    *self = (subject){rules};
    solve_mazes(self);
    size_t mistakes = 0;
    SCRATCH_ARENA(arena);
    for (; *shapes; shapes++) {
        const char *objection = objection_to(&arena, self, (program){*shapes});
        if (objection)
            print_error("%s, clean: %s\n%s\n", rules, objection, *shapes);
        mistakes += objection != NULL;
        for (const char *victim = "12PD"; *victim; victim++)
            for (corruption how = ZERO; how < CORRUPTION_COUNT; how++) {
                mb_arena_reset(&arena);
                const bool has_both =
                    isdigit(*victim) && strstr(*shapes, "$1") && strstr(*shapes, "$2");
                if (!strstr(*shapes, (char[]){'$', *victim, '\0'}) ||
                    (how == OTHER_ANSWER && !has_both) ||
                    objection_to(&arena, self, (program){*shapes, *victim, how}))
                    continue;
                print_error("%s, corruption %d of $%c passes:\n%s\n", rules, how, *victim, *shapes);
                mistakes++;
            }
    }
    assert_int_equal(mistakes, 0);
}

static const char *const one_answer[] = {
    "$1\n",
    "Part 1: $1\n",
    "The answer is $1.\n",
    "$M\n$1\n$F\n",
    "Advent of Code 2024, day 16\nexpanded $R nodes\ncost = $1 (took $R ms)\n",
    "{\"cost\": $1, \"expanded\": $R, \"time\": $F, \"error\": null}\n",
    "Example: 7036\nResult: $1\n",
    "Part 1: $1\nPart 1 took 0 seconds\n",
    NULL};

static const char *const two_answers[] = {
    "$1\n$2\n",
    "$2\n$1\n",
    "$1 $2\n",
    "($1, $2)\n",
    "[$1, $2]\n",
    "Part 1: $1\nPart 2: $2\n",
    "Part 2: $2\n",
    "Part One: $1 Part Two: $2\n",
    "--- Part 1 ---\n$1\n($Rµs)\n--- Part 2 ---\n$2\n($Rµs)\n",
    "{ star1: $1, star2: $2 }\n",
    "[$R ms] p1=$1\n[$F s] p2=$2\nElapsed: $R\n",
    "Silver: $1\nGold: $2\n",
    "| day | part | answer | time |\n| 17 | 1 | $1 | 12ms |\n| 17 | 2 | $2 | 31ms |\n",
    "Part 1: 7036\nPart 2: 45\nPart 1: $1\nPart 2: $2\n",
    "$M\n$1\n$2\n",
    "It takes $1 minutes\nIt takes $2 minutes\n",
    "Part 1: $1\nPart 2 (expanded): $2\n",
    "Part 1: $1\nPart 2: $2\nPart 2 expanded $R nodes\n",
    NULL};

/* Their words might be those of a statistic. */
static const char *const two_parts[] = {"Original cave: $1\nExpanded cave: $2\n",
                                        "From start: $1\nFrom any start: $2\n",
                                        "Time to summit: $1\nTime from best a: $2\n", NULL};

static const char *const with_path[] = {"$P\n",
                                        "$D\n",
                                        "$1\n$P\n",
                                        "$D\n$1\n",
                                        "($1, $P)\n",
                                        "result: ($1, $D)\n",
                                        "{\"cost\": $1, \"path\": $P}\n",
                                        "{\"path\": $D, \"cost\": $1, \"visited\": $R}\n",
                                        "$M\nBest route:\n$P\nscore $1\n",
                                        NULL};

TEST(one_answer_is_never_invisible)
{
    static const char *const names[] = {"reindeer", "grid4", "weighted", "octile", "ice"};
    for (size_t i = 0; i < MB_COUNT(names); i++)
        try_shapes(names[i], one_answer);
    try_shapes(CATALOGUE "chiton.lua", one_answer);
}

TEST(nor_is_either_of_two)
{
    try_shapes("reindeer", two_answers);
    try_shapes("reindeer", (const char *[]){"{\"score\": $1, \"tiles\": $2}\n", NULL});
    try_shapes(CATALOGUE "chiton.lua", two_answers);
    try_shapes(CATALOGUE "hill.lua", two_answers);
    try_shapes(CATALOGUE "chiton.lua", two_parts);
    try_shapes(CATALOGUE "hill.lua", two_parts);
}

TEST(nor_a_path_or_the_number_beside_it)
{
    static const char *const names[] = {"reindeer", "grid4", "weighted", "octile", "ice"};
    for (size_t i = 0; i < MB_COUNT(names); i++)
        try_shapes(names[i], with_path);
}

RUN_TESTS(CASE(one_answer_is_never_invisible), CASE(nor_is_either_of_two),
          CASE(nor_a_path_or_the_number_beside_it))
