/* Finds paths by landmarks. */
#ifndef MB_LANDMARK_QUERY_H
#define MB_LANDMARK_QUERY_H

#include "solvers/fast/prepared/landmarks.h"

/* Answers a query between two open tiles that are not in sight of each other. */
void mb_steer_by_landmarks(mb_search *search, const mb_subgoals *graph,
                           const mb_landmarks *landmarks, mb_point start, mb_point goal);

#endif
