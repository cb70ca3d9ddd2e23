#include "maze/referee/reached.h"

#include "maze/base/heap.h"
#include "maze/referee/certificate.h"

typedef struct counter {
    const mb_proof *proof;
    mb_reached_list *all;
    /* For each entry: its place in the list, and the tight moves into it that are not counted. */
    uint32_t *places, *waiting;
} counter;

/* Fills the entries that tight moves lead to from the pose, and counts them. */
static size_t tight_moves(const mb_proof *proof, const mb_reached *from, uint32_t *entries)
{
    mb_move_result moves[MB_MAX_SUCCESSORS];
    const size_t legal = mb_legal_moves(proof, from->pose, moves);
    size_t count = 0;
    for (size_t i = 0; i < legal; i++) {
        const mb_cost total = mb_after_move(proof->rules->objective, from->cost, moves[i].cost);
        const mb_entry *to = total <= proof->cost ? mb_entry_for(proof, moves[i].pose) : NULL;
        if (to && to->label == total)
            entries[count++] = (uint32_t)(to - proof->entries);
    }
    return count;
}

/* For each entry that has been met, `befores` has one more than the place that it was met from. */
static void list_by_cost(const counter *self, uint32_t *befores, mb_heap *frontier)
{
    const mb_proof *proof = self->proof;
    const size_t start =
        (size_t)(mb_entry_for(proof, mb_start_pose(&proof->maze)) - proof->entries);
    mb_heap_push(frontier, 0, (uint32_t)start);
    befores[start] = 1;
    while (frontier->size > 0) {
        const uint32_t entry = mb_heap_pop(frontier).item;
        mb_reached *one = &self->all->items[self->all->count++];
        *one = (mb_reached){proof->entries[entry].pose, befores[entry] - 1,
                            proof->entries[entry].label};
        self->places[entry] = (uint32_t)self->all->count - 1;
        uint32_t next[MB_MAX_SUCCESSORS];
        for (size_t i = tight_moves(proof, one, next); i-- > 0;) {
            self->waiting[next[i]]++;
            if (befores[next[i]] == 0) {
                befores[next[i]] = (uint32_t)self->all->count;
                mb_heap_push(frontier, proof->entries[next[i]].label, next[i]);
            }
        }
    }
}

static uint64_t add_counts(uint64_t one, uint64_t other, uint64_t modulus)
{
    uint64_t sum = 0;
    return __builtin_add_overflow(one, other, &sum) ? MB_INFINITE : modulus ? sum % modulus : sum;
}

/* A pose's count is final once every tight move into it has been counted. On or past a loop of
 * them, that never happens. */
static void count_paths(const counter *self, uint64_t modulus, uint32_t *ready)
{
    const mb_proof *proof = self->proof;
    mb_reached *items = self->all->items;
    const size_t start = (size_t)(mb_entry_for(proof, items->pose) - proof->entries);
    size_t tail = self->waiting[start] == 0;
    ready[0] = 0;
    items->paths = add_counts(0, 1, modulus);
    for (size_t head = 0; head < tail; head++) {
        uint32_t next[MB_MAX_SUCCESSORS];
        for (size_t i = tight_moves(proof, &items[ready[head]], next); i-- > 0;) {
            mb_reached *to = &items[self->places[next[i]]];
            to->paths = add_counts(to->paths, items[ready[head]].paths, modulus);
            if (--self->waiting[next[i]] == 0)
                ready[tail++] = self->places[next[i]];
        }
    }
    for (size_t entry = 0; entry < proof->count; entry++)
        if (self->waiting[entry] > 0)
            items[self->places[entry]].paths = MB_INFINITE;
}

bool mb_list_reached(const mb_proof *proof, uint64_t modulus, mb_arena *arena, mb_reached_list *all)
{
    *all = (mb_reached_list){mb_allocate(arena, proof->count, sizeof *all->items)};
    uint32_t *memory = mb_allocate_zeroed(arena, 3 * proof->count, sizeof *memory);
    if (!all->items || !memory)
        return false;
    const counter self = {proof, all, memory, memory + proof->count};
    uint32_t *scratch = memory + 2 * proof->count;
    list_by_cost(&self, scratch, &(mb_heap){.arena = arena});
    if (arena->exhausted)
        return false;
    count_paths(&self, modulus, scratch);
    return true;
}
