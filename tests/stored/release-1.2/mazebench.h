/* libmazebench 1.2.0: mazes, solvers, generators and a referee, for C11 and C++11.
 * The library prints nothing, never exits and has no mutable globals. A game needs only the
 * mb_pathfinder functions. */
#ifndef MAZEBENCH_H
#define MAZEBENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MB_VERSION "1.2.0"

#ifdef __cplusplus
extern "C" {
#endif

/* Errors are values: a function that can fail returns false or NULL and fills an mb_error. */

/* Marks the names that the shared library exports. */
#define MB_API __attribute__((visibility("default")))
#define MB_PRINTF(text, first) __attribute__((format(printf, text, first)))

typedef enum mb_error_kind {
    MB_BAD_INPUT = 1, /* the caller or a file is at fault */
    MB_CANNOT_FINISH  /* memory, the disk or a tool is at fault */
} mb_error_kind;

typedef struct mb_error {
    mb_error_kind kind;
    size_t line, column; /* from 1; 0 where the fault has no such place */
    char message[1024];
} mb_error;

/* Each fills `error` and returns false, so that a caller can `return mb_fail(...)`. */
MB_API bool mb_fail(mb_error *error, mb_error_kind kind, const char *format, ...) MB_PRINTF(3, 4);
MB_API bool mb_fail_at(mb_error *error, size_t line, size_t column, const char *format, ...)
    MB_PRINTF(4, 5);
MB_API bool mb_fail_memory(mb_error *error);

/* A pathfinder holds a grid that may change, and finds paths on it. It is all that a game needs,
 * and takes only ints, strings and pointers, so that other languages can call it.
 *
 * A function that returns an int gives -1 on failure, and mb_pathfinder_error() says why. The grid,
 * the settings and the solver are then as they were. Nothing that the caller passes is kept. A
 * pathfinder serves one thread at a time. */

typedef struct mb_pathfinder mb_pathfinder;

/* It has no grid yet. NULL without memory, which the other functions take as a failure. */
MB_API mb_pathfinder *mb_pathfinder_create(void);
MB_API void mb_pathfinder_free(mb_pathfinder *finder);

/* Why the last call to fail did so; "" if none has. The text belongs to the pathfinder. */
MB_API const char *mb_pathfinder_error(const mb_pathfinder *finder);

/* Takes a new grid of `width * height` tiles, row by row, under built-in rules with their usual
 * settings. A tile is an mb_tile that the rules have, or under "weighted" a weight up to 65535.
 * Either way 0 is wall and 1 is floor. */
MB_API int mb_pathfinder_load(mb_pathfinder *finder, const char *rules, int width, int height,
                              const int *tiles);

/* Changes a setting of the rules, as `--set KEY=VALUE` does. */
MB_API int mb_pathfinder_set(mb_pathfinder *finder, const char *key, const char *value);

/* Chooses a built-in solver that is not flawed, in place of "fast". If it does not work under the
 * rules, mb_pathfinder_find() fails. */
MB_API int mb_pathfinder_use(mb_pathfinder *finder, const char *solver);

/* Makes a search fail that needs more than this. 0, as at first, is no limit. Preparing and proving
 * are not limited. */
MB_API int mb_pathfinder_limit(mb_pathfinder *finder, int milliseconds, int mebibytes);

/* (0, 0) is top left. A change takes constant time. After any number of them, the next search first
 * passes once over the weights, if there are any, and a solver that prepares does so again. */
MB_API int mb_pathfinder_tile(mb_pathfinder *finder, int x, int y);
MB_API int mb_pathfinder_set_tile(mb_pathfinder *finder, int x, int y, int tile);

/* The number of points on the path, with both its ends; 0 if there is none, as when an end is in a
 * wall. Each move adds a point: on ice, the one where the slide stops. */
MB_API int mb_pathfinder_find(mb_pathfinder *finder, int from_x, int from_y, int to_x, int to_y);

/* The x and the y of each point in turn, or NULL without a path. They belong to the pathfinder, and
 * last until its next search. */
MB_API const int *mb_pathfinder_points(const mb_pathfinder *finder);

/* The cost of that path, or on ice its number of moves. Infinite without a path. */
MB_API double mb_pathfinder_cost(const mb_pathfinder *finder);

/* Asks the referee about the last answer. 1 if it is proved to be a best path, or that there is no
 * path; otherwise 0, with the verdict as the error. Fails if the grid, a setting or the solver has
 * changed since. */
MB_API int mb_pathfinder_prove(mb_pathfinder *finder);

/* Sizes are checked against these limits once, where input enters. Within them a state fits 32
 * bits, and the dearest path that repeats no state costs less than 2^61. */

#define MB_MAX_SIDE 1000000         /* rows, and tiles in a row */
#define MB_MAX_CELLS 268435456      /* width times height: 16384 squared */
#define MB_MAX_FILE_BYTES 300000000 /* the largest maze, with CRLF line ends */
#define MB_MAX_QUERIES 1000000      /* in one scenario */
#define MB_MAX_TURN_COST 1000000000

/* An arena hands out memory that is all taken back at once. It is the one place where the library
 * counts, caps and frees memory. A zeroed mb_arena is empty and has no limit. */

typedef struct mb_arena {
    size_t limit;   /* most bytes to hand out between resets; 0 for no limit */
    size_t used;    /* bytes handed out or charged since the last reset */
    bool exhausted; /* a request has failed since the last reset */

    /* Private. */
    struct mb_block *blocks;
    size_t offset, next_block_size;
} mb_arena;

/* Room for `count` items, aligned to 64 bytes, or NULL past the limit or when memory is out. */
MB_API void *mb_allocate(mb_arena *arena, size_t count, size_t size);
MB_API void *mb_allocate_zeroed(mb_arena *arena, size_t count, size_t size);

/* Doubles an array that came from this arena, or starts one when *capacity is 0. Returns its new
 * address; on failure NULL, and the old array stands. */
MB_API void *mb_grow(mb_arena *arena, void *items, size_t *capacity, size_t size);

/* Counts memory that is held elsewhere against the limit. False when that passes it. */
MB_API bool mb_charge(mb_arena *arena, size_t bytes);

/* Takes everything back, and keeps the memory for reuse. */
MB_API void mb_arena_reset(mb_arena *arena);
MB_API void mb_arena_free(mb_arena *arena);

/* A binary min-heap in an array. There is no decrease-key: push the item again, and skip the stale
 * entry when it comes out. Start one as `mb_heap heap = {.arena = arena}`. */

typedef struct mb_heap_entry {
    uint64_t priority;
    uint32_t item;
} mb_heap_entry;

typedef struct mb_heap {
    mb_arena *arena;
    mb_heap_entry *entries;
    size_t size, capacity;
} mb_heap;

/* By field, since AddressSanitizer makes a slow call of every copy of a whole struct. */
static inline void mb_heap_move(mb_heap_entry *entries, size_t from, size_t to)
{
    entries[to].priority = entries[from].priority;
    entries[to].item = entries[from].item;
}

static inline void mb_heap_rise(mb_heap_entry *entries, size_t hole, mb_heap_entry entry)
{
    for (; hole > 0 && entries[(hole - 1) / 2].priority > entry.priority; hole = (hole - 1) / 2)
        mb_heap_move(entries, (hole - 1) / 2, hole);
    entries[hole] = entry;
}

/* Without memory the entry is dropped and the arena is left exhausted. */
static inline void mb_heap_push(mb_heap *heap, uint64_t priority, uint32_t item)
{
    if (heap->size == heap->capacity) {
        mb_heap_entry *larger =
            (mb_heap_entry *)mb_grow(heap->arena, heap->entries, &heap->capacity, sizeof *larger);
        if (!larger)
            return;
        heap->entries = larger;
    }
    const mb_heap_entry entry = {priority, item};
    mb_heap_rise(heap->entries, heap->size++, entry);
}

/* The heap must not be empty. The hole at the root sinks to a leaf and the last entry rises from
 * there (Floyd's way), which takes one comparison a level and no unpredictable branch. */
static inline mb_heap_entry mb_heap_pop(mb_heap *heap)
{
    mb_heap_entry *entries = heap->entries;
    const mb_heap_entry least = entries[0];
    const size_t size = --heap->size;
    size_t hole = 0;
    for (size_t child = 1; child < size; child = 2 * hole + 1) {
        child += entries[child + 1].priority < entries[child].priority;
        mb_heap_move(entries, child, hole);
        hole = child;
    }
    if (hole < size)
        mb_heap_rise(entries, hole, entries[size]);
    return least;
}

/* A grid is a few planes of one bit a cell. A cell is the index of its bit. Rows are padded to
 * whole words, and blank margins surround them, so a neighbour of any tile can be read without a
 * bounds check and everything outside the grid is wall. Copies of an mb_grid share its planes,
 * which belong to the arena that they came from. */

typedef uint32_t mb_cell;

/* (0, 0) is top left. */
typedef struct mb_point {
    int32_t x, y;
} mb_point;

/* Clockwise, so that `(direction + 1) % 4` turns right. Diagonal 4 + d lies between d and d + 1. */
typedef enum mb_direction {
    MB_EAST,
    MB_SOUTH,
    MB_WEST,
    MB_NORTH,
    MB_SOUTH_EAST,
    MB_SOUTH_WEST,
    MB_NORTH_WEST,
    MB_NORTH_EAST
} mb_direction;

typedef enum mb_tile {
    MB_WALL,
    MB_FLOOR, /* ground, or ice under the ice rules */
    MB_ROUGH, /* floor that stops a slide */
    MB_WATER  /* can be crossed and left, but not entered from floor */
} mb_tile;

enum { MB_MARGIN_ROWS = 2 };

typedef struct mb_grid {
    int32_t width, height;
    uint32_t stride; /* cells from one row to the next: a multiple of 64 above the width */
    uint64_t *open;  /* floor and rough */
    uint64_t *rough; /* NULL if there is none */
    uint64_t *water; /* NULL if there is none */
    /* `open` with x and y swapped, for scans along columns. Maps come with it; otherwise NULL.
     * Whoever changes `open` must make it again, or set it to NULL. */
    const struct mb_grid *mirror;
} mb_grid;

/* Fails if the size is past the limits. Allocates nothing. */
MB_API bool mb_check_size(int64_t width, int64_t height, mb_error *error);

/* A grid of walls. */
MB_API bool mb_grid_create(mb_grid *grid, int64_t width, int64_t height, mb_arena *arena,
                           mb_error *error);

/* One more blank plane of this grid's shape, or NULL without memory. */
MB_API uint64_t *mb_grid_plane(const mb_grid *grid, mb_arena *arena);

/* A grid to serve as this one's `mirror`, or NULL without memory. */
MB_API const mb_grid *mb_grid_mirror(const mb_grid *grid, mb_arena *arena);

/* The direction, straight or diagonal, in which `to` lies from `from`. They must differ. */
MB_API mb_direction mb_direction_between(mb_point from, mb_point to);

static inline mb_point mb_step(mb_point from, mb_direction direction)
{
    static const int32_t dx[] = {1, 0, -1, 0, 1, -1, -1, 1}, dy[] = {0, 1, 0, -1, 1, 1, -1, -1};
    const mb_point to = {from.x + dx[direction], from.y + dy[direction]};
    return to;
}

static inline bool mb_same_point(mb_point a, mb_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Every cell, margins included, is below this. */
static inline size_t mb_cell_count(const mb_grid *grid)
{
    return (size_t)grid->stride * (size_t)(grid->height + 2 * MB_MARGIN_ROWS);
}

static inline mb_cell mb_cell_at(const mb_grid *grid, mb_point point)
{
    return (uint32_t)(point.y + MB_MARGIN_ROWS) * grid->stride + (uint32_t)point.x;
}

static inline mb_point mb_point_of(const mb_grid *grid, mb_cell cell)
{
    const mb_point point = {(int32_t)(cell % grid->stride),
                            (int32_t)(cell / grid->stride) - MB_MARGIN_ROWS};
    return point;
}

/* What a step adds to a cell. Steps up and left rely on unsigned wrapping. */
static inline mb_cell mb_cell_offset(const mb_grid *grid, mb_direction direction)
{
    const mb_point origin = {0, 0}, step = mb_step(origin, direction);
    return (uint32_t)step.y * grid->stride + (uint32_t)step.x;
}

static inline bool mb_bit(const uint64_t *plane, size_t index)
{
    return plane[index / 64] >> (index % 64) & 1;
}

static inline bool mb_inside(const mb_grid *grid, mb_point point)
{
    return point.x >= 0 && point.x < grid->width && point.y >= 0 && point.y < grid->height;
}

/* Any point may be asked about. */
static inline mb_tile mb_tile_at(const mb_grid *grid, mb_point point)
{
    if (!mb_inside(grid, point))
        return MB_WALL;
    const mb_cell cell = mb_cell_at(grid, point);
    if (mb_bit(grid->open, cell))
        return grid->rough && mb_bit(grid->rough, cell) ? MB_ROUGH : MB_FLOOR;
    return grid->water && mb_bit(grid->water, cell) ? MB_WATER : MB_WALL;
}

/* A maze is one question: a grid, a rule set, a start and a goal. The rule set turns it into a
 * directed graph of states, which is all that a general solver knows. One edge is one move.
 *
 * The structs here are compiled into other people's programs, so they never change. */

typedef uint64_t mb_cost;
/* A cell, shifted left to make room for what the rules carry beside it, such as a heading. */
typedef uint32_t mb_state;

#define MB_INFINITE UINT64_MAX
#define MB_DEFAULT_TURN_COST 1000
#define MB_ICE_MOVE (UINT64_C(1) << 32) /* an ice cost is moves * MB_ICE_MOVE + distance */
/* Their ratio is so near the square root of 2 that it misorders no paths within the limits. */
#define MB_OCTILE_STRAIGHT UINT64_C(1311738121)
#define MB_OCTILE_DIAGONAL UINT64_C(1855077841)

enum { MB_MAX_SUCCESSORS = 8 };

typedef struct mb_edge {
    mb_state state; /* the other end */
    mb_cost cost;
} mb_edge;

/* Indices into the rule set's moves. Under the four rule sets with an id of their own, that is an
 * mb_direction for each step, or for each slide on ice. Turns are implied. */
typedef struct mb_path {
    const uint8_t *moves;
    size_t length;
} mb_path;

typedef struct mb_maze {
    mb_grid grid;
    const struct mb_rules *rules;
    mb_cell start, goal; /* on the grid; they may coincide */
    mb_cost turn_cost;   /* for rules with headings; at most MB_MAX_TURN_COST */
    mb_direction facing; /* the heading at the start; not a diagonal */
} mb_maze;

/* A cost as people state it: one or two named numbers. */
typedef struct mb_figure {
    const char *name;
    bool is_whole;
    uint64_t whole;
    double real; /* always set */
} mb_figure;

typedef struct mb_figures {
    size_t count;
    mb_figure figure[2];
} mb_figures;

typedef enum mb_rules_id { MB_REINDEER, MB_ICE, MB_GRID4, MB_OCTILE, MB_RULES_COUNT } mb_rules_id;

/* The id of all other rule sets. Their edges may cost 0, and their goals may be on any tile. */
#define MB_OTHER_RULES MB_RULES_COUNT

typedef struct mb_rules {
    mb_rules_id id;
    const char *name, *summary;
    char floor;            /* the character of a floor tile in a text maze */
    uint32_t heading_bits; /* low bits of a state that hold the heading, or other variables */
    uint32_t directions;   /* the number of moves */
    bool slides;           /* a move may cover many tiles, and rough tiles exist */
    bool has_tiles;        /* the number of tiles on best paths is part of the answer */
    bool reads_maps;       /* works on Moving AI maps, water included */

    /* Fills at most MB_MAX_SUCCESSORS edges out of `state`, and returns their number. */
    size_t (*successors)(const mb_maze *maze, mb_state state, mb_edge *edges);
    /* The same for edges into `state`, of which there may be mb_max_predecessors(). */
    size_t (*predecessors)(const mb_maze *maze, mb_state state, mb_edge *edges);
    /* A consistent lower bound on the cost from `state` to the goal. */
    mb_cost (*heuristic)(const mb_maze *maze, mb_state state);
    mb_figures (*figures)(mb_cost cost);
} mb_rules;

/* The four rule sets with an id of their own. NULL past the last, or for any other name.
 * "weighted" needs a grid that holds weights, which only mb_pathfinder_load() offers. */
MB_API const mb_rules *mb_rules_at(size_t id);
MB_API const mb_rules *mb_rules_find(const char *name);

/* For the functions below. Other rules may number their states in a way of their own. */
MB_API size_t mb_other_state_count(const mb_maze *maze);
MB_API mb_cell mb_other_state_cell(const mb_maze *maze, mb_state state);
MB_API mb_state mb_other_start_state(const mb_maze *maze);
MB_API size_t mb_other_max_predecessors(const mb_maze *maze);

/* Every state is below this. */
static inline size_t mb_state_count(const mb_maze *maze)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_state_count(maze);
    return mb_cell_count(&maze->grid) << maze->rules->heading_bits;
}

/* The states of a cell are `mb_first_state(maze, cell)` up to that of `cell + 1`. That need not be
 * so under MB_OTHER_RULES. */
static inline mb_state mb_first_state(const mb_maze *maze, mb_cell cell)
{
    return cell << maze->rules->heading_bits;
}

static inline mb_cell mb_state_cell(const mb_maze *maze, mb_state state)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_state_cell(maze, state);
    return state >> maze->rules->heading_bits;
}

