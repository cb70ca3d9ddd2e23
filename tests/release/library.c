/* A program of a user of the library, with more parts under a later header. Its argument names the
 * part to run, and it exits with 1 at the first thing that does not hold. */
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <mazebench.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(holds) check(holds, __LINE__, #holds)
#define PATH(...) ((mb_path){(const uint8_t[]){__VA_ARGS__}, COUNT(((uint8_t[]){__VA_ARGS__}))})

static mb_arena arena;
static mb_error error;
static mb_proof *proof;

/* Two ways round a pillar, which tie when turns are free. */
static const char ring[] = "S..\n.#.\n..E\n";

static void check(bool holds, int line, const char *text)
{
    if (holds)
        return;
    fprintf(stderr, "library.c:%d: %s\n", line, text);
    exit(1);
}

static mb_span span(const char *text)
{
    return (mb_span){text, strlen(text)};
}

static bool is_at(mb_point point, int32_t x, int32_t y)
{
    return mb_same_point(point, (mb_point){x, y});
}

static mb_maze read_maze(mb_span text, const mb_rules *rules)
{
    mb_maze maze;
    CHECK(mb_read_text(&(mb_reader){.arena = &arena, .rules = rules}, text, &maze, &error));
    return maze;
}

static mb_maze generate_maze(size_t rules, uint64_t seed)
{
    const mb_recipe recipe = {mb_family_find(rules == MB_ICE ? "ice" : "field"), 21, 13, seed,
                              .unsolvable = seed == 0};
    mb_canvas canvas;
    CHECK(mb_generate(&recipe, &arena, &canvas, &error));
    return read_maze(mb_canvas_text(&canvas), mb_rules_at(rules));
}

static mb_answer prove(const mb_maze *maze)
{
    mb_answer truth;
    CHECK(mb_prove(proof, maze, &truth, &error));
    return truth;
}

/* The referee must accept the answer. Its path is gone when this returns. */
static mb_result solve(const char *name, const mb_maze *maze)
{
    const mb_solver *solver = mb_solver_find(name);
    CHECK(solver && mb_solver_knows(solver, maze->rules));
    const mb_request request = {.want_path = true,
                                .want_tiles = solver->counts_tiles && maze->rules->has_tiles};
    mb_workspace *workspace = mb_workspace_create(solver);
    CHECK(mb_prepare(workspace, maze, &request).status == MB_SOLVED);
    const mb_result result = mb_solve(workspace, maze, &request);
    const mb_answer truth = prove(maze);
    const bool has_path = truth.cost != MB_INFINITE;
    const mb_claim claim = {
        {result.cost, result.tiles}, has_path, request.want_tiles, result.path, solver->bound};
    CHECK(result.status == (has_path ? MB_SOLVED : MB_UNSOLVABLE));
    CHECK(mb_judge(maze, truth, &claim) == MB_RIGHT);
    mb_workspace_free(workspace);
    return result;
}

static void solve_with_each(const mb_maze *maze)
{
    static const char *const names[] = {
        "bfs",   "dijkstra",       "dijkstra-scan",          "fast",
        "astar", "astar-weighted", "dijkstra-bidirectional", "dfs-memo"};
    for (size_t i = 0; i < COUNT(names); i++)
        solve(names[i], maze);
    if (maze->rules->id == MB_OCTILE) {
        solve("jps", maze);
        solve("fast-prepared", maze);
    }
}

static void use_errors_and_arenas(void)
{
    CHECK(!mb_fail_at(&error, 3, 4, "%d", 5) && error.kind == MB_BAD_INPUT);
    CHECK(error.line == 3 && error.column == 4 && strcmp(error.message, "5") == 0);
    CHECK(!mb_fail_memory(&error) && error.kind == MB_CANNOT_FINISH);
    CHECK(!mb_fail(&error, MB_BAD_INPUT, "x") && error.kind == MB_BAD_INPUT && error.line == 0);
    CHECK(mb_check_size(16384, 16384, &error) && !mb_check_size(0, 1, &error));

    mb_arena small = {.limit = 4096};
    const char *zeros = mb_allocate_zeroed(&small, 100, 1);
    CHECK(zeros && (uintptr_t)zeros % 64 == 0 && zeros[99] == 0 && small.used >= 100);
    CHECK(mb_charge(&small, 100) && !mb_allocate(&small, 4096, 1) && small.exhausted);
    mb_arena_reset(&small);
    CHECK(small.used == 0 && !small.exhausted && !mb_charge(&small, 4097));
    mb_arena_free(&small);

    mb_heap heap = {.arena = &arena};
    for (uint32_t i = 0; i < 1000; i++)
        mb_heap_push(&heap, i * 7 % 1000, i);
    for (uint32_t i = 0; i < 1000; i++)
        CHECK(mb_heap_pop(&heap).item * 7 % 1000 == i);
}

static void note_warning(void *context, size_t line, const char *message)
{
    CHECK(*message);
    *(size_t *)context = line;
}

static void use_readers(void)
{
    size_t warned_line = 0;
    const mb_reader reader = {&arena, NULL, note_warning, &warned_line};
    mb_maze maze;
    CHECK(mb_read_text(&reader, span("S.#\r\n.\r\n..E\r\n"), &maze, &error) && warned_line == 2);
    CHECK(maze.rules == mb_rules_at(MB_REINDEER) && maze.grid.width == 3 && maze.grid.height == 3);
    CHECK(maze.turn_cost == MB_DEFAULT_TURN_COST && maze.facing == MB_EAST);
    CHECK(maze.start == mb_cell_at(&maze.grid, (mb_point){0, 0}));
    CHECK(is_at(mb_point_of(&maze.grid, maze.goal), 2, 2));
    CHECK(mb_tile_at(&maze.grid, (mb_point){1, 1}) == MB_WALL);

    maze = read_maze(span("S x E\n"), NULL);
    CHECK(maze.rules == mb_rules_at(MB_ICE) && prove(&maze).cost == 2 * MB_ICE_MOVE + 4);
    CHECK(mb_tile_at(&maze.grid, (mb_point){2, 0}) == MB_ROUGH);
    CHECK(!mb_read_text(&reader, span("S..\n.?.\n..E\n"), &maze, &error));
    CHECK(error.kind == MB_BAD_INPUT && error.line == 2 && error.column == 2);

    const mb_span map = span("type octile\nheight 2\nwidth 3\nmap\n.W.\nG.@\n");
    const mb_span queries = span("version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t2.00\n");
    CHECK(mb_is_map(&reader, map) && !mb_is_map(&reader, queries));
    CHECK(mb_is_scenario(&reader, queries) && !mb_is_scenario(&reader, map));
    mb_grid grid;
    CHECK(mb_read_map(&reader, map, &grid, &error) && grid.mirror && grid.mirror->width == 2);
    CHECK(mb_tile_at(&grid, (mb_point){1, 0}) == MB_WATER);
    mb_scenario scenario;
    CHECK(mb_read_scenario(&reader, queries, &scenario, &error) && scenario.count == 1);
    const mb_query query = scenario.queries[0];
    CHECK(query.line == 2 && strcmp(query.map, "a.map") == 0 && query.width == 3);
    CHECK(query.length == 2 && query.tolerance > 0 && is_at(query.goal, 1, 1));
    maze = (mb_maze){grid, mb_rules_at(MB_OCTILE), mb_cell_at(&grid, query.start),
                     mb_cell_at(&grid, query.goal)};
    CHECK(prove(&maze).cost == 2 * MB_OCTILE_STRAIGHT);
    solve_with_each(&maze);
}

static void use_canvas(void)
{
    mb_canvas canvas, again;
    CHECK(mb_canvas_create(&canvas, 3, 3, '.', &arena, &error));
    *mb_canvas_at(&canvas, 0, 0) = 'S';
    *mb_canvas_at(&canvas, 1, 1) = '#';
    *mb_canvas_at(&canvas, 2, 2) = 'E';
    CHECK(strcmp(canvas.bytes, ring) == 0);
    CHECK(is_at(mb_canvas_find(&canvas, 'E'), 2, 2) && is_at(mb_canvas_find(&canvas, 'x'), -1, -1));
    const mb_maze maze = read_maze(mb_canvas_text(&canvas), NULL);
    CHECK(mb_canvas_of_maze(&again, &maze, &arena, &error) && strcmp(again.bytes, ring) == 0);
}

static void use_rules(void)
{
    static const mb_rules facts[] = {
        {MB_REINDEER, "reindeer", "", '.', 2, 4, .has_tiles = true},
        {MB_ICE, "ice", "", ' ', 0, 4, .slides = true},
        {MB_GRID4, "grid4", "", '.', 0, 4, .reads_maps = true},
        {MB_OCTILE, "octile", "", '.', 0, 8, .reads_maps = true},
    };
    for (size_t id = 0; id < MB_RULES_COUNT; id++) {
        const mb_rules *rules = mb_rules_at(id), *was = &facts[id];
        CHECK(rules == mb_rules_find(was->name) && rules->id == id && *rules->summary);
        CHECK(rules->floor == was->floor && rules->heading_bits == was->heading_bits);
        CHECK(rules->directions == was->directions && rules->slides == was->slides);
        CHECK(rules->has_tiles == was->has_tiles && rules->reads_maps == was->reads_maps);
    }
    CHECK(!mb_rules_at(MB_RULES_COUNT) && !mb_rules_find("no such rules"));
    /* A program may look up the rules of any family that it is shown. */
    for (size_t i = 0; mb_family_at(i); i++)
        CHECK(mb_rules_at(mb_family_at(i)->rules) != NULL);

    const mb_figures ice = mb_rules_at(MB_ICE)->figures(3 * MB_ICE_MOVE + 8);
    CHECK(ice.count == 2 && ice.figure[0].whole == 3 && ice.figure[1].whole == 8);
    CHECK(strcmp(ice.figure[1].name, "distance") == 0);
    const mb_figure length = mb_rules_at(MB_OCTILE)->figures(MB_OCTILE_DIAGONAL).figure[0];
    CHECK(!length.is_whole && length.real > 1.414213 && length.real < 1.414214);
    CHECK(mb_direction_between((mb_point){5, 5}, (mb_point){7, 3}) == MB_NORTH_EAST);
}

static mb_verdict judge_path(const mb_maze *maze, mb_cost cost, mb_path path)
{
    return mb_judge(maze, prove(maze), &(mb_claim){{cost}, .has_path = true, .path = path});
}

static void use_referee(void)
{
    mb_maze maze = read_maze(span(ring), NULL);
    const mb_path above = PATH(MB_EAST, MB_EAST, MB_SOUTH, MB_SOUTH);
    const mb_path below = PATH(MB_SOUTH, MB_SOUTH, MB_EAST, MB_EAST);
    const mb_answer truth = prove(&maze), none = {MB_INFINITE};
    CHECK(truth.cost == 1004 && truth.tiles == 5);
    CHECK(mb_proof_has_tile(proof, (mb_point){2, 0}) &&
          !mb_proof_has_tile(proof, (mb_point){0, 2}));
    CHECK(mb_proof_follow(proof, PATH(MB_EAST, MB_WEST)) == 1);
    mb_path best;
    CHECK(mb_proof_path(proof, below, &arena, &best));
    CHECK(best.length == 4 && memcmp(best.moves, above.moves, 4) == 0);

    mb_pose pose = mb_start_pose(&maze);
    CHECK(mb_make_move(&maze, &pose, MB_NORTH) == 0 && pose.heading == MB_EAST);
    CHECK(mb_make_move(&maze, &pose, MB_SOUTH) == 1001 && is_at(pose.at, 0, 1));
    CHECK(mb_make_move(&maze, &pose, MB_NORTH) == 2001 && pose.heading == MB_NORTH);
    mb_replay replay = mb_replay_path(&maze, below);
    CHECK(replay.arrives && replay.cost == 2004 && replay.legal_moves == 4);
    replay = mb_replay_path(&maze, PATH(MB_EAST, MB_SOUTH));
    CHECK(!replay.arrives && replay.legal_moves == 1 && is_at(replay.end.at, 1, 0));

    CHECK(judge_path(&maze, 1004, above) == MB_RIGHT);
    CHECK(judge_path(&maze, 1004, PATH(MB_WEST)) == MB_ILLEGAL_MOVE);
    CHECK(judge_path(&maze, 1004, PATH(MB_EAST)) == MB_ENDS_ELSEWHERE);
    CHECK(judge_path(&maze, 1004, below) == MB_MISPRICED);
    CHECK(judge_path(&maze, 2004, below) == MB_TOO_DEAR);
    CHECK(mb_judge(&maze, truth, &(mb_claim){{2004}, .bound = 2}) == MB_RIGHT);
    CHECK(mb_judge(&maze, truth, &(mb_claim){{4}}) == MB_TOO_CHEAP);
    CHECK(mb_judge(&maze, truth, &(mb_claim){none}) == MB_MISSED_PATH);
    CHECK(mb_judge(&maze, none, &(mb_claim){truth}) == MB_INVENTED_PATH);
    CHECK(mb_judge(&maze, truth, &(mb_claim){{1004, 8}, .has_tiles = true}) == MB_WRONG_TILES);
    for (int verdict = MB_RIGHT; verdict <= MB_WRONG_TILES; verdict++)
        CHECK(*mb_verdict_text((mb_verdict)verdict));

    maze.turn_cost = 0;
    CHECK(prove(&maze).tiles == 8 && mb_proof_path(proof, below, &arena, &best));
    CHECK(best.length == 4 && memcmp(best.moves, below.moves, 4) == 0);

    maze = read_maze(span("S  \n  E\n"), NULL);
    pose = mb_start_pose(&maze);
    CHECK(mb_make_move(&maze, &pose, MB_EAST) == MB_ICE_MOVE + 2 && is_at(pose.at, 2, 0));
    maze = read_maze(span("S.\n.E\n"), mb_rules_at(MB_OCTILE));
    CHECK(judge_path(&maze, MB_OCTILE_DIAGONAL, PATH(MB_SOUTH_EAST)) == MB_RIGHT);
    maze.rules = mb_rules_at(MB_GRID4);
    CHECK(judge_path(&maze, 1, PATH(MB_SOUTH_EAST)) == MB_ILLEGAL_MOVE);
}

static void count_state(void *context, mb_state state, mb_cost cost)
{
    (void)state, (void)cost;
    ++*(uint64_t *)context;
}

static void use_solvers(void)
{
    for (size_t id = 0; id < MB_RULES_COUNT; id++)
        for (uint64_t seed = 0; seed < 4; seed++) {
            const mb_maze maze = generate_maze(id, seed);
            solve_with_each(&maze);
        }
    for (size_t i = 0; mb_solver_at(i); i++)
        CHECK(mb_solver_find(mb_solver_at(i)->name) == mb_solver_at(i));
    CHECK(mb_solver_find("flawed-no-heading")->fix && mb_solver_find("dfs")->is_slow);
    CHECK(!mb_solver_find("no such solver"));

    const mb_maze maze = generate_maze(MB_GRID4, 1);
    uint64_t observed = 0;
    mb_workspace *workspace = mb_workspace_create(mb_solver_find("dijkstra"));
    const mb_request watched = {.observe = count_state, .context = &observed};
    const mb_result result = mb_solve(workspace, &maze, &watched);
    CHECK(observed > 0 && observed == result.counters.expanded);
    CHECK(mb_solve(workspace, &maze, &(mb_request){.bytes = 1}).status == MB_MEMORY);
    mb_workspace_free(workspace);
    const mb_maze shut = generate_maze(MB_OCTILE, 0);
    workspace = mb_workspace_create(mb_solver_find("dfs"));
    CHECK(mb_solve(workspace, &shut, &(mb_request){.work = 1}).status == MB_TIMEOUT);
    CHECK(strcmp(mb_status_name(MB_TIMEOUT), "timeout") == 0);
    mb_workspace_free(workspace);
}

/* Memory of just `size` bytes, before a page that cannot be read. So a library that takes a struct
 * to be longer than it was in 1.0 crashes, with or without the sanitizers. */
static void *copy_to_page_end(const void *original, size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = aligned_alloc(page, 2 * page);
    CHECK(pages && mprotect(pages + page, page, PROT_NONE) == 0);
    return memcpy(pages + page - size, original, size);
}

static void free_page_end(void *copy, size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *guard = (char *)copy + size;
    CHECK(mprotect(guard, page, PROT_READ | PROT_WRITE) == 0);
    free(guard - page);
}

static void set_bit(uint64_t *plane, mb_cell cell)
{
    plane[cell / 64] |= UINT64_C(1) << cell % 64;
}

/* An open hall, wider than a word, to be crossed from corner to corner. */
static void use_own_maze(void)
{
    mb_grid grid;
    CHECK(mb_grid_create(&grid, 70, 3, &arena, &error));
    for (mb_point at = {0, 0}; at.y < 3; at.y++)
        for (at.x = 0; at.x < 70; at.x++)
            set_bit(grid.open, mb_cell_at(&grid, at));
    const mb_maze hall = {.grid = grid,
                          .goal = mb_cell_at(&grid, (mb_point){69, 2}),
                          .start = mb_cell_at(&grid, (mb_point){0, 0}),
                          .turn_cost = 7,
                          .facing = MB_NORTH};
    mb_maze *maze = copy_to_page_end(&hall, sizeof hall);
    const mb_cost costs[] = {71 + 2 * 7, 2 * MB_ICE_MOVE + 71, 71,
                             67 * MB_OCTILE_STRAIGHT + 2 * MB_OCTILE_DIAGONAL};
    for (size_t id = 0; id < MB_RULES_COUNT; id++) {
        maze->rules = mb_rules_at(id);
        CHECK(prove(maze).cost == costs[id]);
        solve_with_each(maze);
    }
    CHECK((maze->grid.mirror = mb_grid_mirror(&grid, &arena)) != NULL);
    solve_with_each(maze);

    maze->rules = mb_rules_at(MB_ICE);
    CHECK((maze->grid.rough = mb_grid_plane(&grid, &arena)) != NULL);
    set_bit(maze->grid.rough, mb_cell_at(&grid, (mb_point){65, 0}));
    set_bit(maze->grid.rough, mb_cell_at(&grid, (mb_point){0, 1}));
    CHECK(prove(maze).cost == 3 * MB_ICE_MOVE + 71);
    solve_with_each(maze);
    maze->goal = maze->start;
    CHECK(solve("fast", maze).cost == 0);
    free_page_end(maze, sizeof hall);
}

static const mb_rules *copied_rules;
static uint64_t wrapper_calls;

static size_t count_successors(const mb_maze *maze, mb_state state, mb_edge *edges)
{
    CHECK(maze->rules == copied_rules);
    wrapper_calls++;
    return mb_rules_at(maze->rules->id)->successors(maze, state, edges);
}

static mb_cost no_estimate(const mb_maze *maze, mb_state state)
{
    (void)state;
    CHECK(maze->rules == copied_rules);
    wrapper_calls++;
    return 0;
}

static void use_copy(mb_rules *copy)
{
    copied_rules = copy;
    mb_maze maze = generate_maze(copy->id, 1);
    const mb_answer truth = prove(&maze);
    const uint64_t guided = solve("astar", &maze).counters.expanded;
    mb_canvas canvas;
    maze.rules = copy;
    CHECK(mb_canvas_of_maze(&canvas, &maze, &arena, &error));
    maze = read_maze(mb_canvas_text(&canvas), copy);
    CHECK(maze.rules == copy);

    copy->heuristic = no_estimate;
    wrapper_calls = 0;
    CHECK(solve("astar", &maze).counters.expanded >= guided && wrapper_calls > 0);
    copy->successors = count_successors;
    wrapper_calls = 0;
    CHECK(solve("dijkstra", &maze).counters.expanded <= wrapper_calls && wrapper_calls > 0);
    solve_with_each(&maze);

    const mb_answer again = prove(&maze);
    CHECK(again.cost == truth.cost && again.tiles == truth.tiles);
    wrapper_calls = 0;
    mb_path best;
    CHECK(mb_proof_path(proof, (mb_path){0}, &arena, &best));
    CHECK(mb_replay_path(&maze, best).cost == truth.cost);
    CHECK(wrapper_calls == 0); /* the referee has its own reading of the moves */
}

static void use_copied_rules(void)
{
    for (size_t id = 0; id < MB_RULES_COUNT; id++) {
        mb_rules *copy = malloc(sizeof *copy);
        CHECK(copy != NULL);
        *copy = *mb_rules_at(id);
        use_copy(copy);
        free(copy);
        copy = copy_to_page_end(mb_rules_at(id), sizeof *copy);
        use_copy(copy);
        free_page_end(copy, sizeof *copy);
    }
}

/* The hash of the maze, and its answer under each rule set that it suits. */
static void print_generated(mb_recipe recipe)
{
    mb_canvas canvas;
    CHECK(mb_check_recipe(&recipe, &error) && mb_generate(&recipe, &arena, &canvas, &error));
    uint64_t hash = UINT64_C(14695981039346656037); /* FNV-1a */
    for (const char *at = canvas.bytes; *at; at++)
        hash = (hash ^ (uint8_t)*at) * UINT64_C(1099511628211);
    printf("%s %dx%d %016" PRIx64, recipe.family->name, canvas.width, canvas.height, hash);
    for (size_t id = 0; id < MB_RULES_COUNT; id++) {
        if ((id == MB_ICE) != (recipe.family->rules == MB_ICE))
            continue;
        const mb_maze maze = read_maze(mb_canvas_text(&canvas), mb_rules_at(id));
        const mb_result result = solve("fast", &maze);
        if (result.status == MB_SOLVED)
            printf(" %s=%" PRIu64 "/%" PRIu64, maze.rules->name, result.cost, result.tiles);
    }
    printf("\n");
}

static void use_generators(void)
{
    static const char *const names[] = {
        "puzzle",
        "perfect",
        "wilson",
        "field",
        "rooms",
        "ice",
        "trap",
        "trap-ties",
        "trap-headings",
        "trap-uturn",
        "trap-detour",
        "trap-spiral",
        "trap-comb",
#if MB_SOLVER_INTERFACE >= 2 /* since 1.1 */
        "puzzle-detour",
        "puzzle-tie",
        "ice-spiral",
#endif
    };
    for (size_t i = 0; i < COUNT(names); i++) {
        const mb_family *family = mb_family_find(names[i]);
        size_t index = 0;
        while (mb_family_at(index) && mb_family_at(index) != family)
            index++;
        CHECK(family && mb_family_at(index));
        print_generated((mb_recipe){family, 55, 57, .seed = 1});
        print_generated((mb_recipe){family, 70, 55, UINT64_MAX,
                                    .loops = family->takes_loops ? 300 : 0, .anywhere = true});
        print_generated((mb_recipe){family, 55, 55, .seed = 2, .unsolvable = true});
        CHECK(!mb_check_recipe(&(mb_recipe){family, 0, 0}, &error) && error.kind == MB_BAD_INPUT);
    }
    CHECK(!mb_family_find("no such family"));
}

#if MB_SOLVER_INTERFACE >= 2 /* since 1.1 */

static bool says_stop(void *calls)
{
    return ++*(int *)calls > 0;
}

static void use_proof_limits(void)
{
    mb_canvas canvas;
    CHECK(mb_generate(&(mb_recipe){mb_family_find("perfect"), 401, 401}, &arena, &canvas, &error));
    const mb_maze maze = read_maze(mb_canvas_text(&canvas), NULL);
    mb_answer truth;
    mb_proof_limit(proof, 1000);
    CHECK(!mb_prove(proof, &maze, &truth, &error) && error.kind == MB_CANNOT_FINISH);
    mb_proof_limit(proof, 0);

    int calls = 0;
    mb_proof_stop_when(proof, says_stop, &calls);
    CHECK(!mb_prove(proof, &maze, &truth, &error) && calls > 0);
    CHECK(strstr(error.message, "interrupted") != NULL);
    mb_proof_stop_when(proof, NULL, NULL);
    CHECK(prove(&maze).cost != MB_INFINITE);
}

static void report_corners(mb_search *search)
{
    mb_report_waypoints(search, (mb_point[]){{2, 0}, {2, 2}}, 2);
}

static void use_waypoints(void)
{
    const mb_solver solver = {MB_SOLVER_INTERFACE, "corners", "", MB_UNDER_ANY_RULES,
                              .solve = report_corners};
    const mb_maze maze = read_maze(span(ring), NULL);
    const mb_request request = {.want_path = true};
    mb_workspace *workspace = mb_workspace_create(&solver);
    CHECK(mb_prepare(workspace, &maze, &request).status == MB_SOLVED);
    const mb_result result = mb_solve(workspace, &maze, &request);
    const mb_path path = PATH(MB_EAST, MB_EAST, MB_SOUTH, MB_SOUTH);
    CHECK(result.status == MB_SOLVED && result.cost == 1004 && result.path.length == path.length);
    CHECK(memcmp(result.path.moves, path.moves, path.length) == 0);
    mb_workspace_free(workspace);
}

static mb_span read_file(const char *name)
{
    enum { ROOM = 1 << 16 };
    char *bytes = mb_allocate(&arena, ROOM, 1);
    FILE *file = fopen(name, "rb");
    CHECK(bytes && file);
    const mb_span all = {bytes, fread(bytes, 1, ROOM, file)};
    CHECK(all.length < ROOM && fclose(file) == 0);
    return all;
}

/* From a corner of the map to every open tile. */
static void check_index(mb_maze maze, mb_span saved)
{
    mb_workspace *workspace = mb_workspace_create(mb_solver_find("fast-indexed"));
    CHECK(!mb_load_index(workspace, &maze, (mb_span){saved.bytes, saved.length - 1}, &error));
    CHECK(mb_load_index(workspace, &maze, saved, &error));
    for (mb_point at = {0, 0}; at.y < maze.grid.height; at.y++)
        for (at.x = 0; at.x < maze.grid.width; at.x++) {
            maze.goal = mb_cell_at(&maze.grid, at);
            CHECK(mb_solve(workspace, &maze, &(mb_request){0}).cost == prove(&maze).cost);
        }
    mb_workspace_free(workspace);
}

static void watch(const char *stage, uint64_t done, uint64_t total)
{
    CHECK(*stage && done <= total);
}

static void use_index(void)
{
    const mb_solver *solver = mb_solver_find("fast-indexed");
    CHECK(mb_solver_has_index(solver) && !mb_solver_has_index(mb_solver_find("fast-prepared")));
    mb_maze maze = {.rules = mb_rules_at(MB_OCTILE)};
    CHECK(mb_read_map(&(mb_reader){&arena}, read_file("inputs/field.map"), &maze.grid, &error));
    maze.start = maze.goal = mb_cell_at(&maze.grid, (mb_point){1, 14});
    CHECK(!mb_has_end_in_wall(&maze));
    check_index(maze, read_file("field.index"));

    mb_workspace *workspace = mb_workspace_create(solver);
    mb_watch_preparation(workspace, watch);
    CHECK(mb_prepare(workspace, &maze, &(mb_request){0}).status == MB_SOLVED);
    check_index(maze, mb_save_index(workspace, &arena));
    mb_workspace_free(workspace);
}

#endif

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"arenas", use_errors_and_arenas},
        {"readers", use_readers},
        {"canvas", use_canvas},
        {"rules", use_rules},
        {"referee", use_referee},
        {"solvers", use_solvers},
        {"own-maze", use_own_maze},
        {"copied-rules", use_copied_rules},
        {"generators", use_generators},
#if MB_SOLVER_INTERFACE >= 2
        {"proof-limits", use_proof_limits},
        {"waypoints", use_waypoints},
        {"index", use_index},
#endif
    };
    for (size_t i = 0; argc == 2 && i < COUNT(parts); i++)
        if (strcmp(argv[1], parts[i].name) == 0) {
            CHECK((proof = mb_proof_create()) != NULL);
            parts[i].run();
            mb_proof_free(proof);
            mb_arena_free(&arena);
            return 0;
        }
    return 2;
}
