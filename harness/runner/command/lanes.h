/* The inside of a command's runner. A lane is a place for one copy of the command to run: a folder
 * and a file for its maze. */
#ifndef LANES_H
#define LANES_H

#include "harness/output/format.h"
#include "harness/output/pattern.h"
#include "harness/runner/outside.h"
#include "harness/runner/trials.h"
#include "harness/support/process.h"

typedef struct lane {
    const char *folder; /* to run in, or NULL */
    const char *maze;   /* the path of its maze */
    const char *argv[4];
    mb_arena for_maze; /* the command line and the file */
} lane;

/* The user's file for a part that is not being checked. */
typedef struct other_file {
    mb_span content; /* empty if it is not there */
    bool is_edited;  /* as in a style */
} other_file;

typedef struct command_runner {
    runner base;
    outside_options command;
    const char *scratch;
    other_file *other_files; /* one for each that the command has */
    lane *lanes;
    pattern *filter;   /* or NULL */
    bool skips_filter; /* which was meant for another program */
    trial_set trials;
    output_format format;
    bool answers_on_stderr;
} command_runner;

/* Makes the scratch folder, with a lane for each job. */
bool open_lanes(command_runner *self, mb_error *error);
void close_lanes(command_runner *self);

/* Replaces {} by the path, {from} and {to} by the ends as X,Y, and {KEY} by a script's setting. */
const char *fill_in(mb_arena *arena, const char *command, const char *path, const mb_maze *maze);

/* Puts the query's maze where the command will look for it, and gives the job that runs it. */
bool stage_maze(const command_runner *self, lane *own, const query *asked, job *task,
                mb_error *error);

/* Told of each job as it ends. Its output lasts only for the call. */
typedef void job_handler(void *context, size_t query, const job *ended);

/* Runs the command on the queries for which `wanted` is true. The handler may unmark some. */
bool run_lanes(const command_runner *self, const batch *work, const bool *wanted,
               job_handler *handle, void *context, mb_error *error);

/* learn_output() for a command. One that only ever crashes is no error here. */
bool learn_from_trial_runs(runner *self, extent like, trial_findings *found, mb_error *error);

/* The part of a job's output that answers are read from. */
mb_span answers_in(mb_arena *arena, const command_runner *self, const job *ended);

/* What the job's end and its output say. It lasts as long as the output. */
outcome outcome_of_job(const command_runner *self, const query *asked, const job *ended);

#endif
