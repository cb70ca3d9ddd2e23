#include "harness/support/resident.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "harness/support/files.h"

static size_t bytes_after(const char *status, const char *label)
{
    const char *line = strstr(status, label);
    return line ? 1024 * (size_t)strtoull(line + strlen(label), NULL, 10) : 0;
}

/* Without the pages of files, which grow as code is first run. 0 if it is unknown. */
static size_t peak_of_data(void)
{
    char buffer[4096];
    const char *status = peek_file("/proc/self/status", buffer, sizeof buffer);
    const size_t peak = bytes_after(status, "VmHWM:"), files = bytes_after(status, "RssFile:");
    return peak > files ? peak - files : 0;
}

size_t reset_resident_peak(void)
{
#ifdef __GLIBC__
    malloc_trim(0); /* or else free pages that are still resident could be used unseen */
#endif
    const int control = open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC);
    if (control < 0)
        return 0;
    static const char reset_peak = '5';
    const bool is_reset = write_all(control, &reset_peak, 1);
    close(control);
    return is_reset ? peak_of_data() : 0;
}

size_t resident_growth(size_t baseline)
{
    const size_t peak = baseline > 0 ? peak_of_data() : 0, page = (size_t)sysconf(_SC_PAGESIZE);
    return peak > 0 ? MB_MAX(peak, baseline + page) - baseline : 0;
}

#ifdef MADV_POPULATE_WRITE
static void fault_in(char *start, size_t pages, size_t page, int advice)
{
    for (unsigned char is_resident[4096]; pages > 0;) {
        const size_t count = MB_MIN(pages, sizeof is_resident);
        if (mincore(start, count * page, is_resident) != 0)
            return;
        for (size_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && is_resident[end] & 1)
                end++;
            if (end > first)
                madvise(start + first * page, (end - first) * page, advice);
        }
        start += count * page;
        pages -= count;
    }
}

void take_page_faults(void)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const uint64_t largest = 1ULL << 36; /* beyond it are reservations, such as a sanitizer's */
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps)
        return;
    char access[5];
    for (void *start, *end; fscanf(maps, "%p-%p %4s%*[^\n]", &start, &end, access) == 3;) {
        const size_t bytes = (size_t)((char *)end - (char *)start);
        const bool is_copied_on_write = access[1] == 'w' && access[3] == 'p';
        if (access[0] == 'r' && bytes < largest)
            fault_in(start, bytes / page, page,
                     is_copied_on_write ? MADV_POPULATE_WRITE : MADV_POPULATE_READ);
    }
    fclose(maps);
}
#else
void take_page_faults(void)
{
}
#endif
