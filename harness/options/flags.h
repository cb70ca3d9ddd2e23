/* Options from the command line. */
#ifndef FLAGS_H
#define FLAGS_H

#include "harness/options/options.h"

typedef struct flag_group {
    const char *title;
    option_list flags;
} flag_group;

typedef LIST(flag_group) flag_groups;

/* Each line is a group: a title and a colon if it has one, and then names between spaces. The last
 * group gains --help. */
flag_groups group_flags(mb_arena *arena, const char *names);

/* The options with these names, which are between spaces, and --help. */
option_list flags_named(mb_arena *arena, const char *names);

/* Whether the arguments name something that may bring rules of its own, such as a suite. */
typedef bool arguments_test(const options *given);

/* `argv[0]` is the command's name. Loads the plugins that are named. If the test holds, the
 * settings of rules are left for apply_flags(). The test may be NULL. */
bool parse_flags(option_list allowed, arguments_test *defers_settings, int argc, char **argv,
                 options *given, mb_error *error);

bool has_flag(const options *given, const char *name);

/* Applies the flags that were given to other values, such as a study's, so that they win. */
bool apply_flags(const options *given, options *values, mb_error *error);

/* The --cmd, --serve, --call or --gppc of each solver. */
assignment_list outside_flags(const options *given);

/* For a command that heeds only the last of those. Fails if any names another solver. */
bool check_single_outside(const options *given, mb_error *error);

/* Where the rules have a point called `from` or `to` as a setting, that option sets it. */
void take_ends_as_settings(options *given);

#endif
