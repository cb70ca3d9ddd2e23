#include "solvers/algorithms.h"
#include "solvers/fast/fast.h"

void mb_fast_octile(mb_search *search)
{
    mb_astar(search, 2);
}
