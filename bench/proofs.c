/* For figures.py: times the referee as baselines/astar.c times itself. "proofs MAP SCEN" prints the
 * nanoseconds of CPU time that a proof takes, in the fastest round of all the queries. */
#include <mazebench.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double cpu_ns(void)
{
    return 1e9 * (double)clock() / CLOCKS_PER_SEC;
}

/* Empty if the file cannot be read. */
static mb_span content_of(const char *path, mb_arena *arena)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return (mb_span){"", 0};
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    char *bytes =
        size > 0 && fseek(file, 0, SEEK_SET) == 0 ? mb_allocate(arena, (size_t)size, 1) : NULL;
    const size_t length = bytes ? fread(bytes, 1, (size_t)size, file) : 0;
    fclose(file);
    return (mb_span){bytes ? bytes : "", length};
}

static bool prove_all(mb_proof *proof, mb_maze maze, mb_scenario scenario, mb_error *error)
{
    for (const mb_query *line = scenario.queries; line < scenario.queries + scenario.count;
         line++) {
        if (line->width != maze.grid.width || line->height != maze.grid.height)
            return mb_fail(error, MB_BAD_INPUT, "the scenario is for a map of another size");
        maze.start = mb_cell_at(&maze.grid, line->start);
        maze.goal = mb_cell_at(&maze.grid, line->goal);
        if (!mb_prove(proof, &maze, &(mb_answer){0}, error))
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    mb_arena arena = {0};
    const mb_reader reader = {&arena};
    mb_proof *proof = mb_proof_create();
    mb_maze maze = {.rules = mb_rules_at(MB_OCTILE)};
    mb_scenario scenario = {0};
    mb_error error = {.message = "usage: proofs MAP SCEN"};
    bool ok = argc == 3 && proof &&
              mb_read_map(&reader, content_of(argv[1], &arena), &maze.grid, &error) &&
              mb_read_scenario(&reader, content_of(argv[2], &arena), &scenario, &error);

    double least = 1e18;
    for (const double begin = cpu_ns(); ok && cpu_ns() - begin < 1e9;) {
        const double start = cpu_ns();
        ok = prove_all(proof, maze, scenario, &error);
        const double taken = (cpu_ns() - start) / (double)scenario.count;
        least = taken < least ? taken : least;
    }
    if (ok)
        printf("%.0f\n", least);
    else
        fprintf(stderr, "%s\n", error.message);
    mb_proof_free(proof);
    mb_arena_free(&arena);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
