/* What the two searches of the tuned octile solver share. octile.c tells the story. */
#ifndef MB_FAST_OCTILE_H
#define MB_FAST_OCTILE_H

#include "solvers/fast/rays.h"
#include "solvers/fast/scout.h"

/* Searches afresh from the start. False, with nothing reported, if it pays off the debt first. */
bool mb_scout_octile(mb_search *search, mb_debt debt);

/* Reports the cost, and the path along the parents in the labels. */
void mb_report_octile_labels(mb_search *search, mb_cost cost);

#endif
