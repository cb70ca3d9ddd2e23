/* Lets AddressSanitizer see the edges of memory that is carved from larger blocks. */
#ifndef MB_SANITIZER_H
#define MB_SANITIZER_H

#if defined(__SANITIZE_ADDRESS__)
#define MB_SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define MB_SANITIZED 1
#endif
#endif

#ifdef MB_SANITIZED
#include <sanitizer/asan_interface.h>
#define MB_POISON(address, size) ASAN_POISON_MEMORY_REGION(address, size)
#define MB_UNPOISON(address, size) ASAN_UNPOISON_MEMORY_REGION(address, size)
#else
#define MB_SANITIZED 0
#define MB_POISON(address, size) ((void)0)
#define MB_UNPOISON(address, size) ((void)0)
#endif

#endif
