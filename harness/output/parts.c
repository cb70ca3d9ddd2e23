#include "harness/output/parts.h"

#include <math.h>

/* The mean of its errors, each as a share of the larger number. A right one counts for more than a
 * near one, since two parts may differ by very little. */
static double distance_to(const parsed_outputs *all, slot where, size_t part)
{
    static const double for_any_miss = 0.05;
    double sum = 0;
    for (size_t i = 0; i < all->count; i++) {
        const numeral *found = numeral_in(all->numerals[i], where);
        const mb_cost truth = all->trials[i].parts.items[part - 1];
        if (!found || truth == MB_INFINITE || found->value == (double)truth)
            continue;
        const bool is_cost = isfinite(found->value) && found->value >= 0;
        sum +=
            for_any_miss +
            (is_cost ? fabs(found->value - (double)truth) / fmax(found->value, (double)truth) : 1);
    }
    return sum / (double)all->count;
}

size_t nearest_part(const parsed_outputs *all, slot where)
{
    double least = 0.4;
    size_t nearest = 0;
    for (size_t part = 1; part <= all->trials->parts.count; part++) {
        const double distance = distance_to(all, where, part);
        if (distance < least || (distance == least && part == part_of(all->rules))) {
            least = distance;
            nearest = part;
        }
    }
    return nearest;
}
