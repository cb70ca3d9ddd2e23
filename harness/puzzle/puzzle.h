/* A puzzle is all that the harness knows of a problem beyond its rule set: how an input is read,
 * written, drawn and simplified, and where its truth comes from. It has three forms, a file each:
 *
 *   built_in.c   the library's rule sets, which share one table
 *   scripted.c   a Lua file
 *   against.c    no rules at all: one of the user's files, and a second program as the judge
 *
 * The harness passes rule sets about, since they carry the settings, and puzzle_of() gives the
 * rest. No code outside this folder asks which form it has. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include "harness/formats/boards.h"
#include "harness/formats/read.h"
#include "harness/puzzle/promises.h"
#include "solvers/flawed/mistake.h"

/* A flawed solver, by which the same mistake is recognised in another. */
typedef struct model {
    const mb_solver *solver;   /* which must be given itself as the request's context */
    uint32_t variants, orders; /* of the mistake, and of ties in each variant; at least 1 */
    bool has_other_graph;      /* so its path means nothing in the maze */
    mb_workspace *workspace;   /* for whoever runs it to make */
    const mb_mistake *mistake; /* NULL for one that is made for the puzzle */
    bool yields;               /* as in mb_mistake */
} model;

typedef LIST(model) model_list;

struct batch;

/* What a check asks for, beyond a recipe. */
typedef struct test_request {
    const mb_ruleset *rules; /* the puzzle puts those of the input in their place */
    uint32_t varied;         /* a bit for each setting that it may choose */
    const input_promises *promised;
    bool is_free; /* so it need not be like the puzzle's examples */
} test_request;

/* A function that is optional is NULL where the form has no use for it. */
typedef struct puzzle {
    /* Inputs. */

    /* The result's rules are those of the request, or else those that the file shows. */
    bool (*read)(mb_arena *arena, mb_span file, const reading_request *request, grid_file *read,
                 mb_error *error);
    mb_span (*write)(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                     const mb_board *board);
    /* The recipe loses its family if `gen` could not draw the same board from it. */
    bool (*draw)(mb_recipe *recipe, const mb_ruleset *rules, const input_promises *promised,
                 mb_arena *arena, mb_board *board, mb_error *error);
    /* Optional. The same for a check, which is free to draw otherwise in a later release. */
    bool (*draw_test)(mb_recipe *recipe, test_request *request, mb_arena *arena, mb_board *board,
                      mb_error *error);
    /* Optional. From now on those are like this real input; or for NULL, like its own examples. */
    void (*draw_like)(const mb_ruleset *rules, const mb_board *input);
    /* Optional. If it can only guess what is legal, this completes "The grids ..."; else NULL. */
    const char *(*describe_guess)(mb_arena *arena, const mb_ruleset *rules);
    /* Optional. That of a random input which keeps the promises; else the rule set chooses. */
    mb_maze_shape (*fair_shape)(const mb_ruleset *rules, uint64_t index, mb_random *random);
    /* Optional. `breach` completes "The grid ..." if it is no legal input; or is NULL. */
    bool (*find_breach)(const mb_ruleset *rules, const mb_board *board, mb_arena *arena,
                        const char **breach, mb_error *error);
    /* Optional. Changes an input as the part says to, which some people do by hand. False if the
     * part says nothing of the kind. */
    bool (*edit)(const mb_ruleset *rules, mb_arena *arena, mb_board *board);
    /* The maze that solvers and the referee search. */
    bool (*build)(mb_maze *maze, const mb_board *board, const mb_ruleset *rules, mb_arena *arena,
                  mb_error *error);
    /* Optional. About what a search of it costs, in tiles of a plain maze; else its area. */
    size_t (*effort)(const mb_maze *maze);

    /* Optional. A field of an input that is a text, as JSON for a function. NULL on failure. */
    const char *(*field_of)(const mb_ruleset *rules, const char *input, const char *name,
                            mb_arena *arena, mb_error *error);

    /* For a worker, which has the maze but for its grid. `plain` is its plain file, or its map. */
    void (*pack)(text *out, const mb_maze *maze, mb_span plain);
    mb_grid (*unpack)(mb_span packed, bool is_map, const mb_maze *maze, mb_arena *arena);

    /* The truth. A form has one of these: the referee proves it, or a judge merely states it. */
    bool (*prove)(mb_proof *proof, const mb_maze *maze, mb_answer *truth, mb_error *error);
    /* Where the rules compute their answer: the searches behind it; or 0, unless all are proved. */
    size_t (*count_searches)(const mb_maze *maze);
    bool (*ask_judge)(const struct puzzle *self, struct batch *work, mb_error *error);

    /* Optional. The mistakes that a solver of it may have made. */
    model_list (*models)(mb_arena *arena, const mb_ruleset *rules);
    /* Optional. For a model: answers its query rightly, but for this maze of mistaken rules. */
    void (*solve_other)(mb_search *search, const mb_maze *mistaken);

    /* Edits, for shrinking. */

    /* A tile that it will not make simpler in this way is returned as it is. */
    mb_value (*simplify)(const mb_ruleset *rules, mb_value tile, simplification how);
    /* These two are only where an input is a text: see mb_board. The first makes the board of an
     * edited text, and puts right any size that it states. False if it is no input. */
    bool (*retext)(const mb_ruleset *rules, const mb_board *before, const char *edited,
                   mb_arena *arena, mb_board *board);
    /* Whether `mend` carries an edit of the tiles into the text. */
    bool (*writes_tiles)(const mb_ruleset *rules, const mb_board *board);
    /* Changes an edited board as little as will make it keep what the program was promised. False
     * if nothing will. */
    bool (*mend)(const mb_ruleset *rules, const input_promises *promised, const mb_board *before,
                 mb_board *edited, mb_arena *arena);

    /* Its identity. The built-in form has only the flag, since it stands for several rule sets. */
    const char *flag;         /* that names it, with the name of its rules as the value */
    const mb_ruleset *rules;  /* with their usual settings */
    const mb_family *family;  /* the only one that draws its inputs */
    const mb_alphabet *tiles; /* its own, which need be neither wall nor floor */
    uint64_t hash;            /* of the text that states it, wherever that is kept; or 0 */
    const char *source;       /* where it was published */
    size_t part_count;        /* if not 0, its first setting is the part */
    /* NULL unless it has optional parts, which that count leaves out. They belong to this second
     * puzzle of the same name, with inputs that suit every part. To choose one is to move there. */
    const struct puzzle *whole;

    /* Its inputs. */
    LIST(mb_board) examples; /* so these are legal */
    uint32_t cost;           /* of making and judging one, where that of a plain maze is 1 */
    file_style style;        /* of the real ones */
    const char *caveat;      /* how its random ones are unlike those; or NULL */
    bool draws_real_inputs;  /* by its own account, and not by a guess */
    bool draws_two_kinds;    /* those, and merely legal ones that are unlike them */
    bool draws_merely_legal; /* for a recipe's `anywhere`, in place of moving the ends */
    bool always_has_path;    /* even in those */
    bool finds_own_ends;     /* among its tiles, so a query gives none */
    bool takes_settings;     /* as a part of the input, so a program may be told them */
    bool has_free_moves;     /* which may lead anywhere, so points do not tell which were made */
    bool lists_states;       /* when a maze is built, so there is no parsing for a solver to do */
    bool may_shrink_past_promises; /* if a model vouches that the failure stays the same */

    const void *own; /* the form's */
} puzzle;

