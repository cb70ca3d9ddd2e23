/* Estimates that assume no distribution. An empty series gives zeros. */
#ifndef STATISTICS_H
#define STATISTICS_H

#include "harness/results/record.h"

/* The median, and an interval that holds the true median at least 95 times in 100. That takes six
 * values; with fewer, the interval is their range. */
typedef struct estimate {
    double min, median, low, high;
} estimate;

estimate estimate_of(series values);

static inline double median_of(series values)
{
    return estimate_of(values).median;
}

void sort_series(series values);

/* The least of the sorted values that `part` in every `whole` of them do not exceed. */
double quantile(series sorted, size_t part, size_t whole);

/* The weighted mean of two; for estimates, figure by figure. So the median of a blend is the mean
 * of the medians, and its interval is as wide as if their errors all went the same way. */
double blend(double a, double weight_a, double b, double weight_b);
estimate blend_estimates(estimate a, double weight_a, estimate b, double weight_b);

/* The chance that the truth lies beyond a given end of a 95% interval. */
#define USUAL_RISK 0.025

/* The estimate of a[i] / b[i], over the rounds that both have. */
estimate paired_ratio(series a, series b, double risk);

static inline estimate exactly(double value)
{
    return (estimate){value, value, value, value};
}

/* The standard deviation as a share of the median, judged by the median absolute deviation. */
double relative_spread(series values);

double arithmetic_mean(series values);
double geometric_mean(series values);

/* The k for which y grows as x to the power k, by least squares on their logarithms. */
double growth_exponent(series x, series y);

#endif
