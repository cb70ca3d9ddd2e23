/* The solvers that prepare an atlas for each map. */
#ifndef MB_PREPARED_H
#define MB_PREPARED_H

#include "solvers/solver.h"

extern const mb_solver mb_solver_fast_prepared, mb_solver_fast_indexed;

#endif