static inline mb_point mb_state_point(const mb_maze *maze, mb_state state)
{
    return mb_point_of(&maze->grid, mb_state_cell(maze, state));
}

static inline mb_state mb_start_state(const mb_maze *maze)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_start_state(maze);
    return mb_first_state(maze, maze->start) +
           (maze->rules->heading_bits ? (uint32_t)maze->facing : 0);
}

MB_API bool mb_passes_goal_test(const mb_maze *maze, mb_state state); /* for mb_is_goal() */

static inline bool mb_is_goal(const mb_maze *maze, mb_state state)
{
    return maze->rules->id == MB_OTHER_RULES ? mb_passes_goal_test(maze, state)
                                             : mb_state_cell(maze, state) == maze->goal;
}

/* Such a maze has no path. Solvers are never shown one. */
static inline bool mb_has_end_in_wall(const mb_maze *maze)
{
    return mb_tile_at(&maze->grid, mb_point_of(&maze->grid, maze->start)) == MB_WALL ||
           mb_tile_at(&maze->grid, mb_point_of(&maze->grid, maze->goal)) == MB_WALL;
}

static inline size_t mb_max_predecessors(const mb_maze *maze)
{
    if (maze->rules->id == MB_OTHER_RULES)
        return mb_other_max_predecessors(maze);
    return 16 + (maze->rules->slides ? (size_t)(maze->grid.width + maze->grid.height) : 0);
}

