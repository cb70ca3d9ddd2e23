/* Delta debugging (Zeller and Hildebrandt, 2002) in two dimensions: large edits go before small
 * ones, and all are tried again until none helps. Each makes the grid smaller or its characters
 * commoner, and no grid is tried twice, so it ends. */
#include "harness/against/shrinking.h"

#include <math.h>

#include "harness/support/clock.h"
#include "harness/support/console.h"
#include "harness/support/name_index.h"

enum { MOST_STEPS_FOR_ALL_PAIRS = 12, MOST_CELLS_TO_REFINE = 150, MOST_SUBSTITUTES = 4 };

/* Cuts out the columns and the rows that it spans; or with a `fill`, paints where they cross. */
typedef struct grid_edit {
    int32_t x, y, width, height;
    glyph fill;
} grid_edit;

typedef LIST(grid_edit) edit_list;

typedef struct shrinker {
    program_pair *both;
    grid_shrinking *result;
    grid_habits habits;
    mb_arena *lasting, for_edits, for_batch;
    name_index seen;
    uint64_t started_ns, successes;
    double seconds;
} shrinker;

typedef edit_list edit_lister(shrinker *self, const char_grid *grid, int32_t span);

static edit_list list_cuts(shrinker *self, const char_grid *grid, int32_t span)
{
    const int32_t border = self->habits.border, step = span > 2 ? span : 1;
    const int32_t last_x = grid->width - border - span, last_y = grid->height - border - span;
    edit_list edits = {0};
    if (!self->habits.is_square || grid->width != grid->height) {
        for (int32_t y = last_y; y >= border; y -= step)
            PUSH(&self->for_edits, edits, (grid_edit){0, y, 0, span});
        for (int32_t x = last_x; x >= border; x -= step)
            PUSH(&self->for_edits, edits, (grid_edit){x, 0, span, 0});
        return edits;
    }
    const int32_t steps = last_x < border ? 0 : (last_x - border) / step + 1;
    for (int32_t i = 0; i < steps; i++)
        for (int32_t j = 0; j < steps; j++)
            if (steps <= MOST_STEPS_FOR_ALL_PAIRS || i == j || i + j == steps - 1)
                PUSH(&self->for_edits, edits,
                     (grid_edit){last_x - j * step, last_y - i * step, span, span});
    return edits;
}

static edit_list list_fills(shrinker *self, const char_grid *grid, int32_t span)
{
    const grid_habits *habits = &self->habits;
    const int32_t right = grid->width - habits->border, bottom = grid->height - habits->border;
    const size_t fills = span == 1 && cell_count(grid) <= MOST_CELLS_TO_REFINE
                             ? MB_MIN(habits->ground.count, MOST_SUBSTITUTES)
                             : 1;
    edit_list edits = {0};
    for (int32_t y = habits->border; y < bottom; y += span)
        for (int32_t x = habits->border; x < right; x += span)
            for (size_t i = 0; i < fills; i++) {
                const glyph fill = habits->ground.items[i].character;
                if (span == 1 && fill == *cell_at(grid, x, y))
                    break;
                PUSH(&self->for_edits, edits,
                     (grid_edit){x, y, MB_MIN(span, right - x), MB_MIN(span, bottom - y), fill});
            }
    return edits;
}

/* Where a row or a column is after a cut. */
static int32_t after_cut(int32_t index, int32_t first, int32_t length)
{
    return index < first ? index : MB_MAX(index - length, first);
}

static bool apply_edit(shrinker *self, grid_edit edit, char_grid *edited)
{
    const char_grid *grid = &self->result->best.grid;
    const grid_habits *habits = &self->habits;
    const grid_edit cut = edit.fill ? (grid_edit){0} : edit;
    const extent size = {grid->width - cut.width, grid->height - cut.height};
    if (MB_MIN(size.width, size.height) < 1)
        return false;
    *edited = blank_grid(&self->for_batch, grid, size);
    mb_point *places = NEW(&self->for_batch, mb_point, habits->marks.count + 1);
    for (int32_t y = 0; y < grid->height; y++)
        for (int32_t x = 0; x < grid->width; x++) {
            const glyph old = *cell_at(grid, x, y);
            const mb_point to = {after_cut(x, cut.x, cut.width), after_cut(y, cut.y, cut.height)};
            const bool in_columns = x >= edit.x && x < edit.x + edit.width;
            const bool in_rows = y >= edit.y && y < edit.y + edit.height;
            for (size_t i = 0; i < habits->marks.count; i++)
                places[i] = habits->marks.items[i].character == old ? to : places[i];
            if (edit.fill)
                *cell_at(edited, x, y) =
                    in_columns && in_rows && !is_mark(habits, old) ? edit.fill : old;
            else if (!in_columns && !in_rows)
                *cell_at(edited, to.x, to.y) = old;
        }
    return impose_habits(&self->for_batch, habits, edited, places);
}

