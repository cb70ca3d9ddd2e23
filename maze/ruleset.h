/* A rule set: all that is particular to one puzzle. The readers, the referee, the general solvers
 * and the harness know a puzzle only through this struct. tests/rules/knight.c is a whole rule set
 * in one file.
 *
 * It is not in the public header, so it may change. Its first member is the part that is. */
#ifndef MB_RULESET_H
#define MB_RULESET_H

#include <string.h>

#include "maze/base/random.h"
#include "maze/canvas.h"
#include "maze/referee/referee.h"
#include "maze/weights.h"

/* The tiles, the moves and the state. */

typedef struct mb_tile_kind {
    char character; /* in a text maze, and in the terminal */
    mb_tile tile;
    uint32_t ink;        /* 0xRRGGBB */
    char simpler;        /* what shrinking may put in its place; or NUL */
    const char *meaning; /* for a picture's legend; NULL if it needs none */
    bool is_map_only;    /* no text maze has it */
} mb_tile_kind;

enum { MB_MOST_NUMBER = 1000000000 }; /* of an alphabet, on either side of 0 */

/* A puzzle's own tiles. Their values count from 1 in this order. */
typedef struct mb_alphabet {
    const char *characters; /* or NULL for whole numbers */
    int32_t least, count;   /* the first of those numbers; how many tiles there are */
    const char *marks, *walls;
    bool has_ends; /* a query gives them; otherwise the rules find their own */
    /* Optional, in place of the characters or the numbers: each tile's spelling, from value 1. */
    const char *const *names;
} mb_alphabet;

static inline bool mb_is_numeric(const mb_alphabet *tiles)
{
    return tiles->characters ? !tiles->characters[strspn(tiles->characters, "0123456789")]
                             : !tiles->names;
}

static inline int32_t mb_number_of(const mb_alphabet *tiles, mb_value value)
{
    return tiles->characters ? tiles->characters[value - 1] - '0'
                             : tiles->least + (int32_t)(value - 1);
}

/* A path is a list of indices into the rule set's moves. */
typedef struct mb_move {
    const char *name;
    mb_point step;
    char arrow;                   /* in the terminal */
    char letter;                  /* in JSON, if every move has one; or NUL */
    const char *abbreviations[2]; /* that a user may write for it; or NULL */
} mb_move;

enum { MB_NO_MOVE = UINT8_MAX }; /* illegal under all rules */

typedef struct mb_repeated_move {
    uint8_t move;
    size_t times;
} mb_repeated_move;

/* Something that a walker carries beside its tile. The variables fill the low `heading_bits` bits
 * of a state, and the `heading` of a pose, from the lowest bit up. */
typedef struct mb_variable {
    const char *name;
    uint32_t bits;
    const char *const *words; /* one for each value; NULL to show the number */
} mb_variable;

/* The referee's reading of the rules. It must share no code with the core's successors: that the
 * rules are written twice is the check. */
typedef struct mb_move_result {
    mb_pose pose;
    mb_cost cost;
} mb_move_result;

/* A diagonal step costs from one to two straight ones; two, where there is no such move. */
typedef struct mb_step_prices {
    mb_cost straight, diagonal;
} mb_step_prices;

typedef struct mb_plain_rules {
    /* Makes the move and returns its cost, which may be 0. An illegal move costs MB_INFINITE, and
     * leaves the pose as it was. */
    mb_cost (*move)(const mb_maze *maze, mb_pose *pose, uint32_t move);
    /* Optional, for speed: fills the results of all the legal moves, and counts them. It may keep
     * what it learns of this maze in `notes`, which start as zeros. */
    size_t (*all_moves)(const mb_maze *maze, void *notes, mb_pose from, mb_move_result *results);
    /* NULL if a path ends on the goal tile. */
    bool (*is_goal)(const mb_maze *maze, mb_pose pose);
    /* The size of those notes. NULL if it keeps none. */
    size_t (*note_bytes)(const mb_maze *maze);
    /* Optional, for the quicker proof of maze/referee/steps.h. Only where a pose is a tile, each
     * move is one step in its mb_direction at these costs, above 0, and the answer is the cost to
     * the goal tile. */
    mb_step_prices (*step_prices)(const mb_maze *maze);
    /* NULL if they always do: whether these moves are those of a walker who has come to the pose at
     * this cost. */
    bool (*knows_moves)(const mb_maze *maze, mb_pose pose, mb_cost so_far);
} mb_plain_rules;

