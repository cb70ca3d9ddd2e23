/* A witness is a maze on which a model fails in the way that an experiment is about. */
#ifndef WITNESSES_H
#define WITNESSES_H

#include "harness/check/mix.h"
#include "harness/shrink/experiment.h"
#include "harness/shrink/models.h"

/* The mix most likely to keep the experiment's promises. Each salt gives other mazes. False if
 * there is none of that size. */
bool mix_for(const experiment *test, extent size, uint64_t salt, mix *made);

/* Looks through `tries` mazes of the mix that keep the experiment's promises, and adds to the list
 * up to `each` witnesses for every model. */
bool find_witnesses(experiment *test, model_list models, const mix *from, uint64_t tries,
                    size_t each, canvas_list *found, mb_error *error);

#endif
