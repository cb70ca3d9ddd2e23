#include "harness/support/resident.h"

#include <fcntl.h>
#include <stdlib.h>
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
