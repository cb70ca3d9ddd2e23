/* The tuned searches, one for each rule set that has an id of its own, and one for weights.
 * Each is exact on every maze. */
#ifndef MB_FAST_H
#define MB_FAST_H

#include "solvers/search.h"

extern const mb_solver mb_solver_fast; /* chooses among those below */

/* The start and the goal must differ. */
void mb_fast_reindeer(mb_search *search);
void mb_fast_ice(mb_search *search);
void mb_fast_grid4(mb_search *search);
void mb_fast_octile(mb_search *search);
void mb_fast_weighted(mb_search *search);

/* Settles a query that starts or ends in water, and tells whether it was one. */
bool mb_solve_in_water(mb_search *search);

#endif
