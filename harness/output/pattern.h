/* A user's regular expression for the answers in a program's output. */
#ifndef PATTERN_H
#define PATTERN_H

#include <regex.h>

#include "harness/support/text.h"

typedef struct pattern {
    regex_t by_line, across_lines;
} pattern;

/* POSIX extended syntax, with \d, \s, \w, their capitals, \n and \t. The caller frees it. */
bool compile_pattern(pattern *compiled, const char *source, mb_error *error);
void free_pattern(pattern *compiled);

/* A line "group1: ..." for the first group of each match, "group2: ..." for the second, and so on.
 * Without groups the whole match is the first. The output must end in NUL. */
mb_span matched_groups(mb_arena *arena, const pattern *compiled, mb_span output);

#endif
