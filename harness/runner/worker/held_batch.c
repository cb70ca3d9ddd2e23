#include "harness/runner/worker/held_batch.h"

#include "harness/runner/solving.h"

static const char *take(const char **bytes, void *into, size_t length)
{
    memcpy(into, *bytes, length);
    return *bytes += length;
}

mb_grid parse_source(const held_source *origin, mb_arena *arena)
{
    return puzzle_of_maze(origin->first)
        ->unpack(origin->text, origin->is_map, origin->first, arena);
}

void drop_batch(held_batch *held)
{
    EACH (origin, held->sources)
        mb_workspace_free(origin->workspace);
    held->sources.count = held->queries.count = held->warm_ups.count = 0;
    held->first_preparation_ns = 0;
    mb_arena_reset(&held->arena);
}

void free_held_batch(held_batch *held)
{
    drop_batch(held);
    mb_workspace_free(held->workspace);
    mb_arena_free(&held->arena);
    mb_arena_free(&held->scratch);
}

void pack_batch(text *out, const batch *work)
{
    put_bytes(out, &(wire_batch){work->sources.count, work->queries.count, work->warm_ups.count},
              sizeof(wire_batch));
    for (size_t i = 0; i < count_with_warm_ups(work); i++) {
        const query *asked = query_at(work, i);
        put_bytes(out, &(wire_query){asked->source, asked->maze}, sizeof(wire_query));
    }
    const mb_maze **mazes = NEW(out->arena, const mb_maze *, work->sources.count);
    EACH (asked, work->queries)
        mazes[asked->source] = &asked->maze;
    EACH (origin, work->sources) {
        const mb_maze *maze = *mazes++;
        const size_t head = out->length;
        extend(out, sizeof(wire_source));
        if (maze)
            puzzle_of_maze(maze)->pack(out, maze, origin->text);
        memcpy(out->bytes + head,
               &(wire_source){out->length - head - sizeof(wire_source), origin->is_map},
               sizeof(wire_source));
    }
}

void set_packed_rules(char *bytes, const mb_rules *rules)
{
    wire_batch head;
    memcpy(&head, bytes, sizeof head);
    for (size_t i = 0; i < head.queries + head.warm_ups; i++) {
        char *slot = bytes + sizeof head + i * sizeof(wire_query);
        wire_query sent;
        memcpy(&sent, slot, sizeof sent);
        sent.maze.rules = rules;
        memcpy(slot, &sent, sizeof sent);
    }
}

void unpack_batch(held_batch *held, const char *bytes)
{
    wire_batch head;
    take(&bytes, &head, sizeof head);
    held->sources.items = NEW(&held->arena, held_source, head.sources);
    held->sources.count = head.sources;
    const size_t count = head.queries + head.warm_ups;
    const held_query_list all = {NEW(&held->arena, held_query, count), count};
    held->queries = (held_query_list){all.items, head.queries};
    held->warm_ups = (held_query_list){all.items + head.queries, head.warm_ups};
    EACH (asked, all) {
        wire_query sent;
        take(&bytes, &sent, sizeof sent);
        asked->maze = sent.maze;
        asked->origin = &held->sources.items[sent.source];
        if (!asked->origin->first)
            asked->origin->first = &asked->maze;
    }
    EACH (origin, held->sources) {
        wire_source sent;
        origin->text.bytes = take(&bytes, &sent, sizeof sent);
        origin->text.length = sent.length;
        origin->is_map = sent.is_map;
        bytes += sent.length;
    }
    EACH (asked, all) {
        beat(held, 0);
        const mb_maze *first = asked->origin->first;
        asked->maze.grid =
            first == &asked->maze ? parse_source(asked->origin, &held->arena) : first->grid;
    }
}

mb_result prepare_source(const held_batch *held, const held_source *origin, mb_workspace *workspace,
                         mb_request request)
{
    request.seconds = preparation_seconds(request.seconds);
    request.work = 0;
    held->heart->is_preparing = true;
    const mb_result result = prepare_solver(held->solver, workspace, origin->first, request);
    beat(held, held->heart->query);
    held->heart->is_preparing = false;
    return result;
}

mb_status prepare_each(held_batch *held, mb_request request)
{
    mb_result last = {MB_SOLVED};
    EACH (origin, held->sources) {
        if (held->solver->prepare && last.status == MB_SOLVED) {
            if (!origin->workspace)
                origin->workspace = must(mb_workspace_create(held->solver));
            last = prepare_source(held, origin, origin->workspace, request);
        }
        origin->preparation = last;
    }
    return last.status;
}