/* Reading mazes from bytes in memory. Readers take files as people save them: any line ends, a
 * byte order mark, UTF-16. They refuse what is ambiguous, and name the line, column and cause.
 * What they return lives in the arena, and does not refer to the bytes. */

/* Bytes that need not end in NUL. */
typedef struct mb_span {
    const char *bytes;
    size_t length;
} mb_span;

typedef struct mb_reader {
    mb_arena *arena;
    const mb_rules *rules; /* NULL to tell them from the tiles */
    /* Told what was skipped or padded. May be NULL. */
    void (*warn)(void *context, size_t line, const char *message);
    void *context;
} mb_reader;

/* A maze of `#`, floor, one `S` and one `E`, with the default turn cost, facing east. */
MB_API bool mb_read_text(const mb_reader *reader, mb_span file, mb_maze *maze, mb_error *error);

/* Whether the file begins as a Moving AI map does, or as a scenario does. */
MB_API bool mb_is_map(const mb_reader *reader, mb_span file);
MB_API bool mb_is_scenario(const mb_reader *reader, mb_span file);

/* A Moving AI map. */
MB_API bool mb_read_map(const mb_reader *reader, mb_span file, mb_grid *grid, mb_error *error);

/* One line of a Moving AI scenario. Its points lie within its width and height. */
typedef struct mb_query {
    size_t line;
    const char *map; /* as written, which is often not where the map is */
    int32_t width, height;
    mb_point start, goal;
    double length, tolerance; /* as published, and the rounding that its digits allow */
} mb_query;

