/* What `check` and `shrink` share: choosing the solvers, and telling what was found. */
#ifndef CHECKING_H
#define CHECKING_H

#include "harness/check/checker.h"
#include "harness/cli/command.h"

#define TESTED_FLAGS                                                                          \
    "What to test: cmd call serve gppc plugin solvers solver against\n"                       \
    "How to run it: dir input-file like args pattern bound timeout memory jobs\n" RULES_FLAGS \
    "tiles\n"

enum { DEFAULT_MAZES = 300 };

/* What the flags come to, or else the defaults. */
size_t jobs_for(const options *given);
answer_options program_options(const options *given);
double shrinking_seconds(const options *given);
const char *out_folder(const options *given);

/* "15x9"; NULL for a zero size. */
const char *size_text(mb_arena *arena, extent size);

/* Adds a tally for each solver. A program's output is learnt first, which may take a few seconds.
 */
bool open_runners(const options *given, checker *check, mb_error *error);
void close_runners(checker *check);

/* Whether that has failed only because the program does not print this one of several parts. */
bool lacks_part(const options *given, const checker *check);

typedef conclusion part_checker(const options *given, bool *is_absent, mb_error *error);

/* Calls it for each part of the rules, or just once. */
conclusion check_each_part(const options *given, part_checker *check_part, mb_error *error);

/* Tells the verdicts, and makes a counterexample of each kind of failure of the first solver
 * that has any. With `shrinks_hangs`, a hang is one if there is no other. */
conclusion conclude_check(const options *given, const checker *check, bool shrinks_hangs,
                          mb_error *error);

/* Stores the tallies of a shard in the --out folder. */
bool keep_shard(const options *given, const checker *check, mb_error *error);

/* The JSON line for a check that ended before anything was checked. */
void say_nothing_checked(const options *given, const mb_error *error);

#endif
