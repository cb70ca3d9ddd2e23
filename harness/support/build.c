#include "harness/support/build.h"

#include "harness/support/files.h"
#include "harness/support/system.h"

const char *shipped_folder(mb_arena *arena, const char *kind)
{
    const char *own = folder_of(arena, own_path(arena));
    const char *in_build = format(arena, "%s/share/%s", own, kind);
    return real_path(arena, is_folder(in_build)
                                ? in_build
                                : format(arena, "%s/%s/%s", own, this_build.installed_data, kind));
}
