/* Which part of a puzzle a number in a program's output answers. */
#ifndef OUTPUT_PARTS_H
#define OUTPUT_PARTS_H

#include "harness/output/evidence.h"

/* The part, from 1, whose answers the slot's numbers are nearest to; or 0 if they are near none. */
size_t nearest_part(const parsed_outputs *all, slot where);

#endif
