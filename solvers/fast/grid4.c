/* The tuned grid4 solver: breadth-first search with one bit a cell. All moves cost the same, so the
 * first arrival is the best. The four neighbours are tried without a branch. */
#include "maze/base/bits.h"
#include "solvers/fast/fast.h"
#include "solvers/workspace.h"

/* A queued item is a cell and the direction in which it was entered. Each cell's parent is earlier
 * in the queue, so one backward sweep finds the whole path. */
static void report_path(mb_search *search, const uint32_t *queue, size_t size, size_t length)
{
    uint8_t *moves = mb_allocate(search->arena, length, 1);
    if (!moves)
        return;
    search->result.path = (mb_path){moves, length};
    for (mb_cell cell = search->maze->goal; length > 0;)
        if (queue[--size] / 4 == cell) {
            moves[--length] = queue[size] % 4;
            cell -= mb_cell_offset(&search->maze->grid, moves[length]);
        }
}

/* Expands the queue from `head` to `*tail`, and moves the tail past what that reaches. */
static void expand_level(const mb_grid *grid, uint64_t *seen, uint32_t *queue, size_t head,
                         size_t *tail)
{
    const uint32_t offsets[] = {1, grid->stride, UINT32_MAX, 0 - grid->stride};
    size_t size = *tail;
    for (const size_t end = size; head < end; head++) {
        const mb_cell cell = queue[head] / 4;
#pragma GCC unroll 4
        for (uint32_t direction = 0; direction < 4; direction++) {
            const mb_cell next = cell + offsets[direction];
            queue[size] = 4 * next + direction;
            const uint64_t fresh =
                grid->open[next / 64] & ~seen[next / 64] & UINT64_C(1) << (next % 64);
            seen[next / 64] |= fresh;
            size += fresh != 0;
        }
    }
    *tail = size;
}

void mb_fast_grid4(mb_search *search)
{
    const mb_maze *maze = search->maze;
    const mb_grid *grid = &maze->grid;
    if (mb_solve_in_water(search))
        return;
    uint64_t *seen = mb_borrow_blank_words(search, mb_cell_count(grid) / 64);
    uint32_t *queue =
        mb_allocate(search->arena, (size_t)grid->width * (size_t)grid->height + 1, sizeof *queue);
    if (!seen || !queue)
        return;
    mb_set_bit(seen, maze->start);
    queue[0] = 4 * maze->start;

    size_t head = 0, tail = 1, steps = 0;
    for (; !mb_bit(seen, maze->goal); steps++) {
        const size_t end = tail;
        mb_note_frontier(search, end - head);
        if (head == end || !mb_count_work(search, end - head))
            break;
        expand_level(grid, seen, queue, head, &tail);
        search->result.counters.relaxed += 4 * (end - head);
        head = end;
    }
    if (mb_bit(seen, maze->goal)) {
        mb_report_cost(search, steps);
        if (search->request.want_path)
            report_path(search, queue, tail, steps);
    }
    for (size_t i = 0; i < tail; i++)
        seen[queue[i] / 4 / 64] = 0;
}
