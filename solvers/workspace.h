/* The inside of a workspace, for the built-in solvers. */
#ifndef MB_WORKSPACE_H
#define MB_WORKSPACE_H

#include "maze/base/cpu.h"
#include "solvers/search.h"

struct mb_workspace {
    const mb_solver *solver;
    mb_cpu_path cpu;
    mb_arena scratch, keep;
    void *prepared;

    mb_label *labels;
    size_t label_count;
    uint32_t stamp;

    uint64_t *blank_words;
    size_t blank_word_count;
};

/* Words that are all 0, and that the solver must leave so: it can clear just those it has used.
 * NULL without memory. */
uint64_t *mb_borrow_blank_words(mb_search *search, size_t count);

#endif
