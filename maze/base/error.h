/* Errors are values: a function that can fail returns false or NULL and fills an mb_error. */
#ifndef MB_ERROR_H
#define MB_ERROR_H

#include <stdbool.h>
#include <stddef.h>

/* Marks the names that the shared library exports. */
#define MB_API __attribute__((visibility("default")))
#define MB_PRINTF(text, first) __attribute__((format(printf, text, first)))

typedef enum mb_error_kind {
    MB_BAD_INPUT = 1, /* the caller or a file is at fault */
    MB_CANNOT_FINISH  /* memory, the disk or a tool is at fault */
} mb_error_kind;

typedef struct mb_error {
    mb_error_kind kind;
    size_t line, column; /* from 1; 0 where the fault has no such place */
    char message[1024];
} mb_error;

/* Each fills `error` and returns false, so that a caller can `return mb_fail(...)`. */
MB_API bool mb_fail(mb_error *error, mb_error_kind kind, const char *format, ...) MB_PRINTF(3, 4);
MB_API bool mb_fail_at(mb_error *error, size_t line, size_t column, const char *format, ...)
    MB_PRINTF(4, 5);
MB_API bool mb_fail_memory(mb_error *error);

#endif