typedef struct mb_scenario {
    mb_query *queries;
    size_t count;
} mb_scenario;

MB_API bool mb_read_scenario(const mb_reader *reader, mb_span file, mb_scenario *scenario,
                             mb_error *error);

/* A canvas is a text maze that can be drawn on. Its bytes are always a tidy file: full rows, each
 * ended by LF, with a NUL after the last. */

typedef struct mb_canvas {
    int32_t width, height;
    char *bytes; /* belongs to the arena */
} mb_canvas;

MB_API bool mb_canvas_create(mb_canvas *canvas, int64_t width, int64_t height, char fill,
                             mb_arena *arena, mb_error *error);

/* The maze as text. Water has no character there and becomes wall. */
MB_API bool mb_canvas_of_maze(mb_canvas *canvas, const mb_maze *maze, mb_arena *arena,
                              mb_error *error);

/* Where the first such character is, or (-1, -1). */
MB_API mb_point mb_canvas_find(const mb_canvas *canvas, char tile);

/* The point must be on the canvas. */
static inline char *mb_canvas_at(const mb_canvas *canvas, int32_t x, int32_t y)
{
    return canvas->bytes + (size_t)y * (size_t)(canvas->width + 1) + (size_t)x;
}

static inline mb_span mb_canvas_text(const mb_canvas *canvas)
{
    const mb_span all = {canvas->bytes, (size_t)canvas->height * (size_t)(canvas->width + 1)};
    return all;
}

