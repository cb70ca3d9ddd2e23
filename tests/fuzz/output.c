#include "harness/output/format.h"
#include "harness/output/given_path.h"
#include "tests/fuzz/fuzz.h"

/* The input is cut in four, as a program's output on four mazes; and is tried as a user's path. */
static void try_input(mb_arena *arena, mb_span input)
{
    enum { TRIALS = 4 };
    static const char *const drawings[][TRIALS] = {{"S.E\n", "S..E\n", "E.S\n", "S.\n.E\n"},
                                                   {"S E\n", "S xE\n", "E S\n", "S \n E\n"}};
    const mb_rules *rules = mb_rules_at(input.length % MB_RULES_COUNT);
    query queries[TRIALS] = {0};
    trial_output outputs[TRIALS];
    mb_proof *proof = mb_proof_create();
    mb_error error;
    for (size_t i = 0; i < TRIALS; i++) {
        queries[i].rules = mb_ruleset_of(rules);
        require(mb_read_text(&(mb_reader){arena, rules}, span_from(drawings[rules->slides][i]),
                             &queries[i].maze, &error) &&
                prove_query(&queries[i], proof, &error));
        const mb_span part = {input.bytes + input.length / TRIALS * i, input.length / TRIALS};
        outputs[i] = (trial_output){&queries[i], 2, plain_output(arena, part)};
    }
    mb_proof_free(proof);
    output_format way;
    learn_format(arena, (trial_output_list){outputs, TRIALS}, input.length % 3 == 0, &way);
    for (size_t i = 0; i < TRIALS; i++) {
        const outcome said = read_answer(arena, &way, &queries[i], outputs[i].output);
        require(*fault_text(arena, &queries[i], &said) != '\0');
    }
    /* Learning seldom takes noise for a path, so each format is also forced on it. */
    way.has_path = true;
    for (spelling kind = LETTERS; kind < SPELLING_COUNT; kind++) {
        way.path = (path_format){kind, reading_at(input.length / 4 % READING_COUNT)};
        const outcome said = read_answer(arena, &way, queries, plain_output(arena, input));
        require(*fault_text(arena, queries, &said) != '\0');
    }
    given_path given;
    if (parse_path(arena, copy_span(arena, input), &queries->maze, &given, &error))
        mb_replay_path(&queries->maze, given.path);
}