static const char *key_of(mb_arena *arena, const char_grid *grid)
{
    return hash_text(arena, hash_bytes(HASH_START + (uint64_t)grid->width, grid->cells,
                                       cell_count(grid) * sizeof(glyph)));
}

static void remember(shrinker *self, const char_grid *grid)
{
    add_name(self->lasting, &self->seen, key_of(self->lasting, grid));
}

static bool has_time(shrinker *self)
{
    self->result->is_out_of_time = seconds_since(self->started_ns) >= self->seconds;
    return !self->result->is_out_of_time;
}

/* The first edit that works wins, so the result does not depend on how many run at once. */
static bool try_edits(shrinker *self, edit_lister *list, int32_t span, mb_error *error)
{
    grid_run *best = &self->result->best;
    const size_t at_once = (self->both->host.command.jobs + 1) / SIDES;
    mb_arena_reset(&self->for_edits);
    edit_list edits = list(self, &best->grid, span);
    for (size_t next = 0; next < edits.count && has_time(self);) {
        mb_arena_reset(&self->for_batch);
        grid_run *runs = NEW(&self->for_batch, grid_run, at_once);
        size_t *sources = NEW(&self->for_batch, size_t, at_once), count = 0;
        for (const size_t end = MB_MIN(edits.count, next + at_once); next < end; next++) {
            runs[count] = (grid_run){best->name, best->habits};
            sources[count] = next;
            count +=
                apply_edit(self, edits.items[next], &runs[count].grid) &&
                find_name(&self->seen, key_of(&self->for_batch, &runs[count].grid)) == NO_PLACE;
        }
        if (!run_programs(self->both, &self->for_batch, runs, count, error))
            return false;
        for (size_t i = 0; i < count; i++) {
            remember(self, &runs[i].grid);
            self->result->tried++;
            if (!is_disagreement(self->both, &runs[i]))
                continue;
            *best = copy_run(self->lasting, &runs[i]);
            self->successes++;
            mb_arena_reset(&self->for_edits);
            edits = list(self, &best->grid, span);
            next = sources[i];
            break;
        }
        show_progress("Shrinking", (uint64_t)seconds_since(self->started_ns),
                      (uint64_t)ceil(self->seconds));
    }
    return true;
}

/* Spans are powers of two, so all but the last keep the parity of a maze's rows. */
static bool try_each_span(shrinker *self, edit_lister *list, mb_error *error)
{
    const char_grid *grid = &self->result->best.grid;
    int32_t span = 1;
    while (2 * span < MB_MAX(grid->width, grid->height))
        span *= 2;
    for (; span > 0; span /= 2)
        if (!try_edits(self, list, span, error))
            return false;
    return true;
}

bool shrink_disagreement(program_pair *both, mb_arena *arena, double seconds,
                         grid_shrinking *result, mb_error *error)
{
    shrinker self = {
        both, result, *result->best.habits, arena, .started_ns = now_ns(), .seconds = seconds};
    self.habits.marks.items = NULL;
    self.habits.marks.count = self.habits.marks.capacity = 0;
    EACH (mark, result->best.habits->marks)
        if (!mark->is_dispensable)
            PUSH(arena, self.habits.marks, *mark);
    remember(&self, &result->best.grid);
    bool ok = true;
    for (uint64_t before = UINT64_MAX; ok && before != self.successes && has_time(&self);) {
        before = self.successes;
        ok = try_each_span(&self, list_cuts, error) &&
             (before != self.successes || try_each_span(&self, list_fills, error));
    }
    hide_progress();
    mb_arena_free(&self.for_edits);
    mb_arena_free(&self.for_batch);
    return ok;
}