/* The referee says whether an answer is right, and accepts a cost only with a certificate. A
 * verdict is a proof, never a vote. It has its own reading of the built-in rules, which shares no
 * successor code with the solvers. Under a script it reads the same graph as they do. */

typedef struct mb_answer {
    mb_cost cost;   /* MB_INFINITE for "no path" */
    uint64_t tiles; /* on any best path; 0 if not counted */
} mb_answer;

/* Where a walker is. Under rules without headings, `heading` holds whatever else a state carries,
 * or is 0. */
typedef struct mb_pose {
    mb_point at;
    mb_direction heading;
} mb_pose;

/* A proof can be used for one maze after another, and keeps its memory between them. */
typedef struct mb_proof mb_proof;

MB_API mb_proof *mb_proof_create(void); /* NULL without memory */
MB_API void mb_proof_free(mb_proof *proof);

/* Makes proofs fail that would need more memory than this. 0, as at first, is no limit. */
MB_API void mb_proof_limit(mb_proof *proof, size_t bytes);

/* Has proofs call `should_stop` now and then, and fail as "interrupted" when it says so. NULL, as
 * at first, lets them run to the end. */
MB_API void mb_proof_stop_when(mb_proof *proof, bool (*should_stop)(void *context), void *context);

/* Proves the right answer. The time taken depends on the states nearer than the goal, not on the
 * size of the grid; under the ice rules, also on the tiles that their slides pass, each counted
 * once. */
