/* What text_pattern.c learns of each passage, and text_lookalikes.c keeps. */
#ifndef LIKENESS_TEXT_TRAITS_H
#define LIKENESS_TEXT_TRAITS_H

#include "harness/likeness/text_pattern.h"

enum { MOST_FIELDS = 6, MOST_LIMITS = 6, NO_LIMIT = -1, SHORT_LIST = 12 };

/* Of the numbers in one column. Each stays so far below each limit: by 1, by 0, or NO_LIMIT. */
typedef struct column {
    int64_t least, most;
    int64_t margins[MOST_LIMITS];
    bool follows_limit; /* which it comes so near that it may grow with it, past its most */
    bool is_side;
} column;

/* What may be true of a line, as bits. Its numbers are taken in pairs, as points. */
enum {
    IS_STRAIGHT = 1 << 0, /* from each point to the next: level, upright or diagonal */
    IS_AXIAL = 1 << 1,    /* and never diagonal */
    HAS_LENGTH = 1 << 2,
    IS_NOT_LEAST = 1 << 3, /* in every column, as the start of a walk would be */
    IS_NOT_MOST = 1 << 4,
    FIRST_READING = 5, /* a bit for each way to read the points: all are on one kind of tile */
    READINGS = 4,
    ON_TILES = ((1 << READINGS) - 1) << FIRST_READING,
    FIRST_ORDER = FIRST_READING + READINGS /* and for each two columns: the earlier is no greater */
};

typedef struct passage_traits {
    size_t period; /* after which the columns of a line repeat */
    column columns[MOST_FIELDS];
    uint32_t of_lines;
    int64_t tiles[READINGS]; /* under its points, where the grid has only a few kinds */
    line_list sorted;        /* its lines, by their spelling */
    bool has_distinct_lines;
    bool is_pair;          /* of lines, such as a start and a goal, and so no list of any length */
    bool has_fixed_length; /* of a word */
} passage_traits;

/* Numbers that may bound those of other lines: the sides of the grid, and those of a heading. */
typedef struct limit_list {
    int64_t of[MOST_LIMITS];
    size_t count;
} limit_list;

/* One passage of a text that follows the pattern, beside the example's passage, its model. */
typedef struct matched_passage {
    const text_layout *layout;
    passage *own;
    const passage *model;
    const passage_traits *traits;
    limit_list limits;
} matched_passage;

matched_passage match_passage(const text_pattern *like, const text_layout *layout, size_t index);

/* The greatest number that the column may have under these limits. */
int64_t most_within(const column *own, const limit_list *limits);

/* Whether the line keeps the traits of its passage. */
bool fits_line(const matched_passage *self, const text_line *line);

#endif
