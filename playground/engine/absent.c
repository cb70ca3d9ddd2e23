/* What the page does without, since it would need Lua, libpng or another process. Each function
 * takes the place of the harness's own, or the system's. */
#include <errno.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "harness/formats/image.h"
#include "harness/formats/image_writer.h"
#include "harness/picture/painter.h"
#include "harness/puzzle/catalogue.h"
#include "harness/runner/profile.h"
#include "maze/formats/lines.h"

strings catalogue_names(mb_arena *arena)
{
    (void)arena;
    return (strings){0};
}

bool is_puzzle_name(const char *name)
{
    return ends_with(name, ".lua");
}

const puzzle *find_puzzle(const char *name, bool checks_examples, mb_error *error)
{
    (void)checks_examples;
    mb_fail(error, MB_BAD_INPUT,
            "this needs the puzzle '%.100s', and only the program has puzzles in Lua", name);
    return NULL;
}

bool is_image(mb_span file)
{
    return mb_starts_with(file, "\x89PNG") || mb_starts_with(file, "P5") ||
           mb_starts_with(file, "P2");
}

bool decode_image(mb_arena *arena, mb_span file, decoded_image *image, mb_error *error)
{
    (void)arena, (void)file, (void)image;
    return mb_fail(error, MB_BAD_INPUT, "this is an image, and only the program reads those");
}

/* No style is an image's unless one has been read. */
mb_span write_image(mb_arena *arena, const file_style *style, const mb_board *board)
{
    (void)arena, (void)style, (void)board;
    abort();
}

mb_span mosaic_as_png(mb_arena *arena, const mosaic *pixels, const palette *inks)
{
    (void)arena, (void)pixels, (void)inks;
    return (mb_span){0};
}

#ifdef __EMSCRIPTEN__
pid_t wait4(pid_t child, int *status, int options, struct rusage *usage)
{
    (void)child, (void)status, (void)options, (void)usage;
    errno = ECHILD;
    return -1;
}
#endif

bool profile_solver(runner *tested, const query *asked, double seconds, mb_arena *arena,
                    hot_lines *found, mb_error *error)
{
    (void)tested, (void)asked, (void)seconds, (void)arena, (void)error;
    *found = (hot_lines){0};
    return true;
}