MB_API bool mb_prove(mb_proof *proof, const mb_maze *maze, mb_answer *truth, mb_error *error);

/* These read the last successful proof. Its maze's grid must still exist. */
MB_API bool mb_proof_has_tile(const mb_proof *proof, mb_point tile);
/* How many moves of `path` keep to some best path. */
MB_API size_t mb_proof_follow(const mb_proof *proof, mb_path path);
/* A best path that keeps to `like` for as long as any does. False without memory or a path. */
MB_API bool mb_proof_path(const mb_proof *proof, mb_path like, mb_arena *arena, mb_path *best);

MB_API mb_pose mb_start_pose(const mb_maze *maze);

/* Makes one move and returns its cost, or returns 0 and leaves the pose if the move is illegal.
 * Where moves may cost 0, mb_replay_path() tells the two apart. */
MB_API mb_cost mb_make_move(const mb_maze *maze, mb_pose *pose, uint32_t move);

typedef struct mb_replay {
    size_t legal_moves; /* less than the path's length if the next one is illegal */
    mb_pose end;        /* after the legal moves */
    mb_cost cost;       /* of the legal moves */
    bool arrives;       /* every move is legal, and the last ends on a goal */
} mb_replay;

MB_API mb_replay mb_replay_path(const mb_maze *maze, mb_path path);

typedef enum mb_verdict {
    MB_RIGHT,
    MB_ILLEGAL_MOVE,
    MB_ENDS_ELSEWHERE,
    MB_MISPRICED, /* the path does not cost what was claimed */
    MB_TOO_DEAR,
    MB_TOO_CHEAP,
    MB_MISSED_PATH,
    MB_INVENTED_PATH,
    MB_WRONG_TILES
} mb_verdict;

typedef struct mb_claim {
    mb_answer answer;
    bool has_path, has_tiles;
    mb_path path;
    double bound; /* if above 1, the cost may be that many times the best */
} mb_claim;

/* The bound of a solver whose path may cost any amount. */
#define MB_NO_BOUND 1e18

MB_API mb_verdict mb_judge(const mb_maze *maze, mb_answer truth, const mb_claim *claim);
MB_API const char *mb_verdict_text(mb_verdict verdict);

/* The one interface of all solvers, built in or plugged in. */

/* Rises when solvers may count on something new. Plugins of every earlier version still load. */
#define MB_SOLVER_INTERFACE 2

#define MB_UNDER(rules_id) (1U << (rules_id))
#define MB_UNDER_ALL_RULES (MB_UNDER(MB_RULES_COUNT) - 1) /* the four with an id of their own */
/* Those and every other, for a solver that knows only the state graph and asks mb_is_goal(). */
#define MB_UNDER_ANY_RULES (MB_UNDER_ALL_RULES | MB_UNDER(MB_OTHER_RULES))

typedef enum mb_status { MB_UNSOLVABLE, MB_SOLVED, MB_TIMEOUT, MB_MEMORY } mb_status;

typedef struct mb_request {
    bool want_path, want_tiles;
    double seconds; /* the time budget; 0 for none */
    uint64_t work;  /* a time budget in states expanded, the same on any machine; 0 for none */
    size_t bytes;   /* the memory budget; 0 for none */
    uint32_t ties;  /* chooses among the ways in which a flawed solver may break ties */
    /* Told of each state as it is expanded. May be NULL. */
    void (*observe)(void *context, mb_state state, mb_cost cost);
    void *context;
} mb_request;

/* Work done, in units that do not depend on the machine. */
typedef struct mb_counters {
    uint64_t expanded, relaxed, peak_frontier, peak_bytes;
} mb_counters;

typedef struct mb_result {
    mb_status status;
    mb_cost cost;   /* MB_INFINITE unless solved */
    uint64_t tiles; /* if wanted */
    mb_path path;   /* if wanted; valid until the workspace is used again */
    /* Optional: a plane of the grid with the tiles that were counted; valid as long as the path. */
    const uint64_t *counted;
    mb_counters counters;
} mb_result;

/* Memory that is reused from query to query. No knowledge carries over in it. */
typedef struct mb_workspace mb_workspace;

/* One query in progress. The result starts as "unsolvable". A solver that runs out of time or
 * memory just returns: the status is set for it. */
