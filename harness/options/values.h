/* How the value of each type of option is read. Each comment gives the type of the field. */
#ifndef VALUES_H
#define VALUES_H

#include "harness/options/options.h"

value_parser as_switch;    /* bool; in a suite, yes or no */
value_parser as_string;    /* const char *, which may not be empty */
value_parser as_any_text;  /* const char *, which may */
value_parser as_command;   /* const char *; in a suite, to the end of its line */
value_parser as_outside;   /* outside_options: as a command; the option's name is the form's flag */
value_parser as_path;      /* const char *; in a suite, from its folder */
value_parser as_one_more;  /* strings */
value_parser as_names;     /* strings */
value_parser as_files;     /* strings, of paths that exist */
value_parser as_whole;     /* uint64_t */
value_parser as_positive;  /* double */
value_parser as_loops;     /* uint32_t: a percentage, in thousandths */
value_parser as_extent;    /* extent */
value_parser as_extents;   /* extent_list */
value_parser as_processes; /* process_timing */
value_parser as_point;     /* given_point */
value_parser as_shard;     /* shard */
value_parser as_rules;     /* const mb_ruleset * */
value_parser as_family;    /* const mb_family * */
value_parser as_setting;   /* ruleset_list; the option's name is the setting's key */
value_parser as_settings;  /* ruleset_list; KEY=VALUE */

#endif