/* What `--set KEY=VALUE` can change. */
typedef struct mb_setting {
    const char *key, *summary;
    uint64_t value, most;
    /* NULL for a whole number. Otherwise a word for each value from 0 to `most`, perhaps further
     * rounds of synonyms, and NULL. */
    const char *const *words;
    bool is_point; /* then its value is from mb_pack_point() */
    bool is_given; /* by mb_change_setting(), though perhaps with its usual value */
} mb_setting;

enum { MB_MOST_SETTINGS = 4 };

static inline uint64_t mb_pack_point(mb_point at)
{
    return (uint64_t)(uint32_t)at.x << 32 | (uint32_t)at.y;
}

static inline mb_point mb_unpack_point(uint64_t value)
{
    return (mb_point){(int32_t)(uint32_t)(value >> 32), (int32_t)(uint32_t)value};
}

/* How solvers are tested. */

enum { MB_CUTS_SQUARE = 1, MB_CUTS_IN_PAIRS = 2, MB_CUTS_INSIDE_BORDER = 4 };

/* Something that holds for every real input of the puzzle, so that a program may rely on it. */
typedef struct mb_promise {
    const char *breach; /* completes "The maze ...": "is not square" */
    bool (*holds)(const mb_maze *maze, mb_answer truth);
    bool is_rare;  /* a maze of any shape hardly ever keeps it by chance */
    bool is_basic; /* when it is broken, the other breaches are not worth telling */

    /* How shrinking keeps it. Each may be left zero. */
    uint32_t cuts; /* MB_CUTS_ bits */
    bool (*fixes_tile)(mb_point tile);
    mb_point (*place_of_end)(mb_point last_tile, bool is_goal);
} mb_promise;

/* The part of a generator's recipe that a rule set chooses. */
typedef struct mb_maze_shape {
    int32_t width, height;
    uint32_t loops;
    bool anywhere, unsolvable;
    const char *family; /* NULL for the rule set's usual one */
    uint64_t seed;      /* of a large maze that was picked for what it shows; 0 for any */
} mb_maze_shape;

typedef struct mb_testing {
    const mb_promise *const *promises; /* ended by NULL */
    const char *family;                /* the usual one */
    /* One that keeps the promises, and gives bugs their chance. */
    mb_maze_shape (*fair_maze)(uint64_t index, mb_random *random);
    /* One of a few small solvable mazes with different answers, from which the format of a
     * program's output is learnt. */
    mb_maze_shape (*trial_maze)(int32_t index);
    /* Fair mazes for the bugs that small ones cannot show. The first is of a real size. */
    const mb_maze_shape *large_mazes;
    size_t large_count;
    /* A check begins with mazes from this size up. Zero if it is unknown. */
    int32_t least_width, least_height;
    bool is_usually_walled; /* its plain fair mazes are, though that is no promise */
} mb_testing;

typedef struct mb_shrinking {
    int32_t least_side, most_side, side_step; /* of the random squares to start afresh from */
    int32_t small_area;                       /* at which a counterexample is small enough */
    /* If not 0, what an edit or a generator puts in place of floor in the first and the last
     * corner. It must not change the answer. */
    mb_tile corner_tile;
} mb_shrinking;

/* What a path costs: the sum of its moves, or the dearest of them. */
typedef enum mb_objective { MB_SUM, MB_DEAREST } mb_objective;

static inline mb_cost mb_after_move(mb_objective objective, mb_cost so_far, mb_cost move)
{
    return objective == MB_DEAREST ? (move > so_far ? move : so_far) : so_far + move;
}

