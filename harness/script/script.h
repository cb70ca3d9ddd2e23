/* A rule set from a Lua file. This folder is the only code that sees Lua. A script is untrusted:
 * any fault in it is an error that names its line or the limit that it passed. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "generators/generator.h"
#include "harness/formats/read.h"
#include "maze/graph.h"

typedef struct script_mistake {
    const char *name, *cause, *fix;
    size_t part; /* the only one that it shows in; or 0 */
} script_mistake;

typedef struct script_mark {
    mb_value tile;
    int32_t least, most; /* of it in a grid */
} script_mark;

typedef struct script_part {
    mb_objective objective;
    bool computes_answer;
    bool edits_input;
} script_part;

typedef struct example_answer {
    size_t part;
    mb_cost code; /* see answer_codes.h */
} example_answer;

typedef struct script_example {
    mb_span text;
    LIST(example_answer) answers;
    strings settings; /* KEY=VALUE */
    given_point from, to;
} script_example;

typedef struct script {
    mb_ruleset rules; /* with the usual settings, of which the first is the part */
    const char *path, *source;
    const char *caveat; /* how its random grids are unlike the real ones; or "" */
    uint64_t hash;      /* of the file */
    LIST(script_part) parts;
    size_t parts_in_play;       /* the first so many: the rest are optional */
    const struct script *whole; /* if there are such: the same file, loaded with them in play */
    bool is_whole;              /* it is that second script */
    bool has_texts;             /* for inputs, which it parses and writes */
    bool is_always_solvable;
    bool may_lack_path;           /* as it says in so many words, or by an example */
    bool has_generator;           /* or else its real inputs are known only from examples */
    bool heeds_is_real;           /* its generator takes that argument */
    bool has_test_generator;      /* which a check prefers */
    const char *breach_of_habits; /* of those that are functions; or NULL if it has none */
    LIST(script_mark) marks;
    LIST(script_mistake) mistakes;
    LIST(script_example) examples;
    struct sandbox *box;
} script;

/* Scripts last as long as the program. NULL on failure. */
const script *load_script(const char *path, const char *name, mb_error *error);

/* In these, `rules` are a copy of the script's, with the settings that are wanted. */

/* Completes "The grid ..." if it breaks one of the script's promises, and is NULL otherwise. */
bool ask_for_breach(const script *self, const mb_ruleset *rules, const mb_board *board,
                    mb_arena *arena, const char **breach, mb_error *error);

/* Changes the board as the part's `edit` does, which it must have. */
bool edit_input(const script *self, const mb_ruleset *rules, mb_arena *arena, mb_board *board,
                mb_error *error);

/* Makes the maze. `mistake` counts from 1 in the script's list; or is 0. */
bool list_states(const script *self, const mb_ruleset *rules, const mb_board *board, size_t mistake,
                 mb_arena *arena, mb_maze *maze, mb_error *error);

/* What such a maze has in place of a bare graph. Where the answer is computed, the graph is only a
 * path to draw. */
typedef struct listed_maze {
    mb_graph graph;
    mb_objective objective; /* which a mistake may change */
    mb_cost answer;         /* its code, if it is computed */
    size_t searches;        /* that the script called for, each of them proved */
    bool has_seen_costs;    /* one of those, whose proof rests on the script's word about delays */
} listed_maze;

static inline const listed_maze *listing_of(const mb_maze *maze)
{
    return (const listed_maze *)mb_graph_of(maze);
}

/* Whether there is a path, or a computed answer. It does no more than it must to tell. */
bool has_answer(const script *self, const mb_ruleset *rules, const mb_board *board, bool *has_one,
                mb_error *error);

/* Whether the habits that are functions hold. */
bool ask_of_habits(const script *self, const mb_ruleset *rules, const mb_board *board,
                   bool *are_kept, mb_error *error);

/* One call of the generator. The grid may have another size than the recipe, and may break a
 * promise. It is like a real input unless `anywhere`. If it fails only since `parse` will not take
 * its text, that `is_refused`. */
bool generate_grid(const script *self, const mb_ruleset *rules, const mb_recipe *recipe,
                   bool is_for_check, mb_arena *arena, mb_board *board, bool *is_refused,
                   mb_error *error);

/* Gives random values that suit the grid to the settings that have a bit in `varied`. */
bool vary_settings(const script *self, mb_ruleset *rules, uint32_t varied, const mb_board *board,
                   uint64_t seed, mb_error *error);

/* The rest are for a script that has texts. */

typedef struct lost_word {
    const char *word; /* the first in an input that `write` does not give back; or NULL */
    size_t line;
} lost_word;

bool parse_input(const script *self, const mb_ruleset *rules, const char *input, mb_arena *arena,
                 mb_board *board, lost_word *lost, mb_error *error);

/* The board of what `write` makes of an input, with these tiles in place of its own. Either of the
 * two may be NULL. */
bool rewrite_input(const script *self, const mb_ruleset *rules, const char *input,
                   const mb_board *tiles, mb_arena *arena, mb_board *board, mb_error *error);

/* A field that `parse` sets. NULL on failure. */
const char *field_as_json(const script *self, const mb_ruleset *rules, const char *input,
                          const char *name, mb_arena *arena, mb_error *error);

#endif
