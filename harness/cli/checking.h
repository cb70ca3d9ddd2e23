/* What `check` and `shrink` share: choosing the solvers, and telling what was found. */
#ifndef CHECKING_H
#define CHECKING_H

#include "harness/check/checker.h"
#include "harness/check/coverage.h"
#include "harness/cli/class/grade.h"
#include "harness/cli/command.h"
#include "harness/explanation/explanation.h"

#define TESTED_FLAGS                                                                          \
    "What to test: cmd call serve gppc plugin solvers solver against\n"                       \
    "How to run it: dir input-file like args pattern bound timeout memory jobs\n" RULES_FLAGS \
    "tiles\n"

#define CHECK_IS_INCOMPLETE "the check is incomplete"

enum { DEFAULT_MAZES = 300 };

/* What the flags come to, or else the defaults. */
size_t jobs_for(const options *given);
answer_options program_options(const options *given);
double shrinking_seconds(const options *given);
const char *out_folder(const options *given);

/* The flags that make another check ask this solver in the same way, each after a space. */
const char *flags_to_repeat(const options *given, const runner *tested);

/* "15x9"; NULL for a zero size. */
const char *size_text(mb_arena *arena, extent size);

/* One must be named, or be the only solver of the plugins. */
bool choose_one_solver(options *given, const char *command_name, mb_error *error);

/* Adds a tally for each solver. A program's output is learnt first, which may take a few seconds.
 */
bool open_runners(const options *given, checker *check, mb_error *error);
void close_runners(checker *check);

typedef enum part_sighting {
    NOT_PRINTED,
    NEVER_CHANGES_ANSWER,
    MOSTLY_WRONG,
    OFTEN_RIGHT
} part_sighting;

/* What the program's output on trial mazes holds of this part. It says nothing. */
part_sighting look_for_part(const options *given, checker check, const mb_ruleset *part);
void hint_at_other_file(size_t part);

typedef struct part_check {
    const mb_ruleset *rules; /* NULL if none were chosen */
    strings files;
} part_check;

typedef LIST(part_check) part_check_list;

/* The parts that a check is to try, which are at least one. The account gets those that the user
 * might miss. */
part_check_list choose_parts(const options *given, const checker *blank, account *left_out);

/* Says which mazes are to be checked, once the runners are open. */
typedef bool supply_planner(const options *given, checker *check, mb_error *error);
bool plan_supply(const options *given, checker *check, mb_error *error);

/* Narrows the mix, and gives it its smallest mazes and the settings to vary. */
bool plan_drawing(const options *given, checker *check, mb_error *error);

/* Completes "The grids ..."; or NULL if the puzzle knows what is legal. */
const char *guess_behind(const checker *check);

/* Shows a grid and asks whether it is legal, if most fail and the puzzle only guesses what is. */
void ask_whether_legal(const checker *check, const tally *score);

/* Aims at the known mistakes too, unless the check is meant to be short. */
bool run_planned_check(checker *check, mb_error *error);

/* Of the first solver that was stopped, unless any has a wrong answer, which matters more. Tells
 * whether there is an explanation. Its want changes no verdict, but its mazes are judged. The
 * caller frees the meter. */
bool explain_first_hang(const options *given, checker *check, explanation *hang);

/* Runs a copy of the checker for each part of the rules, or just once, and tells the verdicts.
 * Without a planner it takes its files alone, and a hang is a failure to shrink. `result` is for
 * one program among several, and is otherwise NULL. */
conclusion check_each_part(const options *given, checker blank, supply_planner *plan, grade *result,
                           mb_error *error);

/* The same, on the files and the random mazes that the options ask for. */
conclusion check_supply(const options *given, grade *result, mb_error *error);

/* Completes "Every answer ...". Of one that a script computes, only the searches are proved. */
const char *how_it_is_right(mb_arena *arena, const checker *check);

/* Its first failure of each kind, in the order in which they are told. */
failure_list failures_to_examine(mb_arena *arena, const tally *score, bool shrinks_hangs);

/* Whether its maze was built for a rare mistake, and the solver is meant for real inputs. */
bool is_unlikely(const tally *score, const failure *first);

/* Whether a smaller maze would tell anything. */
bool is_maze_to_blame(const tally *score, const failure *first);

void say_failure(const tally *score, const failure *first, bool is_first_kind);

/* The verdict, and all failures but those of the culprit that are about to be examined. */
void say_findings(const options *given, const checker *check, account unchecked,
                  const tally *culprit);

bool check_any_was_judged(const options *given, const checker *check, mb_error *error);

/* Tells the verdicts, and makes a counterexample of each kind of failure of the first solver
 * that has any. With `shrinks_hangs`, a hang is one if there is no other. `hang` is told too,
 * unless it is NULL. The summary for --json is left to the caller, since a later part may add to
 * its account. */
conclusion conclude_check(const options *given, const checker *check, account unchecked,
                          bool shrinks_hangs, const explanation *hang, json_t **summary,
                          mb_error *error);

json_t *summary_of(const options *given, const checker *check);

/* It adds the account of all the parts so far, and frees the summary. */
void say_summary(const options *given, json_t *summary, account unchecked);

void say_account(const options *given, account unchecked);

/* With --against, a second program takes the referee's place, and a disagreement is the fault. */
conclusion compare_programs(const options *given, uint64_t random_count, mb_error *error);

/* Stores the tallies of a shard in the --out folder. */
bool keep_shard(const options *given, const checker *check, account unchecked, mb_error *error);

/* The JSON line for a check that ended before anything was checked. */
void say_nothing_checked(const options *given, const mb_error *error);

#endif