/* NULL stands for the built-in rules that a file may show. */
const puzzle *puzzle_of(const mb_ruleset *rules);

static inline const puzzle *puzzle_of_maze(const mb_maze *maze)
{
    return puzzle_of(mb_ruleset_of(maze->rules));
}

/* For the forms. The second makes a puzzle with copies of a table and of a rule set that has an
 * alphabet, and with a family of the same name. */
extern const puzzle built_in_puzzle;
puzzle *new_puzzle(mb_arena *arena, const puzzle *table, const mb_ruleset *rules);

/* Water becomes wall. Ends that the puzzle finds for itself are left in the corners, so that equal
 * inputs are equal boards. */
mb_board board_of(mb_arena *arena, const mb_maze *maze);

/* Whether a board can stand for it: on wall and floor, marks need two open tiles. */
bool can_be_shown(const mb_maze *maze);

/* These call the table, or do without where it has no such function. */
bool find_breach(const mb_ruleset *rules, const mb_board *board, mb_arena *arena,
                 const char **breach, mb_error *error);
size_t effort_of(const mb_maze *maze);

/* Whether the part has an edit, and that would change nothing. */
bool is_edited(const mb_ruleset *rules, const mb_board *board);

/* What a proof under these rules takes on trust, as " if ..."; or "". */
const char *proviso_of(const mb_ruleset *rules);

/* Whether an answer is computed, or proved only with a proviso. */
static inline bool rests_on_script(const mb_ruleset *rules)
{
    return rules && (rules->computes_answer || rules->sees_cost);
}

/* A proof that keeps within the memory budget, and fails at Ctrl-C. */
mb_proof *new_proof(void);
void free_proof(mb_proof **proof);

/* Declares one that is freed when its block is left. NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define SCRATCH_PROOF(name) __attribute__((cleanup(free_proof))) mb_proof *name = new_proof()

/* How a tile is written, under rules that have weights or tiles of their own. */
phrase spell_tile(const mb_ruleset *rules, mb_value value);

/* A weight; 1 more than a puzzle's own number, so that 0 has a logarithm; or a character's rank. */
double heaviness_of(const mb_ruleset *rules, mb_value value);

mb_span write_input(mb_arena *arena, const file_style *style, const mb_ruleset *rules,
                    const mb_board *board);

/* In the puzzle's own tiles, as `gen` writes it. */
static inline mb_span write_plain(mb_arena *arena, const mb_ruleset *rules, const mb_board *board)
{
    return write_input(arena, &(file_style){0}, rules, board);
}

#endif
