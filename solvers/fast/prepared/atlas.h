/* All that is prepared for one map. */
#ifndef MB_ATLAS_H
#define MB_ATLAS_H

#include "solvers/fast/prepared/hub_labels.h"
#include "solvers/fast/prepared/landmarks.h"

typedef enum mb_atlas_kind { MB_BARE_MAP, MB_WITH_LANDMARKS, MB_WITH_HUBS } mb_atlas_kind;

typedef struct mb_atlas {
    mb_atlas_kind kind;
    mb_subgoals graph; /* of a bare map, only the grid */
    mb_hubs hubs;
    mb_landmarks landmarks;
} mb_atlas;

#endif
