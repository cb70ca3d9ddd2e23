/* Searches that are replayed side by side. They share one clock, which counts the states that each
 * has expanded, and is cut into frames. */
#ifndef REPLAY_H
#define REPLAY_H

#include "harness/answer/outcome.h"
#include "harness/picture/scene.h"

enum { LAST_FRAME = 100, LONGEST_REPLAYED_SIDE = 512 };

struct replay_clock {
    uint64_t expanded[LAST_FRAME + 1]; /* by the end of each frame */
};

/* NULL if no panel has a trail. */
const replay_clock *clock_for(mb_arena *arena, const scene *view);

/* The first frame by which that many states have been expanded. */
uint32_t frame_of(const replay_clock *clock, uint64_t expanded);

const char *clock_reading(mb_arena *arena, const replay_clock *clock, uint32_t frame);

/* For the panel of a solver that has answered. */
const char *search_caption(mb_arena *arena, const panel *view);

/* Its answer, its path and where it has searched. */
panel panel_of_search(mb_arena *arena, const query *asked, const char *solver,
                      const outcome *result);

#endif
