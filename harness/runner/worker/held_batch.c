#include "harness/runner/worker/held_batch.h"

#include "maze/formats/plain.h"

mb_grid parse_source(const held_source *origin, mb_arena *arena)
{
    const mb_reader reader = {arena, origin->first->rules};
    mb_grid grid;
    mb_error error;
    const bool ok =
        (origin->is_map ? mb_read_map : mb_read_plain_grid)(&reader, origin->text, &grid, &error);
    must(ok ? &grid : NULL); /* only memory can be lacking */
    return grid;
}

void drop_batch(held_batch *held)
{
    EACH (origin, held->sources)
        mb_workspace_free(origin->workspace);
    held->sources.count = held->queries.count = 0;
    mb_arena_reset(&held->arena);
}

void pack_batch(text *out, const batch *work)
{
    put_bytes(out, &(wire_batch){work->sources.count, work->queries.count}, sizeof(wire_batch));
    EACH (asked, work->queries)
        put_bytes(out, &(wire_query){asked->source, asked->maze}, sizeof(wire_query));
    EACH (origin, work->sources) {
        put_bytes(out, &(wire_source){origin->text.length, origin->is_map}, sizeof(wire_source));
        put_bytes(out, origin->text.bytes, origin->text.length);
    }
}

void set_packed_rules(char *bytes, const mb_rules *rules)
{
    wire_batch head;
    memcpy(&head, bytes, sizeof head);
    for (size_t i = 0; i < head.queries; i++) {
        char *slot = bytes + sizeof head + i * sizeof(wire_query);
        wire_query sent;
        memcpy(&sent, slot, sizeof sent);
        sent.maze.rules = rules;
        memcpy(slot, &sent, sizeof sent);
    }
}

static const char *take(const char **bytes, void *into, size_t length)
{
    memcpy(into, *bytes, length);
    return *bytes += length;
}

void unpack_batch(held_batch *held, const char *bytes)
{
    wire_batch head;
    take(&bytes, &head, sizeof head);
    held->sources.items = NEW(&held->arena, held_source, head.sources);
    held->queries.items = NEW(&held->arena, held_query, head.queries);
    held->sources.count = head.sources;
    held->queries.count = head.queries;
    EACH (asked, held->queries) {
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
    EACH (asked, held->queries) {
        beat(held, 0);
        const mb_maze *first = asked->origin->first;
        asked->maze.grid =
            first == &asked->maze ? parse_source(asked->origin, &held->arena) : first->grid;
    }
}

mb_result prepare_source(const held_batch *held, const held_source *origin, mb_workspace *workspace,
                         mb_request request)
{
    if (!held->solver->prepare)
        return (mb_result){.status = MB_SOLVED};
    request.seconds = preparation_seconds(request.seconds);
    request.work = 0;
    held->heart->is_preparing = true;
    const mb_result result = mb_prepare(workspace, origin->first, &request);
    beat(held, held->heart->query);
    held->heart->is_preparing = false;
    return result;
}
