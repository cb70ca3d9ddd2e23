/* Making a proof, and reading best paths out of one. */
#include <stdlib.h>

#include "maze/referee/steps.h"
#include "maze/release_1.h"

mb_proof *mb_proof_create(void)
{
    return calloc(1, sizeof(mb_proof));
}

void mb_proof_free(mb_proof *proof)
{
    if (!proof)
        return;
    mb_arena_free(&proof->scratch);
    free(proof->entries);
    free(proof->places);
    free(proof);
}

void mb_proof_limit(mb_proof *proof, size_t bytes)
{
    proof->scratch.limit = bytes;
}

void mb_proof_stop_when(mb_proof *proof, bool (*should_stop)(void *context), void *context)
{
    proof->should_stop = should_stop;
    proof->context = context;
}

/* A program's copy of the rules may have other moves, which only the general proof would meet. */
static bool make_and_check(mb_proof *proof, mb_answer *truth, mb_error *error)
{
    if (proof->rules->plain->step_prices && proof->maze.rules == &proof->rules->core)
        return mb_steps_make(proof, error) && mb_steps_check(proof, truth, error);
    return mb_certificate_make(proof, error) && mb_check_copied_rules(proof, error) &&
           mb_certificate_check(proof, truth, error);
}

bool mb_prove(mb_proof *proof, const mb_maze *maze, mb_answer *truth, mb_error *error)
{
    mb_arena_reset(&proof->scratch);
    proof->maze = *maze;
    proof->rules = mb_ruleset_of(maze->rules);
    proof->goal = mb_point_of(&maze->grid, maze->goal);
    proof->cost = MB_INFINITE;
    proof->count = 0;
    if (mb_has_end_in_wall(maze)) {
        *truth = (mb_answer){MB_INFINITE};
        return true;
    }
    const bool ok = make_and_check(proof, truth, error);
    if (!ok && proof->scratch.exhausted && proof->scratch.limit > 0)
        return mb_fail(error, MB_CANNOT_FINISH,
                       "the referee is out of memory for a maze of %dx%d: its limit is %zu MiB",
                       maze->grid.width, maze->grid.height, proof->scratch.limit >> 20);
    return ok;
}

static uint32_t poses_left(const mb_proof *proof, const mb_entry *entry)
{
    return proof->poses_left[entry - proof->entries];
}

/* Where the move leads, if it continues a best path; else NULL. */
static const mb_entry *best_move(const mb_proof *proof, const mb_entry *from, uint32_t move)
{
    mb_pose pose = from->pose;
    const mb_cost cost = mb_try_move(proof->rules, &proof->maze, &pose, move);
    const mb_entry *to = cost != MB_INFINITE ? mb_best_entry(proof, pose) : NULL;
    return to && to->label == mb_after_move(proof->rules->objective, from->label, cost) ? to : NULL;
}

/* The first move that continues a best path, and cannot be part of a cycle of free moves. */
static uint8_t onward_move(const mb_proof *proof, const mb_entry *from)
{
    for (uint8_t move = 0;; move++) {
        const mb_entry *to = best_move(proof, from, move);
        if (to && (to->label > from->label || poses_left(proof, to) < poses_left(proof, from)))
            return move;
    }
}

bool mb_proof_has_tile(const mb_proof *proof, mb_point tile)
{
    return mb_inside(&proof->maze.grid, tile) && mb_is_best_tile(proof, tile);
}

size_t mb_proof_follow(const mb_proof *proof, mb_path path)
{
    const mb_entry *at = mb_best_entry(proof, mb_start_pose(&proof->maze));
    size_t count = 0;
    while (at && count < path.length) {
        at = best_move(proof, at, path.moves[count]);
        count += at != NULL;
    }
    return count;
}

bool mb_proof_path(const mb_proof *proof, mb_path like, mb_arena *arena, mb_path *best)
{
    const size_t shared = mb_proof_follow(proof, like);
    const mb_entry *at = mb_best_entry(proof, mb_start_pose(&proof->maze));
    uint8_t *moves = NULL;
    size_t length = 0, capacity = 0;
    for (; at && poses_left(proof, at) > 1; length++) {
        if (length == capacity)
            moves = mb_grow(arena, moves, &capacity, 1);
        if (!moves)
            return false;
        moves[length] = length < shared ? like.moves[length] : onward_move(proof, at);
        at = best_move(proof, at, moves[length]);
    }
    *best = (mb_path){moves, length};
    return at != NULL;
}
