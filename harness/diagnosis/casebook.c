#include "harness/diagnosis/casebook.h"

#include <math.h>

#include "harness/diagnosis/models.h"
#include "harness/support/answer_codes.h"

bool has_maze(board_list boards, mb_board maze)
{
    EACH (held, boards)
        if (same_board(held, &maze))
            return true;
    return false;
}

/* Where an outcome belongs, or NULL. A wrong count of tiles has a right cost, and a wrong cost says
 * nothing about the counting. Any answer is a success where the question is a breakdown. */
static evidence_list *list_for(casebook *book, const query *asked, const outcome *said)
{
    const fault kind = fault_of(asked, said);
    if (is_breakdown(book->kind) && kind == book->kind)
        return &book->failures;
    if (said->ending != ANSWERED)
        return NULL;
    if (is_breakdown(book->kind) || kind == NO_FAULT)
        return &book->successes;
    if (book->kind == WRONG_TILES)
        return kind == WRONG_TILES ? &book->failures : NULL;
    return kind == WRONG_TILES ? &book->successes : &book->failures;
}

bool add_evidence(casebook *book, mb_proof *proof, observation seen, mb_error *error)
{
    mb_arena *arena = &book->mazes.arena;
    if (has_maze(book->boards, seen.maze))
        return true;
    if (!add_board(&book->mazes, &seen.maze, seen.rules, (source){0}, error))
        return false;
    query *asked = last_query(&book->mazes);
    if (!prove_query(asked, proof, error))
        return false;
    PUSH(arena, book->boards, copy_board(arena, seen.maze));
    evidence_list *list = list_for(book, asked, &seen.said);
    if (list && is_small_enough_to_model(asked))
        PUSH(arena, *list, (evidence_item){*asked, copy_outcome(arena, seen.said)});
    return true;
}

double offset_of(const evidence_item *item, size_t figure)
{
    const query *asked = &item->asked;
    const mb_answer said = item->said.claim.answer;
    if (item->said.ending != ANSWERED || !states_figure(asked, &item->said, figure) ||
        said.cost == MB_INFINITE || asked->truth.cost == MB_INFINITE || is_text_code(said.cost) ||
        is_text_code(asked->truth.cost))
        return NAN;
    return figure_of(asked->rules, said, figure).real -
           figure_of(asked->rules, asked->truth, figure).real;
}
