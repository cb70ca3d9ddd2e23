/* The one place in the harness that knows particular rule sets: which are meant when none is named,
 * and what release 1.0 has fixed about its four. */
#ifndef DEFAULTS_H
#define DEFAULTS_H

#include "harness/input/batch.h"

/* For a program or a count of tiles, when neither a flag nor a file tells the rules. */
const mb_ruleset *default_rules(void);

/* For a map. A scenario's lengths are published under these. */
const mb_ruleset *default_map_rules(void);

/* For a file whose own ends are used, and for one whose ends are drawn at random. */
usual_rules usual_rules_by_tiles(void);
usual_rules usual_rules_with_free_ends(void);

/* One of the list, which must not be empty, for a random maze. The rule sets of 1.0 are drawn as it
 * drew them, so that a seed keeps its mazes; any other is drawn only from a list without them. */
const mb_ruleset *draw_rules(ruleset_list allowed, mb_random *random);

/* Adds a query's rules, ends, size and wishes to the hash by which stored results are matched.
 * For the rule sets of 1.0 that is as it was then: with the turn cost and the facing
 * under all four, so `changed` must hold every setting that was given. */
uint64_t hash_query(uint64_t hash, const batch *work, const query *asked, ruleset_list changed,
                    bool tiles, bool paths);

#endif
