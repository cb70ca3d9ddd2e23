/* A saved index is a head, the arrays that are dear to make, and a checksum of all that. The
 * subgoals and the jumps take moments, and are made again. */
#include "solvers/fast/prepared/index_file.h"

#include "solvers/fast/prepared/atlas.h"
#include "solvers/fast/prepared/prepared.h"
#include "solvers/index.h"

enum { FORMAT = 1, MOST_ARRAYS = 3 };

static const char signature[16] = "mazebench index";

typedef struct file_head {
    char signature[sizeof signature];
    uint64_t map; /* its fingerprint */
    uint32_t format, kind, nodes, entries, most_hops, groups, shift, unused;
} file_head;

/* Of whole words. Each step can be undone, so a change to any one word shows. */
static uint64_t checksum(uint64_t sum, const void *bytes, size_t length)
{
    for (size_t done = 0; done + sizeof(uint32_t) <= length; done += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + done, sizeof word);
        sum = (sum ^ sum >> 29 ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return sum;
}

void mb_seal_index(char *file, size_t length)
{
    const uint64_t sum = checksum(0, file, length - sizeof sum);
    memcpy(file + length - sizeof sum, &sum, sizeof sum);
}

static uint64_t fingerprint(const mb_grid *grid)
{
    return checksum((uint64_t)grid->width << 32 | (uint32_t)grid->height, grid->open,
                    mb_cell_count(grid) / 8);
}

/* Returns the size of the whole file. */
static size_t measure_arrays(const file_head *head, const mb_grid *grid, size_t bytes[MOST_ARRAYS])
{
    bytes[0] = head->kind == MB_WITH_HUBS
                   ? mb_cell_count(grid) * sizeof(uint32_t)
                   : (size_t)head->groups * head->nodes * sizeof(mb_bearings);
    bytes[1] = head->entries * sizeof(mb_hub_entry);
    bytes[2] = head->entries * sizeof(mb_hop);
    return sizeof *head + bytes[0] + bytes[1] + bytes[2] + sizeof(uint64_t);
}

bool mb_solver_has_index(const mb_solver *solver)
{
    return solver->prepare == mb_solver_fast_indexed.prepare;
}

mb_span mb_save_index(const mb_workspace *workspace, mb_arena *arena)
{
    const mb_atlas *map = workspace->prepared;
    if (!map || !mb_solver_has_index(workspace->solver))
        return (mb_span){0};
    const mb_hubs *hubs = &map->hubs;
    file_head head = {"",
                      fingerprint(&map->graph.grid),
                      FORMAT,
                      map->kind,
                      map->graph.count,
                      hubs->count,
                      hubs->most_hops,
                      map->landmarks.groups,
                      map->landmarks.shift};
    memcpy(head.signature, signature, sizeof signature);
    const void *const arrays[] = {map->kind == MB_WITH_HUBS ? (void *)hubs->label_of
                                                            : map->landmarks.bearings,
                                  hubs->entries, hubs->hops};
    size_t bytes[MOST_ARRAYS];
    const size_t length = measure_arrays(&head, &map->graph.grid, bytes);
    char *file = mb_allocate(arena, length, 1);
    if (!file)
        return (mb_span){0};
    memcpy(file, &head, sizeof head);
    size_t used = sizeof head;
    for (size_t i = 0; i < MOST_ARRAYS; used += bytes[i++])
        if (bytes[i] > 0)
            memcpy(file + used, arrays[i], bytes[i]);
    mb_seal_index(file, length);
    return (mb_span){file, length};
}

/* Whether the head describes an atlas in a file of this length. Its counts are bounded first, so
 * that no size wraps round. */
static bool is_true_head(const file_head *head, const mb_grid *grid, size_t length)
{
    size_t bytes[MOST_ARRAYS];
    return head->kind <= MB_WITH_HUBS && (head->groups > 0) == (head->kind == MB_WITH_LANDMARKS) &&
           head->entries <= length / MB_BYTES_PER_ENTRY &&
           (uint64_t)head->groups * head->nodes <= length / sizeof(mb_bearings) &&
           measure_arrays(head, grid, bytes) == length;
}

static bool fail_as_damaged(mb_error *error)
{
    return mb_fail(error, MB_BAD_INPUT, "the index is damaged or cut short");
}

static bool check_file(mb_span saved, const mb_grid *grid, file_head *head, mb_error *error)
{
    uint64_t sum;
    if (saved.length < sizeof *head + sizeof sum ||
        memcmp(saved.bytes, signature, sizeof signature) != 0)
        return mb_fail(error, MB_BAD_INPUT, "this is no index of mazebench");
    memcpy(head, saved.bytes, sizeof *head);
    memcpy(&sum, saved.bytes + saved.length - sizeof sum, sizeof sum);
    if (head->format != FORMAT)
        return mb_fail(error, MB_BAD_INPUT, "the index is from another version or kind of machine");
    if (saved.length % sizeof(uint32_t) != 0 ||
        sum != checksum(0, saved.bytes, saved.length - sizeof sum))
        return fail_as_damaged(error);
    if (head->map != fingerprint(grid))
        return mb_fail(error, MB_BAD_INPUT,
                       "the index is stale: it was made for another map, or this one has changed");
    return is_true_head(head, grid, saved.length) || fail_as_damaged(error);
}

static bool restore(mb_builder *build, const file_head *head, const char *next, mb_atlas *map)
{
    const mb_grid *grid = &build->search->maze->grid;
    size_t bytes[MOST_ARRAYS];
    void *arrays[MOST_ARRAYS];
    measure_arrays(head, grid, bytes);
    for (size_t i = 0; i < MOST_ARRAYS; next += bytes[i++]) {
        arrays[i] = mb_allocate(build->keep, bytes[i], 1);
        if (!arrays[i])
            return false;
        memcpy(arrays[i], next, bytes[i]);
    }
    *map = (mb_atlas){head->kind,
                      {*grid},
                      {head->entries, head->most_hops, arrays[0], arrays[1], arrays[2]},
                      {head->groups, head->shift, arrays[0]}};
    if (map->kind == MB_WITH_HUBS)
        map->hubs.jumps = mb_tabulate_jumps(grid, build->keep);
    return map->kind == MB_BARE_MAP ||
           (mb_find_subgoals(build, &map->graph) && !build->keep->exhausted);
}

bool mb_load_index(mb_workspace *workspace, const mb_maze *maze, mb_span saved, mb_error *error)
{
    file_head head = {0};
    if (!mb_solver_has_index(workspace->solver))
        return mb_fail(error, MB_BAD_INPUT, "%s has no index", workspace->solver->name);
    if (!check_file(saved, &maze->grid, &head, error))
        return false;
    mb_search search = mb_begin_preparation(workspace, maze, &(mb_request){0});
    mb_builder build = {&search, &workspace->keep, SIZE_MAX, UINT64_MAX, .threads = 1};
    mb_atlas *map = mb_allocate(build.keep, 1, sizeof *map);
    const bool is_restored = map && restore(&build, &head, saved.bytes + sizeof head, map);
    mb_free_scratch(&build);
    if (!is_restored)
        return mb_fail_memory(error);
    if (map->kind != MB_BARE_MAP && map->graph.count != head.nodes)
        return fail_as_damaged(error);
    workspace->prepared = map;
    return true;
}
