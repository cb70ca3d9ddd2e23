#include "maze/base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool mb_fail(mb_error *error, mb_error_kind kind, const char *format, ...)
{
    mb_error fresh = {.kind = kind}; /* apart, since an argument may be the old message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

bool mb_fail_at(mb_error *error, size_t line, size_t column, const char *format, ...)
{
    mb_error fresh = {.kind = MB_BAD_INPUT, .line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
    return false;
}

bool mb_fail_memory(mb_error *error)
{
    return mb_fail(error, MB_CANNOT_FINISH, "out of memory");
}
