#include "harness/puzzle/puzzle.h"

#include "harness/formats/alphabet.h"
#include "harness/support/signals.h"
#include "harness/support/system.h"

/* A rule set is copied for each change of its settings, but all copies share its alphabet. So that
 * is kept beside the puzzle, and leads to it. */
typedef struct made_puzzle {
    mb_alphabet tiles;
    puzzle base;
    mb_ruleset rules;
    mb_terrain terrain;
} made_puzzle;

const puzzle *puzzle_of(const mb_ruleset *rules)
{
    return rules && rules->alphabet ? &((const made_puzzle *)rules->alphabet)->base
                                    : &built_in_puzzle;
}

puzzle *new_puzzle(mb_arena *arena, const puzzle *table, const mb_ruleset *rules)
{
    made_puzzle *made = NEW(arena, made_puzzle, 1);
    *made = (made_puzzle){*rules->alphabet, *table, *rules,
                          .terrain = {{rules->core.name, rules->core.summary, MB_OTHER_RULES, 1, 1},
                                      .rules = &made->rules}};
    made->rules.alphabet = made->base.tiles = &made->tiles;
    made->base.rules = &made->rules;
    made->base.family = &made->terrain.family;
    made->base.finds_own_ends = !made->tiles.has_ends;
    return &made->base;
}

mb_board board_of(mb_arena *arena, const mb_maze *maze)
{
    mb_board board;
    must_succeed(mb_board_of_maze(&board, maze, arena, &(mb_error){0}));
    if (puzzle_of_maze(maze)->finds_own_ends) {
        board.start = (mb_point){0, 0};
        board.goal = mb_last_tile(&board);
    }
    return board;
}

bool can_be_shown(const mb_maze *maze)
{
    return puzzle_of_maze(maze)->tiles || (maze->start != maze->goal && !mb_has_end_in_wall(maze));
}

double heaviness_of(const mb_ruleset *rules, mb_value value)
{
    return (double)value + (rules->alphabet ? rules->alphabet->least : 0);
}

phrase spell_tile(const mb_ruleset *rules, mb_value value)
{
    return tile_text(rules->alphabet, value);
}

bool find_breach(const mb_ruleset *rules, const mb_board *board, mb_arena *arena,
                 const char **breach, mb_error *error)
{
    const puzzle *own = puzzle_of(rules);
    *breach = NULL;
    return !own->find_breach || own->find_breach(rules, board, arena, breach, error);
}

const char *proviso_of(const mb_ruleset *rules)
{
    return rules && rules->sees_cost ? " if arriving later never helps" : "";
}

size_t effort_of(const mb_maze *maze)
{
    const puzzle *own = puzzle_of_maze(maze);
    return own->effort ? own->effort(maze) : area_of(maze);
}

bool is_edited(const mb_ruleset *rules, const mb_board *board)
{
    SCRATCH_ARENA(arena);
    const puzzle *own = puzzle_of(rules);
    mb_board edited = *board;
    return own->edit && own->edit(rules, &arena, &edited) && same_board(board, &edited);
}

static bool is_interrupted(void *unused)
{
    (void)unused;
    return stop_signal() != 0;
}

mb_proof *new_proof(void)
{
    mb_proof *proof = must(mb_proof_create());
    mb_proof_limit(proof, memory_budget());
    mb_proof_stop_when(proof, is_interrupted, NULL);
    return proof;
}

void free_proof(mb_proof **proof)
{
    mb_proof_free(*proof);
}

mb_span write_input(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                    const mb_board *board)
{
    mb_board shown = *board;
    if (style->is_edited)
        puzzle_of(rules)->edit(rules, arena, &shown);
    const mb_span file = puzzle_of(rules)->write(arena, style, rules, &shown);
    if (!style->has_crlf || (style->kind != PLAIN_TEXT && style->kind != OTHER_TEXT))
        return file;
    text out = {.arena = arena};
    for (size_t i = 0; i < file.length; i++) {
        if (file.bytes[i] == '\n')
            put_char(&out, '\r');
        put_char(&out, file.bytes[i]);
    }
    return span_of(&out);
}
