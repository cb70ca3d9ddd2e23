#include "harness/results/statistics.h"

#include <math.h>

static int ascending(const void *a, const void *b)
{
    const double one = *(const double *)a, other = *(const double *)b;
    return (one > other) - (one < other);
}

void sort_series(series values)
{
    SORT(values, ascending);
}

double quantile(series sorted, size_t part, size_t whole)
{
    const size_t rank = (sorted.count * part + whole - 1) / whole;
    return rank > 0 ? sorted.items[rank - 1] : 0;
}

double blend(double a, double weight_a, double b, double weight_b)
{
    return weight_a > 0 ? (a * weight_a + b * weight_b) / (weight_a + weight_b) : b;
}

estimate blend_estimates(estimate a, double weight_a, estimate b, double weight_b)
{
    return (estimate){
        blend(a.min, weight_a, b.min, weight_b), blend(a.median, weight_a, b.median, weight_b),
        blend(a.low, weight_a, b.low, weight_b), blend(a.high, weight_a, b.high, weight_b)};
}

/* The number of values below the true median is binomial. This is the most that can be trimmed from
 * each end while the chance that the median lies beyond that end stays within the risk. */
static size_t values_to_trim(size_t count, double risk)
{
    const double n = (double)count;
    double tail = 0;
    size_t below = 0;
    for (;; below++) {
        const double k = (double)below;
        tail += exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) - n * log(2));
        if (tail > risk)
            return below > 0 ? below - 1 : 0;
    }
}

static estimate estimate_at(series values, double risk)
{
    if (values.count == 0)
        return (estimate){0};
    SCRATCH_ARENA(arena);
    double *sorted = values.items = duplicate(&arena, values.items, values.count * sizeof(double));
    sort_series(values);
    const size_t trim = values_to_trim(values.count, risk);
    const double median = (sorted[(values.count - 1) / 2] + sorted[values.count / 2]) / 2;
    return (estimate){sorted[0], median, sorted[trim], sorted[values.count - 1 - trim]};
}

estimate estimate_of(series values)
{
    return estimate_at(values, USUAL_RISK);
}

estimate paired_ratio(series a, series b, double risk)
{
    SCRATCH_ARENA(arena);
    series ratios = {0};
    for (size_t i = 0; i < MB_MIN(a.count, b.count); i++)
        if (b.items[i] > 0)
            PUSH(&arena, ratios, a.items[i] / b.items[i]);
    return estimate_at(ratios, risk);
}

double relative_spread(series values)
{
    const double median = median_of(values), to_normal_deviation = 1.4826;
    SCRATCH_ARENA(arena);
    series deviations = {0};
    EACH (value, values)
        PUSH(&arena, deviations, fabs(*value - median));
    return median > 0 ? to_normal_deviation * median_of(deviations) / median : 0;
}

double arithmetic_mean(series values)
{
    double sum = 0;
    EACH (value, values)
        sum += *value;
    return values.count > 0 ? sum / (double)values.count : 0;
}

static double mean_logarithm(series values)
{
    double sum = 0;
    EACH (value, values)
        sum += log(*value);
    return sum / (double)values.count;
}

double geometric_mean(series values)
{
    return values.count > 0 ? exp(mean_logarithm(values)) : 0;
}

double growth_exponent(series x, series y)
{
    if (x.count < 2)
        return 0;
    const double mean_x = mean_logarithm(x), mean_y = mean_logarithm(y);
    double covariance = 0, variance = 0;
    for (size_t i = 0; i < x.count; i++) {
        const double dx = log(x.items[i]) - mean_x;
        covariance += dx * (log(y.items[i]) - mean_y);
        variance += dx * dx;
    }
    return variance > 1e-12 ? covariance / variance : 0;
}
