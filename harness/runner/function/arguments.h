/* The arguments of a function, as --args names them. */
#ifndef FUNCTION_ARGUMENTS_H
#define FUNCTION_ARGUMENTS_H

#include "harness/runner/grids.h"

typedef struct argument {
    const struct argument_kind *kind; /* NULL for a setting or a field */
    const char *field;                /* of the maze that a script parses; or NULL */
    size_t place;                     /* of that setting */
    bool is_list;                     /* a point that Python gets as a list, and not as a tuple */
} argument;

typedef struct signature {
    const char *spelled;
    LIST(argument) arguments;
    grid_writer *write_grid;
    bool tells_ends;
    uint32_t told_settings; /* a bit for each, by its place */
} signature;

static inline const char *usual_arguments(const mb_ruleset *rules)
{
    return rules->arguments ? rules->arguments : "text";
}

bool parse_signature(mb_arena *arena, const char *spelled, const mb_ruleset *rules,
                     signature *parsed, mb_error *error);

/* As the text of a JSON array. A null stands for the grid, and {"tuple": [...]} for a tuple. */
const char *write_arguments(mb_arena *arena, const signature *shape, const query *asked);

#endif
