#include "harness/timing/query_times.h"

#include <math.h>

/* More single times than this would make the case's line too long to read back. */
enum { LENGTH_BINS = 10, MOST_TIMES_KEPT = 1000000 };

static int by_length(const void *a, const void *b)
{
    const query_length *one = a, *other = b;
    return (one->length > other->length) - (one->length < other->length);
}

/* The means of `values`, or else of the lengths, over equal shares of the queries. */
static series binned(mb_arena *arena, length_list sorted, const double *values)
{
    series means = {0};
    const size_t bins = MB_MIN(sorted.count, LENGTH_BINS);
    for (size_t bin = 0; bin < bins; bin++) {
        const size_t first = sorted.count * bin / bins, end = sorted.count * (bin + 1) / bins;
        double sum = 0;
        for (size_t i = first; i < end; i++)
            sum += values ? values[sorted.items[i].query] : sorted.items[i].length;
        PUSH(arena, means, sum / (double)(end - first));
    }
    return means;
}

length_list record_lengths(measurement *self)
{
    batch *work = self->work;
    length_list sorted = {0};
    EACH (asked, work->queries) {
        const bool has_path = asked->truth.cost != MB_INFINITE;
        const double length =
            has_path ? asked->maze.rules->figures(asked->truth.cost).figure[0].real : 0;
        if (has_path)
            PUSH(&work->arena, sorted,
                 (query_length){length, (size_t)(asked - work->queries.items)});
        if ((self->result->rows.count + 1) * work->queries.count <= MOST_TIMES_KEPT)
            PUSH(self->arena, self->result->query_lengths, length);
    }
    SORT(sorted, by_length);
    self->result->lengths = binned(self->arena, sorted, NULL);
    return sorted;
}

void record_query_times(measurement *self, length_list sorted, const double *each_ns, row *entry)
{
    entry->length_ns = binned(self->arena, sorted, each_ns);
    const size_t kept = entry->role == AS_SOLVER ? self->result->query_lengths.count : 0;
    for (size_t i = 0; i < kept; i++)
        PUSH(self->arena, entry->query_ns, round(10 * each_ns[i]) / 10);
    entry->query_expanded.count = MB_MIN(entry->query_expanded.count, kept);
}
