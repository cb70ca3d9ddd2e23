/* Finds the rows of a grid in a text that may also hold a title, a Markdown fence, comments and
 * blank lines. Each line gets a use here: it is a row, or is passed over for a reason.
 *
 * Whether a space is a tile often shows only in the rows. So a reader finds the rows, looks at
 * them, and then has them trimmed. */
#ifndef MB_ROWS_H
#define MB_ROWS_H

#include "maze/formats/lines.h"

typedef enum mb_other_tiles {
    MB_NO_OTHER_TILES,
    MB_FEW_OTHER_TILES, /* such as the letters that the middle row has */
    MB_ANY_OTHER_TILES
} mb_other_tiles;

/* What a reader knows of the characters in its rows. */
typedef struct mb_tile_set {
    const char *certain;  /* these speak for a row */
    const char *possible; /* these are as likely in prose */
    mb_other_tiles others;
} mb_tile_set;

typedef enum mb_line_use {
    MB_ROW,
    MB_BLANK_LINE,
    MB_DOUBLE_SPACING,
    MB_COMMENT,
    MB_FENCE,
    MB_PROSE,
    MB_CODE, /* that holds the grid, and says nothing of its own */

    /* Only a reader gives these uses. */
    MB_SIZE_LINE,
    MB_EMPTY_CELLS, /* of a spreadsheet */
    MB_STATEMENT,   /* of a setting, an end or the size, which has been used */
    MB_DATA         /* numbers or strings that have not */
} mb_line_use;

typedef struct mb_line {
    mb_span text;  /* without what was taken off */
    size_t number; /* from 1 */
    size_t indent; /* the blanks that were taken off */
    mb_line_use use;
    bool has_comment;
} mb_line;

typedef enum mb_spaces {
    MB_SPACE_IS_NO_TILE,
    MB_SPACE_IS_FLOOR, /* so rows keep the spaces at their ends */
    MB_SPACE_IS_ICE    /* and so is every blank line in the maze, and any line of spaces by it */
} mb_spaces;

/* All the lines of a text. At least one is a row. */
typedef struct mb_account {
    mb_line *lines, *end;
    bool is_quotation;
    mb_spaces spaces; /* as it was trimmed */
} mb_account;

/* The rows run from the first line that looks like one to the last. So a damaged row is kept, for
 * the reader to refuse, and so is a blank line among them until they are trimmed. */
bool mb_find_rows(mb_arena *arena, mb_lines text, const mb_tile_set *tiles, mb_account *account,
                  mb_error *error);

/* For a grid in the text of a program, which must be a part of `text`. It stands as one row, and
 * what shares its first and last line is code. */
bool mb_account_around(mb_arena *arena, mb_span text, mb_span grid, mb_account *account,
                       mb_error *error);

/* Takes off double spacing, an indent and trailing blanks, as far as they are no tiles. Refuses
 * any other blank line. */
bool mb_trim_rows(mb_account *account, mb_spaces spaces, mb_error *error);

/* Tells the reader's `warn` of each thing that was passed over or taken off. */
void mb_warn_of_skipped(const mb_reader *reader, const mb_account *account);

/* The first row from this line on; or NULL. */
mb_line *mb_row_from(const mb_account *account, mb_line *line);
mb_line *mb_last_row(const mb_account *account);

/* The size line, or else the first row. */
mb_line *mb_top_line(const mb_account *account);

static inline mb_line *mb_first_row(const mb_account *account)
{
    return mb_row_from(account, account->lines);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `row` is a name that is declared */
#define MB_EACH_ROW(row, account) \
    for (mb_line *row = mb_first_row(account); row; row = mb_row_from(account, row + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
