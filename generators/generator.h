/* Maze generators. A recipe names the same bytes on every platform and in every release. */
#ifndef MB_GENERATOR_H
#define MB_GENERATOR_H

#include "maze/canvas.h"

struct mb_sketch;

typedef struct mb_family {
    const char *name, *summary;
    mb_rules_id rules; /* the rules that it is made for; all but ice share one text format */
    int32_t min_width, min_height;
    bool takes_loops; /* it heeds the recipe's `loops` */
    /* Private. */
    bool (*draw)(struct mb_sketch *sketch);
} mb_family;

typedef struct mb_recipe {
    const mb_family *family;
    int32_t width, height;
    uint64_t seed;
    uint32_t loops;  /* thousandths of the inner walls to open; 0 for the family's own share */
    bool anywhere;   /* move S and E to random tiles, and perhaps strip the border */
    bool unsolvable; /* otherwise there is always a path */
} mb_recipe;

/* NULL past the end, or for an unknown name. */
MB_API const mb_family *mb_family_at(size_t index);
MB_API const mb_family *mb_family_find(const char *name);

/* Fails if the size does not suit the family. Allocates nothing. */
MB_API bool mb_check_recipe(const mb_recipe *recipe, mb_error *error);

MB_API bool mb_generate(const mb_recipe *recipe, mb_arena *arena, mb_canvas *canvas,
                        mb_error *error);

#endif
