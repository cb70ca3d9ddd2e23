/* The work of making one maze from one input, which listing.c does and search.c serves. */
#ifndef SCRIPT_LISTING_H
#define SCRIPT_LISTING_H

#include "harness/script/explore.h"

enum { FEW_STATES = 3 }; /* that are asked about again even if the script has stored nothing */

typedef struct listing {
    const mb_ruleset *rules;
    mb_board board; /* of an input that is a text, its tiles are made here */
    size_t mistake;
    mb_arena *arena;      /* NULL if it is only asked whether there is an answer */
    explorer *open;       /* the newest of a list; in the end, that of the maze's own graph */
    mb_proof *proof;      /* or NULL until a search needs it */
    mb_point least, most; /* of the states that have been found */
    bool has_stored;      /* the script changed something while its states were listed */
    listed_maze made;
} listing;

/* Widens `least` and `most` to hold the states of the newest explorer. */
void note_extent(listing *self);

/* For Lua, with the listing as its upvalue: see `search` in walks.lua. */
int prove_search(lua_State *lua);

#endif
