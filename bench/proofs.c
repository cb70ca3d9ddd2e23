/* For figures.py: times the referee as baselines/astar.c times itself. "proofs MAP SCEN" prints the
 * nanoseconds of CPU time that a proof takes, in the fastest round of all the queries. */
#include <math.h>
#include <stdlib.h>

#include "bench/scenario.h"
#include "harness/support/clock.h"
#include "maze/referee/referee.h"

static bool prove_all(mb_proof *proof, const loaded_scenario *loaded, mb_error *error)
{
    for (size_t i = 0; i < loaded->lines.count; i++) {
        const mb_maze maze = maze_for(loaded, i);
        if (!mb_prove(proof, &maze, &(mb_answer){0}, error))
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    mb_arena arena = {0};
    mb_proof *proof = mb_proof_create();
    loaded_scenario loaded;
    mb_error error = {.message = "usage: proofs MAP SCEN"};
    bool ok = argc == 3 && proof && load_scenario(argv[1], argv[2], &arena, &loaded) &&
              loaded.lines.count > 0;

    double least = HUGE_VAL;
    for (const uint64_t begin = cpu_ns(); ok && (double)(cpu_ns() - begin) < 1e9;) {
        const uint64_t start = cpu_ns();
        ok = prove_all(proof, &loaded, &error);
        least = fmin(least, (double)(cpu_ns() - start) / (double)loaded.lines.count);
    }
    if (ok)
        printf("%.0f\n", least);
    else
        fprintf(stderr, "%s\n", error.message);
    mb_proof_free(proof);
    mb_arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
