/* What a reader is asked, and what it gives. */
#ifndef FORMATS_READING_H
#define FORMATS_READING_H

#include "harness/formats/style.h"

typedef struct given_point {
    bool is_given;
    mb_point at;
} given_point;

/* The rules for a file when none are given, by what its tiles are. */
typedef struct usual_rules {
    const mb_ruleset *for_dots, *for_spaces; /* with #, S and E */
    const mb_ruleset *for_other_legends, *for_weights;
} usual_rules;

typedef struct reading_request {
    const mb_ruleset *rules; /* built-in ones; or NULL, to tell them from the tiles */
    usual_rules usual;
    legend named; /* each is characters, or numbers between commas */
    given_point from, to;
    bool is_example;            /* only its style is wanted, so any ends will do */
    const mb_ruleset *by_flags; /* the rules, if flags have changed a setting of them; or NULL */
    const char *name;           /* of the file, for the notes; or NULL */
    mb_arena *maze_arena;       /* for a tidy file's maze, if it is to outlive the rest; or NULL */
    int32_t tile;               /* the side of one in an image's pixels; or 0 */
    bool ignores_ends;          /* only its tiles are wanted, under built-in rules; no from or to */
    const file_style *like; /* of the puzzle's example, which settles what is in doubt; or NULL */
} reading_request;

/* Whether it is an error if the file does not show them. */
static inline bool needs_ends_of_file(const reading_request *request)
{
    return !request->from.is_given && !request->ignores_ends;
}

typedef struct stated_setting {
    bool is_stated; /* by the file, and by no flag */
    uint64_t value;
} stated_setting;

/* A second reading that is as likely as the one that was taken. */
typedef struct doubt {
    const char *why;         /* completes "it is ambiguous, since"; NULL if there is no doubt */
    const char *name;        /* of that reading, such as "walking" */
    const mb_ruleset *rules; /* that it has; or NULL, if it has these ends */
    given_point from, to;
} doubt;

static inline const char *ends_flags(mb_arena *arena, mb_point from, mb_point to)
{
    return format(arena, "--from %d,%d --to %d,%d", from.x, from.y, to.x, to.y);
}

/* All of it is in the arena, and none of it refers to the file's bytes. */
typedef struct grid_file {
    bool is_tidy; /* a plain file that the library has read: it has a maze, and no board */
    mb_maze maze; /* with the file's own ends, whatever the request's are */
    mb_board board;
    extent size;
    file_style style;
    strings notes;           /* on what was skipped or guessed: whole lines, ready to print */
    const mb_ruleset *rules; /* from read_grid_file() */
    stated_setting settings[MB_MOST_SETTINGS]; /* from read_in_alphabet() */
    doubt doubt;
    bool has_cells;      /* why read_grid_file() has failed: see cells.h */
    mb_alphabet symbols; /* from read_any_grid(): its `names` and `count` */
} grid_file;

#endif
