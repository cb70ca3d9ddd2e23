/* What follows from one record: its rows' times and memory, and how they compare. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "harness/results/statistics.h"

/* The time that solvers are compared by, round by round. For a text maze it runs from the text to
 * the answer. For a map it is the query alone, since a map is loaded and prepared once for many:
 * its first asking, or its repeats in a run that stored only those. */
series headline_times(mb_arena *arena, const record *one, const row *entry);
estimate headline_time(mb_arena *arena, const record *one, const row *entry);
double median_time(mb_arena *arena, const record *one, const row *entry);

/* The median time of a query that is asked again, if that is not the headline and was measured; or
 * else 0. */
double repeated_time(const row *entry);

/* A process's time less its start-up. Zero if it has none, or if their intervals meet, since the
 * difference is then noise. */
estimate net_time(mb_arena *arena, const record *one, const row *entry);

/* The quotient of two timed rows' medians, with the interval of their ratios round by round.
 * Pairing cancels what slows a whole round, so that is narrow. But it knows only the rounds that
 * both have, and on an unsteady machine it may leave the quotient out. */
estimate paired_time_ratio(mb_arena *arena, const record *one, const row *entry, const row *other,
                           double risk);

/* The same at 95%. An end that would leave the quotient out comes from the rows' own intervals. */
estimate time_ratio(mb_arena *arena, const record *one, const row *entry, const row *other);

/* What makes the row's `query_ns` and `length_ns` average to its headline. It is 1, except in a run
 * without first askings, which timed single queries apart from its rounds. */
double query_time_factor(mb_arena *arena, const record *one, const row *entry);

/* What a headline time is for: "process", "query", "maze", or under a script "search". */
const char *timed_unit(const record *one);

/* Whether it is an outside solver that is ten times as quick when asked again, or more. */
bool gains_on_repeats(const row *entry);

/* Whether it does, and not just over its very first call. */
bool may_remember(const row *entry);

/* Whether it may, and its time is of repeats. */
bool has_doubtful_time(const row *entry);

/* Whether the row times a solver that has a row of its own in the case: again in the same way, to
 * show the noise (a twin), or on one maze over and over (a repeat). */
bool is_second_timing(const row *entry);

/* The solver's name, with its role if that is not the usual one, or a mark if it is in doubt. */
const char *row_label(mb_arena *arena, const row *entry);

/* The same, and says so if its answers need not be the best. */
const char *ranked_label(mb_arena *arena, const row *entry);

/* Whether it may be called the fastest: it is exact, is no twin or repeat, and is not in doubt. */
bool is_exact_contender(const row *entry);

/* The fastest of those. NULL if none was timed. */
const row *fastest_row(mb_arena *arena, const record *one, bool may_prepare);

/* How far the twin's ratio to its original may be from 1, as a factor of at least 1. */
double noise_floor(mb_arena *arena, const record *one);

/* Whether a ratio's interval lies wholly outside the noise floor. */
bool is_clear_difference(estimate ratio, double floor);

/* For a whole map, or a maze; zero if the solver does not prepare. */
estimate preparation_time(const record *one, const row *entry);

/* A map's preparation is no part of its headline. This tells of one that is over twice the other's,
 * by more than all the other's queries take; or else is NULL. */
const char *longer_preparation(mb_arena *arena, const record *one, const row *entry,
                               const record *other_case, const row *other);

/* The peak memory of a solve, without what was prepared: the arena's count or, if a plugin's worker
 * grew by more than that, the growth. 0 if it is unknown. */
double solve_bytes(const row *entry);
double total_bytes(const row *entry); /* the same, with what was prepared */

#endif
