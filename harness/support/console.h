/* Results go to standard output; warnings and progress go to standard error. Colour and progress
 * bars appear only on a terminal. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include "harness/support/text.h"

/* A file's name or a program's output must not drive the terminal. So these show each control
 * character, but for newline and tab, as an escape such as \u001b. */
void say(const char *pattern, ...) MB_PRINTF(1, 2);  /* to standard output */
void note(const char *pattern, ...) MB_PRINTF(1, 2); /* one line to standard error */

/* To standard output, byte for byte: for a picture with our own colours, or a file's content. Any
 * user's text in it must have been made printable(). */
void say_verbatim(mb_span bytes);

void mute_notes(bool is_muted); /* such calls may nest */

/* Between these, all that is said or noted is kept and not printed. Progress is still shown, after
 * the label. */
void begin_transcript(const char *label);
const char *end_transcript(mb_arena *arena);

/* Shows a bar that the next output erases. Off a terminal it prints a line now and then. It is a
 * progress_handler. */
void show_progress(const char *activity, uint64_t done, uint64_t total);
void hide_progress(void);

/* Whether standard output is a terminal, and NO_COLOR is not set. */
bool wants_colour(void);

/* Keeps standard output for say() alone. Whatever else this process or a worker prints there goes
 * to standard error from now on. Call it before anything is said. */
bool reserve_output(mb_error *error);

/* Fails if anything written to standard output has been lost. */
bool check_output(mb_error *error);

/* Moves the error's line and column into its message, after the file's name. Returns false. */
bool locate(mb_error *error, const char *file);

/* Puts "context: " before the error's message. Returns false. */
bool explain(mb_error *error, const char *context);

#endif
