/* How a file is written, so that other mazes can be written like it. */
#ifndef STYLE_H
#define STYLE_H

#include "harness/support/text.h"
#include "harness/support/units.h"
#include "maze/board.h"

/* The spelling of each kind of tile. Any may be NULL. */
typedef struct legend {
    const char *wall, *floor, *start, *goal;
} legend;

static inline bool has_legend(const legend *named)
{
    return named->wall || named->floor || named->start || named->goal;
}

typedef enum file_kind {
    PLAIN_TEXT,
    OTHER_TEXT,
    MOVING_AI_MAP,
    PNG_IMAGE,
    BINARY_PGM,
    TEXT_PGM
} file_kind;

/* How a line above the rows states their size, and how a file shows its start and goal. */
typedef enum size_line { NO_SIZE, ROWS_FIRST, COLUMNS_FIRST, ONE_SIDE } size_line;
typedef enum ends_shown { BY_MARKS, BY_GAPS, NOT_SHOWN, BY_POINTS } ends_shown;

/* A place in the text round a grid where each maze has a number of its own. The settings follow the
 * first in their order. */
typedef enum slot_kind {
    FROM_COLUMN,
    FROM_ROW,
    TO_COLUMN,
    TO_ROW,
    WIDTH_SLOT,
    HEIGHT_SLOT,
    FIRST_SETTING
} slot_kind;

typedef struct style_slot {
    size_t offset;
    slot_kind kind;
} style_slot;

typedef LIST(style_slot) slot_list;

/* A zeroed style is plain: the rule set's own tiles, as `gen` writes them. */
typedef struct file_style {
    file_kind kind;
    bool lacks_last_newline;
    bool has_crlf;      /* never as it is read, but for a program that needs it */
    bool is_trimmed;    /* its rows have lost the spaces at their ends */
    ends_shown ends;    /* but plain weights never show theirs */
    bool is_walled;     /* all round, which a program may rely on */
    bool has_side_gaps; /* left and right, and not top and bottom */
    bool is_square;
    bool is_edited; /* by hand, as a part of its puzzle says to */

    int32_t tile; /* of an image: the side of one in pixels */

    /* The rest is for OTHER_TEXT: the head, the size line, the tiles with their separators, and the
     * tail, which stops short of the last newline. */
    const char *head, *between_tiles, *between_rows, *tail;
    slot_list head_slots, tail_slots;
    size_line size;
    const char *between_sides;
    legend tiles;      /* with any quotes. Under weights a NULL wall says that the file has none. */
    const char *quote; /* round a weight, or a tile that the legend lacks */
    mb_value heaviest;
    bool is_pasted; /* the head and the tail are source code round a maze */

    /* If the walls lie between cells: the characters across one, and that at its corners. */
    int32_t cell_width;
    char post;

    /* Where the style comes from, and the flags that read such a file without a guess. Each is NULL
     * if it is plain. */
    const char *example, *flags;
} file_style;

/* Whether the file states a size, and that does not show which side comes first. */
bool needs_square(const file_style *style);

/* A bit for each setting, by its place, that the file states beside its grid. */
uint32_t settings_shown(const file_style *style);

/* With its dot. */
const char *extension_of(const file_style *style);

#endif