typedef struct mb_ruleset {
    /* The name and the state graph. A rule set that is not one of 1.0 has the id MB_OTHER_RULES. */
    mb_rules core;
    /* For solvers. NULL if a path ends on the goal tile, as it must under the rules of 1.0. */
    bool (*is_goal)(const mb_maze *maze, mb_state state);

    const mb_tile_kind *tiles; /* the floor first, and those of maps last */
    size_t tile_count;
    bool has_weights; /* its grids then have them: see maze/weights.h */
    /* If not NULL, these are its tiles, and each maze's graph is listed: see maze/graph.h. */
    const mb_alphabet *alphabet;
    const mb_move *moves; /* `core.directions`: over MB_MAX_SUCCESSORS only in a listed graph */
    /* The moves that lead from one point to another, walls aside; or MB_NO_MOVE, once. */
    mb_repeated_move (*moves_between)(mb_point from, mb_point to);
    const mb_variable *variables;
    size_t variable_count;
    const mb_plain_rules *plain;
    mb_objective objective;
    /* The price of a move depends on the cost so far. The graph has it for the earliest arrival, so
     * only the cost of a best path can be read from it. */
    bool sees_cost;
    /* The answer is no cost, but whatever a script makes of its searches. No solver gives it. */
    bool computes_answer;

    mb_setting settings[MB_MOST_SETTINGS]; /* the unused ones have no key */
    /* Optional. Sets those fields of a maze that follow from the settings. */
    void (*apply_settings)(const struct mb_ruleset *rules, mb_maze *maze);
    /* Optional. Brings the rest of a copy of the rule set into line with its settings. */
    void (*follow_settings)(struct mb_ruleset *rules);
    /* Optional. Fails if a cost in the maze could overflow, though its size is allowed. */
    bool (*check_limits)(const mb_maze *maze, mb_error *error);

    /* The inverse of `core.figures`. */
    mb_cost (*cost_of_figures)(const mb_figures *figures);
    /* Optional. What one action, such as a turn, adds to the first figure apart from its steps. */
    mb_cost (*penalty)(const mb_maze *maze);
    bool answer_is_path;   /* the puzzle asks for the moves, and not for a number */
    const char *arguments; /* that a solution's function takes, as in --args; NULL for the text */

    const mb_testing *testing;
    mb_shrinking shrinking;
} mb_ruleset;

/* The registered rule sets, with their usual settings. NULL past the end, or if unknown. */
const mb_ruleset *mb_ruleset_at(size_t index);
const mb_ruleset *mb_ruleset_find(const char *name);

/* The rule set that this is the core of. The four of 1.0 come with their usual settings, since they
 * keep theirs in the maze. */
const mb_ruleset *mb_ruleset_of(const mb_rules *core);

/* Sets the maze's rules, with their settings. The rule set must outlive the maze. */
void mb_put_under(mb_maze *maze, const mb_ruleset *rules);

/* NULL if the rule set has no such setting. */
const mb_setting *mb_find_setting(const mb_ruleset *rules, const char *key);

typedef struct mb_spelling {
    char text[32];
} mb_spelling;

mb_spelling mb_spell_setting(const mb_setting *setting); /* its value, as the next takes it */

/* Changes one setting, which must exist, in the caller's copy of a rule set. */
bool mb_change_setting(mb_ruleset *rules, const char *key, const char *value, mb_error *error);

/* The same, to a value from 0 to the setting's `most`. */
void mb_choose_setting(mb_ruleset *rules, size_t place, uint64_t value);

/* NULL if these rules have no such tile, or no text maze under them has that character. */
const mb_tile_kind *mb_kind_of_tile(const mb_ruleset *rules, mb_tile tile);
const mb_tile_kind *mb_kind_of_character(const mb_ruleset *rules, uint32_t character);

static inline bool mb_has_values(const mb_ruleset *rules)
{
    return rules->has_weights || rules->alphabet;
}

/* Then an indent, a trailing space and a blank line are parts of the maze. */
static inline bool mb_space_is_tile(const mb_rules *core)
{
    return core->floor == ' ';
}

/* The first that has this step; or MB_NO_MOVE. */
static inline uint8_t mb_move_by_step(const mb_ruleset *rules, mb_point step)
{
    for (uint8_t move = 0; move < rules->core.directions; move++)
        if (mb_same_point(rules->moves[move].step, step))
            return move;
    return MB_NO_MOVE;
}

/* Makes a move by the plain rules. MB_INFINITE if it is illegal, or if there is no such move. */
static inline mb_cost mb_try_move(const mb_ruleset *rules, const mb_maze *maze, mb_pose *pose,
                                  uint32_t move)
{
    return move < rules->core.directions ? rules->plain->move(maze, pose, move) : MB_INFINITE;
}

mb_state mb_state_of_pose(const mb_maze *maze, mb_pose pose);
mb_pose mb_pose_of_state(const mb_maze *maze, mb_state state);

/* The value of a variable, by its index. */
int32_t mb_variable_of(const mb_maze *maze, mb_state state, size_t variable);

/* Whether the state is no part of the puzzle: see maze/graph.h. */
bool mb_is_link(const mb_maze *maze, mb_state state);

/* Whether every path of this cost, which may be MB_INFINITE, lies in the graph as listed. */
bool mb_is_within_horizon(const mb_maze *maze, mb_cost cost);

/* The point as the puzzle counts it, which in an endless world is not as the grid does. */
mb_point mb_in_world(const mb_maze *maze, mb_point on_grid);

typedef struct mb_state_range {
    mb_state first, end;
} mb_state_range;

/* Every goal state is in this range, though not every state in it is a goal. */
mb_state_range mb_goal_candidates(const mb_maze *maze);

#endif
