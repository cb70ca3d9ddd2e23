#include "harness/support/table.h"

#include "harness/support/console.h"
#include "harness/support/escape.h"

table new_table(mb_arena *arena, const char *heading)
{
    table self = {.arena = arena, .alignments = {.arena = arena}};
    strings titles = {0};
    split(arena, heading, "|", &titles);
    EACH (title, titles)
        add_column(&self, **title, *title + 1);
    return self;
}

void add_column(table *self, char alignment, const char *title)
{
    put_char(&self->alignments, alignment);
    self->columns++;
    add_cell(self, title);
}

void add_cell(table *self, const char *content)
{
    PUSH(self->arena, self->cells, printable(self->arena, content));
}

void end_row(table *self)
{
    while (self->cells.count % self->columns != 0)
        add_cell(self, "");
}

void drop_blank_columns(table *self, size_t fixed)
{
    bool *is_used = NEW(self->arena, bool, self->columns);
    for (size_t i = 0; i < self->cells.count; i++)
        is_used[i % self->columns] |= i < self->columns ? i < fixed : *self->cells.items[i] != '\0';
    KEEP_IF(cell, self->cells, is_used[(size_t)(cell - self->cells.items) % self->columns]);
    text alignments = {.arena = self->arena};
    for (size_t column = 0; column < self->columns; column++)
        if (is_used[column])
            put_char(&alignments, self->alignments.bytes[column]);
    self->alignments = alignments;
    self->columns = alignments.length;
}

static bool is_right_aligned(const table *self, size_t cell)
{
    return self->alignments.bytes[cell % self->columns] == '>';
}

static bool ends_row(const table *self, size_t cell)
{
    return (cell + 1) % self->columns == 0;
}

static size_t width_of(const char *string)
{
    size_t width = 0;
    for (; *string; string++)
        width += (*string & 0xc0) != 0x80;
    return width;
}

static void put_plain_row(text *out, const table *self, const char *const *cells,
                          const size_t *widths)
{
    size_t owed = 0; /* spaces, which are written only when something follows them */
    for (size_t column = 0; column < self->columns; column++) {
        const size_t spare = widths[column] - width_of(cells[column]);
        const bool is_right = is_right_aligned(self, column);
        owed += is_right ? spare : 0;
        if (*cells[column]) {
            put_repeated(out, ' ', owed);
            put(out, cells[column]);
            owed = 0;
        }
        owed += 2 + (is_right ? 0 : spare);
    }
    put_char(out, '\n');
}

static void put_plain_table(text *out, const table *self)
{
    size_t *widths = NEW(self->arena, size_t, self->columns);
    for (size_t column = 0; column < self->columns; column++)
        for (size_t i = column; i < self->cells.count; i += self->columns)
            widths[column] = MB_MAX(widths[column], width_of(self->cells.items[i]));
    for (size_t i = 0; i < self->cells.count; i += self->columns)
        put_plain_row(out, self, self->cells.items + i, widths);
}

static const char *html_of_cell(const table *self, size_t cell)
{
    const char *content = for_markup(self->arena, self->cells.items[cell]);
    const size_t row = cell / self->columns;
    if (cell % self->columns > 0 || row == 0 || row > self->links.count)
        return content;
    return format(self->arena, "<a href=\"%s\">%s</a>",
                  for_markup(self->arena, self->links.items[row - 1]), content);
}

void put_html_table(text *out, const table *self)
{
    put(out, "<div class=\"wide\"><table>\n");
    const char *tag = "th";
    for (size_t i = 0; i < self->cells.count; i++) {
        tag = i > 0 && ends_row(self, i - 1) ? "td" : tag;
        putf(out, "%s<%s%s>%s</%s>%s", i == 0 || ends_row(self, i - 1) ? "<tr>" : "", tag,
             is_right_aligned(self, i) ? " class=\"number\"" : "", html_of_cell(self, i), tag,
             ends_row(self, i) ? "</tr>\n" : "");
    }
    put(out, "</table></div>\n");
}

void put_markdown_table(text *out, const table *self)
{
    for (size_t i = 0; i < self->cells.count; i++) {
        putf(out, "| %s %s", for_markdown(self->arena, self->cells.items[i]),
             ends_row(self, i) ? "|\n" : "");
        if (i + 1 != self->columns)
            continue;
        for (size_t column = 0; column < self->columns; column++)
            put(out, is_right_aligned(self, column) ? "|--:" : "|---");
        put(out, "|\n");
    }
}

void put_csv_table(text *out, const table *self)
{
    for (size_t i = 0; i < self->cells.count; i++)
        putf(out, "%s%c", for_csv(self->arena, self->cells.items[i]),
             ends_row(self, i) ? '\n' : ',');
}

/* A title's unit goes on a second line, since a paper is narrow. */
static const char *latex_of_cell(const table *self, size_t cell)
{
    const char *content = for_latex(self->arena, self->cells.items[cell]);
    const size_t row = cell / self->columns;
    const char *aside = row == 0 ? strstr(content, " (") : NULL;
    return aside ? format(self->arena, "\\shortstack[r]{%.*s\\\\%s}", (int)(aside - content),
                          content, aside + 1)
                 : content;
}

void put_latex_table(text *out, const table *self)
{
    enum { ROWS_ON_A_PAGE = 40 };
    const bool is_long = self->cells.count > ROWS_ON_A_PAGE * self->columns;
    const char *environment = is_long ? "longtable" : "tabular";
    putf(out, "%% Needs \\usepackage{booktabs%s}.\n\\begin{%s}{", is_long ? ",longtable" : "",
         environment);
    for (const char *side = string_of(&self->alignments); *side; side++)
        put_char(out, *side == '>' ? 'r' : 'l');
    put(out, "}\n\\toprule\n");
    for (size_t i = 0; i < self->cells.count; i++) {
        putf(out, "%s%s", latex_of_cell(self, i), ends_row(self, i) ? " \\\\\n" : " & ");
        if (i + 1 == self->columns)
            put(out, is_long ? "\\midrule\n\\endhead\n" : "\\midrule\n");
    }
    putf(out, "\\bottomrule\n\\end{%s}\n", environment);
}

void say_table(const table *self)
{
    text out = {.arena = self->arena};
    put_plain_table(&out, self);
    say("%s", string_of(&out));
}
