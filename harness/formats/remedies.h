/* Refusals of a symbol that has no meaning. A flag is suggested only if the sheet has been read
 * with it, and as the answer only if no other flag reads it too. Each returns false. */
#ifndef FORMATS_REMEDIES_H
#define FORMATS_REMEDIES_H

#include "harness/formats/legend.h"

/* `left` has all the symbols without a meaning. */
bool refuse_strays(const meanings *known, symbol_list left, mb_error *error);

bool refuse_weight(const meanings *known, const symbol *which, mb_error *error);

#endif