typedef struct mb_search {
    const mb_maze *maze;
    mb_request request;
    const void *prepared; /* what `prepare` returned */
    mb_arena *arena;      /* scratch memory, taken back before the next query */
    mb_result result;

    /* Private. */
    mb_workspace *workspace;
    struct mb_label *labels;
    uint32_t stamp;
    uint64_t next_check;
    double deadline;
    bool timed_out, pays_dearest;
} mb_search;

typedef struct mb_solver {
    uint32_t interface; /* MB_SOLVER_INTERFACE */
    const char *name, *summary;
    uint32_t rules; /* MB_UNDER(...) for each rule set that it works under */
    bool counts_tiles;
    bool is_slow; /* on purpose, so it is given a short time unless asked otherwise */
    double bound; /* if above 1, its cost may be that many times the best */
    /* Set only for flawed solvers: how to mend the mistake, in two lines. */
    const char *fix;
    uint32_t tie_orders; /* if above 1, `ties` below this number give different answers */

    /* Optional. Studies a grid once for all its queries, and returns what `solve` will get as
     * `prepared`, or NULL on failure. That may live in `keep`. Under the rules that read maps it
     * must not depend on the start or the goal; other rules prepare for each query. */
    void *(*prepare)(mb_search *search, mb_arena *keep);
    void (*solve)(mb_search *search);
    /* Optional. Frees what `prepare` holds outside `keep`. */
    void (*release)(void *prepared);
} mb_solver;

/* A plugin names its solvers once, by their addresses: MB_PLUGIN(&one, &another); */
#define MB_PLUGIN(...) MB_API const mb_solver *const mb_plugin[] = {__VA_ARGS__, NULL}
MB_API extern const mb_solver *const mb_plugin[];

/* The built-in solvers, flawed ones last. NULL past the end, or for an unknown name. */
MB_API const mb_solver *mb_solver_at(size_t index);
MB_API const mb_solver *mb_solver_find(const char *name);

static inline bool mb_solver_knows(const mb_solver *solver, const mb_rules *rules)
{
    const bool is_too_old = solver->interface < 2 && rules->id == MB_OTHER_RULES;
    return (solver->rules & MB_UNDER(rules->id)) != 0 && !is_too_old;
}

MB_API const char *mb_status_name(mb_status status);

/* A workspace serves one solver on one thread. NULL without memory. */
MB_API mb_workspace *mb_workspace_create(const mb_solver *solver);
MB_API void mb_workspace_free(mb_workspace *workspace);

/* Call once for each new grid, before mb_solve(). Gives MB_SOLVED when the solver is ready, and
 * the memory that it keeps as `peak_bytes`. If it is never called, a solver that prepares does so
 * for every query, which is slow. If it fails, mb_solve() gives the same status. */
MB_API mb_result mb_prepare(mb_workspace *workspace, const mb_maze *maze,
                            const mb_request *request);

/* The solver must know the maze's rules, and count tiles if they are wanted. Under rules that do
 * not read maps, it is first prepared again if the ends have moved. */
MB_API mb_result mb_solve(mb_workspace *workspace, const mb_maze *maze, const mb_request *request);

/* What solvers are built from: the budgets, the counters, and a table of labels. */

/* Reads the clock. False once the time or the memory budget is spent. */
MB_API bool mb_within_budget(mb_search *search);

/* Counts `states` more as expanded. False when the search must give up. */
static inline bool mb_count_work(mb_search *search, uint64_t states)
{
    search->result.counters.expanded += states;
    return search->result.counters.expanded < search->next_check || mb_within_budget(search);
}

static inline void mb_note_frontier(mb_search *search, size_t size)
{
    if (size > search->result.counters.peak_frontier)
        search->result.counters.peak_frontier = size;
}

/* Counts one state as expanded, and shows it to the observer. False if the search must stop. */
static inline bool mb_visit(mb_search *search, mb_state state, mb_cost cost)
{
    if (search->request.observe)
        search->request.observe(search->request.context, state, cost);
    return mb_count_work(search, 1);
}

typedef struct mb_successors {
    size_t count;
    mb_edge edges[MB_MAX_SUCCESSORS];
} mb_successors;

/* Visits a state and lists the edges out of it. Where a path costs its dearest move, each has what
 * it adds to `cost`. False when the search must give up. */
static inline bool mb_expand(mb_search *search, mb_state state, mb_cost cost, mb_successors *out)
{
    out->count = search->maze->rules->successors(search->maze, state, out->edges);
    for (size_t i = 0; search->pays_dearest && i < out->count; i++)
        out->edges[i].cost = out->edges[i].cost > cost ? out->edges[i].cost - cost : 0;
    search->result.counters.relaxed += out->count;
    return mb_visit(search, state, cost);
}

