/* The referee says whether an answer is right, and accepts a cost only with a certificate. A
 * verdict is a proof, never a vote. It has its own reading of the built-in rules, which shares no
 * successor code with the solvers. Under a script it reads the same graph as they do. */
#ifndef MB_REFEREE_H
#define MB_REFEREE_H

#include "maze/maze.h"

typedef struct mb_answer {
    mb_cost cost;   /* MB_INFINITE for "no path" */
    uint64_t tiles; /* on any best path; 0 if not counted */
} mb_answer;

/* Where a walker is. Under rules without headings, `heading` holds whatever else a state carries,
 * or is 0. */
typedef struct mb_pose {
    mb_point at;
    mb_direction heading;
} mb_pose;

/* A proof can be used for one maze after another, and keeps its memory between them. */
typedef struct mb_proof mb_proof;

MB_API mb_proof *mb_proof_create(void); /* NULL without memory */
MB_API void mb_proof_free(mb_proof *proof);

/* Makes proofs fail that would need more memory than this. 0, as at first, is no limit. */
MB_API void mb_proof_limit(mb_proof *proof, size_t bytes);

/* Has proofs call `should_stop` now and then, and fail as "interrupted" when it says so. NULL, as
 * at first, lets them run to the end. */
MB_API void mb_proof_stop_when(mb_proof *proof, bool (*should_stop)(void *context), void *context);

/* Proves the right answer. The time taken depends on the states nearer than the goal, not on the
 * size of the grid; under the ice rules, also on the tiles that their slides pass, each counted
 * once. */
MB_API bool mb_prove(mb_proof *proof, const mb_maze *maze, mb_answer *truth, mb_error *error);

/* These read the last successful proof. Its maze's grid must still exist. */
MB_API bool mb_proof_has_tile(const mb_proof *proof, mb_point tile);
/* How many moves of `path` keep to some best path. */
MB_API size_t mb_proof_follow(const mb_proof *proof, mb_path path);
/* A best path that keeps to `like` for as long as any does. False without memory or a path. */
MB_API bool mb_proof_path(const mb_proof *proof, mb_path like, mb_arena *arena, mb_path *best);

MB_API mb_pose mb_start_pose(const mb_maze *maze);

/* Makes one move and returns its cost, or returns 0 and leaves the pose if the move is illegal.
 * Where moves may cost 0, mb_replay_path() tells the two apart. */
MB_API mb_cost mb_make_move(const mb_maze *maze, mb_pose *pose, uint32_t move);

typedef struct mb_replay {
    size_t legal_moves; /* less than the path's length if the next one is illegal */
    mb_pose end;        /* after the legal moves */
    mb_cost cost;       /* of the legal moves */
    bool arrives;       /* every move is legal, and the last ends on a goal */
} mb_replay;

MB_API mb_replay mb_replay_path(const mb_maze *maze, mb_path path);

typedef enum mb_verdict {
    MB_RIGHT,
    MB_ILLEGAL_MOVE,
    MB_ENDS_ELSEWHERE,
    MB_MISPRICED, /* the path does not cost what was claimed */
    MB_TOO_DEAR,
    MB_TOO_CHEAP,
    MB_MISSED_PATH,
    MB_INVENTED_PATH,
    MB_WRONG_TILES
} mb_verdict;

typedef struct mb_claim {
    mb_answer answer;
    bool has_path, has_tiles;
    mb_path path;
    double bound; /* if above 1, the cost may be that many times the best */
} mb_claim;

/* The bound of a solver whose path may cost any amount. */
#define MB_NO_BOUND 1e18

MB_API mb_verdict mb_judge(const mb_maze *maze, mb_answer truth, const mb_claim *claim);
MB_API const char *mb_verdict_text(mb_verdict verdict);

#endif
