/* Records the times of single queries on a map: each by itself, and by the length of its path. */
#ifndef QUERY_TIMES_H
#define QUERY_TIMES_H

#include "harness/timing/measure.h"

typedef struct query_length {
    double length;
    size_t query;
} query_length;

typedef LIST(query_length) length_list;

/* Call once the record has all its rows. Returns the queries with a path, shortest first. */
length_list record_lengths(measurement *self);

/* Only a row in the role AS_SOLVER keeps a time and a count for each query. */
void record_query_times(measurement *self, length_list sorted, const double *each_ns, row *entry);

#endif