static inline void mb_report_cost(mb_search *search, mb_cost cost)
{
    search->result.status = MB_SOLVED;
    search->result.cost = cost;
}

/* Reports the path through these states, from start to goal, if one is wanted. Two states in a row
 * may be many steps apart in one direction. */
MB_API void mb_report_states(mb_search *search, const mb_state *states, size_t count);

/* Reports the path through these points, with a straight or diagonal line from each to the next; on
 * ice, the stops. The start may be left out. The points are copied, and become moves only after the
 * solver has returned and the clock has stopped. If no cost is reported, the path's is taken. Not
 * for puzzles in Lua, whose states are more than points. */
MB_API void mb_report_waypoints(mb_search *search, const mb_point *points, size_t count);

/* A label counts only if it bears this query's stamp, so the table is never cleared, and a short
 * query on a large map stays short. */
typedef struct mb_label {
    mb_cost cost;
    mb_state parent;
    uint32_t stamp;
} mb_label;

/* Gives states below `count` an infinite label. False without memory. */
MB_API bool mb_open_labels(mb_search *search, size_t count);

/* Makes every label infinite again, in constant time. */
MB_API void mb_clear_labels(mb_search *search);

/* Opens labels for the maze's states, with label 0 on the start. */
MB_API bool mb_start_labels(mb_search *search);

static inline mb_cost mb_label_of(const mb_search *search, mb_state state)
{
    const mb_label *label = &search->labels[state];
    return label->stamp == search->stamp ? label->cost : MB_INFINITE;
}

/* Lowers a state's label to `cost`, by way of `parent`. False if it is that low already. */
static inline bool mb_relax(mb_search *search, mb_state state, mb_cost cost, mb_state parent)
{
    if (cost >= mb_label_of(search, state))
        return false;
    const mb_label label = {cost, parent, search->stamp};
    search->labels[state] = label;
    return true;
}

/* The goal state with the lowest label. Its label is infinite if no goal has been reached. */
MB_API mb_state mb_best_goal(const mb_search *search);

/* Reports the cost, the path and the tiles that the labels imply. For the tiles, every state on any
 * best path must have its final label. */
MB_API void mb_report_labels(mb_search *search);

/* The index of `fast-indexed`: what it prepares for a map, which takes long enough to be worth
 * watching and saving. */

MB_API bool mb_solver_has_index(const mb_solver *solver);

/* Is told now and then how far a stage of a built-in solver's preparation has come. */
typedef void mb_watcher(const char *stage, uint64_t done, uint64_t total);
MB_API void mb_watch_preparation(mb_workspace *workspace, mb_watcher *watcher);

/* The index of a prepared workspace, as the content of a file. Its bytes are NULL without memory,
 * or if the solver has no index. */
MB_API mb_span mb_save_index(const mb_workspace *workspace, mb_arena *arena);

/* Takes the place of mb_prepare(). Refuses an index that is damaged, or that is for another map,
 * another version of the format or another byte order.
 *
 * Loading is safe on any bytes. But only a checksum vouches for the tables inside, and queries
 * trust them: a file that was forged to pass it can make mb_solve() answer wrongly, hang or corrupt
 * memory. Load only indexes that you trust. */
MB_API bool mb_load_index(mb_workspace *workspace, const mb_maze *maze, mb_span saved,
                          mb_error *error);

/* Maze generators. A recipe names the same bytes on every platform and in every release. */

struct mb_sketch;

typedef struct mb_family {
    const char *name, *summary;
    mb_rules_id rules; /* the rules that it is made for; all but ice share one text format */
    int32_t min_width, min_height;
    bool takes_loops; /* it heeds the recipe's `loops` */
    /* Private. */
    bool (*draw)(struct mb_sketch *sketch);
} mb_family;

typedef struct mb_recipe {
    const mb_family *family;
    int32_t width, height;
    uint64_t seed;
    uint32_t loops;  /* thousandths of the inner walls to open; 0 for the family's own share */
    bool anywhere;   /* move S and E to random tiles, and perhaps strip the border */
    bool unsolvable; /* otherwise there is always a path */
} mb_recipe;

/* NULL past the end, or for an unknown name. */
MB_API const mb_family *mb_family_at(size_t index);
MB_API const mb_family *mb_family_find(const char *name);

/* Fails if the size does not suit the family. Allocates nothing. */
MB_API bool mb_check_recipe(const mb_recipe *recipe, mb_error *error);

MB_API bool mb_generate(const mb_recipe *recipe, mb_arena *arena, mb_canvas *canvas,
                        mb_error *error);

#ifdef __cplusplus
}
#endif

#endif
